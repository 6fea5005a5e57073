"""Documents as terminal text."""

from decimal import Decimal
from fractions import Fraction

from .document import Block, Bullets, Document, Heading, Inline, Paragraph, Strong, Table


def to_text(document: Document, *, colour: bool = False, ascii_only: bool = False) -> str:
    blocks = [Heading(document.title)] if document.title else []
    text = "\n\n".join(_block(block, colour) for block in [*blocks, *document.blocks])
    return text.encode("ascii", "backslashreplace").decode() if ascii_only else text


def inline_text(content: Inline, *, colour: bool = False) -> str:
    if isinstance(content, str):
        return content if content.isprintable() else repr(content)[1:-1]
    if isinstance(content, Fraction):
        # Decimal, because str(int) stops at 4,300 digits.
        top, bottom = Decimal(content.numerator), Decimal(content.denominator)
        return f"{top}" if bottom == 1 else f"{top}/{bottom}"
    if isinstance(content, Strong):
        text = inline_text(content.content)
        return f"\x1b[1m{text}\x1b[0m" if colour else text
    return "".join(inline_text(part, colour=colour) for part in content)


def _block(block: Block, colour: bool) -> str:
    if isinstance(block, Heading):
        return inline_text(Strong(block.content), colour=colour)
    if isinstance(block, Paragraph):
        return inline_text(block.content, colour=colour)
    if isinstance(block, Bullets):
        return "\n".join(f"- {inline_text(item, colour=colour)}" for item in block.items)
    return _table(block)


def _table(table: Table) -> str:
    rows = [[inline_text(cell) for cell in row] for row in table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    align = table.align or ("l" * table.header_columns).ljust(len(widths), "r")
    return "\n".join(
        "  ".join(
            cell.ljust(width) if side == "l" else cell.rjust(width)
            for cell, width, side in zip(row, widths, align, strict=True)
        ).rstrip()
        for row in rows
    )
