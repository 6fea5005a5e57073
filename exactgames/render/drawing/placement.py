"""Where the labels of points go, so that none is printed over anything. Lengths are in ems."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist, hypot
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
_ROUNDS = 6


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

    def gap(self, place: Place) -> float:
        across, up = (
            abs(place[0] - self.x) - self.width / 2,
            abs(place[1] - self.y) - self.height / 2,
        )
        return hypot(max(across, 0), max(up, 0))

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
    hides_lines: bool = False


class Wish(NamedTuple):
    """A label of this size, for this point, and best on this side of it."""

    point: Place
    width: float
    height: float
    side: str


def spots(
    wishes: Sequence[Wish], dots: Sequence[Place], lines: Sequence[Segment]
) -> list[Spot | None]:
    """For each label in turn the nearest free spot, which is clear of the lines if any is.

    One that is walled in by earlier labels goes first in the next round. None is for no room.
    """
    marks = [Box(x, y, 2 * _DOT, 2 * _DOT) for x, y in dots]
    order = list(range(len(wishes)))
    for _ in range(_ROUNDS):
        taken: dict[int, Spot] = {}
        for k in order:
            free = [own for own in _around(wishes[k]) if _is_free(own, marks, taken.values())]
            others = [mark for mark in marks if dist(mark[:2], wishes[k].point) > _DOT]
            free = [own for own in free if _is_plain(own, wishes[k].point, others)] or free
            clear = (own for own in free if not any(map(own.box.is_crossed_by, lines)))
            if free:
                taken[k] = next(clear, free[0]._replace(hides_lines=True))
        if len(taken) == len(wishes):
            break
        order.sort(key=taken.__contains__)
    return list(map(taken.get, range(len(wishes))))


def _is_free(spot: Spot, marks: Sequence[Box], taken: Iterable[Spot]) -> bool:
    """The axes are at x = 0 and y = 0."""
    box, leader = spot.box, spot.leader
    wider = box._replace(width=box.width + 2 * _CLEARANCE)
    if box.x < wider.width / 2 or box.y < box.height / 2 or any(map(box.overlaps, marks)):
        return False
    return not any(
        wider.overlaps(other.box)
        or (leader and other.box.is_crossed_by(leader))
        or (other.leader and box.is_crossed_by(other.leader))
        for other in taken
    )


def _is_plain(spot: Spot, point: Place, others: Sequence[Box]) -> bool:
    """Whether the label cannot be taken for that of another dot."""
    if leader := spot.leader:
        return not any(mark.is_crossed_by(leader) for mark in others)
    return all(spot.box.gap(mark[:2]) > spot.box.gap(point) + _DOT for mark in others)


def _around(wish: Wish) -> Iterator[Spot]:
    (x, y), width, height, side = wish
    for distance in _DISTANCES:
        for name in sorted(_DIRECTIONS, key=lambda name: (name != side, side not in name)):
            right, up = _DIRECTIONS[name]
            reach = distance * (0.8 if right and up else 1)
            end = (x + right * reach, y + up * reach)
            box = Box(end[0] + right * width / 2, end[1] + up * height / 2, width, height)
            yield Spot(box, None if distance == _DISTANCES[0] else (wish.point, end))
