"""The extreme rays of a cone {x >= 0 : A x <= 0}, found by making each cut in turn.

A cut keeps the rays on its side, and adds one on each edge that it crosses. Two rays span an edge
unless a third is tight on all the constraints that both are tight on.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import gcd
from typing import NamedTuple

from .work import spend


class Ray(NamedTuple):
    support: int  # the positive variables, as a bit mask: the x, and then the rows' slacks
    numbers: list[int]  # the x if they are wanted, and the slacks of the rows to come, in reverse


def extreme_rays(rows: Sequence[Sequence[int]], width: int, *, coordinates: bool) -> list[Ray]:
    wanted = range(width if coordinates else 0)
    spend(width * (1 + len(wanted) + len(rows)) // 4, width, 0)
    rays = [
        Ray(1 << k, [int(j == k) for j in wanted] + [-row[k] for row in reversed(rows)])
        for k in range(width)
    ]
    for count in range(width, width + len(rows)):
        rays = list(_after_cut(rays, count, width))
    return rays


def _after_cut(rays: list[Ray], count: int, width: int) -> Iterator[Ray]:
    """`count` is the number of variables so far, and so the position of the cut's slack."""
    spend(len(rays) * (8 + count) // 16)
    slacks = [ray.numbers.pop() for ray in rays]
    for ray, slack in zip(rays, slacks, strict=True):
        if slack >= 0:
            yield Ray(ray.support | 1 << count, ray.numbers) if slack else ray
    every_number = chain(slacks, *(ray.numbers for ray in rays))
    bits = max(map(int.bit_length, every_number), default=0)
    for outer, inners in _edges([ray.support for ray in rays], slacks, count, width):
        (support, numbers), fall = rays[outer], slacks[outer]
        spend(len(inners) * (8 + len(numbers)) // 4, bits)
        for inner in inners:
            rise, pairs = slacks[inner], zip(numbers, rays[inner].numbers, strict=True)
            between = [rise * x - fall * y for x, y in pairs]
            if (divisor := gcd(*between)) > 1:
                between = [x // divisor for x in between]
            yield Ray(support | rays[inner].support, between)


def _edges(
    supports: list[int], slacks: list[int], count: int, width: int
) -> Iterator[tuple[int, list[int]]]:
    """Each ray that is cut off, with its neighbours whose slack is positive, all by position."""
    zero_in = where_zero(supports, count)
    (inside,) = where_zero([slack <= 0 for slack in slacks], 1)
    everyone, length = (1 << len(supports)) - 1, 1 + len(supports) // 2000
    untied = count - width + 1  # the size of the support of a ray that is tight on width - 1

    def is_edge(support: int, other: int) -> bool:
        # At a ray with no tie the tight constraints are independent, so width - 2 leave an edge.
        if untied in (support.bit_count(), other.bit_count()):
            return True
        spend(1 + count * length // 32)
        face, either = everyone, support | other
        for k, own in enumerate(zero_in):
            if not either >> k & 1:
                face &= own
        return face.bit_count() == 2

    for outer, support in enumerate(supports):
        if slacks[outer] < 0:
            tight = [own for k, own in enumerate(zero_in) if not support >> k & 1]
            # An edge is tight on width - 2 of these. within[m] misses at most m of those so far.
            within = [inside] * (len(tight) - width + 3)
            spend(1 + len(tight) * len(within) * length // 32)
            for own in tight:
                for m in range(len(within) - 1, 0, -1):
                    within[m] = within[m] & own | within[m - 1]
                within[0] &= own
            spend(within[-1].bit_count() * (4 + length) // 16)
            yield outer, [k for k in members(within[-1]) if is_edge(support, supports[k])]


def where_zero(masks: Sequence[int], count: int) -> list[int]:
    """For each of `count` bits, the positions of the masks that lack it, as a bit mask."""
    digits = "".join([f"{own:0{count}b}" for own in reversed(masks)]) or "0" * count
    everyone = (1 << len(masks)) - 1
    return [everyone ^ int(digits[count - 1 - k :: count], 2) for k in range(count)]


def members(mask: int) -> Iterator[int]:
    while mask:
        position = mask.bit_length() - 1
        mask ^= 1 << position
        yield position
