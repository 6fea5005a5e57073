"""Numbers as people write them. Nothing is rounded: 0.333 is 333/1000."""

import re
import unicodedata
from fractions import Fraction

from .digits import read_integer
from .errors import InputError, LimitError
from .limits import MAX_DIGITS, MAX_EXPONENT
from .words import clip

MINUS_SIGNS = "−‐‑‒–—―﹣－"
CURRENCY = r"(?:(?:US|[RAC])?\$|[£¤¥₠-₿]|USD|EUR|GBP|CHF|JPY|kr|zł)"

_DECIMAL = re.compile(r"([+-]?)(?=\.?[0-9])([0-9]*+)(?:\.([0-9]*+))?(?:[eE]([+-]?[0-9]++))?")
_TENS = [10**k for k in range(40)]
_FRACTION = re.compile(r"(?:([0-9]++) )?([0-9.]++) ?//? ?(-?[0-9.]++)")
# The rest are compiled only when needed: every command loads this module.
_DRESSED = rf"([+-]?) ?({CURRENCY})? ?([+-]?) ?(.+?) ?({CURRENCY}|%)?"
_ACCOUNTING = rf"\( ?({CURRENCY}[^()+-]+|[^()+-]+{CURRENCY}) ?\)|({CURRENCY}) ?\((.+)\)"
_LATEX_FRACTION = (
    r"\\(?:[dtcs]|nice)?frac ?(?:\{ ?(-?[0-9.]++) ?\}|([0-9])) ?(?:\{ ?(-?[0-9.]++) ?\}|([0-9]))$"
)
_POWER_OF_TEN = (
    r"(?:(?<=[0-9.]) ?(?:[x×*·⋅]|\\times|\\cdot) ?10(?:\^|\*\*)|\*\^)(?:\{([+-]?\d+)\}|([+-]?\d+))$"
)
_GROUP_MARK = r"[_'’\xa0\u2009\u202f]"
_GROUPED = rf"(?<![0-9.])[1-9][0-9]{{0,2}}(?:{_GROUP_MARK}[0-9]{{3}})+(?![0-9])"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_BUILT_FRACTION = rf"[¼-¾⅐-⅞]|[{_RAISED}]++[⁄/][₀-₉]++"
_SIGNS = str.maketrans(
    dict.fromkeys(MINUS_SIGNS, "-") | dict(zip("＋．％⁄∕", "+.%//", strict=True))
)


def parse_number(text: str) -> Fraction:
    # Nearly every cell of a large table is a short decimal, and a pattern would take longer.
    integer, _, decimals = text.partition(".")
    if (
        len(text) < len(_TENS)
        and text.isascii()
        and integer.removeprefix("-").isdigit()
        and (decimals.isdigit() or not decimals)
    ):
        return Fraction(int(integer + decimals), _TENS[len(decimals)])
    if len(text) > MAX_DIGITS and max(map(len, text.strip(" +-").split("/", 1))) > MAX_DIGITS:
        raise LimitError(f"a number has more than {MAX_DIGITS:,} digits, which is the limit")
    if match := _DECIMAL.fullmatch(text):
        return _decimal(match)
    try:
        # Plain fractions, as game files have them, need no tidying.
        number = _unsigned(text.removeprefix("-")) if text.isascii() else None
        if number is None:
            number = _dressed(_in_ascii(text))
        elif text.startswith("-"):
            number = -number
    except ZeroDivisionError:
        raise InputError(f"'{clip(text.strip())}' divides by zero") from None
    if number is None:
        raise InputError(f"'{clip(text.strip())}' is not a finite number")
    return number


def has_decimal_point(text: str) -> bool:
    """Whether the text has a number such as 2.8, .5 or 1e-3. 2.0 does not count."""
    return re.search(r"\.0*+[1-9]|[0-9]e-[0-9]", text) is not None


def _decimal(match: re.Match[str]) -> Fraction:
    sign, integer, decimals, power = match.groups("")
    exponent = read_integer(power.lstrip("+")) if power else 0
    if abs(exponent) > MAX_EXPONENT:
        raise LimitError(f"the exponent of '{clip(match[0])}' is past {MAX_EXPONENT:,}, the limit")
    digits = read_integer(integer + decimals)
    digits, exponent = -digits if sign == "-" else digits, exponent - len(decimals)
    return Fraction(digits, 10**-exponent) if exponent < 0 else Fraction(digits * 10**exponent)


def _in_ascii(text: str) -> str:
    """The same number with plain digits, signs and spaces, and with `/` and `e`."""
    text = re.sub(_GROUPED, lambda match: re.sub(_GROUP_MARK, "", match[0]), text)
    if not text.isascii():
        text = re.sub(_BUILT_FRACTION, lambda m: " " + unicodedata.normalize("NFKC", m[0]), text)
        text = re.sub(f"[{_RAISED}]+", lambda m: "^" + unicodedata.normalize("NFKC", m[0]), text)
        text = re.sub(r"\d", lambda match: str(int(match[0])), text.translate(_SIGNS))
    text = " ".join(text.split())
    if "frac" in text:
        text = re.sub(_LATEX_FRACTION, lambda m: f" {m[1] or m[2]}/{m[3] or m[4]}", text)
        text = " ".join(text.split())
    if "^" in text or "*" in text:
        text = re.sub(r"^([+-]?)10(?=\^|\*\*)", r"\g<1>1*10", text)
        text = re.sub(_POWER_OF_TEN, lambda match: f"e{match[1] or match[2]}", text)
    return text


def _dressed(text: str) -> Fraction | None:
    """A number with its sign, and its currency or percent sign."""
    if match := re.fullmatch(_ACCOUNTING, text):
        text = "-" + (match[1] or match[2] + match[3]).strip()
    if not (match := re.fullmatch(_DRESSED, text)):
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
    numerator, denominator = _DECIMAL.fullmatch(match[2]), _DECIMAL.fullmatch(match[3])
    if not (numerator and denominator):
        return None
    fraction = _decimal(numerator) / _decimal(denominator)
    if match[1] is None:
        return fraction
    # In 1 3/2 or 1 0.5/2 two numbers have run together.
    return read_integer(match[1]) + fraction if 0 < fraction < 1 and "." not in text else None
