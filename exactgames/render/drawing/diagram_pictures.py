"""A tree's drawing as SVG and as TikZ. Neither needs another program."""

import re
from html import escape

from ..diagram import Diagram
from ..latex_inline import inline_latex
from ..text import inline_text
from .diagram_layout import sketch
from .sketch import LINE_HEIGHT, Place

_PIXELS = 16  # in an em
_PAGE_HEIGHT = 56  # ems
_CHOSEN = "0072B2"


def diagram_svg(diagram: Diagram) -> str:
    def at(place: Place) -> str:
        return f"{place[0] * _PIXELS:.1f},{place[1] * _PIXELS:.1f}"

    drawn = sketch(diagram)
    left, top, right, bottom = (side * _PIXELS for side in drawn.box)
    size = f'width="{right - left:.0f}" height="{bottom - top:.0f}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="{left:.0f} {top:.0f} {right - left:.0f} {bottom - top:.0f}" '
        f'font-size="{_PIXELS}" font-family="Latin Modern Roman, Times New Roman, serif" '
        'text-anchor="middle">',
        f'<rect x="{left:.0f}" y="{top:.0f}" {size} fill="#fff"/>',
    ]
    for start, bend, end in drawn.links:
        curve = f"M{at(start)}Q{at(bend)} {at(end)}"
        parts.append(f'<path d="{curve}" fill="none" stroke="#555" stroke-dasharray="5 4"/>')
    for places, is_thick in drawn.edges:
        stroke = f'stroke="#{_CHOSEN}" stroke-width="4"' if is_thick else 'stroke="#000"'
        parts.append(f'<polyline points="{" ".join(map(at, places))}" fill="none" {stroke}/>')
    for place, is_open in drawn.dots:
        style = 'r="4" fill="#fff" stroke="#000"' if is_open else 'r="3"'
        parts.append(f'<circle transform="translate({at(place)})" {style}/>')
    for (x, y), content, width, is_on_edge in drawn.labels:
        if is_on_edge:
            corner = at((x - width / 2, y - LINE_HEIGHT / 2))
            box = f'width="{width * _PIXELS:.1f}" height="{LINE_HEIGHT * _PIXELS:.1f}"'
            parts.append(f'<rect transform="translate({corner})" {box} fill="#fff"/>')
        text = escape(re.sub(r"(?<![^ (])-(?=[0-9])", "−", inline_text(content)))
        parts.append(f'<text transform="translate({at((x, y + 0.32))})">{text}</text>')
    return "\n".join([*parts, "</svg>"])


def diagram_tikz(diagram: Diagram) -> str:
    def at(place: Place) -> str:
        return f"({place[0]:.2f},{-place[1]:.2f})"

    drawn = sketch(diagram)
    scale = min(1, _PAGE_HEIGHT / (drawn.box[3] - drawn.box[1]))
    style = f"x=1em, y=1em, scale={scale:.2f}, transform shape, inner sep=1.5pt"
    lines = [f"\\begin{{tikzpicture}}[{style}]"]
    lines.append(f"\\definecolor{{chosen}}{{HTML}}{{{_CHOSEN}}}")
    for start, (x, y), end in drawn.links:
        # The cubic curve that is the same as this quadratic one.
        controls = " and ".join(at(((a + 2 * x) / 3, (b + 2 * y) / 3)) for a, b in (start, end))
        lines.append(f"\\draw[dashed, black!70] {at(start)} .. controls {controls} .. {at(end)};")
    for places, is_thick in drawn.edges:
        style = "[chosen, line width=2.4pt]" if is_thick else ""
        lines.append(f"\\draw{style} {' -- '.join(map(at, places))};")
    for place, is_open in drawn.dots:
        style, radius = ("draw[fill=white]", 2.6) if is_open else ("fill", 2)
        lines.append(f"\\{style} {at(place)} circle ({radius}pt);")
    for centre, content, _, is_on_edge in drawn.labels:
        style = "[fill=white]" if is_on_edge else ""
        lines.append(f"\\node{style} at {at(centre)} {{{inline_latex(content)}}};")
    return "\n".join([*lines, r"\end{tikzpicture}"])
