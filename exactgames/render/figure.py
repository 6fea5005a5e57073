"""Figures: charts that show and save themselves, and the parts that they are made of."""

import os
from collections.abc import Sequence
from fractions import Fraction

from ..base.errors import InputError
from ..base.files import write_atomically
from ..base.printing import on_a_page
from .chart import Axis, Chart, Curve, Point, Polygon, Tick
from .diagram import Diagram
from .displayable import Displayable
from .document import Document
from .drawing.plotting import PlottingUnavailableError, picture
from .text import inline_text

__all__ = ["Axis", "Curve", "Figure", "PlottingUnavailableError", "Point", "Polygon", "Tick"]

PICTURE_ENDINGS = (".svg", ".png", ".pdf")


class Figure(Chart, Displayable):
    def document(self) -> Document:
        return Document([self])

    def save(self, path: str | os.PathLike[str]) -> None:
        """As SVG, PNG or PDF, by the file's ending. Needs matplotlib."""
        ending = os.path.splitext(path)[1].lower()
        if ending not in PICTURE_ENDINGS:
            raise ValueError(f"{os.fspath(path)}: a figure's file ends in .svg, .png or .pdf")
        write_atomically(
            path, on_a_page(lambda _: picture(self, ending[1:]), decimals=self._decimals)
        )

    def __repr__(self) -> str:
        return f"<Figure: {inline_text(self.caption)}>"


class TreeFigure(Diagram, Displayable):
    def document(self) -> Document:
        return Document([self])

    def save(self, path: str | os.PathLike[str]) -> None:
        """As SVG, which needs no other package."""
        from .drawing.diagram_pictures import diagram_svg

        if not os.fspath(path).lower().endswith(".svg"):
            raise InputError(f"{os.fspath(path)}: a tree's drawing is saved as .svg")
        write_atomically(path, on_a_page(lambda _: diagram_svg(self), decimals=self._decimals))

    def __repr__(self) -> str:
        return f"<Drawing of {len(self.vertices)} nodes>"


def convex_region(
    corners: Sequence[Sequence[Fraction]], label: str, colour: int
) -> Curve | Polygon:
    """A polygon, or a line if the corners are too few to enclose anything."""
    points = [(x, y) for x, y in corners]
    if len(points) > 2:
        return Polygon(points, label, colour)
    return Curve([points[0], points[-1]], label, "bold" if colour else "plain", colour)
