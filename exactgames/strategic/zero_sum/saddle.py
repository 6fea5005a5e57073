"""What each player can secure with a pure strategy, and the saddle points."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...base.numbers import write_number, write_numbers
from ...model.assurance import Conclusion, Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled
from ...model.game import Game
from ...model.listing import Listing
from ...model.requirements import GameLike, require_constant_sum
from ...model.result import Result
from ...model.views import name_set
from ...render import Document, Inline, Math, Paragraph
from ..cells import Outcome, named_outcome, outcome_name

_BOUNDS_MEET = "max min = min max ="


@dataclass(frozen=True)
class SaddlePoints(Result, Listing[Outcome], Labelled):
    """A sequence of (row, column) positions, empty if the pure bounds do not meet."""

    game: Game = field(repr=False)
    maximin: Fraction
    minimax: Fraction
    maximin_rows: tuple[int, ...]
    minimax_cols: tuple[int, ...]
    row_minima: tuple[Fraction, ...] = field(repr=False)
    col_maxima: tuple[Fraction, ...] = field(repr=False)
    certificate: Certificate = field(repr=False, compare=False)

    @property
    def value(self) -> Fraction | None:
        return self.maximin if self.maximin == self.minimax else None

    def __len__(self) -> int:
        return 0 if self.value is None else len(self.maximin_rows) * len(self.minimax_cols)

    def _item(self, position: int) -> Outcome:
        row, col = divmod(position, len(self.minimax_cols))
        return self.maximin_rows[row], self.minimax_cols[col]

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = _claim(self.maximin, self.minimax, self.maximin_rows, self.minimax_cols)
        return (Conclusion("these are the bounds in pure strategies", claim),)

    def to_dict(self) -> dict[str, Any]:
        return {"value": self.value, "outcomes": [named_outcome(self.game, own) for own in self]}

    def as_json(self) -> dict[str, Any]:
        return {
            "maximin": write_number(self.maximin),
            "minimax": write_number(self.minimax),
            "saddle_points": [list(point) for point in self],
        } | super().as_json()

    def document(self) -> Document:
        row_labels, col_labels = self.game.strategies
        words: Inline
        if self.value is None:
            words = [
                "There is no saddle point: in pure strategies ",
                [Math("max min =", self.maximin), " and ", Math("min max =", self.minimax), "."],
            ]
        elif len(self) == 1:
            cell = outcome_name(self.game, self[0])
            words = [cell, " is the one saddle point: ", Math(_BOUNDS_MEET, self.value), "."]
        else:
            rows = name_set(row_labels, self.maximin_rows)
            cols = name_set(col_labels, self.minimax_cols)
            words = [
                [f"There are {len(self)} saddle points, the rows ", rows, " with the columns "],
                [cols, ": ", Math(_BOUNDS_MEET, self.value), "."],
            ]
        return Document([Paragraph(words)])


def saddle_points(game: GameLike) -> SaddlePoints:
    """The saddle points of a constant-sum `game`, as a sequence of positions (row, column).

    The result's `maximin` and `minimax` bound the value, and its `value` is None unless they meet.
    """
    game = require_constant_sum(game, "saddle_points")
    matrix = game.matrix(0)
    minima = tuple(map(min, matrix))
    maxima = tuple(map(max, zip(*matrix, strict=True)))
    maximin, minimax = max(minima), min(maxima)
    rows = tuple(i for i, least in enumerate(minima) if least == maximin)
    cols = tuple(j for j, most in enumerate(maxima) if most == minimax)
    witness = {"row_minima": write_numbers(minima), "col_maxima": write_numbers(maxima)}
    certificate = certify(game, _claim(maximin, minimax, rows, cols), witness)
    return SaddlePoints(game, maximin, minimax, rows, cols, minima, maxima, certificate)


def _claim(
    maximin: Fraction, minimax: Fraction, rows: tuple[int, ...], cols: tuple[int, ...]
) -> dict[str, Any]:
    return {
        "kind": "saddle-points",
        "maximin": write_number(maximin),
        "minimax": write_number(minimax),
        "rows": list(rows),
        "cols": list(cols),
    }
