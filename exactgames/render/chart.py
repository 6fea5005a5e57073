"""What a figure shows, described once for every format. Coordinates may be exact, of any size."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from .inline import Inline

Number: TypeAlias = int | Fraction | float


@dataclass(frozen=True)
class Tick:
    at: Number
    label: Inline


@dataclass(frozen=True)
class Axis:
    """With no ticks it gets round ones. Of ticks too close to read, the first given is kept."""

    label: Inline = ""
    ticks: Sequence[Tick | int | Fraction] = ()


@dataclass(frozen=True)
class Curve:
    """Straight lines through the points. `label` goes in the legend.

    `colour` numbers a colour of the palette, where 0 is grey; by default each shape takes the next.
    """

    points: Sequence[tuple[Number, Number]]
    label: Inline = ""
    style: Literal["plain", "bold", "dashed"] = "plain"
    colour: int | None = None


@dataclass(frozen=True)
class Polygon:
    """A shaded region, by its corners in order."""

    points: Sequence[tuple[Number, Number]]
    label: Inline = ""
    colour: int | None = None


@dataclass(frozen=True)
class Point:
    """`label` is written beside it, on the given `side` if there is room there."""

    x: Number
    y: Number
    label: Inline = ""
    mark: Literal["dot", "open", "none"] = "dot"
    side: Literal["above", "below", "left", "right"] = "above"


@dataclass(frozen=True)
class Chart:
    """All that a renderer needs of a `Figure`. Its axes cover whatever it holds."""

    caption: Inline
    x: Axis
    y: Axis
    items: Sequence[Curve | Polygon | Point]
    square: bool = False
