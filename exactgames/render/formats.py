"""A document in a format chosen by name."""

from .document import Document
from .text import to_text

FORMATS = ("text",)


def render(
    document: Document,
    format: str = "text",
    *,
    fragment: bool = False,
    colour: bool = False,
    ascii_only: bool = False,
) -> str:
    """`fragment` leaves out the wrapper of a whole file; `colour` and `ascii_only` are for text."""
    return to_text(document, colour=colour, ascii_only=ascii_only)
