"""Strategies and results as dicts and pandas objects."""

import pickle
from fractions import Fraction

import pandas as pd
import pytest

import exactgames as eg
from exactgames.api.catalog import example_names

pytestmark = pytest.mark.filterwarnings("error")

NAMES = {"players": ["Ann", "Bob"], "strategies": [["Opera", "Fight"], ["opera", "fight"]]}
BATTLE = eg.Game([[2, 0], [0, 1]], [[1, 0], [0, 2]], **NAMES)
DILEMMA = eg.Game([[3, 0], [5, 1]], [[3, 5], [0, 2]], **NAMES)
THIRD = Fraction(1, 3)
MIXED = {
    "strategies": {
        "Ann": {"Opera": 2 * THIRD, "Fight": THIRD},
        "Bob": {"opera": THIRD, "fight": 2 * THIRD},
    },
    "payoffs": {"Ann": 2 * THIRD, "Bob": 2 * THIRD},
}


def test_equilibria_unpack():
    row, col = eg.minimax([[3, 0], [1, 2]])
    assert (row, col) == ([0.25, 0.75], [0.5, 0.5])
    assert [(row[0], col[0]) for row, col in eg.equilibria(BATTLE)][:2] == [(1, 1), (0, 0)]
    ((row, col),) = eg.equilibria(eg.example("dilemma"))[0].equilibria
    assert row == col == (0, 1)


def test_a_mix():
    mix = eg.equilibria(BATTLE)[2].row
    assert mix.to_dict() == mix.to_pandas().to_dict() == MIXED["strategies"]["Ann"]
    assert list(mix.to_pandas().astype(float)) == [2 / 3, 1 / 3]


def test_equilibria_are_rows():
    for result in eg.equilibria(BATTLE), eg.solve(BATTLE), eg.solve(BATTLE).more():
        assert result.to_dict()["complete"]
        assert pickle.loads(pickle.dumps(result)).to_dict()["equilibria"][2] == MIXED
        frame = result.to_pandas()
        assert list(frame["payoffs", "Bob"]) == [1, 2, 2 * THIRD]
        assert frame["strategies", "Bob"].iloc[2].to_dict() == MIXED["strategies"]["Bob"]
    assert eg.equilibria(BATTLE)[2].to_pandas().equals(frame.iloc[2])
    assert eg.pure_equilibria([[1, 0], [0, 1]]).to_pandas().empty


def test_other_questions():
    assert eg.minimax(eg.Game([[3, 0], [1, 2]], **NAMES)).to_pandas()["payoffs", "Bob", ""] == -1.5
    assert eg.security(BATTLE).to_dict()["strategies"]["Ann"] == {
        "Opera": THIRD,
        "Fight": 2 * THIRD,
    }
    assert eg.best_replies(BATTLE).to_dict()["Bob"] == {"Opera": ("opera",), "Fight": ("fight",)}
    assert eg.best_replies(BATTLE, player="Bob", against={"Fight"}).to_dict() == {
        "replies": ("fight",),
        "payoffs": {"opera": 0, "fight": 2},
    }
    assert eg.dominance(DILEMMA).to_dict() == {
        "dominant": {"Ann": "Fight", "Bob": "fight"},
        "dominated": {"Ann": ("Opera",), "Bob": ("opera",)},
    }
    remaining = {"Ann": ("Fight",), "Bob": ("fight",)}
    assert eg.eliminate(DILEMMA).to_dict()["remaining"] == remaining
    assert eg.solve(DILEMMA, concept="rationalizable").to_dict()["remaining"] == remaining
    assert list(eg.eliminate(DILEMMA).to_pandas()["strategy"]) == ["Opera", "opera"]
    assert list(eg.pareto(BATTLE).to_pandas()["strategies", "Ann"]) == ["Opera", "Fight"]
    assert eg.saddle_points([[3, 0], [5, 1]]).to_dict()["outcomes"] == [
        {"strategies": {"Row": "R2", "Column": "C2"}, "payoffs": {"Row": 1, "Column": -1}}
    ]
    assert eg.evaluate(BATTLE, ["Opera", "fight"]).to_dict()["gains"] == {"Ann": 1, "Bob": 1}
    best = eg.solve(BATTLE, concept="correlated", best_for="Bob")
    assert best.to_dict()["equilibria"][0]["distribution"]["Fight", "fight"] == 1
    assert best.to_pandas()["payoffs", "Bob"][0] == 2


@pytest.mark.parametrize("name", example_names())
def test_every_kind_of_game_converts_and_goes_back_in(name):
    game = eg.example(name)
    result = eg.solve(game)
    listed = pickle.loads(pickle.dumps(result)).to_dict()["equilibria"]
    assert len(result.to_pandas()) == len(listed) > 0
    if getattr(game, "parameters", ()) or game.kind == "binary-choice game":
        return
    for entry in listed[:3]:
        assert eg.check(game, profile=entry, value=entry["payoffs"])
        found = eg.evaluate(game, entry.get("behaviour") or entry["strategies"]).to_dict()
        assert (found["payoffs"], found["nash_conv"]) == (entry["payoffs"], 0)


def test_trees():
    tree = eg.example("entry-deterrence")
    assert eg.solve(tree).to_dict()["equilibria"][0]["behaviour"] == {
        "Entrant": {"at the start": {"Out": 0, "In": 1}},
        "Incumbent": {"after In": {"Fight": 0, "Share": 1}},
    }
    assert len(eg.solve(tree, concept="nash").to_pandas()) == 3
    game = eg.example("beer-quiche")
    entry = eg.solve(game, concept="perfect-bayesian").to_dict()["equilibria"][0]
    assert entry["beliefs"]["Receiver"]["saw beer"] == (Fraction(9, 10), Fraction(1, 10))
    assert eg.check(game, concept="perfect-bayesian", profile=entry)


def test_the_sets_of_a_long_tree_get_short_and_distinct_keys():
    data = (0, 0)
    for _ in range(10):
        data = {"Ann": {"Stop": (1, 1), "Go": data}}
    tree = eg.extensive.Tree(data, players=["Ann", "Bob"])
    entry = eg.solve(tree, one=True).to_dict()["equilibria"][0]
    assert list(entry["behaviour"]["Ann"])[-1] == "after ..., Go, Go, Go, Go, Go, Go (set 9)"
    assert eg.check(tree, profile=entry)


def test_formulas_stay_text_and_irrational_numbers_are_exact():
    first = eg.solve(eg.example("cournot")).to_dict()["equilibria"][0]
    assert first["choices"] == {"q1": "(a - c)/(3*b)", "q2": "(a - c)/(3*b)"}
    cases = eg.minimax(eg.parse("0 2\nt 1", assume="t > 0")).to_pandas()
    assert list(cases["when"]) == ["t > 0 and t <= 1", "t > 1"]
    helpers = eg.binary_choice.BinaryChoiceGame(3, {"Help": [1, 1, 1], "Wait": [2, 2, 0]})
    assert eg.solve(helpers).to_dict()["equilibria"][-1]["strategy"]["Wait"] ** 2 == Fraction(1, 2)
    everything = eg.solve(helpers.strategic_form(), all=True).to_dict()
    assert everything["complete"]
    waits = [entry["strategies"]["Player 1"]["Wait"] for entry in everything["equilibria"]]
    assert len(waits) == 7 and Fraction(1, 2) in [weight**2 for weight in waits]


def test_huge_numbers():
    huge = 10**4400 + 1
    assert eg.solve([[huge, 0], [0, 1]]).to_dict()["value"] == Fraction(huge, huge + 1)


def test_no_entry_is_lost_to_a_repeated_label():
    for names in {"strategies": [["a", "a"], None]}, {"players": ["a", "a"]}:
        for question in eg.minimax, eg.solve, eg.best_replies, eg.security:
            with pytest.raises(eg.InputError, match="'a' repeats"):
                question(eg.Game([[1, 0], [0, 1]], **names)).to_dict()


def test_a_dict_by_player_is_read_by_its_keys():
    assert eg.check(DILEMMA, profile={1: "fight", 0: "Fight"}, value={"Bob": 2, "Ann": 1})
    assert eg.check(BATTLE, equilibria=eg.solve(BATTLE).to_dict()["equilibria"])
    with pytest.raises(eg.InputError, match="name each player once"):
        eg.check(BATTLE, profile={"Ann": "Opera"})
    game = eg.Game.from_function(lambda a, b, c: (a * (b - c), 0, 0), *[[0, 1]] * 3)
    against = {"Player 3": [1, 0], "Player 2": [0, 1]}
    assert eg.best_replies(game, player=0, against=against).replies == (1,)


@pytest.mark.parametrize("keyword", ["row", "profile", "value"])
def test_the_columns_of_a_data_frame_are_not_taken_for_numbers(keyword):
    with pytest.raises(eg.InputError, match="data frame"):
        eg.check(eg.Game([[0, 0], [1, 1]]), **{keyword: pd.DataFrame([[1, 0]])})
