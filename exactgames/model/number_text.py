"""Numbers as people write them. Nothing is rounded: 0.333 is 333/1000."""

import re
from fractions import Fraction

from ..checker.digits import read_integer
from ..checker.rules import show
from .errors import InputError, LimitError
from .limits import MAX_DIGITS, MAX_EXPONENT

_FRACTION = re.compile(r"([+-]?)([0-9]+) */ *([0-9]+)")
_DECIMAL = re.compile(r"([+-]?)(?=\.?[0-9])([0-9]*)(?:\.([0-9]*))?(?:[eE]([+-]?[0-9]+))?")


def parse_number(text: str) -> Fraction:
    text = text.strip()
    if any(len(part) > MAX_DIGITS for part in text.split("/")):
        raise LimitError(f"a number has more than {MAX_DIGITS:,} digits, which is the limit")
    if match := _FRACTION.fullmatch(text):
        sign, top, bottom = match.groups()
        if not bottom.strip("0"):
            raise InputError(f"'{show(text)}' divides by zero")
        number = Fraction(read_integer(top), read_integer(bottom))
    elif match := _DECIMAL.fullmatch(text):
        sign, whole, decimals, power = match.groups("")
        exponent = read_integer(power.lstrip("+") or "0")
        if abs(exponent) > MAX_EXPONENT:
            raise LimitError(f"the exponent of '{show(text)}' is past {MAX_EXPONENT:,}, the limit")
        number = read_integer(whole + decimals) * Fraction(10) ** (exponent - len(decimals))
    else:
        raise InputError(f"'{show(text)}' is not a finite number")
    return -number if sign == "-" else number
