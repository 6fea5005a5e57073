"""The rounds of an elimination, without a certificate or a report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...base.numbers import write_numbers
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ...model.views import (
    mix_in_words,
)
from ...render import Inline, Name
from .dominators import Relation, Rows, dominated, scaled_by_column


@dataclass(frozen=True)
class Removal:
    """One strategy that goes, and why. Positions are those of the original game."""

    player: int
    strategy: int
    relation: Relation
    dominator: MixedStrategy

    @property
    def label(self) -> str:
        return self.dominator.labels[self.strategy]

    def in_words(self) -> Inline:
        if self.relation == "duplicate":
            return [Name(self.label), " duplicates ", mix_in_words(self.dominator)]
        return [
            Name(self.label),
            f" is {self.relation}ly dominated by ",
            mix_in_words(self.dominator),
        ]

    def as_json(self) -> dict[str, Any]:
        support = self.dominator.support
        return {
            "player": self.player,
            "strategy": self.strategy,
            "relation": self.relation,
            "by": list(support),
            "weights": write_numbers([self.dominator[k] for k in support]),
        }


class Reduction:
    """An elimination under way, for solvers that want what is `left` and no certificate."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._matrices = [
            scaled_by_column(game.matrix(player)) for player in range(len(game.shape))
        ]
        self.left: list[Sequence[int]] = [range(count) for count in game.shape]

    def rows(self, player: int) -> Rows:
        """The player's payoffs in what is left of the game."""
        columns = [0]
        for other, count in enumerate(self._game.shape):
            if other != player:
                columns = [column * count + k for column in columns for k in self.left[other]]
        matrix = self._matrices[player]
        return {own: [matrix[own][column] for column in columns] for own in self.left[player]}

    def rounds(
        self, *, weak: bool, mixed: bool, drop_duplicates: bool = False
    ) -> Iterator[tuple[Removal, ...]]:
        while True:
            found = [
                dominated(self.rows(p), weak=weak, mixed=mixed, drop_duplicates=drop_duplicates)
                for p in range(len(self.left))
            ]
            if not any(found):
                return
            self.left = [[k for k in own if k not in found[p]] for p, own in enumerate(self.left)]
            yield tuple(
                Removal(p, k, relation, MixedStrategy.on(dominator, self._game.strategies[p]))
                for p, removals in enumerate(found)
                for k, (relation, dominator) in removals.items()
            )
