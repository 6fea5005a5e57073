"""Gambit reads our .nfg, and we read its files and objects: `python -m benchmarks.gambit_exchange`.

It runs with pygambit 16 or 17.
"""

import io
import random
import sys
from fractions import Fraction

import pygambit

from exactgames import Game, dumps, parse

LABELS = ["Up", "Go left", "1", 'a "b"', "{", "", " ", "é", "a\\", "a\nb", "a  b"]
GAMES = 300


def random_game(rng):
    count = rng.choice([2, 2, 3, 4])

    def payoffs(*_):
        largest = rng.choice([9, 10**30])
        return [Fraction(rng.randint(-largest, largest), rng.randint(1, 4)) for _ in range(count)]

    strategies = [rng.choices(LABELS, k=rng.randint(1, 3)) for _ in range(count)]
    players, title = rng.choices(LABELS, k=count), rng.choice(LABELS)
    return Game.from_function(payoffs, *strategies, players=players, title=title)


def agrees(game):
    theirs = pygambit.read_nfg(io.StringIO(dumps(game, format="nfg")))
    return (
        [array.tolist() for array in theirs.to_arrays()] == [a.tolist() for a in game.to_arrays()]
        and Game(theirs).payoffs == game.payoffs
        and parse(theirs.to_nfg()).payoffs == game.payoffs
        and parse(theirs.to_nfg()).strategies in (game.strategies, Game(theirs).strategies)
    )


def main():
    rng = random.Random(0)
    agreed = sum(agrees(random_game(rng)) for _ in range(GAMES))
    print(f"pygambit {pygambit.__version__} agrees on {agreed} of {GAMES} games")
    return agreed != GAMES


if __name__ == "__main__":
    sys.exit(main())
