"""A budget for algebra, so that a tiny certificate cannot ask for an enormous computation."""

from math import inf

from .rules import require

# A unit is about one product of two small terms: a microsecond or two.
_AT_FIRST = 300_000
_PER_CHARACTER = 300
_MOST_EARNED = 50_000_000


class Work:
    """What is left to spend. It grows with the text that is read."""

    def __init__(self, *, limited: bool = True) -> None:
        self._left = _AT_FIRST if limited else inf
        self._to_earn = _MOST_EARNED

    def earn(self, characters: int) -> None:
        earned = min(_PER_CHARACTER * characters, self._to_earn)
        self._left, self._to_earn = self._left + earned, self._to_earn - earned

    def spend(self, operations: int, bits: int = 0) -> None:
        """Pay in advance for operations on numbers of this length."""
        self._left -= operations * (1 + (bits >> 9) ** 2)
        require(self._left >= 0, "work", "the algebra is out of proportion to the certificate")
