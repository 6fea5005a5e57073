"""Against a mix of two strategies, each reply's payoff is a straight line in the probability."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from ...model.game import Game
from ...render import Equations, Inline, Math, Name
from ...render.document import Equation
from ...render.figure import Axis, Curve, Figure, Point
from ...teaching.sheet import letters, simplified_average
from ..envelope import Line, lower_envelope

_ONE = Fraction(1)
_COLOURS = 6  # in the palette; further lines are dashed


def lines_of(payoffs: Iterable[Sequence[Fraction]]) -> list[Line]:
    """From each reply's payoffs against the first strategy and against the second."""
    return [Line(second, first - second) for first, second in payoffs]


def envelope_corners(lines: Sequence[Line], *, upper: bool) -> list[tuple[Fraction, Fraction]]:
    """The ends of the envelope, and the points at which it bends."""
    sign = -1 if upper else 1
    signed = [Line(sign * line.start, sign * line.slope) for line in lines]
    places = lower_envelope(signed).corners
    return [(x, sign * min(line.at(x) for line in signed)) for x in places]


def line_equations(game: Game, mixer: int, lines: Sequence[Line], name: str) -> Equations:
    """The payoff called `name` for each reply to the `mixer`."""
    letter, when = letters(game)[mixer], f"if {game.players[1 - mixer]} plays "
    written: list[Equation] = [
        (name, "=", simplified_average(letter, line.at(_ONE), line.start), [when, Name(label)])
        for line, label in zip(lines, game.strategies[1 - mixer], strict=True)
    ]
    return Equations(written)


def envelope_figure(
    game: Game,
    mixer: int,
    lines: Sequence[Line],
    *,
    upper: bool,
    marked: Sequence[Fraction],
    payee: str,
    caption: Inline,
) -> Figure:
    """The lines and their envelope, which has a dot at each `marked` probability."""
    ends = sorted({line.at(x) for line in lines for x in (Fraction(0), _ONE)})
    side, extreme = ("upper", max) if upper else ("lower", min)
    dots = {x: extreme(line.at(x) for line in lines) for x in marked}
    items: list[Curve | Point] = [
        Curve(envelope_corners(lines, upper=upper), f"{side} envelope", "bold", colour=0)
    ]
    for k, (line, label) in enumerate(zip(lines, game.strategies[1 - mixer], strict=True)):
        points = [(0, line.start), (1, line.at(_ONE))]
        items.append(Curve(points, Name(label), "plain" if k < _COLOURS else "dashed"))
    for x, y in dots.items():
        items += [Curve([(x, ends[0]), (x, y)], "", "dashed", 0), Point(x, y)]
    probability: Inline = [", the probability of ", Name(game.strategies[mixer][0])]
    across = Axis([Math(letters(game)[mixer]), probability], [*dots, 0, 1])
    return Figure(caption, across, Axis(f"payoff to {payee}", [*dots.values(), *ends]), items)
