"""Tables of text: typed, pasted, or saved by a spreadsheet."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ....base.errors import InputError
from ....base.limits import MAX_CELLS
from ....base.words import clip
from ...records import Draft, check_size
from ..cells import CellReader
from ..drafting import read_grid
from ..grid import Grid
from ..markup import markdown_label
from ..profile_list import outcome_lines
from ..splitting.delimited import choose_separator, fields, split_lines
from ..splitting.lines import Line, comment_lines, content_lines
from ..splitting.loose import loose_rows
from ..splitting.packed import packed_grid
from ..splitting.spaced import split_at_spaces
from ..splitting.tokens import MIXED_NUMBER

_SIZE = re.compile(r"\s*+([1-9]\d{0,17})\s++([1-9]\d{0,17})\s*+")
_ROW_IN_BRACKETS = re.compile(r"\s*+\(\s*+[^\s(),;]++\s++[^\s(),;][^(),;]*+\)\s*+")
_MOST_COMPARED = 20
_MOST_LABELS = 4  # rows or columns that hold no payoffs
_PRINTED_IN_PART = re.compile(
    r"\s*+(?:Columns? \d++(?: through \d++| and \d++)?:?|1\.0e[-+]\d++ \*)\s*+"
)


def read_text(text: str, reader: CellReader, separator: str | None, *, labels_known: bool) -> Draft:
    """The game in a text table. `separator` is guessed if None."""
    draft = _read_lines(*_lines(text, separator), reader, labels_known)
    # A label such as `% share` makes a comment of its row.
    for number, comment in comment_lines(text):
        cells = re.split(r"(?<!,)[ \t|]+|;" if " " in comment[2:] else "[,;\t]", comment)
        if len(cells) > draft.shape[1] > 1 and all(map(reader.payoffs, cells[-draft.shape[1] :])):
            draft.around.append((number, [comment]))
    return draft


def loose_grids(text: str, reader: CellReader, separator: str | None) -> Iterator[Grid]:
    """The cells between the separators, and those between spaces, for the audit to arrange."""
    lines, known = _lines(text, separator)
    separator = known or choose_separator(lines, reader)
    if separator == "|":  # Markdown's headings may be captions
        lines = content_lines(re.sub(r"(?m)^#++ (?=[^|\n]*+$)", "", text))
    if separator != " ":
        label = markdown_label if separator == "|" else str
        yield Grid(split_lines(lines, separator), separator, label)
    if separator == " " or (separator == "," and not known and '"' not in text):
        yield Grid(loose_rows(lines, reader), " ", markdown_label)


def read_at_wide_gaps(text: str, reader: CellReader) -> Draft | None:
    """The game, if gaps of two spaces leave labels on both sides, such as `Route 66`."""
    lines = content_lines(re.sub(" {2,}", "\t", text))
    with suppress(InputError):
        draft = read_grid(Grid(split_lines(lines, "\t"), "\t"), reader)
        side = draft.strategies[0] or ()
        if all(draft.strategies) and all(re.search(r"[^\W\d]{3}", label) for label in side):
            draft.remarks.append(f"'{clip(side[0])}' was read as one label, up to the wide gap")
            return draft
    return None


def _lines(text: str, separator: str | None) -> tuple[list[Line], str | None]:
    lines = content_lines(text)
    if lines and (match := re.fullmatch(r'"?sep=(.)"?[,;\t]*', lines[0].text, re.IGNORECASE)):
        return lines[1:], match[1]
    return lines, separator


def _read_lines(
    lines: list[Line], separator: str | None, reader: CellReader, labels_known: bool
) -> Draft:
    for line in lines:
        if _PRINTED_IN_PART.fullmatch(line.text):
            raise InputError(
                f"line {line.number}: the matrix was scaled or cut up for printing; "
                "paste the output of mat2str instead"
            )
    if not (separator or labels_known) and (grid := packed_grid(lines)):
        return read_grid(grid, reader)
    if not (separator or labels_known) and (rows := outcome_lines(lines, reader)):
        return read_grid(Grid(rows, "&", markdown_label), reader)
    lines = lines if separator else _rows_on_one_line(lines, reader)
    separator = separator or choose_separator(lines, reader)
    if separator == " ":
        return _read_spaced(lines, reader, labels_known)
    label = markdown_label if separator == "|" else str
    grid = Grid(split_lines(lines, separator), separator, label, labels_known)
    draft = read_grid(grid, reader)
    counting = [str(k) for k in range(draft.shape[1])]
    if separator == "," and len(counting) > 2 and grid.rows[0].cells == counting:
        draft.remarks.append(
            f"line {lines[0].number} was read as payoffs; if it is a header, remove it"
        )
    return draft


def check_extent(text: str, reader: CellReader) -> None:
    """Refuse a table of too many cells by its middle line, before any of it is split."""
    if len(text) > MAX_CELLS:
        start = text.rfind("\n", 0, len(text) // 2) + 1
        line = text[start : start + MAX_CELLS].partition("\n")[0]
        mark = "&" if "&" in line else choose_separator([Line(0, line[:1000])], reader)
        tight = line.replace(", ", ",")
        count = len(tight.split() if mark == " " else fields(line, mark))
        check_size((text.count("\n") - _MOST_LABELS, max(count - _MOST_LABELS, 1)))


def _read_spaced(lines: list[Line], reader: CellReader, labels_known: bool) -> Draft:
    def read(*, mixed_numbers: bool) -> Draft:
        rows = split_at_spaces(lines, reader, mixed_numbers=mixed_numbers)
        return read_grid(Grid(rows, " ", markdown_label, labels_known), reader)

    if len(lines) > 1 and all(line.text.lstrip().startswith("- ") for line in lines):
        raise InputError("each line starts with '- ': remove it, or join it to the number after it")
    if all(_ROW_IN_BRACKETS.fullmatch(line.text) for line in lines) and reader.commas != "pairs":
        lines = [replace(line, text=line.text.strip()[1:-1]) for line in lines]
    remarks = _remarks_on_gaps(lines)
    if sized := _after_size_line(lines, reader, remarks):
        return sized
    # A mixed number such as `1 1/2` shows only in a line whose other gaps are wider.
    found = (MIXED_NUMBER.search(line.text) for line in lines if "  " in line.text.strip())
    mixed = next((match[0].strip() for match in found if match), None)
    try:
        other = read(mixed_numbers=True) if mixed else None
    except InputError:
        other = None
    try:
        draft = read(mixed_numbers=False)
    except InputError:
        if other is None:
            raise
        return replace(other, remarks=[*other.remarks, f"{mixed} was read as one number"])
    if other and other.shape != draft.shape:
        raise InputError(f"{mixed} could be one payoff or two: put | or commas between the cells")
    draft.remarks += remarks
    return draft


def _remarks_on_gaps(lines: list[Line]) -> list[str]:
    """A remark if wide gaps part every row alike, as if between pairs or between two matrices."""
    if len(lines) > 1 and "   " in lines[0].text and not any("," in line.text for line in lines):
        groups = [re.split(" {3,}", line.text.strip()) for line in lines[:_MOST_COMPARED]]
        sizes = {len(group.split()) for row in groups for group in row}
        if len(sizes) == 1 and sizes != {1} and min(map(len, groups)) > 1:
            return [
                "each number was read as a cell, whatever the gaps: "
                "write a pair as (3, 1), and two matrices one below the other"
            ]
    return []


def _after_size_line(lines: list[Line], reader: CellReader, remarks: list[str]) -> Draft | None:
    """The game, if it is laid out for lrsnash: the numbers of rows and columns, then matrices."""
    if len(lines) < 2 or not (match := _SIZE.fullmatch(lines[0].text)):
        return None
    shape = height, width = int(match[1]), int(match[2])
    rest = [(line.number, token) for line in lines[1:] for token in line.text.split()]
    gaps = [line.gap for line in lines[1:]]
    two_wide = len(rest) == 2 * len(gaps) and all(len(line.text.split()) == 2 for line in lines)
    apart = gaps[0] > 0 and not (len(gaps) > 1 and min(gaps) == max(gaps) and two_wide)
    if not all(reader.payoffs(token) == 1 for _, token in rest[:4]):
        return None
    size = height * width
    both = len(rest) == 2 * size
    if both and two_wide and not apart and not (len(gaps) > height > 1 and gaps[height] > gaps[0]):
        if height > 1 and width == 2:
            remarks.append(
                f"line {lines[0].number} was read as payoffs; "
                "if it is the size, as for lrsnash, put a blank line after it"
            )
        return None
    if both and not apart and (lines[0].text.startswith("  ") or len(gaps) != 2 * height):
        return None  # a header of numbers, or a ragged table
    if not both and not (apart and len(gaps) > 1):
        return None
    if not both and len(rest) != size:
        if lines[0].text.startswith("  "):
            return None
        check_size(shape)
        raise InputError(
            f"line {lines[0].number} gives the size {height}x{width}, so two matrices need "
            f"{2 * size} payoffs, but {len(rest)} follow; "
            "if that line holds payoffs, remove the blank line after it"
        )
    for line in lines[1:]:
        if len(gaps) * width == len(rest) and len(line.text.split()) != width:
            raise InputError(
                f"line {line.number} does not have the {width} payoffs that are expected"
            )
    return Draft(
        shape,
        [[token for _, token in rest[start : start + size]] for start in range(0, len(rest), size)],
        remarks=[] if both else [f"line {lines[0].number} was read as the size of the matrix"],
        line=lambda which, position: rest[which * size + position][0],
    )


def _rows_on_one_line(lines: list[Line], reader: CellReader) -> list[Line]:
    """The lines, or a line for each row if the whole table is one line such as `1 2; 3 4`."""
    rows = lines[0].text.split(";") if len(lines) == 1 else []
    if len(rows) > 1 and all(map(reader.is_run, rows)):
        return [Line(lines[0].number, row.strip()) for row in rows]
    return lines
