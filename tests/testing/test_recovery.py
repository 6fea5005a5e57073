import pickle
import random
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exactgames as eg
from exactgames.testing import games, judge_equilibrium, planted_games, recover, zero_sum_games
from tests.testing.solvers import doubles

SEXES = ([[3, 0], [0, 2]], [[2, 0], [0, 3]])


def test_the_exact_equilibrium_comes_with_its_certificate():
    found = pickle.loads(pickle.dumps(recover(SEXES, [0.6000001, 0.4], [0.4, 0.6])))
    assert (found.row, found.col) == ([F(3, 5), F(2, 5)], [F(2, 5), F(3, 5)])
    assert (found.payoffs, found.value) == ((F(6, 5), F(6, 5)), None)
    assert eg.verify(found.certificate, game=eg.Game(*SEXES)).kind == "equilibria"


def test_none_means_that_there_is_none_within_the_radius():
    row, col = [F(61, 100), F(39, 100)], [F(2, 5), F(3, 5)]
    assert recover(SEXES, row, col, radius=F(1, 100)).distance == F(1, 100)
    assert recover(SEXES, row, col, radius=F(999, 100_000)) is None
    # Its regret is tiny, but the only optimal strategy is the other row.
    assert recover([[1], [1 - 2**-50]], [0, 1], [1]) is None


def test_simple_fractions_are_preferred_among_infinitely_many():
    found = recover(np.zeros((2, 2)), [1 / 3, 2 / 3], [1, -1e-17])
    assert (found.row, found.col, found.value) == ([F(1, 3), F(2, 3)], [1, 0], 0)
    assert found.certificate.kind == "minimax"


@pytest.mark.parametrize("players", [1, 2])
def test_long_fractions_are_recovered(players):
    rng = random.Random(1)
    arrays = np.array([rng.random() for _ in range(players * 36)]).reshape(players, 6, 6)
    arrays[0] += 2 * np.eye(6)
    arrays[1:] += 2 * np.eye(6)[::-1]
    exact = eg.equilibria(eg.Game(*arrays, floats="binary"))[-1]
    assert max(weight.denominator for weight in exact.row) > 10**15
    found = recover(arrays if players == 2 else arrays[0], *np.round(doubles(*exact.strategies), 7))
    assert (found.row, found.col) == exact.strategies


@settings(max_examples=25)
@given(planted_games())
def test_a_planted_solution_is_recovered(planted):
    found = recover(planted.game, *(mix + 1e-9 for mix in doubles(planted.row, planted.col)))
    assert (found.row, found.col) == (planted.row, planted.col)


@settings(max_examples=50)
@given(
    games(family="nondegenerate") | zero_sum_games(family="nondegenerate"),
    st.randoms(use_true_random=True),
)
def test_the_nearest_is_the_nearest_of_all(game, rng):
    parts = [[rng.randint(1, 9) for _ in range(count)] for count in game.shape]
    row, col = ([F(part, sum(own)) for part in own] for own in parts)
    least = min(
        max(abs(a - b) for a, b in zip([*item.row, *item.col], row + col, strict=True))
        for item in eg.equilibria(game)
    )
    assert judge_equilibrium(game, row, col).distance == least
    assert recover(game, row, col, radius=least).distance == least
    assert not least or recover(game, row, col, radius=least * F(999, 1000)) is None


def test_what_is_no_profile_is_refused():
    with pytest.raises(eg.InputError, match=r"col\[1\] is nan"):
        recover(SEXES, [1, 0], [1, np.nan])
    with pytest.raises(eg.InputError, match="radius must be at least 0"):
        recover(SEXES, [1, 0], [1, 0], radius=-1)
