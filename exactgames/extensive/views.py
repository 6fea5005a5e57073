"""Trees and their parts, in words and as pieces of documents."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..base.errors import InputError
from ..base.words import clip, plural
from ..render import Block, Inline, Name, Paragraph
from ..render.document import joined
from ..render.text import inline_text
from .drawing import drawn
from .structure import LEAF, GameTree, N

_LONGEST_HISTORY = 8


def history_in_words(tree: GameTree[Any], node: int) -> Inline:
    """Such as "In, Fight"."""
    moves: list[Inline] = [Name(clip(move)) for move in tree.history(node)]
    if len(moves) > _LONGEST_HISTORY:
        moves[3:-3] = [f"... ({len(moves) - 6:,} more moves) ..."]
    return joined(moves)


def at_node(tree: GameTree[Any], node: int) -> Inline:
    """Such as "after In, Fight" or "at the start"."""
    return ["after ", history_in_words(tree, node)] if node else "at the start"


def node_in_words(tree: GameTree[Any], node: int) -> str:
    """`at_node` as plain text, for a message."""
    return inline_text(at_node(tree, node))


def capitalised(words: Inline) -> Inline:
    """Words of ours, such as those of `at_node`, at the start of a sentence."""
    if isinstance(words, str):
        return words[0].upper() + words[1:]
    return [capitalised(words[0]), *words[1:]] if isinstance(words, list) else words


def either_of(moves: Iterable[str], last: str = " or ") -> Inline:
    return joined(list(map(Name, moves)), last=last)


def last_move(tree: GameTree[Any], number: int) -> str | None:
    """The move that leads to every node of the set, if it leads to no other set of that player."""

    def leading(own: int) -> set[str]:
        parents = [(tree.parents[node], node) for node in tree.members[own] if node]
        return {tree.sets[tree.set_at[a]].moves[tree.children[a].index(b)] for a, b in parents}

    moves, others = leading(number), tree.own_sets[tree.sets[number].player]
    is_telling = len(moves) == 1 and not any(moves & leading(k) for k in others if k != number)
    return moves.pop() if is_telling else None


def forgetting_in_words(tree: GameTree[Any], nodes: Sequence[int]) -> str:
    first, second = (node_in_words(tree, node) for node in nodes)
    name = clip(tree.mover(tree.set_at[nodes[0]]))
    return (
        f"{name} cannot tell the node {first} from the node {second}, "
        f"though {name}'s own way to them differs"
    )


def require_perfect_recall(tree: GameTree[Any], question: str) -> None:
    if tree.forgetting:
        shown = forgetting_in_words(tree, tree.forgetting)
        raise InputError(f"{question} needs perfect recall, but {shown}")


def payoffs_order(tree: GameTree[Any]) -> Inline:
    return ["The payoffs are to ", joined(tree.players, last=" and "), "."]


def tree_blocks(tree: GameTree[N], show: Callable[[N], Inline]) -> list[Block]:
    """What the tree is. `show` sets a payoff or a probability."""
    information = "perfect" if tree.has_perfect_information else "imperfect"
    words: list[Inline] = [
        f"This is a tree of {plural(len(tree.nodes), 'node')} with {information} information. ",
        payoffs_order(tree),
    ]
    if tree.forgetting:
        words.append(f" Recall is imperfect: {forgetting_in_words(tree, tree.forgetting)}.")
    if picture := drawn(tree, show):
        return [Paragraph(words), *picture]
    depths = [0] * len(tree.nodes)
    for node in tree.nodes[1:]:
        depths[node] = depths[tree.parents[node]] + 1
    sets = [
        f"{len(own):,} for {clip(name)}"
        for name, own in zip(tree.players, tree.own_sets, strict=True)
    ]
    summary: list[Inline] = [
        f"The tree is too large to draw. It has {tree.set_at.count(LEAF):,} leaves, ",
        f"and its longest play has {plural(max(depths), 'move')}. ",
        ["The information sets number ", joined(sets, last=" and "), "."],
    ]
    return [Paragraph(words), Paragraph(summary)]
