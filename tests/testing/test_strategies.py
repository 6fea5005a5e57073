from fractions import Fraction
from functools import partial
from itertools import combinations, count

import hypothesis
import pytest
from hypothesis import HealthCheck, Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import DeadlineExceeded, FailedHealthCheck

from exactgames import Game, InputError, LimitError, minimax
from exactgames.linear.programs import Optimal, maximise
from exactgames.testing import (
    WrongAnswerError,
    assert_minimax,
    for_all,
    games,
    planted_games,
    zero_sum_games,
)
from tests.testing.solvers import FAMILIES, double_oracle, every_strategy

few = settings(max_examples=10)
both = pytest.mark.parametrize("draw", [games, zero_sum_games])
either = pytest.mark.parametrize("symmetric", [False, True])


def is_degenerate(game):
    """From the definition: some mix of k strategies has k + 1 best replies."""
    for player in (0, 1):
        payoffs = game.matrix(1 - player)
        for k in range(1, game.shape[player] + 1):
            for support in combinations(range(game.shape[player]), k):
                for replies in combinations(payoffs, k + 1):
                    rows = [[b[j] - a[j] for j in support] for a in replies for b in payoffs]
                    best = maximise([1] * k, [*rows, [1] * k], [0] * len(rows) + [1])
                    if isinstance(best, Optimal) and best.value == 1:
                        return True
    return False


@pytest.mark.parametrize("name", every_strategy())
def test_games_are_what_was_asked_for_and_exact_as_doubles(name):
    @few
    @given(every_strategy()[name])
    def run(game):
        assert all(Fraction(float(x)) == x for table in game.tables for x in table)
        assert game.is_zero_sum or "zero_sum" not in name
        assert game.is_symmetric or "symmetric" not in name
        if "degenerate" in name:
            assert is_degenerate(game) == ("nondegenerate" not in name)

    run()


@either
@pytest.mark.parametrize("zero_sum", [False, True])
def test_the_planted_solution_is_an_equilibrium(zero_sum, symmetric):
    supports = set()

    @settings(max_examples=40)
    @given(planted_games(zero_sum=zero_sum, symmetric=symmetric))
    def run(planted):
        game, *mixes = planted
        for player, (own, other) in enumerate([mixes, mixes[::-1]]):
            earned = [
                sum(a * b for a, b in zip(r, other, strict=True)) for r in game.matrix(player)
            ]
            assert sum(own) == 1
            assert own.support == tuple(k for k, x in enumerate(earned) if x == max(earned))
        supports.add(len(mixes[0].support))

    run()
    assert max(supports) >= 3


@both
@pytest.mark.parametrize("family", ["plain", "degenerate", "nondegenerate"])
def test_shape_and_entries(draw, family):
    entries = st.sampled_from([0.1, 2, Fraction(1, 3), 7, 11, 13])
    allowed = {Fraction(0.1), 2, Fraction(1, 3), 7, 11, 13}

    @few
    @given(draw(shape=(2, st.integers(2, 3)), entries=entries, family=family))
    def run(game):
        assert game.shape in ((2, 2), (2, 3))
        assert set(game.tables[0]) <= allowed
        assert family == "plain" or is_degenerate(game) == (family == "degenerate")

    run()


@few
@given(st.data())
def test_a_shape_may_be_a_strategy(data):
    assert data.draw(games(shape=st.just((4, 1)))).shape == (4, 1)
    side = st.integers(2, 4)
    assert data.draw(games(shape=(side, side), symmetric=True)).is_symmetric


def test_the_hard_families_are_hard():
    once = settings(phases=[Phase.generate])

    def gaps(game):
        return [abs(a - b) for a, b in combinations(set(game.tables[0]), 2)] or [1]

    scaled = find(
        games(family="badly-scaled"), lambda g: max(gaps(g)) > 1e12 * min(gaps(g)), settings=once
    )
    tied = find(games(family="nearly-tied"), lambda g: min(gaps(g)) < 1e-12, settings=once)
    assert scaled != tied


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_shrinks_to_small_entries(family):
    game = find(zero_sum_games(shape=(2, 2), family=family), lambda game: game.tables[0][1] > 0)
    assert all(x.denominator == 1 and abs(x) <= 2 for x in game.tables[0])


def test_the_default_games_have_large_supports():
    supports = []

    @for_all(zero_sum_games(), max_examples=200)
    def run(game):
        supports.append(len(minimax(game).row.support))

    run()
    assert supports.count(1) < 70
    assert max(supports) >= 8


def test_a_double_oracle_that_stops_early_is_caught_on_a_small_game():
    @hypothesis.seed(0)
    @for_all(zero_sum_games(), phases=[Phase.generate, Phase.shrink])
    def run(game):
        assert_minimax(game, *double_oracle(game.to_arrays(dtype=float)[0], steps=6))

    with pytest.raises(WrongAnswerError) as caught:
        run()
    game = caught.value.report.game
    assert sum(game.shape) <= 12
    assert max(map(abs, game.tables[0])) <= 3
    assert_minimax(game, *double_oracle(game.to_arrays(dtype=float)[0]))


@both
@pytest.mark.parametrize("family", sorted({*FAMILIES} - {"nondegenerate"}))
def test_large_games_are_drawn(draw, family):
    drawn, floats = set(), st.floats(-1, 1) if family == "degenerate" else None

    @for_all(draw(shape=(70, 70), family=family, entries=floats), max_examples=2)
    def run(game):
        drawn.add(game)

    run()
    assert [game.shape for game in drawn] == [(70, 70)] * 2


def test_a_large_nondegenerate_game_is_refused():
    with pytest.raises(LimitError, match="17x17"):
        find(games(shape=(70, 70), family="nondegenerate"), bool)


@pytest.mark.parametrize("fault", [DeadlineExceeded, FailedHealthCheck])
def test_for_all_is_patient_where_given_is_not(fault, monkeypatch):
    """The profile has a deadline or health checks, and the clock jumps at each reading."""
    monkeypatch.setattr("time.perf_counter", partial(next, count(step=100)))
    checks = list(HealthCheck) if fault is DeadlineExceeded else []
    deadline = 200 if fault is DeadlineExceeded else None
    settings.register_profile(
        "strict", settings(), deadline=deadline, suppress_health_check=checks, max_examples=20
    )
    settings.load_profile("strict")
    try:
        strict, patient = (own(games(shape=(2, 2)))(lambda _: None) for own in (given, for_all))
    finally:
        settings.load_profile("seeded")
    patient()
    with pytest.raises(fault):
        strict()


def test_shrinking_keeps_only_the_cell_that_matters():
    assert find(zero_sum_games(), lambda game: max(game.tables[0]) > 6) == Game([[7]])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"shape": 3}, "two positive whole numbers"),
        ({"shape": (2, 0)}, "two positive whole numbers"),
        ({"shape": (2, 3), "symmetric": True}, "square, not 2x3"),
        ({"shape": (1, 1), "family": "degenerate"}, "no 1x1 game"),
        ({"entries": range(3)}, "entries must be a strategy"),
        ({"family": "tied"}, "family must be one of plain, "),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(InputError, match=words):
        games(**options)
