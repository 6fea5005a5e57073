"""What each of two players can guarantee, whatever the other does."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...base.numbers import write_numbers
from ...base.printing import shortened
from ...linear.matrix_game import solve_matrix_game
from ...model.assurance import Conclusion, Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled, named
from ...model.game import Game
from ...model.requirements import GameLike, require_two_players
from ...model.result import Result
from ...model.strategy import MixedStrategy
from ...model.views import mix_in_words, with_decimal
from ...render import Bullets, Document, Inline, Paragraph
from ..profiles import named_mixes
from .minimax import minimax


@dataclass(frozen=True)
class Security(Result, Labelled):
    """`strategies[p]` guarantees player p `levels[p]`. `punishments[p]` is also a strategy of
    player p: it holds the other player down to the other's level."""

    game: Game = field(repr=False)
    levels: tuple[Fraction, ...]
    strategies: tuple[MixedStrategy, ...]
    punishments: tuple[MixedStrategy, ...] = field(repr=False)
    certificate: Certificate = field(repr=False, compare=False)

    @property
    def row(self) -> MixedStrategy:
        return self.strategies[0]

    @property
    def col(self) -> MixedStrategy:
        return self.strategies[1]

    @property
    def statements(self) -> tuple[Statement, ...]:
        return (Conclusion("these are the security levels", _claim(self.levels, self.strategies)),)

    def __repr__(self) -> str:
        levels, mixes = ", ".join(map(shortened, self.levels)), ", ".join(map(str, self.strategies))
        return f"Security(levels=({levels}), strategies=({mixes}))"

    def to_dict(self) -> dict[str, Any]:
        return {
            "levels": named(self.game.players, self.levels),
            "strategies": named_mixes(self.game.players, self.strategies),
        }

    def as_json(self) -> dict[str, Any]:
        strategies = [write_numbers(mix) for mix in self.strategies]
        security = {"levels": write_numbers(self.levels), "strategies": strategies}
        return {"security": security} | super().as_json()

    def document(self) -> Document:
        players = zip(self.game.players, self.levels, self.strategies, strict=True)
        lines: list[Inline] = [
            [f"{name} can guarantee ", with_decimal(level), ", by playing ", mix_in_words(mix)]
            for name, level, mix in players
        ]
        return Document([Paragraph("Security levels:"), Bullets(lines)])


def security(game: GameLike) -> Security:
    """The `levels` that the two players of `game` can guarantee, and `strategies` that do so."""
    game = require_two_players(game, "security")
    strategies: tuple[MixedStrategy, ...]
    punishments: tuple[MixedStrategy, ...]
    if game.is_constant_sum:
        solution = minimax(game)
        levels, strategies = solution.payoffs, solution.strategies
        punishments = strategies
    else:
        first, second = (solve_matrix_game(game.matrix(player)) for player in (0, 1))
        levels = first.value, second.value
        strategies = tuple(map(MixedStrategy, (first.row, second.row), game.strategies))
        punishments = tuple(map(MixedStrategy, (second.col, first.col), game.strategies))
    claim = _claim(levels, strategies)
    witness = {"punishments": [write_numbers(mix) for mix in punishments]}
    return Security(game, levels, strategies, punishments, certify(game, claim, witness))


def _claim(levels: tuple[Fraction, ...], strategies: tuple[MixedStrategy, ...]) -> dict[str, Any]:
    mixes = [write_numbers(mix) for mix in strategies]
    return {"kind": "security", "levels": write_numbers(levels), "strategies": mixes}
