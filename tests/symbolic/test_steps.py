import random
from fractions import Fraction

import pytest

import exactgames as eg
from exactgames.symbolic import ParametricGame
from exactgames.symbolic.marking import check
from exactgames.symbolic.steps import explain
from tests.support import DATA
from tests.symbolic.comparing import evaluate, random_game

HAWK_DOVE = eg.example("hawk-dove")
RAMP = ParametricGame([[0, 2], ["t", 1]])


@pytest.mark.parametrize(
    "mix", ["V/C", "V/C, 1 - V/C", "Hawk=V/C", "V : C - V", {"Hawk": "V/C", 1: "1-V/C"}]
)
def test_the_mix_is_right_only_if_the_prize_is_not_above_the_cost(mix):
    verdict = check(HAWK_DOVE, row=mix, col=mix)
    assert not verdict
    assert "fails where V > C. The claim holds where C ≥ V." in verdict.reason
    assert eg.verify(verdict.certificate).kind == "not-distribution"


def test_exit_statuses(cli):
    claim = ["check", "hawk-dove", "--row", "V/C", "--col", "V/C", "--value", "V(C-V)/(2C)"]
    assert cli(*claim).status == 1
    assert cli(*claim, "--assume", "C>=V").status == 0
    assert cli(*claim, "--time-limit", "1e-9").status == 3
    assert cli("check", "hawk-dove", "--count", "3").status == 2


def test_a_formula_that_is_right_by_chance_at_one_point():
    reason = check(RAMP, value="2t/(t+1)").reason
    assert "holds where t = 0 or t ≥ 1" in reason


def test_a_claim_that_fails_at_one_irrational_point_is_wrong():
    game = ParametricGame([["(t^2-2)^2"], [0]])
    verdict = check(game, dominates=(0, 0, 1))
    assert not verdict
    assert "t = -√2 or t = √2" in verdict.reason


def test_a_claim_that_divides_by_zero_somewhere_is_wrong():
    verdict = check(ParametricGame([["t"]]), value="t^2/t")
    assert (verdict.right, verdict.certificate) == (False, None)


def test_marking_agrees_with_the_numeric_one():
    rng, seen = random.Random(0), set()
    grid = [Fraction(k, 12) for k in range(13)]
    for k in range(40):
        game = random_game(rng, (2, 2), ["t", "1-t"], tables=1 + k % 2, assume="0 <= t <= 1")
        mix, other = (rng.choice(["1", "0", "t", "1/2"]) for _ in range(2))
        parts = rng.choice(
            [
                {"row": mix},
                {"col": mix},
                {"row": mix, "col": other},
                {"row": mix, "guarantees": other},
            ]
        )
        verdict = check(
            game, **{n: x if n == "guarantees" else [x, f"1-{x}"] for n, x in parts.items()}
        )
        numeric = []
        for t in grid:
            at = {name: evaluate(text, {"t": t}) for name, text in parts.items()}
            at = {name: x if name == "guarantees" else [x, 1 - x] for name, x in at.items()}
            numeric.append(eg.check(game.at(t=t), **at).right)
        assert verdict.right == all(numeric), (game, parts)
        assert eg.verify(verdict.certificate)
        seen.add(verdict.right)
    assert seen == {True, False}


def test_the_derivation_has_the_equations_and_then_the_cases():
    text = explain(HAWK_DOVE).render()
    order = [
        "((V - C)/2) p + V(1 - p) = (V/2)(1 - p)",
        "p = V/C",
        "Answer",
        "If V > C",
    ]
    assert sorted(map(text.index, order)) == list(map(text.index, order))


def test_the_plot_follows_the_value():
    (figure,) = explain(RAMP).figures
    points = [point for item in figure.items for point in getattr(item, "points", [])]
    assert len(points) > 100
    assert all(y == eg.minimax(RAMP.at(t=x)).value for x, y in points[::7])


def test_other_methods_need_numbers():
    with pytest.raises(eg.InputError, match=r"game\.at"):
        explain(RAMP, method="simplex")


def test_an_equilibrium_at_one_value_shows_the_equation_that_needs_it():
    text = str(eg.explain(eg.read(DATA / "faults" / "party.txt", parameters="x")))
    words = "3 - x = 2 for Roger to play Not too. So it is an equilibrium if x = 1."
    assert words in " ".join(text.split())
    assert "8 - x = 4" in text
    assert "2 ≥ 2" not in text
