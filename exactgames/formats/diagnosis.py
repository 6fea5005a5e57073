"""Text that stands where a payoff should, and what probably went wrong."""

import re

from ..base.words import clip
from .records import flag

_NO_NUMBER = "is not a finite number"  # how the number parser's general complaint ends
_MONTH = (
    r"(?:jan|ene|gen|fe[bv]|fév|m[aä]r|mrz|mrt|a[pvb]r|ma[iyg]|mei|ju[nli]|giu|lug|aug|ago|aoû"
    r"|se[pt]|o[ckut]t|nov|d[eéi][cz])[^\W\d]{0,6}\.?"
)
DATE = re.compile(
    rf"\d\d?(?:\. ?|[-/ ]){_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d{{1,4}}(?:, \d{{4}})?"
    r"|(?:\d\d?([-/.])\d\d?\1\d{2,4}|\d{4}([-/.])\d\d?\2\d\d?)(?:[ T][\d:.]+)?|\d\d?月\d\d?日",
    re.IGNORECASE,
)
NOT_FINITE = re.compile(
    r"[-+−]?(?:nan|inf(?:inity)?|∞|\\infty|z?oo)|n/?a|<na>|null|(?-i:None)|#[A-Z/0]+[!?]?|#{3,}",
    re.IGNORECASE,
)
_RUN_TOGETHER = re.compile(r"\d[-−–]\d|\d,[^,]*\d,")
_NAME = re.compile(r"(?<![^\W\d])(?!frac\b)[^\W\d_⁰¹²³⁴-⁹]\w*")
GREEK = re.compile(
    r"alpha|beta|gamma|delta|(?:var)?eps(?:ilon)?|z?eta|theta|kappa|lambda|mu|nu|xi|pi|rho|sigma"
    r"|tau|phi|chi|psi|omega",
    re.IGNORECASE,
)
_IDEOGRAPH = r"[\u2e80-\ud7ff]"
# A number, and the word after it, as in `3 years` and `5kg`.
WITH_UNIT = rf"\d(?: ?(?=[^\W\d_]{{2}}|{_IDEOGRAPH})| )([^\W\d_]++)"
_MEANT_AS_NUMBER = re.compile(
    r"[-+−–($£€ .]*+\d|[-+−]?[OolI][.,]?\d*+[.,]\d|[-+−=]|[\W_]++$|\\d?frac"
)


def may_be_formula(text: str) -> bool:
    """Whether the names in the text could be parameters, and are not markup, a unit or prose."""
    if re.search(
        rf"[<>&=:!?]|\w ++[^\W\d]|[^\W\d] ++\d|\d\. |\w, ++[^\W\d]|{_IDEOGRAPH}",
        GREEK.sub("a", text),
    ):
        return False
    words = re.findall(r"[\\\d]?[^\W\d_]{2,}+", re.sub(r"\\(?:[dt]?frac|cdot)|_\w+", "", text))
    words = [word for word in words if not GREEK.fullmatch(word.lstrip("\\0123456789"))]
    calculates = re.search(r"[+*^]|\d|^-| - |(?<!\w\w)[-/]|[-/]\w\b", text) is not None
    return all(word.isalpha() and (calculates or len(word) == 2) for word in words)


def letters_in_formulas(text: str) -> list[str]:
    """The single letters that stand beside an operator, in order."""
    letter = r"(?<![^\W\d])[^\W\d_](?!\w)"
    pairs = re.findall(rf"({letter})(?= ?[-+*/^])|[-+*/^] ?\(?\d*({letter})", text)
    return list(dict.fromkeys(map("".join, pairs)))


def is_fault(cell: str) -> bool:
    """Whether a program put the text where a number should be."""
    return bool(NOT_FINITE.fullmatch(cell) or DATE.fullmatch(cell) or re.match(r"=.", cell))


def is_failed_payoff(text: str) -> bool:
    """Whether text that is no payoff was more likely meant as one than as a label."""
    return bool(_MEANT_AS_NUMBER.match(text) or DATE.fullmatch(text) or NOT_FINITE.fullmatch(text))


def diagnose(text: str, complaint: str = _NO_NUMBER) -> str:
    """The rest of a sentence that starts with the cell. `complaint` is the payoff reader's."""
    if not text.strip():
        return " is empty: expected a payoff"
    found = f" holds '{clip(text)}'"
    if DATE.fullmatch(text):
        return (
            f"{found}, a date: a spreadsheet probably made it from a fraction. "
            "Format the cells as text, and type it again"
        )
    if NOT_FINITE.fullmatch(text):
        return f"{found}, which is not a finite number"
    if text in ("...", "…", "..", "⋯", "⋮"):
        return f"{found}: part of the table was left out when it was printed"
    if text.startswith("="):
        return f"{found}, a formula: save the sheet with its values"
    if "sqrt" in text or "√" in text:
        return f"{found}: payoffs must be rational, so write a fraction or a decimal"
    if not complaint.endswith(_NO_NUMBER):
        return f": {complaint}"
    if _NAME.search(text) and not may_be_formula(text):
        unit = re.match(rf"[\W\d]*{WITH_UNIT}", text[:200])
        return f"{found}, which is not a number" + (f": remove '{clip(unit[1])}'" if unit else "")
    if name := _NAME.search(text):
        name_shown = clip(name[0])
        return (
            f"{found}, which is not a number; "
            f"if {name_shown} is a parameter, declare it with {flag('param', name_shown)}"
        )
    if len(text.split()) == 2:
        return f"{found}, which is not a number; write a pair as (3, 1)"
    if _RUN_TOGETHER.search(text):
        return f"{found}: cells seem to have run together. Put spaces or | between them"
    return f"{found}, which is not a number"
