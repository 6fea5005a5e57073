"""The lower bound that one distribution of inputs gives.

If every algorithm averages at least v on the distribution, so does every mix of algorithms, which
therefore costs at least v on some input (Yao).
"""

from typing import Any

from ..cost_problems import read_problem
from ..mixes import mix
from ..reading import fields, number
from ..rules import require, show

SUBJECT = "problem"


def check(subject: Any, claim: Any, witness: Any) -> str:
    problem = read_problem(subject)
    _, value, weights = fields(claim, "claim", "kind", "value", "distribution")
    value = number(value, "claim.value")
    inputs = mix(weights, "claim.distribution", len(problem.inputs))
    fields(witness, "witness")

    least = problem.least_expected(inputs)
    require(
        least == value, "least-expected", "the best algorithm averages {}, not {}", least, value
    )
    drawn = inputs.describe(problem.inputs) if len(inputs.support) <= 8 else "the listed weights"
    return (
        f"{problem.heading}: on inputs drawn from {drawn}, the best "
        f"{problem.algorithm} costs {show(value)} on average. So every {problem.randomized} costs "
        f"at least {show(value)} on average on some input."
    )
