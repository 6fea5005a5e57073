"""Marking a class against a quiz, with a score for each student."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from ..base.deadline import Deadline
from ..base.errors import InputError, located
from ..base.numbers import write_number
from ..base.words import clip, plural
from ..marking.marked_sheet import UNREADABLE, Mark, MarkedRow, MarkedSheet, score_text
from ..marking.sheets import Keywords, mark_record
from ..marking.spreadsheet import read_spreadsheet, unprotected
from ..model.verdict import Verdict
from ..render import Block, Bullets, Document, Heading, Inline, Paragraph, Strong, Table
from .columns import answer_columns, column_of, version_columns
from .question_file import plain_name
from .quiz import Question, Quiz


@dataclass(frozen=True)
class ScoredSheet(MarkedSheet):
    """An answer that is unreadable or undecided has no score. It adds nothing to the student's
    total, and is listed for review."""

    questions: tuple[Question, ...]
    naming: tuple[int, ...]  # the columns that hold no answer, and so may tell who the student is

    @property
    def out_of(self) -> Fraction:
        return sum((question.points for question in self.questions), Fraction(0))

    @property
    def summary(self) -> str:
        waiting = sum(bool(self._to_review(row)) for row in self.rows)
        review = f"; {plural(waiting, 'student')} to review" if waiting else ""
        return f"{plural(len(self.rows), 'student')}: {super().summary}{review}"

    def document(self) -> Document:
        """The scores, and then the reason for each answer that is not right."""
        names = [f"Q{question.name}" for question in self.questions]
        rows = [
            [*(self.header[k] for k in self.naming), *names, f"Total of {score_text(self.out_of)}"]
        ]
        reasons: list[Inline] = []
        for row in self.rows:
            who = [row.cells[k] for k in self.naming]
            scores = [score_text(score) or "review" for score in self._scores(row)]
            rows.append([*who, *scores, score_text(self._total(row))])
            student = ", ".join(filter(None, who)) or f"Line {row.line}"
            reasons += [
                [Strong(f"{student}; {name}: {mark.status}."), " ", mark.reason]
                for name, mark in zip(names, row.marks, strict=True)
                if mark.status != "right"
            ]
        align = "l" * len(self.naming) + "r" * (len(names) + 1)
        blocks: list[Block] = [
            Paragraph(f"{self.summary}."),
            Table(rows, header_columns=0, align=align),
        ]
        if reasons:
            blocks += [Heading("Reasons"), Bullets(reasons)]
        return Document(blocks)

    def _scores(self, row: MarkedRow) -> Iterator[Fraction | None]:
        for question, mark in zip(self.questions, row.marks, strict=True):
            yield None if mark.credit is None else mark.credit * question.points

    def _to_review(self, row: MarkedRow) -> list[str]:
        marks = zip(self.questions, row.marks, strict=True)
        return [question.name for question, mark in marks if mark.credit is None]

    def _added_columns(self) -> Sequence[str]:
        return _added_columns(self.questions)

    def _marks_as_cells(self, row: MarkedRow) -> Sequence[str]:
        review = " ".join(f"Q{name}" for name in self._to_review(row))
        cells = [score_text(self._total(row)), score_text(self.out_of), review]
        for mark, score in zip(row.marks, self._scores(row), strict=True):
            cells += [score_text(score), mark.status, mark.reason]
        return cells

    def _marks_as_json(self, row: MarkedRow) -> dict[str, Any]:
        each = zip(self.questions, row.marks, self._scores(row), strict=True)
        marks = [
            {"question": question.name, "score": None if score is None else write_number(score)}
            | mark.as_json()
            for question, mark, score in each
        ]
        total, out_of = write_number(self._total(row)), write_number(self.out_of)
        return {"total": total, "out_of": out_of, "review": self._to_review(row), "marks": marks}


def _added_columns(questions: Sequence[Question]) -> list[str]:
    each = (f"Q{own.name} {what}" for own in questions for what in ("score", "verdict", "reason"))
    return ["total", "out of", "review", *each]


def score_sheet(
    quiz: Quiz, check: Callable[..., Verdict], answers: bytes | str, options: Keywords
) -> ScoredSheet:
    """`check` is `eg.check`. A question's own options come before those given here."""
    first = quiz.questions[0]
    needed = f"a column for each answer, such as 'Q{first.name} {first.items[0].noun}'"
    sheet = read_spreadsheet(answers, lambda cell: _is_plain_heading(cell, quiz), needed)
    with located(f"line {sheet.line}"):
        columns = answer_columns(sheet.header, quiz)
        place = _version_column(sheet.header, quiz) if quiz.versions[0] else None
    used = {k for own in columns.values() for k in own.values()}
    sheet = sheet.of_students(used)
    added = _added_columns(quiz.questions)
    # The marks of an earlier run give way to the new ones.
    old = added if {*added} <= {*sheet.header} else []
    last = {cell: k for k, cell in enumerate(sheet.header)}
    kept = [k for k, cell in enumerate(sheet.header) if cell not in old or k != last[cell]]
    versions = {plain_name(name): name for name in quiz.versions if name}
    rows, deadline = [], Deadline()
    for record in sheet.records:
        written = "" if place is None else record.cells[place]
        version = versions.get(_version_named(written), "")
        marks = []
        for question in quiz.questions:
            own = columns[question.name]
            is_answered = not record.fault and any(record.cells[k] for k in own.values())
            if not version and "" not in question.games and is_answered:
                reason = (
                    f"there is no version '{clip(written)}'" if written else "no version is given"
                )
                marks.append(Mark(UNREADABLE, reason))
                continue
            checker = partial(check, question.game(version or quiz.versions[0]))
            marks.append(
                mark_record(checker, sheet, record, own, {**options, **question.options}, deadline)
            )
        rows.append(MarkedRow(record.line, tuple(record.cells[k] for k in kept), tuple(marks)))
    header = tuple(sheet.header[k] for k in kept)
    naming = tuple(position for position, k in enumerate(kept) if k not in used)
    copied = tuple(sheet.header[k] for k in kept if sheet.header[k] and k not in {*used, place})
    return ScoredSheet(
        header, copied, tuple(rows), True, quiz.questions, naming, _left_out=sheet.left_out
    )


def _is_plain_heading(cell: str, quiz: Quiz) -> bool:
    """Whether it marks the header, unlike a date above it, which also begins with a number."""
    return bool(column_of(cell, quiz)) and not re.fullmatch(r"\d+[\W\d]{2,}|\d+ \w+ \d+", cell)


def _version_column(header: Sequence[str], quiz: Quiz) -> int:
    found = version_columns(header, quiz)
    if len(found) != 1:
        raise InputError("the questions have versions, so one column must be headed 'version'")
    return found[0]


def _version_named(cell: str) -> str:
    """Such as "7", from "Version 07" or "7.0"."""
    name = re.sub(r"(?i)^(?:version|no\.|#)\s*|^v(?=\d)|[.,]0*$", "", unprotected(cell))
    return name and plain_name(name)
