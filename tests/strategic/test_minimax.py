import pickle
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import exactgames as eg
from exactgames.linear.simplex import MatrixSolution, simplex
from exactgames.strategic.zero_sum import minimax as minimax_module
from tests.oracles import games
from tests.support import CONSTANT_SUM_CASES, case_game, case_id, matrices

QUARTER = Fraction(1, 4)


def value(matrix):
    return eg.minimax(eg.Game(matrix)).value


def test_guess_within_one():
    solution = eg.minimax(eg.example("guess-within-one"))
    assert solution.value == Fraction(-1, 2)
    assert solution.row == [QUARTER * (k in (1, 4, 5, 8)) for k in range(10)]
    assert solution.col == [QUARTER * (k in (0, 3, 6, 9)) for k in range(10)]
    assert eg.verify(solution.certificate).details["value"] == "-1/2"


@pytest.mark.parametrize("case", CONSTANT_SUM_CASES, ids=case_id)
def test_known_values(case):
    assert eg.minimax(case_game(case)).value == Fraction(case["value"])


@given(matrices(), st.fractions(max_denominator=9), st.fractions(Fraction(1, 9), 9))
def test_shift_and_scale(matrix, shift, scale):
    moved = [[scale * entry + shift for entry in row] for row in matrix]
    assert value(moved) == scale * value(matrix) + shift


@given(matrices(), st.data())
def test_permute_and_duplicate(matrix, data):
    rows = data.draw(st.permutations([*range(len(matrix)), 0]))
    cols = data.draw(st.permutations([*range(len(matrix[0])), 0]))
    assert value([[matrix[i][j] for j in cols] for i in rows]) == value(matrix)


@given(matrices())
def test_transpose(matrix):
    assert value([[-x for x in column] for column in zip(*matrix, strict=True)]) == -value(matrix)


@given(matrices(6))
def test_the_answer_is_the_one_left_by_dominance(matrix):
    game = eg.Game(matrix)
    solution, (rows, cols) = eg.minimax(game), eg.eliminate(game, weak=True).remaining
    assert solution.value == simplex(matrix).solution.value
    assert set(solution.row.support) <= set(rows)
    assert set(solution.col.support) <= set(cols)
    if eg.saddle_points(game):
        assert len(solution.row.support) == len(solution.col.support) == 1


def test_constant_sum():
    solution = eg.minimax(eg.Game([[3, 0], [1, 2]], [[7, 10], [9, 8]]))
    assert solution.payoffs == (Fraction(3, 2), Fraction(17, 2))


def test_a_general_game_has_no_value():
    with pytest.raises(eg.InputError, match=r"16 at \(Up, Left\) and 11 at \(Up, Right\)"):
        eg.minimax(eg.example("up-down"))


def test_a_large_degenerate_game():
    assert value(games.guess_within_one(90)) == Fraction(2, 30) - 1


def test_an_answer_of_more_than_4300_digits_prints_saves_and_verifies(tmp_path):
    solution = eg.minimax(eg.Game(games.dense(9, low=-(10**1500), high=10**1500)))
    assert solution.value.denominator > 10**4300
    assert "≈" in str(solution) and "≈" in repr(solution)
    assert len(solution.as_json()["value"]) > 4300
    solution.certificate.save(tmp_path / "long.json")
    assert eg.verify(tmp_path / "long.json", game=solution.game).kind == "minimax"


def test_a_wrong_answer_is_never_returned(monkeypatch):
    wrong = MatrixSolution(Fraction(1), (Fraction(1), Fraction(0)), (Fraction(1), Fraction(0)))
    monkeypatch.setattr(minimax_module, "solve_by_pivoting", lambda _: (wrong, True))
    with pytest.raises(eg.CertificateError):
        value([[1, -1], [-1, 1]])


def test_results_pickle():
    solution = eg.minimax(eg.example("rock-paper-scissors"))
    copy = pickle.loads(pickle.dumps(solution))
    assert (copy, copy.certificate, copy.row["Rock"]) == (
        solution,
        solution.certificate,
        copy.row[0],
    )


@given(matrices())
def test_saddle_points_by_definition(matrix):
    expected = [
        (i, j)
        for i, row in enumerate(matrix)
        for j, entry in enumerate(row)
        if min(row) == entry == max(other[j] for other in matrix)
    ]
    assert list(eg.saddle_points(eg.Game(matrix))) == expected


def test_the_pure_bounds():
    apart = eg.saddle_points(eg.example("rock-paper-scissors"))
    assert (apart.maximin, apart.minimax, apart.value) == (-1, 1, None)
    met = eg.saddle_points(eg.example("saddle-point"))
    assert (met.value, met[:]) == (0, [(0, 0)])
