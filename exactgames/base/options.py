"""Advice suits its reader: it names an option as a flag or as Python, and may hide a solution."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_as_flags = ContextVar("as_flags", default=False)
_is_hidden = ContextVar("is_hidden", default=False)


def option(flag: str, python: str) -> str:
    """Such as `option("--all", "all=True")`. Call it when the words are needed, not at import."""
    return flag if _as_flags.get() else python


def unless_hidden(words: str, instead: str) -> str:
    """For a message that gives away some of the solution. A verdict's reason has `Spoiler`."""
    return instead if _is_hidden.get() else words


@contextmanager
def hiding_solution(is_hidden: bool) -> Iterator[None]:
    token = _is_hidden.set(is_hidden or _is_hidden.get())
    try:
        yield
    finally:
        _is_hidden.reset(token)


@contextmanager
def on_command_line() -> Iterator[None]:
    token = _as_flags.set(True)
    try:
        yield
    finally:
        _as_flags.reset(token)
