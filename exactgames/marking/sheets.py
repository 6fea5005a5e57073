"""Marking a sheet of many answers, whose columns are named after the keywords of a claim."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ..base.deadline import Deadline
from ..base.errors import InputError, UndecidedError
from ..formats.answers.names import by_name
from ..formats.answers.numbers import with_decimal_point
from ..model.kinds import players_of
from ..model.verdict import Verdict
from .asks import ANSWER_KEYWORDS, Graded, keyword_named, options_for
from .forms import NUMERIC, OPTIONS, SWITCHES
from .marked_sheet import BLANK, UNDECIDED, UNREADABLE, Mark, MarkedRow, MarkedSheet
from .spreadsheet import Record, Spreadsheet, read_spreadsheet, unprotected

Keywords = Mapping[str, Any]

_YES, _NO = ("yes", "true", "1", "x"), ("no", "false", "0")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d+[-.] ?{_MONTH}\.?(?:[-. ]+\d+)?|{_MONTH}[-.] ?\d+"
    rf"|\d+([-/.])\d+\1\d{{4}}|\d{{4}}-\d\d-\d\d",
    re.IGNORECASE,
)
_PERHAPS_A_DATE = re.compile(rf"\d+[-. ]+{_MONTH}.*|{_MONTH}[-. ]+\d+|\d+([-/.])\d+\1\d+", re.I)
_COMPUTED = re.compile(r"-?\d*[.,]\d{9,}")
_AS_TEXT = "format the column as text"


def mark_sheet(
    game: Any, check: Callable[..., Verdict], answers: bytes | str, options: Keywords
) -> MarkedSheet:
    """`check` is `eg.check` for this game. The options apply to every row whose claim takes them,
    unless the row has its own."""
    asks = options.get("asks")
    is_plain = game.kind == "table" and asks is None
    sheet, names = _with_keywords(answers, players_of(game), is_plain)
    if (numbering := _row_numbers(sheet, names, game)) is not None:
        names[numbering] = None
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise InputError(f"line {sheet.line}: more than one column gives '{twice}'")
    columns = {name: k for k, name in enumerate(names) if name}
    sheet = sheet.of_students(columns.values())
    # The marks of an earlier run give way to the new ones.
    lowered = [cell.lower() for cell in sheet.header]
    old = ["verdict", "reason"] if is_plain or "verdict" in lowered else []
    old += ["credit"] if old and not is_plain else []
    kept = [k for k, cell in enumerate(lowered) if cell not in old]
    rows, deadline = [], Deadline()
    for record in sheet.records:
        mark = mark_record(check, sheet, record, columns, options, deadline)
        rows.append(MarkedRow(record.line, tuple(record.cells[k] for k in kept), (mark,)))
    copied = tuple(sheet.header[k] for k in kept if sheet.header[k] and not names[k])
    header = tuple(sheet.header[k] for k in kept)
    replaces_reasons = "reason" in old and "reason" in lowered and "verdict" not in lowered
    return MarkedSheet(
        header,
        copied,
        tuple(rows),
        asks is not None,
        replaces_reasons=replaces_reasons,
        _left_out=sheet.left_out,
    )


def _with_keywords(
    answers: bytes | str, players: Sequence[str], is_plain: bool
) -> tuple[Spreadsheet, list[str | None]]:
    """The sheet, and the keyword that each column gives, if any.

    A plain sheet is about a table, with nothing asked. Its payoffs and beliefs are only copied, and
    so are its best replies and thresholds, unless it has no other answers.
    """

    def read(unmarked: Sequence[str]) -> tuple[Spreadsheet, list[str | None]]:
        def named(cell: str) -> str | None:
            keyword = keyword_named(cell, players)
            return None if cell.lower() in unmarked or keyword in unmarked else keyword

        sheet = read_spreadsheet(answers, named, f"one of {', '.join(ANSWER_KEYWORDS)}")
        return sheet, [named(cell) or _option_named(cell) for cell in sheet.header]

    if not is_plain:
        return read(())
    try:
        return read(("payoff", "payoffs", "beliefs", "best_reply", "threshold"))
    except InputError:
        return read(("payoff", "payoffs", "beliefs"))


def _option_named(cell: str) -> str | None:
    return name if (name := cell.lower().removeprefix("--")) in OPTIONS else None


def _row_numbers(sheet: Spreadsheet, names: Sequence[str | None], game: Any) -> int | None:
    """The column headed Row, if it only numbers the rows. It is refused if it may hold answers."""
    column = next((k for k, cell in enumerate(sheet.header) if cell.lower() == "row"), None)
    if column is None or sum(name in ANSWER_KEYWORDS for name in names) < 2:
        return None
    texts = [record.cells[column] for record in sheet.records if not record.fault]
    if len(texts) < 2 or not all(re.fullmatch("[0-9]{1,9}", text) for text in texts):
        return None
    if any(int(second) != int(first) + 1 for first, second in pairwise(texts)):
        return None
    labels = getattr(game, "strategies", [()])[0]
    if all(by_name(text, labels) is not None for text in texts) and names.count("row") == 1:
        raise InputError(
            f"the column '{sheet.header[column]}' counts up from {texts[0]}, so it may hold row "
            "numbers or strategies: head it 'Number' for the first, or 'Row strategy' for the "
            "second"
        )
    return column


def mark_record(
    check: Callable[..., Verdict],
    sheet: Spreadsheet,
    record: Record,
    columns: Mapping[str, int],
    options: Keywords,
    deadline: Deadline,
) -> Mark:
    """Mark the one answer whose parts are in these columns. Ctrl-C stops the `deadline`, so that
    the rows that are marked are kept."""
    if not deadline.stopped:
        with deadline:
            if record.fault:
                return Mark(UNREADABLE, record.fault)
            given = {name: record.cells[k] for name, k in columns.items() if record.cells[k]}
            mark = _mark_cells(check, given, options, sheet.decimal_comma)
            return mark if options.get("asks") is not None else _with_blanks(mark, given, columns)
    return Mark(UNDECIDED, f"This was not marked: {deadline.stopped}.")


def _mark_cells(
    check: Callable[..., Verdict], given: Mapping[str, str], options: Keywords, decimal_comma: bool
) -> Mark:
    is_asked = options.get("asks") is not None
    if is_asked:
        # Some systems write a dash where nothing was entered.
        given = {name: cell for name, cell in given.items() if cell != "-"}
    if not given.keys() & ANSWER_KEYWORDS:
        reason = "no answer is given"
        return Mark(BLANK, reason, Fraction(0)) if is_asked else Mark(UNREADABLE, reason)
    keywords = dict(options) if is_asked else options_for(given, options)
    try:
        # A reader of formulas would take a date for a difference, and call it wrong.
        if is_asked and (date := next(filter(_DATE.fullmatch, given.values()), None)):
            raise InputError(f"'{date}' is a date")
        keywords |= {name: _read_cell(name, cell, decimal_comma) for name, cell in given.items()}
        verdict = check(**keywords)
    except UndecidedError as error:
        return Mark(UNDECIDED, str(error))
    except InputError as error:
        if any(map(_PERHAPS_A_DATE.fullmatch, given.values())):
            hint = f"a spreadsheet may have made a date of a fraction: {_AS_TEXT}"
            return Mark(UNREADABLE, f"{error} ({hint})")
        return Mark(UNREADABLE, str(error))
    if is_asked and verdict.right is False and any(map(_COMPUTED.fullmatch, given.values())):
        return Mark(UNREADABLE, f"a spreadsheet may have made a decimal of a fraction: {_AS_TEXT}")
    credit = verdict.credit if isinstance(verdict, Graded) else None
    return Mark(verdict.status, verdict.printed_reason, credit, verdict.reason)


def _with_blanks(mark: Mark, given: Mapping[str, str], columns: Mapping[str, int]) -> Mark:
    """The mark, with a word on the parts of a solution that have a column but no entry."""
    solution = [name for name in ("row", "col", "value") if name in columns]
    blank = [name for name in solution if name not in given]
    is_solution = given.keys() & solution and not given.keys() & {"guarantees", "profile"}
    if blank and is_solution and mark.status != UNREADABLE:
        left = f" Left blank: {', '.join(blank)}."
        exact = mark.exact_reason or mark.reason
        return mark._replace(reason=mark.reason + left, exact_reason=exact + left)
    return mark


def _read_cell(name: str, cell: str, decimal_comma: bool) -> str | bool:
    if name in SWITCHES:
        if cell.lower() not in (*_YES, *_NO):
            raise InputError(f"{name}: write yes or no")
        return cell.lower() in _YES
    cell = unprotected(cell)
    return with_decimal_point(cell) if decimal_comma and name in NUMERIC else cell
