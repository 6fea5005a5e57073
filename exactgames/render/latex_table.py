"""Tables as LaTeX that stays on the page: wide ones are cut into parts, long ones run on."""

from collections.abc import Sequence

from .document import Table
from .drawing.sketch import width_of
from .inline import Inline
from .latex_inline import inline_latex

# In ems: a line of the standard article class, and the space between two columns.
LINE, GAP = 34.0, 1.2
_NARROW_COLUMN, _WIDEST_COLUMN = 9.0, 14.0
# Up to this wide, a table is shrunk to fit rather than cut.
SHRINKABLE = 54.0
MOST_ROWS_IN_A_BOX = 24
# A row cannot run over a page's end, so a table with a cell this long is written as a list.
_LONGEST_CELL = 300.0


def fitted(box: str) -> str:
    """Shrunk to the line if it is wider."""
    return f"\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{%\n{box}}}"


def cell_latex(cell: Inline) -> str:
    """A stacked fraction gets a strut, or it would touch the rows and rules next to it."""
    latex = inline_latex(cell)
    return latex + r"\rule[-1.5ex]{0pt}{4.3ex}" if r"\frac" in latex else latex


def table_latex(table: Table) -> str:
    widths = [max(map(width_of, column)) for column in zip(*table.rows, strict=True)]
    if max(widths) > _LONGEST_CELL:
        return _as_list(table)
    everything = range(len(widths))
    total = _total(widths, everything)
    if len(table.rows) <= MOST_ROWS_IN_A_BOX and total <= SHRINKABLE:
        box = _tabular(table, everything, list(table.sides), "tabular")
        # As a display, so that no page ends between it and the line that introduces it.
        return f"\\[\n{fitted(box) if total > LINE else box}\n\\]"
    # The widest columns wrap, until all fit or none is wide.
    narrow = [min(width, _NARROW_COLUMN) for width in widths]
    is_prose = "r" not in table.sides[1:] and _total(narrow, everything) <= LINE
    allowed, least = widths, _NARROW_COLUMN if is_prose else _WIDEST_COLUMN
    while _total(allowed, everything) > LINE and max(allowed) > least:
        limit = max(max(allowed) - 0.5, least)
        allowed = [min(width, limit) for width in allowed]
    kinds = [
        side if room == width else _wrapping(side, room)
        for side, room, width in zip(table.sides, allowed, widths, strict=True)
    ]
    parts = _parts(allowed, table.header_columns)
    return "\n".join(_tabular(table, part, kinds, "longtable") for part in parts)


def _total(widths: Sequence[float], part: Sequence[int]) -> float:
    return sum(widths[k] + GAP for k in part)


def _wrapping(side: str, width: float) -> str:
    ragged = "raggedright" if side == "l" else "raggedleft"
    return f">{{\\{ragged}\\arraybackslash}}p{{{width / LINE:.3f}\\linewidth}}"


def _parts(widths: Sequence[float], headers: int) -> list[list[int]]:
    """Runs of columns that fit a line, each after the header columns if those leave room."""
    repeated = list(range(headers)) if _total(widths, range(headers)) < LINE / 2 else []
    parts = [repeated[:]]
    for column in range(len(repeated), len(widths)):
        if parts[-1] != repeated and _total(widths, [*parts[-1], column]) > LINE:
            parts.append(repeated[:])
        parts[-1].append(column)
    return parts


def _tabular(table: Table, part: Sequence[int], kinds: Sequence[str], environment: str) -> str:
    margin = len(kinds) - table.margin_columns
    # Only a matrix has a rule after its labels.
    is_matrix = table.rows[0][0] == "" or table.margin_columns
    ruled = (table.header_columns - 1 if is_matrix else -1, margin - 1)
    layout = "".join(kinds[k] + ("|" if k in ruled and k != part[-1] else "") for k in part)
    lines = [f"\\begin{{{environment}}}{{{layout}}}"]
    if environment == "longtable":
        # Measured and not printed, so that the header lines up after one run of pdflatex.
        widest = (max((row[k] for row in table.rows), key=width_of) for k in part)
        lines.append(" & ".join(map(inline_latex, widest)) + r" \kill")
    for number, row in enumerate(table.rows, 1):
        lines.append(" & ".join(cell_latex(row[k]) for k in part) + r" \\")
        if number == table.header_rows:
            lines.append(r"\hline\endhead" if environment == "longtable" else r"\hline")
        elif table.margin_rows and number == len(table.rows) - table.margin_rows:
            lines.append(r"\hline")
    return "\n".join([*lines, f"\\end{{{environment}}}"])


def _as_list(table: Table) -> str:
    head, side = table.rows[: table.header_rows], table.header_columns
    paragraphs = []
    for row in table.rows[table.header_rows :]:
        for k in range(side, len(row)):
            names = filter(None, map(inline_latex, [*row[:side], *(line[k] for line in head)]))
            paragraphs.append(f"{', '.join(names)}: {inline_latex(row[k])}".removeprefix(": "))
    return "\\begin{flushleft}\n" + "\n\n".join(paragraphs) + "\n\\end{flushleft}"
