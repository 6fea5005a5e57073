"""The displayed mathematics of a document, read back from its plain text by SymPy."""

import re

import sympy
from sympy.parsing.sympy_parser import (
    convert_xor,
    implicit_multiplication,
    parse_expr,
    standard_transformations,
)

from exactgames.render import Equations, Math
from exactgames.render.text import inline_text

_READING = (*standard_transformations, implicit_multiplication, convert_xor)


def read(text):
    names = {name: sympy.Symbol(name) for name in re.findall(r"[^\W\d]\w*", text)}
    return parse_expr(re.sub(r"(\d)([^\W\d])", r"\1 \2", text), names, _READING)


def displays(blocks):
    """Each display as its lines of text."""
    return [
        [inline_text(Math(*line[:3])) for line in block.lines]
        for block in blocks
        if isinstance(block, Equations)
    ]


def margin(inequality):
    """What is not negative just if the inequality holds."""
    left, relation, right = re.split("([≥≤])", inequality)
    return (read(left) - read(right)) * (1 if relation == "≥" else -1)
