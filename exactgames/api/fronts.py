"""What the command line and the page in the browser say alike: errors, and notes on reading."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..base.errors import InputError, UndecidedError
from ..model.verify import CertificateError
from ..render import Document, Paragraph

# The errors that are an answer to the user. Any other is a bug.
REFUSALS = (InputError, UndecidedError, CertificateError, MemoryError)


def message_of(error: BaseException) -> str:
    if isinstance(error, CertificateError):
        return f"the checker refused: {error}"
    return "there is not enough memory for this" if isinstance(error, MemoryError) else str(error)


def with_notes(document: Document, notes: Sequence[str], *, name_flags: bool) -> Document:
    """The document, after notes on how the game was read. A sheet to hand out names no flags."""
    if not notes:
        return document
    words = " ".join(notes)
    if not name_flags:
        words = re.sub(r" \(--[^)]*\)", "", words)
    return replace(document, blocks=[Paragraph(words), *document.blocks])
