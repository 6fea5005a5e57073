"""The extreme rays of a cone {x >= 0 : A x <= 0}, by the double description method.

Start from the orthant, and cut with one row at a time. A cut keeps the rays on its side, and adds
one on each edge that it crosses. Two rays span an edge if no third is tight on all the constraints
that both are tight on. Ties cost nothing here, whereas a walk over bases visits a vertex with many
ties thousands of times.

A ray is named by its *support*, the bit mask of its positive variables: the x, and then the rows'
slacks. Of its numbers it keeps only those that are still wanted.
"""

from collections.abc import Iterator
from math import gcd

from ..base.deadline import tick
from ..base.errors import LimitError
from .vertices import Matrix, members, where_zero

_MOST_RAYS = 20_000
# A table of edges has about this many entries for each ray.
_WIDEST_FOR_HASHING = 32

Edges = Iterator[tuple[int, int]]  # each has a ray that is cut off and one that is not, by position


def extreme_rays(rows: Matrix, width: int) -> list[list[int]]:
    """The coordinates of each ray."""
    units = [[int(j == k) for j in range(width)] for k in range(width)]
    return _rays(rows, units, _MOST_RAYS)[1]


def supports_of_rays(rows: Matrix) -> list[int]:
    return _rays(rows, [[] for _ in rows[0]])[0]


def _rays(
    rows: Matrix, wanted: list[list[int]], most: int | None = None
) -> tuple[list[int], list[list[int]]]:
    """The supports and numbers of the rays, from the numbers `wanted` of each axis."""
    width = len(wanted)
    supports = [1 << k for k in range(width)]
    # The next cut comes last. Those with large sums go first, which leaves fewer rays on the way.
    waiting = sorted(range(len(rows)), key=lambda i: sum(rows[i]))
    numbers = [own + [-rows[i][k] for i in waiting] for k, own in enumerate(wanted)]
    variables = list(range(width))
    for row in reversed(waiting):
        slacks = [own.pop() for own in numbers]
        kept = [k for k, slack in enumerate(slacks) if slack >= 0]
        new_supports = [supports[k] | (slacks[k] > 0) << width + row for k in kept]
        new_numbers = [numbers[k] for k in kept]
        # With no ties, each cut so far has made one more variable positive.
        size = len(variables) - width + 1
        is_simple = all(own.bit_count() == size for own in supports)
        edges = _simple_edges if is_simple and width <= _WIDEST_FOR_HASHING else _edges
        for outer, inner in edges(supports, slacks, variables, width):
            rise, fall = slacks[inner], slacks[outer]
            pairs = zip(numbers[outer], numbers[inner], strict=True)
            ray = [rise * x - fall * y for x, y in pairs]
            divisor = gcd(*ray)
            new_numbers.append([x // divisor for x in ray] if divisor > 1 else ray)
            new_supports.append(supports[outer] | supports[inner])
            if not len(new_supports) % 256:
                tick(256)
                if most and len(new_supports) > most:
                    raise LimitError(f"the limit of {most:,} vertices on the way was reached")
        tick()
        supports, numbers = new_supports, new_numbers
        variables.append(width + row)
    return supports, numbers


def _simple_edges(
    supports: list[int], slacks: list[int], variables: list[int], width: int
) -> Edges:
    """With no ties, an edge has the support of either end and one more variable."""
    bits = [1 << k for k in variables]
    ends: dict[int, int] = {}
    for outer, support in enumerate(supports):
        if slacks[outer] < 0:
            tick()
            ends |= dict.fromkeys([support | bit for bit in bits if not support & bit], outer)
    for inner, support in enumerate(supports):
        if slacks[inner] > 0:
            tick()
            yield from [(ends[edge], inner) for bit in bits if (edge := support | bit) in ends]


def _edges(supports: list[int], slacks: list[int], variables: list[int], width: int) -> Edges:
    """Sets of rays are bit masks here, so that each outer ray meets all the others at once."""
    zero_in = where_zero(supports, max(variables) + 1)
    (inside,) = where_zero([slack <= 0 for slack in slacks], 1)
    everyone, simple = (1 << len(supports)) - 1, len(variables) - width + 1
    for outer, support in enumerate(supports):
        if slacks[outer] >= 0:
            continue
        tick()
        tight = [k for k in variables if not support >> k & 1]
        # An edge is tight on width - 2 constraints. within[m] misses at most m of those so far.
        within = [inside] * (len(tight) - width + 3)
        misses = range(len(within) - 1, 0, -1)
        for own in map(zero_in.__getitem__, tight):
            for m in misses:
                within[m] = within[m] & own | within[m - 1]
            within[0] &= own
        for inner in members(within[-1]):
            # At a ray with no tie the tight constraints are independent, so that count is enough.
            if simple not in (support.bit_count(), supports[inner].bit_count()):
                face = everyone
                for k in tight:
                    if not supports[inner] >> k & 1:
                        face &= zero_in[k]
                if face.bit_count() > 2:
                    continue
            yield outer, inner
