import numpy as np
import pytest
from hypothesis import given, settings

from exactgames import InputError
from exactgames.testing import assert_invariant, games, judge_invariant, zero_sum_games
from tests.testing import solvers

GAME = [[2, -1, 0], [-1, 1, 0.5]]


@settings(max_examples=10)
@given(zero_sum_games(family="nearly-tied"), games(shape=(2, 3), family="degenerate"))
def test_a_correct_solver_is_invariant(zero_sum, general):
    assert_invariant(solvers.minimax, zero_sum)
    assert_invariant(solvers.one_from_each_component, general, problem="equilibria")


def wrong_if(condition):
    def solver(a):
        row, col, value = solvers.minimax(a)
        return row, col, value + np.ptp(a) * bool(condition(a))

    return solver


@pytest.mark.parametrize(
    ("change", "condition"),
    [
        ("permute", lambda a: a.shape == (2, 3) and a[0, 0] != a.max()),
        ("shift", lambda a: a.max() < 0),
        ("scale", lambda a: np.ptp(a) < 1e-3),
        ("swap", lambda a: a.shape == (3, 2)),
        ("dominated", lambda a: any((r < s).all() for r in a for s in a)),
        ("duplicate", lambda a: len(np.unique(a, axis=0)) < len(a)),
    ],
)
def test_each_change_finds_its_own_bug(change, condition):
    assert judge_invariant(wrong_if(condition), GAME).kinds == (change,)
    with pytest.raises(AssertionError, match=f"{change}: it solves this game, but not with"):
        assert_invariant(wrong_if(condition), GAME, changes=[change])
    assert judge_invariant(wrong_if(condition), GAME, changes=[])


def test_swapping_exchanges_the_payoffs_too():
    seen = []

    def solver(a, b):
        seen.append((a.tolist(), b.tolist()))
        return solvers.extreme_equilibria(a, b)[0]

    assert_invariant(solver, ([[1, 2]], [[3, 4]]), problem="equilibrium", changes="swap")
    assert seen[1] == ([[3], [4]], [[1], [2]])


def test_a_fault_on_the_game_itself_is_reported_as_that():
    assert judge_invariant(lambda a: 1 / 0, GAME).kinds == ("exception",)


def test_an_unknown_change():
    with pytest.raises(InputError, match="'rotate' is not one of the changes"):
        judge_invariant(solvers.minimax, GAME, changes=["rotate"])
