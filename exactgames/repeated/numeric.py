"""The Nash and subgame-perfect sets of two machines, when the stage payoffs are numbers.

Following a machine is a best reply from a pair of states just if, wherever play leads from there,
it picks only best actions. So both sets can be read off the two players' best replies.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from ..algebra.algebraic import Real
from ..algebra.numerals import write_real
from ..algebra.polynomials import Polynomial
from ..algebra.roots import cuts, sample, sign_at
from ..base.deadline import tick
from .discounts import Deviation, DiscountInterval, DiscountSet
from .play import Play
from .replies import BestReply, Policy, best_replies
from .stage import StatePair, oriented


class _Plan(NamedTuple):
    """Who deviates, from where, and the action in each state of the other's that then comes up."""

    player: int
    start: StatePair
    actions: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class _Piece:
    """A point or an open interval, throughout which the same actions are best."""

    low: Real
    high: Real
    replies: tuple[BestReply, ...]
    best: list[list[set[int]]]


def discount_sets(play: Play) -> tuple[DiscountSet, DiscountSet, dict[str, Any]]:
    """The Nash set, the subgame-perfect set, and the witness for both."""
    pieces = list(_pieces(play))

    actions_from = cache(partial(_actions_from, play))

    def plan(player: int, pair: StatePair, policy: Policy) -> _Plan:
        return _Plan(player, pair, actions_from(player, pair[1 - player], policy))

    nash, perfect = [], []
    for piece in pieces:
        tick()
        policies = [reply.policy for reply in piece.replies]
        # At δ = 0 nothing after the first round counts.
        counted = [play.start] if piece.high == 0 else list(play.on_path)
        erring = sorted({player for player, _ in _mistakes(play, piece, counted)})
        nash.append([plan(player, play.start, policies[player]) for player in erring])
        mistakes = _mistakes(play, piece, list(play.reachable))
        perfect.append([plan(player, pair, policies[player]) for player, pair in mistakes])
    stretches = [
        {"from": write_real(piece.low), "values": [r.values.as_json() for r in piece.replies]}
        for piece in pieces[::2]
    ]
    witness = {"stretches": stretches}
    return _discount_set(play, pieces, nash), _discount_set(play, pieces, perfect), witness


def _actions_from(
    play: Play, player: int, start: int, policy: Policy
) -> tuple[tuple[int, int], ...]:
    """The states of the other's machine that a policy leads to from one, each with its action."""
    states, reached = play.automata[1 - player].states, [start]
    for k in reached:
        for answer in states[k].play.support:
            if (following := states[k].after(oriented(player, policy[k], answer))) not in reached:
                reached.append(following)
    return tuple((k, policy[k]) for k in reached)


def where_not_negative(p: Polynomial) -> DiscountSet:
    """The discount factors at which a polynomial in δ is at least 0."""
    ends = list(
        pairwise([Fraction(0), *cuts([p.coefficients(0)], Fraction(0), Fraction(1)), Fraction(1)])
    )
    pieces = [piece for low, high in ends for piece in ((low, low), (low, high))]
    holds = [sign_at(p.coefficients(0), sample(*piece)) >= 0 for piece in pieces]
    runs = (list(run) for kept, run in groupby(range(len(pieces)), lambda k: holds[k]) if kept)
    return DiscountSet(tuple(_interval(pieces, run[0], run[-1]) for run in runs), ())


def _interval(pieces: Sequence[tuple[Real, Real]], first: int, last: int) -> DiscountInterval:
    """The union of a run of pieces, among which points and open intervals alternate."""
    return DiscountInterval(pieces[first][0], pieces[last][1], (first % 2 == 0, last % 2 == 0))


def _pieces(play: Play) -> Iterator[_Piece]:
    rows = list(best_replies(play, 0))
    left = [rows[::-1], (rows if play.is_symmetric else list(best_replies(play, 1)))[::-1]]
    low: Real = Fraction(0)
    while low < 1:
        replies = tuple(own[-1] for own in left)
        high = min(reply.high for reply in replies)
        yield _Piece(low, low, replies, [reply.best_at(low) for reply in replies])
        yield _Piece(low, high, replies, [reply.best for reply in replies])
        for own in left:
            if own[-1].high == high:
                own.pop()
        low = high


def _mistakes(
    play: Play, piece: _Piece, pairs: Sequence[StatePair]
) -> Iterator[tuple[int, StatePair]]:
    """Where a player's machine may pick an action that is not best."""
    for pair in pairs:
        for player, automaton in enumerate(play.automata):
            played = automaton.states[pair[player]].play.support
            if not piece.best[player][pair[1 - player]].issuperset(played):
                yield player, pair


def _discount_set(play: Play, pieces: list[_Piece], plans: list[list[_Plan]]) -> DiscountSet:
    """The pieces on which no plan pays, and deviations for the rest, each kept while it pays."""
    ends = [(piece.low, piece.high) for piece in pieces]
    intervals, deviations = [], []
    for holds, group in groupby(range(len(pieces)), lambda k: not plans[k]):
        run = list(group)
        if holds:
            intervals.append(_interval(ends, run[0], run[-1]))
            continue
        first, lasting = run[0], plans[run[0]]
        for k in run:
            following = plans[k + 1] if k < run[-1] else []
            still_paying = set(following)
            if longer := [plan for plan in lasting if plan in still_paying]:
                lasting = longer
            else:
                deviations.append(_deviation(play, lasting[0], _interval(ends, first, k)))
                first, lasting = k + 1, following
    return DiscountSet(tuple(intervals), tuple(deviations))


def _deviation(play: Play, plan: _Plan, when: DiscountInterval) -> Deviation:
    player, pair, actions = plan
    following, states = play.starting_at(pair), play.automata[1 - player].states
    reply = {states[k].name: action for k, action in actions}
    chosen = dict(actions)
    deviating = following.with_reply(player, [chosen.get(k, 0) for k in range(len(states))])
    return Deviation(player, play.reachable[pair], reply, when, following, deviating)
