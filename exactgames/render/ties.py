"""Profiles such as (J, B) and payoffs such as 2, 1 stay on one line, whoever wrote them."""

import re
from collections.abc import Iterator
from fractions import Fraction

from .inline import Inline, Strong, Unbroken

# Over a letter for each part: a list in brackets, or two or three numbers between commas.
_TO_TIE = re.compile(r"\([n.]*+,[n.,]*+\)|(?<!n,)n(?:,n){1,2}(?!,n)")


def tied(content: Inline) -> Inline:
    parts = list(_parts(content))
    for match in reversed(list(_TO_TIE.finditer("".join(map(_letter, parts))))):
        span = slice(*match.span())
        parts[span] = [Unbroken(parts[span])]
    return parts


def _letter(part: Inline) -> str:
    if isinstance(part, str):
        return part[0] if part in ("(", ")", ", ") else "."
    return "n" if isinstance(part, Fraction) else "."


def _parts(content: Inline) -> Iterator[Inline]:
    """The parts one after another, with each bracket and comma a part of its own."""
    if isinstance(content, str):
        yield from filter(None, re.split("([()]|, )", content))
    elif isinstance(content, Strong):
        yield Strong(tied(content.content))
    elif isinstance(content, list | tuple):
        for part in content:
            yield from _parts(part)
    else:
        yield content
