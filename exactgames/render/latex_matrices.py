"""Boxed matrices as LaTeX, with no package beyond `array` and `graphicx`."""

from .document import Matrices
from .drawing.sketch import width_of
from .inline import Inline
from .latex_inline import inline_latex
from .latex_table import GAP, LINE, MOST_ROWS_IN_A_BOX, SHRINKABLE, cell_latex, fitted

# In ems. A wider label runs over several lines, unless it would need very many.
_WIDEST_LABEL, _LONGEST_LABEL = 10.0, 50.0
_NARROWEST_COLUMN = 1.2
_SPACE_BELOW = r"\noalign{\vspace{3pt}}"


def matrices_latex(matrices: Matrices) -> str | None:
    """As many side by side as fit a line, or None if one alone is too large for a page."""
    rows, columns = matrices.boxed
    header, *body = matrices.rows
    labels = [matrices.beside, matrices.above, *header, *(row[0] for row in body)]
    if len(rows) > MOST_ROWS_IN_A_BOX or max(map(width_of, labels)) > _LONGEST_LABEL:
        return None
    widths = [
        max(_label_width(label), *map(width_of if k else _label_width, cells))
        for k, (label, *cells) in enumerate(zip(*matrices.rows, strict=True))
    ]
    # The columns are made alike if there is room, and together as wide as what spans them.
    spanning = max(map(width_of, [matrices.above, *matrices.captions])) / len(columns) - GAP
    least = max(spanning, _NARROWEST_COLUMN)
    if len(columns) * ((widest := max(widths[1 : columns.stop])) + GAP) < LINE / 1.5:
        least = max(least, widest)
    total = _label_width(matrices.beside) + GAP
    total += sum(
        (max(width, least) if k in columns else width) + GAP for k, width in enumerate(widths)
    )
    if total > SHRINKABLE:
        return None
    boxes = [_tabular(matrix, caption, least) for caption, matrix in matrices.each()]
    abreast = min(int(SHRINKABLE / total), len(boxes))
    if abreast == 3 and len(boxes) == 4:
        abreast = 2
    lines = ("\\quad\n".join(boxes[k : k + abreast]) for k in range(0, len(boxes), abreast))
    return "\n".join(
        f"\\[\n{fitted(line) if total * abreast > LINE else line}\n\\]" for line in lines
    )


def _label_width(label: Inline) -> float:
    return min(width_of(label), _WIDEST_LABEL)


def _label(label: Inline, alignment: str) -> str:
    if width_of(label) <= _WIDEST_LABEL:
        return inline_latex(label)
    return rf"\parbox{{{_WIDEST_LABEL}em}}{{\{alignment}\strut {inline_latex(label)}\strut}}"


def _unruled(latex: str, span: int = 1, side: str = "c") -> str:
    return rf"\multicolumn{{{span}}}{{{side}}}{{{latex}}}"


def _tabular(matrix: Matrices, caption: Inline, least_width: float) -> str:
    rows, columns = matrix.boxed

    def across(content: Inline) -> str:
        return rf"{_unruled('', 2)} & {_unruled(inline_latex(content), len(columns))} \\"

    # The name stands in the middle row, or half a row below it.
    middle, name = rows[(len(rows) - 1) // 2], _label(matrix.beside, "raggedleft")
    name = rf"\raisebox{{{0 if len(rows) % 2 else -1.9}ex}}[0pt][0pt]{{{name}}}"
    layout = r"r@{\quad}r|" + "c|" * len(columns) + "c" * matrix.margin_columns
    lines = [rf"{{\def\arraystretch{{1.35}}\begin{{tabular}}{{{layout}}}"]
    lines.append(across(matrix.above) + "[-0.7ex]")
    for i, (first, *rest) in enumerate(matrix.rows):
        label, cells = _label(first, "raggedleft"), list(map(cell_latex, rest))
        for k, heading in enumerate(rest[: len(columns)] if i == 0 else ()):
            cells[k] = _label(heading, "centering")
            if _label_width(heading) <= least_width:
                cells[k] = rf"\makebox[{least_width:.1f}em]{{{cells[k]}}}"
        if i not in rows:
            label, cells = _unruled(label, side="r"), list(map(_unruled, cells))
        rule = rf" \cline{{3-{columns.stop + 1}}}" if i < rows.stop else ""
        lines.append(" & ".join([name if i == middle else "", label, *cells]) + rf" \\{rule}")
    return "\n".join(
        [*lines, *([across(caption)] if caption else [_SPACE_BELOW]), r"\end{tabular}}"]
    )
