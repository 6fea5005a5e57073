"""Where the labels of points go, so that none is printed over anything. Lengths are in ems."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .sketch import LINE_HEIGHT, Place

Segment = tuple[Place, Place]

_DIRECTIONS = {
    "above": (0, 1), "below": (0, -1), "right": (1, 0), "left": (-1, 0),
    "above right": (1, 1), "above left": (-1, 1), "below right": (1, -1), "below left": (-1, -1),
}  # fmt: skip
# From a point to its label. Past the first, a thin line leads from one to the other.
_DISTANCES = (0.4, 1.4, 2.6, 3.9, 5.2, 6.5)
_DOT, _CLEARANCE = 0.3, 0.15


class Box(NamedTuple):
    x: float  # of the centre
    y: float
    width: float
    height: float = LINE_HEIGHT

    def overlaps(self, other: "Box") -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2
            and abs(self.y - other.y) < (self.height + other.height) / 2
        )

    def is_crossed_by(self, segment: Segment) -> bool:
        """The part of the segment within each pair of sides is an interval: do the two meet?"""
        first, last = 0.0, 1.0
        for start, end, centre, size in zip(*segment, self[:2], self[2:], strict=True):
            low, high = centre - size / 2 - start, centre + size / 2 - start
            if start != end:
                enters, leaves = sorted([low / (end - start), high / (end - start)])
                first, last = max(first, enters), min(last, leaves)
            elif not low < 0 < high:
                return False
        return first < last


class Spot(NamedTuple):
    box: Box
    leader: Segment | None


class Placer:
    """Gives each label in turn the nearest free spot, inside the axes at x = 0 and y = 0."""

    def __init__(self, dots: Sequence[Place], lines: Sequence[Segment]) -> None:
        self._dots = [Box(x, y, 2 * _DOT, 2 * _DOT) for x, y in dots]
        self._lines = lines
        self._spots: list[Spot] = []

    def place(self, point: Place, width: float, height: float, side: str) -> Spot | None:
        """Clear of the lines if it can be, and on the given side. None if there is no room."""
        free = list(filter(self._is_free, _spots_around(point, width, height, side)))
        clear = (spot for spot in free if not any(map(spot.box.is_crossed_by, self._lines)))
        if found := next(clear, free[0] if free else None):
            self._spots.append(found)
        return found

    def _is_free(self, spot: Spot) -> bool:
        box, leader = spot
        wider = box._replace(width=box.width + 2 * _CLEARANCE)
        if box.x < wider.width / 2 or box.y < box.height / 2 or any(map(box.overlaps, self._dots)):
            return False
        return not any(
            wider.overlaps(other.box)
            or (leader and other.box.is_crossed_by(leader))
            or (other.leader and box.is_crossed_by(other.leader))
            for other in self._spots
        )


def _spots_around(point: Place, width: float, height: float, side: str) -> Iterator[Spot]:
    x, y = point
    for distance in _DISTANCES:
        for name in sorted(_DIRECTIONS, key=lambda name: (name != side, side not in name)):
            right, up = _DIRECTIONS[name]
            reach = distance * (0.8 if right and up else 1)
            end = (x + right * reach, y + up * reach)
            box = Box(end[0] + right * width / 2, end[1] + up * height / 2, width, height)
            yield Spot(box, None if distance == _DISTANCES[0] else (point, end))
