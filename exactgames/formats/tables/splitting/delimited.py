"""Lines split at pipes, tabs, semicolons or commas, and the choice among those."""

import csv
import re
from itertools import chain

from ....base.errors import InputError
from ...records import flag
from ..cells import CellReader, outside_brackets, rejoin_brackets
from ..grid import Row, is_caption
from .lines import Line

SPACED_THOUSANDS = re.compile(r"\D{0,3}[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?\D{0,3}")
_MOST_LINES, _MOST_CHARACTERS = 20, 400  # looked at, from each end, to choose the separator


def choose_separator(lines: list[Line], reader: CellReader) -> str:
    """The strongest mark that stands between cells rather than inside them; else a space."""
    ends = lines[:_MOST_LINES] + lines[_MOST_LINES:][-_MOST_LINES:]
    sample = [_start(line.text) for line in ends]

    def has_payoffs(field: str) -> bool:
        return bool(reader.payoffs(field)) or reader.is_run(field)

    for separator in "|\t;,":
        rows = [fields(text, separator) for text in sample]
        body = [row for row in rows if any(row[:-1]) and any(map(has_payoffs, row[1:]))]
        if not body:
            continue
        if separator in "|\t":
            if _walls_separate(separator, body, rows, reader):
                return separator
        elif not _inside_cells(separator, body, rows, reader, tight=", " not in sample[-1]):
            return _semicolon_or_comma(sample, reader) if separator == ";" else separator
    # With no payoff to go by, an error is coming, and should name whole cells.
    tokens = (outside_brackets(text.replace("|", " "), " ") for text in sample)
    if not any(map(reader.payoffs, chain.from_iterable(tokens))):
        for mark in "|\t;,":
            if all(len(fields(text, mark)) > 1 for text in sample[-2:]):
                return mark
    return " "


def split_lines(lines: list[Line], separator: str) -> list[Row]:
    rows = [Row(line.number, fields(line.text, separator), line.gap, line.ruled) for line in lines]
    if separator == "\t":
        _collapse_tabs(rows)
    if separator in "|\t":
        _split_outside_labels(rows, lines, separator)
    return rows


def fields(text: str, separator: str) -> list[str]:
    """The line split at each separator that is not quoted, escaped or inside brackets."""
    if separator == "|":
        parts = re.split(r"(?<!\\)\|", text) if "\\" in text else text.split("|")
    elif '"' in text:
        try:
            parts = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            parts = text.split(separator)
    else:
        parts = text.split(separator)
    if separator != "\t" and any(bracket in text for bracket in "([{"):
        parts = rejoin_brackets(parts, separator)
    return list(map(str.strip, parts))


def _start(text: str) -> str:
    """The first few cells of a long line."""
    ends = re.compile(r'[\d")](?=[ ,;\t|])').search(text, _MOST_CHARACTERS)
    return text[: ends.end()] if ends else text


def _walls_separate(
    mark: str, body: list[list[str]], rows: list[list[str]], reader: CellReader
) -> bool:
    """Whether pipes or tabs part all the cells, and do not fence off labels or mix with spaces."""
    filled = [list(filter(None, row)) for row in body]
    if max(map(len, filled)) <= 2 and any(reader.is_run(row[-1]) for row in filled):
        return len(filled[-1]) == 2 and reader.is_run(filled[-1][0]) and _all_runs(filled, reader)
    if mark == "|":
        return True
    if all(row[-2].endswith((",", ";")) for row in filled if row[1:]):
        return False
    # The first line may be a header that was typed with spaces.
    others = [row for row in rows[1:] if len(row) == 1 and not is_caption(row[0])]
    loose = any(_is_loose(field, reader) for row in filled + others for field in row)
    return not loose or _all_runs(filled, reader)


def _all_runs(rows: list[list[str]], reader: CellReader) -> bool:
    return all(reader.is_run(field) for row in rows[-2:] for field in row[1:])


def _is_loose(field: str, reader: CellReader) -> bool:
    """Whether the field is a run of payoffs, and not one number with spaces in it."""
    return (
        " " in field
        and (not reader.payoffs(field) or re.fullmatch(r"[-\d.]+ +[-\d.]+", field) is not None)
        and not SPACED_THOUSANDS.fullmatch(field)
        and reader.is_run(field)
    )


def _inside_cells(
    mark: str, body: list[list[str]], rows: list[list[str]], reader: CellReader, *, tight: bool
) -> bool:
    """Whether the mark is that of `3,1 0,0` or `Up 3,1`, with spaces between the cells."""

    def spaced(row: list[str]) -> bool:
        every_gap = len(row) > 2 and all(map(reader.is_run, row[1:-1]))
        return (every_gap and mark == ",") or any(_is_loose(field, reader) for field in row)

    if 2 * sum(map(spaced, body)) > len(body):
        return True
    # As in `a b c 1,2,3`: a strategy and a payoff for each player.
    profiles = reader.words_before_payoffs(row[0] for row in body)
    if len(profiles) == len(body) > 3 and all(row[0].count(" ") >= len(row) > 2 for row in body):
        return True
    if any(len(row) > 2 for row in body) or any(len(row) > 1 and row not in body for row in rows):
        return False
    if any(reader.payoffs(field) > 1 for row in body for field in row) or not body[0][0]:
        return False
    labelled = len(profiles) == len(body)
    # Without a header, `Up 1, 2` could as well be a row of two cells.
    sure = reader.commas or len(rows) > len(body) or tight
    return bool(labelled and sure) or (mark == "," and reader.commas == "decimal")


def _semicolon_or_comma(sample: list[str], reader: CellReader) -> str:
    """The separator of `3;1,2;2`: pairs between commas, or numbers between semicolons."""
    rows = [fields(text, ",") for text in sample if ";" in text]
    if reader.commas == "decimal" or not all(
        len(row) > 1
        and (";" in row[0] or not reader.payoffs(row[0]))
        and all(";" in field and reader.payoffs(field) == 2 for field in row[1:])
        for row in rows
    ):
        return ";"
    if reader.commas == "pairs" or any(";" not in row[0] or ", " in sample[-1] for row in rows):
        return ","
    raise InputError(
        "either the commas or the semicolons could separate the cells: "
        f"give {flag('pairs')} if 3;1 is two payoffs, or {flag('decimal-comma')} if 1,5 is 1.5"
    )


def _collapse_tabs(rows: list[Row]) -> None:
    """Take a run of tabs for one, where they were typed to line up the columns."""
    wide = [row for row in rows if len(row.filled) > 1]
    doubled = all(not any(row.cells[1::2]) for row in wide)
    aligned = len({len(row.cells) for row in wide}) > 1 and all(row.cells[-1] for row in wide)
    if (doubled or aligned) and len({len(row.filled) for row in wide if row.cells[0]}) == 1:
        for row in wide:
            row.cells = row.filled if row.cells[0] else ["", *row.filled]


def _split_outside_labels(rows: list[Row], lines: list[Line], mark: str) -> None:
    """Split the labels that stand outside a drawn box, with only spaces between them."""
    for row, line, below in zip(rows, lines, rows[1:], strict=False):
        if len(row.cells) > 1 or not line.text.startswith(" "):
            continue
        count = len(list(filter(None, below.cells[1:])))
        splits = (re.split(r"\s{2,}", row.cells[0]), row.cells[0].split())
        labels = next((labels for labels in splits if len(labels) == count), row.cells)
        row.cells = ["", *(row.cells if is_caption(row.cells[0]) else labels)]
    walled = [row for row in rows if len(row.cells) > 1]
    if mark == "|" and sum("  " in row.cells[0] for row in walled) == 1:
        for row in walled:
            player, _, label = row.cells[0].rpartition("  ")
            row.cells[:1] = [player.strip(), label]
