"""Subgames, and the stages into which they cut a tree.

A *subgame* starts at a node with moves that is alone in its information set, and its subtree cuts
no player's set. Its *stage* is what is left of it when the smaller subgames are taken out. Every
information set of a player lies in one stage. A profile is subgame perfect exactly if it is a Nash
equilibrium of each stage, with the payoffs of the smaller subgames put in for them.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from .structure import CHANCE, LEAF, GameTree, N


class Stage(NamedTuple):
    """A stage's nodes are in preorder, and its sets in order of first appearance."""

    root: int
    nodes: tuple[int, ...]  # with the exits
    exits: tuple[int, ...]  # the leaves, and the roots of smaller subgames, at which it ends
    sets: tuple[int, ...]  # chance's too

    @property
    def is_one_move(self) -> bool:
        return len(self.nodes) == len(self.exits) + 1


def subgame_roots(tree: GameTree[Any]) -> list[int]:
    """The node at which each subgame starts, in preorder. The whole game is one."""
    if tree.has_perfect_information:
        return [node for node in tree.nodes if tree.children[node]]
    # For each subtree, the first and the last node of the sets that it meets.
    first, last, roots = list(tree.nodes), list(tree.nodes), []
    for node in reversed(tree.nodes):
        if children := tree.children[node]:
            number = tree.set_at[node]
            own = (node,) if tree.sets[number].player == CHANCE else tree.members[number]
            first[node] = min(own[0], *(first[child] for child in children))
            last[node] = max(own[-1], *(last[child] for child in children))
            if node == 0 or (
                len(own) == 1 and node <= first[node] and last[node] < tree.ends[node]
            ):
                roots.append(node)
    return roots[::-1]


def stages(tree: GameTree[Any], concept: str = "subgame-perfect") -> Iterator[Stage]:
    """The stage of each subgame, from the last to the first: each comes after all inside it.

    For the concept "nash" the whole tree is one stage.
    """
    roots = [0] if concept == "nash" else subgame_roots(tree)
    is_root = set(roots)
    for root in reversed(roots):
        if concept != "nash" and tree.has_perfect_information:
            yield Stage(
                root, (root, *tree.children[root]), tree.children[root], (tree.set_at[root],)
            )
            continue
        nodes, exits, sets = [root], [], {tree.set_at[root]: None}
        waiting = list(reversed(tree.children[root]))
        while waiting:
            nodes.append(node := waiting.pop())
            if node in is_root or not tree.children[node]:
                exits.append(node)
            else:
                sets[tree.set_at[node]] = None
                waiting += reversed(tree.children[node])
        yield Stage(root, tuple(nodes), tuple(exits), tuple(sets))


def stage_tree(
    tree: GameTree[N], stage: Stage, worth: Mapping[int, Sequence[N]] | Sequence[Sequence[N]]
) -> GameTree[N]:
    """The stage as a tree of its own, in which each exit is a leaf that pays `worth[exit]`.

    Its node k is `stage.nodes[k]`, and its set k is `stage.sets[k]`.
    """
    renumbered, exits = {number: k for k, number in enumerate(stage.sets)}, set(stage.exits)
    return GameTree(
        tree.players,
        tuple(tree.sets[number] for number in stage.sets),
        tuple(LEAF if node in exits else renumbered[tree.set_at[node]] for node in stage.nodes),
        tuple(tuple(worth[node]) if node in exits else () for node in stage.nodes),
    )
