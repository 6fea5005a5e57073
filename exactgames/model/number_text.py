"""Numbers as people write them. Nothing is rounded: 0.333 is 333/1000."""

import re
import unicodedata
from fractions import Fraction

from ..checker.digits import read_integer
from ..checker.rules import show
from .errors import InputError, LimitError
from .limits import MAX_DIGITS, MAX_EXPONENT

MINUS_SIGNS = "−‐‑‒–—―﹣－"
CURRENCY = r"(?:(?:US|[RAC])?\$|[£¤¥₠-₿]|USD|EUR|GBP|CHF|JPY|kr|zł)"

_DECIMAL = re.compile(r"([+-]?)(?=\.?[0-9])([0-9]*+)(?:\.([0-9]*+))?(?:[eE]([+-]?[0-9]++))?")
_SHORT_DECIMAL = re.compile(r"(-?[0-9]{1,40})(?:\.([0-9]{1,40}))?").fullmatch
_FRACTION = re.compile(r"(?:([0-9]++) )?([0-9.]++) ?//? ?(-?[0-9.]++)")
_DRESSED = re.compile(rf"([+-]?) ?({CURRENCY})? ?([+-]?) ?(.+?) ?({CURRENCY}|%)?")
_ACCOUNTING = re.compile(rf"\( ?({CURRENCY}[^()+-]+|[^()+-]+{CURRENCY}) ?\)|({CURRENCY}) ?\((.+)\)")
_LATEX_FRACTION = re.compile(
    r"\\(?:[dtcs]|nice)?frac ?(?:\{ ?(-?[0-9.]++) ?\}|([0-9])) ?(?:\{ ?(-?[0-9.]++) ?\}|([0-9]))$"
)
_POWER_OF_TEN = re.compile(
    r"(?:(?<=[0-9.]) ?(?:[x×*·⋅]|\\times|\\cdot) ?10(?:\^|\*\*)|\*\^)(?:\{([+-]?\d+)\}|([+-]?\d+))$"
)
_GROUP_MARK = re.compile(r"[_'’\xa0\u2009\u202f]")
_GROUPED = re.compile(rf"(?<![0-9.])[1-9][0-9]{{0,2}}(?:{_GROUP_MARK.pattern}[0-9]{{3}})+(?![0-9])")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_BUILT_FRACTION = re.compile(rf"[¼-¾⅐-⅞]|[{_RAISED}]++[⁄/][₀-₉]++")
_SIGNS = str.maketrans(
    dict.fromkeys(MINUS_SIGNS, "-") | dict(zip("＋．％⁄∕", "+.%//", strict=True))
)


def parse_number(text: str) -> Fraction:
    if match := _SHORT_DECIMAL(text):  # nearly every cell of a large table
        whole, decimals = match.groups("")
        return Fraction(int(whole + decimals), 10 ** len(decimals))
    if len(text) > MAX_DIGITS and max(map(len, text.strip(" +-").split("/", 1))) > MAX_DIGITS:
        raise LimitError(f"a number has more than {MAX_DIGITS:,} digits, which is the limit")
    if match := _DECIMAL.fullmatch(text):
        return _decimal(match)
    try:
        number = _dressed(_in_ascii(text))
    except ZeroDivisionError:
        raise InputError(f"'{show(text.strip())}' divides by zero") from None
    if number is None:
        raise InputError(f"'{show(text.strip())}' is not a finite number")
    return number


def _decimal(match: re.Match[str]) -> Fraction:
    sign, whole, decimals, power = match.groups("")
    exponent = read_integer(power.lstrip("+")) if power else 0
    if abs(exponent) > MAX_EXPONENT:
        raise LimitError(f"the exponent of '{show(match[0])}' is past {MAX_EXPONENT:,}, the limit")
    digits = read_integer(whole + decimals)
    digits, exponent = -digits if sign == "-" else digits, exponent - len(decimals)
    return Fraction(digits, 10**-exponent) if exponent < 0 else Fraction(digits * 10**exponent)


def _in_ascii(text: str) -> str:
    """The same number with plain digits, signs and spaces, and with `/` and `e`."""
    text = _GROUPED.sub(lambda match: _GROUP_MARK.sub("", match[0]), text)
    if not text.isascii():
        text = _BUILT_FRACTION.sub(lambda m: " " + unicodedata.normalize("NFKC", m[0]), text)
        text = re.sub(f"[{_RAISED}]+", lambda m: "^" + unicodedata.normalize("NFKC", m[0]), text)
        text = re.sub(r"\d", lambda match: str(int(match[0])), text.translate(_SIGNS))
    text = " ".join(text.split())
    if "frac" in text:
        text = _LATEX_FRACTION.sub(lambda m: f" {m[1] or m[2]}/{m[3] or m[4]}", text)
        text = " ".join(text.split())
    if "^" in text or "*" in text:
        text = re.sub(r"^([+-]?)10(?=\^|\*\*)", r"\g<1>1*10", text)
        text = _POWER_OF_TEN.sub(lambda match: f"e{match[1] or match[2]}", text)
    return text


def _dressed(text: str) -> Fraction | None:
    """A number with its sign, and its currency or percent sign."""
    if match := _ACCOUNTING.fullmatch(text):
        text = "-" + (match[1] or match[2] + match[3]).strip()
    if not (match := _DRESSED.fullmatch(text)):
        return None
    outer, currency, inner, digits, unit = match.groups("")
    if (outer and inner) or (currency and unit) or (number := _unsigned(digits)) is None:
        return None
    number = number / 100 if unit == "%" else number
    return -number if "-" in (outer, inner) else number


def _unsigned(text: str) -> Fraction | None:
    if match := _DECIMAL.fullmatch(text):
        return None if match[1] else _decimal(match)
    if not (match := _FRACTION.fullmatch(text)):
        return None
    top, bottom = _DECIMAL.fullmatch(match[2]), _DECIMAL.fullmatch(match[3])
    if not (top and bottom):
        return None
    fraction = _decimal(top) / _decimal(bottom)
    if match[1] is None:
        return fraction
    # In 1 3/2 or 1 0.5/2 two numbers have run together.
    return read_integer(match[1]) + fraction if 0 < fraction < 1 and "." not in text else None
