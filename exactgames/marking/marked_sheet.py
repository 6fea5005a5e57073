"""A sheet of answers with their marks, as a table, as JSON and as CSV."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from ..base.numbers import write_number
from ..model.result import Result
from ..render import Document, Paragraph, Table
from .asks import PARTLY_RIGHT
from .spreadsheet import write_csv

UNREADABLE, UNDECIDED, BLANK = "unreadable", "undecided", "blank"
_STATUSES = ("right", PARTLY_RIGHT, "wrong", BLANK, UNDECIDED, UNREADABLE)


class Mark(NamedTuple):
    """What one answer gets. It has no `credit` if nothing was asked, or if a person must look."""

    status: str
    reason: str
    credit: Fraction | None = None
    exact_reason: str = ""  # for JSON, where `reason` may have decimals or rounded numbers

    def as_json(self) -> dict[str, Any]:
        credit = {} if self.credit is None else {"credit": write_number(self.credit)}
        return {"verdict": self.status, "reason": self.exact_reason or self.reason} | credit


@dataclass(frozen=True)
class MarkedRow:
    line: int
    cells: tuple[str, ...]
    marks: tuple[Mark, ...]  # one for each question


@dataclass(frozen=True)
class MarkedSheet(Result):
    """A sheet with a verdict for each row. `copied` names the columns that are no part of a claim.

    The checker has accepted each right or wrong verdict, but the certificates are not kept.
    """

    header: tuple[str, ...]
    copied: tuple[str, ...]
    rows: tuple[MarkedRow, ...]
    is_scored: bool
    replaces_reasons: bool = field(default=False, kw_only=True)  # which no earlier run wrote
    _left_out: tuple[int, ...] = field(default=(), kw_only=True)  # lines of totals or units

    @property
    def tally(self) -> dict[str, int]:
        """How many answers have each status that occurs."""
        counts = Counter(mark.status for row in self.rows for mark in row.marks)
        return {status: counts[status] for status in _STATUSES if counts[status]}

    @property
    def totals(self) -> list[Fraction]:
        """Each row's score, which is 0 unless something was asked."""
        return list(map(self._total, self.rows))

    @property
    def summary(self) -> str:
        """Such as "2 right, 1 wrong (copied, not marked: name)"."""
        counts = ", ".join(f"{count} {status}" for status, count in self.tally.items())
        if self.copied:
            counts += f" (copied, not marked: {', '.join(self.copied)})"
        if self.replaces_reasons:
            counts += "; the column 'reason' was replaced, so rename it to keep it"
        for line in self._left_out:
            counts += f"; line {line} was left out, as it holds totals or units"
        return counts

    @property
    def is_settled(self) -> bool:
        return UNDECIDED not in self.tally

    def document(self) -> Document:
        rows = self._table()
        table = Table(rows, header_columns=0, align="l" * len(rows[0]))
        return Document([Paragraph(f"{self.summary}."), table])

    def as_json(self) -> dict[str, Any]:
        answers = [
            {"line": row.line, "cells": list(row.cells), **self._marks_as_json(row)}
            for row in self.rows
        ]
        return {"columns": list(self.header), "answers": answers}

    def to_csv(self, delimiter: str = ",", *, for_file: bool = False) -> str:
        """`delimiter` parts the cells. `for_file` adds the byte-order mark without which Excel
        misreads UTF-8."""
        text = write_csv(self._table(), delimiter)
        return f"\ufeff{text}" if for_file and not text.isascii() else text

    def _table(self) -> list[tuple[str, ...]]:
        """The sheet as it came, with the marks in further columns."""
        rows = ((*row.cells, *self._marks_as_cells(row)) for row in self.rows)
        return [(*self.header, *self._added_columns()), *rows]

    def _scores(self, row: MarkedRow) -> Iterator[Fraction | None]:
        return (mark.credit for mark in row.marks)

    def _total(self, row: MarkedRow) -> Fraction:
        return sum(filter(None, self._scores(row)), Fraction(0))

    def _added_columns(self) -> Sequence[str]:
        return ("verdict", "reason", "credit") if self.is_scored else ("verdict", "reason")

    def _marks_as_cells(self, row: MarkedRow) -> Sequence[str]:
        ((status, reason, credit, _),) = row.marks
        return (status, reason, score_text(credit))[: len(self._added_columns())]

    def _marks_as_json(self, row: MarkedRow) -> dict[str, Any]:
        return row.marks[0].as_json()


def score_text(score: Fraction | None) -> str:
    """Two decimals at most, since a spreadsheet cannot add up fractions."""
    return "" if score is None else f"{float(score):.2f}".rstrip("0").rstrip(".")
