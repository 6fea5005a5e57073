"""That no extreme equilibrium is missing from a list, by finding every vertex.

The vertices of a side of `cases.py` are the rays of the cone {(t, z) >= 0 : C z <= t}, with C made
positive. No other mix has the support of a vertex, so only supports are compared.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from ..cones import extreme_rays
from ..masks import members, where_zero
from ..reading import Number, items
from ..rules import require
from ..work import spend
from .cases import Matrix, Side


def check_vertices(
    payoffs: Sequence[Matrix], listed: Sequence[Sequence[tuple[Number, ...]]], vertices: Any
) -> None:
    """The listed equilibria, each a mix for both sides, must be exactly the extreme ones."""
    sides = [Side(matrix) for matrix in payoffs]
    xs, ys = map(_supports, sides, items(vertices, "witness.vertices", 2))
    unmatched = {tuple(map(Side.support, sides, mixes)) for mixes in listed}
    for pair in complementary(xs, ys, sides[0].width, sides[0].height):
        require(pair in unmatched, "pair-missing", "an extreme equilibrium is not listed")
        unmatched.discard(pair)
    require(not unmatched, "pair-extreme", "a listed equilibrium is not extreme")


def _supports(side: Side, claimed: Any) -> list[int]:
    """The vertices' supports. The witness lists them so that its size warrants the work."""
    shift = 1 - min(map(min, side.rows))
    cuts = [[-1, *(entry + shift for entry in row)] for row in side.rows]
    rays = extreme_rays(cuts, 1 + side.width, coordinates=False)
    supports = sorted(ray >> 1 for ray, _ in rays if ray >> 1 & side.weights)
    is_right = claimed == [f"{support:x}" for support in supports]
    require(is_right, "vertex-supports", "witness.vertices is not the list of the vertices")
    return supports


def complementary(
    xs: Sequence[int], ys: Sequence[int], width: int, height: int
) -> Iterator[tuple[int, int]]:
    """The pairs of supports in which no two partners are both positive. Each of the xs has `width`
    weights and then `height` shortfalls, and each of the ys the other way round."""
    spend((len(xs) * (1 + len(ys) // 8000) + len(ys)) * (width + height) // 16)
    zero_in, everyone = where_zero(ys, width + height), (1 << len(ys)) - 1
    partner_is_zero = zero_in[height:] + zero_in[:height]
    for x in xs:
        partners = everyone
        for k, own in enumerate(partner_is_zero):
            if x >> k & 1 and not (partners := partners & own):
                break
        yield from ((x, ys[position]) for position in members(partners))
