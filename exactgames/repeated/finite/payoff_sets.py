"""Sets of pairs of whole numbers, which can be cut and shifted a thousand pairs at a time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from ...base.deadline import tick

Pair = tuple[int, int]

_WIDTH = 1024


class PayoffSet:
    """Bit k of the block at (x, b) stands for the pair (x, b * _WIDTH + k). No block is zero."""

    def __init__(self, blocks: dict[Pair, int]) -> None:
        self.blocks = blocks

    @classmethod
    def of(cls, pairs: Iterable[Pair]) -> PayoffSet:
        blocks = defaultdict[Pair, int](int)
        for x, y in pairs:
            blocks[x, y // _WIDTH] |= 1 << y % _WIDTH
        return cls(blocks)

    @classmethod
    def union(cls, parts: Iterable[tuple[PayoffSet, Pair]]) -> PayoffSet:
        """The union of some sets, each shifted by a pair."""
        blocks = defaultdict[Pair, int](int)
        for part, (right, up) in parts:
            tick()
            whole, rest = divmod(up, _WIDTH)
            for (x, block), bits in part.blocks.items():
                moved = bits << rest
                if upper := moved >> _WIDTH:
                    blocks[x + right, block + whole + 1] |= upper
                if lower := moved ^ upper << _WIDTH:
                    blocks[x + right, block + whole] |= lower
        return cls(blocks)

    def at_least(self, least: Pair) -> PayoffSet:
        """The pairs that are at least this one in both places."""
        first, cut = divmod(least[1], _WIDTH)
        return PayoffSet(
            {
                (x, block): kept
                for (x, block), bits in self.blocks.items()
                if x >= least[0] and block >= first
                if (kept := bits >> cut << cut if block == first else bits)
            }
        )

    @cached_property
    def outline(self) -> list[Pair]:
        """The ends of the blocks, which include every corner of the convex hull."""
        return [
            (x, block * _WIDTH + end.bit_length() - 1)
            for (x, block), bits in self.blocks.items()
            for end in {bits & -bits, 1 << bits.bit_length() - 1}
        ]

    @cached_property
    def worst(self) -> tuple[Pair, Pair]:
        """For each player a pair that pays that player least, and then the other most."""
        return (
            min(self.outline, key=lambda pair: (pair[0], -pair[1])),
            min(self.outline, key=lambda pair: (pair[1], -pair[0])),
        )

    @property
    def least(self) -> Pair:
        return self.worst[0][0], self.worst[1][1]

    @property
    def most(self) -> Pair:
        return max(x for x, _ in self.outline), max(y for _, y in self.outline)

    def __contains__(self, pair: Pair) -> bool:
        block, place = divmod(pair[1], _WIDTH)
        return bool(self.blocks.get((pair[0], block), 0) >> place & 1)

    def __iter__(self) -> Iterator[Pair]:
        """In increasing order."""
        for x, block in sorted(self.blocks):
            bits = self.blocks[x, block]
            while bits:
                yield x, block * _WIDTH + (bits & -bits).bit_length() - 1
                bits &= bits - 1

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.blocks.values()))

    def __bool__(self) -> bool:
        return bool(self.blocks)
