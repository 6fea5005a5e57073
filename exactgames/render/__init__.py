"""Documents, and the ways to show them. Knows nothing of games."""

from .displayable import Displayable
from .document import Block, Bullets, Document, Heading, Inline, Paragraph, Strong, Table

__all__ = [
    "Block",
    "Bullets",
    "Displayable",
    "Document",
    "Heading",
    "Inline",
    "Paragraph",
    "Strong",
    "Table",
]
