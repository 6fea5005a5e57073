"""Check that an iterative solver's regret falls at a stated rate.

Regret need not fall from one run to the next, and a short run may be lucky. So the runs are not
compared in pairs: each is held against the bound `constant / iterations**rate`.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..base.errors import InputError, located
from ..base.numbers import to_fraction
from ..base.words import plural
from .problems import Problem, Solver, Trial, call_solver
from .reading import TOLERANCE, Fault, short
from .report import Report, raise_if_wrong

_LEAST_ITERATIONS, _HIGHEST_RATE = 256, 10
# How far a long run may be above the bound that the short ones keep to.
_MARGIN = 2
# The faults that a short run is bound to have.
_GAPS = ("regret", "value")


def assert_converges(
    solver: Solver,
    game: Any,
    *,
    problem: Problem | None = None,
    rate: Any = 0.5,
    iterations: int = 4096,
    constant: Any = None,
    tol: Any = TOLERANCE,
) -> Report:
    """Raise WrongAnswerError unless regret in `game` after T iterations is at most `constant /
    T**rate` of the range, for T = `iterations`, a quarter of that, and so on down to below 4.

    `solver` is called as `crosscheck` calls it for this `problem` and `tol`, with T as a last
    argument. The default `rate` is that of regret matching. Without a `constant`, twice the least
    that fits the runs up to a sixteenth of `iterations` is taken.
    """
    __tracebackhide__ = True
    report = judge_converges(
        solver, game, problem=problem, rate=rate, iterations=iterations, constant=constant, tol=tol
    )
    return raise_if_wrong(report)


def judge_converges(
    solver: Solver,
    game: Any,
    *,
    problem: Problem | None = None,
    rate: Any = 0.5,
    iterations: int = 4096,
    constant: Any = None,
    tol: Any = TOLERANCE,
) -> Report:
    """The report of `assert_converges` on `solver` and `game`, which is true if there is no fault.

    It is about the longest run, or about the first whose answer is unusable. `problem`, `rate`,
    `iterations`, `constant` and `tol` are as there.
    """
    trial = Trial(solver, problem, tol, further=["iterations"])
    if not (isinstance(iterations, int) and iterations >= _LEAST_ITERATIONS):
        raise InputError(
            f"iterations must be a whole number from {_LEAST_ITERATIONS} up, not {iterations!r}"
        )
    power, stated = float(_positive(rate, "rate")), None
    if power > _HIGHEST_RATE:
        raise InputError(f"rate is an exponent, such as 0.5 or 1, and at most {_HIGHEST_RATE}")
    if constant is not None:
        stated = _positive(constant, "constant")
    rounded, regrets = trial.rounded(game), {}
    for count in _counts(iterations):
        report = trial.judge(rounded, call_solver(solver, [*trial.arguments(rounded), count]))
        after = f"after {plural(count, 'iteration')}"
        faults = [
            Fault(kind, f"{after}, {message}")
            for kind, message in report.faults
            if kind not in _GAPS
        ]
        if faults or report.regret is None:
            return replace(report, faults=tuple(faults or report.faults))
        regrets[count] = report.regret
    return replace(report, faults=tuple(_too_slow(regrets, power, stated, trial.allowed.regret)))


def _counts(iterations: int) -> list[int]:
    return [iterations >> shift for shift in range(0, iterations.bit_length(), 2)][::-1]


def _too_slow(
    regrets: dict[int, Fraction], rate: float, constant: Fraction | None, noise: Fraction
) -> Iterator[Fault]:
    scaled = {count: regret * Fraction(count**rate) for count, regret in regrets.items()}
    if constant is None:
        constant = _MARGIN * max(list(scaled.values())[:-2])
    late = [count for count in regrets if scaled[count] > constant and regrets[count] > noise]
    if late:
        bound = f"{short(constant)} / T^{rate:g} = {short(constant / Fraction(late[-1] ** rate))}"
        course = ", ".join(f"{short(regret)} after {count:,}" for count, regret in regrets.items())
        yield Fault(
            "rate",
            f"after T = {late[-1]:,} iterations the regret is above {bound} of the range. "
            f"It was {course}",
        )


def _positive(given: Any, name: str) -> Fraction:
    with located(name):
        number = to_fraction(given)
    if number <= 0:
        raise InputError(f"{name} must be positive, not {short(number)}")
    return number
