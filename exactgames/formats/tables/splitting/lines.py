"""Lines of text, without comments, blank lines and drawn rules."""

import re
from dataclasses import dataclass

from ...diagnosis import NOT_FINITE

_UPRIGHTS = "│┃║╎╏┆┇┊┋¦｜"
_TALL_BRACKETS = "⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠"
_DRAWING = str.maketrans(dict.fromkeys(_UPRIGHTS, "|") | dict.fromkeys(_TALL_BRACKETS, " "))
_RULE = re.compile(r"[-=+_|:~—–\u2500-\u257f\s]++")
_RULE_PIECE = re.compile(r"[+\u2500-\u257f][-=+\u2500-\u257f]{3,}+")
# Not `#1`, nor a corner cell that is just `#`.
_COMMENT = re.compile(r'\s*+"?(?:#(?!\d|"?(?: *+[,;]|\t)[,;\t "]*+\S| *\|)|%|//|<!--|```|~~~)')
_NAMES_A_MATRIX = re.compile(
    r"^\W*+B\W*+$|\b(?:player (?:2|B|II|two)|(?:column|second) player|matrix)\b", re.IGNORECASE
)
_GROUP_SPACE = re.compile(r"(?<=\d)[\xa0\u2009\u202f](?=\d{3}(?!\d))")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("、"): ord(",")}
_PRINTED = r"^[ \t]*+(?:##|#>)(?: |$)"  # by knitr and reprex


@dataclass
class Line:
    number: int
    text: str
    gap: int = 0  # blank lines above it
    ruled: bool = False  # whether a rule is drawn above it


def content_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    gap, ruled, quoted = 0, False, False
    for number, line in enumerate(text.split("\n"), 1):
        if quoted:  # a spreadsheet's cell may hold a line break
            lines[-1].text += "\n" + line
            quoted = line.count('"') % 2 == 0
        elif not line.strip():
            gap += 1
        elif _is_comment(line):
            if _NAMES_A_MATRIX.search(line):
                gap += 1
        elif _is_rule(line := _plain(line), lines):
            ruled = ruled or bool(line.strip(" |"))
        else:
            lines.append(Line(number, line, gap if lines else 0, ruled))
            gap, ruled = 0, False
            quoted = line.count('"') % 2 == 1 and _opens_quote(line)
    return lines


def comment_lines(text: str) -> list[tuple[int, str]]:
    """The number and text of each line that is taken for a comment."""
    if "#" not in text and "%" not in text:
        return []
    return [(k, line.strip()) for k, line in enumerate(text.split("\n"), 1) if _is_comment(line)]


def respelt(text: str) -> str:
    """The text with ASCII for full-width characters, and without the marks before R's output."""
    text = text.translate(_FULL_WIDTH)
    if re.search(rf"{_PRINTED}.*\n{_PRINTED}", text, re.MULTILINE):
        rest = re.sub(
            rf"{_PRINTED}.*|^```.*\n(?:(?!#)[^`\n]*+\n)*```", "", text, flags=re.MULTILINE
        )
        # Beside a table with a fault, comments stay comments.
        if not re.search(r"\d", rest):
            lines = (re.subn(_PRINTED, "", line) for line in text.split("\n"))
            return "\n".join(line if printed else "" for line, printed in lines)
    return text


def _is_comment(line: str) -> bool:
    if not _COMMENT.match(line):
        return False
    # A spreadsheet's errors start as comments do.
    first = re.split(r"[,;\s]", line.strip(), maxsplit=1)[0]
    return not (NOT_FINITE.fullmatch(first) and first.strip("#"))


def _ends_in_header(lines: list[Line]) -> bool:
    """Whether the last line is the first, or starts another table with an empty corner."""
    return len(lines) == 1 or (len(lines) > 1 and bool(re.match(r" *\| *\|", lines[-1].text)))


def _is_rule(line: str, above: list[Line]) -> bool:
    if not line.strip():
        return True  # the filler between the rows of a printed matrix
    if not _RULE.fullmatch(line):
        return False
    if "|" in line and not line.strip("| \t"):
        return True
    # Single dashes may be cells, except where Markdown has its rule.
    return re.search(r"[^\s|]{2}", line) is not None or ("|" in line and _ends_in_header(above))


def _opens_quote(line: str) -> bool:
    return "|" not in line and re.search(r'(?:^|[,;\t])"(?:[^"]|"")*+$', line) is not None


def _plain(line: str) -> str:
    """The line with ordinary spaces and pipes, and without a trailing comment or bits of rule."""
    if not line.isascii():
        line = line.translate(_DRAWING)
        if re.search(r"\S[ \t,;|]", line.strip()):
            line = _GROUP_SPACE.sub("_", line)
        line = re.sub(r"[^\S\t]", " ", line)
    before, mark, after = line.partition(" # ")
    # A comment, unless it is in the middle of a row.
    if mark and '"' not in line and not any(c in before and c in after for c in "|\t,;"):
        line = before
    if ("+-" in line or "+=" in line or not line.isascii()) and not _RULE.fullmatch(line):
        # A player's name may stand beside a rule.
        line = _RULE_PIECE.sub("", line)
    return line
