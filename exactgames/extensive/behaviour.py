"""Behaviour profiles: a probability for each move at each information set."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from ..base.numbers import write_numbers
from ..base.printing import shortened
from ..base.words import abridged, clip
from ..model.strategy import MixedStrategy
from ..model.views import mix_in_words
from ..render import Inline, Name, Unbroken
from ..render.document import joined
from ..render.text import inline_text
from .plans import Plan, plan_labels
from .structure import CHANCE, GameTree
from .views import at_node, require_perfect_recall

Weights = tuple[Fraction, ...]  # one for each move
Payoffs = tuple[Fraction, ...]  # one for each player

_ZERO, _ONE = Fraction(0), Fraction(1)
MOST_SETS_SHOWN = 12


@cache
def surely(move: int, count: int) -> Weights:
    """The weights of one move among `count`."""
    return tuple(_ONE if k == move else _ZERO for k in range(count))


def average(weights: Sequence[Fraction], outcomes: Sequence[Payoffs]) -> Payoffs:
    """Each player's expected payoff, if the outcomes have these probabilities."""
    played = [(p, outcome) for p, outcome in zip(weights, outcomes, strict=True) if p]
    if len(played) == 1:
        return played[0][1]
    return tuple(sum((p * own[k] for p, own in played), _ZERO) for k in range(len(outcomes[0])))


def at_set(tree: GameTree[Any], number: int) -> Inline:
    """Such as "after In", or for a set of several nodes "at [saw beer]" or "after L or after R"."""
    members, name = tree.members[number], tree.sets[number].name
    if name and len(members) > 1:
        return ["at ", Unbroken(["[", Name(clip(name)), "]"])]
    return joined(abridged(members, partial(at_node, tree), 3), " or ")


def set_in_words(tree: GameTree[Any], number: int) -> str:
    """`at_set` as plain text, for a message."""
    return inline_text(at_set(tree, number))


class BestReply(NamedTuple):
    payoff: Fraction
    moves: dict[int, int]  # at each of the player's sets that the others let play reach


@dataclass(frozen=True, repr=False)
class Behaviour:
    """A behaviour strategy for every player of a tree."""

    tree: GameTree[Fraction]
    weights: tuple[Weights, ...]  # for each of `tree.sets`, chance's too

    @classmethod
    def of(cls, tree: GameTree[Fraction], play: Mapping[int, int | Weights]) -> Behaviour:
        """From a move's position, or weights, by set. Where none is given, the first is played."""
        weights = []
        for number, own in enumerate(tree.sets):
            given = own.probabilities if own.player == CHANCE else play.get(number, 0)
            weights.append(surely(given, len(own.moves)) if isinstance(given, int) else given)
        return cls(tree, tuple(weights))

    @classmethod
    def from_mixes(
        cls, tree: GameTree[Fraction], mixes: Sequence[Iterable[tuple[Plan, Fraction]]]
    ) -> Behaviour:
        """From each player's plans, full or reduced, with their weights, by Kuhn's theorem.

        At a set that none of a player's plans leads to, they are averaged if they say what to do.
        """
        require_perfect_recall(tree, "a behaviour strategy for a mix of plans")
        play: dict[int, Weights] = {}
        for player, mix in enumerate(mixes):
            sequences, leading = tree.sequences(player)
            played = [
                (dict(zip(tree.own_sets[player], plan, strict=True)), p) for plan, p in mix if p
            ]
            following = [played]  # for each sequence, the plans that make its moves
            for before, number, move in sequences[1:]:
                following.append([each for each in following[before] if each[0][number] == move])
            for number in tree.own_sets[player]:
                there = following[leading[tree.members[number][0]]] or played
                moves = range(len(tree.sets[number].moves))
                mass = [sum((p for plan, p in there if plan[number] == k), _ZERO) for k in moves]
                if total := sum(mass):
                    play[number] = tuple(p / total for p in mass)
        return cls.of(tree, play)

    def changed(self, play: Mapping[int, int | Weights]) -> Behaviour:
        """The profile with other moves, or weights, at some sets."""
        return self.of(self.tree, {**dict(enumerate(self.weights)), **play})

    @cached_property
    def worth(self) -> list[Payoffs]:
        """For each node, what each player expects once play is there."""
        tree, worth = self.tree, list(self.tree.payoffs)
        for node in reversed(tree.nodes):
            if children := tree.children[node]:
                worth[node] = average(self.weights[tree.set_at[node]], [worth[k] for k in children])
        return worth

    @property
    def payoffs(self) -> Payoffs:
        return self.worth[0]

    @cached_property
    def reach(self) -> dict[int, Fraction]:
        """The probability of each node that play can reach, in preorder."""
        reach, waiting = {}, [(0, _ONE)]
        while waiting:
            node, probability = waiting.pop()
            reach[node] = probability
            if children := self.tree.children[node]:
                played = zip(children, self.weights[self.tree.set_at[node]], strict=True)
                waiting += [(child, probability * p) for child, p in played if p][::-1]
        return reach

    @property
    def is_pure(self) -> bool:
        return all(1 in self.weights[number] for own in self.tree.own_sets for number in own)

    def best_reply(
        self,
        player: int,
        starts: Mapping[int, Fraction] | None = None,
        ends: Iterable[int] = (),
    ) -> BestReply:
        """The player's best pure strategy against the others. In a tie it keeps a move now played.

        Play begins at the root, or at `starts` with these probabilities: the root of a subgame, or
        the nodes of one of the player's sets. From any of `ends` on, it goes as in the profile.
        """
        tree, stops, start = self.tree, set(ends), (-1, -1)
        require_perfect_recall(tree, "a best reply")
        earned: dict[tuple[int, int], Fraction] = defaultdict(Fraction)  # by the last own move
        follows, moves = {}, {}
        waiting = [(node, p, start) for node, p in (starts or {0: _ONE}).items() if p]
        while waiting:
            node, probability, last = waiting.pop()
            number, children = tree.set_at[node], tree.children[node]
            if node in stops or not children:
                earned[last] += probability * (tree.payoffs[node] or self.worth[node])[player]
            elif tree.sets[number].player == player:
                follows[number] = last
                waiting += [(child, probability, (number, k)) for k, child in enumerate(children)]
            else:
                played = zip(children, self.weights[number], strict=True)
                waiting += [(child, probability * p, last) for child, p in played if p]
        for number in sorted(follows, reverse=True):
            ranks = [(earned[number, k], p) for k, p in enumerate(self.weights[number])]
            moves[number] = ranks.index(max(ranks))
            earned[follows[number]] += earned[number, moves[number]]
        return BestReply(earned[start], dict(reversed(moves.items())))

    def mix_at(self, number: int) -> MixedStrategy:
        """What is played at an information set."""
        return MixedStrategy(self.weights[number], self.tree.sets[number].moves)

    def in_words(self, player: int) -> Inline:
        """The player's strategy: "AE" if it is pure, or "In at the start; 1/2 on each of ..."."""
        numbers = self.tree.own_sets[player]
        if len(numbers) == 1:
            return mix_in_words(self.mix_at(numbers[0]))
        if len(numbers) <= MOST_SETS_SHOWN and all(1 in self.weights[k] for k in numbers):
            plan = tuple(self.weights[number].index(_ONE) for number in numbers)
            return Name(plan_labels(self.tree, player, [plan])[0])

        def clause(number: int) -> Inline:
            return [mix_in_words(self.mix_at(number)), " ", at_set(self.tree, number)]

        return joined(abridged(numbers, clause, MOST_SETS_SHOWN), "; ")

    def as_json(self) -> list[list[list[str]]]:
        """For each player, for each of that player's sets, a weight for each move."""
        # Most sets share the weights of a sure move, and a Fraction is slow to hash.
        distinct = {id(weights): weights for weights in self.weights}
        text = {key: write_numbers(weights) for key, weights in distinct.items()}
        return [[[*text[id(self.weights[k])]] for k in own] for own in self.tree.own_sets]

    def __repr__(self) -> str:
        return f"<Behaviour that pays {', '.join(map(shortened, self.payoffs))}>"
