"""Nested lists as Python, NumPy, SymPy, MATLAB, Julia, Mathematica and R write them."""

import re
from dataclasses import replace
from typing import Any

from ....base.errors import InputError
from ....base.words import clip
from ....model.arrays import flatten
from ...decoding import line_at
from ...records import Draft, check_size, flag
from ..cells import CellReader, undecorated
from ..commas import LEADING_ZERO
from ..drafting import read_grid
from ..grid import Grid, Row
from .nested import Node, as_array, innermost, parse_brackets

_NAMED = r"(?:[^\W\d][\w .']{0,40}+(?::=|=|<-|:)[ \t]*+)"
_START = re.compile(
    rf"^[ \t]*+(?:>+ *+)?(?:(?:Out|In) ?\[\d+\]\S*+ *+)?{_NAMED}?[-+\d. */]{{0,9}}?(?:"
    r"(?:[\w.]*+\( *+){0,2}(?:\[|\{\s*+\{|\{(?=[-\d][^{}\n]*+\},? *+$))"
    r"|(?:matrix|[rc]bind)\(|\(\s*+\(+\s*+[-\d.]++\s*+,)",
    re.MULTILINE,
)
# Cells or labels in brackets, as in `[3, 1] [0, 0]` and R's `[,1] [,2]`.
_BRACKETED_CELL = re.compile(r"\[,\d+\]|\[[^\[\];\n]*+\][ \t,|]*+[\[\d(-]")
_NUMBER = r"""\s*+['"]?([-+\d./eE]++|-?nan|-?inf)['"]?\s*+"""
_PROMPT = r"[ \t]*+(?:>++|In ?\[\d+\]:) *+"
_ECHO = re.compile(rf"^{_PROMPT}(?:print\()?(\w++)\)? *+$(?:\n(?!{_PROMPT}).*+)*+", re.MULTILINE)
_SPELLINGS = (
    (r"(?:^|(?<=\s))(?:#|%(?<![\d.]%)|//(?= *[A-Z])).*|\(\*[^*\n]*+\*\)|^```.*", ""),
    (r"^[ \t]*+(?:>+ |\.\.\. (?= *+\S)|(?:Out|In) ?\[\d+\](?://\w+)?:?=?|(?:import|from) .*)", ""),
    (r"^\w+ ?= ?[\w.]*Game\(\w+(?:, ?\w+)?\) *$", ""),
    (
        rf"(?<![\w.])(?:\w+\.)?(?:Fraction|Rational|Fr?|fmpq|mpq)[(\[]{_NUMBER},{_NUMBER}[)\]]",
        r"\1/\2",
    ),
    (
        rf"(?<![\w.])(?:\w+\.)?(?:Fraction|Rational|Decimal|Integer|S|(?:u?int|float)\d*)\({_NUMBER}\)",
        r"\1",
    ),
    (r""",(\s*+)(?:dtype ?= ?[\w.'"<]++|shape=\([\d, ]++\))""", r"\1"),
    (r"(?<=\d) // (?=\d)", "/"),
    (r"(?<=\d)L\b|(?<=matrix\()(?:QQ|ZZ), *", ""),
)


def is_list(text: str) -> bool:
    head = text[:5000]
    if re.search(r'^\s*+\{\s*+"\w+"\s*+:', head, re.MULTILINE):
        raise InputError("a game file in JSON cannot have comments or other text before it")
    if not (match := _START.search(head)):
        return False
    rows_above = re.search(r"^[^#%\n]*\d[ \t,;|]++[-(]?\d", head[: match.start()], re.MULTILINE)
    labelled = re.search(
        r"[\d.] ++\[$|\w: *+\[[^\[\n]*+\] *+\[", head[match.start() : match.end() + 200]
    )
    return not (rows_above or labelled or _BRACKETED_CELL.match(head, match.end() - 1)) or (
        head[match.end() :].lstrip().startswith("[")
    )


def tuple_of_matrices(text: str) -> str:
    """Sage's two matrices side by side, which have a comma on their last line, as two lists."""
    row = r"\[([^\[\],\n]*+)\]"
    match = re.fullmatch(rf"\s*+\(?\s*+((?:{row} ++{row} *+\n)++{row}, ++{row})\s*+\)?\s*+", text)
    rows = re.findall(row, match[1]) if match else []
    return f"A = [{'; '.join(rows[::2])}]\nB = [{'; '.join(rows[1::2])}]" if rows else text


def read_lists(text: str, reader: CellReader) -> Draft:
    if match := re.search(r"[\d.],? ++\.\.\.,? ++[-\d]|^ +\.\.\.,?$", text, re.MULTILINE):
        line = line_at(text, match.start())
        raise InputError(f"line {line}: part of the table was left out when it was printed")
    text = _ECHO.sub(_without_echo, text)
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    nodes = parse_brackets(text)
    around = _surroundings(text, nodes)
    return replace(_read_nodes(text, nodes, reader), around=around)


def _read_nodes(text: str, nodes: list[Node], reader: CellReader) -> Draft:
    # SymPy puts empty brackets between the rows.
    arrays = [(node, as_array(node, reader)) for node in nodes if node.items]
    if not arrays:
        raise InputError("the table of payoffs is empty")
    if all(isinstance(entry, str) for _, array in arrays for entry in array):
        return _read_rows(_separate_rows(text, arrays), reader)
    if len(arrays) > 1:
        return _table_for_each_player([array for _, array in arrays])
    node, array = arrays[0]
    if not any(isinstance(entry, list) for row in array for entry in row[:1]):
        return _read_rows(_rows(node, array), reader)
    shape, entries = flatten(array)
    count, size = len(shape) - 1, "x".join(map(str, shape))
    by_player, by_cell = shape[0] == count, shape[-1] == count
    if by_player and by_cell:
        by_cell = reader.commas == "pairs" or _has_tuples_inside(node)
        if not (by_cell or _holds_arrays(node)):
            raise InputError(
                f"a {size} nest of lists could be a table with each player's "
                f"payoff in every cell, or a table for each player: give {flag('pairs')} for the "
                "first, or write A = ... and B = ... for the second"
            )
    if by_cell:
        check_size(shape[:-1])
        return Draft(shape[:-1], [_payoff_texts(entries[k::count]) for k in range(count)])
    if by_player:
        return _table_for_each_player(array)
    raise InputError(
        f"a {size} nest of lists is neither a matrix, nor a table of pairs, "
        "nor a table for each player"
    )


def _without_echo(match: re.Match[str]) -> str:
    """Blank lines in place of a matrix that a prompt only showed again."""
    assigned = re.search(rf"\b{match[1]} *+(?:=|<-)", match.string[: match.start()])
    return "\n" * match[0].count("\n") if assigned else match[0]


def _surroundings(text: str, nodes: list[Node]) -> list[tuple[int, list[str]]]:
    """The names and headings around the lists. Code is refused: `-A` would change the game."""
    found, line, counted = [], 1, 0
    edges = [0, *(edge for node in nodes for edge in (node.start, node.end)), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        pieces = text[start:end].split("\n")
        line += text.count("\n", counted, start)
        counted = start
        for k, piece in enumerate(pieces):
            alone = (k > 0 or not start) and (k < len(pieces) - 1 or end == len(text))
            prose = alone and re.fullmatch(r"\s*+[^\W\d][^=<]*+|\s*+\w+\s*+=\s*+|.*\w:", piece)
            if not (prose or re.fullmatch(rf"[\s,;]*+{_NAMED}?", piece)):
                raise InputError(
                    f"line {line + k}: '{clip(piece.strip())}' stands beside the lists, and code "
                    "is not run: write out the payoffs that result"
                )
            if words := piece.strip(" \t,;").replace("<-", "="):
                found.append((line + k, [words]))
    return found


def _has_tuples_inside(node: Node) -> bool:
    """Whether tuples are the cells of lists, as in `[[(3, 1), (0, 0)], ...]`."""
    brackets = []
    current: Node | str = node
    while isinstance(current, Node):
        current = innermost(current)
        brackets.append(current.bracket)
        current = current.items[0]
    return brackets[-1] == "(" != brackets[-2]


def _holds_arrays(node: Node) -> bool:
    """Whether the node lists whole arrays, as `(A, B)` and `[array(A), array(B)]` do."""
    node = innermost(node)
    first = node.items[0]
    return isinstance(first, Node) and (bool(first.name) or node.bracket == "(" != first.bracket)


def _rows(node: Node, array: list[Any]) -> list[Row]:
    lines = [item.line for item in innermost(node).items if isinstance(item, Node)]
    if not len(set(lines)) == len(lines) == len(array):
        flatten(array)  # which names a ragged row by its position
        lines = [node.line] * len(array)
    if not all(isinstance(row, list) and row and set(map(type, row)) == {str} for row in array):
        flatten(array)
        raise InputError(f"line {node.line}: expected rows of payoffs, but some entries are lists")
    return [Row(line, row) for line, row in zip(lines, array, strict=True)]


def _separate_rows(text: str, arrays: list[tuple[Node, list[Any]]]) -> list[Row]:
    """Rows that each have brackets of their own. A blank line or a name starts another matrix."""
    rows, end = [], arrays[0][0].start
    for node, array in arrays:
        apart = re.search(r"\n\s*\n|\w", text[end : node.start]) is not None
        rows.append(Row(node.line, array, gap=int(apart)))
        end = node.end
    left, right = rows[::2], rows[1::2]
    if len(left) > 1 and [row.line for row in left] == [row.line for row in right] and right[0].gap:
        return left + right  # side by side
    return rows


def _read_rows(rows: list[Row], reader: CellReader) -> Draft:
    """The game in rows from lists. Without an empty corner, every entry is a payoff."""
    for row in rows:
        row.cells = ["" if cell in ('""', "''") else cell for cell in row.cells]
    labelled = rows[0].cells[0] == "" and any(cell[:1] in "\"'" for cell in rows[0].filled)
    if labelled or any(row.gap for row in rows) or reader.payoffs(rows[0].cells[0]) > 1:
        return read_grid(Grid(rows, "&", undecorated, labels_known=True), reader)
    width = len(rows[0].cells)
    for row in rows:
        if len(row.cells) != width:
            raise InputError(
                f"line {row.line} has {len(row.cells)} entries where {width} are expected"
            )
    texts = _payoff_texts([cell for row in rows for cell in row.cells])
    draft = Draft((len(rows), width), [texts], line=lambda _, k: rows[k // width].line)
    if 1 < len({row.line for row in rows}) < len(rows):
        draft.remarks.append("each pair of brackets was read as a row, although some share a line")
    return draft


def _table_for_each_player(arrays: list[Any]) -> Draft:
    shapes, entries = zip(*map(flatten, arrays), strict=True)
    if len(set(shapes)) > 1 or len(shapes[0]) != len(arrays):
        sizes = ", ".join("x".join(map(str, shape)) for shape in shapes[:4])
        raise InputError(f"expected one table of the same shape for each player, but found {sizes}")
    check_size(shapes[0])
    return Draft(shapes[0], list(map(_payoff_texts, entries)))


def _payoff_texts(entries: list[Any]) -> list[str]:
    if set(map(type, entries)) != {str}:
        raise InputError("the table is ragged: some of its entries are lists")
    if zero := next(filter(LEADING_ZERO.fullmatch, dict.fromkeys(entries)), None):
        raise InputError(
            f"'{clip(zero)}' starts with a zero, as if a number had been split at a comma"
        )
    known = {e: e if e[-1:].isdigit() and "\\" not in e else undecorated(e) for e in set(entries)}
    return [known[entry] for entry in entries]
