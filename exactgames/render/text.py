"""Documents as terminal text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from ..base.printing import printed
from .characters import padded, printable, to_ascii, visible_width
from .document import (
    Block,
    Bullets,
    Document,
    Equations,
    Heading,
    Matrices,
    Note,
    Paragraph,
    Table,
    joined,
)
from .inline import Boxed, Inline, Math, Name, Shape, Strong, Struck, Term, Unbroken, Underlined
from .text_matrices import boxed_lines

if TYPE_CHECKING:
    from .chart import Chart, Number
    from .diagram import Diagram

WIDTH = 80
# A space at which no line ends. `printable` keeps it out of users' text.
_TIE = "\0"
_CORNERS = str.maketrans("┌┬┐├┤└┴┘", "+" * 8)


def to_text(
    document: Document, *, colour: bool = False, ascii_only: bool = False, wrap: bool = True
) -> str:
    return document.written(_Writer(colour, ascii_only, wrap).document)


def inline_text(content: Inline, *, colour: bool = False) -> str:
    return _Writer(colour, False).inline(content).replace(_TIE, " ")


def chart_in_words(chart: Chart) -> Inline:
    """What stands for a picture where there can be none: its caption and its labelled points."""
    from .chart import Point

    places: list[Inline] = []
    for item in chart.items:
        if isinstance(item, Point) and item.label and item.mark != "none":
            place: Inline = ["(", _coordinate(item.x), ", ", _coordinate(item.y), ")"]
            says_so = inline_text(place) in inline_text(item.label)
            places.append(item.label if says_so else [item.label, " at ", place])
    marked = [" Marked: ", joined(places, "; "), "."] if places else ""
    return ["Figure (drawn in HTML and LaTeX): ", chart.caption, marked]


def _coordinate(number: Number) -> Inline:
    return f"about {number:.4g}" if isinstance(number, float) else Fraction(number)


def _tied(text: str) -> str:
    """The text as one word, unless that would leave half a line empty."""
    return text.replace(" ", _TIE) if visible_width(text) < WIDTH // 2 else text


def _wrapped(text: str, width: int) -> list[str]:
    """Broken only at spaces, so that a number of any length stays whole."""
    if visible_width(text) <= width:
        return [text]
    lines, used = [""], -1
    for word in text.split(" "):
        if lines[-1] and used + 1 + visible_width(word) > width:
            lines.append("")
            used = -1
        lines[-1] += word if used < 0 else " " + word
        used += 1 + visible_width(word)
    return [line.rstrip(" ") for line in lines]


class _Writer:
    def __init__(self, colour: bool, ascii_only: bool, wrap: bool = True) -> None:
        self.colour, self.ascii_only, self.wrap = colour, ascii_only, wrap

    def document(self, document: Document) -> str:
        title = [self.block(Heading(document.title))] if document.title else []
        parts = [*title, *document.each(self.block)]
        return "\n\n".join(filter(None, parts)).replace(_TIE, " ")

    def plain(self, text: str) -> str:
        return to_ascii(text) if self.ascii_only else text

    def styled(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and text else text

    def inline(self, content: Inline) -> str:
        if isinstance(content, str):
            return self.plain(printable(content))
        if isinstance(content, Fraction | int):
            return self.plain(printed(content))
        if isinstance(content, Strong):
            return self.styled(self.inline(content.content), "1")
        if isinstance(content, Boxed):
            return self.styled(f"[{self.inline(content.content)}]", "1;36")
        if isinstance(content, Underlined):
            return self.styled(self.inline(content.content), "4") + "*"
        if isinstance(content, Struck):
            return self.styled(f"~{self.inline(content.content)}~", "2")
        if isinstance(content, Unbroken):
            return _tied(self.inline(content.content))
        if isinstance(content, Name):
            return self.inline(content.text)
        if isinstance(content, Term):
            return self.inline(content.content)
        if isinstance(content, Shape):
            return "".join(map(str, content.parts)).replace("×", "x")
        if isinstance(content, Math):
            from .math_text import math_text

            return _tied(self.plain(math_text(content.parts, ascii_only=self.ascii_only)))
        return "".join(map(self.inline, content))

    def prose(self, content: Inline, first: str = "", rest: str = "") -> str:
        text = self.inline(content)
        return first + f"\n{rest}".join(_wrapped(text, WIDTH - len(first)) if self.wrap else [text])

    def block(self, block: Block) -> str:
        if isinstance(block, Heading):
            return self.styled(self.prose(block.content), "1" if block.level == 1 else "4")
        if isinstance(block, Paragraph):
            return self.prose(block.content)
        if isinstance(block, Note):
            bar = self.plain("  │ ")
            return self.prose(block.content, bar, bar)
        if isinstance(block, Bullets):
            return "\n".join(self.prose(item, "- ", "  ") for item in block.items)
        if isinstance(block, Matrices):
            return self.matrices(block)
        if isinstance(block, Table):
            return "\n\n".join(map(self.table, self.parts(block))) if block.rows else ""
        if isinstance(block, Equations):
            return self.equations(block) if block.lines else ""
        from .diagram import Diagram  # here, since few documents have a picture

        if isinstance(block, Diagram):
            return self.diagram(block)
        return self.prose(chart_in_words(block))

    def diagram(self, diagram: Diagram) -> str:
        from .diagram import in_characters

        texts = [self.inline(vertex.as_line()) for vertex in diagram.vertices]
        lines = [
            *map(self.plain, in_characters(diagram, texts, visible_width)),
            self.prose(diagram.caption),
        ]
        return "\n".join(filter(None, lines))

    def matrices(self, matrices: Matrices) -> str:
        if lines := boxed_lines(matrices, self.inline, WIDTH):
            text = "\n".join(lines)
            return self.plain(text.translate(_CORNERS)) if self.ascii_only else text
        return "\n\n".join(map(self.block, matrices.unboxed()))

    def parts(self, table: Table) -> Iterator[Table]:
        """A table of numbers that is too wide, cut into runs of columns, each with the labels."""
        columns = zip(*table.rows, strict=True)
        widths = [max(visible_width(self.inline(cell)) for cell in own) + 2 for own in columns]
        lead = table.header_columns
        room = WIDTH - sum(widths[:lead])
        if (
            not self.wrap
            or "l" in table.sides[lead:]
            or not max(widths) < room < sum(widths[lead:])
        ):
            yield table
            return
        start = lead
        for end in range(lead + 1, len(widths) + 1):
            is_last = end == len(widths)
            if is_last or sum(widths[start : end + 1]) > room:
                rows = [[*row[:lead], *row[start:end]] for row in table.rows]
                margin = min(table.margin_columns, end - start - 1) if is_last else 0
                yield replace(table, rows=rows, align="", margin_columns=margin)
                start = end

    def table(self, table: Table) -> str:
        rows = [[self.inline(cell) for cell in row] for row in table.rows]
        widths = [max(map(visible_width, column)) for column in zip(*rows, strict=True)]
        sides, last = table.sides, len(widths) - 1
        room = WIDTH - sum(widths[:-1]) - 2 * last
        # The rows and the columns before which a rule is drawn.
        across = (table.header_rows if table.ruled else 0, len(rows) - table.margin_rows)
        down = (table.header_columns if table.ruled else 0, len(widths) - table.margin_columns)

        def line(cells: Iterable[str], gap: str, rule: str) -> str:
            first, *rest = cells
            parts = ((rule if k in down else gap) + cell for k, cell in enumerate(rest, 1))
            return self.plain("".join([first, *parts]).rstrip())

        lines = []
        for number, row in enumerate(rows):
            if number and number in across:
                lines.append(line(("─" * width for width in widths), "──", "─┼─"))
            # A last column of prose wraps within itself.
            ends = _wrapped(row[-1], room) if sides[-1] == "l" and room >= 30 else [row[-1]]
            for extra, end in enumerate(ends):
                cells = [*([""] * last if extra else row[:-1]), end]
                lines.append(line(map(padded, cells, widths, sides), "  ", " │ "))
        return "\n".join(lines)

    def equations(self, equations: Equations) -> str:
        from .math_text import broken

        rows = [
            [*(self.inline(Math(part)) for part in parts), self.inline(note)]
            for *parts, note in broken(equations, WIDTH - 10)
        ]
        left, middle = (max(visible_width(row[k]) for row in rows) for k in (0, 1))
        lines = [
            f"    {padded(a, left, 'r')} {padded(b, middle, 'r')} {c.lstrip(_TIE + ' ')}".rstrip()
            for a, b, c, _ in rows
        ]
        noted = [visible_width(line) for line, row in zip(lines, rows, strict=True) if row[3]]
        return "\n".join(
            f"{padded(line, max(noted), 'l')}    {self.styled(row[3], '2')}" if row[3] else line
            for line, row in zip(lines, rows, strict=True)
        )
