"""The one document model: a title, and blocks of inline content."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias

from ..base.options import option
from ..base.printing import ROUNDED, in_style, on_a_page, prints_decimals
from .inline import Inline
from .ties import tied

if TYPE_CHECKING:
    from .chart import Chart
    from .diagram import Diagram
    from .mathematics import Expression


@dataclass(frozen=True)
class Heading:
    content: Inline
    level: int = 1  # or 2
    new_page: bool = False  # in print
    unbroken: bool = False  # in print: a page ends here rather than within what follows
    decimals: bool | None = None  # the style of numbers from here on, if it changes


@dataclass(frozen=True)
class Paragraph:
    content: Inline


@dataclass(frozen=True)
class Note:
    """An aside, such as a definition."""

    content: Inline


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Inline]


@dataclass(frozen=True)
class Table:
    """The last `margin_rows` and `margin_columns` are ruled off, as totals are. `ruled` does the
    same for the headers in plain text; the other formats always set those apart."""

    rows: Sequence[Sequence[Inline]]
    header_rows: int = 1
    header_columns: int = 1
    align: str = ""  # a letter for each column, l or r; by default headers left, the rest right
    margin_rows: int = 0
    margin_columns: int = 0
    ruled: bool = False

    @property
    def sides(self) -> str:
        return self.align or ("l" * self.header_columns).ljust(len(self.rows[0]), "r")


@dataclass(frozen=True)
class Matrices(Table):
    """A matrix as books print it: boxed, with a name `beside` its rows and one `above` its columns.

    With several `captions`, the rows under the header are those of as many matrices, one after the
    other, and these stand side by side. Margins lie outside the box.
    """

    beside: str = ""
    above: str = ""
    captions: Sequence[Inline] = ("",)

    def each(self) -> list[tuple[Inline, Matrices]]:
        """The matrices one by one, each with its caption."""
        header, *body = self.rows
        height = len(body) // len(self.captions)
        return [
            (caption, replace(self, rows=[header, *body[k : k + height]], captions=[caption]))
            for caption, k in zip(self.captions, range(0, len(body), height), strict=True)
        ]

    def headed(self, words: Inline) -> Matrices:
        """With these words at the start of each caption."""
        return replace(self, captions=[[words, "; " if own else "", own] for own in self.captions])

    def unboxed(self) -> list[Block]:
        """Plain tables with the names in their corners, for where boxes cannot be drawn."""
        blocks: list[Block] = []
        for caption, matrix in self.each():
            (_, *labels), *body = matrix.rows
            rows = [[f"{self.beside} \\ {self.above}", *labels], *body]
            blocks += [Paragraph([caption, ":"])] if caption else []
            blocks.append(Table(rows, 1, 1, "", self.margin_rows, self.margin_columns, True))
        return blocks

    @property
    def boxed(self) -> tuple[range, range]:
        """The rows and the columns that lie within the box of each matrix."""
        height = (len(self.rows) - 1) // len(self.captions) - self.margin_rows
        return range(1, 1 + height), range(1, len(self.rows[0]) - self.margin_columns)


# Left side, relation, right side, and perhaps a note. Any of them may be "".
Equation: TypeAlias = (
    "tuple[Expression, str, Expression] | tuple[Expression, str, Expression, Inline]"
)


@dataclass(frozen=True)
class Equations:
    """Displayed lines, aligned at their relations."""

    lines: Sequence[Equation]


Block: TypeAlias = "Heading | Paragraph | Note | Bullets | Table | Equations | Chart | Diagram"


@dataclass(frozen=True)
class Document:
    blocks: Sequence[Block]
    title: str = ""
    decimals: bool = False  # see base.printing

    def written(self, write: Callable[[Document], str]) -> str:
        """What `write` makes of it, with its style of numbers and a note if any was rounded."""
        blocks = list(map(_with_ties, self.blocks))

        def with_note(has_rounded: bool) -> str:
            where = option("--json and --certificate give", "attributes and as_json() give")
            note = f"Figures marked {ROUNDED} are rounded in print only: {where} exact numbers."
            return write(
                replace(self, blocks=[*blocks, Paragraph(note)] if has_rounded else blocks)
            )

        return on_a_page(with_note, decimals=self.decimals)

    def each(self, write: Callable[[Block], str]) -> Iterator[str]:
        """What `write` makes of each block, in the style of numbers that holds there."""
        decimals = prints_decimals()
        for block in self.blocks:
            if isinstance(block, Heading) and block.decimals is not None:
                decimals = block.decimals
            with in_style(decimals=decimals):
                text = write(block)
            yield text


def _with_ties(block: Block) -> Block:
    if isinstance(block, Paragraph | Note):
        return replace(block, content=tied(block.content))
    return Bullets(list(map(tied, block.items))) if isinstance(block, Bullets) else block


def side_by_side(several: Sequence[Matrices]) -> list[Matrices]:
    """Neighbours that have the same shape and header, joined."""
    result: list[Matrices] = []
    for own in several:
        if result and (result[-1].rows[0], result[-1].boxed) == (own.rows[0], own.boxed):
            last = result.pop()
            rows, captions = [*last.rows, *own.rows[1:]], [*last.captions, *own.captions]
            result.append(replace(last, rows=rows, captions=captions))
        else:
            result.append(own)
    return result


def demoted(block: Block) -> Block:
    """The block as part of a section, where a heading becomes a subheading."""
    return replace(block, level=2) if isinstance(block, Heading) else block


def joined(parts: Sequence[Inline], separator: str = ", ", last: str | None = None) -> Inline:
    """`str.join` for inline content; `last` stands before the last part, as " and " does."""
    result: list[Inline] = []
    for position, part in enumerate(parts):
        if position:
            result.append(last if last and position == len(parts) - 1 else separator)
        result.append(part)
    return result
