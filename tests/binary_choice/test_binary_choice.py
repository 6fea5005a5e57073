import json
import subprocess
from fractions import Fraction
from random import Random

import pytest
import sympy

import exactgames as eg
from exactgames.binary_choice import BinaryChoiceGame
from tests.oracles.mutation.judges import is_true
from tests.support import COURSES, DATA, program

ENTRY = "3 players choose In or Out\nIn pays 88, 13, -12\nOut pays 0\n"
THRESHOLD = """assume c > 0
4 players choose Give or Keep
Give pays (1 if others >= 1 else 0) - c
Keep pays 1 if n - 1 - others >= 2 else 0
"""


def volunteers(n):
    payoffs = {"Report": "1 - c", "Quiet": "0 if others = n - 1 else 1"}
    return BinaryChoiceGame(n, payoffs, assume="0 < c < 1")


def test_the_entry_exercise():
    given, answer = COURSES["pku-3.8"]["game"], COURSES["pku-3.8"]["answer"]
    game = BinaryChoiceGame(3, {"In": given["In_by_number_in"].values(), "Out": given["Out"]})
    data = eg.solve(game).as_json()
    assert [own["takers"] for own in data["equilibria"]] == [[2, 1]]
    assert [own["strategy"][0] for own in data["mixed"]] == [answer["P(In)"]]
    assert game == eg.example("market-entry")


@pytest.mark.parametrize("n", [2, 3, 5, 100])
def test_the_volunteers_exercise(n):
    found = eg.solve(volunteers(n))
    (case,) = found.as_json()["cases"]
    assert [(own["takers"], own["count"]) for own in case["equilibria"]] == [([1, n - 1], str(n))]
    published = sympy.sympify(COURSES["pku-4.1"]["answer"]["P(Quiet)"]).subs("n", n)
    assert sympy.sympify(case["mixed"][0]["strategy"][1]) == published
    assert found.proved and not found.unproved
    (mixed,) = eg.solve(volunteers(n).at(c="1/3")).as_json()["mixed"]
    if n > 2:
        assert eg.Algebraic(**mixed["strategy"][1]) ** (n - 1) == Fraction(1, 3)


@pytest.mark.parametrize("seed", range(25))
def test_against_the_table(seed):
    rng, n = Random(seed), 2 + seed % 5
    game = BinaryChoiceGame(n, {own: [rng.randint(-2, 2) for _ in range(n)] for own in "AB"})
    found = eg.solve(game)
    assert is_true(found.certificates[0])
    table = game.strategic_form()
    assert found.as_json()["pure_count"] == str(len(eg.pure_equilibria(table)))
    for own in found.as_json()["mixed"]:
        assert eg.check(game, row=own["strategy"]).right
        if isinstance(own["payoff"], dict):
            low, high = map(Fraction, own["payoff"]["between"])
            assert high - low < 1e-12
    assert "Answer" in str(eg.explain(game))
    assert eg.parse(eg.dumps(game)) == eg.parse(eg.dumps(game, format="json")) == game


@pytest.mark.parametrize("seed", range(9))
def test_cases_against_the_table(seed):
    rng, n = Random(seed), 2 if seed % 3 == 2 else 2 + seed % 4
    costs = [["t"], ["t", "2t", "0"], ["t", "u"]][seed % 3]
    first = [f"{rng.randint(0, 2)} - {rng.choice(costs)}" for _ in range(n)]
    game = BinaryChoiceGame(n, {"A": first, "B": 0}, parameters="t, u" if seed % 3 == 2 else "t")
    assert is_true(eg.solve(game).certificates[0])
    assert "Answer" in str(eg.explain(game))


def test_a_root_where_the_gain_only_touches_zero():
    # The expected gain is (2p^2 - 1)^2.
    game = BinaryChoiceGame(5, {"A": [1, 1, "1/3", -1, 1], "B": 0})
    (mixed,) = eg.solve(game).as_json()["mixed"]
    assert mixed["strategy"][0]["polynomial"] == ["-1", "0", "2"]
    assert eg.check(game, row="sqrt(2)/2, 1 - sqrt(2)/2").right


def test_a_threshold_is_counted_case_by_case():
    cases = eg.solve(eg.parse(THRESHOLD)).as_json()["cases"]
    assert [case["mixed_count"] for case in cases][:3] == ["2", "1", "0"]
    assert "9*c - 4 == 0" in cases[1]["when"]


def test_many_cases():
    game = BinaryChoiceGame(12, {"In": "12 - others - c", "Out": 0}, assume="c > 0")
    cases = eg.solve(game).as_json()["cases"]
    takers = [[own["takers"][0] for own in case["equilibria"]] for case in cases]
    assert takers == [own for k in range(12, 0, -1) for own in ([k], [k - 1, k])] + [[0]]


def test_a_count_that_is_left_open_is_said(cli):
    text = "assume t > 0\n3 players choose A or B\nA: -1, t, -1\nB: 0"
    run = cli("solve", "-", stdin=text)
    assert run.status == 3 and "were not counted" in run.out and "as far as" in run.out
    assert "PARTLY UNDECIDED" in eg.verify(eg.solve(eg.parse(text)).certificates[0]).verdict


@pytest.mark.parametrize(
    ("game", "flags", "status"),
    [
        ("market-entry", ["--row", "In=4/5"], 0),
        ("market-entry", ["--row", "0.79,0.21"], 1),
        ("market-entry", ["--row", "0.79,0.21", "--tolerance", "0.01"], 0),
        ("market-entry", ["--row", "4/5,4/5"], 1),
        ("market-entry", ["--row", "In"], 1),
        ("market-entry", ["--profile", "In; Out; In"], 0),
        ("market-entry", ["--profile", "1 Out"], 0),
        ("market-entry", ["--profile", "2 Out"], 1),
        ("market-entry", ["--profile", "4 In"], 2),
        ("market-entry", ["--profile", "In; Out"], 2),
        ("market-entry", ["--profile", "In; Out; 1/2,1/2"], 2),
        ("market-entry", ["--count", "3", "--pure"], 0),
        ("market-entry", ["--count", "1", "--pure"], 1),
        ("market-entry", ["--count", "4"], 2),
        ("volunteers-dilemma", ["--profile", "1 Report"], 0),
        ("volunteers-dilemma", ["--profile", "2 Report"], 1),
        ("volunteers-dilemma", ["--row", "1/2,1/2"], 2),
        ("volunteers-dilemma", ["--row", "1/2,1/2", "--at", "c=1/16"], 0),
    ],
)
def test_marking(game, flags, status, cli):
    run = cli("check", game, *flags)
    assert (run.status, "was checked" in run.out) == (status, status < 2)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff# entry\r\n3 Firms choose between In and Out:\r\n\r\n Out: 0\r\n In: 88; 13; −12,",
        'title: "Entry"\n3 players choose "In" or Out # all\nIn pays 150/(others+1) - 62\nOut: 0',
    ],
)
def test_as_people_type_it(text):
    assert eg.parse(text.encode()) == eg.parse(ENTRY)


def test_a_title_over_a_table_stays_a_table():
    assert eg.parse("Two players choose H or T\nH: 1 -1\nT: -1 1").shape == (2, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("88, 13, -12", "88, 13", "needs one formula, or 3 payoffs"),
        ("88, 13, -12", "88 -13 -12", "put commas"),
        ("88, 13, -12", "88 - k", "may use others, n"),
        ("88, 13, -12", "1/(others - 1)", "with 1 other: it divides by zero"),
        ("88, 13, -12", "1 if c > 0 else 0\nparam c", "on no parameter"),
        ("88, 13, -12", "1/c\nparam c", "divides by a parameter"),
        ("Out pays 0", "", "what Out pays"),
        ("Out pays", "Off pays", "no action"),
        ("Out pays", "In pays", "twice"),
        ("Out pays 0", "Out pays 0\nmore", "line 4"),
        ("Out pays 0", "Out pays 0\nassume n > 2", "counts players"),
        ("3 players", "n players", "in digits"),
        ("3 players", "1 player", "2 or more"),
        ("3 players", "101 players", "the limit"),
    ],
)
def test_bad_input(old, new, message):
    with pytest.raises(eg.InputError, match=message):
        eg.parse(ENTRY.replace(old, new))


def test_the_certificate_is_about_its_game(cli, tmp_path):
    cli("solve", "volunteers-dilemma", "--certificate", tmp_path / "c.json")
    assert cli("verify", tmp_path / "c.json", "--game", "volunteers-dilemma").status == 0
    assert "another game" in cli("verify", tmp_path / "c.json", "--game", "market-entry").out


def test_the_table_of_a_game_with_parameters(cli):
    table = volunteers(3).strategic_form().at(c="1/4")
    assert table.payoff("Report", "Quiet", "Quiet") == (Fraction(3, 4), 1, 1)
    assert json.loads(cli("solve", "market-entry", "--strategic", "full", "--json").out)["mixed"]


def test_the_frozen_file_opens():
    assert eg.read(DATA / "frozen" / "binary-choice-1" / "volunteers.json") == volunteers(5)


def test_the_sheet_compiles(cli, tmp_path):
    assert cli("explain", "-", "-o", tmp_path / "a.tex", stdin=THRESHOLD).status == 0
    command = [program("pdflatex"), "-halt-on-error", "-interaction=batchmode", "a.tex"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0
