"""The average payoffs that repeated play can give, and those that each player would put up with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from ..model.game import Game
from ..model.requirements import GameLike, require_two_players
from ..model.result import Result
from ..model.views import payoffs_in_brackets
from ..render import Document, Inline, Paragraph
from ..render.displayable import with_decimals
from ..render.document import joined
from ..render.figure import Axis, Curve, Figure, Point, Polygon, convex_region
from ..strategic.zero_sum.security import security

Payoffs = tuple[Fraction, Fraction]


@dataclass(frozen=True)
class FeasiblePayoffs(Result):
    """Two polygons, by their corners in anticlockwise order, and what mixes can hold players to."""

    game: Game = field(repr=False)
    corners: tuple[Payoffs, ...]
    minimax: Payoffs
    individually_rational: tuple[Payoffs, ...]

    @property
    def figure(self) -> Figure:
        return self.figure_with(None)

    def figure_with(self, long_run: Payoffs | None) -> Figure:
        (x, y), inner = self.minimax, self.individually_rational
        xs, ys = zip(*inner, *self.corners, self.minimax, strict=True)
        items: list[Curve | Polygon | Point] = [
            convex_region(self.corners, "feasible", 0),
            convex_region(inner, "and individually rational", 1),
            Curve([(max(xs), y), (x, y), (x, max(ys))], "minimax payoffs", "dashed", 2),
        ]
        for point in dict.fromkeys([*inner, *self.corners, *filter(None, [long_run])]):
            # Off the dashed lines.
            is_low = point[1] == y or (point[1] < y and point[0] <= x)
            side: Literal["below", "right"] = "below" if is_low else "right"
            mark: Literal["open", "dot"] = "open" if point == long_run else "dot"
            items.append(Point(point[0], point[1], payoffs_in_brackets(point), mark, side))
        axes = (
            Axis(f"{name}'s average payoff", list(dict.fromkeys(own)))
            for name, own in zip(self.game.players, (xs, ys), strict=True)
        )
        caption = "The feasible payoffs, and those that are also individually rational."
        if long_run:
            caption += " The open circle is what the strategies pay in the long run."
        figure = Figure(caption, next(axes), next(axes), items, square=True)
        return with_decimals(figure, self._has_decimals())

    def document(self) -> Document:
        text: Inline = [
            ["The feasible payoffs are ", shape_in_words(self.corners)],
            ". The minimax payoffs are ",
            [
                payoffs_in_brackets(self.minimax),
                ", so the individually rational ones among them are ",
            ],
            [shape_in_words(self.individually_rational), "."],
        ]
        return Document([Paragraph(text), self.figure])


def feasible_payoffs(game: GameLike) -> FeasiblePayoffs:
    """The average payoffs that repeating a two-player `game` can give.

    The result has the `corners` of all that are feasible, and of the `individually_rational` ones.
    """
    game = require_two_players(game, "feasible_payoffs")
    corners = inner = _hull(zip(*game.tables, strict=True))
    # By the minimax theorem, what a player can be held to is what the player can guarantee.
    levels = security(game).levels
    for player, level in enumerate(levels):
        inner = _hull(_clipped(inner, player, level))
    return FeasiblePayoffs(game, corners, (levels[0], levels[1]), inner)


def shape_in_words(corners: Sequence[Payoffs]) -> Inline:
    if len(corners) == 1:
        start = "the one point "
    elif len(corners) == 2:
        start = "the segment between "
    else:
        start = "the polygon with corners "
    return [start, joined(list(map(payoffs_in_brackets, corners)), ", ", " and ")]


def _hull(points: Iterable[Payoffs]) -> tuple[Payoffs, ...]:
    """The corners of the convex hull, by Andrew's monotone chain."""
    ordered = sorted(set(points))
    corners: list[Payoffs] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[Payoffs] = []
        for point in sweep:
            while len(chain) > 1 and not _turns_left(chain[-2], chain[-1], point):
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    return tuple(corners or ordered)


def _turns_left(a: Payoffs, b: Payoffs, c: Payoffs) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])


def _clipped(corners: Sequence[Payoffs], player: int, level: Fraction) -> list[Payoffs]:
    """The corners that give the player at least the level, and where sides cross it."""
    kept = [corner for corner in corners if corner[player] >= level]
    for a, b in zip(corners, [*corners[1:], corners[0]], strict=True):
        if (a[player] - level) * (b[player] - level) < 0:
            t = (level - a[player]) / (b[player] - a[player])
            kept.append((a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])))
    return kept
