"""What every worked derivation is returned as."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..base.errors import InputError
from ..base.files import write_atomically
from ..model.certificate import Certificate
from ..model.result import Result
from ..render import (
    Block,
    Bullets,
    Document,
    Equations,
    Heading,
    Inline,
    Note,
    Paragraph,
    Strong,
    Styled,
    Table,
    Term,
    Underlined,
)
from ..render.displayable import with_decimals
from ..render.figure import Figure, TreeFigure
from ..render.formats import ENDINGS, FORMATS, format_of, render
from .parts import Edition, Part, blocks_of


class StepError(ArithmeticError):
    """A step of a derivation is false. That is a bug, and nothing is shown."""


def confirm(holds: bool, step: str) -> None:
    """Check a step's arithmetic before it is written down."""
    if not holds:
        raise StepError(f"a step failed its check, which is a bug in exactgames: {step}")


@dataclass(frozen=True, repr=False)
class Derivation(Result):
    """A worked solution. `certificate` proves its conclusion. The full edition defines each `Term`
    at its first use."""

    title: str
    parts: Sequence[Part]
    certificate: Certificate | None = field(default=None, compare=False)
    is_settled: bool = True
    edition: Edition = "full"
    _stars: bool = False
    _decimals: bool = False

    @classmethod
    def unfinished(cls, title: str, blocks: Sequence[Part], reason: str) -> "Derivation":
        """The steps that were written before the work stopped. They reach no conclusion."""
        last = Paragraph(Strong(f"The solution is incomplete: {reason}."))
        return cls(title, (*blocks, last), is_settled=False)

    @property
    def blocks(self) -> tuple[Block, ...]:
        blocks = blocks_of(self.parts, self.edition)
        return tuple(map(_with_stars, blocks) if self._stars else blocks)

    def brief(self) -> "Derivation":
        """The steps and the answer, with no definitions, asides or proof."""
        return replace(self, edition="brief")

    def document(self) -> Document:
        blocks = with_definitions(self.blocks) if self.edition == "full" else self.blocks
        return Document(blocks, self.title, self._decimals)

    def report(self) -> Document:
        """The sheet alone, since it ends with its own proof."""
        return self.document()

    @property
    def figures(self) -> tuple[Figure | TreeFigure, ...]:
        """Of a brief sheet, also those that it leaves out."""
        blocks = blocks_of(self.parts, "full") if self.edition == "brief" else self.blocks
        found = (block for block in blocks if isinstance(block, Figure | TreeFigure))
        return tuple(with_decimals(figure, self._decimals) for figure in found)

    def render(self, format: str = "text", *, fragment: bool = False) -> str:
        """The sheet in a `format`: "text", "markdown", "latex" or "html".

        A `fragment` is for a larger document.
        """
        if format not in FORMATS:
            raise InputError(f"the format is one of {', '.join(FORMATS)}, not {format!r}")
        return render(self.document(), format, fragment=fragment)

    def save(self, path: str | os.PathLike[str], *, fragment: bool = False) -> None:
        """Write the sheet to `path`, in the format that its ending names, or as a `fragment`."""
        if (format := format_of(path)) is None:
            raise InputError(f"{os.fspath(path)}: the name must end in one of {', '.join(ENDINGS)}")
        write_atomically(path, self.render(format, fragment=fragment).rstrip("\n") + "\n")

    def __repr__(self) -> str:
        return str(self)


def with_definitions(blocks: Iterable[Block]) -> list[Block]:
    """The blocks, with a note that defines each term after the first block to use it.

    A block that leads into a table, a list or a display keeps that before its notes.
    """
    result: list[Block] = []
    defined: list[Inline] = []
    waiting: list[Block] = []
    for block in blocks:
        if not isinstance(block, Table | Equations | Bullets):
            result += waiting
            waiting = []
        result.append(block)
        for term in _terms(_prose(block)):
            if term.definition not in defined:
                defined.append(term.definition)
                waiting.append(Note(term.definition))
    return result + waiting


def _with_stars(block: Block) -> Block:
    if not isinstance(block, Table):
        return block
    return replace(block, rows=[list(map(_starred, row)) for row in block.rows])


def _starred(content: Inline) -> Inline:
    if isinstance(content, Underlined):
        return [content.content, "*"]
    if isinstance(content, Styled):
        return replace(content, content=_starred(content.content))
    return list(map(_starred, content)) if isinstance(content, list | tuple) else content


def _prose(block: Block) -> Inline:
    if isinstance(block, Heading | Paragraph | Note):
        return block.content
    if isinstance(block, Bullets):
        return block.items
    if isinstance(block, Table):
        return block.rows
    if isinstance(block, Equations):
        return [line[3] for line in block.lines if len(line) == 4]
    return block.caption


def _terms(content: Inline) -> Iterator[Term]:
    if isinstance(content, Term):
        yield content
        yield from _terms(content.definition)
    elif isinstance(content, Styled):
        yield from _terms(content.content)
    elif isinstance(content, list | tuple):
        for part in content:
            yield from _terms(part)
