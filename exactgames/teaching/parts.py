"""What a sheet is written in. One list of parts gives the full, brief and question sheets."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..render import Block, Heading, Inline, Note

Edition: TypeAlias = Literal["full", "brief", "question"]


@dataclass(frozen=True)
class Step:
    """The heading of a step. Each edition numbers those that it has."""

    title: Inline


@dataclass(frozen=True)
class Only:
    """A block or a step that is in one edition alone."""

    edition: Edition
    part: "Block | Step"


Part: TypeAlias = "Block | Step | Only"


def blocks_of(parts: Iterable[Part], edition: Edition) -> list[Block]:
    """An unmarked part is in the full and the brief edition, but a `Note` only in the full one."""
    blocks: list[Block] = []
    number = 0
    for part in parts:
        if isinstance(part, Only):
            if part.edition != edition:
                continue
            shown = part.part
        elif edition == "question" or (edition == "brief" and isinstance(part, Note)):
            continue
        else:
            shown = part
        if isinstance(shown, Step):
            number += 1
            title = shown.title
            shown = Heading(
                f"{number}. {title}" if isinstance(title, str) else [f"{number}. ", title]
            )
        blocks.append(shown)
    return blocks
