import pickle
from decimal import Decimal
from fractions import Fraction
from itertools import permutations, product
from random import Random

import flint
import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import exactgames as eg
from tests.support import bimatrix_games

TENTH = Fraction(1, 10)


@pytest.mark.parametrize(
    "matrix",
    [
        [[0.1]],
        [["1/10"]],
        [["1e-1"]],
        [[Decimal("0.1")]],
        [[TENTH]],
        np.array([[0.1]]),
        np.array([[0.1]], np.float32),
        [[np.float64(0.1)]],
        sympy.Matrix([[sympy.Rational(1, 10)]]),
        sympy.Matrix([[0.1]]),
        flint.fmpq_mat([[flint.fmpq(1, 10)]]),
    ],
    ids=repr,
)
def test_numbers_come_out_as_fractions(matrix):
    (payoff,) = eg.Game(matrix).payoffs[0][0]
    assert (type(payoff), type(payoff.numerator), payoff) == (Fraction, int, TENTH)


@pytest.mark.parametrize("matrix", [[[0.1]], np.array([[0.1]]), sympy.Matrix([[0.1]])], ids=repr)
def test_binary_floats(matrix):
    assert eg.Game(matrix, floats="binary").payoffs[0] == ((Fraction(0.1),),)


def test_a_float_and_an_equal_fraction_stay_apart():
    assert eg.Game([[0.1, Fraction(0.1)]]).payoffs[0] == ((TENTH, Fraction(0.1)),)


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ([[]], "empty"),
        ([[[]]], "empty"),
        ([[[1, 2], [3]]], "row 2 has length 1, but row 1 has length 2"),
        ([[[1, float("nan")]]], "row 1, column 2: nan is not a finite number"),
        ([np.array([[1], [np.inf]])], "row 2, column 1: inf is not a finite number"),
        ([[[1, None]]], "row 1, column 2: None"),
        ([[[1j]]], "complex"),
        ([[[1, 2]], [[1], [2]]], "differ in shape: 1x2, 2x1"),
        ([[[1]], [["x"]]], "player 2's payoffs: row 1, column 1"),
        ([[1, 2]], "dimension"),
    ],
)
def test_bad_tables_name_the_place(arrays, message):
    with pytest.raises(eg.InputError, match=message):
        eg.Game(*arrays)


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("rock-paper-scissors", (True, True, False, True)),
        ("guess-within-one", (True, True, False, False)),
        ("coordination", (False, False, True, True)),
        ("prisoners-dilemma", (False, False, False, True)),
        ("battle-of-the-sexes", (False, False, False, False)),
    ],
)
def test_kinds_of_game(name, kinds):
    game = eg.example(name)
    assert (
        game.is_zero_sum,
        game.is_constant_sum,
        game.is_common_payoff,
        game.is_symmetric,
    ) == kinds


def test_constant_sum_with_unlike_denominators():
    assert eg.Game([["1/2", "1/3"]], [["1/3", "1/2"]]).constant_sum == Fraction(5, 6)
    assert eg.Game([["1/2", "1/3"]], [["1/3", "1/3"]]).constant_sum is None


@given(st.lists(st.integers(0, 1), min_size=8, max_size=8), st.booleans())
def test_symmetry_of_three_players_by_definition(entries, disturb):
    first = np.array(entries).reshape(2, 2, 2)
    tables = np.array([first, first.transpose(1, 0, 2), first.transpose(1, 2, 0)])
    tables[2, 0, 0, 0] += disturb
    expected = all(
        tables[order[p]][profile] == tables[p][tuple(profile[k] for k in order)]
        for order in permutations(range(3))
        for profile in product(range(2), repeat=3)
        for p in range(3)
    )
    assert eg.Game(*tables).is_symmetric == expected


def test_each_players_matrix_has_the_own_strategy_first():
    tables = np.arange(3 * 24).reshape(3, 2, 3, 4)
    game = eg.Game(*tables)
    for player in range(3):
        expected = np.moveaxis(tables[player], player, 0).reshape(game.shape[player], -1)
        assert np.array_equal(game.matrix(player), expected)
    assert game.payoff(1, "3", 0) == tuple(tables[:, 1, 2, 0])


def test_a_game_is_immutable():
    rows = [[1, 2]]
    game = eg.Game(rows)
    rows[0][0] = 9
    with pytest.raises(AttributeError):
        game.players = ("a", "b")
    assert game.payoffs[0] == ((1, 2),)


@given(bimatrix_games(entries=st.fractions(max_denominator=5)))
def test_repr_and_pickle_give_the_same_game(game):
    assert eval(repr(game), {"Game": eg.Game}) == game  # noqa: S307
    assert hash(pickle.loads(pickle.dumps(game))) == hash(game)


def test_a_mix_is_indexed_by_position_or_by_label():
    mix = eg.minimax(eg.Game([[0, 0], [1, 1], [0, 0]], strategies=[["1", "0", "1"], None])).row
    assert (mix[0], mix["0"], mix[1:]) == (0, 1, (1, 0))
    with pytest.raises(eg.InputError, match="more than one"):
        mix["1"]
    with pytest.raises(eg.InputError, match="no strategy is called 'x'"):
        mix["x"]


@pytest.mark.parametrize(
    "entries", [range(-3, 4), range(-9, -1), range(5), [0], [-1, 10**9], ["0", "-1/2", "2/3"]]
)
def test_a_large_table_of_few_numbers_keeps_every_cell(entries):
    rng = Random(0)
    matrix = [rng.choices(entries, k=40) for _ in range(30)]
    expected = [[[sign * Fraction(x) for x in row] for row in matrix] for sign in (1, -1)]
    game = eg.Game(matrix)
    assert game.as_json()["payoffs"] == [[list(map(str, row)) for row in own] for own in expected]
    assert [list(map(list, own)) for own in game.payoffs] == expected
