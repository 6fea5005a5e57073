"""The search for exactly right strategies near those of an answer.

A *box* is a mix as written: each weight may move by its slack. A *condition* (a, b) asks that a
mix x has a . x <= b.
"""

import time
from collections.abc import Iterator, Sequence
from fractions import Fraction
from operator import sub

from ...linear.programs import Optimal, maximise
from ...linear.scaling import Rational
from ...model.errors import UndecidedError
from ...model.game import Game
from ...solvers.profiles import Weights, expected_payoffs, pure_payoffs
from .answers import Answer, Numbers, values
from .solutions import Solutions
from .strategies import is_distribution, largest_gain

Condition = tuple[Sequence[Rational], Rational]
Mixes = Sequence[Weights | None]
# For each player, strategies that are decided: True for a best reply, False for one not played.
_Choices = tuple[dict[int, bool], ...]

_LARGEST_SIMPLE_DENOMINATOR = 1000


def candidates(solutions: Solutions, answer: Answer) -> Iterator[Mixes]:
    """Strategies in the answer's boxes, the most natural first. If a right answer is in the boxes,
    one is among these, or else UndecidedError is raised."""
    yield answer.weights
    yield [_simplest(box) if box else None for box in answer.mixes]
    game = solutions.game
    if answer.guarantee is not None:
        floor = answer.guarantee.value - answer.guarantee.slack
        yield _guaranteeing(game, answer, [floor] * len(game.players))
    elif solutions.has_value:
        yield _guaranteeing(game, answer, solutions.minimax.payoffs)
    elif len(game.players) == 2:
        if found := _equilibrium(game, answer, time.monotonic() + solutions.time_limit):
            yield [mix if box else None for box, mix in zip(answer.mixes, found, strict=True)]
    elif not _is_far_from_equilibrium(game, answer):
        raise UndecidedError(
            "no equilibrium in simple fractions is that close, and with three or more players "
            "others are not searched for"
        )


def _simplest(box: Numbers) -> Weights:
    """The distribution in the box with the least denominator, if that is small."""
    for denominator in range(1, _LARGEST_SIMPLE_DENOMINATOR + 1):
        mix = []
        for weight in box:
            mix.append(Fraction(round(weight.value * denominator), denominator))
            if not weight.admits(mix[-1]):
                break
        else:
            if is_distribution(mix):
                return mix
    return values(box)


def _nearest(box: Numbers | None, count: int, conditions: Sequence[Condition]) -> Weights | None:
    """The mix that meets the conditions and uses the least share, t, of its slack."""
    rows: list[Sequence[Rational]] = [[*row, 0] for row, _ in conditions]
    bounds = [bound for _, bound in conditions]
    rows += [[1] * count + [0], [-1] * count + [0], [0] * count + [1]]
    bounds += [1, -1, 1]
    for k, weight in enumerate(box or ()):
        for sign in (1, -1) if weight.value > 0 else (1,):
            rows.append([sign * (j == k) for j in range(count)] + [-weight.slack])
            bounds.append(sign * weight.value)
    found = maximise([0] * count + [-1], rows, bounds)
    return found.point[:count] if isinstance(found, Optimal) else None


def _guaranteeing(game: Game, answer: Answer, floors: Sequence[Fraction]) -> Mixes:
    mixes = answer.weights
    for player, box in enumerate(answer.mixes):
        if box:
            columns = zip(*game.matrix(player), strict=True)
            conditions = [([-payoff for payoff in column], -floors[player]) for column in columns]
            mixes[player] = tuple(_nearest(box, len(box), conditions) or values(box))
    return mixes


def _equilibrium(game: Game, answer: Answer, deadline: float) -> list[Weights] | None:
    """In an equilibrium each strategy is a best reply or is not played. Branch on which."""
    played = tuple(
        {k: True for k, weight in enumerate(box or ()) if weight.value > weight.slack}
        for box in answer.mixes
    )
    pending: list[_Choices] = [played]
    while pending:
        if time.monotonic() > deadline:
            raise UndecidedError("the search for an equilibrium that close ran out of time")
        choices = pending.pop()
        profile = []
        for player, box in enumerate(answer.mixes):
            conditions = _conditions(game, answer, player, choices)
            if (mix := _nearest(box, game.shape[player], conditions)) is None:
                break
            profile.append(mix)
        else:
            if (branch := _unsettled(game, answer, profile, choices)) is None:
                return profile
            player, k = branch
            pending += [
                tuple({**own, k: choice} if p == player else own for p, own in enumerate(choices))
                for choice in (True, False)
            ]
    return None


def _conditions(game: Game, answer: Answer, player: int, choices: _Choices) -> list[Condition]:
    other, count = 1 - player, game.shape[player]
    conditions: list[Condition] = [
        ([int(choices[player].get(k) is False) for k in range(count)], 0)
    ]
    rows = game.matrix(other)
    best = [rows[k] for k, is_best in choices[other].items() if is_best]
    if best:
        conditions += [(list(map(sub, row, best[0])), 0) for row in rows]
        conditions += [(list(map(sub, best[0], row)), 0) for row in best[1:]]
        for payoff in answer.payoffs[other : other + 1]:
            conditions.append((best[0], payoff.value + payoff.slack))
            conditions.append(([-x for x in best[0]], payoff.slack - payoff.value))
    return conditions


def _unsettled(
    game: Game, answer: Answer, profile: Sequence[Weights], choices: _Choices
) -> tuple[int, int] | None:
    """A strategy that is played but is no best reply, or whose player's payoff is off."""
    for player, payoff in enumerate(expected_payoffs(game, profile)):
        replies = pure_payoffs(game, player, [profile[1 - player]])
        best = max(replies)
        is_off = not all(own.admits(payoff) for own in answer.payoffs[player : player + 1])
        for k, weight in enumerate(profile[player]):
            if weight and k not in choices[player] and (is_off or replies[k] < best):
                return player, k
    return None


def _is_far_from_equilibrium(game: Game, answer: Answer) -> bool:
    """Whether a deviation gains more than moving within the boxes could take from it."""
    centre = [_nearest(box, len(box), []) for box in answer.mixes if box]
    profile = [mix for mix in centre if mix]
    if len(profile) < len(centre):
        return True
    gain, player, _, _ = largest_gain(game, profile)
    # Two mixes in a box differ by at most twice its slack, so in total variation by its sum.
    distance = sum(weight.slack for box in answer.mixes for weight in box or ())
    return gain > 2 * distance * (max(game.tables[player]) - min(game.tables[player]))
