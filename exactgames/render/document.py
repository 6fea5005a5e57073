"""The one document model. A `str` is always plain text, which every renderer escapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias


@dataclass(frozen=True)
class Strong:
    content: Inline


# A sequence is its parts one after the other, with nothing between them.
Inline: TypeAlias = "str | Fraction | Strong | Sequence[Inline]"


@dataclass(frozen=True)
class Heading:
    content: Inline


@dataclass(frozen=True)
class Paragraph:
    content: Inline


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Inline]


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[Inline]]
    header_rows: int = 1
    header_columns: int = 1
    align: str = ""  # a letter for each column, l or r; by default headers left, the rest right


Block: TypeAlias = Heading | Paragraph | Bullets | Table


@dataclass(frozen=True)
class Document:
    blocks: Sequence[Block]
    title: str = ""


def joined(parts: Sequence[Inline], separator: str = ", ", last: str | None = None) -> Inline:
    """`str.join` for inline content; `last` stands before the last part, as " and " does."""
    result: list[Inline] = []
    for position, part in enumerate(parts):
        if position:
            result.append(last if last and position == len(parts) - 1 else separator)
        result.append(part)
    return result
