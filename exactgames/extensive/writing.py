"""Trees as text that reads back as the same tree."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..algebra.notation import condition_text, expression_text
from ..base.errors import InputError, LimitError
from ..base.limits import MAX_FILE_BYTES
from ..base.numbers import write_number
from ..base.options import option
from ..base.printing import write_decimal
from ..base.words import clip
from ..formats.declarations import Declarations
from ..render.characters import columns
from ..render.diagram import in_characters
from ..render.displayable import has_decimals
from ..teaching.sheet import distinct_labels
from .drawing import drawn
from .notations.efg import efg_lines
from .notations.outline import outline_lines, quoted
from .notations.tree_file import write_tree_file
from .parametric import ParametricTree
from .structure import GameTree
from .tree import Tree


def dumps(tree: Tree | ParametricTree, *, format: str = "text") -> str:
    if format == "text":
        return _outline(tree, with_branches=False)
    if format == "json":
        structure: GameTree[Any] = tree
        return write_tree_file(structure, *how_written(tree))
    if format != "efg":
        table = option("--strategic full", "tree.strategic_form()")
        raise InputError(f"a tree cannot be written as {clip(format)}: for a table, give {table}")
    if isinstance(tree, ParametricTree):
        raise InputError("an .efg file holds only numbers, and this tree has parameters")
    return "\n".join(efg_lines(tree)) + "\n"


def preview(tree: Tree | ParametricTree) -> str:
    """The outline, drawn if it is small enough."""
    return _outline(tree, with_branches=True)


def how_written(
    tree: Tree | ParametricTree, *, decimals: bool = False
) -> tuple[Callable[[Any], str], Declarations]:
    """How its payoffs are written, and what that needs declared."""
    if isinstance(tree, Tree):
        return write_decimal if decimals else write_number, Declarations()
    assumptions = tuple(map(condition_text, tree.domain.conditions))
    return partial(expression_text, decimals=decimals), Declarations(tree.parameters, assumptions)


def _outline(tree: Tree | ParametricTree, *, with_branches: bool) -> str:
    # Each node is indented by two spaces for each node above it.
    if 2 * sum(end - node for node, end in enumerate(tree.ends)) > MAX_FILE_BYTES:
        raise LimitError("the tree is too deep for an outline: write it as json or efg")
    write, declared = how_written(tree, decimals=has_decimals(tree))
    named = GameTree[Any](distinct_labels(tree.players), tree.sets, tree.set_at, tree.payoffs)
    players, *lines = outline_lines(named, write)
    for diagram in drawn(named, write) if with_branches else ():
        lines = in_characters(diagram, [line.lstrip() for line in lines], columns)
    title = [f"title: {quoted(tree.title)}"] if tree.title else []
    return "\n".join([*title, *declared.lines(), players, *lines]) + "\n"
