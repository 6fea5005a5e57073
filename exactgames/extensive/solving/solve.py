"""What `solve` reports on a tree: its subgame-perfect equilibria."""

from ...model.result import Findings
from ..tree import Tree
from .equilibria import find_equilibria


def solve(
    tree: Tree,
    *,
    pure: bool = False,
    all: bool = False,
    one: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> Findings:
    found = find_equilibria(
        tree, "subgame-perfect", pure=pure, all=all, one=one, certify=certify, time_limit=time_limit
    )
    return Findings.of(found, tree)
