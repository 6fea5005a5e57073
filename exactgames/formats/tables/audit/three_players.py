"""Three players, as one table for each choice of the third."""

import re
from dataclasses import replace
from itertools import groupby, takewhile

from ....base.errors import InputError
from ....base.words import plural
from ...records import Draft, check_size
from ..cells import CellReader
from ..commas import THOUSANDS
from ..drafting import draft_tables
from ..grid import PLAYER, Grid, Row, is_caption, player_number
from ..layout import LabelledTable
from ..splitting.loose import labels_in

_CHOICE = re.compile(r"(.+?)(?::| ?=| chooses:?| plays:?) ?(.+)")


def read_three_players(grid: Grid, reader: CellReader) -> Draft | None:
    """The game, if the grid has several runs of rows with three payoffs in a cell."""
    gaps: list[list[Row]] = [[]]  # the rows before each table, and those after the last
    runs: list[list[Row]] = []
    rows = [row for row in grid.rows if any(row.cells)]
    for is_body, group in groupby(rows, lambda row: 3 in map(reader.payoffs, row.cells)):
        if not is_body:
            gaps[-1] += group
            continue
        for k, row in enumerate(group):
            if not k or (row.gap and len(runs[-1]) > 1):
                runs.append([])
                gaps.append([])
            runs[-1].append(row)
    if len(runs) < 2 or all(THOUSANDS.fullmatch(row.filled[-1]) for row in runs[0]):
        return None
    tables = [_table(*both, grid, reader) for both in zip(runs, gaps, strict=False)]
    first = tables[0]
    for table in tables:
        if table.shape != first.shape or any(
            own and own != usual
            for own, usual in ((table.labels, first.labels), (table.header, first.header))
        ):
            raise InputError(
                f"the table on line {table.body[0].line} does not have the rows and columns of the "
                f"one on line {first.body[0].line}"
            )
    check_size((*first.shape, len(tables)))
    corners = [Row(table.body[0].line, table.corner) for table in tables]
    chooser, choices = _choices(_captions(gaps, corners), grid)
    if len({row.text for row in corners}) > 1:
        first.corner = []
    if gaps[0] and PLAYER.fullmatch(name := grid.label(gaps[0][-1].text)):
        first.players[1] = name
    draft = draft_tables(tables, grid, reader, most=3)
    count, line = len(tables), draft.line
    if player_number(chooser or "") in (1, 2):
        draft.remarks.append(
            f"{chooser} picks the table, and so gets the third payoff of each cell"
        )
    title = gaps[0][0].text if gaps[0] and gaps[0][0].text not in draft.players else ""
    return replace(
        draft,
        shape=(*first.shape, count),
        texts=[
            [text for cell in zip(*draft.texts[k : k + count], strict=True) for text in cell]
            for k in range(0, 3 * count, count)
        ],
        players=[*draft.players, chooser],
        strategies=[*draft.strategies, choices],
        title=grid.label(title),
        remarks=[*grid.remarks, *draft.remarks],
        line=lambda _, position: line(position % count, position // count) if line else 0,
        around=[(row.line, [grid.label(row.text)]) for gap in gaps for row in gap] + grid.around,
    )


def _table(run: list[Row], above: list[Row], grid: Grid, reader: CellReader) -> LabelledTable:
    """The table with these rows. Its header is taken from those above."""
    table = LabelledTable([], [])
    side = []
    width = max(sum(reader.payoffs(cell) == 3 for cell in row.cells) for row in run)
    for row in run:
        words, cells = row.filled[:-width], row.filled[-width:]
        if len(cells) < width or len(words) > 2 or any(reader.payoffs(w) > 1 for w in words):
            raise InputError(f"line {row.line} is not a label and {plural(width, 'cell')}")
        table.body.append(Row(row.line, cells))
        side += words[-1:]
        table.players[0] = words[0] if words[1:] else table.players[0]
    if 0 < len(side) < len(run):
        raise InputError(f"line {run[0].line}: only some rows of this table have a label")
    table.labels = [side] if side else []
    if above and not is_caption(above[-1].text):
        last = above[-1]
        splits = [last.filled, labels_in(last.text, reader) if grid.separator == " " else []]
        # Over rows without labels, only the gaps tell a header from a caption.
        for cells in splits if side or not last.cells[0] else splits[: width > 1]:
            if len(cells) - width in (0, 1):
                table.corner, table.header = cells[:-width], cells[-width:]
                above.pop()
                break
    return table


def _captions(gaps: list[list[Row]], corners: list[Row]) -> list[Row]:
    """Remove and return the rows that tell the tables apart: above each, below, or in a corner."""
    places = [(gaps[:-1], -1), (gaps[:-1], -2), (gaps[1:], 0)]
    found = [[gap[k] for gap in own if -len(gap) <= k < len(gap)] for own, k in places]
    found = [own for own in (corners, *found) if len({r.text for r in own} - {""}) == len(corners)]

    def likeness(rows: list[Row]) -> tuple[int, int]:
        lengths = [len(row.text) for row in rows]
        return len(_shared_words([row.text for row in rows])), min(lengths) - max(lengths)

    captions = max(found, key=likeness, default=[])
    taken = set(map(id, captions))
    for gap in gaps:
        gap[:] = [row for row in gap if id(row) not in taken]
    return captions


def _shared_words(texts: list[str]) -> str:
    """The words that all the texts start with. Each keeps its last word."""
    columns = zip(*(text.split(" ")[:-1] for text in texts), strict=False)
    return " ".join(words[0] for words in takewhile(lambda own: len(set(own)) == 1, columns))


def _choices(captions: list[Row], grid: Grid) -> tuple[str | None, list[str] | None]:
    """The third player's name and strategies, from captions such as `Carl chooses X`."""
    texts = [grid.label(row.text.strip("*_ ").removesuffix(":")).strip("*_ ") for row in captions]
    if not texts:
        return None, None
    found = [match for match in map(_CHOICE.fullmatch, texts) if match]
    if len(found) == len(texts) and len({match[1] for match in found}) == 1:
        name, choices = found[0][1], [match[2] for match in found]
    else:
        shared = _shared_words(texts)
        # A shared word or two may be part of the labels, as in `Go left` and `Go right`.
        name = shared if shared.count(" ") or PLAYER.match(shared) else ""
        choices = [text.removeprefix(name).strip() for text in texts]
        name = name if PLAYER.fullmatch(name) else name.rpartition(" ")[0]
    player = PLAYER.search(name)
    return player[0] if player else name or None, choices
