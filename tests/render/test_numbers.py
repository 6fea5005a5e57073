"""Decimals stay as typed, and what is rounded says so."""

import json
import pickle
import random
import re
from fractions import Fraction

import pytest

import exactgames as eg
from exactgames.base.printing import on_a_page, printed
from exactgames.extensive import BayesianGame, Tree
from exactgames.render import Document, Math, Paragraph
from exactgames.render.formats import FORMATS, render
from exactgames.render.mathematics import OrDecimals, Over, Power
from exactgames.symbolic import ParametricGame
from tests.render.pages import compile_latex

TABLE = "   L  R\nU  2.8,1  0,0.35\nD  0.5,0  1.2,2.5\n"
TYPED = {
    "table": TABLE,
    "matrix": "2.8 -1 0.5\n-0.25 1.5 1",
    "decimal commas": ";L;R\nU;2,8;-1\nD;0,5;3",
    "parameters": "assume x > 0\n  L  R\nU  x-2.8,1  0,0\nD  0,0  1,2",
    "tree": "A\n  Out: 2.8, 1\n  In: B\n    Fight: 0, 0\n    Yield: 3, 0.5",
    "states": "players: A, B\ntypes of B: X, Y\n\nX (0.5)\n  L  R\nU 2.8,1 0,0\nD 0,0 1,2\n\n"
    "Y (0.5)\n  L  R\nU 2,0 0,2\nD 0,1 1,0",
    "formulas": "A chooses x >= 0 to maximise 2.8*x - x^2\nB chooses y >= 0 to maximise y*(x - y)",
    "crowd": "3 players choose Go or Stay\nGo pays 2.8, 1, 0\nStay pays 2",
}


def shown(*content, decimals=True):
    return render(Document([Paragraph(content)], decimals=decimals)).split("\n\n")[0]


def floats(size, seed=0):
    chance = random.Random(seed)
    return [[chance.gauss(0, 1) for _ in range(size)] for _ in range(size)]


@pytest.mark.parametrize("kind", TYPED)
def test_a_typed_decimal_never_prints_as_a_fraction(kind):
    game = eg.parse(TYPED[kind], decimal_comma=kind == "decimal commas")
    sheet = eg.explain(game)
    for text in (str(game), str(eg.solve(game)), eg.dumps(game), *map(sheet.render, FORMATS)):
        assert "2.8" in text
        assert not re.search(r"14/5\b|\{14\}\{5\}", text)
    assert eg.parse(eg.dumps(game)) == game


def test_nor_does_a_float_that_is_given_in_python():
    table = eg.Game([[2.8, 0], [0, 1]])
    games = [
        Tree({"A": {"l": (2.8,), "r": (1,)}}),
        ParametricGame([["x - 2.8", 0], [0, 1]]),
        BayesianGame({"s": (1, table)}, states=["s"]),
    ]
    for own in (
        *games,
        eg.explain([[2.8, 0], [0, 1]]),
        eg.minimax(eg.Game([[2.8]])).more(),
        repr(table),
    ):
        assert "2.8" in str(own) and "14/5" not in str(own)


def test_programs_still_get_fractions():
    game = eg.parse(TABLE)
    solved = eg.solve(game, all=True)
    stored = [json.dumps(solved.as_json()), json.dumps(game.as_json())]
    for text in (*stored, eg.dumps(game, format="json"), eg.dumps(game, format="nfg")):
        assert "14/5" in text and "2.8" not in text
    assert game == eg.parse(eg.dumps(game, format="json"))


def test_steps_compute_in_decimals_and_a_mix_has_one_style():
    text = " ".join(str(eg.explain(eg.parse(TABLE))).split())
    assert "0.35p + 2.5(1 - p) = 2.5 - 2.15p" in text
    assert "(12/35)·2.8 + (23/35)·0 = 0.96" in text
    sheet = str(eg.explain([[1.5, 0], [0, 0.5]]))
    assert "p = 0.25" in sheet and "0.25 on R1, 0.75 on R2" in sheet and "1/4" not in sheet
    diagonal = [[0.2, 0, 0], [0, 0.3, 0], [0, 0, 0.6]]
    assert "1/2 on R1, 1/3 on R2, 1/6 on R3" in str(eg.minimax(diagonal))
    assert "gains 1.2" in eg.check(eg.parse(TABLE), row="U", col="R").printed_reason


@pytest.mark.parametrize(
    "game",
    [
        eg.Game([["1/2", 0], [0, 1]]),
        eg.Game([[Fraction(1, 2), 0.0], [0, 1.0]]),
        eg.parse("Title: Exercise 3.1\n\n  0.1  0.2\nU 1/2 0\nD 0 1"),
        eg.parse("title: Exercise 3.1\nA # page 2.5\n  Out: 1/2, 1\n  In: B\n    l: 0, 0"),
    ],
)
def test_typed_fractions_stay_too(game):
    assert "1/2" in str(game) and "0.5" not in str(game)


def test_each_game_of_a_question_file_keeps_its_own_style():
    games = ["3/8 0\n0 1", TABLE, "5/8 0\n0 1"]
    quiz = eg.parse("exactgames questions 1\n" + "".join(f"[question]\n{g}\n" for g in games))
    sheets = [eg.explain(quiz), eg.explain(quiz, question=True)]
    for text in (str(eg.solve(quiz)), *(own.render(f) for own in sheets for f in FORMATS)):
        assert "2.8" in text and not re.search(r"14/5\b|0\.375|0\.625", text)


def test_games_that_are_made_from_a_game_keep_its_decimals():
    table = eg.Game([[2.8, 1], [0, 1]])
    tree, parametric = eg.parse(TYPED["tree"]), eg.parse(TYPED["parameters"])
    made = [table.restrict([0], [0]), tree.strategic_form(), parametric.at(x=Fraction(28, 5))]
    for game in (*made, pickle.loads(pickle.dumps(table))):
        assert "2.8" in str(game)


@pytest.mark.parametrize("format", ["text", "csv", "markdown", "latex"])
def test_decimals_read_back_with_all_their_digits(format, recwarn):
    for rows in (floats(3), [[0.333, 1e-30], [-0.6667, Fraction(1, 3)]]):
        game = eg.Game(rows, players=["Ann", "Bob"])
        assert eg.parse(eg.dumps(game, format=format)) == game


@pytest.mark.parametrize("decimals", [False, True])
def test_a_figure_is_exact_unless_it_is_marked(decimals):
    chance = random.Random(1)
    for _ in range(2000):
        bottom = chance.choice([10, 2, 5, 3, 7]) ** chance.randrange(45)
        number = Fraction(chance.randint(-9, 9) ** chance.randrange(80), bottom)
        text = on_a_page(lambda _, n=number: printed(n), decimals=decimals)
        assert len(text) < 65
        if text.startswith("≈"):
            assert abs(Fraction(text[1:]) - number) <= abs(number) / 10**5
        else:
            assert Fraction(text) == number


def test_results_from_floats_are_short_and_say_where_the_exact_numbers_are():
    result = eg.minimax(floats(12))
    assert len(str(result.value)) > 150
    assert result.as_json()["value"] == str(result.value)
    for text in (str(result), repr(result), repr(result.row), result._repr_html_()):
        assert not re.search("[0-9]{12}", text)
    assert f"≈{float(result.value):.6g}" in repr(result)
    assert "as_json() give exact" in " ".join(str(result).split())
    assert "rounded" not in str(eg.minimax([[2.8, 0], [0, 1]]))


def test_close_numbers_are_told_apart():
    assert shown(Fraction(3, 10), " < ", Fraction(str(0.1 + 0.2))) == "0.3 < ≈0.30000000000000004"


def test_formulas_keep_their_meaning():
    long = Fraction(-(10**30), 3 * 10**30 + 1)
    assert shown(Math("v =", long)) == "v ≈ -0.333333"
    assert shown(Math(Power(long, 2), "-", long, "p")) == "(≈-0.333333)^2 - (≈-0.333333) p"
    either = OrDecimals(Over("2 x - 1", 2), ["x -", Fraction(1, 2)])
    assert shown(Math("y =", either)) == "y = x - 0.5"
    assert shown(Math("1 -", either)) == "1 - (2x - 1)/2"
    assert shown(Math(Power(either, 2))) == "(x - 0.5)^2"
    assert shown(Math(either), decimals=False) == "(2x - 1)/2"


def test_rounded_figures_are_set(tmp_path):
    game = eg.Game([[1 / 3, -1e-40 / 7], [-2 / 3, 10**80]])
    source = eg.explain(game).render("latex")
    assert r"{\approx}0.333333" in source and r"\cdot 10^{80}" in source
    compile_latex(source, tmp_path)


@pytest.mark.parametrize("method", [None, "supports", "simplex", "shifting"])
def test_a_mix_with_a_third_in_it_is_all_fractions_in_the_steps(method):
    text = str(eg.explain(eg.parse("0.2 0 0\n0 0.3 0\n0 0 0.6"), method=method))
    assert "(1/2, 1/3, 1/6)" in text
    assert "0.5, 1/3" not in text
