"""The worst-case costs of the best deterministic and the best randomised algorithm.

A mix of algorithms that costs at most v on every input is the upper bound. A distribution on which
every algorithm costs at least v is the lower bound (Yao): any mix then averages at least v on it,
and so costs at least v on some input.
"""

from typing import Any

from ..cost_problems import read_problem
from ..mixes import mix
from ..reading import fields, items, number
from ..rules import require, show

SUBJECT = "problem"


def check(subject: Any, claim: Any, witness: Any) -> str:
    problem = read_problem(subject)
    _, value, deterministic = fields(claim, "claim", "kind", "value", "deterministic")
    value = number(value, "claim.value")
    deterministic = number(deterministic, "claim.deterministic")
    listed, weights, hardest = fields(witness, "witness", "algorithms", "weights", "distribution")
    listed = items(listed, "witness.algorithms")
    algorithms = mix(weights, "witness.weights", len(listed))
    inputs = mix(hardest, "witness.distribution", len(problem.inputs))

    upper = problem.greatest_expected(listed, algorithms)
    require(upper <= value, "mix-cost", "the mix costs {} on some input, over {}", upper, value)
    lower = problem.least_expected(inputs)
    require(lower >= value, "hard-inputs", "the distribution forces only {}, not {}", lower, value)
    least = problem.least_worst_case()
    require(least == deterministic, "deterministic-cost", "the deterministic cost is {}", least)
    return (
        f"{problem.heading}: the best {problem.algorithm} costs {show(deterministic)} on its worst "
        f"input, and the best {problem.randomized} costs {show(value)} on average on its worst."
    )
