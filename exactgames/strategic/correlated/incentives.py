"""The incentive constraints: under a distribution over outcomes, no deviation may gain."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import Any

from ...base.deadline import tick
from ...base.errors import LimitError
from ...base.numbers import write_numbers
from ...model.arrays import nest
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ..cells import outcome_in_words
from ..profiles import averages

# Outcomes times constraints. A 30x30 game has 1.6 million.
_MOST_COEFFICIENTS = 4_000_000


@dataclass(frozen=True)
class Deviation:
    """The player plays `instead` when `told` that strategy; or always, if `told` is None."""

    player: int
    told: int | None
    instead: int


@dataclass(frozen=True)
class Correlation:
    """A probability for each outcome, in the order of `Game.profiles()`, and what that pays."""

    distribution: MixedStrategy
    payoffs: tuple[Fraction, ...]

    def as_claim(self) -> dict[str, Any]:
        weights = write_numbers(self.distribution)
        return {"distribution": weights, "payoffs": write_numbers(self.payoffs)}

    def as_json(self, shape: Sequence[int]) -> dict[str, Any]:
        data = self.as_claim()
        return data | {"distribution": nest(data["distribution"], shape, list)}


class Incentives:
    def __init__(self, game: Game, coarse: bool) -> None:
        self.game, self.coarse = game, coarse
        self.concept = "coarse-correlated" if coarse else "correlated"
        self.name = self.concept.replace("-", " ")
        count = sum(own if coarse else own * (own - 1) for own in game.shape)
        if count * len(game.tables[0]) > _MOST_COEFFICIENTS:
            raise LimitError(
                f"{len(game.tables[0]):,} outcomes times {count:,} incentive constraints is over "
                f"{_MOST_COEFFICIENTS:,}, the limit"
            )
        self.outcomes = [outcome_in_words(game, outcome) for outcome in game.profiles()]
        self.deviations = [
            Deviation(player, told, instead)
            for player, own in enumerate(game.shape)
            for told in ([None] if coarse else range(own))
            for instead in range(own)
            if instead != told
        ]

    def changes(self, deviation: Deviation) -> list[tuple[int, Fraction, Fraction]]:
        """The position of each outcome that a deviation applies to, with the player's payoff from
        obeying and from deviating."""
        table, count = self.game.tables[deviation.player], self.game.shape[deviation.player]
        stride = prod(self.game.shape[deviation.player + 1 :])
        obeyed = range(count) if deviation.told is None else [deviation.told]
        return sorted(
            (position, table[position], table[position + (deviation.instead - own) * stride])
            for own in obeyed
            for start in range(own * stride, len(table), count * stride)
            for position in range(start, start + stride)
        )

    @cached_property
    def gains(self) -> list[list[int | Fraction]]:
        """For each deviation, what it gains at each outcome."""
        rows: list[list[int | Fraction]] = [[0] * len(self.outcomes) for _ in self.deviations]
        for row, deviation in zip(rows, self.deviations, strict=True):
            tick()
            for position, obeying, deviating in self.changes(deviation):
                row[position] = deviating - obeying
        return rows

    def correlation(self, weights: Sequence[Fraction]) -> Correlation:
        payoffs = tuple(averages(table, weights)[0] for table in self.game.tables)
        return Correlation(MixedStrategy(weights, self.outcomes), payoffs)

    def claim(self, equilibria: Sequence[Correlation]) -> dict[str, Any]:
        """The part of a claim which says that these are equilibria."""
        listed = [item.as_claim() for item in equilibria]
        return {"kind": "correlated", "concept": self.concept, "equilibria": listed}
