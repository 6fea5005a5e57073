"""Where the parts of a tree's drawing go.

A tree grows downwards if it then fits a page, and else to the right. *Along* is the way that it
grows, and *across* the other. Subtrees are packed across as closely as their outlines allow, level
by level, as Reingold and Tilford do; labels count as parts of those outlines, so none overlap.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, pairwise

from ..diagram import MOST_LINKS_TO_FOLLOW, Diagram, Vertex
from ..inline import Inline
from .placement import Box
from .sketch import (
    EDGE_LABEL_AT,
    GAP,
    LINE_HEIGHT,
    Label,
    Place,
    Sketch,
    between,
    on_one_line,
    width_of,
)
from .two_sided import two_sided

Outline = dict[int, tuple[float, float]]  # for each level, the least and the most across

_PAGE_WIDTH = 48.0  # ems
# Whether the tree grows downwards, and the room between subtrees.
_TRIALS = ((True, 3.0), (True, GAP), (False, GAP), (True, 6.0), (False, 1.5), (False, 3.0))


def sketch(diagram: Diagram) -> Sketch:
    """The narrowest layout, or the first that fits a page, in which no edge meets a stray label."""
    if diagram.is_two_sided:
        return two_sided(diagram)
    diagram = _with_numbered_groups(diagram)
    sketches = [
        _Layout(diagram, is_downwards=is_downwards, room=room).sketch()
        for is_downwards, room in _TRIALS
    ]
    sketches.sort(key=lambda own: max(own.box[2] - own.box[0], _PAGE_WIDTH))
    return _with_lines_hidden(next(filter(_is_clear, sketches), sketches[0]))


def _crossings(label: Label, lines: Iterable[Sequence[Place]]) -> int:
    box = Box(*label.centre, label.width, 1)
    return sum(any(map(box.is_crossed_by, pairwise(line))) for line in lines)


def _is_clear(drawn: Sketch) -> bool:
    edges = [places for places, _ in drawn.edges]
    return all(_crossings(label, edges) <= label.is_on_edge for label in drawn.labels)


def _with_lines_hidden(drawn: Sketch) -> Sketch:
    """Where a line must pass a label, as a bent link may, it passes behind it."""
    lines = [places for places, _ in drawn.edges]
    for start, bend, end in drawn.links:
        shares = (k / 8 for k in range(9))
        lines.append([between(between(start, bend, t), between(bend, end, t), t) for t in shares])
    labels = [own._replace(is_on_edge=_crossings(own, lines) > 0) for own in drawn.labels]
    return replace(drawn, labels=labels)


def _with_numbered_groups(diagram: Diagram) -> Diagram:
    """Many bent links would be hard to follow, so a number tells each vertex's group instead."""
    if len(groups := diagram.groups) <= MOST_LINKS_TO_FOLLOW:
        return diagram
    vertices = list(diagram.vertices)
    for count, group in enumerate(groups, 1):
        for number in group:
            vertices[number] = replace(
                vertices[number], label=[vertices[number].label, f" [{count}]"]
            )
    return replace(diagram, vertices=vertices)


class _Layout:
    def __init__(self, diagram: Diagram, *, is_downwards: bool, room: float) -> None:
        """`room` is the least space between two subtrees."""
        self.diagram, self.is_downwards, self.room = diagram, is_downwards, room
        self.vertices, self.children = diagram.vertices, diagram.children
        self.levels = _levels(diagram)
        self.across = self._packed()
        self.along = list(accumulate(map(self._step, range(max(self.levels))), initial=0.0))

    def sketch(self) -> Sketch:
        drawn = Sketch()
        for number, vertex in enumerate(self.vertices):
            drawn.dots.append((self._place(number), vertex.is_open))
            self._label(number, drawn)
            if number:
                start = self._place(vertex.parent)
                bend = self._at(self.across[number], self.along[self.levels[vertex.parent] + 1])
                drawn.edges.append(([start, bend, self._place(number)], vertex.is_chosen))
                drawn.write(between(start, bend, EDGE_LABEL_AT), vertex.edge, is_on_edge=True)
        groups = self.diagram.groups
        for start, bend, end in (self._link(*pair) for own in groups for pair in pairwise(own)):
            if len(groups) <= MOST_LINKS_TO_FOLLOW or bend == between(start, end, 0.5):
                drawn.links.append((start, bend, end))
        return drawn

    def _at(self, across: float, along: float) -> Place:
        return (across, along) if self.is_downwards else (along, across)

    def _place(self, number: int) -> Place:
        return self._at(self.across[number], self.along[self.levels[number]])

    def _lines(self, number: int) -> list[Inline]:
        """Under a leaf the payoffs stand in a column."""
        vertex = self.vertices[number]
        if self.is_downwards and not self.children[number]:
            return [vertex.label, *vertex.payoffs] if vertex.label else list(vertex.payoffs)
        return [on_one_line(vertex)]

    def _side(self, number: int) -> int:
        """A mover's name stands beside its dot, away from its siblings and so from its edge."""
        siblings = self.children[self.vertices[number].parent] if number else [0]
        return -1 if 2 * siblings.index(number) < len(siblings) - 1 else 1

    def _label(self, number: int, drawn: Sketch) -> None:
        (x, y), lines = self._place(number), self._lines(number)
        offset: Place
        for row, content in enumerate(lines, 1):
            beside, side = width_of(content) / 2 + GAP / 2, self._side(number)
            if not self.children[number]:
                offset = (0, row * LINE_HEIGHT - 0.25) if self.is_downwards else (beside + 0.3, 0)
            elif self.is_downwards:
                offset = (side * beside, -0.75) if number else (0, -1)
            else:
                offset = (-beside, side * 0.85) if number else (-beside - 0.3, 0)
            drawn.write((x + offset[0], y + offset[1]), content)

    def _own_outline(self, number: int) -> Outline:
        level, width = self.levels[number], max(map(width_of, self._lines(number)), default=0)
        if not self.children[number]:
            half = (width if self.is_downwards else LINE_HEIGHT - GAP / 2) / 2
            # What stands under a leaf reaches towards the next level.
            return dict.fromkeys((level, level + 1), (-half, half))
        reach = width + GAP / 2 if self.is_downwards else LINE_HEIGHT
        return {level: (-reach, 0.3) if self._side(number) < 0 else (-0.3, reach)}

    def _packed(self) -> list[float]:
        offsets, outlines = [0.0] * len(self.vertices), list[Outline]()
        for number in reversed(range(len(self.vertices))):
            level, outline, children = self.levels[number], Outline(), self.children[number]
            for position, child in enumerate(children):
                own = outlines.pop()
                own |= dict.fromkeys(range(level + 1, self.levels[child]), (-0.3, 0.3))
                if position:
                    before = children[position - 1]
                    clear = max(outline[k][1] - own[k][0] for k in own.keys() & outline.keys())
                    labels = (self._edge_label(before) + self._edge_label(child)) / 2 + GAP
                    offsets[child] = max(
                        clear + self.room, offsets[before] + labels / EDGE_LABEL_AT
                    )
                _merge(outline, own, offsets[child])
            middle = offsets[children[-1]] / 2 if children else 0
            outlines.append(whole := self._own_outline(number))
            _merge(whole, outline, -middle)
            for child in children:
                offsets[child] -= middle
                half = self._edge_label(child) / 2
                _merge(whole, {level + 1: (-half, half)}, offsets[child] * EDGE_LABEL_AT)
        for number, vertex in enumerate(self.vertices[1:], 1):
            offsets[number] += offsets[vertex.parent]
        return offsets

    def _edge_label(self, number: int) -> float:
        """How much room an edge's label takes, across the tree."""
        return width_of(self.vertices[number].edge) if self.is_downwards else LINE_HEIGHT

    def _step(self, level: int) -> float:
        """How far it is to the next level: edges must be steep enough to pass by others' labels."""
        here = [number for number, own in enumerate(self.levels) if own == level]
        below = [child for number in here for child in self.children[number]]
        if self.is_downwards:
            rows = max((len(self._lines(number)) for number in here), default=0)
            spread = (abs(self.across[k] - self.across[self.vertices[k].parent]) for k in below)
            return max(4.2, rows * LINE_HEIGHT + 1.5, min(7.0, max(spread, default=0) / 2.5))
        edge = max((width_of(self.vertices[child].edge) for child in below), default=0)
        movers = [k for k, own in enumerate(self.levels) if own == level + 1 and self.children[k]]
        name = max((width_of(self._lines(number)[0]) for number in movers), default=0)
        ends = max((width_of(self._lines(k)[0]) for k in here if not self.children[k]), default=0)
        return max((edge / 2 + max(name, 1) + GAP) / (1 - EDGE_LABEL_AT), ends + 1.5)

    def _link(self, first: int, second: int) -> tuple[Place, Place, Place]:
        """Straight between neighbours; else bent towards the root, away from the payoffs."""
        a, b = self.across[first], self.across[second]
        level, start, end = self.levels[first], self._place(first), self._place(second)
        places = zip(self.across, self.levels, strict=True)
        is_clear = not any(a < across < b and own == level for across, own in places)
        x, y = between(start, end, 0.5)
        dx, dy = self._at(0, 0 if is_clear else -1.5 - (b - a) / 8)
        return start, (x + dx, y + dy), end


def _merge(outline: Outline, other: Outline, offset: float) -> None:
    for level, (least, most) in other.items():
        low, high = outline.get(level, (least + offset, most + offset))
        outline[level] = min(low, least + offset), max(high, most + offset)


def _levels(diagram: Diagram) -> list[int]:
    """Each vertex lies below its parent, and level with the rest of its group if all can."""
    numbers = range(len(diagram.vertices))
    leader = {number: group[0] for group in diagram.groups for number in group}
    above: dict[int, list[int]] = {leader.get(number, number): [] for number in numbers}
    for number, vertex in enumerate(diagram.vertices[1:], 1):
        above[leader.get(number, number)].append(leader.get(vertex.parent, vertex.parent))
    try:
        order = list(TopologicalSorter(above).static_order())
    except CycleError:
        return _levels(Diagram("", [Vertex(vertex.parent, "") for vertex in diagram.vertices]))
    levels: dict[int, int] = {}
    for number in order:
        levels[number] = 1 + max((levels[other] for other in above[number]), default=-1)
    return [levels[leader.get(number, number)] for number in numbers]
