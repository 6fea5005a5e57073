"""Equilibria of a tree in words, grouped by their path of play."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ...base.numbers import write_numbers
from ...base.printing import approximately, is_long
from ...base.words import MOST_LISTED, abridged
from ...model.views import (
    left_out,
    mix_in_brackets,
    mix_in_words,
    payoffs_in_brackets,
    with_decimal,
)
from ...render import Block, Bullets, Inline, Paragraph, Strong, Table, Unbroken
from ...render.document import joined
from ..behaviour import MOST_SETS_SHOWN, Behaviour, Payoffs, at_set
from ..structure import CHANCE, LEAF, GameTree
from ..tree import Tree
from ..views import history_in_words

_MOST_ON_ONE_PATH = 8
_MOST_SETS_IN_A_PATH = 4


class Listed(NamedTuple):
    behaviour: Behaviour
    payoffs: Payoffs

    def as_json(self) -> dict[str, Any]:
        return {"payoffs": write_numbers(self.payoffs), "behaviour": self.behaviour.as_json()}


def how_many(count: int, adjective: str = "") -> str:
    """Such as "1,200 Nash equilibria", or with no adjective "1,200"."""
    exact = Fraction(count)
    number = f"{approximately(exact)} (rounded)" if is_long(exact) else f"{count:,}"
    noun = "equilibrium" if count == 1 else "equilibria"
    return f"{number} {adjective} {noun}" if adjective else number


def value_in_words(tree: Tree, value: Fraction | None) -> list[Block]:
    if value is None:
        return []
    return [Paragraph([Strong(["Value ", with_decimal(value)]), f" to {tree.players[0]}"])]


def fits_in_brackets(profile: Behaviour) -> bool:
    return profile.is_pure and all(0 < len(own) <= MOST_SETS_SHOWN for own in profile.tree.own_sets)


def subject_in_words(profile: Behaviour) -> Inline:
    """The profile as the subject of a sentence that goes on " is an equilibrium"."""
    return [profile_in_words(profile), "" if fits_in_brackets(profile) else ". This"]


def profile_in_words(profile: Behaviour) -> Inline:
    """Such as "(Out, Fight)", or else a sentence for each player without its last full stop."""
    tree = profile.tree
    plays = [profile.in_words(player) for player in range(len(tree.players))]
    if fits_in_brackets(profile):
        return Unbroken(["(", joined(plays), ")"])
    movers = zip(tree.players, plays, tree.own_sets, strict=True)
    sentences = [[f"{name} plays ", play] for name, play, own in movers if own]
    return joined(sentences, ". ") or "Nobody moves"


def by_path(tree: Tree, listed: Sequence[Listed], remarks: Sequence[Inline] = ()) -> list[Block]:
    """For each path of play, what it pays and the profiles that follow it."""
    has_many_sets = sum(map(len, tree.own_sets)) > _MOST_SETS_IN_A_PATH
    if len(listed) == 1 and has_many_sets and not listed[0].behaviour.is_pure:
        paid = payoffs_in_brackets(list(map(with_decimal, listed[0].payoffs)))
        start = Paragraph([*remarks, " " if remarks else "", "It pays on average ", paid, "."])
        return [start, *_set_by_set(listed[0].behaviour)]
    groups: dict[tuple[tuple[int, Fraction], ...], list[int]] = {}
    for position, each in enumerate(listed):
        groups.setdefault(tuple(each.behaviour.reach.items()), []).append(position)
    blocks: list[Block] = []
    for group in list(groups.values())[:MOST_LISTED]:
        behaviour, payoffs = listed[group[0]]
        paid = payoffs_in_brackets(list(map(with_decimal, payoffs)))
        blocks.append(Paragraph([*_path_in_words(behaviour), paid, ":"]))

        def line(position: int) -> Inline:
            words = profile_in_words(listed[position].behaviour)
            return [words, ". ", remarks[position]] if remarks else words

        blocks.append(Bullets(abridged(group, line, _MOST_ON_ONE_PATH)))
    blocks += left_out(len(groups) - MOST_LISTED, "paths")
    return [*blocks, *order_of_moves(tree, [each.behaviour for each in listed])]


def _set_by_set(profile: Behaviour) -> list[Block]:
    tree, rows = profile.tree, [["Player", "Where", "Plays"]]
    numbers = [number for own in tree.own_sets for number in own]
    body: list[list[Inline]] = [
        [tree.mover(k), at_set(tree, k), mix_in_words(profile.mix_at(k))]
        for k in numbers[:MOST_LISTED]
    ]
    return [Table([*rows, *body], align="lll"), *left_out(len(numbers) - len(body), "sets")]


def order_of_moves(tree: GameTree[Any], shown: Sequence[Behaviour] | None = None) -> list[Block]:
    """The key to strategies such as AE, for each player, or for those for whom one is `shown`."""
    keys: list[Inline] = [
        [f"A strategy of {name} gives the moves ", joined([at_set(tree, k) for k in numbers], "; ")]
        for name, numbers in zip(tree.players, tree.own_sets, strict=True)
        if 1 < len(numbers) <= MOST_SETS_SHOWN
        and (shown is None or any(all(1 in own.weights[k] for k in numbers) for own in shown))
    ]
    return [Paragraph([joined(keys, ". "), "."])] if keys else []


def counts_by_payoffs(counts: Mapping[Payoffs, int]) -> list[Block]:
    rows: list[list[Inline]] = [[joined(paid), how_many(count)] for paid, count in counts.items()]
    table = Table([["Payoffs", "Pure equilibria"], *rows[:MOST_LISTED]])
    return [table, *left_out(len(rows) - MOST_LISTED)]


def _path_in_words(profile: Behaviour) -> list[Inline]:
    """The start of a sentence that ends with the payoffs. A long path that branches is left out."""
    tree = profile.tree
    leaves = [node for node in profile.reach if tree.set_at[node] == LEAF]
    if len(leaves) == 1:
        moves = history_in_words(tree, leaves[0]) or "nowhere"
        return ["Play goes ", Strong(moves), ", which pays "]
    reached = dict.fromkeys(tree.set_at[node] for node in profile.reach if tree.children[node])
    chosen = [number for number in reached if tree.sets[number].player != CHANCE]
    if not 0 < len(chosen) <= _MOST_SETS_IN_A_PATH:
        return ["With the expected payoffs "]
    clauses = [[mix_in_brackets(profile.mix_at(k)), " ", at_set(tree, k)] for k in chosen]
    return ["Play goes ", joined(clauses, "; "), ", which on average pays "]
