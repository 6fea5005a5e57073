"""What an answer says about how a game is played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import compress, product
from typing import Generic, TypeVar

from .numbers import Written, WrittenNumbers, exactly, values

N = TypeVar("N")
M = TypeVar("M")


@dataclass(frozen=True)
class Play(Generic[N]):
    """Strategies and what they earn, in numbers of type N. Any part may be left out.

    `mixes` has a mix or None for each player. `payoffs` has the first player's payoff, or
    everybody's. `guarantee` is the least that the one mix earns.
    """

    mixes: tuple[tuple[N, ...] | None, ...]
    payoffs: tuple[N, ...] = ()
    guarantee: N | None = None

    def map(self, convert: Callable[[N], M]) -> "Play[M]":
        """The same play, with every number converted."""
        return Play(
            tuple(tuple(map(convert, mix)) if mix else None for mix in self.mixes),
            tuple(map(convert, self.payoffs)),
            None if self.guarantee is None else convert(self.guarantee),
        )


Answer = Play[Written]


def given_mixes(answer: Answer) -> dict[int, tuple[Fraction, ...]]:
    """The weights as written, for each player who has a mix in the answer."""
    return {player: values(mix) for player, mix in enumerate(answer.mixes) if mix}


@dataclass(frozen=True)
class Segment:
    """The mixes of a pair of strategies in which the first has a weight from `low` to `high`."""

    pair: tuple[int, int]
    size: int  # how many strategies the player has
    low: Fraction
    high: Fraction
    closed: tuple[bool, bool]

    def mix(self, weight: Fraction) -> tuple[Fraction, ...]:
        given = dict(zip(self.pair, (weight, 1 - weight), strict=True))
        return tuple(given.get(k, Fraction(0)) for k in range(self.size))

    @property
    def ends(self) -> tuple[tuple[Fraction, ...], ...]:
        return self.mix(self.low), self.mix(self.high)

    def __contains__(self, mix: tuple[Fraction, ...]) -> bool:
        weight = mix[self.pair[0]]
        is_end = weight in compress((self.low, self.high), self.closed)
        return (is_end or self.low < weight < self.high) and mix == self.mix(weight)


@dataclass(frozen=True)
class Family:
    """The profiles with any mix from each segment. A side that is None is not given."""

    sides: tuple[Segment | WrittenNumbers | None, ...]
    payoffs: WrittenNumbers = ()
    # If the payoffs vary: what each player gets at least, and what each gets at most.
    payoff_bounds: tuple[WrittenNumbers, ...] = ()

    @property
    def corners(self) -> list[Answer]:
        ends = (
            dict.fromkeys(map(exactly, side.ends)) if isinstance(side, Segment) else [side]
            for side in self.sides
        )
        return [Answer(mixes, self.payoffs) for mixes in product(*ends)]

    def __contains__(self, profile: Sequence[tuple[Fraction, ...]]) -> bool:
        return all(
            mix in side if isinstance(side, Segment) else mix == values(side)
            for mix, side in zip(profile, filter(None, self.sides), strict=True)
        )
