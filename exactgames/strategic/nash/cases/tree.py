"""The tree of cases, which is the certificate. docs/specification/equilibria.md gives its meaning.

A *side* is a player's mix, with the variables of `linear/faces.py`. Symmetric equilibria have one
side, and others two. In an equilibrium each variable or its *partner* is 0: a strategy has no
weight, or no shortfall.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ....linear.vertices import Matrix

T = TypeVar("T")
Variable = tuple[int, int]  # a side, and a variable of it
Vertices = tuple[tuple[int, ...], ...]  # each side's mix, as integers


class Step(NamedTuple):
    """`path` has a digit for each step above this one, so the paths' order is the tree's."""

    path: str
    kind: str  # split, deduce or refute
    side: int
    detail: int | list[int]  # a variable, or multipliers


class Case(NamedTuple):
    """For each side, the variables that are known to be 0 and those known to be positive."""

    path: str
    closed: tuple[int, ...]
    positive: tuple[int, ...]


@dataclass
class Tree:
    """A part of the tree. `listed` has the paths that end at an extreme equilibrium."""

    steps: list[Step] = field(default_factory=list)
    listed: dict[str, Vertices] = field(default_factory=dict)

    def split(self, case: Case, variable: Variable, partner: Variable) -> tuple[Case, Case]:
        """The case in which the variable is 0, and that in which it is positive."""
        self.steps.append(Step(case.path, "split", *variable))
        return (
            Case(case.path + "0", _with(case.closed, variable), case.positive),
            Case(case.path + "1", _with(case.closed, partner), _with(case.positive, variable)),
        )


def pairs_of(sides: Sequence[Matrix]) -> list[tuple[Variable, Variable]]:
    """For each strategy, its weight and its shortfall."""
    return [
        ((side, k), ((side + 1) % len(sides), len(matrix) + k))
        for side, matrix in enumerate(sides)
        for k in range(len(matrix[0]))
    ]


def replaced(values: tuple[T, ...], side: int, value: T) -> tuple[T, ...]:
    return (*values[:side], value, *values[side + 1 :])


def _with(masks: tuple[int, ...], variable: Variable) -> tuple[int, ...]:
    side, k = variable
    return replaced(masks, side, masks[side] | 1 << k)
