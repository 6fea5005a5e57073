"""A tree from a file's text, in any of its three formats."""

from fractions import Fraction
from functools import cache
from operator import neg
from typing import Any

from ..algebra.inputs import several
from ..base.errors import InputError
from ..base.numbers import to_fraction
from ..base.options import option
from ..formats.declarations import Declarations, take_declarations
from ..formats.decoding import tidy
from ..formats.game_file import game_file_declarations
from ..formats.outlines import is_efg, is_tree_file
from ..formats.reading import Reading
from ..formats.records import ReadOptions
from .notations.efg import read_efg
from .notations.growing import Source, grow
from .notations.outline import read_outline
from .notations.tree_file import read_tree_file
from .parametric import ParametricTree
from .tree import Tree


def read_tree(
    text: str, options: ReadOptions, parameters: Any = None, assume: Any = None
) -> Reading[Tree | ParametricTree]:
    if options.matrix:
        raise InputError(
            f"{option('--matrix', 'matrix=')} is for a lone matrix, and this is a tree"
        )
    source, own = _source(text, options)
    listed, assumed = [*own.parameters, *several(parameters)], [*own.assumptions, *several(assume)]
    tree: Tree | ParametricTree
    if listed or assumed:
        tree = ParametricTree.grown(source, listed, assumed)
    else:
        tree = Tree.of(grow(source, cache(_number)))
    if not options.costs:
        return Reading(tree, (), tuple(source.remarks))
    tree._set(payoffs=tuple(tuple(map(neg, costs)) for costs in tree.payoffs))
    note = "The tree was read as costs and negated (--costs): all payoffs are gains."
    return Reading(tree, (note,), tuple(source.remarks))


def _source(text: str, options: ReadOptions) -> tuple[Source[Any], Declarations]:
    if is_tree_file(text):
        return read_tree_file(text), game_file_declarations(text)
    if is_efg(text):
        return read_efg(tidy(text)), Declarations()
    declared, outline = take_declarations(tidy(text))
    return read_outline(outline, options.commas), declared


def _number(value: str | Fraction) -> Fraction:
    try:
        return to_fraction(value)
    except InputError as error:
        if not any(map(str.isalpha, str(value))):
            raise
        advice = "a mover needs moves indented under it, and a parameter a line such as `param x`"
        raise type(error)(f"{error}; {advice}") from None
