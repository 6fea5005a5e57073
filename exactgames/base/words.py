"""Small pieces of sentences that messages and documents share."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from .printing import is_long, shortened, write_decimal

MOST_LISTED = 20

T = TypeVar("T")
U = TypeVar("U")


def clip(item: object) -> str:
    """A number or a name on one short line, so that no label can forge a line of output."""
    if isinstance(item, str):
        text = item if item and item.isprintable() else ascii(item)
    elif isinstance(item, (Fraction, int)):
        text = _in_a_message(Fraction(item))
    else:
        text = f"a {type(item).__name__}"
    return text if len(text) <= 120 else f"{text[:40]}...{text[-20:]} ({len(text)} characters)"


def _in_a_message(number: Fraction) -> str:
    """Messages are often about a float's last digit, so that is kept."""
    if is_long(number) and len(decimal := write_decimal(number)) < 30:
        return decimal
    return shortened(number, 20)


def abridged(
    items: Sequence[T],
    describe: Callable[[T], U],
    most: int = MOST_LISTED,
    *,
    total: int | None = None,
) -> list[U | str]:
    """The first few items described, and then "and 5 more" if some are left out.

    `total` is how many there are, if `items` holds only the first of them.
    """
    shown = [describe(item) for item in items[:most]]
    return [*shown, *and_more((len(items) if total is None else total) - len(shown))]


def and_more(count: int, noun: str = "") -> list[str]:
    """The last entry of a list from which `count` items were left out, or no entry for none."""
    return [f"and {count:,} more {noun}".rstrip()] if count > 0 else []


def plural(count: int, one: str, many: str = "") -> str:
    """Such as "1 set" or "12 sets"."""
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"
