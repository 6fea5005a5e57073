"""Exercises from university courses, against their published answers."""

import json
import re

import exactgames as eg
from exactgames.continuous import collusion
from tests.continuous.games import INVEST, cournot, equilibria_at, same, solved
from tests.support import DATA

EXERCISES = json.loads((DATA / "courses.json").read_text("utf-8"))
ANSWERS = {exercise["id"]: exercise["answer"] for exercise in EXERCISES}


def test_cournot_and_its_cartel():
    answer = ANSWERS["oregon-8.1"]
    found = collusion(eg.parse(cournot("150 - Q", [0, 0]))).as_json()
    assert same(found["nash"]["choices"].values(), answer["nash"])
    assert same(found["nash"]["payoffs"], [answer["profit"]] * 2)
    for ours, theirs in (("cooperation", "collusive"), ("deviation", "deviation")):
        assert same(found[ours]["choices"].values(), [answer[f"{theirs}_q"]] * 2)
        assert same(found[ours]["payoffs"], [answer[f"{theirs}_profit"]] * 2)
    assert found["threshold"] == "9/17"


def test_an_even_split_of_the_monopoly():
    answer = ANSWERS["pku-7.3"]
    found = collusion(eg.parse(cournot("200 - Q", [0, 0]))).as_json()
    assert found["nash"]["choices"]["q1"] == answer["cournot_q"]
    assert found["threshold"] == answer["cournot_grim"]


def test_roommates():
    answer = ANSWERS["pku-2.1"]
    text = "I chooses t_i >= 0 to maximise (10 - t_j)t_i - t_i^2\n"
    text += "J chooses t_j >= 0 to maximise (10 - t_i)t_j - t_j^2"
    (found,) = equilibria_at(solved(text))
    assert list(found["choices"].values()) == [answer["limit"]] * 2
    assert eg.check(eg.parse(text), profile=f"t_i = {answer['best_reply']}")


def test_a_cubic_first_stage():
    answer = ANSWERS["cardiff-3.2"]
    game = eg.parse(
        "One chooses x >= 0 to maximise 2 y1 y2 + x y1 - y1^2 - x^3/3\n"
        "then\nOne chooses y1\nTwo chooses y2 to maximise -(y1 - 2 y2)^2"
    )
    (found,) = equilibria_at(solved(eg.dumps(game)))
    assert found["choices"] == {name: str(answer[name]) for name in ("x", "y1", "y2")}
    assert eg.check(game, profile={"y1": answer["y1(x)"], "y2": answer["y2(x)"]})


def test_investment_before_competition():
    answer, data = ANSWERS["pku-6.2"], solved(INVEST)
    assert data["cases"][0]["when"] == [f"F < {answer['F_below']}"]
    for cost, option, key in ((211, "Invest", "with"), (212, "Wait", "without")):
        (found,) = equilibria_at(data, F=cost)
        assert list(found["choices"].values()) == [option, *map(str, answer[key])]


def test_cournot_with_unknown_costs():
    head = "assume a > ch > cl > 0, b > 0, 0 < mu < 1\n"
    head += "".join(f"types of Firm {k}: Low (mu), High (1 - mu)\n" for k in (1, 2))
    data = solved(cournot("a - b*Q", [f"(cl if Firm {k} is Low else ch)" for k in (1, 2)], head))
    (found,) = equilibria_at(data, a=10, b=1, ch=2, cl=1, mu=0.5)
    published = [ANSWERS["pku-9.1"][key] for key in ("q_low", "q_high")] * 2
    with_stars = [re.sub(r"(?<=[\w)])(?=\()|(?<=\d)(?=[a-z])", "*", own) for own in published]
    assert same(found["choices"].values(), with_stars)
    (corner,) = equilibria_at(data, a=10, b=1, ch=9, cl=1, mu=0.5)
    assert corner["choices"]["q1_High"] == corner["choices"]["q2_High"] == "0"


def test_an_undecided_game_names_the_cause():
    game = eg.parse("A chooses x >= 0 to maximise 2*x - x^3/3\nB chooses y to maximise y*x - y^2")
    assert "may need a root" in str(eg.solve(game))
    assert "the time limit was reached" in str(eg.solve(eg.example("cournot"), time_limit=1e-9))
