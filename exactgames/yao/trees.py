"""Decision trees."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from ..base.errors import InputError
from ..render import Displayable, Document, Inline, Math, Table
from ..render.mathematics import Variable

# An answer, or a variable's position and what to do if it is 0 and if it is 1.
Node: TypeAlias = "int | tuple[int, Node, Node]"
# The reads that lead to a node: each a variable's position and its value.
Path: TypeAlias = tuple[tuple[int, int], ...]


@dataclass(frozen=True, repr=False)
class DecisionTree(Displayable):
    """Which variable to read next, given the values read so far, until the answer is known."""

    variables: tuple[str, ...]
    root: Node

    def run(self, bits: str | Sequence[int]) -> tuple[int, int]:
        """The answer on an input of `bits` such as "0110", and the number of bits read."""
        if len(bits) != len(self.variables) or any(bit not in (0, 1, "0", "1") for bit in bits):
            raise InputError(f"an input is a 0 or a 1 for each of {', '.join(self.variables)}")
        node, reads = self.root, 0
        while not isinstance(node, int):
            variable, if_zero, if_one = node
            node = if_one if int(bits[variable]) else if_zero
            reads += 1
        return node, reads

    def as_json(self) -> Any:
        """The tree as certificates hold it."""
        return _node_json(self.root)

    def table(self) -> Table:
        """A row for each leaf. A read that the row above shares is left blank, as in an outline."""
        leaves = list(_leaves(self.root, ()))
        depth = max(len(path) for path, _ in leaves)
        rows: list[Sequence[Inline]] = [[*(f"Read {k + 1}" for k in range(depth)), "Answer"]]
        above: Path = ()
        for path, answer in leaves:
            cells: list[Inline] = [
                ""
                if path[: k + 1] == above[: k + 1]
                else Math(Variable(self.variables[variable]), "=", bit)
                for k, (variable, bit) in enumerate(path)
            ]
            rows.append([*cells, *[""] * (depth - len(path)), str(answer)])
            above = path
        return Table(rows, header_columns=0, align="l" * depth + "r")

    def document(self) -> Document:
        return Document([self.table()])

    def __repr__(self) -> str:
        return f"DecisionTree({self.variables!r}, {self.root!r})"


def _node_json(node: Node) -> Any:
    if isinstance(node, int):
        return str(node)
    variable, if_zero, if_one = node
    return [variable, _node_json(if_zero), _node_json(if_one)]


def _leaves(node: Node, path: Path) -> Iterator[tuple[Path, int]]:
    if isinstance(node, int):
        yield path, node
    else:
        variable, if_zero, if_one = node
        yield from _leaves(if_zero, (*path, (variable, 0)))
        yield from _leaves(if_one, (*path, (variable, 1)))
