"""The lower bound from one distribution, which is also what a search that stops early gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, ClassVar, overload

from ..base.deadline import Deadline
from ..base.errors import UndecidedError
from ..base.numbers import write_number, write_numbers
from ..base.printing import shortened
from ..model.assurance import Conclusion, Statement
from ..model.certificate import Certificate
from ..model.certify import certify
from ..model.result import Result
from ..model.strategy import MixedStrategy
from ..model.views import with_decimal
from ..render import Document, Inline, Paragraph, Strong
from . import views
from .distributions import read_distribution
from .problems import CostTable, Problem, as_problem
from .solution import OnHarder, Solution, solution_of
from .trees import DecisionTree

_LARGEST_WEIGHT = 100


@dataclass(frozen=True, repr=False)
class LowerBound(Result):
    """The lower bound that one distribution of inputs gives.

    `value` is the average cost of `best_reply`, a tree or an algorithm's label, and no
    deterministic algorithm does better on `distribution`. If the search for the randomised cost
    was `stopped`, that says why.
    """

    kind: ClassVar[str] = "yao"

    problem: Problem
    distribution: MixedStrategy
    value: Fraction
    best_reply: DecisionTree | str
    certificate: Certificate = field(compare=False)
    _search: Callable[[], Solution | str] = field(compare=False)

    @cached_property
    def _outcome(self) -> Solution | str:
        """The solution, or why it was not found. It takes far longer than the bound does."""
        return self._search()

    @property
    def solution(self) -> Solution:
        """The problem's solution, to compare with."""
        if isinstance(self._outcome, str):
            raise UndecidedError(f"the search for the randomised cost stopped, as {self._outcome}")
        return self._outcome

    @property
    def stopped(self) -> str | None:
        return self._outcome if isinstance(self._outcome, str) else None

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    @property
    def certificates(self) -> tuple[Certificate, ...]:
        if self.stopped:
            return (self.certificate,)
        return self.certificate, self.solution.certificate

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = _bound_claim(self.value, self.distribution)
        bound = Conclusion("this is a lower bound", claim, about=self.problem)
        return (bound,) if self.stopped else (bound, *self.solution.statements)

    def as_json(self) -> dict[str, Any]:
        reply = self.best_reply
        unsolved = {"deterministic": None, "randomized": None, "stopped": self.stopped}
        return {
            **(unsolved if self.stopped else self.solution.as_json()),
            "lower_bound": write_number(self.value),
            "given_distribution": write_numbers(self.distribution),
            "best_reply": reply if isinstance(reply, str) else reply.as_json(),
            "certified": [certificate.kind for certificate in reversed(self.certificates)],
        }

    def report(self) -> Document:
        closing: Inline = f"The randomised cost was not found: {self.stopped}."
        if not self.stopped:
            cost = self.solution.randomized
            verdict = "is a hardest one" if self.value == cost else "is not a hardest one"
            closing = ["The randomised cost is ", cost, f", so this distribution {verdict}."]
        return self._assured(Document([*self.document().blocks, Paragraph(closing)]))

    def document(self) -> Document:
        bound: Inline = [
            Strong(["Lower bound ", with_decimal(self.value)]),
            f". No {views.kind_of_algorithm(self.problem)} averages less on the distribution "
            "below. So by Yao's principle, every randomised algorithm averages at least that on "
            "some input.",
        ]
        return Document(
            [
                views.introduction(self.problem),
                Paragraph(bound),
                *views.distribution(self.problem, self.distribution),
                *views.best_reply(self.best_reply),
            ]
        )

    def __repr__(self) -> str:
        return f"LowerBound(value={shortened(self.value)})"


@overload
def solve(problem: Any) -> Solution: ...
@overload
def solve(problem: Any, *, time_limit: float | None) -> Solution | LowerBound: ...
def solve(problem: Any, *, time_limit: float | None = None) -> Solution | LowerBound:
    """The least `deterministic` and `randomized` costs of a `problem`.

    That is a formula, a truth table, a BooleanFunction or a CostTable. After `time_limit` seconds
    it gives the lower bound from the hardest distribution so far.
    """
    problem = as_problem(problem)
    found: list[Sequence[int]] = [[1] * len(problem.inputs)]
    if isinstance(outcome := _search(problem, time_limit, found.append), Solution):
        return outcome
    # Short weights can be read, and lose little of the bound.
    largest = max(found[-1])
    weights = [round(Fraction(weight * _LARGEST_WEIGHT, largest)) for weight in found[-1]]
    bound = lower_bound(problem, [Fraction(weight, sum(weights)) for weight in weights])
    return replace(bound, _search=partial(str, outcome))


def _search(
    problem: Problem, time_limit: float | None, on_harder: OnHarder | None = None
) -> Solution | str:
    """The solution, or why the search for it stopped."""
    with Deadline(time_limit) as deadline:
        return solution_of(problem, on_harder)
    return str(deadline.stopped)


def lower_bound(problem: Any, distribution: Any, *, time_limit: float | None = None) -> LowerBound:
    """The least average cost of a `problem`, as `value`, which no randomised algorithm can beat.

    `distribution` is a weight for each input, a dict from inputs to weights, a set of equally
    likely inputs, "uniform", or "independent 1/3" for bits that are each 1 with that chance.
    `time_limit` is for the search for the randomised cost, to compare the bound with.
    """
    Deadline(time_limit)  # which refuses a bad limit
    problem = as_problem(problem)
    weights = read_distribution(distribution, problem)
    reply: DecisionTree | str
    if isinstance(problem, CostTable):
        averages = [average(weights, row) for row in problem.costs]
        value = min(averages)
        reply = problem.algorithms[averages.index(value)]
    else:
        from .generation import exact_best_reply
        from .subcubes import Subcubes

        cubes = Subcubes(problem.truth_table)
        value, plan = exact_best_reply(cubes, weights)
        reply = DecisionTree(problem.variables, cubes.tree(plan))
    certificate = certify(problem, _bound_claim(value, weights), {}, key="problem")
    search = partial(_search, problem, time_limit)
    return LowerBound(problem, weights, value, reply, certificate, search)


def _bound_claim(value: Fraction, weights: MixedStrategy) -> dict[str, Any]:
    return {
        "kind": "distribution-bound",
        "value": write_number(value),
        "distribution": write_numbers(weights),
    }


def average(weights: Sequence[Fraction], costs: Sequence[Fraction | int]) -> Fraction:
    return sum((p * cost for p, cost in zip(weights, costs, strict=True) if p), Fraction(0))
