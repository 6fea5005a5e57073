from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from exactgames.linear.integer_tableau import IntegerTableau
from exactgames.linear.matrix_game import solve_by_pivoting
from exactgames.linear.programs import Infeasible, Optimal, maximise
from exactgames.linear.simplex import PivotError, simplex
from tests.support import CASES, CONSTANT_SUM_CASES, TIED, case_id, fractions, matrices

FERGUSON = next(case for case in CASES if case["id"] == "ferguson-pivot")


def dot(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize("case", CONSTANT_SUM_CASES, ids=case_id)
def test_known_values(case):
    assert simplex(fractions(case["A"])).solution.value == Fraction(case["value"])


def test_following_a_book_gives_its_final_tableau():
    book = FERGUSON["published"]["pivoting"]
    pivots = [(i - 1, j - 1) for i, j in book["pivots_1_based"]]
    run = simplex(fractions(FERGUSON["A"]), shift=Fraction(book["shift"]), pivots=pivots)
    assert run.tableaux[-1].rows == fractions(book["final_tableau"])
    assert list(run.pivots) == pivots


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"pivots": [(3, 0)]}, "outside the tableau"),
        ({"pivots": [(1, 0)]}, "least ratio: row 1 does"),
        ({"pivots": [(2, 0)], "shift": 2}, "not positive"),
        ({"pivots": [(0, 0), (0, 0)]}, "bottom entry is not negative"),
        ({"shift": -1}, "shift is too small"),
    ],
)
def test_a_step_against_the_rules_is_refused(options, reason):
    with pytest.raises(PivotError, match=reason):
        simplex(fractions(FERGUSON["A"]), **options)


@given(matrices(6))
def test_integer_pivoting_follows_the_reference(matrix):
    run = simplex(matrix, shift=1 - min(map(min, matrix)))
    assert solve_by_pivoting(matrix)[0] == run.solution
    assert len({frozenset(tableau.basic) for tableau in run.tableaux}) == len(run.tableaux)


def test_a_program_on_which_the_most_negative_rule_cycles(monkeypatch):
    """Chvátal's example, scaled by 2 with the determinant so that the slacks stay as they are."""
    rows = [[2, -22, -10, 36, 0], [2, -6, -2, 4, 0], [4, 0, 0, 0, 4], [-40, 228, 36, 96, 0]]
    tableau, pivot, pivots = (
        IntegerTableau(rows, [4, 5, 6], [0, 1, 2, 3], 4),
        IntegerTableau.pivot,
        [],
    )

    def counted(self, row, col):
        pivots.append((row, col))
        assert len(pivots) < 35  # the number of bases
        pivot(self, row, col)

    monkeypatch.setattr(IntegerTableau, "pivot", counted)
    assert tableau.optimise() is None
    assert tableau.rows[-1][-1] == tableau.determinant


@given(matrices(4, TIED.map(lambda k: Fraction(k, 3 - k % 2))), st.data())
def test_linear_programs_agree_with_highs_and_carry_their_proof(matrix, data):
    objective = [data.draw(TIED) for _ in matrix[0]]
    bounds = [data.draw(TIED) for _ in matrix]
    columns = list(zip(*matrix, strict=True))
    result = maximise(objective, matrix, bounds)
    if isinstance(result, Infeasible):
        assert min(result.farkas) >= 0 > dot(result.farkas, bounds)
        assert all(dot(result.farkas, column) >= 0 for column in columns)
    elif isinstance(result, Optimal):
        assert min(result.point + result.dual) >= 0
        assert all(dot(row, result.point) <= b for row, b in zip(matrix, bounds, strict=True))
        assert all(dot(result.dual, col) >= c for col, c in zip(columns, objective, strict=True))
        assert dot(objective, result.point) == result.value == dot(result.dual, bounds)
    else:
        boxed = linprog([-c for c in objective], matrix, bounds, bounds=(0, 1e7))
        assert -boxed.fun > 1e4
