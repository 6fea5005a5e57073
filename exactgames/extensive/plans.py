"""Pure strategies, and the strategic form that they make.

A *plan* has a move's position for each of the player's information sets, in the order of
`tree.own_sets`. A reduced plan has None wherever the player's own moves never lead.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ..base.deadline import tick
from ..base.errors import InputError, LimitError
from ..base.limits import MAX_STRATEGIC_CELLS
from ..model.arrays import nest
from ..model.views import NO_MOVE
from .structure import CHANCE, GameTree

Plan = tuple[int | None, ...]


class StrategicForm(NamedTuple):
    """What `Game` or `ParametricGame` is made from."""

    payoffs: list[Any]  # a nested array for each player
    strategies: list[list[str]]


def count_plans(tree: GameTree[Any], player: int, *, reduced: bool, most: int) -> int:
    """How many there are, or `most` if that is less. With imperfect recall, an upper bound."""
    full = 1
    for number in tree.own_sets[player]:
        full = min(most, full * len(tree.sets[number].moves))
    if not reduced:
        return full
    following = _following(tree, player)
    counts = [1] * len(following)
    for sequence in reversed(range(len(following))):
        for extensions in following[sequence].values():
            counts[sequence] = min(most, counts[sequence] * sum(counts[k] for k in extensions))
    return min(full, counts[0])


def plans(tree: GameTree[Any], player: int, *, reduced: bool) -> Iterator[Plan]:
    """In the order of the strategic form."""
    numbers = tree.own_sets[player]
    if not reduced:
        yield from product(*(range(len(tree.sets[number].moves)) for number in numbers))
        return
    following = _following(tree, player)
    # The moves chosen so far, and the sets that they lead to, with the sequences that go on there.
    waiting: list[tuple[dict[int, int], list[tuple[int, list[int]]]]] = [
        ({}, [*following[0].items()])
    ]
    while waiting:
        chosen, reached = waiting.pop()
        if not reached:
            yield tuple(map(chosen.get, numbers))
            continue
        (number, extensions), *rest = sorted(reached)
        # With imperfect recall a set can be met again.
        moves = [chosen[number]] if number in chosen else range(len(extensions))
        for move in reversed(moves):
            waiting.append((chosen | {number: move}, [*rest, *following[extensions[move]].items()]))


def open_sets(
    tree: GameTree[Any], mixes: Sequence[Sequence[tuple[Plan, Fraction]]]
) -> tuple[int, ...]:
    """The sets with a choice at which none of these reduced plans says what to do."""
    return tuple(
        number
        for numbers, mix in zip(tree.own_sets, mixes, strict=True)
        for k, number in enumerate(numbers)
        if len(tree.sets[number].moves) > 1 and all(plan[k] is None for plan, p in mix if p)
    )


def plan_labels(tree: GameTree[Any], player: int, own: Sequence[Plan]) -> list[str]:
    """Such as AE, or Out-Fight if some move has a longer name."""
    moves = [tree.sets[number].moves for number in tree.own_sets[player]]
    joint = "" if all(len(move) == 1 for each in moves for move in each) else "-"
    return [
        joint.join(
            each[k] or str(k + 1) for each, k in zip(moves, plan, strict=True) if k is not None
        )
        or NO_MOVE
        for plan in own
    ]


def strategic_form(tree: GameTree[Any], *, reduced: bool) -> StrategicForm:
    """The expected payoffs of every profile of plans. Too large a form is refused at once."""
    if len(tree.players) < 2:
        raise InputError("a strategic form needs two players or more, and this tree has one")
    listed, tables = payoff_tables(tree, reduced=reduced)
    labels = [plan_labels(tree, player, own) for player, own in enumerate(listed)]
    return StrategicForm([nest(table, list(map(len, listed))) for table in tables], labels)


def payoff_tables(
    tree: GameTree[Any], *, reduced: bool
) -> tuple[list[list[Plan]], list[list[Any]]]:
    """Each player's plans, and each one's payoffs in a flat table."""
    players = range(len(tree.players))
    most = MAX_STRATEGIC_CELLS + 1
    if prod(count_plans(tree, k, reduced=reduced, most=most) for k in players) >= most:
        raise LimitError(
            f"the {'reduced' if reduced else 'full'} strategic form has more than "
            f"{MAX_STRATEGIC_CELLS:,} cells, which is the limit"
        )
    listed = [list(plans(tree, player, reduced=reduced)) for player in players]
    tables: list[list[Any]] = [[0] * prod(map(len, listed)) for _ in players]
    for leaf, probability, cells in _leaves_reached(tree, listed):
        for table, payoff in zip(tables, tree.payoffs[leaf], strict=True):
            share = payoff * probability
            for cell in cells:
                table[cell] = share + table[cell] if table[cell] else share
    return listed, tables


def _leaves_reached(
    tree: GameTree[Any], listed: Sequence[Sequence[Plan]]
) -> Iterator[tuple[int, Any, list[int]]]:
    """Each leaf, what chance gives it, and the cells of a flat table whose plans lead to it."""
    position = {number: k for own in tree.own_sets for k, number in enumerate(own)}
    waiting: list[tuple[int, Any, list[Sequence[int]]]] = [(0, 1, [range(len(p)) for p in listed])]
    while waiting:
        tick()
        node, probability, agreeing = waiting.pop()
        if not tree.children[node]:
            cells = [0]
            for all_plans, kept in zip(listed, agreeing, strict=True):
                cells = [cell * len(all_plans) + plan for cell in cells for plan in kept]
            yield node, probability, cells
            continue
        number = tree.set_at[node]
        own = tree.sets[number]
        if own.player == CHANCE:
            for child, weight in zip(tree.children[node], own.probabilities, strict=True):
                waiting.append((child, weight * probability, agreeing))
            continue
        by_move = defaultdict(list)
        for plan in agreeing[own.player]:
            by_move[listed[own.player][plan][position[number]]].append(plan)
        for move, child in enumerate(tree.children[node]):
            narrowed = [*agreeing[: own.player], by_move[move], *agreeing[own.player + 1 :]]
            waiting.append((child, probability, narrowed))


def _following(tree: GameTree[Any], player: int) -> list[dict[int, list[int]]]:
    """For each of the player's sequences, the sets met next, and its extension by each move."""
    sequences, _ = tree.sequences(player)
    following: list[dict[int, list[int]]] = [{} for _ in sequences]
    for position, (before, number, _) in enumerate(sequences[1:], 1):
        following[before].setdefault(number, []).append(position)
    return following
