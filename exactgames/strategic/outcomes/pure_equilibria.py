"""The Nash equilibria in pure strategies, for any number of players."""

from dataclasses import dataclass, field
from itertools import compress
from math import prod
from typing import Any

from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled
from ...model.game import Game
from ...model.listing import Listing
from ...model.requirements import GameLike, as_game
from ...model.result import Result
from ...render import Document, Paragraph
from ..cells import Outcome, outcome_list
from ..profiles import Equilibrium, equilibria_as_json
from .best_replies import reply_sets


@dataclass(frozen=True)
class PureEquilibria(Result, Listing[Equilibrium], Labelled):
    """A sequence of the pure equilibria, each made on demand. `profiles` holds them as
    positions."""

    game: Game = field(repr=False)
    profiles: tuple[Outcome, ...]
    certificate: Certificate = field(repr=False, compare=False)

    def __len__(self) -> int:
        return len(self.profiles)

    def _item(self, position: int) -> Equilibrium:
        return Equilibrium.pure(self.game, self.profiles[position])

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = {"kind": "pure-equilibria", "equilibria": list(map(list, self.profiles))}
        words = "these are all the pure equilibria" if self else "there is no pure equilibrium"
        return (Statement(words, claim),)

    def document(self) -> Document:
        if not self:
            return Document([Paragraph("There is no equilibrium in pure strategies.")])
        count = "is one equilibrium" if len(self) == 1 else f"are {len(self)} equilibria"
        heading = Paragraph(f"There {count} in pure strategies:")
        return Document([heading, outcome_list(self.game, self.profiles)])

    def to_dict(self) -> dict[str, Any]:
        return {"equilibria": [item.to_dict() for item in self]}

    def as_json(self) -> dict[str, Any]:
        return equilibria_as_json(self.game, self) | super().as_json()


def pure_equilibria(game: GameLike) -> PureEquilibria:
    """A sequence of the pure Nash equilibria of `game`, each with `strategies` and `payoffs`."""
    game = as_game(game, "pure_equilibria")
    players = len(game.players)
    # For each outcome, how many players are playing a best reply.
    stars = [0] * len(game.tables[0])
    for player, sets in enumerate(reply_sets(game)):
        stride = prod(game.shape[player + 1 :])
        for column, replies in enumerate(sets):
            start = column // stride * stride * game.shape[player] + column % stride
            for k in replies:
                stars[start + k * stride] += 1
    profiles = tuple(compress(game.profiles(), [count == players for count in stars]))
    claim = {"kind": "pure-equilibria", "equilibria": list(map(list, profiles))}
    return PureEquilibria(game, profiles, certify(game, claim, {}))
