"""One line split at its spaces, although cells and labels hold spaces too.

A space that belongs inside a cell becomes GLUE, which keeps every column where it was.
"""

import re
from dataclasses import dataclass

from ....base.number_text import CURRENCY, MINUS_SIGNS
from ..cells import STARS, CellReader
from ..grid import PLAYER, Row, is_caption
from .lines import Line

GLUE = "\0"
MIXED_NUMBER = re.compile(
    r"(?:^ ?|(?<=  ))[-+−]?[1-9]\d*+ (?:\d++/\d++|[¼-¾⅐-⅞])(?=  | ?$)", re.MULTILINE
)
_SIGN = f"[-+{MINUS_SIGNS}]"
_ONLY_NUMBERS = re.compile(
    r"(?:[A-Za-z]\d*+(?=  ))?(?: *+[-+]?\d[-+\d./eE]*+(?:, ?-?\d[\d./]*+)?+)*+"
)
_INSIDE = re.compile(
    r'(?<!\S)"[^"]*+"(?!\S)|(?<![^\s,])\$[^$\d][^$]*+\$(?!\d)|(?<! ) *+[,;] *+'
    rf"|(?<=\w) \\ (?=\w)|(?<=[^\W\d]) / (?=[^\W\d]{{2}})|(?<=\d) (?:%|[{STARS}]++)(?![^\s,;)])"
)
_BRACKETS = re.compile(r"[(\[{](?:[^()\[\]{}]|[(\[{][^()\[\]{}]*+[)\]}])*+[)\]}]")
_MARGIN = re.compile(r"\b(?:row|col(?:umn|\.)?) (?:min|max|total|sum|mean)\w*", re.IGNORECASE)
_FORMULA = re.compile(rf"(?<!\S)\S++(?: (?:{_SIGN}|[*/^×·]) \S++)++")
_NUMBERED = re.compile(r"(?<!\S)((?:[^\W\d]++ ){1,4})\d++(?: ++\1\d++)++ *+$")
_NUMBERED_CELL = re.compile(r"(?:^|(?<=  ))(?=\D{3})((?:[^\W\d]++ ){1,4})\d++(?=  |$)")
_WIDE = re.compile(r" {2,}")


@dataclass
class SplitLine:
    """A line split at its spaces. `is_row` says whether it holds a payoff."""

    line: Line
    text: str  # glued
    tokens: list[str]
    is_row: bool = False

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @property
    def wide(self) -> list[str]:
        """The line split only at gaps of two spaces or more."""
        return _WIDE.split(self.text.strip())

    def row(self, cells: list[str]) -> Row:
        cells = [cell.replace(GLUE, " ") for cell in cells] if GLUE in self.text else cells
        return Row(self.line.number, cells, self.line.gap, self.line.ruled)


def tokenise(line: Line, reader: CellReader, mixed_numbers: bool) -> SplitLine:
    text = line.text.expandtabs().replace("\n", " ").rstrip().removesuffix(";")
    if "|" in text:
        text = re.sub(r"\([^()|]*+\|[^()|]*+\)|\|", lambda m: m[0] if m[0] != "|" else " ", text)
    if mixed_numbers:
        text = MIXED_NUMBER.sub(lambda match: re.sub(r"(?<=\d) ", GLUE, match[0]), text)
    caption = is_caption(text)
    text = text.replace(", ", "," + GLUE) if _ONLY_NUMBERS.fullmatch(text) else _glued(text, reader)
    result = SplitLine(line, text, text.split())
    result.is_row = not caption and any(is_payoff(token, reader) for token in result.tokens)
    if result.is_row and result.indent > 1 and "  " in text.strip():
        # A header such as `1 finger   2 fingers`.
        result.is_row = not all(reader.is_word(label.split()[-1]) for label in result.wide)
    return result


def _glued(text: str, reader: CellReader) -> str:
    def glue(match: re.Match[str]) -> str:
        return match[0].replace(" ", GLUE)

    for pattern in (_BRACKETS, _INSIDE, _MARGIN):
        text = pattern.sub(glue, text)
    text = _FORMULA.sub(
        lambda match: glue(match) if is_payoff(match[0], reader) else match[0], text
    )
    if re.search(rf"\d {CURRENCY}$", text):
        text = re.sub(rf"\d {CURRENCY}", glue, text)
    text = re.sub(
        rf"(?<![^\s,;\0])(?:(?:{_SIGN}|(?<!\d\0){CURRENCY}) ){{1,2}}(?=[\d.])", glue, text
    )
    if len(text) < 2000 and (match := _NUMBERED.search(text)):
        text = text[: match.start()] + re.sub(r"[^\W\d] ", glue, match[0])
    if len(text) < 2000 and "  " in text:
        stems = _NUMBERED_CELL.findall(text)
        text = _NUMBERED_CELL.sub(lambda m: glue(m) if stems.count(m[1]) > 1 else m[0], text)
    return re.sub(rf"(?<!\w){PLAYER.pattern}(?!\S*[,;./])", glue, text, flags=re.IGNORECASE)


def is_payoff(token: str, reader: CellReader) -> bool:
    return reader.payoffs(token.replace(GLUE, " ")) > 0
