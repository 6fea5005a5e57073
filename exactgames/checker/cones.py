"""The extreme rays of a cone {x >= 0 : A x <= 0}, found by making each cut in turn.

A cut keeps the rays on its side, and adds one on each edge that it crosses. Two rays span an edge
unless a third is tight on all the constraints that both are tight on.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import gcd

from .masks import members, where_zero
from .work import spend

# A ray's positive variables as a bit mask: the x, and then the rows' slacks. And its numbers: the x
# if they are wanted, and then the slacks of the cuts to come.
Ray = tuple[int, list[int]]


def extreme_rays(rows: Sequence[Sequence[int]], width: int, *, coordinates: bool) -> list[Ray]:
    wanted = range(width if coordinates else 0)
    spend(width * (1 + len(wanted) + len(rows)) // 4, width, 0)
    # Rows with large sums come last here and are used first, which leaves fewer rays on the way.
    waiting = sorted(range(len(rows)), key=lambda i: sum(rows[i]))
    rays = [
        (1 << k, [int(j == k) for j in wanted] + [-rows[i][k] for i in waiting])
        for k in range(width)
    ]
    variables = list(range(width))
    for row in reversed(waiting):
        rays = _after_cut(rays, 1 << width + row, variables, width)
        variables.append(width + row)
    return rays


def _after_cut(rays: list[Ray], bit: int, variables: list[int], width: int) -> list[Ray]:
    """`bit` stands for the cut's slack. `variables` are the x and the slacks of earlier cuts."""
    spend(len(rays) * (8 + max(variables)) // 16)
    bits = max(map(int.bit_length, chain.from_iterable(own for _, own in rays)), default=0)
    slacks = [numbers.pop() for _, numbers in rays]
    after = [
        (support | bit if slack else support, numbers)
        for (support, numbers), slack in zip(rays, slacks, strict=True)
        if slack >= 0
    ]
    for outer, inners in _edges([support for support, _ in rays], slacks, variables, width):
        (support, numbers), fall = rays[outer], slacks[outer]
        spend(len(inners) * (8 + len(numbers)) // 4, bits)
        for inner in inners:
            (other, others), rise = rays[inner], slacks[inner]
            between = [rise * x - fall * y for x, y in zip(numbers, others, strict=True)]
            if (divisor := gcd(*between)) > 1:
                between = [x // divisor for x in between]
            after.append((support | other, between))
    return after


def _edges(
    supports: list[int], slacks: list[int], variables: list[int], width: int
) -> Iterator[tuple[int, list[int]]]:
    """Each ray that is cut off, with its neighbours whose slack is positive, all by position."""
    zero_in = where_zero(supports, max(variables) + 1)
    (inside,) = where_zero([slack <= 0 for slack in slacks], 1)
    everyone, length = (1 << len(supports)) - 1, 1 + len(supports) // 2000
    untied = len(variables) - width + 1  # the size of the support of a ray with width - 1 tight

    def is_edge(tight: list[int], other: int) -> bool:
        # At a ray with no tie the tight constraints are independent, so width - 2 leave an edge.
        if len(tight) == width - 1 or other.bit_count() == untied:
            return True
        face = everyone
        for k in tight:
            if not other >> k & 1:
                face &= zero_in[k]
        return face.bit_count() == 2

    for outer, support in enumerate(supports):
        if slacks[outer] < 0:
            tight = [k for k in variables if not support >> k & 1]
            # An edge is tight on width - 2 of these. within[m] misses at most m of those so far.
            within = [inside] * (len(tight) - width + 3)
            spend(1 + len(tight) * len(within) * length // 32)
            misses = range(len(within) - 1, 0, -1)
            for own in map(zero_in.__getitem__, tight):
                for m in misses:
                    within[m] = within[m] & own | within[m - 1]
                within[0] &= own
            steps = 4 + length * (len(tight) if len(tight) >= width else 2)
            spend(within[-1].bit_count() * steps // 32)
            yield outer, [k for k in members(within[-1]) if is_edge(tight, supports[k])]
