"""Brackets within brackets, as programming languages print them, to a tree. Nothing is run."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from ....base.errors import InputError, LimitError
from ....base.limits import MAX_NESTING
from ....base.words import clip
from ....model.arrays import flatten
from ...records import check_size
from ..cells import CellReader, outside_brackets

_MARK = re.compile(r"""(?<![\w.])([A-Za-z_][\w.]*+)\(|[\[\]{}()]|"[^"\n]*+"|'[^'\n]*+'""")
_CLOSING = {"[": "]", "{": "}", "(": ")"}
_WRAPPERS = re.compile(
    r"(?:\w+\.)*(?:c|[rc]bind|list|tuple|(?:as)?array|tensor|mat|\w*[mM]atrix|Game|fmp[qz]_mat)"
)
_QUOTED = r""""[^"]*+"|'[^']*+'"""
ROW_END = ";"


@dataclass
class Node:
    """A pair of brackets. `items` are nodes, entries and ROW_END; `name` is that of a call."""

    bracket: str
    name: str
    start: int
    line: int
    end: int = 0
    items: "list[Node | str]" = field(default_factory=list)


def parse_brackets(text: str) -> list[Node]:
    """The outermost pairs of brackets that hold lists."""
    root = Node("", "", 0, 1)
    stack, line, counted = [root], 1, 0
    for mark in _MARK.finditer(text):
        bracket = mark[0][-1]
        if bracket in "\"'":
            continue
        line, counted = line + text.count("\n", counted, mark.start()), mark.start()
        if bracket in _CLOSING:
            if len(stack) > MAX_NESTING:
                raise LimitError(
                    f"line {line}: brackets are nested more than {MAX_NESTING} deep, the limit"
                )
            stack.append(Node(bracket, mark[1] or "", mark.start(), line))
            continue
        if _CLOSING.get(stack[-1].bracket) != bracket:
            raise InputError(f"line {line}: '{bracket}' closes no bracket of its kind")
        node = stack.pop()
        node.end = mark.end()
        if _is_list(node, text):
            node.items = _items(node, text, outermost=len(stack) == 1)
            stack[-1].items.append(node)
            check_size((len(stack[-1].items), len(node.items)))
        elif node.items:
            raise InputError(f"line {node.line}: cannot read '{clip(text[node.start : node.end])}'")
    if len(stack) > 1:
        raise InputError(f"line {stack[-1].line}: '{stack[-1].bracket}' is never closed")
    return [item for item in root.items if isinstance(item, Node)]


def _is_list(node: Node, text: str) -> bool:
    """Whether the brackets hold a list, and are not part of an entry as in `(V-C)/2`."""
    if node.name:
        return _WRAPPERS.fullmatch(node.name) is not None
    if node.bracket == "{":
        return not re.search(r"[\w}^]$", text[max(node.start - 1, 0) : node.start])
    inside = text[node.start + 1 : node.end - 1]
    return node.bracket == "[" or bool(node.items) or len(outside_brackets(inside, ",")) > 1


def _items(node: Node, text: str, *, outermost: bool) -> list[Node | str]:
    """The node's children, with the entries between them."""
    items: list[Node | str] = []
    position = node.start + len(node.name) + 1
    children = [item for item in node.items if isinstance(item, Node)]
    for child in children:
        items += _entries(text[position : child.start], breaks=False, after_node=bool(items))
        items.append(child)
        position = child.end
    # In MATLAB a line break ends a row. Inside NumPy's rows it only wraps them.
    breaks = outermost and node.bracket == "[" and not children
    return items + _entries(text[position : node.end - 1], breaks=breaks, after_node=bool(items))


def _entries(text: str, *, breaks: bool, after_node: bool) -> list[str]:
    if breaks:
        text = re.sub(r"(?<![,;\s])[ \t]*+\n", ROW_END, re.sub(r"\.\.\. *\n", " ", text))
    if after_node:
        text = text.lstrip().removeprefix(",")
    entries: list[str] = []
    for k, row in enumerate(outside_brackets(text, ROW_END) if ROW_END in text else [text]):
        if k:
            entries.append(ROW_END)
        if '"' in row or "'" in row:
            entries += re.findall(rf"{_QUOTED}|[^,\s]++", row)
        elif "," in row:
            entries += map(str.strip, row.rstrip().removesuffix(",").split(","))
        elif re.search(r"\S [-+*/^] \S", row) and not breaks:
            entries.append(row.strip())
        else:
            entries += re.sub(r"\s*=\s*", "=", row).split()
    return entries


def as_array(node: Node, reader: CellReader) -> list[Any]:
    """Nested lists of entries, with calls such as `array(...)` and `rbind(...)` resolved."""
    name = node.name.rpartition(".")[2]
    items = [as_array(item, reader) if isinstance(item, Node) else item for item in node.items]
    if ROW_END in items:
        return [list(row) for end, row in groupby(items, lambda item: item == ROW_END) if not end]
    first = node.items[0] if node.items else None
    if name == "matrix" and isinstance(first, Node) and first.name == "c":
        return _r_matrix(node, items)
    if name == "cbind" and all(isinstance(item, list) for item in items):
        flatten(items)
        return [list(row) for row in zip(*items, strict=True)]
    if name == "cbind":
        raise InputError(f"line {node.line}: expected cbind(c(...), c(...))")
    if name not in ("", "c", "rbind") and len(items) == 1 and isinstance(items[0], list):
        return items[0]
    for item in items:
        if isinstance(item, str) and " " in item and "," not in item and reader.is_run(item):
            raise InputError(
                f"line {node.line}: '{clip(item)}' has a space where other entries have a comma; "
                "write a pair as (3, 1)"
            )
    return items


def _r_matrix(node: Node, items: list[Any]) -> list[Any]:
    """`matrix(c(...), nrow, ncol, byrow)`, which fills columns first unless told otherwise."""
    entries, given = items[0], [str(item).replace(" ", "").rpartition("=") for item in items[1:]]
    options = {key: value for key, _, value in given if key}
    free = [key for key in ("nrow", "ncol", "byrow") if key not in options]
    options |= zip(free, (value for key, _, value in given if not key), strict=False)
    sizes = [options.get(key, "0") for key in ("nrow", "ncol")]
    by_row = options.get("byrow", "F")
    known = len(options) == len(given) and set(options) <= {"nrow", "ncol", "byrow"}
    known = known and by_row in ("T", "TRUE", "F", "FALSE")
    if known and all(re.fullmatch("[0-9]{1,9}", size) for size in sizes):
        height, width = map(int, sizes)
        height = height or len(entries) // (width or 1)
        width = width or len(entries) // (height or 1)
        if entries and height * width == len(entries):
            if by_row.startswith("T"):
                return [entries[k : k + width] for k in range(0, len(entries), width)]
            return [entries[k::height] for k in range(height)]
    raise InputError(
        f"line {node.line}: expected matrix(c(...), nrow, ncol, byrow), "
        f"with sizes that fit its {len(entries)} entries"
    )


def innermost(node: Node) -> Node:
    """The node without the calls around it, such as `array(...)`."""
    while node.name and len(node.items) == 1 and isinstance(node.items[0], Node):
        node = node.items[0]
    return node
