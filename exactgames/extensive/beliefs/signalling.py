"""Signalling games, the names of their equilibria, and Cho and Kreps's intuitive criterion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from ...base.numbers import write_numbers
from ..behaviour import Behaviour
from ..structure import CHANCE, LEAF, GameTree
from .assessment import belief_or_mix


class Unsent(NamedTuple):
    """The intuitive criterion at a message that is not sent. A type is given by its node there."""

    number: int  # the receiver's set
    ruled_out: dict[int, Fraction]  # the types that could only lose, with the most that they get
    replies: list[int]  # those that are best under some belief on the other types
    tempted: dict[int, Fraction]  # the types that gain from each of those, with the least they get
    proofs: list[dict[str, list[str]]]


@dataclass(frozen=True)
class Signalling:
    """Chance draws the sender's type. The sender's message ends the game, or else a reply does."""

    tree: GameTree[Fraction]
    sender: int

    @classmethod
    def of(cls, tree: GameTree[Any]) -> Signalling | None:
        types = tree.children[0]
        if (
            len(tree.players) != 2
            or len(types) < 2
            or not all(tree.children[node] for node in types)
        ):
            return None
        sender = tree.sets[tree.set_at[types[0]]].player
        if tree.sets[0].player != CHANCE or not all(tree.sets[0].probabilities) or sender == CHANCE:
            return None
        heard = [[node for node in tree.children[own] if tree.children[node]] for own in types]
        replying = [node for own in heard for node in own]
        is_signalling = (
            tree.own_sets[sender] == tuple(tree.set_at[own] for own in types)
            and all(len({tree.set_at[node] for node in own}) == len(own) for own in heard)
            and all(tree.sets[tree.set_at[node]].player == 1 - sender for node in replying)
            and all(tree.payoffs[leaf] for node in replying for leaf in tree.children[node])
            and not tree.has_perfect_information
        )
        return cls(tree, sender) if is_signalling and len(_sets_of_messages(tree)) > 1 else None

    @property
    def receiver(self) -> int:
        return 1 - self.sender

    @property
    def types(self) -> tuple[int, ...]:
        """The node at which each type moves."""
        return self.tree.children[0]

    def sent(self, profile: Behaviour) -> list[set[int | str]]:
        """For each type, the messages that it may send."""
        tree = self.tree
        return [
            {_message(tree, node) for node in tree.children[own] if node in profile.reach}
            for own in self.types
        ]

    def kind(self, profile: Behaviour) -> str:
        """Whether the message tells the receiver nothing, the type, or something."""
        sent, tree = self.sent(profile), self.tree
        if sum(map(len, sent)) == len(set().union(*sent)):
            return "separating"
        plays = [
            {
                (_message(tree, node), p)
                for node, p in zip(tree.children[own], weights, strict=True)
                if p
            }
            for own in self.types
            for weights in [profile.weights[tree.set_at[own]]]
        ]
        if all(play == plays[0] for play in plays):
            return "pooling"
        return "semi-separating" if len(self.types) == 2 else "partly separating"

    def unsent(self, profile: Behaviour) -> list[Unsent]:
        """The equilibrium passes the intuitive criterion unless one of these tempts a type."""
        sent = set().union(*self.sent(profile))
        return [self._test(profile, k) for k in self.tree.own_sets[self.receiver] if k not in sent]

    def _test(self, profile: Behaviour, number: int) -> Unsent:
        tree, sender, nodes = self.tree, self.sender, self.tree.members[number]
        now = {node: profile.worth[tree.parents[node]][sender] for node in nodes}

        def paid(node: int, replies: Sequence[int]) -> list[Fraction]:
            return [tree.payoffs[tree.children[node][reply]][sender] for reply in replies]

        replies, proofs = self._best_replies(nodes)
        most = {node: max(paid(node, replies)) for node in nodes}
        ruled_out = {node: payoff for node, payoff in most.items() if payoff < now[node]}
        if not (left := [node for node in nodes if node not in ruled_out]):
            return Unsent(number, ruled_out, [], {}, proofs)
        replies, more = self._best_replies(left)
        least = {node: min(paid(node, replies)) for node in left}
        tempted = {node: payoff for node, payoff in least.items() if payoff > now[node]}
        return Unsent(number, ruled_out, replies, tempted, proofs + more)

    def _best_replies(self, nodes: Sequence[int]) -> tuple[list[int], list[dict[str, list[str]]]]:
        """The replies that are best under some belief on these nodes, and a proof for each."""
        tree, best, proofs = self.tree, [], []
        rows = [[tree.payoffs[k][self.receiver] for k in tree.children[node]] for node in nodes]
        for reply in range(len(rows[0])):
            gains = [[row[other] - row[reply] for row in rows] for other in range(len(rows[0]))]
            belief, mix = belief_or_mix(gains)
            best += [reply] if belief else []
            proofs.append({"belief" if belief else "mix": write_numbers(belief or mix)})
        return best, proofs


def _message(tree: GameTree[Any], node: int) -> int | str:
    """The receiver's set; or the name of a message that ends the game."""
    return tree.history(node)[-1] if tree.set_at[node] == LEAF else tree.set_at[node]


def _sets_of_messages(tree: GameTree[Any]) -> set[int | str]:
    return {_message(tree, node) for own in tree.children[0] for node in tree.children[own]}
