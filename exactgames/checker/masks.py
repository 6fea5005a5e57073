"""Sets of positions as bit masks."""

from collections.abc import Iterable, Iterator, Sequence


def mask(positions: Iterable[int]) -> int:
    return sum([1 << k for k in positions])


def where_zero(masks: Sequence[int], count: int) -> list[int]:
    """For each of `count` bits, the positions of the masks that lack it, as a bit mask."""
    digits = "".join([f"{own:0{count}b}" for own in reversed(masks)]) or "0" * count
    everyone = (1 << len(masks)) - 1
    return [everyone ^ int(digits[count - 1 - k :: count], 2) for k in range(count)]


def members(bits: int) -> Iterator[int]:
    while bits:
        position = bits.bit_length() - 1
        bits ^= 1 << position
        yield position
