"""The errors that users see. Each message names the place and the cause, on one line."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """The input cannot be read, or the question does not apply to it."""


class LimitError(InputError):
    """The input is past one of the documented limits."""


class ReadingWarning(UserWarning):
    """The input was read, but something else may have been meant."""


class UndecidedError(Exception):
    """The question is sound, but was not settled."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put the place, such as a file, a flag or a cell, before any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}" if place else str(error)) from None
