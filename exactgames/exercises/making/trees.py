"""Small trees of perfect information, in which two players move in turn."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from random import Random
from typing import Any

from ...base.deadline import tick
from ...extensive.solving.equilibria import find_equilibria
from ...extensive.solving.listing import profile_in_words
from ...extensive.tree import Tree
from ...extensive.writing import dumps
from .candidate import Candidate
from .request import MOVES

_PLAYERS = "Ann", "Bob"


def trees(shape: Sequence[int], zero_sum: bool, random: Random) -> Iterator[Candidate]:
    """Trees without end, with `shape[k]` moves at each node of depth k. Nobody's payoffs tie, so
    there is one subgame-perfect equilibrium. It does not end at either player's best leaf, which
    could be guessed, unless the tree has four leaves: there one player may get their best."""
    count = prod(shape)
    payoffs = range(-count // 2 - 3, count // 2 + 4) if zero_sum else range(max(10, count))
    while True:
        tick()
        first = random.sample(payoffs, count)
        second = [-own for own in first] if zero_sum else random.sample(payoffs, count)
        leaves = list(zip(first, second, strict=True))
        tree = Tree(_nested(shape, leaves), players=_PLAYERS)
        (found,) = find_equilibria(tree, "subgame-perfect", all=True, certify=True).listed
        at_best = (found.payoffs[0] == max(first)) + (found.payoffs[1] == max(second))
        if at_best <= (count == 4):
            yield Candidate(
                dumps(tree), leaves, [(profile_in_words(found.behaviour), found.payoffs)]
            )


def _nested(shape: Sequence[int], leaves: Sequence[tuple[int, int]]) -> Any:
    """The tree as `Tree` takes it. Ann's moves are capitals, Bob's are small letters."""
    paths = (
        path for depth in range(len(shape)) for path in product(*map(range, shape[: depth + 1]))
    )
    moves = {
        path: name if len(path) % 2 else name.lower()
        for path, name in zip(paths, MOVES, strict=False)
    }
    unused = iter(leaves)

    def node(path: tuple[int, ...]) -> Any:
        if len(path) == len(shape):
            return next(unused)
        after = [(*path, k) for k in range(shape[len(path)])]
        return {_PLAYERS[len(path) % 2]: {moves[own]: node(own) for own in after}}

    return node(())
