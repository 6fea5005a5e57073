"""A figure laid out once for every format. Lengths are in ems, from the corner of the axes, so no
plotting library meets a number too large, and what is clear of the rest here is clear in print."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count, pairwise
from math import ceil, floor, log10

from ...base.printing import ROUNDED, approximately, write_decimal
from ..chart import Axis, Chart, Curve, Number, Point, Polygon, Tick
from ..inline import Inline, Math
from ..latex_text import ems
from ..mathematics import Over, atoms
from ..text import inline_text
from .placement import Segment, Spot, Wish, spots
from .sketch import GAP, LINE_HEIGHT, Place, width_of

_GREY = "777777"
# Colours that stay apart for colour-blind readers.
_PALETTE = ("0072B2", "D55E00", "009E73", "CC79A7", "E69F00", "56B4E9")
_WIDE, _SQUARE, _CROWDED = (26.0, 15.0), (15.0, 15.0), (21.0, 21.0)
_MARGIN = Fraction(1, 12)
_LONGEST_TICK = 12  # characters
_WIDEST_LABEL = 19.0


@dataclass(frozen=True)
class Canvas:
    """`shapes` have their colours, as hexadecimal digits."""

    size: Place
    x_label: Inline
    y_label: Inline
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    shapes: Sequence[tuple[Curve | Polygon, str]]
    points: Sequence[Point]
    labels: Sequence[tuple[Inline, Spot]]

    @property
    def legend_corner(self) -> Place:
        """The legend's top left corner, to the right of everything else, as shares of the axes."""
        width = self.size[0]
        ends = [width, (width + width_of(self.x_label)) / 2]
        ends += [float(tick.at) + width_of(tick.label) / 2 for tick in self.x_ticks]
        ends += [spot.box.x + spot.box.width / 2 for _, spot in self.labels]
        return (max(ends) + GAP) / width, 1


def canvas(figure: Chart) -> Canvas:
    points = [item for item in figure.items if isinstance(item, Point)]
    shapes = [item for item in figure.items if not isinstance(item, Point) and item.points]
    places = [(point.x, point.y) for point in points] + [p for s in shapes for p in s.points]
    is_crowded = sum(bool(point.label) for point in points) > 2
    size = (_CROWDED if is_crowded else _SQUARE) if figure.square else _WIDE
    x, x_ticks = _scale(figure.x, [place[0] for place in places], size[0], width_of)
    y, y_ticks = _scale(figure.y, [place[1] for place in places], size[1], _height_of)
    numbers = count(1)
    drawn: list[tuple[Curve | Polygon, str]] = []
    lines: list[Segment] = []
    for shape in shapes:
        number = next(numbers) if shape.colour is None else shape.colour
        colour = _PALETTE[(number - 1) % len(_PALETTE)] if number else _GREY
        scaled = [(x(a), y(b)) for a, b in shape.points]
        if isinstance(shape, Curve) and any(own.points == scaled for own, _ in drawn):
            shape = replace(shape, style="dashed")  # so that both show
        drawn.append((replace(shape, points=scaled, label=_short(shape.label)), colour))
        lines += pairwise([*scaled, scaled[0]] if isinstance(shape, Polygon) else scaled)
    named = [replace(point, label=_short(point.label)) for point in points if point.label]
    wishes = [Wish((x(p.x), y(p.y)), width_of(p.label), _height_of(p.label), p.side) for p in named]
    found = spots(wishes, [(x(p.x), y(p.y)) for p in points if p.mark != "none"], lines)
    labels = [(point.label, spot) for point, spot in zip(named, found, strict=True) if spot]
    marks = [replace(p, x=x(p.x), y=y(p.y)) for p in points if p.mark != "none"]
    names = _short(figure.x.label), _short(figure.y.label)
    return Canvas(size, *names, x_ticks, y_ticks, drawn, marks, labels)


def _short(label: Inline) -> Inline:
    """A long label loses its middle, since similar ones often differ at the end."""
    if ems(text := inline_text(label)) <= _WIDEST_LABEL:
        return label
    cuts = (f"{text[: 2 * kept]}…{text[-kept:]}" for kept in range(20, 0, -1))
    return next(cut for cut in cuts if ems(cut) <= _WIDEST_LABEL)


def _height_of(label: Inline) -> float:
    is_stacked = isinstance(label, Math) and any(isinstance(a, Over) for a in atoms(label.parts))
    return 1.8 if is_stacked else LINE_HEIGHT


def _scale(
    axis: Axis, values: Sequence[Number], length: float, size_of: Callable[[Inline], float]
) -> tuple[Callable[[Number], float], list[Tick]]:
    """Where a value lies along the axis, and the ticks that have room for their labels."""
    ticks = [tick if isinstance(tick, Tick) else _tick(Fraction(tick)) for tick in axis.ticks]
    covered = [Fraction(value) for value in [*values, *(tick.at for tick in ticks)] or [0]]
    low, high = min(covered), max(covered)
    if low == high:
        low, high = low - 1, high + 1

    def place(value: Number) -> float:
        return length * float(_MARGIN + (1 - 2 * _MARGIN) * (Fraction(value) - low) / (high - low))

    def clash(first: Tick, second: Tick) -> bool:
        room = (size_of(first.label) + size_of(second.label)) / 2
        return abs(float(first.at - second.at)) < (room + GAP if size_of is width_of else room)

    kept: list[Tick] = []
    for tick in ticks or _round_ticks(low, high):
        tick = Tick(place(tick.at), _short(tick.label))
        if not any(clash(tick, other) for other in kept):
            kept.append(tick)
    return place, sorted(kept, key=lambda tick: tick.at)


def _tick(at: Fraction) -> Tick:
    is_short = len(inline_text(at)) <= _LONGEST_TICK
    return Tick(at, at if is_short else ROUNDED + approximately(at, 4))


def _is_short(at: Fraction) -> bool:
    return len(write_decimal(at)) <= _LONGEST_TICK


def _round_ticks(low: Fraction, high: Fraction) -> list[Tick]:
    span = high - low
    unit = Fraction(10) ** (floor(log10(span.numerator) - log10(span.denominator)) - 1)
    step = next(unit * factor for factor in (1, 2, 5, 10, 20, 50) if span <= 7 * unit * factor)
    places = (k * step for k in range(ceil(low / step), floor(high / step) + 1))
    return [
        Tick(at, Math(write_decimal(at))) if step < 1 and _is_short(at) else _tick(at)
        for at in places
    ]
