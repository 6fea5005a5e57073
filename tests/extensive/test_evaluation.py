"""`evaluate`, against brute force over pure strategies and against published figures."""

import pickle
import random
from fractions import Fraction
from itertools import product
from math import prod

import numpy as np
import pandas as pd
import pytest

import exactgames as eg
from exactgames.extensive import BayesianGame, Tree
from tests.extensive.poker import poker
from tests.extensive.random_trees import expected_payoffs, random_tree
from tests.support import shared_folder

ENTRY = eg.example("entry-deterrence")


def random_mix(rng, count):
    sizes = [rng.choice([0, 1, 2, 5]) for _ in range(count)]
    sizes[rng.randrange(count)] += 1
    return [Fraction(size, sum(sizes)) for size in sizes]


def uniform(tree):
    counts = {k: len(tree.sets[k].moves) for own in tree.own_sets for k in own}
    return {k: np.ones(count) / count for k, count in counts.items()}


@pytest.mark.parametrize("shape", [(1, 3), (3, 4), (2, 3, 2), (2, 2, 1, 3)])
def test_tables_against_brute_force(shape):
    rng = random.Random(str(shape))
    game = eg.Game(*np.random.default_rng(1).integers(-9, 9, (len(shape), *shape)))
    mixes = [random_mix(rng, count) for count in shape]

    def paid(profile, player):
        return sum(
            prod(mix[k] for mix, k in zip(profile, cell, strict=True)) * game.payoff(*cell)[player]
            for cell in game.profiles()
        )

    found = eg.evaluate(game, mixes)
    for player, count in enumerate(shape):
        pure = np.eye(count, dtype=int).tolist()
        earned = [paid([*mixes[:player], own, *mixes[player + 1 :]], player) for own in pure]
        assert found.payoffs[player] == paid(mixes, player)
        assert found.payoffs[player] + found.gains[player] == max(earned)
        assert earned[found.best_replies[player]] == max(earned)
    assert found.exploitability * len(shape) == found.nash_conv == sum(found.gains)


@pytest.mark.parametrize("players", [1, 2, 3])
def test_trees_against_every_pure_strategy(players):
    rng = random.Random(players)
    for _ in range(40):
        tree = random_tree(rng, players=players, values=9)
        play = {k: random_mix(rng, len(mix)) for k, mix in uniform(tree).items()}
        found = eg.evaluate(tree, play)
        assert found.payoffs == expected_payoffs(tree, play)
        assert found == eg.evaluate(tree, [[play[k] for k in own] for own in tree.own_sets])
        for player, own in enumerate(tree.own_sets):
            earned = {
                plan: expected_payoffs(tree, play | dict(zip(own, plan, strict=True)))[player]
                for plan in product(*(range(len(play[k])) for k in own))
            }
            assert found.payoffs[player] + found.gains[player] == max(earned.values())
            assert earned[found.best_replies[player]] == max(earned.values())
        assert eg.evaluate(tree, found.best_replies).adjustment == 0


def test_even_play_in_poker():
    """The figures are those of OpenSpiel's own tests."""
    kuhn, leduc = poker(3, 1, [1], 1), poker(3, 2, [2, 4], 2)
    assert eg.evaluate(kuhn, uniform(kuhn)).nash_conv == Fraction(11, 12)
    assert eg.evaluate(leduc, uniform(leduc)).nash_conv == Fraction(1709, 360)  # 4.747222...


def test_floats_in_leduc_poker_give_numbers_that_python_prints():
    with pytest.warns(eg.ReadingWarning):
        tree = eg.read(shared_folder("poker") / "leduc.efg")
    rng = np.random.default_rng(0)
    found = eg.evaluate(tree, {k: rng.dirichlet(mix) for k, mix in uniform(tree).items()})
    assert 0 < found.adjustment < 1e-15
    assert len(str(found.exploitability)) < 1000


def test_what_solve_finds_has_no_gain():
    kuhn = poker(3, 1, [1], 1)
    found = eg.evaluate(kuhn, eg.solve(kuhn).as_json()["equilibria"][0]["behaviour"])
    assert (found.nash_conv, found.payoffs[0]) == (0, Fraction(-1, 18))
    assert eg.evaluate([[3, 0], [1, 2]], eg.minimax([[3, 0], [1, 2]])).gains == (0, 0)


@pytest.mark.parametrize(
    "profile",
    [
        "In; Fight",
        ["In", "Fight"],
        [1, 0],
        np.array([[0.0, 1.0], [1.0, 0.0]]),
        [[[0, 1]], [[1, 0]]],
        {"Incumbent": {"Fight": 1}, "Entrant": {"In": 1.0}},
        [pd.Series({"In": 1, "Out": 0}), {1: [1, 0]}],
        {1: "Fight", np.int64(0): (0, 1)},
    ],
)
def test_ways_to_give_a_profile(profile):
    found = eg.evaluate(ENTRY, profile)
    assert (found.payoffs, found.gains) == ((-1, -1), (1, 2))


def test_a_bayesian_game_by_its_types():
    meet, avoid = [[2, 0], [0, 1]], [[0, 2], [1, 0]]
    tables = {"Meet": (0.5, eg.Game(meet, [[1, 0], [0, 2]])), "Avoid": (0.5, eg.Game(meet, avoid))}
    game = BayesianGame(tables, types={"Column": ["Meet", "Avoid"]})
    assert eg.evaluate(game, ["R1", {"Avoid": "C2", "Meet": "C1"}]).gains == (0, 0)
    assert eg.evaluate(game, ["R1", {"Avoid": "C1", "Meet": "C1"}]).gains == (0, 1)


def test_rounding_is_repaired_and_reported():
    game = eg.example("rock-paper-scissors")
    found = eg.evaluate(game, [np.ones(3, np.float32) / 3, [1 + 1e-9, -1e-9, 0]])
    assert found.gains == (1, 0)
    assert 1e-9 < found.adjustment < 1e-7
    assert "weights were changed by at most" in str(found)
    assert "changed" not in str(eg.evaluate(game, [[0.1, 0.2, 0.7], 0]))
    assert pickle.loads(pickle.dumps(found)).as_json()["exploitability"] == "1/2"
    assert (found.proved, found.certificates) == ("", ())


FORGETFUL = Tree({"A": {move: {"A [x]": {"l": 1, "r": 0}} for move in "LR"}})
TWINS = Tree({"A [x]": {"L": {"B [x]": {"l": (1, 0), "r": (0, 1)}}, "R": (0, 0)}})


@pytest.mark.parametrize(
    ("game", "profile", "message"),
    [
        ([[1, 2]], [[1], [0.5, 0.495]], "Column: the weights add up to 0.995"),
        ([[1, 2]], [[1], [1.01, -0.01]], "C2 is negative"),
        ([[1, 2]], [[1], [np.nan, 1]], "nan is not a finite number"),
        ([[1, 2]], [[1], [1]], "1 weights are given for 2"),
        ([[1, 2]], [[1]], "each of 2 players"),
        ([[1, 2]], None, "each of 2 players"),
        (ENTRY, {0: [1, 0]}, "give the play of Incumbent after In"),
        (ENTRY, {0: [1, 0], 1: [1, 0], 2: [1, 0]}, "2 is not the number or name"),
        (ENTRY, {0: [1, 0], 1: [3, 1]}, r"Incumbent after In \(set 1\): the weights add up to 4"),
        (TWINS, {"x": [1, 0]}, "several information sets are called 'x'"),
        (FORGETFUL, {0: 0, 1: 0}, "exploitability needs perfect recall"),
        (eg.parse("0 2\nt 1", assume="t > 1"), [0, 0], r"game\.at"),
    ],
)
def test_refusals(game, profile, message):
    with pytest.raises(eg.InputError, match=message):
        eg.evaluate(game, profile)
