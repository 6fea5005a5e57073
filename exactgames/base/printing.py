"""How a number is shown to a person. Files, JSON and certificates use `write_number` instead.

A game that was typed in decimals keeps them, and so does whatever is computed from it and
terminates. A number that is too long to take in is rounded, and then it always stands after ≈.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from itertools import groupby
from typing import TypeVar

from .digits import write_number

T = TypeVar("T")

ROUNDED = "≈"

_DIGITS, _MOST_DIGITS = 6, 20
# About 60 digits of an integer, and 30 of a fraction's two parts together.
_LONGEST_INTEGER_BITS, _LONGEST_FRACTION_BITS = 200, 100
_MOST_PLACES_SHOWN, _MOST_PLACES_TYPED = 12, 40


class Ratio(Fraction):
    """A number that stays a fraction among decimals, as 1/2 does in the mix (1/2, 1/3, 1/6)."""

    __slots__ = ()


def alike(weights: Sequence[Fraction]) -> Sequence[Fraction]:
    """The weights of a mix, which print as decimals only if they all can."""
    return weights if all(map(terminates, weights)) else list(map(Ratio, weights))


@dataclass(frozen=True)
class _Page:
    decimals: bool
    digits: Mapping[Fraction, int] = field(default_factory=dict)
    texts: dict[Fraction, str] = field(default_factory=dict)  # of the numbers printed so far


_page: ContextVar[_Page | None] = ContextVar("page", default=None)


def is_long(number: Fraction) -> bool:
    """Whether a number has too many digits to take in."""
    bits = number.numerator.bit_length()
    if number.denominator == 1:
        return bits > _LONGEST_INTEGER_BITS
    # A float's digits are long even where twos and fives have cancelled.
    least = min(abs(number.numerator), number.denominator)
    if least > 10**_MOST_PLACES_SHOWN and terminates(number, _MOST_PLACES_TYPED):
        return True
    return bits + number.denominator.bit_length() > _LONGEST_FRACTION_BITS


def terminates(number: Fraction, places: int = _MOST_PLACES_SHOWN) -> bool:
    return pow(10, places, number.denominator) == 0


def write_decimal(number: Fraction) -> str:
    """Exact text that reads back: a decimal if the number is one, and else a fraction."""
    if number.denominator == 1 or not terminates(number, _MOST_PLACES_TYPED):
        return write_number(number)
    whole, rest = divmod(abs(number), 1)
    places = f"{int(rest * 10**_MOST_PLACES_TYPED):0{_MOST_PLACES_TYPED}}".rstrip("0")
    return f"{'-' if number < 0 else ''}{write_number(whole)}.{places}"


def approximately(number: Fraction, digits: int = _DIGITS) -> str:
    """So many significant digits, with no mark. Works beyond a float's range."""
    return f"{_rounded(number, digits):g}"


def shortened(number: Fraction, digits: int = _DIGITS) -> str:
    """The exact number, or a marked decimal if it is long. This is for reprs and messages."""
    return ROUNDED + approximately(number, digits) if is_long(number) else write_number(number)


def printed(number: Fraction | int) -> str:
    """The number as the page that is being written has it. Outside `on_a_page` it is exact."""
    if (page := _page.get()) is None:
        return write_number(number)
    number = Fraction(number) if isinstance(number, int) else number
    is_decimal = page.decimals and terminates(number, _MOST_PLACES_TYPED)
    is_float = is_decimal and number.denominator > 10**_MOST_PLACES_SHOWN
    if is_long(number) or is_float:
        digits = page.digits.get(number, _DIGITS)
        text = page.texts.get(number) or ROUNDED + approximately(number, digits)
    elif is_decimal and terminates(number) and not isinstance(number, Ratio):
        text = write_decimal(number)
    else:
        text = write_number(number)
    page.texts[number] = text
    return text


def prints_decimals() -> bool:
    page = _page.get()
    return page is not None and page.decimals


@contextmanager
def in_style(*, decimals: bool) -> Iterator[None]:
    """Part of the page that is being written has a style of its own."""
    page = _page.get()
    token = _page.set(page and replace(page, decimals=decimals))
    try:
        yield
    finally:
        _page.reset(token)


def on_a_page(write: Callable[[bool], T], *, decimals: bool) -> T:
    """What `write` gives while `printed` follows one style.

    If that rounds any number, `write` is called again and told so. The second time, numbers that
    would have looked alike have the digits that tell them apart.
    """
    if _page.get() is not None:  # a part of a page, such as the words for a picture
        return write(False)

    def written(page: _Page, has_rounded: bool) -> T:
        token = _page.set(page)
        try:
            return write(has_rounded)
        finally:
            _page.reset(token)

    text = written(draft := _Page(decimals), False)
    if not any(own.startswith(ROUNDED) for own in draft.texts.values()):
        return text
    return written(_Page(decimals, _telling_apart(sorted(draft.texts))), True)


def _telling_apart(numbers: list[Fraction]) -> dict[Fraction, int]:
    """The digits for those of some sorted numbers that need more than usual."""
    digits: dict[Fraction, int] = {}
    for _, group in groupby(numbers, lambda number: _rounded(number, _DIGITS)):
        close = list(group)
        for count in range(_DIGITS, _MOST_DIGITS + 1) if len(close) > 1 else ():
            if len({_rounded(number, count) for number in close}) == len(close):
                digits |= dict.fromkeys(close, count)
                break
    return digits


def _rounded(number: Fraction, digits: int) -> Decimal:
    context = Context(prec=digits, Emax=MAX_EMAX, Emin=MIN_EMIN)
    return context.divide(Decimal(number.numerator), Decimal(number.denominator))
