"""LaTeX: sgame's `game`, `tabular`, `array` and the matrix environments."""

import re
from dataclasses import replace

from ....base.errors import InputError, LimitError
from ....base.words import clip
from ...decoding import line_at
from ...diagnosis import diagnose
from ...records import Draft
from ..cells import CellReader
from ..drafting import read_grid
from ..grid import Grid, Row
from ..markup import latex_label, plain_payoff

_GROUP = r"\s*+\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_OPTION = r"\s*+\[[^\]\n]*+\]"
_BEGIN = re.compile(
    r"\\begin\{(game\*?|(?:Nice)?[Tt]abular[x*]?|longtable|tblr|(?:block|Nice)?[Aa]rray"
    r"|[pbBvV]?(?:small|Nice)?[Mm]atrix\*?)\}|\\k?bordermatrix\s*+\{"
)
_RULES = re.compile(
    rf"\\(?:hline|hdashline|(?:top|mid|bottom)rule(?:{_OPTION})?|addlinespace|endhead)(?![a-zA-Z])"
    rf"|\\(?:cline|cmidrule(?:\(\w*\))?|hhline|noalign|begin\{{block\}}|end(?=\{{block\}})){_GROUP}"
)
_ROW_END = re.compile(r"\\\\\*?(?:\[[-\d.]+ ?[a-z]{2}\])?|\\(?:cr|tabularnewline)(?![a-zA-Z])")
_SPAN = re.compile(rf"\s*+\\multicolumn\s*+\{{?(\d{{1,9}})\}}?{_GROUP}")
_TALL = re.compile(rf"\\multirow(?:{_OPTION})?{_GROUP}\s*+(?:\*|{_GROUP})")
_DIAGONAL = re.compile(rf"\\(?:diagbox|backslashbox|slashbox)(?:{_OPTION})?({_GROUP})({_GROUP})")
_FENCE = r"(?:\\left|\\right|\\[bB]igg?[lr]?|\\[,;{}]|[\s()\[\]|])"
_FACTOR = re.compile(
    rf"(?:^|[=$,\[\n])\s*+(?:[-−]|[-+]?[\d.]++|-?\\[dt]?frac(?:{_GROUP}|\d){{2}})\s*+(?:\\cdot|\\times)?{_FENCE}*+$"
)
_OPERATION = re.compile(rf"{_FENCE}*+(?:\^|'|/|[-+]\s*+\\(?:begin|left))")
_COMMENT = re.compile(r"(?:(?<!\\)|(?<=\\\\))%.*")
# What only sets the page. Other commands may hold a caption.
_SETTING = re.compile(
    r"\\(?:begin|end|label|usepackage|documentclass|(?:re)?newcommand|def|set\w+|[hv]space|font\w+"
    rf"|resizebox|scalebox|captionsetup|arraystretch)\*?(?:\\\w+|{_OPTION}|(?!\s){_GROUP})*+"
    r"|\\(?:left|right)(?![a-z])\S?|\\(?!top|intercal)[a-zA-Z]++\*?|\\[^a-zA-Z]|[{}$]"
)
_WIDEST_SPAN = 10_000


def is_latex(text: str) -> bool:
    return bool(_BEGIN.search(text) or re.search(r"&.*\\\\\s*$", text[:5000], re.MULTILINE))


def read_latex(text: str, reader: CellReader, *, labels_known: bool) -> Draft:
    text = _COMMENT.sub("", text)
    rows: list[Row] = []
    outside: list[Row] = []
    players: list[str | None] = []
    position, title, sizes = 0, "", []
    while match := _BEGIN.search(text, position):
        outside += _prose(text, position, match.start())
        start, options, size = _arguments(text, match)
        end, position = _end(text, match)
        body, line = text[start:end], line_at(text, match.start())
        if _BEGIN.search(body):
            raise InputError(f"line {line_at(text, start)}: a table inside a table cannot be read")
        before = text[max(match.start() - 80, 0) : match.start()].rstrip(" ")
        if _FACTOR.search(before) or _OPERATION.match(text, position):
            raise InputError(
                f"line {line}: the matrix is part of a formula; write out the payoffs that result"
            )
        found = _rows(body, line_at(text, start))
        if "atrix" in (match[1] or ""):
            _refuse_names(found, reader)
        if rows and found:
            rows.append(Row(found[0].line, ["matrix:"], gap=1))
        rows += found
        if len(options) > 1:
            players = [latex_label(name) or None for name in options[:2]]
        title = options[-1] if len(options) in (1, 3) else title
        sizes += [(size, line)] if size else []
    grid = Grid(rows if position else _rows(text, 1), "&", latex_label, labels_known)
    outside += _prose(text, position, len(text)) if position else []
    grid.around = [(row.line, [latex_label(row.text)]) for row in outside]
    draft = read_grid(grid, reader)
    for size, line in sizes:
        if size != draft.shape:
            found_size = "x".join(map(str, draft.shape))
            raise InputError(
                f"line {line} gives the size {size[0]}x{size[1]}, but the game is {found_size}"
            )
    if caption := re.search(rf"\\caption({_GROUP})", text):
        title = caption[1]
    return replace(draft, players=players or draft.players, title=latex_label(title) or draft.title)


def latex_grid(text: str) -> Grid:
    """The rows of every table, and a row of one cell for each line of text between them."""
    text = _COMMENT.sub("", text)
    rows, position = [], 0
    while match := _BEGIN.search(text, position):
        rows += _prose(text, position, match.start())
        start, options, _ = _arguments(text, match)
        end, position = _end(text, match)
        found = _rows(text[start:end], line := line_at(text, start))
        if len(options) > 1 and found and not found[0].cell(0):
            found[0].cells[0] = " \\backslash ".join(options[:2])
        rows += [Row(line, options[-1:])] if len(options) in (1, 3) else []
        rows += [replace(row, gap=int(k == 0)) for k, row in enumerate(found)]
    rest = _prose(text, position, len(text)) if position else _rows(text, 1)
    return Grid(rows + rest, "&", latex_label)


def _prose(text: str, start: int, end: int) -> list[Row]:
    """The lines of text outside the tables, without commands."""
    first = line_at(text, start)
    lines = _SETTING.sub(lambda match: "\n" * match[0].count("\n"), text[start:end]).split("\n")
    cleaned = (" ".join(line.replace("~", " ").split()).strip(",.;([]) ") for line in lines)
    return [Row(k, [line]) for k, line in enumerate(cleaned, first) if re.search(r"\w", line)]


def _refuse_names(rows: list[Row], reader: CellReader) -> None:
    """Refuse words on a matrix's edge, unless an empty corner cell makes them labels."""
    if rows and rows[0].cells[0]:
        edges = [(row, row.cells[0]) for row in rows] + [(rows[0], cell) for cell in rows[0].cells]
        for row, cell in edges:
            if reader.is_word(cell):
                raise InputError(f"line {row.line}: a cell{diagnose(cell)}")


def _arguments(text: str, begin: re.Match[str]) -> tuple[int, list[str], tuple[int, int] | None]:
    """Where the rows start; and for `game`, its names and its size."""
    name, position = begin[1] or "", begin.end()
    if name.startswith("game"):
        pattern = rf"\s*+\{{(\d{{1,9}})\}}\s*+\{{(\d{{1,9}})\}}((?:{_OPTION}){{0,3}})"
        if not (match := re.compile(pattern).match(text, position)):
            raise InputError(
                f"line {line_at(text, position)}: expected \\begin{{game}}{{rows}}{{columns}}"
            )
        return match.end(), re.findall(r"\[([^\]]*)\]", match[3]), (int(match[1]), int(match[2]))
    groups = 0 if not name or "atrix" in name else 2 if name[-1] in "x*" else 1
    match = re.compile(rf"(?:\s*+\[[a-z, -]++\])?(?:{_GROUP}){{{groups}}}").match(text, position)
    if not match and name == "array":  # MathJax does without
        return position, [], None
    if not match:
        raise InputError(
            f"line {line_at(text, position)}: {name} lacks its columns, such as {{ccc}}"
        )
    return match.end(), [], None


def _end(text: str, begin: re.Match[str]) -> tuple[int, int]:
    """Where the rows end, and where the text goes on."""
    if begin[1]:
        closing = f"\\end{{{begin[1]}}}"
        if (end := text.find(closing, begin.end())) >= 0:
            return end, end + len(closing)
    elif match := re.compile(_GROUP).match(text, begin.end() - 1):
        return match.end() - 1, match.end()
    raise InputError(f"line {line_at(text, begin.start())}: {clip(begin[0])} is never closed")


def _rows(body: str, line: int) -> list[Row]:
    rows = []
    for source in _ROW_END.split(body):
        # Where a rule stood, its line ends stay.
        text = _RULES.sub(lambda match: "\n" * match[0].count("\n"), source)
        first = line + text[: len(text) - len(text.lstrip())].count("\n")
        line += source.count("\n")
        cells = [cell for part in re.split(r"(?<!\\)&|\\>", text) for cell in _cells(part)]
        if any(cells):
            ruled = re.search(r"\\hline|\\midrule", source) is not None
            rows.append(Row(first, cells, ruled=ruled))
    return rows


def _cells(source: str) -> list[str]:
    """A cell, and an empty one for each further column that it spans."""
    source = re.sub(r"(?<![\w-])--(?=\d)", "-", source) if "--" in source else source  # a dash
    if "\\" not in source and "{" not in source:
        return [" ".join(source.split()).strip("~")]
    span = 1
    if match := _SPAN.match(source):
        span, source = int(match[1]), source[match.end() :]
        if span > _WIDEST_SPAN:
            raise LimitError(f"a cell spans more than {_WIDEST_SPAN:,} columns, which is the limit")
    source = " ".join(_DIAGONAL.sub(r"\1 \\backslash \2", _TALL.sub("", source)).split())
    return [source if plain_payoff(source) else ""] + [""] * (span - 1)
