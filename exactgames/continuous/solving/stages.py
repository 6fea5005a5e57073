"""The equilibria of one stage: the points that lie on every mover's best replies."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, product
from typing import NamedTuple

from ...algebra.cases.oracles import Oracle, Part
from ...algebra.cases.systems import Solution, System
from ...algebra.polynomials import Condition, Polynomial
from ...algebra.rational_functions import RationalFunction
from ...algebra.substitution import (
    compared,
    conditions_at,
    derivative,
    root_of,
)
from ...base.errors import UndecidedError
from ..rules import Mover, Outcome, Piece, Rules, choices_of, is_pointless
from .corners import Candidate, LinearSlopes, closed_ends
from .optima import Optimum, maximum
from .replies import FormulaQuestion, objective


class Play(NamedTuple):
    """Equilibria of a stage. Unless `is_all`, there may be others that matter."""

    outcomes: tuple[Outcome, ...]
    is_all: bool = True
    provided: tuple[Condition, ...] = ()  # all that it needs, if it is known to be the only one


class StageQuestion(FormulaQuestion[Play]):
    """The equilibria of a stage; or, after the first stage, the one that is taken to be played.

    Where a mover's best replies are undecided, the first-order conditions give candidates, and
    each of those is then tested.
    """

    def __init__(
        self,
        rules: Rules,
        stage: int,
        after: Sequence[Piece],
        replies: Sequence[Sequence[Part[Optimum]]],
    ) -> None:
        self._stage, self._movers, self._after = stage, rules.stages[stage], after
        super().__init__(rules, rules.given(stage, self._movers))
        self._unsettled: list[Mover] = []
        self._branches: list[list[list[Condition]]] = []
        for mover, parts in zip(self._movers, replies, strict=True):
            if any(part.answer is None for part in parts):
                self._unsettled.append(mover)
                self._branches.append(list(self._first_order(mover)))
            else:
                found = ((p, own) for p in parts if p.answer for own in p.answer.solutions)
                self._branches.append([[*own.conditions, *part.when] for part, own in found])

    def _first_order(self, mover: Mover) -> Iterator[list[Condition]]:
        """A best choice is on the edge of a piece or of the range, or else has slope 0."""
        choice = mover.choices[0]
        if len(mover.choices) > 1 or choice in self.rules.options:
            return
        for piece in self._after:
            payoff = piece.payoffs[mover.player]
            edges = (c.polynomial for c in (*mover.bounds, *piece.when))
            inside = [*piece.when, Condition.of(payoff.denominator, "!=")]
            zeros = [p for p in edges if choice in p.variables]
            slope = derivative(payoff, choice)
            yield [compared(slope, "=="), *inside]
            for p in zeros:
                yield [Condition.of(p, "=="), *inside, *self._not_inwards(mover, p, slope)]

    def _not_inwards(
        self, mover: Mover, edge: Polynomial, slope: RationalFunction
    ) -> list[Condition]:
        """That a smooth payoff does not rise from the edge into a range with simple ends."""
        ends = closed_ends([mover]) if len(self._after) == 1 else None
        if ends is None or (
            len(own := ends[mover.choices[0]]) == 2
            and (own[">="] - own["<="]).constant in (None, 0)
        ):
            return []
        is_lower = own.get(">=") == root_of(edge, mover.choices[0])
        return [compared(slope, "<=" if is_lower else ">=")]

    def find(self, oracle: Oracle) -> Play:
        system = System(choices_of(self._movers), oracle)
        found: list[Solution] = []
        is_all = all(self._branches[self._movers.index(mover)] for mover in self._unsettled)
        for number, branches in enumerate(product(*self._branches)):
            try:
                found += oracle.remembered(number, partial(self._meeting, branches, oracle))
            except UndecidedError:
                is_all = False
        solutions = [part for own in system.tidied(found) for part in self._followed(own, system)]
        if not (solutions or is_all):
            raise UndecidedError("no equilibrium was found")
        outcomes = tuple(sorted((outcome for _, outcome in solutions), key=_simplicity))
        if not self._stage or not outcomes:
            return Play(outcomes, is_all)
        is_alone = (len(outcomes) == 1 and not outcomes[0].member) or self._is_pointless(oracle)
        return Play((self._selected(solutions, system, oracle),), is_all and is_alone)

    def _is_pointless(self, oracle: Oracle) -> bool:
        """Whether an earlier option has ended the game in all but name."""
        rules, now = self.rules, choices_of(self._movers)
        earlier = [(k, len(labels)) for k, labels in rules.options.items() if k < min(now)]
        each = (compared(rules.variable(k) - n, "==") for k, top in earlier for n in range(top))
        return is_pointless(rules, now, [c for c in each if oracle.all([c])])

    def _meeting(self, branches: Sequence[Sequence[Condition]], oracle: Oracle) -> list[Solution]:
        """The equilibria that lie on one branch of each mover's best replies."""
        conditions = chain(*branches, *(mover.bounds for mover in self._movers))
        found = System(choices_of(self._movers), oracle).solve(list(conditions))
        return [own for own in found if all(self._is_best(m, own, oracle) for m in self._unsettled)]

    def _is_best(self, mover: Mover, solution: Solution, oracle: Oracle) -> bool:
        if len(solution.values) < len(choices_of(self._movers)):
            raise UndecidedError("the first-order conditions hold on a continuum")
        others = tuple(pair for pair in solution.values if pair[0] not in mover.choices)
        best = maximum(self.rules, mover.choices[0], objective(mover, self._after, others), oracle)
        reached = (conditions_at(own.conditions, solution.values) for own in best.solutions)
        return any(map(oracle.all, reached))

    def _followed(self, solution: Solution, system: System) -> list[tuple[Solution, Outcome]]:
        """The solution, cut where the pieces of later play change, and what follows in each."""
        found: dict[Solution, Piece] = {}
        for piece in self._after:
            when = conditions_at(piece.when, solution.values)
            for part in system.solve([*solution.where, *when], solution.values):
                found.setdefault(part, piece)
            if solution in found:
                found = {solution: found[solution]}
                break
        outcomes = []
        for part, piece in found.items():
            free = tuple((k, self.rules.variable(k)) for k in system.free(part))
            choices, payoffs, _, _ = piece.outcome(tuple(sorted((*part.values, *free))))
            member = system.member(part, self.rules.zero)
            outcomes.append((part, Outcome(choices, payoffs, part.where, member)))
        return outcomes

    def _selected(
        self, solutions: Sequence[tuple[Solution, Outcome]], system: System, oracle: Oracle
    ) -> Outcome:
        """The outcome that the last other player to move before likes best, so that a responder
        who is indifferent accepts."""
        players = [mover.player for mover in self._movers]
        earlier = [mover.player for own in self.rules.stages[: self._stage] for mover in own]
        favoured = next((k for k in reversed(earlier) if k not in players), earlier[-1])
        best, *rest = (
            outcome.at(system.member(solution, self.rules.zero, side))
            for solution, outcome in solutions
            for side in (0, -1, 1)
        )
        for other in rest:
            if oracle.all([compared(other.payoffs[favoured] - best.payoffs[favoured], ">")]):
                best = other
        return best


class OnlyEquilibrium(FormulaQuestion[Play]):
    """The equilibrium of a stage that is known to have exactly one, so that no more are sought."""

    is_exhaustive = False

    def __init__(self, rules: Rules, stage: int, piece: Piece, slopes: LinearSlopes) -> None:
        super().__init__(rules, rules.given(stage, rules.stages[stage]))
        self._piece, self._slopes = piece, slopes

    @cached_property
    def _candidates(self) -> list[Candidate]:
        return list(self._slopes.candidates())

    def find(self, oracle: Oracle) -> Play:
        for values, _, conditions in self._candidates:
            is_likely = oracle.point is None or all(c.holds_at(oracle.point) for c in conditions)
            if is_likely and oracle.all(conditions):
                return Play((self._piece.outcome(values),), provided=conditions)
        raise UndecidedError("the part seems to be empty")

    def goals(self, answer: Play) -> list[Condition]:
        return list(answer.provided)


def _simplicity(outcome: Outcome) -> tuple[int, list[tuple[bool, object]]]:
    """Points come first, and numbers in order."""
    values = (value for _, value in outcome.choices)
    return len(outcome.member), [(x.constant is None, x.constant or 0) for x in values]
