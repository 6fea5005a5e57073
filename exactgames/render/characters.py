"""What every format needs to know about characters."""

import re
import unicodedata

_COLOUR_CODES = re.compile("\x1b\\[[0-9;]*m")
_ASCII = {
    "−": "-", "–": "-", "—": "--", "‘": "'", "’": "'", "“": '"', "”": '"', "′": "'",
    "≥": ">=", "≤": "<=", "≠": "!=", "≈": "~", "×": "x", "·": "*", "±": "+/-", "÷": "/",
    "→": "->", "←": "<-", "↔": "<->", "⇒": "=>", "⇔": "<=>", "↦": "|->", "⋯": "...",
    "∂": "d",
    "∞": "infinity", "∈": "in", "∑": "sum", "∏": "product", "√": "sqrt", "∅": "{}",
    "∧": "&", "∨": "|", "¬": "~", "∪": "U", "²": "^2", "³": "^3", "⁄": "/",
    "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ł": "l",
    "Ł": "L", "€": "EUR", "£": "GBP", "─": "-", "│": "|", "┼": "+",
    "├": "|", "└": "`", "┝": "|", "┕": "`", "━": "=", "▶": ">", "┄": ".", "┊": ":", "╮": ".",
    "╯": ":", "┤": ":",
}  # fmt: skip


def printable(text: str) -> str:
    """The text with control characters spelled out, so that no label can steer a terminal."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else " " if _is_space(char) else ascii(char)[1:-1]
        for char in text
    )


def _is_space(char: str) -> bool:
    return unicodedata.category(char) == "Zs"


def greek_name(char: str) -> str | None:
    """The name of a Greek letter, such as "delta" or "Delta"."""
    words = unicodedata.name(char, "").split()
    if len(words) != 4 or words[0] != "GREEK" or words[2] != "LETTER":
        return None
    name = words[3].lower().replace("lamda", "lambda")
    return name.title() if words[1] == "CAPITAL" else name


def to_ascii(text: str) -> str:
    """The nearest ASCII, for a terminal that shows nothing else."""
    if text.isascii():
        return text
    return "".join(map(_ascii_character, unicodedata.normalize("NFC", text)))


def _ascii_character(char: str) -> str:
    if known := _ASCII.get(char) or greek_name(char):
        return known
    parts = [
        part for part in unicodedata.normalize("NFKD", char) if not unicodedata.combining(part)
    ]
    bare = "".join(_ASCII.get(part) or greek_name(part) or part for part in parts)
    # A stroke through a relation is no accent: it says the opposite.
    if bare and bare.isascii() and unicodedata.category(char) != "Sm":
        return bare
    return char.encode("ascii", "backslashreplace").decode()


def visible_width(text: str) -> int:
    """`columns` of text that may hold colour codes."""
    return columns(_COLOUR_CODES.sub("", text) if "\x1b" in text else text)


def padded(text: str, width: int, side: str) -> str:
    """The text at the left ("l"), centre ("c") or right ("r") of so many columns."""
    spare = width - visible_width(text)
    before = {"l": 0, "c": (spare + 1) // 2, "r": spare}[side]
    return " " * before + text + " " * (spare - before)


def columns(text: str) -> int:
    """How many cells of a terminal the text fills."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me")
    )
