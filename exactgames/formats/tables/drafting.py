"""From a grid to a draft: the one table in it, or the two players' matrices."""

import re
from dataclasses import replace
from itertools import chain

from ...base.errors import InputError
from ...base.words import clip, plural
from ...model.labels import default_strategies
from ..records import Draft, check_size, flag
from .blocks import Block, find_blocks, merged
from .cells import CellReader
from .commas import CellSplitter
from .grid import PLAYER, Grid, is_corner, player_number
from .layout import LabelledTable, find_labels
from .margins import drop_margins
from .profile_list import read_profiles, split_profiles
from .units import without_units

_PAYOFFS = re.compile(r"pay|util|profit|gain|^(?:u|v|π|pi)_?[^\W_]$", re.IGNORECASE)


def read_grid(grid: Grid, reader: CellReader) -> Draft:
    grid = grid if grid.labels_known else without_units(grid, reader)
    blocks = find_blocks(grid, reader)
    draft = _two_matrices(blocks[0], blocks[1], grid, reader) if len(blocks) == 2 else None
    if draft is None:
        table = _table(merged(blocks, reader, grid.remarks), grid, reader)
        draft = draft_tables([table], grid, reader)
    draft.remarks[:0] = grid.remarks
    return draft


def _table(block: Block, grid: Grid, reader: CellReader) -> LabelledTable:
    commas_pair = reader.commas == "pairs" or (not reader.commas and grid.separator != ";")
    if not grid.labels_known:
        block = drop_margins(block, grid.label, grid.remarks)
    _pair_up_columns(block, grid.separator, reader)
    return find_labels(block.above, block.rows, reader, commas_pair)


def _two_matrices(first: Block, second: Block, grid: Grid, reader: CellReader) -> Draft | None:
    """The game with a block for each player, or None if the second continues the first."""
    headed = second.is_headed(first, reader)
    try:
        a, b = _table(first, grid, reader), _table(second, grid, reader)
    except InputError:
        if headed:
            raise
        return None
    same_rows = not (a.labels and b.labels) or a.labels == b.labels
    same_columns = not (a.header and b.header) or a.header == b.header
    if a.shape == b.shape and same_rows and same_columns:
        draft = draft_tables([a, b], grid, reader)
        if len(draft.texts) == 2:
            below = not second.above and second.rows[0].line > first.rows[-1].line
            undo = "the blank line" if below else "what stands between them"
            names = [grid.label(own.title or own.players[1] or own.corner_text) for own in (a, b)]
            quoted = [f"'{clip(name)}'" for name in names if name and name != "matrix:"]
            which = f" ({' and '.join(quoted)})" if quoted else ""
            draft.remarks.append(
                f"the two blocks{which} were read as the two players' matrices; "
                f"for one matrix, remove {undo}"
            )
            return draft
        problem = "a file holds one game"
    elif a.shape == b.shape:
        problem = "its labels are not those of the first"
    else:
        problem = "it is {}x{} and the first is {}x{}".format(*b.shape, *a.shape)
    if headed or (a.labels and a.labels == b.labels):
        raise InputError(f"a second table starts on line {second.rows[0].line}, but {problem}")
    return None


def draft_tables(
    tables: list[LabelledTable], grid: Grid, reader: CellReader, *, most: int = 2
) -> Draft:
    """The texts of each table in turn, for each of the `most` payoffs that a cell may hold."""
    first = tables[0]
    check_size(first.shape)
    height, width = first.shape
    rows = [row for table in tables for row in table.body]
    cells = list(chain.from_iterable(row.cells for row in rows))
    side = next((table.labels[-1] for table in tables if table.labels), None)
    top = next((table.header for table in tables if table.header), None)
    strategies = [_labels(side, grid), _labels(top, grid)]
    if not grid.labels_known and side and _is_staggered(side):
        raise InputError(
            f"line {rows[0].line}: only every second row has a label, as if each player's "
            "payoffs had a line: write each pair in one cell, as (3, 1)"
        )

    def place(cell: str) -> str:
        row, column = divmod(cells.index(cell), width)
        defaults = default_strategies(first.shape)
        names = [own or default for own, default in zip(strategies, defaults, strict=True)]
        labels = f"{clip(names[0][row % height])}, {clip(names[1][column])}"
        return f"line {rows[row].line}: the cell ({labels})"

    if top and len(top) != width:
        hint = f"; if they are pairs, give {flag('pairs')}" if width == 2 * len(top) else ""
        raise InputError(
            f"the header has {plural(len(top), 'label')}, but line {rows[0].line} has "
            f"{plural(width, 'payoff')}{hint}"
        )
    splitter = CellSplitter(grid.separator, reader, place)
    texts = splitter.split(cells)
    remarks = [*chain.from_iterable(table.remarks for table in tables), *splitter.remarks]
    around = _around(grid, {row.line for row in rows}, reader)
    if len(first.labels) > 1:
        draft = read_profiles(rows, first, texts, grid.label)
        if top and width > 1 and _may_have_a_line_per_player(first, top):
            remarks.append(
                f"each line was read as a profile, and '{clip(top[0])}' as a player; if each "
                "player's payoffs have a line, write each pair in one cell, as (3, 1)"
            )
        return replace(draft, remarks=remarks, around=around)
    if len(texts) > most and not (width == 1 and split_profiles(strategies[0] or [], len(texts))):
        raise InputError(
            f"{place(cells[0])} holds {len(texts)} payoffs, but a table has two players: "
            "for three, give a table for each choice of the third; or list a profile on each line"
        )
    players = _players(tables, grid)
    corner = first.corner_text
    if grid.separator == " " and corner not in ("", *players) and not is_corner(corner):
        remarks.append(
            f"'{clip(corner)}' was read as the corner cell, not as a column's label; "
            "put | or two spaces between labels of several words"
        )
    chooser = players[1] or ""
    if len(texts) == 2 and PLAYER.fullmatch(chooser) and player_number(chooser) == 1:
        remarks.append(f"{chooser} picks the column, and so gets the second payoff of each pair")
    size = height * width
    titled = len(tables) == 1 and not first.title.endswith("=")
    return Draft(
        first.shape,
        [own[start : start + size] for own in texts for start in range(0, len(own), size)],
        players,
        strategies,
        grid.label(first.title) if titled else "",
        remarks,
        lambda which, position: rows[(which * size + position) // width % len(rows)].line,
        " ".join(map(grid.label, [*first.corner, *(() if strategies[1] else top or ())])).strip(),
        around,
    )


def _may_have_a_line_per_player(table: LabelledTable, top: list[str]) -> bool:
    """Whether a column of labels may name the player whose payoffs are on each line."""
    if player_number(top[0]):
        return False
    pairs = [own for column in table.labels if len(own := list(dict.fromkeys(column))) == 2]
    names = [name.lower() for name in table.corner if name]
    heads_payoffs = _PAYOFFS.search(top[0]) or any(name in top[0].lower() for name in names)
    return (
        not names
        or any([*map(player_number, pair)] == [1, 2] for pair in pairs)
        or (len(table.labels) == 2 and bool(pairs) and not heads_payoffs)
    )


def _around(grid: Grid, body: set[int], reader: CellReader) -> list[tuple[int, list[str]]]:
    """The number and cells of each line but those of the payoffs."""
    rows = (
        (row.line, list(map(grid.label, row.filled)))
        for row in grid.rows
        if any(row.cells) and not (row.line in body and any(map(reader.payoffs, row.cells[::-1])))
    )
    return sorted([*rows, *grid.around])


def _labels(cells: list[str] | None, grid: Grid) -> list[str] | None:
    if cells is None or all(re.fullmatch(r"\[\d+,\]|\[,\d+\]", cell) for cell in cells):
        return None
    labels = list(map(grid.label, cells))
    for pattern in (r"\((\w+)\)", r'"(.*)"', r"(.+):"):
        matches = [re.fullmatch(pattern, label) for label in labels]
        if all(matches):
            return [match[1] for match in matches if match]
    return labels


def _players(tables: list[LabelledTable], grid: Grid) -> list[str | None]:
    if len(tables) == 2:
        # Above a player's own matrix, a name says whose it is, not who picks the column.
        above = tables[0].title or tables[0].players[1] or ""
        if re.search(r"\b(?:to|for|of) (?:the )?column\b|^column['’]s", above, re.IGNORECASE):
            raise InputError("the column player's matrix comes first: put the row player's first")
        found = [PLAYER.search(own.title or own.players[1] or own.corner_text) for own in tables]
        names = [match[0] for match in found if match]
        if len(set(names)) == 2:
            if player_number(names[0]) == 2:
                raise InputError(f"{names[0]}'s matrix comes first: put the row player's first")
            return [*names]
    table = tables[0]
    corner = grid.label(table.corner_text)
    for mark in (" \\ ", "\\", "/"):
        names = [name.strip(" *↓→") for name in corner.split(mark)]
        if len(names) == 2 and all(names):
            return [*names]
    return [name and grid.label(name) for name in table.players]


def _is_staggered(labels: list[str]) -> bool:
    """Whether exactly every second row has a label."""
    halves = labels[::2], labels[1::2]
    return len(labels) % 2 == 0 and any(
        all(one) and not any(other) for one, other in (halves, halves[::-1])
    )


def _pair_up_columns(block: Block, separator: str, reader: CellReader) -> None:
    """Join pairs that take two cells each: under a label that spans both, or with --pairs."""
    last = block.rows[-1].filled
    count = len(last) - next((k for k, cell in enumerate(last) if reader.payoffs(cell)), 0)
    if count % 2 or reader.payoffs(last[-1]) != 1:
        return
    header = next((row for row in reversed(block.above) if len(row.filled) > 1), None)
    start = len(last) - count + block.rows[-1].cells.index(last[0])
    top = header.cells[start:] if header else []
    spanned = count > 2 and all(top[::2]) and not any(top[1::2]) and len(top) >= count - 1
    halved = len(header.filled) <= count // 2 + 1 < len(last) if header else separator == ","
    each_labelled = len(top) == count and all(top) and start > 0
    if spanned or (reader.commas == "pairs" and halved and not each_labelled):
        if header and spanned:
            header.cells[start:] = top[::2]
        for row in block.rows:
            cells = row.cells[start:]
            pairs = ("; ".join(cells[k : k + 2]) for k in range(0, len(cells), 2))
            row.cells[start:] = [pair if pair.strip("; ") else "" for pair in pairs]
