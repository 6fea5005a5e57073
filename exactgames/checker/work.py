"""A limit on work, so that a small certificate cannot ask for an enormous computation.

Every step whose cost can outgrow the text that asks for it calls `spend` first. The limit only
ever refuses, so soundness does not rest on these estimates.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from .rules import require

# A unit is one operation on short fractions, which takes about a microsecond.
_AT_FIRST = 4_000_000
_PER_CHARACTER = 10


class _Budget:
    def __init__(self, certificate: Any) -> None:
        self._left, self._unmeasured = _AT_FIRST, [certificate]

    def spend(self, units: int) -> None:
        self._left -= units
        # Most certificates never need measuring.
        if self._left < 0 and self._unmeasured:
            self._left += _PER_CHARACTER * _size(self._unmeasured.pop())
        require(
            self._left >= 0,
            "work",
            "checking this would take far longer than its size warrants; if you trust its source, "
            "verify it with --unlimited, or unlimited=True in Python",
        )


_budget: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextmanager
def in_proportion_to(certificate: Any) -> Iterator[None]:
    """Outside such a block, work has no limit."""
    token = _budget.set(_Budget(certificate))
    try:
        yield
    finally:
        _budget.reset(token)


def spend(operations: int, bits: int = 0, other_bits: int | None = None) -> None:
    """Pay for operations on two numbers of these lengths, or on two of the first."""
    if budget := _budget.get():
        other_bits = bits if other_bits is None else other_bits
        budget.spend(operations * (1 + (bits + other_bits >> 11) + (bits * other_bits >> 20)))


def spend_on_products(integers: Sequence[int], bits: int) -> None:
    """Pay for multiplying each integer by one of this length."""
    if budget := _budget.get():
        length = sum(map(int.bit_length, integers)) + 32 * len(integers)
        budget.spend(1 + len(integers) // 8 + (length * (bits + 32) >> 19))


def bits(value: int | Fraction) -> int:
    return value.numerator.bit_length() + value.denominator.bit_length()


def _size(certificate: Any) -> int:
    """About the length of its text. An object may hold one list many times, or hold itself."""
    size, seen, waiting = 0, set(), [certificate]
    while waiting:
        part = waiting.pop()
        size += 3 + (len(part) if isinstance(part, str) else 0)
        if isinstance(part, list | dict) and id(part) not in seen:
            seen.add(id(part))
            waiting += part.values() if isinstance(part, dict) else part
    return size
