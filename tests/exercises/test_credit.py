"""Answers against what a question asks for."""

import json
from fractions import Fraction

import pytest

import exactgames as eg

P, Q, PAID = "8/11, 3/11", "3/11, 8/11", "24/11, 24/11"
SEXES = "battle-of-the-sexes"


@pytest.mark.parametrize(
    ("game", "asks", "answer", "credit"),
    [
        (SEXES, "equilibrium", {"row": P, "col": Q}, 1),
        (SEXES, "equilibrium", {"row": P}, "1/2"),
        (SEXES, "equilibrium", {"profile": f"?; {Q}"}, "1/2"),
        (SEXES, "equilibrium", {"row": P, "col": P}, "1/2"),
        (SEXES, "equilibrium", {"row": Q, "col": P}, 0),
        (SEXES, "equilibrium", {"profile": "Ballet; Game"}, 0),
        (SEXES, "Row's strategy", {"row": P}, 1),
        (SEXES, "mixed", {"profile": "Ballet; Ballet"}, "1/2"),
        (SEXES, "mixed", {"row": "0.999", "col": "0.999", "tolerance": "0.01"}, "1/2"),
        (SEXES, "mixed", {"row": "0.73", "col": "0.27", "tolerance": "0.01"}, 1),
        (SEXES, "a pure Nash equilibrium", {"row": P, "col": Q}, "1/2"),
        (SEXES, "row, col, payoffs", {"row": P, "col": Q, "value": PAID}, 1),
        (SEXES, "row, col, payoffs", {"profile": f"p=8/11, q=3/11, payoffs ({PAID})"}, 1),
        (SEXES, "row, col, payoffs", {"row": P, "col": Q, "value": "24/11"}, "5/6"),
        (SEXES, "row, col, payoffs", {"row": P, "col": Q, "value": "8, 3"}, "2/3"),
        (SEXES, "mixed equilibrium and payoffs", {"value": PAID}, "1/2"),
        (SEXES, "mixed equilibrium and payoffs", {"value": "8, 3"}, 0),
        (SEXES, "mixed equilibrium and payoffs", {"profile": "Game; Game", "value": "3, 8"}, "1/4"),
        (SEXES, "equilibria", {"equilibria": "Game; Game\nBallet; Ballet"}, "2/3"),
        (SEXES, "equilibria", {"equilibria": "Game; Game\nGame; Game"}, "1/3"),
        (SEXES, "equilibria", {"equilibria": "Game; Game\nGame; Ballet"}, "1/4"),
        (SEXES, "equilibria", {"row": P, "col": Q}, "1/3"),
        (SEXES, "pure equilibria, count", {"equilibria": "Game; Game", "count": 3}, "3/4"),
        (SEXES, "pure count", {"count": 2}, 1),
        (SEXES, "count", {"row": P}, 0),
        (SEXES, "best reply", {"best_reply": "Game", "against": Q}, 1),
        (SEXES, "all best replies", {"best_reply": "Game", "against": Q}, 0),
        (SEXES, "best responses", {"best_reply": "Game or Ballet", "against": Q}, 1),
        ("rock-paper-scissors", "row, col, value", {"row": "1:1:1"}, "1/3"),
        (
            "rock-paper-scissors",
            "row, col, value",
            {"row": "Rock", "col": "1:1:1", "value": 0},
            "2/3",
        ),
        ("rock-paper-scissors", "row, guarantees", {"row": "1:1:1", "guarantees": 0}, 1),
        ("rock-paper-scissors", "row, guarantees", {"guarantees": 0}, 0),
        ("rock-paper-scissors", "row, guarantees", {"row": "Rock", "guarantees": -1}, 0),
        ("cournot", "equilibrium", {"profile": "q1 = q2 = (a-c)/(3b)", "tolerance": "0.01"}, 1),
        ("cournot", "equilibrium", {"profile": "q1 = (a-c)/(3b), q2 = (a-c)/2"}, 0),
        ("stackelberg", "equilibrium", {"profile": "q1 = (a-c)/(2b)"}, "1/2"),
        ("cournot", "best reply", {"best_reply": "max(0, (a-c-b*q1)/(2b))", "player": "Firm 2"}, 1),
        ("cournot", "best reply", {"best_reply": "(a-c)/(3b)"}, 0),
        ("prisoners-dilemma", "threshold", {"threshold": "δ >= 1/6"}, 1),
        ("prisoners-dilemma", "threshold", {"threshold": "δ >= 1/2"}, 0),
    ],
)
def test_credit(game, asks, answer, credit):
    verdict = eg.check(eg.example(game), asks=asks, **answer)
    assert verdict.credit == Fraction(credit)
    assert verdict.status == {0: "wrong", 1: "right"}.get(credit, "partly right")
    assert bool(verdict) == (credit == 1)
    assert all(map(eg.verify, verdict.certificates))


PENNIES = "Ann\n H: Bob [x]\n  h: 2, 1\n  t: 0, 0\n T: Bob [x]\n  h: 0, 0\n  t: 1, 2"


@pytest.mark.parametrize(
    ("text", "pure", "mixed"),
    [
        (PENNIES, "H; h", "2:1; 1:2"),
        ("assume t > 0\n  A B\nA t,t 0,0\nB 0,0 1,1", "A; A", "1/(t+1); 1/(t+1)"),
    ],
)
def test_mixed_is_told_from_pure_in_other_kinds_of_game(text, pure, mixed):
    game = eg.parse(text)
    verdicts = [eg.check(game, asks="mixed", profile=own).status for own in (pure, mixed)]
    assert verdicts == ["partly right", "right"]


def test_mixed_is_told_from_pure_among_many_players():
    game = eg.example("market-entry")
    pure, mixed = (eg.check(game, asks="mixed", profile=own) for own in ("2 In", "4/5"))
    assert (pure.status, mixed.status) == ("partly right", "right")
    assert "the number who take In is 2." in pure.reason


def test_a_trees_payoffs_count_without_its_strategies():
    game = eg.parse("Ann\n Out: 0, 2\n In: Bob\n  Fight: -1, -1\n  Share: 1, 1")
    asked = {"asks": "equilibrium, payoffs", "profile": "Out; Fight"}
    assert [eg.check(game, value=own, **asked).credit for own in ("1, 1", "0, 2")] == [0.5, 0]


def test_half_an_answer_that_cannot_be_judged_is_not_called_wrong():
    with pytest.raises(eg.InputError, match="without q2"):
        eg.check(eg.example("cournot"), asks="equilibrium", profile="q1 = (a-c)/(3b)")


def test_on_the_command_line(cli):
    assert cli("check", SEXES, "--row", P).status == 0
    run = cli("check", SEXES, "--row", P, "--count", 3, "--asks", "equilibrium", "--json")
    data = json.loads(run.out)
    assert (run.status, data["verdict"], data["credit"]) == (1, "partly right", "1/2")
    assert "Left blank: Column's strategy. Not asked for, and not marked: count" in data["reason"]


@pytest.mark.parametrize(
    "asks", ["", "luck", "mixed count", "row, equilibrium", "value, payoffs", 3]
)
def test_a_bad_question_is_not_blamed_on_the_students(asks):
    with pytest.raises(eg.InputError, match=r"^asks: "):
        eg.mark(eg.example(SEXES), "row\nGame", asks=asks)


def test_a_sheet_about_one_game(cli):
    sheet = "name,row,value,reason\nA,1:1:1,0,by symmetry\nB,1:1:1,,\nC,,,\nD,Lizard,0,"
    run = cli("check", "rock-paper-scissors", "--answers", "-", "--asks", "row, value", stdin=sheet)
    assert "1 right, 1 partly right, 1 blank, 1 unreadable" in run.err
    assert [line.rpartition(",")[2] for line in run.out.splitlines()] == [
        "credit",
        "1",
        "0.5",
        "0",
        "",
    ]
    assert "by symmetry" in run.out


def test_a_range_between_pure_equilibria_is_mixed():
    game = eg.Game([[1, 1], [1, 1]], [[1, 1], [1, 2]])
    verdicts = [eg.check(game, asks=kind, profile="any p, q = 0") for kind in ("mixed", "pure")]
    assert [verdict.status for verdict in verdicts] == ["right", "partly right"]
