"""Tables that stand side by side."""

from dataclasses import replace

from ..cells import CellReader
from ..grid import Grid, Row, is_caption
from ..splitting.loose import labels_in


def one_below_another(grid: Grid, reader: CellReader) -> Grid | None:
    """The grid with its tables stacked, if a gap or a label parts each row into equal runs."""
    rows = [row for row in grid.rows if any(row.cells)]
    most = max((reader.payoffs(cell) for row in rows for cell in row.cells), default=0)
    if not most:
        return None
    model = max(reversed(rows), key=lambda row: len(reader.runs(row.cells, most)))
    runs = reader.runs(model.cells, most)
    count, width = len(runs), len(runs[0])
    labels = [model.cells[run[0] - 1] if run[0] else "" for run in runs]
    if count < 2 or any(len(run) != width for run in runs):
        return None
    if most < 3:
        repeated = all(label in ("", labels[0]) or label.endswith("=") for label in labels)
        over_pairs = labels[0] and not labels[1] and all(len(r.filled) <= count for r in rows[:1])
        if width < 2 or not repeated or over_pairs:
            return None
    before: list[Row] = []
    after: list[Row] = []
    tables: list[list[Row]] = [[] for _ in runs]
    started = ended = False
    for row in rows:
        places = [k for run in reader.runs(row.cells, most) for k in run]
        is_body = len(places) == count * width
        if grid.separator == " " and not is_body:
            parts = _shared_out(row, count, width, reader)
        else:
            ends = places[width - 1 :: width] if is_body else [run[-1] for run in runs]
            starts = [0, *(end + 1 for end in ends[:-1])]
            parts = [row.cells[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]
        whole = not (parts and all(map(any, parts)))
        if started and not is_body and len(places) > (0 if most > 1 else count):
            return None  # a ragged row
        if is_body and (ended or (started and row.gap and most > 2)):
            return None  # more tables below
        ended = started and not is_body
        if whole:
            (after if started else before).append(Row(row.line, [row.text], gap=1))
        for table, cells in () if whole else zip(tables, parts, strict=True):
            names = [cell for cell in cells if is_body and cell.endswith("=")]
            table[:0] = [Row(row.line, [name]) for name in names]
            kept = [cell for cell in cells if cell not in names]
            piece = Row(
                row.line, list(filter(None, kept)) if is_body and grid.separator == " " else kept
            )
            # A caption under its table goes above it.
            table.insert(0 if started and not is_body else len(table), piece)
        started = started or is_body
    for table in tables:
        table[0].gap = 1
        while not any(row.cell(0) for row in table):
            for row in table:
                del row.cells[:1]
    return replace(grid, rows=[*before, *(row for table in tables for row in table), *after])


def _shared_out(row: Row, count: int, width: int, reader: CellReader) -> list[list[str]]:
    """A line of headings between spaces, in equal parts; none if it does not divide."""
    for cells in (row.filled, labels_in(row.text, reader)):
        if len(cells) % count == 0:
            size = len(cells) // count
            parts = [cells[k : k + size] for k in range(0, len(cells), size)]
            if all(part == parts[0] for part in parts) or cells == row.filled:
                words = [labels_in(" ".join(part), reader) for part in parts]
                fits = size == 1 and len(words[0]) == width and words[0] == words[1]
                return words if fits and not is_caption(parts[0][0]) else parts
    return []
