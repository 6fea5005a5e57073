"""Rows and columns that cannot hold payoffs: remarks, units, and margins such as p and 1-p."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....base.words import abridged, clip
from ...diagnosis import is_fault, may_be_formula
from ..cells import CellReader
from ..grid import Grid, Row, is_corner
from ..likeness import is_like, stands_out
from .summaries import is_distribution, summarises

_MOST_ASIDES = 50  # each is compared with all the payoffs
_THE_REST = re.compile(r"\W{0,2}1 ?[-−–] ?[^\W\d]")  # as 1-p ends a distribution
_NUMBER = re.compile(
    r"(?:no|nr|num(?:ber)?|n°|№|#|id|index|row|line|unnamed: 0)?\.?", re.IGNORECASE
)


def without_asides(grid: Grid, reader: CellReader) -> Grid | None:
    """The grid without the columns and last rows that stand beside the payoffs, if it has any."""
    rows = [row.copy() for row in grid.rows if any(row.cells)]
    if grid.separator == " ":
        _part_weights(rows, reader)
    counts = [max(map(reader.payoffs, row.cells)) for row in rows]
    if not (most := max(counts, default=0)):
        return None
    body = [row for row, count in zip(rows, counts, strict=True) if count == most]
    if most == 1 and len(body) > 1 and not body[0].cells[0] and body[1].cells[0]:
        del body[0]  # a header of numbers
    start, end = rows.index(body[0]), rows.index(body[-1]) + 1
    header = next((row for row in rows[:start][::-1] if len(row.filled) > 1), None)
    runs = reader.runs(body[0].cells, most)
    # Of tables side by side, the last has the asides.
    runs = [run for run in runs if len(run) == max(map(len, runs)) > 1] or runs[:1]
    first, lead, stop = runs[0][0], runs[-1][0], runs[-1][-1] + 1
    if len(body) == stop - lead == 1:
        return None  # one figure among words
    if grid.separator == " ":
        if header and lead and header.cells[0] and not is_corner(header.cells[0]):
            header.cells.insert(0, "")
        if header and not header.cells[0]:
            for run in runs[1:]:
                header.cells.insert(run[0] - 1, "")
        for row in (header, *body) if header else body:
            if sum(map(reader.payoffs, row.cells[stop:])) > 1:
                return None  # more payoffs, after a fault
            row.cells[stop:] = [" ".join(row.cells[stop:])]
    width = max(row.width for row in rows[:end])
    if first + width - stop > _MOST_ASIDES:
        return None
    top = [header.cell(k) if header else "" for k in range(width)]
    # Where a row and a column of figures meet, there is a gap.
    if most == 1 and body[2:] and stop - lead > 2 and not reader.payoffs(body[-1].cell(stop - 1)):
        lines = [[row.cell(k) for row in body] for k in range(lead, stop - 1)]
        if not (summarises(lines) or is_distribution([own[-1] for own in lines], loosely=False)):
            return None
        body, end, stop = body[:-1], end - 1, stop - 1
    remarks = list(grid.remarks)

    def is_aside(heading: str, others: list[str], cells: list[str], lines: list[list[str]]) -> bool:
        if found := _is_aside(heading, others, cells, lines, reader):
            quoted = abridged(list(filter(None, [heading, *cells])), lambda c: f"'{clip(c)}'")
            remarks.append(f"what stands beside the payoffs was left out: {', '.join(quoted)}")
        return found

    payoffs = [[row.cell(k) for k in range(lead, stop)] for row in body]
    columns = [[row.cell(k) for row in body] for k in range(len(top))]
    side = columns[lead - 1] if lead else []
    for row in rows[end:]:
        heading, cells = " ".join(filter(None, row.cells[:lead])), row.cells[lead:stop]
        if not heading and any(cell[:1].isdigit() for cell in row.cells[stop:]):
            continue  # a strategy's row, which a typo has pushed to the right
        if len(cells) == stop - lead and is_aside(heading, side, cells, columns[lead:stop]):
            rows.remove(row)
    labelling = [
        k
        for k, cells in enumerate(columns[:first])
        if len(set(filter(reader.is_word, cells))) == len(body)
    ]
    for k in reversed(range(len(top))):
        is_mix = _THE_REST.match(columns[k][-1]) or all(map(reader.payoffs, columns[k]))
        by_labels = k < first and labelling and (is_mix or (top[k] and k - 1 in labelling))
        is_index = by_labels and header is not None and _is_index(top[k], columns[k])
        if is_index:
            remarks.append("the column that numbers the rows was left out")
        if is_index or (
            (k >= stop or by_labels) and is_aside(top[k], top[lead:stop], columns[k], payoffs)
        ):
            for row in rows:
                del row.cells[k : k + (len(row.filled) > 1)]
    return replace(grid, rows=rows, remarks=remarks) if remarks != grid.remarks else None


def _is_index(heading: str, cells: list[str]) -> bool:
    counts = ([str(k + start) for k in range(len(cells))] for start in (0, 1))
    return bool(_NUMBER.fullmatch(heading)) and cells in counts


def _part_weights(rows: list[Row], reader: CellReader) -> None:
    """Give a cell of their own to weights that only spaces part from the labels: `1-p Down`."""
    body = [row for row in rows if any(map(reader.payoffs, row.cells[1:]))]
    for split, weight in ((str.partition, 0), (str.rpartition, 2)):
        parts = [split(row.cells[0], " ") for row in body]
        if parts and all(map(all, parts)) and _THE_REST.match(parts[-1][weight]):
            for row in rows:
                row.cells[:1] = split(row.cells[0], " ")[::2]
            return


def _is_aside(
    heading: str,
    others: Sequence[str],
    cells: list[str],
    lines: list[list[str]],
    reader: CellReader,
) -> bool:
    """Whether the cells are no strategy's payoffs. Each ends one of the `lines` of payoffs."""
    if (heading and is_like(heading, others)) or any(map(is_fault, cells)):
        return False
    plainly = any(others) and stands_out(heading, others)
    filled = list(filter(None, cells))
    if not filled:
        return plainly and bool(heading)
    paired = reader.payoffs(lines[0][0]) > 1
    if any(map(reader.payoffs, filled)):
        figures = [cell.replace(",", ".") for cell in cells]
        players = range(reader.payoffs(lines[0][0]))
        return is_distribution(figures, loosely=plainly) or any(
            summarises(
                [*("".join(reader.parts(cell)[k : k + 1]) for cell in line), figure]
                for line, figure in zip(lines, figures, strict=True)
            )
            for k in players
        )
    if _THE_REST.match(filled[-1]):
        return plainly or paired
    prose = any(re.search(r"[^\W\d]", cell) and not may_be_formula(cell) for cell in filled)
    marks = not any(re.search(r"\d", cell) for cell in filled)
    return (prose and not all(cell[0].isdigit() for cell in filled)) or (plainly and marks)
