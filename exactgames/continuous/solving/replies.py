"""Best replies, as questions for the engine of cases, to which all other choices are parameters."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import fields, is_dataclass

from ...algebra.cases.analysis import analyse_by_signs
from ...algebra.cases.oracles import Answer, Oracle, Part, Question, Reduce
from ...algebra.cases.systems import Solution, System
from ...algebra.domain import Domain
from ...algebra.polynomials import Condition, needed
from ...algebra.rational_functions import RationalFunction
from ...algebra.signs.proofs import Proof
from ...algebra.substitution import (
    Assignment,
    conditions_at,
    value_at,
)
from ...base.deadline import Deadline
from ...base.errors import UndecidedError
from ..rules import Mover, Piece, Rules
from .optima import Branch, Optimum, maximum


class FormulaQuestion(Question[Answer]):
    """A question whose answers are nested tuples of formulas and conditions."""

    def __init__(self, rules: Rules, given: Sequence[Condition]) -> None:
        super().__init__(Domain.of(rules.names, list(given)))
        self.rules = rules

    def analysed(self, deadline: Deadline) -> tuple[list[Part[Answer]], Proof]:
        return analyse_by_signs(self, max(deadline.remaining, 0.001))

    @abstractmethod
    def find(self, oracle: Oracle) -> Answer: ...

    def answer(self, oracle: Oracle) -> Answer | None:
        try:
            return self.find(oracle)
        except (UndecidedError, ZeroDivisionError):
            return None

    def goals(self, answer: Answer) -> list[Condition]:
        return []

    def agree(self, answer: Answer, other: Answer, reduce: Reduce) -> bool:
        try:
            return answer == other or _reduced(answer, reduce) == _reduced(other, reduce)
        except ZeroDivisionError:
            return False


def _reduced(part: object, reduce: Reduce) -> Hashable:
    if isinstance(part, RationalFunction):
        return RationalFunction.of(*map(reduce, part))
    if isinstance(part, Condition):
        return Condition.of(reduce(part.polynomial), part.signs)
    if is_dataclass(part):
        part = tuple(getattr(part, field.name) for field in fields(part))
    return tuple(_reduced(own, reduce) for own in part) if isinstance(part, tuple) else part


class _Maximum(FormulaQuestion[Optimum]):
    """The best value of the first of these choices, when the branches have settled the others."""

    def __init__(
        self,
        rules: Rules,
        given: Sequence[Condition],
        choices: Sequence[int],
        branches: Sequence[Branch],
    ) -> None:
        super().__init__(rules, given)
        self._choices, self._branches = choices, branches

    def find(self, oracle: Oracle) -> Optimum:
        found = maximum(self.rules, self._choices[0], self._branches, oracle)
        return found._replace(
            solutions=tuple(System(self._choices, oracle).tidied(found.solutions))
        )


def best_replies(
    rules: Rules, stage: int, mover: Mover, after: Sequence[Piece], deadline: Deadline
) -> list[Part[Optimum]]:
    """The mover's best choices, case by case in all that the mover takes as given."""
    branches = objective(mover, after)
    parts: list[Part[Optimum]] = []
    for done in reversed(range(len(mover.choices))):
        if any(part.answer is None for part in parts):
            return [Part((), None, None, [])]
        # A bound belongs to the last choice that it mentions.
        later = mover.choices[done:]
        earlier = [c for c in rules.allowed([mover]) if c.polynomial.variables.isdisjoint(later)]
        question = _Maximum(rules, [*rules.given(stage, [mover]), *earlier], later, branches)
        parts = question.analysed(deadline)[0]
        bounds = [c for c in earlier if c in mover.bounds]
        found = ((part.when, part.answer) for part in parts if part.answer)
        branches = [([*bounds, *when], own) for when, own in found if own.is_possible]
    return parts


def objective(mover: Mover, after: Sequence[Piece], others: Assignment = ()) -> list[Branch]:
    """The mover's payoff on each piece of its range, with these values for other choices."""
    branches: list[Branch] = []
    for piece in after:
        when = conditions_at([*mover.bounds, *piece.when], others)
        if all(c.polynomial.degree for c in needed(when)):
            payoff = value_at(piece.payoffs[mover.player], others)
            branches.append((when, Optimum(payoff, (Solution(),))))
    return branches
