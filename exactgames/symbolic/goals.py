"""The sign conditions that make an answer right, as docs/specification/parametric.md lists them.

The checker derives them again with code of its own, so a mistake here gives a rejected certificate
and never a false one. A player's payoffs are over one denominator, and multiplying a difference of
numerators by that denominator gives it the sign of the difference of the payoffs.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from operator import mul

from ..algebra.polynomials import Condition, Polynomial, total_of
from ..algebra.rational_functions import RationalFunction
from .game import ParametricGame
from .mixes import Mix, Positions

_MARGIN_SIGNS = {"strict": ">", "weak": ">=", "duplicate": "=="}


def mix_goals(mix: Mix) -> Iterator[Condition]:
    yield Condition.of(mix.total, ">")
    yield from (Condition.of(weight, ">=") for weight in mix.weights)


def earnings(game: ParametricGame, player: int, other: Mix) -> list[Polynomial]:
    """What each strategy earns against the other player's mix, times both denominators."""
    return [other.weighted(payoffs) for payoffs in payoffs_by_profile(game, player, 1 - player)]


def equilibrium_goals(
    game: ParametricGame, mixes: Sequence[Mix], payoffs: Sequence[RationalFunction]
) -> Iterator[Condition]:
    for player, (mix, payoff) in enumerate(zip(mixes, payoffs, strict=True)):
        other, denominator = mixes[1 - player], game.shared[player].denominator
        earned = earnings(game, player, other)
        best = earned[mix.support[0]]
        yield from mix_goals(mix)
        for strategy, own in enumerate(earned):
            yield Condition.of((best - own) * denominator, "==" if mix.weights[strategy] else ">=")
        yield from _equality(payoff, best, denominator * other.total)


def value_goals(
    game: ParametricGame, value: RationalFunction, payoff: RationalFunction
) -> Iterator[Condition]:
    """That the sum is constant, and that the value is the first player's equilibrium payoff."""
    first, second = game.shared
    cells = zip(first.numerators, second.numerators, strict=True)
    sums = [a * second.denominator + b * first.denominator for a, b in cells]
    yield from (Condition.of(own - sums[0], "==") for own in sums)
    yield from _equality(value, payoff.numerator, payoff.denominator)


def guarantee_goals(
    game: ParametricGame, player: int, mix: Mix, level: RationalFunction
) -> Iterator[Condition]:
    denominator = game.shared[player].denominator
    yield from mix_goals(mix)
    yield Condition.of(level.denominator, "!=")
    for payoffs in payoffs_by_profile(game, player, player):
        excess = mix.weighted(payoffs) * level.denominator
        excess -= level.numerator * mix.total * denominator
        yield Condition.of(excess * level.denominator * denominator, ">=")


def margins(
    game: ParametricGame, player: int, mix: Mix, strategy: int, left: Sequence[Positions]
) -> list[Polynomial]:
    """Positive multiples of what a mix gains over a strategy, against each profile that is left."""
    return [
        (mix.weighted(payoffs) - mix.total * payoffs[strategy]) * game.shared[player].denominator
        for payoffs in payoffs_by_profile(game, player, player, left)
    ]


def dominance_goals(gains: Sequence[Polynomial], relation: str) -> Iterator[Condition]:
    """What a relation (strict, weak or duplicate) needs of the `margins`."""
    yield from (Condition.of(gain, _MARGIN_SIGNS[relation]) for gain in gains)
    if relation == "weak":
        yield Condition.of(total_of(gains), ">")


def payoffs_by_profile(
    game: ParametricGame, player: int, mover: int, left: Sequence[Positions] | None = None
) -> list[list[Polynomial]]:
    """The numerators of a player's payoffs, with a column for each strategy of the `mover`, and a
    row for each profile of the others, or for each that is `left`."""
    shape, numerators = game.shape, game.shared[player].numerators
    strides = [prod(shape[k + 1 :]) for k in range(len(shape))]
    choices: list[Sequence[int]] = [*(left or map(range, shape))]
    choices[mover] = (0,)
    starts = (sum(map(mul, profile, strides)) for profile in product(*choices))
    return [[numerators[at + k * strides[mover]] for k in range(shape[mover])] for at in starts]


def _equality(
    stated: RationalFunction, numerator: Polynomial, denominator: Polynomial
) -> Iterator[Condition]:
    yield Condition.of(stated.denominator, "!=")
    yield Condition.of(stated.numerator * denominator - stated.denominator * numerator, "==")
