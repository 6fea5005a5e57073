"""A class's answers as forms and spreadsheets save them, and CSV that is safe to open again."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..base.errors import InputError
from ..base.limits import MAX_FILE_BYTES
from ..formats.decoding import decode, is_workbook, tidy
from ..formats.tables.splitting.delimited import fields

_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\n]))(?=\s*[-=+@＝＋－＠])")
_TOTALS = re.compile(
    r"(?i)(?:(?:grand|class|overall) )?(?:totals?|average|mean|median):?|units?:?"
    r"|(?:points possible|max(?:imum)? (?:points|score|marks)|out of):?"
)
_UNIT = re.compile(
    r"(?i)[(\[]?(?:units?|points|pts|marks|%|-|probabilit(?:y|ies)|fraction|utils)[)\]]?"
)


class Record(NamedTuple):
    """A row, with a cell for each column. Any `fault` says why they cannot be trusted."""

    line: int
    cells: tuple[str, ...]
    fault: str = ""


@dataclass(frozen=True)
class Spreadsheet:
    line: int  # that of the header
    header: tuple[str, ...]
    records: tuple[Record, ...]
    decimal_comma: bool
    left_out: tuple[int, ...] = ()  # the lines that hold totals or units

    def of_students(self, answers: Collection[int]) -> "Spreadsheet":
        """The sheet without its totals and units. `answers` are the columns that are marked."""
        notes = [own.line for own in self.records if self._is_note(own, answers)]
        kept = tuple(own for own in self.records if own.line not in notes)
        return replace(self, records=kept, left_out=tuple(notes)) if kept else self

    def _is_note(self, record: Record, answers: Collection[int]) -> bool:
        """A word such as Total must start the row, in place of the only thing that names it."""
        filled = {k: cell for k, cell in enumerate(record.cells) if cell}
        if record is self.records[0] and filled and all(map(_UNIT.fullmatch, filled.values())):
            is_nameless = len(record.cells) > len(answers)  # though a column could name it
            return is_nameless or any(own[0] in "([%" for own in filled.values())
        names = [
            k for k, cell in filled.items() if k not in answers and re.search(r"[^\W\d]", cell)
        ]
        if not names or names != [min(filled)] or not _TOTALS.fullmatch(filled[names[0]]):
            return False
        return sum(own.cells[names[0]] == filled[names[0]] for own in self.records) == 1


def read_spreadsheet(
    data: bytes | str, names_answers: Callable[[str], object], needed: str
) -> Spreadsheet:
    """The header is the first line with a cell that `names_answers`, and `needed` describes one."""
    if isinstance(data, bytes) and is_workbook(data) and len(data) <= MAX_FILE_BYTES:
        from ..formats.workbook import read_workbook

        data = read_workbook(data, verbatim=True)[0]
    lines = tidy(decode(data)).split("\n")
    start, length, delimiter, header = _header(lines, names_answers, needed)
    records = tuple(_records(lines, start + length, delimiter, len(header)))
    if not records:
        raise InputError("there is no answer below the header")
    return Spreadsheet(start + 1, tuple(header), records, decimal_comma=delimiter == ";")


def _header(
    lines: Sequence[str], names_answers: Callable[[str], object], needed: str
) -> tuple[int, int, str, list[str]]:
    """The header's position, length in lines, delimiter and cells. The delimiter is the one that
    finds the most names."""
    for position in range(len(lines)):
        found = []
        for delimiter in ",;\t|":
            cells, length = _row(lines, position, delimiter)
            named = sum(bool(names_answers(cell)) for cell in cells or ())
            found.append((named, len(cells or ()), length, delimiter, cells or []))
        named, _, length, delimiter, cells = max(found, key=lambda option: option[:2])
        if named:
            while not cells[-1]:
                cells.pop()
            return position, length, delimiter, cells
    raise InputError(f"no line names the columns: the header needs {needed}")


def _records(lines: Sequence[str], position: int, delimiter: str, width: int) -> Iterator[Record]:
    """The rows from this line on, except for empty ones."""
    while position < len(lines):
        cells, length = _row(lines, position, delimiter)
        fault = ""
        if cells is None:
            cells, fault = [lines[position]], "a double quote is not closed, or text follows it"
        elif any(cells[width:]):
            rest = delimiter.join(cells[width:]).rstrip(delimiter)
            fault = (
                "there are more cells than columns: put a list in brackets or quotes "
                f"(the row goes on: {rest})"
            )
        if any(cells):
            yield Record(position + 1, (*cells, *[""] * width)[:width], fault)
        position += length


def _row(lines: Sequence[str], start: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The cells of the row that starts here, and how many lines it takes. A stray quote spoils
    only its own line, for which there are no cells."""
    rest = (f"{lines[k].rstrip(' ')}\n" for k in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        next(reader)
    except csv.Error:
        return None, 1
    return fields("\n".join(lines[start : start + reader.line_num]), delimiter), reader.line_num


def unprotected(cell: str) -> str:
    """The cell without either of the marks that stop a spreadsheet from taking 1/4 for a date."""
    protected = re.fullmatch(r"""'([^']*)|="([^"]*)\"""", cell)
    return protected[1] or protected[2] or "" if protected else cell


def write_csv(rows: Iterable[Iterable[str]], delimiter: str) -> str:
    output = io.StringIO()
    writer = csv.writer(output, delimiter=delimiter, lineterminator="\n")
    writer.writerows(map(_inert, row) for row in rows)
    return output.getvalue()


def _inert(cell: str) -> str:
    """The cell with an apostrophe wherever a spreadsheet could see a formula, whichever separator
    it expects."""
    return cell if re.fullmatch(r"-[0-9.]+", cell) else _FORMULA_START.sub("'", cell)
