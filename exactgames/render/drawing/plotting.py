"""Figures as SVG, PNG and PDF, drawn by matplotlib."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..chart import Chart, Polygon
from ..inline import Inline, Math, Name
from ..text import inline_text
from .canvas import Canvas, canvas

_POINTS = 12  # in an em
_SETTINGS: dict[Any, Any] = {
    # Labels are users' text: a $ must start no formula.
    "text.parse_math": False,
    "text.usetex": False,
    # The first comes with matplotlib. All are about as wide as `ems` supposes.
    "font.family": "serif",
    "font.serif": ["STIXGeneral", "Times New Roman", "Latin Modern Roman"],
    "axes.labelpad": 10,
    "savefig.pad_inches": 0.15,
    "font.size": _POINTS,
    "svg.fonttype": "none",
    "svg.hashsalt": "exactgames",
    "axes.spines.top": False,
    "axes.spines.right": False,
}
# No dates, so that the same figure is the same file.
_METADATA: dict[str, dict[str, None]] = {
    "svg": dict.fromkeys(("Date", "Creator", "Format", "Type")),
    "pdf": {"CreationDate": None},
    "png": {},
}
_STROKES = {"plain": (1.3, "-"), "bold": (3.2, "-"), "dashed": (1.1, "--")}


class PlottingUnavailableError(ImportError):
    def __init__(self) -> None:
        super().__init__("drawing a figure needs matplotlib: pip install 'exactgames[plot]'")


def picture(figure: Chart, format: str) -> bytes:
    file = io.BytesIO()
    with plotted(figure) as sheet:
        sheet.savefig(file, format=format, dpi=160, bbox_inches="tight", metadata=_METADATA[format])
    return file.getvalue()


@contextmanager
def plotted(figure: Chart) -> Iterator[Any]:
    """The matplotlib figure, while the settings that it must be saved with are in force."""
    try:
        import matplotlib
        import matplotlib.figure
    except ImportError:
        raise PlottingUnavailableError from None
    drawing = canvas(figure)
    with matplotlib.rc_context(_SETTINGS), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        width, height = (length * _POINTS / 72 for length in drawing.size)
        sheet = matplotlib.figure.Figure(figsize=(width, height))
        _draw(drawing, sheet.add_axes((0, 0, 1, 1)))
        yield sheet


def _text(content: Inline) -> str:
    return re.sub(r"(?<![^ (≈])-(?=[0-9 ])", "−", inline_text(content))


def _style(content: Inline) -> str:
    """One text has one font, so only a lone name or letter is in italics."""
    is_letter = isinstance(content, Math) and _text(content).isalpha()
    return "italic" if is_letter or (isinstance(content, Name) and content.is_italic) else "normal"


def _draw(drawing: Canvas, axes: Any) -> None:
    axes.set(xlim=(0, drawing.size[0]), ylim=(0, drawing.size[1]))
    for axis, label, ticks in (
        (axes.xaxis, drawing.x_label, drawing.x_ticks),
        (axes.yaxis, drawing.y_label, drawing.y_ticks),
    ):
        axis.set_label_text(_text(label), style=_style(label))
        axis.set_ticks([tick.at for tick in ticks], [_text(tick.label) for tick in ticks])
    legend = []
    for shape, colour in drawing.shapes:
        xs, ys = zip(*shape.points, strict=True)
        if isinstance(shape, Polygon):
            (handle,) = axes.fill(xs, ys, facecolor=f"#{colour}40", edgecolor=f"#{colour}")
        else:
            width, dashes = _STROKES[shape.style]
            (handle,) = axes.plot(xs, ys, color=f"#{colour}", linewidth=width, linestyle=dashes)
        if shape.label:
            legend.append((handle, shape.label))
    for label, (box, leader, hides_lines) in drawing.labels:
        if leader:
            axes.plot(*zip(*leader, strict=True), color="black", linewidth=0.4, clip_on=False)
        text = axes.text(box.x, box.y, _text(label), ha="center", va="center", style=_style(label))
        if hides_lines:
            text.set_bbox({"facecolor": "white", "linewidth": 0, "pad": 1})
    for point in drawing.points:
        inside = "black" if point.mark == "dot" else "white"
        axes.plot(point.x, point.y, "o", color="black", markerfacecolor=inside, markersize=5)
    if legend:
        handles, labels = zip(*legend, strict=True)
        key = axes.legend(
            handles,
            ["x"] * len(labels),
            loc="upper left",
            bbox_to_anchor=drawing.legend_corner,
            borderaxespad=0,
            frameon=False,
        )
        # Set afterwards, because a legend drops labels that begin with an underscore.
        for text, label in zip(key.get_texts(), labels, strict=True):
            text.set(text=_text(label), style=_style(label))
