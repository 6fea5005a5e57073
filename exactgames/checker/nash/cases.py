"""That no extreme equilibrium is missing from a list, by case analysis.

A *side* is a player's mix z. Its variables are the weights, and then the amounts by which the other
player's strategies fall short of a best reply. A set of them is a bit mask. In an equilibrium, each
strategy has no weight or no shortfall, and those two variables are *partners*.

A case says which variables are 0 and which are positive. The steps split the case of all equilibria
into smaller ones, until each is refuted or can hold no extreme equilibrium but a listed one.
"""

from collections.abc import Sequence
from itertools import chain, compress
from operator import mul
from typing import Any

from ..masks import mask
from ..mixes import over_one_denominator
from ..reading import Number, choice, index, items, numbers
from ..rules import require
from ..work import spend

Matrix = Sequence[Sequence[Number]]
_WHERE = "a step of witness.cases"
_LENGTHS = {"split": 3, "deduce": 3, "refute": 3, "listed": 2}


class Side:
    """`payoffs` are the other player's, with a row for each of that player's strategies."""

    def __init__(self, payoffs: Matrix) -> None:
        self.height, self.width = len(payoffs), len(payoffs[0])
        flat, _ = over_one_denominator([*chain.from_iterable(payoffs)])
        self.rows = [flat[k : k + self.width] for k in range(0, len(flat), self.width)]
        self._columns = list(zip(*self.rows, strict=True))
        self._bits = max(map(abs, flat)).bit_length()
        self.weights, self.variables = (1 << self.width) - 1, (1 << self.width + self.height) - 1

    def zeros(self, multipliers: Any, zero: int) -> int:
        """The variables that are 0 if those of `zero` are.

        Multipliers w of the rows that sum to 0 give (w C) . z + w . shortfalls = 0. If no term can
        be negative, every term is 0.
        """
        w, _ = over_one_denominator(numbers(multipliers, _WHERE, self.height))
        require(sum(w) == 0, "multipliers-sum", "the multipliers of a step do not sum to 0")
        spend(2 + self.width * self.height // 8, self._bits, max(map(abs, w)).bit_length())
        weights = [k for k in range(self.width) if not zero >> k & 1]
        rows = [k for k in range(self.height) if not zero >> self.width + k & 1]
        gains, factors = [sum(map(mul, w, self._columns[k])) for k in weights], [w[k] for k in rows]
        require(
            min(gains, default=0) >= 0,
            "multipliers-gain",
            "the multipliers of a step lose against a strategy that may be played",
        )
        require(
            min(factors, default=0) >= 0,
            "multipliers-sign",
            "a multiplier is negative at a strategy that may be no best reply",
        )
        return zero | mask(compress(weights, gains)) | mask(compress(rows, factors)) << self.width

    def support(self, mix: Sequence[Number]) -> int:
        """The positive variables of a mix."""
        z, total = over_one_denominator(mix)
        spend(2 + self.width * self.height // 8, self._bits, total.bit_length())
        earned = [sum(map(mul, row, z)) for row in self.rows]
        best = max(earned)
        shortfalls = [best - own for own in earned]
        return mask(k for k, value in enumerate([*z, *shortfalls]) if value)

    def require_vertex(self, support: int) -> None:
        """A mix with this support must be the only one with its zeros."""
        played = [k for k in range(self.width) if support >> k & 1]
        first, *rest = (row for k, row in enumerate(self.rows, self.width) if not support >> k & 1)
        spend(len(rest) * len(played) ** 2 // 8, self._bits * len(played))
        require(
            _rank([[row[k] - first[k] for k in played] for row in rest]) == len(played) - 1,
            "listed-vertex",
            "a listed equilibrium is not extreme",
        )


def _rank(rows: list[list[int]]) -> int:
    """By Bareiss's elimination, in which each entry is a minor, so that the division is exact."""
    rank, previous = 0, 1
    while rows := [row for row in rows if any(row)]:
        top = rows.pop()
        col = next(k for k, entry in enumerate(top) if entry)
        pivot = top.pop(col)
        factors = [row.pop(col) for row in rows]
        rows = [
            [(a * pivot - factor * b) // previous for a, b in zip(row, top, strict=True)]
            for row, factor in zip(rows, factors, strict=True)
        ]
        rank, previous = rank + 1, pivot
    return rank


def check_cases(
    payoffs: Sequence[Matrix], listed: Sequence[Sequence[tuple[Number, ...]]], steps: Any
) -> None:
    """The listed equilibria, each a mix for each side, must be exactly the extreme ones.

    With one side, which is then its own other side, this is about the symmetric equilibria.
    """
    sides = [Side(matrix) for matrix in payoffs]
    supports = [list(map(Side.support, sides, mixes)) for mixes in listed]
    for side, distinct in zip(sides, map(set, zip(*supports, strict=True)), strict=False):
        for support in distinct:
            side.require_vertex(support)
    # The cases that are still open, the next one last: each side's zero and positive variables.
    cases = [([0] * len(sides), [0] * len(sides))]
    for step in items(steps, "witness.cases"):
        require(bool(cases), "case-open", "witness.cases goes on after the last case is closed")
        zero, positive = cases.pop()
        kind = choice(next(iter(items(step, _WHERE)), None), _WHERE, _LENGTHS)
        items(step, _WHERE, _LENGTHS[kind])
        if kind == "listed":
            own = supports[index(step[1], _WHERE, len(supports))]
            require(
                all(map(_is_pinned, sides, own, zero, positive)),
                "case-listed",
                "a case may hold an extreme equilibrium other than the one that it names",
            )
            continue
        at = index(step[1], _WHERE, len(sides))
        side = sides[at]
        if kind == "split":
            k = index(step[2], _WHERE, side.width + side.height)
            partner = k + side.height if k < side.width else k - side.width
            other = (at + 1) % len(sides)
            cases.append((_with(zero, other, 1 << partner), _with(positive, at, 1 << k)))
            cases.append((_with(zero, at, 1 << k), positive))
        elif kind == "deduce":
            cases.append((_with(zero, at, side.zeros(step[2], zero[at])), positive))
        else:
            zeros = side.zeros(step[2], zero[at])
            require(
                zeros & side.weights == side.weights or zeros & positive[at] != 0,
                "case-refuted",
                "the multipliers of a step do not refute its case",
            )
    require(not cases, "cases-closed", "witness.cases ends while a case is open")


def _is_pinned(side: Side, support: int, zero: int, positive: int) -> bool:
    """Whether no vertex fits the case but the one with this support.

    No other mix has all the zeros of a vertex, so no vertex's support lies within another's.
    """
    return support | zero == side.variables or support & positive == support


def _with(masks: list[int], at: int, more: int) -> list[int]:
    masks = masks[:]
    masks[at] |= more
    return masks
