"""The lines, dots and labels of a drawing. Lengths are in ems, and y grows downwards."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ..diagram import Vertex
from ..document import joined
from ..inline import Inline
from ..latex_text import ems
from ..text import inline_text

Place = tuple[float, float]

LINE_HEIGHT = 1.25
GAP = 0.6
EDGE_LABEL_AT = 0.55  # of the way from a parent to its child


class Label(NamedTuple):
    centre: Place
    content: Inline
    width: float
    is_on_edge: bool = False  # then it hides what lies under it


@dataclass
class Sketch:
    edges: list[tuple[list[Place], bool]] = field(default_factory=list)  # and whether thick
    links: list[tuple[Place, Place, Place]] = field(default_factory=list)  # quadratic curves
    dots: list[tuple[Place, bool]] = field(default_factory=list)  # and whether open
    labels: list[Label] = field(default_factory=list)

    def write(self, centre: Place, content: Inline, *, is_on_edge: bool = False) -> None:
        if inline_text(content):
            self.labels.append(Label(centre, content, width_of(content), is_on_edge))

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        spans = [(x, y, label.width / 2) for label in self.labels for x, y in [label.centre]]
        spans += [(x, y, 0) for (x, y), _ in self.dots]
        spans += [(*between(between(a, c, 0.5), b, 0.5), 0) for a, b, c in self.links]
        return (
            min(x - half for x, _, half in spans) - GAP,
            min(y for _, y, _ in spans) - LINE_HEIGHT,
            max(x + half for x, _, half in spans) + GAP,
            max(y for _, y, _ in spans) + LINE_HEIGHT,
        )


def width_of(content: Inline) -> float:
    return ems(inline_text(content))


def between(start: Place, end: Place, share: float) -> Place:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def on_one_line(vertex: Vertex) -> Inline:
    return [vertex.label, " " if vertex.label and vertex.payoffs else "", joined(vertex.payoffs)]
