import json
import pickle
import random
from fractions import Fraction
from itertools import combinations, product
from operator import mul

import pytest
from flint import fmpq_mat
from hypothesis import given, settings
from hypothesis import strategies as st

import exactgames as eg
from exactgames.strategic.nash import sizes
from exactgames.strategic.nash.lemke_howson import one_equilibrium
from exactgames.strategic.nash.symmetric import symmetric_equilibria
from exactgames.strategic.zero_sum.minimax import other_optimum
from exactgames.strategic.zero_sum.optimal_sets import optimal_sets
from tests.oracles import games, peers
from tests.oracles.paths import lemke_howson
from tests.support import (
    CASES,
    bimatrix_games,
    case_game,
    case_id,
    fractions,
    gambit_games,
    matrices,
    matrices_of,
    program,
)


def pairs(found):
    listed = [(tuple(item.row), tuple(item.col)) for item in found]
    assert len(set(listed)) == len(listed)
    return set(listed)


def best_replies(matrix, mix):
    earned = [sum(map(mul, row, mix)) for row in matrix]
    return {k for k, payoff in enumerate(earned) if payoff == max(earned)}


def support(mix):
    return {k for k, weight in enumerate(mix) if weight}


def is_equilibrium(game, x, y):
    a, b = game.matrix(0), game.matrix(1)
    return support(x) <= best_replies(a, y) and support(y) <= best_replies(b, x)


def candidates(matrix):
    """Every mix that is fixed by making as many replies best as it has strategies."""
    height, width, found = len(matrix), len(matrix[0]), set()
    for count in range(1, min(height, width) + 1):
        for rows, cols in product(*(combinations(range(k), count) for k in (height, width))):
            system = [[int(matrix[i][j]) for j in cols] + [-1] for i in rows] + [[1] * count + [0]]
            if fmpq_mat(system).det() != 0:
                solved = fmpq_mat(system).solve(fmpq_mat([[0]] * count + [[1]])).entries()
                weights = dict(zip(cols, (Fraction(str(x)) for x in solved), strict=False))
                mix = tuple(weights.get(j, Fraction(0)) for j in range(width))
                if min(mix) >= 0 and set(rows) <= best_replies(matrix, mix):
                    found.add(mix)
    return found


def brute_force(game):
    xs, ys = candidates(game.matrix(1)), candidates(game.matrix(0))
    return {(x, y) for x in xs for y in ys if is_equilibrium(game, x, y)}


@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_known_sets(case):
    found = eg.equilibria(case_game(case))
    assert pairs(found) == set(fractions(case["extreme_equilibria"]))
    assert found.complete
    assert found.certificate.kind == "all-equilibria"


def test_gambits_games():
    entries = json.loads((gambit_games() / "expected.json").read_text())
    two_player = [entry for entry in entries if len(entry["shape"]) == 2]
    assert two_player
    for entry in two_player:
        found = eg.equilibria(eg.read(gambit_games() / entry["file"]))
        assert pairs(found) == set(fractions(entry["extreme_equilibria"])), entry["file"]


@pytest.mark.parametrize(
    ("name", "count"),
    [("guess-within-one", 13), ("guess-together", 403), ("guess-apart", 198), ("coordination", 3)],
)
def test_the_founding_counts(name, count):
    assert len(eg.equilibria(eg.example(name))) == count


@settings(max_examples=200)
@given(st.one_of(bimatrix_games(), bimatrix_games(entries=st.integers(0, 1))))
def test_agrees_with_brute_force(game):
    found = eg.equilibria(game)
    assert pairs(found) == brute_force(game)
    assert found.is_degenerate == any(
        len(best_replies(matrix, mix)) > len(support(mix))
        for matrix in (game.matrix(0), game.matrix(1))
        for mix in candidates(matrix)
    )
    if witness := found.degeneracy:
        replies = best_replies(game.matrix(1 - witness.player), witness.mix)
        assert set(witness.best_replies) == replies
        assert len(replies) > len(support(witness.mix))


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (5, 1), (3, 4)])
def test_constant_games(shape):
    zeros = [[0] * shape[1]] * shape[0]
    found = eg.equilibria(eg.Game(zeros, zeros))
    assert (len(found), len(found.convex_sets)) == (shape[0] * shape[1], 1)


@pytest.mark.parametrize("high", [1, 2, 9, 999, 99999])
@pytest.mark.parametrize("shape", [(5, 5), (7, 4), (10, 10), (9, 12), (3, 70)], ids=str)
def test_agrees_with_lrsnash(shape, high):
    program("lrsnash")
    high = max(high, 99) if shape == (3, 70) else high
    a, b = (games.dense(*shape, low=0, high=high, seed=high + k) for k in (0, 1))
    assert pairs(eg.equilibria(eg.Game(a, b), certify=high > 2)) == peers.lrsnash(a, b)[0]


@given(bimatrix_games())
def test_removing_dominated_strategies_first_changes_nothing(game):
    expected = eg.equilibria(game)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sizes, "SEARCHABLE_VERTICES", 0)
        assert list(eg.equilibria(game, certify=True)) == list(expected)
        assert list(eg.equilibria(game, certify=False)) == list(expected)


@given(bimatrix_games(entries=st.integers(0, 1)))
def test_convex_sets_and_components_by_definition(game):
    found = eg.equilibria(game)
    extreme = pairs(found)
    xs, ys = ({pair[k] for pair in extreme} for k in (0, 1))
    maximal = set()
    for count in range(1, 4):
        for some in combinations(xs, count):
            if cols := frozenset(y for y in ys if all((x, y) in extreme for x in some)):
                maximal.add((frozenset(x for x in xs if {(x, y) for y in cols} <= extreme), cols))
    assert maximal <= {(frozenset(own.rows), frozenset(own.cols)) for own in found.convex_sets}
    for own in found.convex_sets:
        assert set(own.rows) == {x for x in xs if {(x, y) for y in own.cols} <= extreme}
        assert set(own.cols) == {y for y in ys if {(x, y) for x in own.rows} <= extreme}

    groups = [{pair} for pair in extreme]
    for one, other in combinations(extreme, 2):
        if one[0] == other[0] or one[1] == other[1]:
            joined = [group for group in groups if {one, other} & group]
            groups = [group for group in groups if group not in joined] + [set().union(*joined)]
    assert {frozenset(pairs(part)) for part in found.components} == set(map(frozenset, groups))
    assert found.is_finite == ("infinitely" not in eg.verify(found.certificate).statement)


def test_a_segment_is_shown_as_a_range():
    game = eg.Game([[1, 5], [4, 4], [6, 2]], [[-1, -5], [-4, -4], [-6, -1]])
    words = " ".join(str(eg.equilibria(game)).split())
    assert "q on C1 and 1 - q on C2, for any q from 1/4 to 1/2" in words


def test_no_equilibrium_can_be_left_out_of_the_certificate():
    cases = [case for case in CASES if 1 < len(case["extreme_equilibria"]) < 20]
    for case in cases:
        certificate = eg.equilibria(case_game(case)).certificate
        listed = certificate["claim"]["equilibria"]
        for k in range(len(listed)):
            certificate["claim"]["equilibria"] = listed[:k] + listed[k + 1 :]
            with pytest.raises(eg.CertificateError, match=r"pair-missing|case-listed|index"):
                eg.verify(certificate)


def test_completeness_is_certified_unless_that_is_declined():
    game = eg.Game(*(games.dense(11, seed=seed) for seed in (1, 2)))
    assert eg.equilibria(game).certificate.kind == "all-equilibria"
    assert eg.equilibria(game, certify=False).certificate.kind == "equilibria"


def test_a_search_that_runs_out_of_time_says_so():
    game = eg.Game(*(games.dense(26, seed=seed) for seed in (1, 2)))
    found = eg.equilibria(game, time_limit=0.05, certify=True)
    assert (found.complete, found.certificate.kind) == (False, "equilibria")
    assert "time limit" in found.stopped
    assert all(is_equilibrium(game, item.row, item.col) for item in found)


def test_results_pickle():
    found = eg.equilibria(eg.Game([[0, 0], [0, 1]], [[0, 0], [0, 0]]))
    structure = found.as_json()
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, copy.as_json()) == (found, structure)


@given(bimatrix_games(5))
def test_every_lemke_howson_path_ends_at_an_extreme_equilibrium(game):
    ends = {lemke_howson(game, label) for label in range(sum(game.shape))}
    assert ends <= set(eg.equilibria(game))


def test_one_equilibrium_of_a_large_game_without_a_pure_one():
    seeded = (eg.Game(*(games.dense(50, seed=k + p) for p in (0, 99))) for k in range(99))
    game = next(game for game in seeded if not eg.pure_equilibria(game))
    (found,) = one_equilibrium(game)
    assert is_equilibrium(game, found.row, found.col)


@given(st.integers(1, 5).flatmap(lambda n: matrices_of(n, n, st.integers(0, 2))))
def test_symmetric_equilibria(matrix):
    game = eg.Game(matrix, matrix="symmetric")
    found = symmetric_equilibria(game)
    assert pairs(found) == {(x, y) for x, y in pairs(eg.equilibria(game)) if x == y}
    for one, other in combinations(found, 2):
        together = any({one, other} <= set(own.equilibria) for own in found.convex_sets)
        assert together == is_equilibrium(game, one.row, other.col)


def skew_with_copies(count, copies):
    upper = games.dense(count, low=-50, high=50)
    originals = [*range(count), *range(copies)]
    return eg.Game([[upper[i][j] - upper[j][i] for j in originals] for i in originals])


def test_symmetric_equilibria_of_a_large_zero_sum_game():
    alone, found = (symmetric_equilibria(skew_with_copies(*own)) for own in [(30, 0), (30, 10)])
    assert (len(alone), alone.certificate.kind) == (1, "symmetric-equilibria")
    assert len(found) == 2 ** sum(k < 10 for k in alone[0].row.support) > 4
    assert found.complete
    assert found[0].col.labels == found.game.strategies[1]
    assert found.unproved.startswith("Completeness is computed, not certified")


def test_optimal_strategies_agree_with_the_cases(monkeypatch):
    rng, shortcut = random.Random(0), "exactgames.strategic.nash.symmetric._MOST_WORK_TO_TRY_CASES"
    monkeypatch.setattr(shortcut, -1)
    kinds = set()
    for _ in range(40):
        upper = [[rng.choice([0, 0, 1]) for _ in range(6)] for _ in range(6)]
        rates = [[1 + upper[i][j] - upper[j][i] for j in range(6)] for i in range(6)]
        game = eg.Game(rates, matrix="symmetric")
        quick, proved = symmetric_equilibria(game), symmetric_equilibria(game, certify=True)
        assert quick == proved
        kinds.add((quick.certificate.kind, proved.certificate.kind))
    assert ("equilibria", "symmetric-equilibria") in kinds


@pytest.mark.parametrize("certify", [None, True])
def test_a_stopped_search_of_a_zero_sum_game_has_a_symmetric_equilibrium(certify):
    found = symmetric_equilibria(skew_with_copies(30, 10), certify=certify, time_limit=1e-9)
    assert (bool(found), found.complete, found.is_settled) == (True, False, False)


def test_the_best_symmetric_equilibrium():
    assert symmetric_equilibria(eg.example("guess-apart")).best.payoffs[0] == Fraction(4, 5)
    with pytest.raises(eg.InputError, match=r"Row gets 8 at \(Ballet, Ballet\), but Column gets 3"):
        symmetric_equilibria(eg.example("battle-of-the-sexes"))


@settings(max_examples=200)
@given(matrices(6, st.integers(-1, 1)))
def test_optimal_sets_and_uniqueness(matrix):
    game = eg.Game(matrix)
    sets, (expected,) = optimal_sets(game), eg.equilibria(game).convex_sets
    for player, (ours, theirs) in enumerate(
        [(sets.rows, expected.rows), (sets.cols, expected.cols)]
    ):
        assert set(ours) == set(theirs)
        others = set(theirs) - {sets.solution.strategies[player]}
        assert other_optimum(sets.solution, player) in (others or {None})


def test_a_large_zero_sum_game_with_copies_of_strategies():
    matrix = games.dense(40)
    played = random.Random(0).sample(eg.minimax(eg.Game(matrix)).row.support, 3)
    found = eg.equilibria(eg.Game([*matrix, *(matrix[i] for i in played)]))
    assert (len(found), found.complete, len(found.convex_sets[0].cols)) == (2**3, True, 1)
