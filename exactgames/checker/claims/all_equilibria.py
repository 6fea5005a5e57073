"""Exactly these are the extreme equilibria of a two-player game.

An extreme equilibrium is a pair of vertices, one of each best-reply polytope, of which each plays
only best replies to the other. Removing strictly dominated strategies first changes none.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from ..games import read_two_player_game
from ..polytopes import Vertex, vertices
from ..profiles import Profile
from ..reading import Number, fields, items
from ..rules import require
from .elimination import check_rounds
from .equilibria import describe_profiles, read_equilibria

Pair = tuple[tuple[Number, ...], ...]


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_two_player_game(subject)
    profiles = read_equilibria(game, fields(claim, "claim", "kind", "equilibria")[1])
    rounds, polytopes = fields(witness, "witness", "rounds", "polytopes")
    (rows, cols), _ = check_rounds(game, rounds, strict=True)
    first, second = items(polytopes, "witness.polytopes", 2)
    a, b = game.matrix(0), game.matrix(1)
    xs = vertices([[b[j][i] for i in rows] for j in cols], first)
    ys = vertices([[a[i][j] for j in cols] for i in rows], second)
    height, width = game.shape
    pairs = ((x.weights(rows, height), y.weights(cols, width)) for x, y in _complementary(xs, ys))
    compare(profiles, pairs)

    count, listed = len(profiles), describe_profiles(game, profiles)
    # Two extreme equilibria that share a strategy are the ends of a segment of equilibria.
    if all(len({tuple(profile[p].weights) for profile in profiles}) == count for p in (0, 1)):
        if count == 1:
            return f"The only Nash equilibrium of {game.describe()} is {listed}."
        return f"In {game.describe()} there are exactly {count} Nash equilibria: {listed}."
    return (
        f"In {game.describe()} there are infinitely many Nash equilibria, and exactly these "
        f"{count} are extreme: {listed}."
    )


def compare(profiles: Sequence[Profile], extreme: Iterator[Pair]) -> None:
    """The claim must list the extreme equilibria, all and only."""
    unmatched = {tuple(tuple(own.weights) for own in profile) for profile in profiles}
    for pair in extreme:
        require(pair in unmatched, "equilibrium-missing", "an extreme equilibrium is not listed")
        unmatched.discard(pair)
    require(not unmatched, "not-extreme", "a listed equilibrium is not extreme")


def _complementary(xs: list[Vertex], ys: list[Vertex]) -> Iterator[tuple[Vertex, Vertex]]:
    # Sets of the ys as bit masks, so that each x is compared with all of them at once.
    answered_by: dict[int, int] = {}
    playing: dict[int, int] = {}
    for position, y in enumerate(ys):
        for row in y.replies:
            answered_by[row] = answered_by.get(row, 0) | 1 << position
        for col in y.values:
            playing[col] = playing.get(col, 0) | 1 << position
    for x in xs:
        partners = (1 << len(ys)) - 1
        for row in x.values:
            partners &= answered_by.get(row, 0)
        for col in playing.keys() - x.replies:
            partners &= ~playing[col]
        while partners:
            position = partners.bit_length() - 1
            partners ^= 1 << position
            yield x, ys[position]
