"""Case analysis against the lists of all vertices and bases, which share none of its reasoning."""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exactgames as eg
from exactgames.linear.centres import Centres
from exactgames.strategic.nash import equilibria as equilibria_module
from exactgames.strategic.nash import sizes
from exactgames.strategic.nash.cases import analysis
from tests.oracles import games
from tests.oracles.proofs import by_bases, by_cases
from tests.support import bimatrix_games, dask_executor


def random_game(size, high=99999, seed=0):
    return eg.Game(*(games.dense(size, low=0, high=high, seed=2 * seed + k) for k in (0, 1)))


def identity(size):
    return eg.Game([[int(i == j) for j in range(size)] for i in range(size)], matrix="common")


@settings(max_examples=100)
@given(st.one_of(bimatrix_games(), bimatrix_games(entries=st.integers(0, 1))), st.booleans())
def test_cases_find_what_the_walk_finds(game, floats):
    assert by_cases(game, floats=floats)[0] == by_bases(game)[0]


@pytest.mark.parametrize(
    "unit", [Fraction(1, 10**9), Fraction(1, 10**30), 10**400], ids=["1e-9", "1e-30", "1e400"]
)
def test_differences_that_floats_cannot_see(unit):
    rng = random.Random(0)
    a, b = (
        [[rng.randint(0, 1) + unit * rng.randint(0, 2) for _ in range(5)] for _ in range(5)]
        for _ in range(2)
    )
    game = eg.Game(a, b)
    assert by_cases(game, floats=True)[0] == by_bases(game)[0]


def test_exact_arithmetic_goes_on_where_floats_fail(monkeypatch):
    game = random_game(6)
    monkeypatch.setattr(Centres, "locate", lambda self, closed, near: [None] * len(closed))
    assert by_cases(game, floats=True)[0] == by_bases(game)[0]


def test_with_finitely_many_equilibria_no_leaf_relies_on_positive_variables(monkeypatch):
    monkeypatch.setattr(
        "exactgames.checker.nash.cases._is_pinned",
        lambda side, support, zero, positive: support | zero == side.variables,
    )
    tied = (eg.equilibria(random_game(4, 3, seed), certify=False) for seed in range(150))
    finite = [found.game for found in tied if found.is_finite and found.is_degenerate]
    assert len(finite) > 10
    for game in finite:
        assert "cases" in eg.equilibria(game).certificate["witness"]


def test_no_step_and_no_leaf_can_be_left_out():
    extreme, certificate = by_cases(random_game(3, 1, seed=1))
    steps = certificate["witness"]["cases"]
    for k, step in enumerate(steps):
        if step[0] != "deduce":
            certificate["witness"]["cases"] = steps[:k] + steps[k + 1 :]
            with pytest.raises(eg.CertificateError):
                eg.verify(certificate)
    # Nor can one equilibrium stand in for another.
    listed = certificate["claim"]["equilibria"]
    assert len(extreme) > 2
    certificate["claim"]["equilibria"] = listed[:-1]
    for other in range(len(listed) - 1):
        certificate["witness"]["cases"] = [
            ["listed", other] if step == ["listed", len(listed) - 1] else step for step in steps
        ]
        with pytest.raises(eg.CertificateError, match="case-listed"):
            eg.verify(certificate)


def test_a_game_with_very_many_equilibria_is_proved_by_its_vertices():
    found = eg.equilibria(identity(9))
    assert (len(found), "vertices" in found.certificate["witness"]) == (2**9 - 1, True)


def test_a_large_games_degeneracy_is_settled_when_asked_for_but_not_for_printing(monkeypatch):
    monkeypatch.setattr(sizes.is_searchable, "__defaults__", (0,))  # every game counts as large
    found = eg.equilibria(random_game(6))
    assert "not examined in full" in str(found.more())
    assert (found.is_degenerate, found.as_json()["degenerate"]) == (False, False)
    assert replace(found, _spare_seconds=1e-9).is_degenerate is None


def test_degeneracy_is_settled_where_no_equilibrium_shows_it():
    assert eg.equilibria(random_game(11)).is_degenerate is False
    # Against (1/2, 1/2) the three columns tie, but the second row is dominated.
    found = eg.equilibria(eg.Game([[1, 1, 1], [0, 0, 0]], [[2, 1, 0], [0, 1, 2]]))
    assert (len(found), found.degeneracy.best_replies) == (1, (0, 1, 2))


def test_past_its_budget_solve_gives_one_equilibrium(monkeypatch):
    monkeypatch.setattr(equilibria_module, "_SMALL_BUDGET", 2000)
    findings = eg.solve(identity(22))
    assert (findings.is_settled, findings.complete) == (True, False)
    assert len(findings.as_json()["equilibria"]) == 1


def test_a_short_time_limit_leaves_time_for_one_equilibrium():
    assert eg.solve(identity(22), time_limit=0.5).is_settled


def test_symmetric_equilibria_of_a_large_game():
    game = eg.Game(games.dense(12, low=0, high=30), matrix="symmetric")
    alike = [item for item in eg.equilibria(game) if item.row == item.col]
    found = eg.symmetric_equilibria(game)
    assert (list(found), found.certificate.kind) == (alike, "symmetric-equilibria")


def check_spread_over(executor, monkeypatch):
    monkeypatch.setattr(analysis, "_LEAST_CASES_TO_SPREAD", 8)
    monkeypatch.setattr(analysis, "_CASES_IN_A_TASK", 2)
    monkeypatch.setattr(analysis, "_WORK_IN_A_TASK", 50)
    tasks, submit = [], executor.submit
    monkeypatch.setattr(executor, "submit", lambda *task: tasks.append(task) or submit(*task))
    for game in random_game(11, 9), random_game(7):
        tasks.clear()
        found = eg.equilibria(game, executor=executor)
        assert (found, found.certificate.kind) == (eg.equilibria(game), "all-equilibria")
        assert len(tasks) > 1


def test_branches_on_threads(monkeypatch):
    with ThreadPoolExecutor(2) as executor:
        check_spread_over(executor, monkeypatch)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
def test_branches_on_a_dask_cluster(tmp_path, monkeypatch):
    with dask_executor(tmp_path) as executor:
        check_spread_over(executor, monkeypatch)


def test_an_executor_must_be_one():
    with pytest.raises(eg.InputError, match="must be an Executor, not a int"):
        eg.equilibria(identity(2), executor=4)
