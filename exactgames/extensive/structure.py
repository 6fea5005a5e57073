"""The shape of a game tree, whatever its payoffs are made of.

Nodes are numbered in preorder, so the root is 0, a subtree is a range of numbers, and a loop over
the numbers backwards meets every node after its children. Nothing needs recursion. Information sets
are numbered in order of first appearance, and chance moves have sets too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

N = TypeVar("N")  # a Fraction, or with parameters a RationalFunction

CHANCE = -1  # in place of a player
LEAF = -1  # in place of an information set
CHANCE_NAMES = ("Nature", "Chance")
_MOST_MOVES_IN_A_LABEL = 6


@dataclass(frozen=True, slots=True)
class InformationSet(Generic[N]):
    player: int
    moves: tuple[str, ...]
    probabilities: tuple[N, ...] = ()  # for chance alone
    name: str = field(default="", compare=False)


class OwnMove(NamedTuple):
    """The last move in a sequence of one player's own moves, and the sequence before it."""

    before: int
    information_set: int
    move: int


@dataclass(frozen=True, repr=False)
class GameTree(Generic[N]):
    """Trees are equal if they differ only in their titles and in the names of their sets."""

    players: tuple[str, ...]
    sets: tuple[InformationSet[N], ...]
    set_at: tuple[int, ...]  # for each node
    payoffs: tuple[tuple[N, ...], ...]  # for each node: each player's at a leaf, and else none
    title: str = field(default="", compare=False)

    @property
    def nodes(self) -> range:
        return range(len(self.set_at))

    @cached_property
    def children(self) -> tuple[tuple[int, ...], ...]:
        """For each node, where each of its moves leads."""
        found: list[tuple[int, ...]] = [()] * len(self.nodes)
        waiting: list[int] = []
        for node in reversed(self.nodes):
            if self.set_at[node] != LEAF:
                found[node] = tuple(waiting.pop() for _ in self.sets[self.set_at[node]].moves)
            waiting.append(node)
        return tuple(found)

    @cached_property
    def parents(self) -> tuple[int, ...]:
        """For each node; the root's is -1."""
        found = [-1] * len(self.nodes)
        for node, children in enumerate(self.children):
            for child in children:
                found[child] = node
        return tuple(found)

    @cached_property
    def ends(self) -> tuple[int, ...]:
        """The subtree of a node is `range(node, ends[node])`."""
        found = list(range(1, len(self.nodes) + 1))
        for node in reversed(self.nodes):
            if children := self.children[node]:
                found[node] = found[children[-1]]
        return tuple(found)

    @cached_property
    def members(self) -> tuple[tuple[int, ...], ...]:
        """The nodes of each information set."""
        found: list[list[int]] = [[] for _ in self.sets]
        for node, number in enumerate(self.set_at):
            if number != LEAF:
                found[number].append(node)
        return tuple(map(tuple, found))

    @cached_property
    def own_sets(self) -> tuple[tuple[int, ...], ...]:
        """For each player, the numbers of that player's information sets."""
        return tuple(
            tuple(number for number, own in enumerate(self.sets) if own.player == player)
            for player in range(len(self.players))
        )

    @cached_property
    def has_perfect_information(self) -> bool:
        return all(len(self.members[number]) == 1 for own in self.own_sets for number in own)

    def mover(self, number: int) -> str:
        """Who moves at this information set."""
        player = self.sets[number].player
        return CHANCE_NAMES[0] if player == CHANCE else self.players[player]

    @cached_property
    def set_labels(self) -> tuple[tuple[str, ...], ...]:
        """A distinct key for each of each player's sets: its name, or else the last moves to it."""

        def label(number: int) -> str:
            if name := self.sets[number].name:
                return name
            moves = self.history(self.members[number][0], _MOST_MOVES_IN_A_LABEL + 1)
            moves[:-_MOST_MOVES_IN_A_LABEL] = ["..." for _ in moves[:-_MOST_MOVES_IN_A_LABEL]]
            return f"after {', '.join(moves)}" if moves else "at the start"

        def distinct(numbers: tuple[int, ...]) -> tuple[str, ...]:
            counts = Counter(labels := list(map(label, numbers)))
            pairs = zip(labels, numbers, strict=True)
            return tuple(own if counts[own] == 1 else f"{own} (set {k})" for own, k in pairs)

        return tuple(map(distinct, self.own_sets))

    def history(self, node: int, most: int | None = None) -> list[str]:
        """The moves that lead to the node, or at `most` so many of the last."""
        moves: list[str] = []
        while (parent := self.parents[node]) >= 0 and len(moves) != most:
            moves.append(self.sets[self.set_at[parent]].moves[self.children[parent].index(node)])
            node = parent
        return moves[::-1]

    def sequences(self, player: int) -> tuple[list[OwnMove], list[int]]:
        """The sequences of the player's own moves, and for each node the one that leads to it.

        Sequence 0 is the empty one, and each comes after the sequence that it extends.
        """
        numbers = {OwnMove(-1, -1, -1): 0}
        leading = [0] * len(self.nodes)
        for node, children in enumerate(self.children):
            number, before = self.set_at[node], leading[node]
            if children and self.sets[number].player == player:
                for move, child in enumerate(children):
                    leading[child] = numbers.setdefault(OwnMove(before, number, move), len(numbers))
            else:
                for child in children:
                    leading[child] = before
        return list(numbers), leading

    @cached_property
    def forgetting(self) -> tuple[int, int] | None:
        """Two nodes of one set that its player reaches by different moves, if there are any."""
        for player, numbers in enumerate(self.own_sets):
            shared = [self.members[number] for number in numbers if len(self.members[number]) > 1]
            leading = self.sequences(player)[1] if shared else []
            for first, *others in shared:
                for other in others:
                    if leading[other] != leading[first]:
                        return first, other
        return None

    @property
    def has_perfect_recall(self) -> bool:
        return self.forgetting is None

    def written(self, write: Callable[[N], str]) -> dict[str, Any]:
        """As JSON: the players, the sets, and for each node its set's number or its payoffs."""
        return {
            "players": list(self.players),
            "sets": [
                {"moves": list(own.moves), "probabilities": list(map(write, own.probabilities))}
                if own.player == CHANCE
                else {"player": own.player, "moves": list(own.moves)}
                for own in self.sets
            ],
            "preorder": [
                list(map(write, payoffs)) if number == LEAF else number
                for number, payoffs in zip(self.set_at, self.payoffs, strict=True)
            ],
        }
