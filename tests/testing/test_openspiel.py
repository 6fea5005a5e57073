"""The adapter for OpenSpiel, and `evaluate` against OpenSpiel's own measures."""

from fractions import Fraction
from importlib import import_module
from importlib.util import find_spec

import numpy as np
import pytest

import exactgames as eg
from exactgames.testing import assert_converges, judge_solution, openspiel_game, openspiel_profile
from tests.support import unavailable


@pytest.fixture(scope="module")
def pyspiel():
    if find_spec("pyspiel") is None:
        unavailable("needs OpenSpiel: pip install open_spiel")
    return import_module("pyspiel")


def random_policy(game):
    policy = import_module("open_spiel.python.policy").TabularPolicy(game)
    weights = np.random.default_rng(0).random(policy.legal_actions_mask.shape) ** 3
    weights *= policy.legal_actions_mask
    policy.action_probability_array = weights / weights.sum(axis=1, keepdims=True)
    return policy


@pytest.mark.parametrize(
    "name",
    [
        "kuhn_poker",
        "kuhn_poker(players=3)",
        "leduc_poker",
        "first_sealed_auction(max_value=3)",
        "turn_based_simultaneous_game(game=goofspiel(num_cards=3))",
        "nim(pile_sizes=2;2)",
    ],
)
def test_gains_are_openspiels(pyspiel, name):
    measures = import_module("open_spiel.python.algorithms.exploitability")
    game = pyspiel.load_game(name)
    policy = random_policy(game)
    found = eg.evaluate(openspiel_game(game), openspiel_profile(game, policy))
    theirs = measures.nash_conv(game, policy, return_only_nash_conv=False, use_cpp_br=True)
    assert list(map(float, found.gains)) == pytest.approx(theirs.player_improvements, abs=1e-12)
    assert float(found.nash_conv) == pytest.approx(theirs.nash_conv, abs=1e-12)
    if name == "kuhn_poker":
        assert float(found.exploitability) == pytest.approx(measures.exploitability(game, policy))


def test_openspiels_cfr_converges_to_the_exact_value(pyspiel):
    game = pyspiel.load_game("kuhn_poker")

    def solve(tree, iterations):
        solver = pyspiel.CFRSolver(game)
        for _ in range(iterations):
            solver.evaluate_and_update_policy()
        return openspiel_profile(game, solver.average_policy())

    tree = openspiel_game(game)
    assert assert_converges(solve, tree, problem="tree", iterations=256).regret < 0.01
    assert eg.solve(tree).as_json()["value"] == "-1/18"
    assert [tree.sets[number].name for number in tree.own_sets[0]][:2] == ["0", "0pb"]


def test_a_matrix_game_keeps_its_labels_and_sides(pyspiel):
    a, b = [[1, 2, 3], [4, 5, 0.1]], [[6, 0, 7], [8, 9, -1]]
    game = pyspiel.create_matrix_game("x", "X", ["U", "D"], ["L", "M", "R"], a, b)
    table = openspiel_game(game)
    assert (table.payoffs, table.strategies[1]) == (eg.Game(a, b).payoffs, ("L", "M", "R"))
    even = openspiel_profile(game, pyspiel.UniformPolicy())
    assert eg.evaluate(table, even).payoffs[1] == Fraction(29, 6)


def test_a_table_of_three_players(pyspiel):
    game = pyspiel.load_game("blotto(coins=3,fields=2,players=3)")
    policy = random_policy(game)
    found = eg.evaluate(openspiel_game(game), openspiel_profile(game, policy))
    values = import_module("open_spiel.python.algorithms.expected_game_score").policy_value
    assert list(map(float, found.payoffs)) == pytest.approx(
        values(game.new_initial_state(), policy)
    )


def test_a_game_without_information_states(pyspiel):
    game = pyspiel.load_game("catch(rows=3,columns=3)")
    tree = openspiel_game(game)
    assert tree.has_perfect_information
    assert judge_solution(tree, openspiel_profile(game, pyspiel.UniformPolicy())).kinds == (
        "regret",
    )


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("chess", "far past the limit"),
        ("goofspiel", "convert_to_turn_based"),
        ("negotiation", "does not list all that can happen"),
    ],
)
def test_games_without_a_tree(pyspiel, name, message):
    with pytest.raises(eg.InputError, match=message):
        openspiel_game(pyspiel.load_game(name))


def test_bad_policies(pyspiel):
    class Illegal:
        def action_probabilities(self, state):
            return {0: 1.0, 7: 0.5}

    game = pyspiel.load_game("kuhn_poker")
    with pytest.raises(eg.InputError, match="illegal action 7"):
        openspiel_profile(game, Illegal())
    with pytest.raises(eg.InputError, match="average_policy"):
        openspiel_profile(game, pyspiel.CFRSolver(game))
    with pytest.raises(eg.InputError, match="load_game"):
        openspiel_game("kuhn_poker")


def test_what_was_not_converted_says_how(pyspiel):
    kuhn = pyspiel.load_game("kuhn_poker")
    with pytest.raises(eg.InputError, match="openspiel_game"):
        eg.solve(kuhn)
    with pytest.raises(eg.InputError, match="openspiel_profile"):
        eg.evaluate(openspiel_game(kuhn), pyspiel.CFRSolver(kuhn).average_policy())
