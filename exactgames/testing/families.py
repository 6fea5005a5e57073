"""Families of games, each made by altering a table of drawn payoffs.

Every choice is a draw whose simplest outcome alters least, so that games shrink well.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import prod
from random import Random
from typing import NamedTuple

from hypothesis import reject
from hypothesis import strategies as st

from ..base.errors import LimitError
from ..base.numbers import to_fraction
from ..model.game import Game
from ..model.strategy import MixedStrategy
from ..strategic.nash.degeneracy import all_ties
from ..strategic.nash.sizes import EXAMINABLE_VERTICES, is_searchable, vertex_bound
from .reading import is_double

_LARGEST = 9
_ENTRIES = st.integers(-_LARGEST, _LARGEST)
_TIED_ENTRIES = st.integers(-2, 2)
# A side of 1 comes only from dropping strategies. If drawn, it would be in half of all games.
_SIDE = st.integers(2, 6)
# Finding a value takes polynomial time, so plain zero-sum games can afford to be larger.
_WIDER_SIDE = st.integers(2, 10)
_IS_KEPT = st.integers(0, 15).map(bool)
_MOST_REPAIRS = 100
# Hypothesis gives up on an example of about a thousand floats.
_MOST_PAYOFFS_DRAWN_SINGLY, _POOL_SIZE = 400, 100


class Planted(NamedTuple):
    """A game, and the equilibrium that it was built around."""

    game: Game
    row: MixedStrategy
    col: MixedStrategy


class Draft:
    """A game being drawn. `get` and `put` take a player, an own strategy and the other's, and keep
    the game zero-sum or symmetric if it is meant to be."""

    def __init__(
        self,
        draw: st.DrawFn,
        shape: Sequence[int] | None,
        entries: st.SearchStrategy[object] | None,
        zero_sum: bool,
        symmetric: bool,
    ) -> None:
        self.draw, self.entries = draw, entries
        self.zero_sum, self.symmetric = zero_sum, symmetric
        # The players whose payoffs are not fixed by the first player's.
        self.free_players = (0,) if zero_sum or symmetric else (0, 1)
        self.cells: dict[tuple[int, int, int], Fraction] = {}
        self.has_fixed_shape = shape is not None
        self.strategies = [list(range(count)) for count in shape or ()]

    def fill(
        self,
        default: st.SearchStrategy[object] = _ENTRIES,
        side: st.SearchStrategy[int] = _SIDE,
        square: bool = False,
    ) -> None:
        """Draw every payoff. Unless the shape was given, draw that, and drop a few strategies."""
        kept = self.strategies
        if not self.has_fixed_shape:
            sides = [list(range(self.draw(side))) for _ in range(1 if self.symmetric else 2)]
            if square:
                sides = [max(sides)] * len(sides)
            self.strategies = [sides[0], sides[-1]]
            # Shrinking the shape scrambles the payoffs, so each strategy is kept or not by itself.
            kept = [[k for k in own if self.draw(_IS_KEPT)] or own[:1] for own in sides]
        payoffs = self.numbers(default if self.entries is None else self.entries)
        self.set_all(lambda *_: next(payoffs))
        self.strategies = [kept[0], kept[-1]]

    def numbers(self, strategy: st.SearchStrategy[object]) -> Iterator[Fraction]:
        """A number for each cell. Those of a large game are picked at random from a drawn pool."""
        if prod(map(len, self.strategies)) * len(self.free_players) <= _MOST_PAYOFFS_DRAWN_SINGLY:
            while True:
                yield to_fraction(self.draw(strategy), "binary")
        pool = [to_fraction(self.draw(strategy), "binary") for _ in range(_POOL_SIZE)]
        picker = Random(self.draw(st.integers(0, 2**32)))
        while True:
            yield picker.choice(pool)

    def set_all(self, payoff: Callable[[int, int, int], Fraction]) -> None:
        """Set each cell that no other cell fixes to `payoff(player, own, other)`."""
        for player in self.free_players:
            for own in self.strategies[player]:
                for other in self.strategies[1 - player]:
                    if not (self.zero_sum and self.symmetric) or own > other:
                        self.put(player, own, other, payoff(player, own, other))

    def get(self, player: int, own: int, other: int) -> Fraction:
        return self.cells.get((player, own, other), Fraction(0))

    def put(self, player: int, own: int, other: int, payoff: Fraction) -> None:
        for alike in (0, 1) if self.symmetric else (player,):
            self.cells[alike, own, other] = payoff
            if self.zero_sum:
                self.cells[1 - alike, other, own] = -payoff

    def pick(self, options: Sequence[int]) -> int:
        return options[self.draw(st.integers(0, len(options) - 1))]

    def game(self) -> Game:
        rows, cols = self.strategies
        return Game(
            [[self.get(0, i, j) for j in cols] for i in rows],
            [[self.get(1, j, i) for j in cols] for i in rows],
        )


def plain(draft: Draft) -> Game:
    """A table as drawn or, about half of the time, one that is like rock-paper-scissors.

    Random tables have small supports. So each strategy is given a reply that pays `lead`, such that
    replies go round in a circle. Other payoffs are cut to a third of that. Given entries are kept.
    """
    lead = draft.draw(_ENTRIES) if draft.entries is None else 0
    draft.fill(side=_WIDER_SIDE if draft.zero_sum else _SIDE, square=lead > 0)
    if lead > 0:
        draft.set_all(lambda *cell: Fraction(int(draft.get(*cell) * lead / (3 * _LARGEST))))
        for player in draft.free_players:
            replies, step = draft.strategies[player], 1 if draft.symmetric else player
            for k, other in enumerate(draft.strategies[1 - player]):
                reply = replies[(k + step) % len(replies)]
                if not (draft.symmetric and reply == other):
                    draft.put(player, reply, other, Fraction(lead))
    return draft.game()


def degenerate(draft: Draft) -> Game:
    """A degenerate game. Unless the draw is seen to be one, a pure strategy gets a second best
    reply."""
    draft.fill()
    game = draft.game()
    if is_searchable(game.shape) and all_ties(game).witness:
        return game
    players = [player for player in (0, 1) if game.shape[player] > 1]
    if not players:
        if draft.has_fixed_shape:
            reject()
        return game.restrict([0, 0], [0, 0] if draft.symmetric else [0])
    player = draft.pick(players)
    against = draft.pick(draft.strategies[1 - player])
    best = max(draft.strategies[player], key=lambda own: draft.get(player, own, against))
    rival = draft.pick([own for own in draft.strategies[player] if own != best])
    if draft.symmetric and draft.zero_sum and rival == against:
        draft.put(player, best, against, Fraction(0))  # the diagonal cannot change
        for own in draft.strategies[player]:
            draft.put(player, own, against, min(draft.get(player, own, against), Fraction(0)))
    else:
        draft.put(player, rival, against, draft.get(player, best, against))
    return draft.game()


def nondegenerate(draft: Draft) -> Game:
    """A nondegenerate game: ties are broken until no vertex of either polytope has one."""
    draft.fill()
    if vertex_bound(list(map(len, draft.strategies))) > EXAMINABLE_VERTICES:
        raise LimitError("past about 17x17, it takes too long to tell that a game is nondegenerate")
    for _ in range(_MOST_REPAIRS):
        game = draft.game()
        if (tie := all_ties(game).witness) is None:
            return game
        player, played = 1 - tie.player, tie.mix.support
        # There are more replies than strategies played, so this cell is off the diagonal.
        own = draft.strategies[player][next(k for k in tie.best_replies if k not in played)]
        other = draft.strategies[tie.player][played[0]]
        if draft.entries is None:
            draft.put(player, own, other, draft.get(player, own, other) + 1)
        else:
            # In a zero-sum game, the entries are the row player's payoffs.
            cell = (0, other, own) if draft.zero_sum and player else (player, own, other)
            draft.put(*cell, to_fraction(draft.draw(draft.entries), "binary"))
    return reject()


def planted(draft: Draft) -> Planted:
    """A game built around an equilibrium.

    Each mix has an *anchor*, a strategy of weight 1. The payoffs against it are set so that the
    strategies that are played all earn 0, and the others less. Then all payoffs are shifted.
    """
    draft.fill()
    draw, is_skew_symmetric = draft.draw, draft.zero_sum and draft.symmetric
    count = draw(st.integers(1, min(map(len, draft.strategies))))
    mixes = []
    for positions in draft.strategies[:1] if draft.symmetric else draft.strategies:
        anchor, *rest = draw(st.permutations(positions))[:count]
        mixes.append({anchor: 1, **{k: draw(st.integers(1, 4)) for k in rest}})
    mixes = [mixes[0], mixes[-1]]
    for player in (0,) if draft.symmetric else (1, 0):
        anchor, *rest = against = mixes[1 - player]
        for own in draft.strategies[player]:
            if not (is_skew_symmetric and own == anchor):
                loss = Fraction(0 if own in mixes[player] else draw(st.integers(1, 4)))
                earned = sum(against[k] * draft.get(player, own, k) for k in rest)
                draft.put(player, own, anchor, -earned - loss)
    if not is_skew_symmetric:
        shift = draw(_ENTRIES)
        draft.set_all(lambda *cell: draft.get(*cell) + shift)
    game = draft.game()
    row, col = (
        MixedStrategy([Fraction(mix.get(k, 0), sum(mix.values())) for k in positions], labels)
        for mix, positions, labels in zip(mixes, draft.strategies, game.strategies, strict=True)
    )
    return Planted(game, row, col)


def badly_scaled(draft: Draft) -> Game:
    """A game with each row and column times a power of two, which keeps doubles exact."""
    draft.fill()
    powers = [{k: draft.draw(st.integers(-20, 20)) for k in own} for own in draft.strategies]

    def scaled(player: int, own: int, other: int) -> Fraction:
        power = powers[player][own] + powers[1 - player][other]
        return draft.get(player, own, other) * Fraction(2) ** power

    draft.set_all(scaled)
    return draft.game()


def nearly_tied(draft: Draft) -> Game:
    """A game of few distinct payoffs, each moved by a few units of between 2**-20 and 2**-50."""
    draft.fill(_TIED_ENTRIES)
    unit = Fraction(1, 2 ** draft.draw(st.integers(20, 50)))
    nudges = draft.numbers(_TIED_ENTRIES)

    def moved(*cell: int) -> Fraction:
        payoff = draft.get(*cell)
        nudged = payoff + unit * next(nudges)
        return Fraction(float(nudged)) if is_double(payoff) else nudged

    draft.set_all(moved)
    return draft.game()


FAMILIES: dict[str, Callable[[Draft], Game]] = {
    "plain": plain,
    "degenerate": degenerate,
    "nondegenerate": nondegenerate,
    "planted": lambda draft: planted(draft).game,
    "badly-scaled": badly_scaled,
    "nearly-tied": nearly_tied,
}
