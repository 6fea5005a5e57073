"""Tables of text."""

import re
from collections.abc import Callable

from ..model.errors import InputError
from .table import Draft, ReadOptions


def read_text(text: str, options: ReadOptions, cells: Callable[[str], object]) -> Draft:
    def split(line: str) -> list[str]:
        if "|" in line:
            return [cell.strip() for cell in line.strip().strip("|").split("|")]
        return re.sub(r"\s*,\s*", ",", line).split()

    def parts(cell: str) -> list[str]:
        return (cell[1:-1] if re.fullmatch(r"\([^()]*,[^()]*\)", cell) else cell).split(",")

    def reads(cell: str) -> bool:
        try:
            return bool([cells(part.strip()) for part in parts(cell)])
        except InputError:
            return False

    rows = [
        split(line) for line in text.split("\n") if re.search(r"\w", line) and line[0] not in "#%"
    ]
    header = rows.pop(0) if rows and not all(map(reads, rows[0][-2:])) else None
    if not rows:
        raise InputError("the input is empty: expected a table of payoffs")
    labels = [row.pop(0) for row in rows] if header else None
    body = [parts(cell) for row in rows for cell in row]
    if len(set(map(len, rows))) > 1 or len(set(map(len, body))) > 1:
        raise InputError("the table is ragged")
    texts = [[part.strip() for part in own] for own in zip(*body, strict=True)]
    return Draft((len(rows), len(rows[0])), texts, (), [labels, header and header[-len(rows[0]) :]])
