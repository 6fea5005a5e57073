"""A document in a format chosen by name."""

import os

from .document import Document

FORMATS = ("text", "markdown", "latex", "html")
ENDINGS = {".txt": "text", ".md": "markdown", ".tex": "latex", ".html": "html", ".htm": "html"}


def format_of(path: str | os.PathLike[str]) -> str | None:
    return ENDINGS.get(os.path.splitext(path)[1].lower())


def render(
    document: Document,
    format: str = "text",
    *,
    fragment: bool = False,
    colour: bool = False,
    ascii_only: bool = False,
    wrap: bool = True,
) -> str:
    """`fragment` leaves out the wrapper of a whole file; the other options are for text."""
    if format == "text":
        from .text import to_text

        return to_text(document, colour=colour, ascii_only=ascii_only, wrap=wrap)
    if format == "markdown":
        from .markdown import to_markdown

        return to_markdown(document)
    if format == "latex":
        from .latex import to_latex

        return to_latex(document, fragment=fragment)
    if format == "html":
        from .html import to_html

        return to_html(document, fragment=fragment)
    raise ValueError(f"the format is one of {', '.join(FORMATS)}, not {format!r}")
