"""Arrays, pairs, data frames and dicts stand for games and mixes."""

import re
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import exactgames as eg

A, B = [[3, 0], [5, 1]], [[3, 5], [0, 1]]
LABELS = [["C", "D"], ["c", "d"]]
FRAMES = [pd.DataFrame(table, *LABELS) for table in (A, B)]
CELLS = {("C", "c"): (3, 3), ("C", "d"): (0, 5), ("D", "c"): (5, 0), ("D", "d"): (1, 1)}
NESTED = {"C": {"c": (3, 3), "d": (0, 5)}, "D": {"d": (1, 1), "c": (5, 0)}}

OF_ANY_PAIR = [
    eg.solve,
    eg.explain,
    eg.equilibria,
    eg.one_equilibrium,
    eg.symmetric_equilibria,
    eg.pure_equilibria,
    eg.eliminate,
    eg.dominance,
    eg.best_replies,
    eg.pareto,
    eg.security,
    eg.dumps,
    lambda game: eg.extensive.BayesianGame({"x": (1, game)}, states=["x"]),
    lambda game: eg.dumps(game, format="html"),
    lambda game: eg.check(game, count=1),
    lambda game: eg.verify(eg.pareto(eg.Game(A, B)).certificate, game=game).statement,
    lambda game: eg.repeated.repeat(game, "grim"),
    eg.repeated.standard_strategies,
    eg.repeated.feasible_payoffs,
    lambda game: eg.repeated.finitely_repeated(game, 2),
]


@pytest.mark.parametrize("question", OF_ANY_PAIR)
def test_every_question_takes_plain_data(question):
    unnamed, named = (str(question(eg.Game(A, B, strategies=own))) for own in (None, LABELS))
    for given in (A, B), [np.array(A), np.array(B)], [[(3, 3), (0, 5)], [(5, 0), (1, 1)]]:
        assert str(question(given)) == unnamed
    by_player = tuple(frame.to_dict("index") for frame in FRAMES)
    for given in FRAMES, CELLS, NESTED, pd.Series(CELLS), by_player:
        assert str(question(given)) == named


@pytest.mark.parametrize("question", [eg.minimax, eg.saddle_points])
def test_a_lone_matrix_is_zero_sum(question):
    for given in A, tuple(A), np.array(A), FRAMES[0], FRAMES[0].to_dict("index"):
        assert question(given).value == 1


def test_three_players():
    arrays = np.random.default_rng(0).integers(9, size=(3, 2, 3, 2))
    game = eg.Game(*arrays)
    cells = {tuple(k + 1 for k in profile): game.payoff(*profile) for profile in game.profiles()}
    assert eg.Game(list(arrays)) == eg.Game(tuple(arrays.tolist())) == eg.Game(cells) == game


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (np.array([A, B]), "could hold each player's payoff in every cell, or a table for each"),
        ([A, B], "could hold"),
        ({"x": [1, 2], "y": [3, 4]}, "could name rows, columns or players"),
        ({"Ann": A, "Bob": B}, "could name rows, columns or players"),
        ({("a", "x"): 1, ("b", "y"): 2}, r"no payoffs for \('a', 'y'\)"),
        ({("a", "x"): 1, ("b",): 2}, "one strategy for each player"),
        ({}, "one strategy for each player"),
        ({"a": {"x": 1}, "b": {}}, "the dict for 'b' is empty"),
        ((np.eye(2), np.eye(3)), "differ in shape"),
        ((FRAMES[0], FRAMES[1].T), "same labels"),
        (([(3, 3), (0, 5)], [(5, 0), (1, 1)]), "could hold a table for each player"),
        (pd.concat([FRAMES[0].stack()] * 2), "repeats"),
        ("dilemma", r"example\(name\)"),
        (None, "give a game"),
        (7, "of type int"),
    ],
)
def test_what_is_ambiguous_or_no_game_is_refused(given, cause):
    for question in eg.solve, eg.pareto:
        with pytest.raises(eg.InputError, match=cause):
            question(given)


W = np.array([[0.5, 0.7, 0.1], [1 - 0.7, 0.5, 17 / 30], [0.9, 1 - 17 / 30, 0.5]])
EXACT = [["1/2", "7/10", "1/10"], ["3/10", "1/2", "17/30"], ["9/10", "13/30", "1/2"]]
WITHOUT_DIAGONAL = np.where(np.eye(3), np.nan, W)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: eg.minimax((W, 1 - W)),
        lambda: eg.minimax((W, W.T)),
        lambda: eg.check((W, 1 - W), value=0.5),
        lambda: eg.symmetric_equilibria(W),
        lambda: eg.symmetric_equilibria(np.array([[0.5, 0.7], [0.3, 0.5]]) - 0.5),
        lambda: eg.symmetric_equilibria((W, 1 - W)),
        lambda: eg.minimax(WITHOUT_DIAGONAL),
        lambda: eg.minimax(pd.DataFrame(WITHOUT_DIAGONAL.astype("float32"))),
    ],
)
def test_a_refusal_of_win_rates_names_the_way_out(attempt):
    with pytest.raises(eg.InputError, match=r"Game\.from_win_rates\(W\)"):
        attempt()


def test_a_real_difference_is_not_blamed_on_rounding():
    with pytest.raises(eg.InputError) as error:
        eg.minimax((A, B))
    assert "rounding" not in str(error.value)


FRAME = pd.DataFrame(WITHOUT_DIAGONAL, list("123"), list("123"))


@pytest.mark.parametrize(
    "rates",
    [
        W,
        W.astype("float32"),
        EXACT,
        WITHOUT_DIAGONAL,
        np.where(np.eye(3), 0, W),
        np.where(np.tri(3), np.nan, W),
        FRAME,
        FRAME.astype("Float64"),
        FRAME[["3", "1", "2"]],
        FRAME.iloc[:2, 1:],
        {(1, 2): 0.7, (3, 1): 0.9, (2, 3): 17 / 30},
        pd.Series({(1, 2): 0.7, (3, 1): 0.9, (2, 3): 17 / 30}),
        {1: {2: 0.7, 3: 0.1}, 2: {3: 17 / 30}},
    ],
)
def test_win_rates_in_any_form_give_one_game(rates):
    game = eg.Game.from_win_rates(rates)
    assert game.restrict("123", "123") == eg.Game(
        EXACT, matrix="symmetric", strategies=[[1, 2, 3]] * 2
    )
    assert eg.minimax(game).value == Fraction(1, 2)


@pytest.mark.filterwarnings("error")
def test_a_frames_dict_of_win_rates_may_be_the_wrong_way_round():
    with pytest.warns(eg.ReadingWarning, match="columns first") as caught:
        eg.Game.from_win_rates(FRAME.to_dict())
    assert caught[0].filename == __file__
    for rates in FRAME[["3", "1", "2"]], FRAME.fillna(0).stack(), {1: {2: 0.7}, 2: {1: 0.3}}:
        assert eg.Game.from_win_rates(rates).payoff(0, 1)[0] == Fraction(7, 10)


def test_clones_stay_clones_whatever_the_noise():
    strength = np.random.default_rng(1).normal(size=12)
    strength[-1] = strength[0]
    rates = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
    assert not eg.Game(rates, rates.T).is_constant_sum
    game = eg.Game.from_win_rates(rates)
    assert game.matrix(0)[0] == game.matrix(0)[-1]
    assert abs(game.to_arrays(dtype=float)[0] - rates).max() <= 1e-12


def test_draws_count_half_on_request():
    rates = [[0, 0.5], [0.2, 0]]
    with pytest.raises(eg.InputError, match=r"a against b: .* 0\.5 and 0\.2 .*tolerance=1"):
        eg.Game.from_win_rates(rates, agents=["a", "b"])
    assert eg.Game.from_win_rates(rates, tolerance=1).payoff(0, 1)[0] == Fraction(13, 20)
    assert eg.Game.from_win_rates([[0, 0.67], [0.34, 0]]).payoff(0, 1)[0] == Fraction("0.665")


@pytest.mark.parametrize(
    ("rates", "cause"),
    [
        (100 * W, "divide percentages by 100"),
        (W.T - W, "margins of victory"),
        (FRAME.reset_index(), "set_index"),
        (pd.DataFrame(W, list("abc"), list("abc")).stack().reset_index(), "pivot"),
        (W[:2], "square, not 2x3"),
        (np.full((2, 2), np.nan), "1 against 2: neither has a win rate"),
        (FRAMES[0], "same agents"),
        ([0.5, 0.5], "one table"),
        ({("a",): 0.5}, "a dict of win rates"),
        ([[0, "x"], [1, 0]], "1 against 2"),
    ],
)
def test_bad_win_rates(rates, cause):
    with pytest.raises(eg.InputError, match=cause):
        eg.Game.from_win_rates(rates)


def test_a_mix_in_floats_is_refused_with_the_way_out():
    game, even = eg.example("rock-paper-scissors"), np.ones(3) / 3
    with pytest.raises(eg.InputError, match=r"normalize\(weights\)"):
        eg.best_replies(game, player=0, against=even)
    assert "normalize(weights)" in eg.check(game, row=even).reason
    series = pd.Series(even, game.strategies[0][::-1])
    for weights in even, even.astype("float32"), [2, 2, 2], series, series.to_dict():
        assert eg.check(game, row=eg.normalize(weights))
        assert eg.best_replies(game, player=0, against=eg.normalize(weights)).replies == (0, 1, 2)


def test_normalize():
    third, tiny = Fraction(1, 3), Fraction(1, 10**20)
    assert eg.normalize([1 / 3, 1 - 1 / 3, -1e-17]) == (third, 2 * third, 0)
    assert eg.normalize([tiny, 1 - tiny]) == (tiny, 1 - tiny)
    assert eg.normalize(pd.Series({"b": 1e-30, "a": 2e-30})).to_dict() == {
        "b": third,
        "a": 2 * third,
    }
    weights = np.random.default_rng(2).dirichlet(np.ones(40))
    assert sum(eg.normalize(weights)) == 1
    assert abs(np.array(eg.normalize(weights), float) - weights).max() < 1e-11
    for bad in [], [0, 0], [2, -1], [np.nan, 1], "1 2", 3, np.array(3):
        with pytest.raises(eg.InputError):
            eg.normalize(bad)


@pytest.mark.parametrize("shape", [(50, 50), (2, 90), (90, 2), (4, 4, 4)])
def test_a_large_game_shows_its_corner_in_a_notebook(shape):
    table = 1000 + np.arange(np.prod(shape)).reshape(shape)
    game = eg.Game(*[table] * len(shape))
    shown = set(
        map(
            int,
            re.findall(
                r"\b[123]\d{3}\b", BeautifulSoup(game._repr_html_(), "html.parser").get_text(" ")
            ),
        )
    )
    assert shown == set(table[:8, :5, *[0] * (len(shape) - 2)].flat)
    assert "1000" not in str(game)


def test_labels_in_another_order_are_not_matched_by_position_in_silence():
    cells = {("a", "b"): 0, ("a", "a"): 1, ("b", "a"): 5, ("b", "b"): 2}
    assert eg.Game(cells, matrix="symmetric").payoff("a", "b") == (0, 5)
    for attempt in (
        lambda: eg.Game(pd.DataFrame(A, ["a", "b"], ["b", "a"]), matrix="symmetric"),
        lambda: eg.Game(cells, strategies=[["b", "a"], None]),
        lambda: eg.Game([pd.Series({"a": 1, "b": 2}), pd.Series({"b": 4, "a": 3})]),
        lambda: eg.Game.from_win_rates({("a", "b"): 0.7}, agents=["b", "a"]),
    ):
        with pytest.warns(eg.ReadingWarning, match="different orders"):
            attempt()


def test_formulas_and_costs_keep_their_labels():
    cells = {"C": {"c": "t", "d": 0}, "D": {"c": 5, "d": 1}}
    for given in cells, pd.DataFrame.from_dict(cells, "index"):
        assert eg.symbolic.ParametricGame(given).at(t=3) == eg.Game(FRAMES[0])
    assert eg.yao.CostTable(FRAMES[0].to_dict("index")).inputs == ("c", "d")


def test_the_oracles_take_plain_data():
    for given in (A, B), [np.array(A), np.array(B)], FRAMES, CELLS, NESTED, pd.Series(CELLS):
        assert (
            eg.testing.judge_equilibrium(given, [1, 0], [1, 0]).game.tables == eg.Game(A, B).tables
        )


def test_the_oracles_take_a_dict_for_a_mix():
    assert eg.testing.judge_equilibrium(FRAMES, {"D": 1.0}, {1: 1.0})
    assert not eg.testing.judge_equilibrium(FRAMES, {"C": 1.0}, {"d": 1.0})
    assert eg.testing.recover(FRAMES, {"D": 1.0}, {"d": 1.0}).row == (0, 1)


def test_distributions_over_outcomes():
    def is_correlated(game, distribution):
        return bool(eg.check(game, concept="correlated", profile=distribution))

    frame = pd.DataFrame([[1, 0], [0, 0]], ["D", "C"], ["d", "c"])
    found = eg.solve(FRAMES, concept="correlated").to_dict()["equilibria"][0]
    for given in frame, frame.stack(), eg.normalize(3 * frame), found:
        assert is_correlated(FRAMES, given)
    assert not is_correlated(FRAMES, pd.DataFrame(frame.to_numpy()))
    assert is_correlated(np.eye(3), eg.normalize(np.ones((3, 3)) / 9))


def test_rounding_may_take_a_win_rate_past_1():
    assert eg.Game.from_win_rates([[0.5, 1 + 3e-16], [-3e-16, 0.5]]).payoff(0, 1) == (1, 0)
