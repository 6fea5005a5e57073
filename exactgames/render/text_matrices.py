"""Boxed matrices in the characters of a terminal."""

from collections.abc import Callable

from .characters import padded, visible_width
from .document import Matrices
from .inline import Inline

_MOST_ROWS = 12  # a rule under each row doubles the height
_GAP = "    "


def boxed_lines(matrices: Matrices, write: Callable[[Inline], str], room: int) -> list[str] | None:
    """As many matrices side by side as there is room for, or None if one alone is too large."""
    if len(matrices.boxed[0]) > _MOST_ROWS:
        return None
    cells = [list(map(write, row)) for row in matrices.rows]
    widths = [max(map(visible_width, column)) for column in zip(*cells, strict=True)]
    drawn = [_drawn(matrix, write, widths) for _, matrix in matrices.each()]
    width = max(visible_width(line) for lines in drawn for line in lines)
    if width > room:
        return None
    abreast = (room + len(_GAP)) // (width + len(_GAP))
    lines: list[str] = []
    for start in range(0, len(drawn), abreast):
        for parts in zip(*drawn[start : start + abreast], strict=True):
            lines.append(_GAP.join(padded(part, width, "l") for part in parts).rstrip())
        lines.append("")
    return lines[:-1]


def _drawn(matrix: Matrices, write: Callable[[Inline], str], widths: list[int]) -> list[str]:
    rows, columns = matrix.boxed
    cells = [list(map(write, row)) for row in matrix.rows]
    # Where each cell has one number, their last digits line up.
    if not any("," in cell for row in cells[1:] for cell in row[1:]):
        longest = [max(map(visible_width, column)) for column in zip(*cells[1:], strict=True)]
        cells[1:] = [list(map(padded, row, longest, "r" * len(row))) for row in cells[1:]]

    def line(number: int) -> str:
        label, *rest = map(padded, cells[number], widths, "r" + "c" * len(widths))
        bar = " │ " if number in rows else "   "
        return bar.join([label, *rest[: len(columns)], "  ".join(rest[len(columns) :])]).rstrip()

    def rule(left: str, middle: str, right: str) -> str:
        across = middle.join("─" * (widths[k] + 2) for k in columns)
        return " " * (widths[0] + 1) + left + across + right

    def centred(content: Inline) -> str:
        spare = len(rule(*"   ")) + widths[0] + 1 - visible_width(write(content))
        return " " * (spare // 2) + write(content)

    box = [text for k in rows for text in (rule(*"├┼┤"), line(k))]
    box = [rule(*"┌┬┐"), *box[1:], rule(*"└┴┘")]
    lines = [centred(matrix.above), line(0), *box, *map(line, range(rows.stop, len(cells)))]
    lines += map(centred, filter(None, matrix.captions))
    name, middle = write(matrix.beside) + "  ", 2 + len(box) // 2
    return [
        (name if k == middle else " " * visible_width(name)) + text for k, text in enumerate(lines)
    ]
