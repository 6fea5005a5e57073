"""Documents as one HTML file that loads nothing and runs nothing."""

import re
from base64 import b64encode
from fractions import Fraction
from html import escape

from ..base.printing import printed
from .characters import printable
from .chart import Chart
from .diagram import Diagram
from .document import Block, Bullets, Document, Equations, Heading, Matrices, Note, Paragraph, Table
from .drawing.sketch import width_of
from .inline import Boxed, Inline, Math, Name, Strong, Struck, Term, Unbroken, Underlined
from .math_text import broken, math_text
from .mathematics import Expression, atoms, kind
from .mathml import mathml
from .text import inline_text, to_text

# Every rule is under .exactgames, and takes its colours from the page: a fragment may be in a
# notebook, and the notebook may be dark.
STYLE = """\
.exactgames{line-height:1.5;overflow-wrap:anywhere}
.exactgames math{font-family:"Latin Modern Math","STIX Two Math","Cambria Math",math}
.exactgames .wide{overflow-x:auto;overflow-y:hidden;margin:.9em 0;overflow-wrap:normal}
.exactgames table{border-collapse:collapse;margin:0 auto;font-size:inherit;table-layout:auto}
.exactgames table tr{background:none!important}
.exactgames table td,.exactgames table th{padding:.15em .65em;text-align:right;white-space:nowrap}
.exactgames table th{font-weight:600}
.exactgames table .l{text-align:left;white-space:normal}
.exactgames table .v{border-left:1px solid #888}
.exactgames table .h{border-top:1px solid #888}
.exactgames .matrices{display:flex;flex-wrap:wrap;justify-content:safe center;gap:.6em 1.5em}
.exactgames .matrices table{margin:0;border:0}
.exactgames .matrices :is(td,th){text-align:center;font-weight:400;padding:.1em .4em}
.exactgames .matrices th{white-space:normal;vertical-align:middle}
.exactgames .matrices th.r{text-align:right}
.exactgames .matrices td.cell{border:1px solid;padding:.25em .6em;min-width:2.2em}
.exactgames .equations td{padding:.25em 0;vertical-align:baseline}
.exactgames .equations .why{padding-left:2em;opacity:.7;font-size:.9em}
.exactgames msup>mi+*{padding-left:.1em}
.exactgames i{padding-right:.06em}
.exactgames .n{white-space:nowrap}
.exactgames u,.exactgames s{display:inline-block;text-decoration:none;line-height:1.15}
.exactgames u{border-bottom:1.5px solid}
.exactgames s{opacity:.6;background:linear-gradient(currentColor 0 0) 0 55%/100% 1px no-repeat;
print-color-adjust:exact}
.exactgames .box{border-radius:3px;padding:0 .25em;margin:0 -.3em}
.exactgames aside{margin:.8em 0;padding:0 .9em;border-left:3px solid #0072b266;font-size:.92em}
.exactgames figure{margin:1em 0;text-align:center;break-inside:avoid}
.exactgames svg,.exactgames img{max-width:100%;height:auto}
@media screen and (max-width:40em){.exactgames .wide img{max-width:none}}
.exactgames figcaption{font-size:.92em}"""
_PAGE = """\
body{max-width:46em;margin:2em auto;padding:0 1em;color:#111;background:#fff;
font:18px "Latin Modern Roman","STIX Two Text",Cambria,"Times New Roman",serif}
h1{font-size:1.6em;text-align:center}
h2{font-size:1.2em;margin:1.5em 0 .5em}
h3{font-size:1em;margin:1.2em 0 .4em}
h2,h3{break-after:avoid}
@media print{body{font-size:11pt;margin:0}.exactgames .wide{break-inside:avoid}}"""
_UNBROKEN = 40  # characters
_LINE = 42.0  # ems, less room for a player's name
_SMALLEST = 0.5


def to_html(document: Document, *, fragment: bool = False, notebook: bool = False) -> str:
    """A `notebook` that is not trusted strips SVG, so there a figure is an image with its data."""
    return document.written(lambda whole: _page(whole, fragment, notebook))


def to_bare_html(document: Document) -> str:
    """For a page that has `STYLE` already. Figures are images, as in a notebook."""
    return document.written(lambda whole: "\n".join(_body(whole, notebook=True)))


def _body(document: Document, notebook: bool) -> list[str]:
    title = [f"<h1>{_text(document.title)}</h1>"] if document.title else []
    blocks = document.each(lambda block: _block(block, notebook))
    return ['<div class="exactgames">', *title, *blocks, "</div>"]


def _page(document: Document, fragment: bool, notebook: bool) -> str:
    body = _body(document, notebook)
    if fragment:
        lines = [f"<style>\n{STYLE}\n</style>", *body]
    else:
        lines = [
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(printable(document.title or 'exactgames'))}</title>",
            f"<style>\n{_PAGE}\n{STYLE}\n</style>\n</head>\n<body>",
            *body,
            "</body>\n</html>",
        ]
    # In ASCII it is right whatever encoding it is written in.
    return "\n".join([*lines, ""]).encode("ascii", "xmlcharrefreplace").decode()


def _text(text: str) -> str:
    # In a notebook, MathJax would take what lies between two dollars of one element for TeX.
    return escape(printable(text)).replace("$", "<span>$</span>")


def _inline(content: Inline) -> str:
    if isinstance(content, str):
        return _text(content)
    if isinstance(content, Fraction | int):
        text = printed(content).replace("-", "−")
        return f'<span class="n">{text}</span>' if 1 < len(text) < _UNBROKEN else text
    if isinstance(content, Strong):
        return f"<strong>{_inline(content.content)}</strong>"
    if isinstance(content, Boxed):
        # Its border is inline, because an untrusted notebook drops the style sheet.
        border = "border:1.5px solid #0072b2"
        return f'<span class="box" style="{border}">{_inline(content.content)}</span>'
    if isinstance(content, Underlined):
        return f"<u>{_inline(content.content)}</u>"
    if isinstance(content, Struck):
        return f"<s>{_inline(content.content)}</s>"
    if isinstance(content, Unbroken):
        text = _inline(content.content)
        return f'<span class="n">{text}</span>' if len(inline_text(content)) < _UNBROKEN else text
    if isinstance(content, Name):
        return f"<i>{_text(content.text)}</i>" if content.is_italic else _text(content.text)
    if isinstance(content, Term):
        return _text(content.content)
    if isinstance(content, Math):
        return _formula(content.parts)
    return "".join(map(_inline, content))


def _formula(expression: Expression) -> str:
    """Browsers do not break a formula, so a long one is several, cut after its operators."""
    if len(math_text(expression)) < _UNBROKEN:
        return f"<math>{mathml(expression)}</math>"
    pieces: list[list[Expression]] = [[]]
    for atom in atoms(expression):
        pieces[-1].append(atom)
        if kind(atom) in ("binary", "relation", "comma"):
            pieces.append([])
    return "<wbr>".join(
        _text(text)
        if len(text := math_text(piece)) > 2 * _UNBROKEN
        else f"<math>{mathml(piece)}</math>"
        for piece in pieces
    )


def _block(block: Block, notebook: bool = False) -> str:
    if isinstance(block, Heading):
        style = ' style="break-before:page"' if block.new_page else ""
        return f"<h{block.level + 1}{style}>{_inline(block.content)}</h{block.level + 1}>"
    if isinstance(block, Paragraph):
        return f"<p>{_inline(block.content)}</p>"
    if isinstance(block, Note):
        return f"<aside>{_inline(block.content)}</aside>"
    if isinstance(block, Bullets):
        return "<ul>\n" + "".join(f"<li>{_inline(item)}</li>\n" for item in block.items) + "</ul>"
    if isinstance(block, Matrices):
        each = "".join(_matrix(matrix, caption) for caption, matrix in block.each())
        return f'<div class="wide matrices">{each}</div>'
    if isinstance(block, Table):
        return _table(block) if block.rows else ""
    if isinstance(block, Equations):
        return _equations(block) if block.lines else ""
    return _diagram(block) if isinstance(block, Diagram) else _figure(block, as_image=notebook)


def _table(table: Table) -> str:
    sides = table.sides
    is_matrix = table.rows[0][0] == "" or table.margin_columns
    after_rule = (table.header_columns if is_matrix else 0, len(sides) - table.margin_columns)
    below_rule = (table.header_rows, len(table.rows) - table.margin_rows)
    lines = []
    for i, row in enumerate(table.rows):
        cells = []
        for j, cell in enumerate(row):
            tag = "th" if i < table.header_rows or j < table.header_columns else "td"
            has = {"l": sides[j] == "l", "v": j and j in after_rule, "h": i and i in below_rule}
            names = " ".join(name for name in has if has[name])
            attribute = f' class="{names}"' if names else ""
            cells.append(f"<{tag}{attribute}>{_inline(cell)}</{tag}>")
        lines.append(f"<tr>{''.join(cells)}</tr>\n")
    return f'<div class="wide"><table{_shrunk(table)}>\n{"".join(lines)}</table></div>'


def _matrix(matrix: Matrices, caption: Inline) -> str:
    rows, columns = matrix.boxed

    def across(tag: str, content: Inline) -> str:
        cell = f'<{tag} colspan="{len(columns)}">{_inline(content)}</{tag}>'
        return f'<tr><td colspan="2"></td>{cell}</tr>\n'

    lines = [across("th", matrix.above)]
    for i, row in enumerate(matrix.rows):
        cells = [] if i in rows else ["<td></td>"]
        if i == rows.start:
            cells.append(f'<th rowspan="{len(rows)}">{_text(matrix.beside)}</th>')
        for j, cell in enumerate(row):
            tag = "td" if i and j else "th"
            style = ' class="cell"' if i in rows and j in columns else "" if j else ' class="r"'
            cells.append(f"<{tag}{style}>{_inline(cell)}</{tag}>")
        lines.append(f"<tr>{''.join(cells)}</tr>\n")
    lines += [across("td", caption)] if caption else []
    return f"<table{_shrunk(matrix)}>\n{''.join(lines)}</table>"


def _shrunk(table: Table) -> str:
    """An attribute that fits a wide table of numbers to the page: paper has no scroll bar."""
    if "l" in table.sides[1:]:  # such columns wrap
        return ""
    columns = zip(*table.rows, strict=True)
    share = _LINE / sum(max(map(width_of, column)) + 1.3 for column in columns)
    return f' style="font-size:{max(share, _SMALLEST):.0%}"' if share < 1 else ""


def _equations(equations: Equations) -> str:
    """An HTML table, because browsers disagree on how to align MathML's."""

    def side(part: Expression) -> str:
        return f'<math displaystyle="true">{mathml(part, display=True)}</math>'

    lines = []
    for left, relation, right, note in broken(equations, 70):
        indent = "" if relation else "&emsp;"
        why = f'<td class="l why">{_inline(note)}</td>' if note else ""
        rest = f'<td class="l">{indent} {side([relation, right])}</td>'
        lines.append(f"<tr><td>{side(left)}</td>{rest}{why}</tr>\n")
    return f'<div class="wide"><table class="equations">\n{"".join(lines)}</table></div>'


def _image(svg: str, words: str, caption: Inline, *, scrolls: bool = False) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    image = f'<img src="{source}" alt="{escape(words)}">'
    image = f'<div class="wide">{image}</div>' if scrolls else image
    return f"<figure>\n{image}<figcaption>{_inline(caption)}</figcaption>\n</figure>"


def _diagram(diagram: Diagram) -> str:
    from .drawing.diagram_pictures import diagram_svg

    return _image(diagram_svg(diagram), to_text(Document([diagram])), diagram.caption, scrolls=True)


def _figure(figure: Chart, *, as_image: bool) -> str:
    from .drawing.plotting import PlottingUnavailableError, picture

    try:
        svg = picture(figure, "svg").decode()
    except PlottingUnavailableError as error:
        return _block(Note([f"A figure is left out ({error}). ", figure.caption]))
    if as_image:
        return _image(svg, inline_text(figure.caption), figure.caption)
    # Inside HTML it needs no prologue or namespaces; its style and ids would affect the whole page.
    start, _, rest = svg[svg.index("<svg") :].partition(">")
    start = re.sub(r' xmlns(:\w+)?="[^"]*"', "", start)
    rest = re.sub(r'<style.*?</style>|(?<=<g) id="[^"]*"', "", rest)
    label = escape(inline_text(figure.caption))
    return (
        f'<figure>\n{start} role="img" aria-label="{label}">{rest}'
        f"<figcaption>{_inline(figure.caption)}</figcaption>\n</figure>"
    )
