"""Gambit reads our .nfg, and we read its files and objects: `python -m benchmarks.gambit_exchange`.

Needs pygambit, which takes too long to compile for the tests.
"""

import io
import random
import sys
from fractions import Fraction
from itertools import product

import pygambit

from exactgames import Game, dumps, parse

LABELS = ["Up", "Go left", "1", 'a "b"', "{", "", " ", "é", "a\\", "a\nb", "a  b"]
GAMES = 300


def random_game(chance):
    count = chance.choice([2, 2, 3, 4])

    def payoffs(*_):
        top = chance.choice([9, 10**30])
        return [Fraction(chance.randint(-top, top), chance.randint(1, 4)) for _ in range(count)]

    strategies = [chance.choices(LABELS, k=chance.randint(1, 3)) for _ in range(count)]
    players, title = chance.choices(LABELS, k=count), chance.choice(LABELS)
    return Game.from_function(payoffs, *strategies, players=players, title=title)


def agrees(game):
    theirs = pygambit.read_nfg(io.StringIO(dumps(game, format="nfg")))
    players = list(theirs.players)
    cells = [
        tuple(Fraction(theirs[profile][player]) for player in players)
        for profile in product(*map(range, game.shape))
    ]
    return (
        cells == list(zip(*game.tables, strict=True))
        and Game(theirs).payoffs == game.payoffs
        and parse(theirs.to_nfg()).payoffs == game.payoffs
        and parse(theirs.to_nfg()).strategies in (game.strategies, Game(theirs).strategies)
    )


def main():
    chance = random.Random(0)
    good = sum(agrees(random_game(chance)) for _ in range(GAMES))
    print(f"pygambit {pygambit.__version__} agrees on {good} of {GAMES} games")
    return good != GAMES


if __name__ == "__main__":
    sys.exit(main())
