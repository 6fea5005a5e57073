"""What lets games, results and derivations show themselves."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from .document import Document

D = TypeVar("D", bound="Displayable")
E = TypeVar("E", bound="Displayable")
P = ParamSpec("P")


class Displayable(ABC):
    _decimals = False  # whether it was typed in decimals, or comes from a game that was

    @abstractmethod
    def document(self) -> Document: ...

    def _has_decimals(self) -> bool:
        return self._decimals

    def __str__(self) -> str:
        from .text import to_text

        return to_text(styled(self.document(), self))

    def _in_notebook(self) -> Document:
        return self.document()

    def _repr_html_(self) -> str:
        from .html import to_html

        return to_html(styled(self._in_notebook(), self), fragment=True, notebook=True)


def has_decimals(subject: object) -> bool:
    return isinstance(subject, Displayable) and subject._has_decimals()


def styled(document: Document, subject: object) -> Document:
    """The document, with its numbers in the style of what it is about."""
    return replace(document, decimals=True) if has_decimals(subject) else document


def with_decimals(fresh: D, decimals: bool) -> D:
    """Something that was just made, told whether it prints decimals. Equality ignores that."""
    if decimals:
        vars(fresh)["_decimals"] = True
    return fresh


def keeps_decimals(method: Callable[Concatenate[D, P], E]) -> Callable[Concatenate[D, P], E]:
    """For a method that makes one game from another."""

    @wraps(method)
    def keeping(game: D, /, *arguments: P.args, **keywords: P.kwargs) -> E:
        return with_decimals(method(game, *arguments, **keywords), has_decimals(game))

    return keeping
