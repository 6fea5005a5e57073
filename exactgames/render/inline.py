"""What stands within a line. A `str` is always plain text, which every renderer escapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from .mathematics import Expression


@dataclass(frozen=True)
class Strong:
    content: Inline


@dataclass(frozen=True)
class Boxed:
    """A pivot or a saddle point. Unlike `Strong`, it shows in plain text too."""

    content: Inline


@dataclass(frozen=True)
class Underlined:
    """The payoff of a best reply. Plain text gives it a star."""

    content: Inline


@dataclass(frozen=True)
class Struck:
    """What has been eliminated. Plain text puts it between tildes."""

    content: Inline


@dataclass(frozen=True)
class Unbroken:
    """A short phrase, such as a profile, within which no line ends."""

    content: Inline


@dataclass(frozen=True)
class Name:
    """A label in a sentence. Books set it in italics, unless it is a number."""

    text: str

    @property
    def is_italic(self) -> bool:
        return any(map(str.isalpha, self.text))


@dataclass(frozen=True)
class Term:
    """A technical term, which a derivation defines where it is first used.

    `definition` is a sentence. `term("other words")` is the same term in another form.
    """

    content: str
    definition: Inline

    def __call__(self, words: str) -> Term:
        return Term(words, self.definition)


@dataclass(frozen=True, init=False)
class Math:
    parts: Sequence[Expression]

    def __init__(self, *parts: Expression) -> None:
        object.__setattr__(self, "parts", parts)


class Shape(Math):
    """The size of a table, from `Shape(2, "×", 3)`. Plain text has "2x3", as people type it."""


Styled: TypeAlias = Strong | Boxed | Underlined | Struck | Unbroken
# A sequence is its parts one after the other, with nothing between them.
Inline: TypeAlias = "str | Fraction | Styled | Name | Term | Math | Sequence[Inline]"
