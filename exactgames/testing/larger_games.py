"""Hypothesis strategies for trees, and for tables of several players.

Both make the same draws for a part of a game wherever it stands and whatever is round it. So the
shrinker can delete a move, or put a subtree in place of its parent, and leave the rest as it was.
"""

from __future__ import annotations

from fractions import Fraction
from itertools import product
from operator import contains, eq
from typing import TYPE_CHECKING, Any, NamedTuple

from ..base.errors import InputError, LimitError
from ..base.limits import MAX_PLAYERS
from ..base.numbers import to_fraction
from ..extensive.structure import CHANCE_NAMES
from ..extensive.tree import Tree
from ..model.arrays import nest
from ..model.game import Game
from .strategies import hypothesis_strategies

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

# Hypothesis gives up on an example of several thousand draws.
_MOST_PAYOFFS, _MOST_DEPTH = 2000, 6


class _Node(NamedTuple):
    weight: int  # of the move that leads here, if that is chance's
    payoffs: list[Fraction]
    mover: int = 0  # chance comes after the players
    signal: bool = False
    hides: bool = False  # whether the next player moves next, without seeing this move
    children: tuple[_Node, ...] = ()


def many_player_games(
    *, players: int = 3, strategies: int = 3, entries: Any = None, zero_sum: bool = False
) -> SearchStrategy[Game]:
    """A Hypothesis strategy for tables whose `players` each have at most so many `strategies`.

    Payoffs are drawn from `entries`, and may be `zero_sum`.
    """
    _require_count("players", players, 2, MAX_PLAYERS)
    _require_count("strategies", strategies, 1, _MOST_PAYOFFS)
    if players * strategies**players > _MOST_PAYOFFS:
        raise LimitError(
            f"such a game may have more than {_MOST_PAYOFFS:,} payoffs, the limit for drawing one"
        )
    st = hypothesis_strategies(entries)
    entry, blank = st.integers(-9, 9) if entries is None else entries, st.integers(0, 0)
    side, is_kept = st.integers(min(2, strategies), strategies), st.integers(0, 7).map(bool)

    def table(draw: DrawFn) -> Game:
        sides = [range(draw(side)) for _ in range(players)]
        # Shrinking a side scrambles the payoffs, so each strategy is also kept or not by itself.
        kept = [[k for k in own if draw(is_kept)] or [0] for own in sides]
        cells, is_circular = [], entries is None and draw(st.booleans())
        for outcome in product(*sides):
            is_used = all(map(contains, kept, outcome))
            # A cell that is dropped holds its place among the draws, with nothing left to shrink.
            payoffs = _draw_payoffs(draw, entry if is_used else blank, players, zero_sum)
            if is_used:
                cells.append(_circular(payoffs, outcome, zero_sum) if is_circular else payoffs)
        shape = list(map(len, kept))
        return Game(*(nest(own, shape, list) for own in zip(*cells, strict=True)))

    drawn: SearchStrategy[Game] = st.composite(table)()
    return drawn


def _circular(payoffs: list[Fraction], outcome: tuple[int, ...], zero_sum: bool) -> list[Fraction]:
    """A cell in which each player gains by matching the next, and the last by not matching the
    first, as in Jordan's game. Left to luck, learning would nearly always end at a pure profile."""
    wins = [*map(eq, outcome, outcome[1:]), outcome[-1] != outcome[0]]
    own = [abs(x) if won else -abs(x) for x, won in zip(payoffs, wins, strict=True)]
    return [*own[:-1], -sum(own[:-1], Fraction(0))] if zero_sum else own


def trees(
    *, players: int = 2, depth: int = 4, entries: Any = None, zero_sum: bool = False
) -> SearchStrategy[Tree]:
    """A Hypothesis strategy for trees with perfect recall, chance and hidden moves.

    A play has at most `depth` moves, by so many `players`. Every information set has a name of its
    own. Payoffs are drawn from `entries`, and may be `zero_sum`.
    """
    _require_count("players", players, 1, MAX_PLAYERS)
    _require_count("depth", depth, 1, _MOST_DEPTH)
    st = hypothesis_strategies(entries)
    entry = st.integers(-9, 9) if entries is None else entries

    # Chance is far from even, so that a solver which leaves it out goes wrong.
    weights = st.sampled_from([1, 3, 9])
    movers, quarters = st.integers(0, players), st.integers(0, 3)

    def node(draw: DrawFn, left: int) -> _Node:
        weight, goes_on = draw(weights), draw(quarters)
        if left < depth and not (left and goes_on):
            return _Node(weight, _draw_payoffs(draw, entry, players, zero_sum))
        mover, signal, hides = draw(movers), draw(quarters) == 3, draw(quarters) > 1
        return _Node(weight, [], mover, signal, hides, tuple(draw(children[left - 1])))

    nodes = [st.composite(node)(left) for left in range(depth + 1)]
    children = [st.lists(own, min_size=2, max_size=3) for own in nodes]

    def tree(draw: DrawFn) -> Tree:
        return _as_tree(draw(nodes[depth]), players)

    drawn: SearchStrategy[Tree] = st.composite(tree)()
    return drawn


def _as_tree(root: _Node, players: int) -> Tree:
    """A player's nodes share a set if the signal, the number of moves and the player's own last
    move agree. That is perfect recall."""
    names, sets = [f"P{k + 1}" for k in range(players)], dict[object, str]()

    def nested(node: _Node, last_moves: dict[int, tuple[str, str]]) -> object:
        if not node.children:
            return node.payoffs
        children = _made_alike(node, players) if node.hides else node.children
        moves = dict(zip("abc", children, strict=False))
        if node.mover == players:
            total = sum(child.weight for child in node.children)
            branches: dict[object, object] = {
                (move, Fraction(child.weight, total)): nested(child, last_moves)
                for move, child in moves.items()
            }
            return {CHANCE_NAMES[0]: branches}
        known = node.mover, last_moves.get(node.mover), node.signal, len(moves)
        name = sets.setdefault(known, f"I{len(sets) + 1}")
        branches = {
            move: nested(child, last_moves | {node.mover: (name, move)})
            for move, child in moves.items()
        }
        return {f"{names[node.mover]} [{name}]": branches}

    return Tree(nested(root, {}), players=names)


def _made_alike(node: _Node, players: int) -> list[_Node]:
    """The children as one information set. Left to luck, few trees would call for mixing."""
    width = min((len(child.children) for child in node.children if child.children), default=0)
    mover = (node.mover + 1) % players
    return [
        child._replace(mover=mover, signal=False, children=child.children[:width])
        for child in node.children
    ]


def _draw_payoffs(
    draw: DrawFn, entry: SearchStrategy[object], players: int, zero_sum: bool
) -> list[Fraction]:
    count = players - 1 if zero_sum else players
    payoffs = [to_fraction(draw(entry), "binary") for _ in range(count)]
    return [*payoffs, -sum(payoffs, Fraction(0))] if zero_sum else payoffs


def _require_count(name: str, count: object, least: int, most: int) -> None:
    if not (isinstance(count, int) and least <= count <= most):
        raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {count!r}")
