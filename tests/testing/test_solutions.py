"""The oracles for several players, trees and correlated play, and the tolerance on regret."""

import pickle
import random
from fractions import Fraction
from functools import partial
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exactgames as eg
from exactgames.extensive import Tree
from exactgames.testing import (
    WrongAnswerError,
    assert_solution,
    crosscheck,
    judge_equilibria,
    judge_equilibrium,
    judge_invariant,
    judge_minimax,
    judge_solution,
    many_player_games,
    trees,
)
from tests.extensive.random_trees import random_tree
from tests.support import bimatrix_games
from tests.testing.learners import cfr, joint_play, regret_matching

PENNIES = [[1, -1], [-1, 1]]
CHICKEN = eg.Game([[6, 2], [7, 0]], [[6, 7], [2, 0]], strategies=[["Yield", "Dare"]] * 2)
ENTRY = eg.example("entry-deterrence")

each_oracle = pytest.mark.parametrize(
    "judge",
    [
        judge_minimax,
        judge_equilibrium,
        lambda game, *pair, **options: judge_equilibria(game, [pair], **options),
        lambda game, *pair, **options: judge_solution(game, pair, **options),
    ],
)


@each_oracle
def test_regret_tol_loosens_regret_alone(judge):
    even, near = [0.5, 0.5], [0.505, 0.495]
    assert not judge(PENNIES, near, even)
    assert judge(PENNIES, near, even, regret_tol=0.01)
    assert "regret_tol is 0.001" in judge(PENNIES, near, even, regret_tol=0.001).faults[0].message
    assert "sum" in judge(PENNIES, [100 / 201] * 2, even, regret_tol=0.01).kinds
    assert "negative" in judge([[1, 1], [1, 1]], [1.005, -0.005], even, regret_tol=0.01).kinds
    assert judge(PENNIES, [100 / 201] * 2, near, tol=0.01)  # as in the first release


def test_regret_tol_covers_the_value_and_changed_games():
    assert judge_minimax(PENNIES, [0.5, 0.5], [0.5, 0.5], 0.01, regret_tol=0.01)
    solver, game = partial(regret_matching, iterations=100), [[3, 0], [1, 2]]
    assert judge_invariant(solver, game, changes="permute", regret_tol=0.2)
    assert not judge_invariant(solver, game, changes="permute")


def test_the_summary_has_the_worst_regret():
    games = [PENNIES, [[3, 0], [0, 1]], [[2, 0], [0, 1]]]
    summary = crosscheck(lambda a: np.full((2, 2), 0.5), games, regret_tol=0.5)
    assert (summary.ok, summary.worst_regret) == (True, Fraction(1, 4))
    assert str(summary).endswith("The worst regret was 0.25 of the range.")


@settings(max_examples=30)
@given(bimatrix_games(), st.randoms(use_true_random=False))
def test_two_players_are_judged_as_by_the_older_oracle(game, rng):
    mixes = [np.random.default_rng(rng.randrange(99)).dirichlet([1] * n) for n in game.shape]
    assert judge_solution(game, mixes).regret == judge_equilibrium(game, *mixes).regret


@pytest.mark.parametrize("shape", [(3, 2), (1, 3), (2, 3, 2)])
def test_correlated_regret_against_every_deviation(shape):
    rng = np.random.default_rng(len(shape))
    for _ in range(10):
        arrays, counts = rng.integers(-9, 9, (len(shape), *shape)), rng.integers(1, 9, shape) ** 3
        swap, external = [0], [0]
        for player, (own, count) in enumerate(zip(arrays, shape, strict=True)):
            for rule in product(range(count), repeat=count):
                gain = (counts * (own.take(rule, player) - own)).sum()
                swap.append(Fraction(int(gain), int(counts.sum() * np.ptp(own))))
                external += swap[-1:] if len(set(rule)) == 1 else []
        weights = counts.astype(object) * Fraction(1, int(counts.sum()))
        assert judge_solution(arrays, weights, concept="correlated").regret == max(swap)
        assert judge_solution(arrays, weights, concept="coarse-correlated").regret == max(external)


@pytest.mark.parametrize("concept", ["correlated", "coarse-correlated"])
@settings(max_examples=10)
@given(many_player_games())
def test_exact_correlated_equilibria_pass(concept, game):
    found = eg.solve(game, concept=concept).as_json()["equilibria"][0]["distribution"]
    assert assert_solution(game, found, concept=concept, tol=0).regret == 0


def test_a_coarse_equilibrium_that_is_not_correlated():
    game, ties = eg.example("rock-paper-scissors"), np.eye(3) / 3
    assert judge_solution(game, ties, concept="coarse-correlated")
    report = judge_solution(game, ties, concept="correlated")
    assert "1 when told 0, 2 when told 1, 0 when told 2" in report.faults[0].message


@pytest.mark.parametrize(
    ("answer", "kinds"),
    [
        ([[1 / 3, 1 / 3], [1 / 3, 0]], ()),
        ([1 / 3, 1 / 3, 1 / 3, 0], ()),
        ({("Yield", "Dare"): 0.5, (1, 0): 0.5}, ()),
        (pd.DataFrame([[0, 1], [0, 0]], ["Dare", "Yield"], ["Dare", "Yield"]), ()),
        (pd.DataFrame([[1, 0], [0, 0]], ["Dare", "Yield"], ["Dare", "Yield"]), ("regret",)),
        ([[0.5, 0.5], [0.5, 0.5]], ("sum",)),
        ([[0, 1.5], [-0.5, 0]], ("negative",)),
        ([[0, 1], [np.nan, 0]], ("nan",)),
        ([[0, 1, 0]], ("shape",)),
        ([[0, 1], [0]], ("shape",)),
        ({"Yield": 1}, ("shape",)),
        (None, ("shape",)),
    ],
)
def test_ways_to_give_a_distribution(answer, kinds):
    report = judge_solution(CHICKEN, answer, concept="correlated")
    assert report.kinds == kinds
    assert ("The solver fails" in str(report)) == bool(kinds)


@pytest.mark.parametrize(
    ("answer", "kinds"),
    [
        ({0: [1, 0], 1: [1, 0]}, ()),
        ([[[0, 1]], [{"Share": 1.0}]], ()),
        ({0: [0, 1], 1: [1, 0]}, ("regret",)),
        ({0: [1, 0], 1: [0, 0]}, ("sum",)),
        ({0: [1, 0], 1: [np.nan, np.nan]}, ("nan",)),
        ({0: [1, 0], 1: {"Flee": 1}}, ("shape",)),
        ({0: [1, 0]}, ("shape",)),
        ([None, None], ("shape",)),
        (None, ("shape",)),
    ],
)
def test_ways_to_give_behaviour(answer, kinds):
    report = judge_solution(ENTRY, answer)
    assert pickle.loads(pickle.dumps(report)).kinds == kinds
    assert ("The solver fails" in str(report)) == bool(kinds)


def test_a_failure_names_the_deviation():
    with pytest.raises(WrongAnswerError) as caught:
        assert_solution(ENTRY, [[1, 0], [0, 1]])
    (fault,) = caught.value.report.faults
    assert fault.message.startswith("Entrant gains 1, which is 0.5 of the range")
    assert fault.message.endswith("by playing In at the start")
    assert caught.value.report.exact.complete


def test_a_report_gives_its_game_as_code():
    rng = random.Random(0)
    games = [random_tree(rng, players=3) for _ in range(10)]
    games += [eg.example("kuhn-poker"), eg.Game([[[0.5, 1]]], [[[0, -1]]], [[[-0.5, 0]]])]
    for game in games:
        code = next(p for p in str(judge_solution(game, None)).split("\n\n") if p[:6] == "game =")
        names = {"Tree": Tree, "Game": eg.Game}
        exec(code, names)  # noqa: S102
        assert names["game"] == game


@pytest.mark.parametrize(
    ("game", "concept", "message"),
    [
        (ENTRY, "correlated", "strategic_form"),
        (PENNIES, "perfect", "concept must be one of"),
        (Tree({"A": {move: {"A [x]": {"l": 1, "r": 0}} for move in "LR"}}), "nash", "recall"),
    ],
)
def test_bad_questions(game, concept, message):
    with pytest.raises(eg.InputError, match=message):
        judge_solution(game, None, concept=concept)


def test_crosscheck_of_joint_play():
    run = partial(crosscheck, games=many_player_games(), examples=10, regret_tol=0.1, shrink=False)
    assert run(partial(joint_play, iterations=200), problem="coarse-correlated")
    summary = run(lambda *arrays: [np.eye(n)[0] for n in arrays[0].shape], problem="profile")
    assert list(summary.faults) == ["regret"]
    with pytest.raises(eg.InputError, match=r"called as solver\(A, B, C\)"):
        run(lambda a, b: None, problem="profile")


def test_crosscheck_shrinks_a_tree():
    solver = partial(cfr, iterations=20, bug="one sign")
    summary = crosscheck(solver, trees(depth=2, zero_sum=True), examples=20, regret_tol=0.3)
    smallest = summary.faults["regret"].smallest.game
    assert sorted(abs(leaf[0]) for leaf in smallest.payoffs if leaf) == [0, 1]
    assert "3 nodes" in str(summary)


def test_labels_and_exceptions_come_back_from_a_solver_of_trees():
    def solver(tree):
        if len(tree.nodes) > 5:
            raise KeyError("J")
        return {0: pd.Series({"In": 1, "Out": 0}), 1: {"Share": 1}}

    summary = crosscheck(solver, [ENTRY, eg.example("kuhn-poker")], problem="tree")
    assert (summary.failed, list(summary.faults), summary.worst_regret) == (1, ["exception"], 0)
