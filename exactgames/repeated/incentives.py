"""The inequalities of a book: following the strategy pays at least what a deviation does.

By the one-deviation principle, strategies are subgame perfect just if no deviation for one round
pays after any history. Each such inequality is solved here for δ, line by line. They owe nothing to
the search for the sets of discount factors, and are held against what that has found.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import lcm

from ..algebra.notation import polynomial_formula
from ..algebra.polynomials import Condition, Polynomial
from ..model.game import Game
from ..render import Inline, Math
from ..render.document import Equation
from ..teaching.derivation import confirm
from .discounts import Deviation, DiscountSet, Range
from .functions import by_power, polynomial_in_delta
from .numeric import where_not_negative
from .parametric import for_one_round, where_it_holds
from .play import Play
from .requirements import Everywhere, Requirement
from .stage import Stage, StatePair, oriented
from .streams import Stream, discounted, one_minus, worth

_MOST_TERMS = 8


@dataclass(frozen=True)
class Incentive:
    """That a deviation does not pay."""

    deviation: Deviation
    following: Stream
    deviating: Stream

    @classmethod
    def of(cls, deviation: Deviation) -> Incentive | None:
        """None if the payoffs do not end in a cycle."""
        plays = deviation.following, deviation.deviating
        following, deviating = (Stream.of(play, deviation.player) for play in plays)
        return cls(deviation, following, deviating) if following and deviating else None

    @property
    def stage(self) -> Stage:
        return self.following.stage

    @cached_property
    def margin(self) -> Polynomial:
        """What the deviation loses, times something that is positive."""
        return (-self.deviation.gain).as_written()[0]

    @cached_property
    def solution(self) -> Range:
        """The discount factors at which it holds."""
        if isinstance(self.stage.game, Game):
            return where_not_negative(self.margin)
        return where_it_holds(Condition.of(self.margin, ">="), self.stage)

    @property
    def always_holds(self) -> bool:
        if isinstance(self.solution, DiscountSet):
            return any(own.low == 0 and own.closed[0] and own.high == 1 for own in self.solution)
        return isinstance(self.solution, Everywhere)

    @cached_property
    def rounds_that_differ(self) -> int | None:
        """After how many rounds both pay the same, if they ever do."""
        streams = self.following, self.deviating
        start = max(len(own.first) for own in streams)
        first, second = (own.rounds(start + self._period) for own in streams)
        if first[start:] != second[start:]:
            return None
        return max((k + 1 for k in range(start) if first[k] != second[k]), default=1)

    @property
    def _period(self) -> int:
        return lcm(len(self.following.cycle), len(self.deviating.cycle))

    def lines(self) -> list[Equation]:
        """The inequality, and its simpler forms. The last may not yet be solved for δ."""
        ours, theirs, period = self.following, self.deviating, self._period
        lines: list[Equation]
        if count := self.rounds_that_differ:
            lines = [(discounted(ours.rounds(count)), "≥", discounted(theirs.rounds(count)))]
            gap = worth(self.stage, ours.rounds(count)) - worth(self.stage, theirs.rounds(count))
            scale = self.stage.zero + 1
        else:
            note: Inline = ["times ", Math(one_minus(period))]
            lines = [
                (ours.closed_form(), "≥", theirs.closed_form()),
                (ours.multiplied(period), "≥", theirs.multiplied(period), note),
            ]
            gap, scale = ours.times(period) - theirs.times(period), 1 - self.stage.delta**period
        confirm(self.stage.function(gap, scale) == -self.deviation.gain, "the sides' difference")
        return lines + self._solved(gap if len(by_power(gap)) <= 2 else self.margin)

    def _solved(self, gap: Polynomial) -> list[Equation]:
        """The terms in δ against the rest, where that helps to solve for δ."""
        start, *rest = by_power(gap)
        if not rest or not start or len(gap) > _MOST_TERMS:
            return []
        if isinstance(self.solution, DiscountSet):
            falls = rest[-1].lead < 0
        elif isinstance(self.solution, Requirement) and self.solution.bound:
            falls = self.solution.relation == "<="
        else:
            return []
        if falls:
            return [(polynomial_in_delta(start - gap), "≤", polynomial_formula(start))]
        return [(polynomial_in_delta(gap - start), "≥", polynomial_formula(-start))]


def tempting_actions(play: Play, player: int, pair: StatePair) -> list[int]:
    """The deviations for one round that need a test.

    Of actions that lead to the same future, only one that pays the most now does, and none at all
    if the strategy's own play is as good.
    """
    stage = play.stage
    own, other = oriented(player, *play.mixes(pair))
    actions = range(len(own))
    futures = [[play.after(pair, oriented(player, a, k)) for k in other.support] for a in actions]
    paid = [stage.against(player, a, other) for a in actions]

    def covers(a: int, b: int) -> bool:
        return futures[a] == futures[b] and stage.at_least(paid[a], paid[b])

    kept: list[int] = []
    for action in actions:
        is_idle = all(covers(played, action) for played in own.support)
        if not is_idle and not any(covers(better, action) for better in kept):
            kept = [worse for worse in kept if not covers(action, worse)] + [action]
    return kept


def one_round_deviations(play: Play) -> dict[StatePair, list[Deviation]]:
    """For each pair of states that a history leads to, the deviations that need a test.

    If the players are alike, the first stands for both.
    """
    players = [0] if play.is_symmetric else [0, 1]
    return {
        pair: [
            for_one_round(play, player, action, pair)
            for player in players
            for action in tempting_actions(play, player, pair)
        ]
        for pair in play.reachable
    }
