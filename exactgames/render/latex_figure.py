"""Figures as pgfplots, so that a .tex file needs no other file."""

from collections.abc import Sequence

from .chart import Chart, Number, Polygon, Tick
from .drawing.canvas import canvas
from .inline import Inline
from .latex_inline import inline_latex
from .latex_table import fitted

_STROKES = {"plain": "semithick", "bold": "line width=2.2pt", "dashed": "dashed"}


def figure_latex(figure: Chart) -> str:
    drawing = canvas(figure)
    width, height = drawing.size
    options = [
        f"width={width}em, height={height}em, scale only axis, axis lines*=left, clip=false",
        f"xmin=0, xmax={width}, ymin=0, ymax={height}, tick align=outside",
        f"xlabel={{{inline_latex(drawing.x_label)}}}, ylabel={{{inline_latex(drawing.y_label)}}}",
        _ticks("x", drawing.x_ticks),
        _ticks("y", drawing.y_ticks),
        f"legend style={{at={{{_place(*drawing.legend_corner)}}}, anchor=north west, draw=none}}",
        "legend cell align=left",
    ]
    colours = sorted({colour for _, colour in drawing.shapes})
    lines = [r"\small\begin{tikzpicture}"]
    lines += [f"\\definecolor{{c{colour}}}{{HTML}}{{{colour}}}" for colour in colours]
    lines.append("\\begin{axis}[\n  " + ",\n  ".join(options) + "]")
    for shape, colour in drawing.shapes:
        if isinstance(shape, Polygon):
            style, end = f"fill=c{colour}, fill opacity=0.25, area legend", " -- cycle"
        else:
            style, end = _STROKES[shape.style], ""
        style += "" if shape.label else ", forget plot"
        places = " ".join(_place(*point) for point in shape.points)
        lines.append(f"\\addplot[draw=c{colour}, {style}] coordinates {{{places}}}{end};")
        if shape.label:
            lines.append(f"\\addlegendentry{{{inline_latex(shape.label)}}}")
    for label, (box, leader, hides_lines) in drawing.labels:
        if leader:
            lines.append(f"\\draw[very thin] {_place(*leader[0])} -- {_place(*leader[1])};")
        style = "[fill=white, inner sep=1pt]" if hides_lines else ""
        lines.append(f"\\node{style} at {_place(box.x, box.y)} {{{inline_latex(label)}}};")
    for point in drawing.points:
        inside = "black" if point.mark == "dot" else "white"
        lines.append(f"\\draw[fill={inside}] {_place(point.x, point.y)} circle (2pt);")
    if not drawing.shapes:
        # pgfplots discards the range of an axis that has no plot.
        lines.append(r"\addplot[draw=none] coordinates {(0,0)};")
    return captioned("\n".join([*lines, r"\end{axis}", r"\end{tikzpicture}"]), figure.caption)


def captioned(picture: str, caption: Inline) -> str:
    below = f"{{\\small {inline_latex(caption)}\\par}}"
    return f"\\begin{{center}}\n{fitted(picture)}\\par\\nopagebreak\n{below}\n\\end{{center}}"


def _place(x: Number, y: Number) -> str:
    return f"({x:.3f},{y:.3f})"


def _ticks(axis: str, ticks: Sequence[Tick]) -> str:
    places = ",".join(f"{tick.at:.3f}" for tick in ticks)
    labels = ",".join(f"{{{inline_latex(tick.label)}}}" for tick in ticks)
    return f"{axis}tick={{{places}}}, {axis}ticklabels={{{labels},}}"
