"""Lines with spaces between their cells, split with no layout in mind."""

import re
from itertools import groupby

from ..cells import CellReader
from ..grid import PLAYER, Row, is_caption
from .lines import Line
from .spaced import absorb_numbers
from .tokens import GLUE, tokenise


def loose_rows(lines: list[Line], reader: CellReader) -> list[Row]:
    """Rows for any layout: each payoff is a cell, and so is each run of words between payoffs."""
    parsed = [tokenise(line, reader, mixed_numbers=False) for line in lines]
    counts = [max(map(reader.payoffs, line.row(line.tokens).cells), default=0) for line in parsed]
    least = 3 if 3 in counts else 1

    def holds_payoffs(token: str) -> bool:
        return reader.payoffs(token.replace(GLUE, " ")) >= least

    rows, body, gaps = [], [], set()
    for line, count in zip(parsed, counts, strict=True):
        if not line.is_row or count < least:
            cells = line.wide if line.wide[1:] or least > 1 else line.tokens
            rows.append(line.row(["", *cells] if line.indent else cells))
            continue
        cells = []
        for is_payoffs, run in (
            (key, list(run)) for key, run in groupby(line.tokens, holds_payoffs)
        ):
            named = int(len(run) > 1 and PLAYER.fullmatch(run[0]) is not None)
            cells += run if is_payoffs else [*run[:named], " ".join(run[named:])]
        rows.append(line.row(cells))
        body.append(rows[-1].cells)
        groups = (sum(map(holds_payoffs, part.split())) for part in re.split(" {3,}", line.text))
        gaps.add(tuple(filter(None, groups)))
    absorb_numbers(body, numbered=False)
    # Wide gaps alone part tables only under captions, or where there must be several.
    sizes = gaps.pop() if len(gaps) == 1 else ()
    if len(set(sizes)) == 1 < sizes[0] and (least > 1 or is_caption(parsed[0].wide[0])):
        for cells in body:
            if all(map(holds_payoffs, cells[-sum(sizes) :])):
                for end in range(len(cells) - sizes[0], len(cells) - sum(sizes), -sizes[0]):
                    cells.insert(end, "")
    return rows


def labels_in(text: str, reader: CellReader) -> list[str]:
    """The words of a header, with `Ann \\ Bob` and `Player 2` as one each."""
    line = tokenise(Line(0, text), reader, mixed_numbers=False)
    return line.row(line.tokens).cells
