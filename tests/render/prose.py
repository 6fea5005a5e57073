"""Finding mathematics and labels that a document has left as plain prose."""

import re

from exactgames.render import Equations, Name, Table, Unbroken
from exactgames.render.chart import Chart
from exactgames.render.diagram import Diagram

MATHEMATICS = re.compile(
    r"[=<>≤≥δε]|\b\d+x\d+\b|\b\d+/\d+\b|\w [-+] \w|(?<![\w'])[kpquvw](?![\w'])"
)
_NAME, _FORMULA = "\0", "\1"


def left_in_prose(document, labels):
    """The passages with a formula or one of the `labels` as text, or a profile that can break.

    The labels should be words that no sentence uses otherwise.
    """
    profile = re.compile(rf"\({_NAME}(, {_NAME})+\)")
    return [
        text.replace(_NAME, "NAME").replace(_FORMULA, "FORMULA")
        for block in document.blocks
        for text in map(_plain, _passages(block))
        if MATHEMATICS.search(text) or profile.search(text) or any(s in text for s in labels)
    ]


def _passages(block):
    if isinstance(block, Table):
        return [*(cell for row in block.rows for cell in row), *getattr(block, "captions", ())]
    if isinstance(block, Equations):
        return [note for line in block.lines for note in line[3:]]
    if isinstance(block, Chart):
        return [block.caption, *(part.label for part in (block.x, block.y, *block.items))]
    if isinstance(block, Diagram):
        return [block.caption]
    return block.items if hasattr(block, "items") else [block.content]


def _plain(content):
    """The prose of some inline content, with a mark for each name and each formula."""
    if isinstance(content, str):
        return content
    if isinstance(content, Name):
        return _NAME
    if isinstance(content, Unbroken):
        return _plain(content.content).strip("()")
    if isinstance(content, list | tuple):
        return "".join(map(_plain, content))
    return _plain(content.content) if hasattr(content, "content") else _FORMULA
