"""Whether a first row or column that holds numbers is one of labels.

Payoffs are never taken for labels on a guess: a number is a label only where the layout says so.
"""

import re
from collections import Counter
from itertools import pairwise

from ...base.errors import InputError
from ...base.words import clip
from ..diagnosis import GREEK
from .cells import BRACKETED_NUMBER, CellReader
from .grid import PLAYER, Row, is_corner


def starts_with_header(
    rows: list[Row], reader: CellReader, paired: bool, remarks: list[str]
) -> bool:
    """Whether the first row, which holds numbers, is a header."""
    if len(rows) < 2:
        return False
    first, rest = rows[0], rows[1:]
    corner, side = first.cells[0], [row.cells[0] for row in rest]
    short = all(row.width == first.width + 1 for row in rest)
    top = first.filled if short or not corner else first.filled[1:]
    worded_side = all(reader.is_word(cell) or BRACKETED_NUMBER.fullmatch(cell) for cell in side)
    ruled = rest[0].ruled and not any(row.ruled for row in rest[1:])
    if not top or not all(side):
        return False
    marked = is_corner(corner) and not reader.payoffs(corner)
    if marked and not PLAYER.fullmatch(side[0]) and not side[0].startswith(corner):
        return True
    if paired and all(reader.payoffs(cell) < 2 for cell in top + side):
        return bool(short or not corner or not reader.payoffs(corner) or ruled)
    lettered = all(map(str.isalpha, top + side)) and any(map(reader.is_word, top))
    if short and len(rest) > 1 and lettered:
        # Labels such as C and D, of which some are also parameters.
        remarks.append(f"line {first.line} was read as the columns' labels, not as payoffs")
        return True
    if not corner or (short and worded_side and not reader.is_word(corner)):
        sure = rising(top) and (worded_side or rising(side))
    elif short and len(rest) > 1 and _counting(top) and _counting(side):
        sure = False
    elif reader.is_word(corner) and ruled and (len(rest) > 1 or rising(top)):
        sure = True
    elif reader.is_word(corner) and len(rest) > 1 and rising(top) and rising(side):
        # A letter could be a parameter that nobody declared.
        if (len(corner) < 3 or GREEK.fullmatch(corner)) and not (len(top) > 1 and top == side):
            return False
        sure = False
    elif ruled and all(map(reader.payoffs, first.filled)) and (len(rest) > 1 or not paired):
        raise InputError(
            f"line {first.line} is ruled off as a header, but could hold payoffs: "
            "give the table an empty corner cell and row labels, or a header of words"
        )
    else:
        if len(top) > 2 and worded_side and _counting(top):
            remarks.append(
                f"line {first.line} was read as payoffs; if it is a header, empty its first cell"
            )
        return False
    if not sure and all(map(reader.payoffs, top)):
        remarks.append(f"line {first.line} was read as the columns' labels, not as payoffs")
    return True


def _as_numbers(cells: list[str]) -> list[float] | None:
    found = [re.fullmatch(r"\W{0,2}?(-?\d{1,9}(?:\.\d{1,9})?)\W{0,2}", cell) for cell in cells]
    return [float(match[1]) for match in found if match] if all(found) else None


def rising(cells: list[str]) -> bool:
    """Whether the cells are numbers that rise, as numbered strategies, bids and prices do."""
    numbers = _as_numbers(cells)
    return numbers is not None and all(a < b for a, b in pairwise(numbers))


def _counting(cells: list[str]) -> bool:
    """Whether the cells count up from 0 or from 1."""
    return any(_as_numbers(cells) == list(range(start, start + len(cells))) for start in (0, 1))


def label_columns(
    header: Row | None, rows: list[Row], reader: CellReader, paired: bool, remarks: list[str]
) -> int:
    """How many columns at the left hold labels."""
    width = Counter(row.width for row in rows).most_common(1)[0][0]
    lead = 0
    while lead < width - 1 and all(reader.is_word(row.cell(lead)) for row in rows):
        lead += 1
    side = [row.cells[0] for row in rows]
    if lead == 1 and not (header and (not header.cells[0] or is_corner(header.cells[0]))):
        # A row in which every payoff is mistyped, such as `Up, 1O`, looks like a header.
        failed = [header] if header and _may_be_mistyped_row(header, width, reader) else []
        _refuse_payoffs_in_labels([*failed, *rows], reader)
        remarks += [
            f"line {row.line} was read as the columns' labels, as '{clip(row.filled[1])}' is not "
            "a number; if that is right, empty its first cell"
            for row in failed
        ]
    listed = len(rows) > 1 and _counting(side) and all(cell[-1] in ".):" for cell in side)
    bracketed = listed and (side[0][0] == "(" or any(row.filled[-1][-1] in ".)" for row in rows))
    if listed and width > 1 and not bracketed:
        return 1  # as in a numbered list
    if header is None:
        # If most rows have a label, it is the row without one that is at fault.
        return lead or int(2 * sum(map(reader.is_word, side)) > len(side) + 1)
    only_last = header.width == 3 and [*map(reader.payoffs, rows[0].cells[1:])] == [1, 2]
    if (header.width > 3 or only_last) and header.filled[-1].lower() == "payoffs":
        return header.width - 1
    if lead or not header.cells[0] or is_corner(header.cells[0]):
        return max(lead, 1) if width > 1 else 0
    if header.width < width and all(cell.isalpha() or not reader.payoffs(cell) for cell in side):
        return 1
    if paired and all(reader.payoffs(cell) < 2 for cell in side) and width > 1:
        return 1
    if any(map(reader.payoffs, header.cells)) or 2 * sum(map(reader.is_word, side)) > len(side):
        return 1
    if header.width == width - 1 and len(rows) > 1 and _counting(side):
        remarks.append(
            "the first column was read as the rows' labels, since the header has none for it"
        )
        return 1
    # Labels of one kind, such as A, B, C, leave no doubt that the first is one of them.
    alike = len(set(map(len, header.filled))) == 1 or header.cells[0].lower() == "left"
    if header.width == width > 2 and len(rows) > 1 and rising(side) and not alike:
        remarks.append(
            "the first column was read as payoffs; if it holds labels, empty the corner cell"
        )
    return 0


def _may_be_mistyped_row(header: Row, width: int, reader: CellReader) -> bool:
    labels = header.filled[1:]
    starts_as_numbers = not any(reader.is_word(cell) or reader.payoffs(cell) for cell in labels)
    return len(labels) == width - 1 and starts_as_numbers


def _refuse_payoffs_in_labels(rows: list[Row], reader: CellReader) -> None:
    """Refuse a label that ends in a payoff, as in `Up 1, 2, 3`; but not `Row 1` and `Row 2`."""
    if len(reader.words_before_payoffs(row.cells[0].replace(":", " ") for row in rows)) > 1:
        raise InputError(
            f"line {rows[0].line}: '{clip(rows[0].cells[0])}' could be a label, or a label and a "
            "payoff: part them as the other cells are, or add a header with an empty corner cell"
        )
