import pickle
import random

import pytest
import sympy
from sympy.abc import a, b, c, d, t

import exactgames as eg
from exactgames import symbolic
from exactgames.algebra.algebraic import Algebraic
from exactgames.algebra.cases.bounds import conditions_for
from exactgames.algebra.intervals import Interval
from exactgames.symbolic import ParametricGame
from tests.symbolic.comparing import applying, assert_agrees, evaluate, holds, random_game

ONE = ["t", "-t", "t^2", "1-t", "2t+1", "t^2-2", "t^3-t", "1/t", "t/(1+t)"]
LINEAR = ["a", "b", "c", "a+b", "-a", "a-c", "2b-1"]
CURVED = ["a", "b", "a*b", "a^2", "a/b", "a^2+b^2", "1-a*b"]


def whens(result):
    return [case["when"] for case in result.as_json()["cases"]]


def same(first, second):
    return sympy.cancel(first - second) == 0


def test_a_value_in_three_stretches():
    solution = symbolic.minimax(ParametricGame([[0, 2], [t, 1]]))
    assert whens(solution) == [["t <= 0"], ["t > 0", "t <= 1"], ["t > 1"]]
    assert [case.value for case in solution] == [0, t, 2 * t / (t + 1)]
    assert solution.value.subs(t, 3) == sympy.Rational(3, 2)
    assert solution.case_at(t="1/2") is solution[1]
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_the_general_2x2_game_has_four_saddles_and_a_formula():
    solution = symbolic.minimax(ParametricGame([[a, b], [d, c]]))
    saddles = {case.value: case.when for case in solution if case.value.is_Symbol}
    assert saddles.keys() == {a, b, c, d}
    assert {x.canonical for x in saddles[a]} == {(a <= b).canonical, (a >= d).canonical}
    mixed = [case.value for case in solution if not case.value.is_Symbol]
    assert [same(value, (a * c - b * d) / (a - b + c - d)) for value in mixed] == [True, True]
    assert_agrees(solution, random.Random(0))


def test_a_diagonal_game_in_the_users_own_symbols():
    sizes = sympy.symbols("d1:4", positive=True)
    (case,) = symbolic.minimax(ParametricGame(sympy.diag(*sizes)))
    assert case.when == ()
    assert same(case.value, 1 / sum(1 / size for size in sizes))


def test_hawk_dove():
    solution = symbolic.equilibria(eg.example("hawk-dove"))
    assert sorted(whens(solution)) == [["C == V"], ["C > V"], ["V > C"]]
    V, C = sympy.symbols("V C")
    assert [e.row[0] for e in solution.case_at(V=1, C=2).equilibria] == [1, 0, V / C]
    assert [e.strategies for e in solution.case_at(V=2, C=1).equilibria] == [((1, 0), (1, 0))]
    assert_agrees(solution, random.Random(0))


def test_the_symmetric_equilibria_of_hawk_dove():
    solution = eg.symmetric_equilibria(eg.example("hawk-dove"))
    V, C = sympy.symbols("V C")
    (mixed,) = solution.case_at(V=1, C=2).equilibria
    assert mixed.row == mixed.col == (V / C, (C - V) / C)
    assert [e.row for e in solution.case_at(V=2, C=1).equilibria] == [(1, 0)]


def test_inspection():
    ((equilibrium,),) = (case.equilibria for case in symbolic.equilibria(eg.example("inspection")))
    g, h, w = sympy.symbols("g h w")
    assert (equilibrium.row[0], equilibrium.col[0]) == (h / w, g / w)


def test_defection_is_dominant():
    result = symbolic.eliminate(eg.example("dilemma"))
    assert (whens(result), result.remaining) == ([[]], ((1,), (1,)))
    assert "Defect is strictly dominant for Row" in " ".join(str(result).split())


def test_an_irrational_breakpoint_is_exact_and_has_its_own_equilibria():
    game = ParametricGame([["t^2"], [2]], [[0], [0]], assume="t > 0")
    solution = symbolic.equilibria(game)
    assert [len(case.equilibria) for case in solution] == [1, 2, 1]
    assert solution[1].interval.low.polynomial == (-2, 0, 1)
    assert "t = √2" in str(solution)


def test_an_interval_that_holds_a_conjugate_of_its_end():
    """t > -√2 cannot be one list of relations."""
    low, high = Algebraic([-2, 0, 1], [-2, 0]), Algebraic([-2, 0, 1], [0, 2])
    for interval in (Interval(low, None, (False, False)), Interval(low, high, (True, False))):
        lists = [list(map(str, when)) for when, _ in conditions_for(interval, ("t",))]
        for k in range(-20, 21):
            x = sympy.Rational(k, 10)
            inside = x > -sympy.sqrt(2) and (interval.high is None or x < sympy.sqrt(2))
            assert sum(bool(holds(when, {"t": x})) for when in lists) == bool(inside)


def test_equilibria_that_pay_the_same_only_at_an_irrational_point():
    cells = [["t", "t^3 - t", -1], [2, -2, "t^2 - 2"], ["t^2", "t/(t + 1)", 2]]
    solution = symbolic.equilibria(ParametricGame(cells, assume="-3 < t < 3"))
    assert any(len({e.payoffs for e in case.equilibria}) > 1 for case in solution)
    assert "the value is as stated" in eg.verify(solution.certificate).statement


def test_a_divisor_is_remembered_even_if_it_cancels():
    assert whens(symbolic.minimax(ParametricGame([["t/t"]]))) == [["t < 0"], ["t > 0"]]
    assert whens(symbolic.minimax(ParametricGame([["a/b"]]))) == [["b != 0"]]


@pytest.mark.parametrize("cells", [[["t", 1], [2, "t^2"]], [["a", "b"], ["c", "d"]]])
def test_what_time_does_not_allow_is_undecided(cells):
    solution = symbolic.equilibria(ParametricGame(cells), time_limit=1e-9)
    assert (len(solution), solution.undecided, solution.certificate) == (0, ((),), None)
    assert not solution.complete
    with pytest.raises(eg.UndecidedError):
        solution.case_at(dict.fromkeys(solution.game.parameters, 1))


@pytest.mark.parametrize("cells", [[["t", 1], [2, "t^2"]], [["a", "b"], ["c", "d"]]])
@pytest.mark.parametrize("ticks", [10, 40])
def test_a_search_cut_short_certifies_what_it_has(cells, ticks, monkeypatch):
    clock = iter(range(10**6))
    monkeypatch.setattr("exactgames.base.deadline.monotonic", lambda: next(clock))
    solution = symbolic.equilibria(ParametricGame(cells), time_limit=ticks * 3)
    assert solution.undecided
    assert not solution or "undecided" in eg.verify(solution.certificate).statement


@pytest.mark.parametrize(
    ("solve", "shape", "cells", "tables", "share", "count"),
    [
        (symbolic.minimax, (3, 4), ONE, 1, 0.5, 4),
        (symbolic.equilibria, (3, 3), ONE, 2, 0.3, 3),
        (symbolic.equilibria, (3, 3), ONE, 1, 0.3, 2),
        (symbolic.equilibria, (2, 3), LINEAR, 2, 0.2, 1),
        (symbolic.minimax, (2, 2), CURVED, 1, 0.9, 3),
        (symbolic.equilibria, (2, 2), CURVED, 2, 0.3, 2),
    ],
)
def test_random_games_agree_with_the_numeric_solver(solve, shape, cells, tables, share, count):
    rng = random.Random(0)
    for _ in range(count):
        assert_agrees(solve(random_game(rng, shape, cells, tables=tables, share=share)), rng)


@pytest.mark.parametrize("cells", [["t", "-t", "1-t"], ["a", "b"]])
def test_symmetric_equilibria_agree_with_the_numeric_solver(cells):
    rng = random.Random(0)
    for _ in range(4):
        game = random_game(rng, (3, 3), cells, tables=1, share=0.15, matrix="symmetric")
        assert_agrees(eg.symmetric_equilibria(game), rng)


def test_a_keyword_is_no_name_in_json():
    solution = symbolic.minimax(ParametricGame([["lambda", 0], [0, 1]], assume="lambda > 0"))
    assert solution.as_json()["parameters"] == ["lambda_"]
    assert evaluate(solution.as_json()["cases"][0]["value"], {"lambda_": 3}) == 0.75
    assert solution.game.at(lambda_=3) == eg.Game([[3, 0], [0, 1]])


def test_a_3x3_game_with_linear_conditions_has_no_empty_case():
    solution = symbolic.minimax(ParametricGame([["a", "b", "c"], [1, 0, 2], [0, 3, 1]]))
    assert all(case.part.point for case in solution)
    assert_agrees(solution, random.Random(0))


def test_a_6x6_game():
    rng = random.Random(3)
    game = random_game(rng, (6, 6), ["t", "1-t", "2t", "t-3"], tables=1, share=0.4)
    assert_agrees(symbolic.minimax(game), rng)


@pytest.mark.parametrize("weak", [False, True])
@pytest.mark.parametrize("mixed", [False, True])
def test_elimination_agrees_with_the_numeric_one(weak, mixed):
    rng = random.Random(1)
    options = {"weak": weak, "mixed": mixed, "drop_duplicates": weak and mixed}
    for shape, cells in (((3, 3), ONE), ((3, 2), LINEAR)):
        result = symbolic.eliminate(random_game(rng, shape, cells, share=0.2), **options)
        for _, game, case in applying(result, rng):
            assert tuple(map(tuple, case["remaining"])) == eg.eliminate(game, **options).remaining


def test_cases_with_the_same_mixes_but_other_payoffs_are_shown_apart():
    game = eg.parse("4-c, 4-c | 2-c, 2\n2, 2-c | 1, 1", assume="c > 0")
    sections = {part.split("\n")[0]: part for part in str(eg.equilibria(game)).split("If ")[1:]}
    assert "payoffs (3, 3)" in sections["c = 1"]
    assert "payoffs (2, 2)" in sections["c = 2"]
