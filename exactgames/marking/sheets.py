"""Marking a sheet of many answers, whose columns are named after the keywords of a claim."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ..base.deadline import Deadline
from ..base.errors import InputError, located
from ..formats.answers.names import by_label, by_name
from ..formats.answers.numbers import with_decimal_point
from ..formats.decoding import decode, tidy
from ..formats.tables.delimited import fields
from ..model.game import Game
from ..model.result import Result
from ..render import Document, Paragraph, Table
from .check import mark
from .forms import KEYWORDS, NUMERIC, OPTIONS, SWITCHES, form_of, read_claim
from .reading import read_tolerance
from .solutions import Solutions

UNREADABLE = "unreadable"
Keywords = Mapping[str, object]
Record = tuple[int, list[str] | None]  # a row's first line, and its cells if it can be read

_ALIASES = {"column": "col", "guarantee": "guarantees", "equilibrium": "profile"}
_ADDED = ("verdict", "reason")
_STATUSES = ("right", "wrong", "undecided", UNREADABLE)
_YES, _NO = ("yes", "true", "1", "x"), ("no", "false", "0")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\d+[-. ]+({_MONTHS}).*|({_MONTHS})[-. ]+\d+|\d+([-/.])\d+\3\d+", re.I)
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\n]))(?=\s*[-=+@＝＋－＠])")


@dataclass(frozen=True)
class MarkedRow:
    line: int
    cells: tuple[str, ...]
    status: str
    reason: str


@dataclass(frozen=True)
class MarkedSheet(Result):
    """A sheet with a verdict for each row. `copied` names the columns that are no part of a claim.

    The checker has accepted each right or wrong verdict, but the certificates are not kept.
    """

    header: tuple[str, ...]
    copied: tuple[str, ...]
    rows: tuple[MarkedRow, ...]

    @property
    def tally(self) -> dict[str, int]:
        """How many rows have each status that occurs."""
        counts = Counter(row.status for row in self.rows)
        return {status: counts[status] for status in _STATUSES if counts[status]}

    @property
    def summary(self) -> str:
        """Such as "2 right, 1 wrong (copied, not marked: name)"."""
        counts = ", ".join(f"{count} {status}" for status, count in self.tally.items())
        return f"{counts} (copied, not marked: {', '.join(self.copied)})" if self.copied else counts

    @property
    def is_settled(self) -> bool:
        return "undecided" not in self.tally

    def document(self) -> Document:
        rows = self._table()
        table = Table(rows, header_columns=0, align="l" * len(rows[0]))
        return Document([Paragraph(f"{self.summary}."), table])

    def as_json(self) -> dict[str, Any]:
        answers = [
            {"line": r.line, "cells": list(r.cells), "verdict": r.status, "reason": r.reason}
            for r in self.rows
        ]
        return {"columns": list(self.header), "answers": answers}

    def to_csv(self, delimiter: str = ",", *, for_file: bool = False) -> str:
        """`for_file` adds the byte-order mark without which Excel misreads UTF-8."""
        output = io.StringIO()
        writer = csv.writer(output, delimiter=delimiter, lineterminator="\n")
        writer.writerows(map(_inert, row) for row in self._table())
        text = output.getvalue()
        return f"\ufeff{text}" if for_file and not text.isascii() else text

    def _table(self) -> list[tuple[str, ...]]:
        return [(*self.header, *_ADDED), *((*r.cells, r.status, r.reason) for r in self.rows)]


def mark_sheet(
    game: Game,
    *,
    answers: bytes,
    name: str = "",
    tolerance: object = None,
    pure: bool = False,
    weak: bool = False,
    only: bool = False,
    time_limit: float | None = None,
) -> MarkedSheet:
    """Mark the contents of a CSV file, whose `name` is for messages. The options apply to every
    row whose claim takes them, unless the row has its own."""
    solutions = Solutions(game, time_limit)
    options = {"tolerance": read_tolerance(tolerance), "pure": pure, "weak": weak, "only": only}
    with located(name):
        return _mark_lines(solutions, tidy(decode(answers)).split("\n"), options)


def _mark_lines(solutions: Solutions, lines: Sequence[str], options: Keywords) -> MarkedSheet:
    start, delimiter, header = _header(lines, solutions.game)
    names = [_keyword_of(cell, solutions.game) for cell in header]
    kept = [k for k, cell in enumerate(header) if cell.lower() not in _ADDED]
    records = list(_records(lines, start + 1, delimiter))
    if not records:
        raise InputError("there is no answer below the header")
    if (numbering := _row_numbers(header, names, records, solutions.game)) is not None:
        names[numbering] = None
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise InputError(f"line {start + 1}: more than one column gives '{twice}'")
    rows, deadline = [], Deadline()
    for position, cells in records:
        if not deadline.stopped:
            with deadline:  # so that Ctrl-C keeps the rows that are marked
                status, reason = _mark_row(solutions, names, cells, options, delimiter == ";")
        if deadline.stopped:
            status, reason = "undecided", f"This was not marked: {deadline.stopped}."
        padded = [*(cells or [lines[position]]), *[""] * len(header)]
        rows.append(MarkedRow(position + 1, tuple(padded[k] for k in kept), status, reason))
    copied = tuple(header[k] for k in kept if header[k] and not names[k])
    return MarkedSheet(tuple(header[k] for k in kept), copied, tuple(rows))


def _row_numbers(
    header: Sequence[str], names: Sequence[str | None], records: Sequence[Record], game: Game
) -> int | None:
    """The column headed Row, if it only numbers the rows. It is refused if it may hold answers."""
    column = next((k for k, cell in enumerate(header) if cell.lower() == "row"), None)
    if column is None or sum(name in KEYWORDS for name in names) < 2:
        return None
    texts = [cells[column] for _, cells in records if cells and len(cells) > column]
    if len(texts) < 2 or not all(re.fullmatch("[0-9]{1,9}", text) for text in texts):
        return None
    if any(int(second) != int(first) + 1 for first, second in pairwise(texts)):
        return None
    could_be_answers = all(by_name(text, game.strategies[0]) is not None for text in texts)
    if could_be_answers and names.count("row") == 1:
        raise InputError(
            f"the column '{header[column]}' counts up from {texts[0]}, so it may hold row numbers "
            "or strategies: head it 'Number' for the first, or 'Row strategy' for the second"
        )
    return column


def _records(lines: Sequence[str], position: int, delimiter: str) -> Iterator[Record]:
    """The rows from this line on, except for empty ones."""
    while position < len(lines):
        cells, length = _record(lines, position, delimiter)
        if cells is None or any(cells):
            yield position, cells
        position += length


def _header(lines: Sequence[str], game: Game) -> tuple[int, str, list[str]]:
    """The position, delimiter and cells of the first line that names a claim. The delimiter is the
    one that finds the most names."""
    for position in range(len(lines)):
        found = []
        for delimiter in ",;\t|":
            cells = _record(lines, position, delimiter)[0] or []
            claims = sum(_keyword_of(cell, game) in KEYWORDS for cell in cells)
            found.append((claims, len(cells), delimiter, cells))
        claims, _, delimiter, cells = max(found, key=lambda option: option[:2])
        if claims:
            while not cells[-1]:
                cells.pop()
            return position, delimiter, cells
    raise InputError(f"no line names the columns: the header needs one of {', '.join(KEYWORDS)}")


def _record(lines: Sequence[str], start: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The cells of the row that starts here, and how many lines it takes. A stray quote spoils
    only its own line, for which there are no cells."""
    rest = (f"{lines[k].rstrip(' ')}\n" for k in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        next(reader)
    except csv.Error:
        return None, 1
    return fields("\n".join(lines[start : start + reader.line_num]), delimiter), reader.line_num


def _keyword_of(cell: str, game: Game) -> str | None:
    name = re.sub(r"^--|(?:'s)?[ _](?:player|strategy|mix)$", "", cell.lower())
    if (name := _ALIASES.get(name, name)) in (*KEYWORDS, *OPTIONS):
        return name
    if len(game.players) == 2 and (player := by_label(cell, game.players)) is not None:
        return ("row", "col")[player]
    return None


def _mark_row(
    solutions: Solutions,
    names: Sequence[str | None],
    cells: Sequence[str] | None,
    options: Keywords,
    decimal_comma: bool,
) -> tuple[str, str]:
    """The row's status and the reason."""
    if cells is None:
        return UNREADABLE, "a double quote is not closed, or text follows it"
    if any(cells[len(names) :]):
        return UNREADABLE, "there are more cells than columns: put a list in brackets or quotes"
    given = {name: cell for name, cell in zip(names, cells, strict=False) if name and cell}
    if (form := form_of(given)) is None:
        return UNREADABLE, "no answer is given"
    try:
        keywords = {name: options.get(name) for name in form.options}
        keywords |= {name: _read_cell(name, cell, decimal_comma) for name, cell in given.items()}
        verdict = mark(solutions, read_claim(solutions.game, **keywords))
    except InputError as error:
        if any(map(_DATE.fullmatch, given.values())):
            hint = "a spreadsheet may have made a date of a fraction: format the column as text"
            return UNREADABLE, f"{error} ({hint})"
        return UNREADABLE, str(error)
    solution = [name for name in ("row", "col", "value") if name in names]
    blank = [name for name in solution if name not in given]
    if blank and given.keys() & solution and not given.keys() & {"guarantees", "profile"}:
        return verdict.status, f"{verdict.reason} Left blank: {', '.join(blank)}."
    return verdict.status, verdict.reason


def _read_cell(name: str, cell: str, decimal_comma: bool) -> str | bool:
    if name in SWITCHES:
        if cell.lower() not in (*_YES, *_NO):
            raise InputError(f"{name}: write yes or no")
        return cell.lower() in _YES
    # The two ways to stop a spreadsheet from taking 1/4 for a date.
    if protected := re.fullmatch(r"""'([^']*)|="([^"]*)\"""", cell):
        cell = protected[1] or protected[2] or ""
    return with_decimal_point(cell) if decimal_comma and name in NUMERIC else cell


def _inert(cell: str) -> str:
    """The cell with an apostrophe wherever a spreadsheet could see a formula, whichever separator
    it expects."""
    return cell if re.fullmatch(r"-[0-9.]+", cell) else _FORMULA_START.sub("'", cell)
