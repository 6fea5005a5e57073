import itertools
import pickle
import subprocess
import sys
from fractions import Fraction as F
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exactgames as eg
from exactgames import Game, InputError
from exactgames.testing import (
    WrongAnswerError,
    assert_equilibria,
    assert_equilibrium,
    assert_minimax,
    games,
    judge_equilibria,
    judge_equilibrium,
    judge_minimax,
)
from tests.support import CASES, ROOT, case_game, case_id, fractions
from tests.testing import solvers

PENNIES, HALF = [[1, -1], [-1, 1]], [0.5, 0.5]
SEXES = ([[3, 0], [0, 2]], [[2, 0], [0, 3]])
SEXES_ALL = [([1, 0], [1, 0]), ([0, 1], [0, 1]), ([0.6, 0.4], [0.4, 0.6])]
# Row 0 against any mix with at least 1/2 on column 0 is an equilibrium.
SEGMENT = ([[1, 0], [0, 1]], [[1, 1], [0, 1]])
# Three components: row 0 against any mix of columns 0 and 1, a mixed segment, and a corner.
APART = ([[1, 1, 0], [0, 0, 1]], [[1, 1, 0], [0, 0, 1]])


@pytest.mark.parametrize("name", solvers.every_strategy())
def test_a_correct_solver_raises_no_false_alarm(name):
    @settings(max_examples=12)
    @given(solvers.every_strategy()[name])
    def run(game):
        a, b = solvers.doubles(*game.payoffs)
        if game.is_zero_sum:
            assert_minimax(a, *solvers.minimax(a))
        assert_equilibria((a, b), solvers.extreme_equilibria(a, b), extreme=True)
        found = solvers.one_from_each_component(a, b)
        assert_equilibria(game, found)
        assert_equilibrium(game, *found[0])

    run()


@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_what_lrsnash_found_passes_and_less_does_not(case):
    game, exact = case_game(case), fractions(case["extreme_equilibria"])
    found = [solvers.doubles(*pair) for pair in exact]
    assert_equilibria(game, found, extreme=True)
    assert judge_equilibria(game, exact[1:], tol=0, extreme=True).kinds == ("missed",)
    assert judge_equilibria(game, [*found, found[0]]).kinds == ("repeated",)


@settings(max_examples=50)
@given(games(), st.randoms(use_true_random=True))
def test_regret_agrees_with_numpy(game, rng):
    a, b = solvers.doubles(*game.payoffs)
    x, y = (np.array([rng.random() for _ in range(count)]) for count in game.shape)
    x, y = x / x.sum(), y / y.sum()
    ranges = np.ptp(a) or 1, np.ptp(b) or 1
    gains = (max(a @ y) - x @ a @ y) / ranges[0], (max(x @ b) - x @ b @ y) / ranges[1]
    assert float(judge_equilibrium(game, x, y).regret) == pytest.approx(max(gains), abs=1e-12)
    value = float(eg.minimax(Game(a)).value)
    loss = max(value - min(x @ a), max(a @ y) - value) / ranges[0]
    assert float(judge_minimax(a, x, y).regret) == pytest.approx(loss, abs=1e-12)


def test_any_optimal_strategy_passes():
    for row in ([1, 0], [0, 1], [0.3, 0.7]):
        assert assert_minimax([[1, 2], [1, 3]], row, [1, 0], 1.0).distance < 1e-16


@pytest.mark.parametrize(
    ("row", "kind", "words"),
    [
        ([0.6, 0.4], "regret", "against column 1, row does worse than the value by 0.2"),
        ([float("nan"), 1], "nan", "row[0] is nan"),
        (np.array([0, np.inf], np.float32), "nan", "row[1] is inf"),
        (np.array([0, np.nan], np.longdouble), "nan", "row[1] is nan"),
        ([1.5, -0.5], "negative", "row[1] is negative: -0.5"),
        ([1, 1], "sum", "add up to 1 + 1"),
        ([0, 0], "sum", "add up to 1 - 1"),
        ([0.5, 0.5, 0], "shape", "row has length 3, but the player has 2"),
        (np.full((2, 1), 0.5), "shape", "row[0] is of type list, not a number"),
        ([0.5j, 0.5], "shape", "row[0] is of type complex"),
        ({0: 0.5, 7: 0.5}, "shape", "row is of type dict"),
        (None, "shape", "row is None"),
        (0.5, "shape", "row is of type float"),
    ],
)
def test_each_fault_is_named(row, kind, words):
    with pytest.raises(AssertionError) as caught:
        assert_minimax(PENNIES, row, HALF)
    assert caught.value.report.kinds == (kind,)
    assert words in " ".join(str(caught.value).split())
    assert judge_equilibrium(PENNIES, row, HALF).kinds == (kind,)
    listed = judge_equilibria(PENNIES, [(HALF, HALF), (row, HALF)])
    assert listed.kinds == ({"regret": "spurious"}.get(kind, kind),)


def test_the_player_at_fault_is_named():
    (fault,) = judge_minimax(PENNIES, HALF, [1, 0]).faults
    assert fault.message.startswith("against row 0, col does worse")


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (F(1, 10**40), 0), (10**400, 0), (1, 10**12)])
@pytest.mark.parametrize("judge", [judge_minimax, judge_equilibrium])
def test_the_tolerance_is_a_share_of_the_range(judge, scale, shift):
    game = Game([[payoff * scale + shift for payoff in row] for row in PENNIES])
    row = [F(1, 2) + F(1, 1000), F(1, 2) - F(1, 1000)]
    assert judge(game, row, HALF, tol=F(1, 1000))
    report = judge(game, row, HALF, tol=F(999, 10**6))
    assert (report.kinds, report.regret) == (("regret",), F(1, 1000))
    assert "0.001 of the range" in " ".join(str(report).split())


def test_each_player_has_a_range_of_their_own():
    game = ([[1e12, 0], [0, 1e12]], [[0, 1e-12], [0, 1e-12]])
    assert judge_equilibrium(game, [1, 0], [1, 0]).regret == 1


def test_values():
    assert judge_minimax(PENNIES, HALF, HALF, 1.9e-9)
    assert judge_minimax(PENNIES, HALF, HALF, np.array(2.1e-9)).kinds == ("value",)
    assert judge_minimax(PENNIES, HALF, HALF, np.nan).kinds == ("nan",)
    assert judge_minimax(PENNIES, HALF, HALF, [0]).kinds == ("shape",)
    assert judge_minimax([[1, 2]], [1], [1, 0], 0).kinds == ("value",)


def test_a_value_need_be_no_closer_than_doubles_allow():
    game, mix = np.eye(3) + 1e12, [1 / 3] * 3
    assert judge_minimax(game, mix, mix, 1e12 + 1 / 3)
    assert not judge_minimax(game, mix, mix, 1e12 + 0.334)
    assert not judge_minimax(game, [F(1, 3)] * 3, [F(1, 3)] * 3, 1e12 + 1 / 3, tol=0)


@pytest.mark.parametrize(("payoff", "error"), [(0, 1e-9), (1e-20, 1e-9), (1e6, 1e-3)])
def test_constant_games(payoff, error):
    game = np.full((2, 2), payoff)
    assert judge_minimax(game, [0.3, 0.7], [1, 0], payoff + error / 2).regret == 0
    assert judge_minimax(game, [0.3, 0.7], [1, 0], payoff + error / 2)
    assert not judge_minimax(game, [0.3, 0.7], [1, 0], payoff + error * 2)
    assert judge_equilibria(game, [([0.3, 0.7], HALF)])


def test_floats_are_read_by_their_binary_value():
    assert judge_minimax([[0.1]], [1], [1], 0.1, tol=0).exact.value == F(0.1) != F(1, 10)
    assert judge_minimax(np.float32([[0.1]]), [1], [1]).exact.value == F(float(np.float32(0.1)))


def test_rounding_noise_in_weights_is_forgiven():
    assert judge_minimax([[2], [1]], [1 + 1e-12, -1e-15], [1 - 1e-12]).regret == 0


def test_distance_is_reported_but_not_judged():
    report = assert_minimax([[1, 9], [1 - 2**-50, 9]], [0, 1], [1, 0])
    assert report.distance == 1
    assert 0 < report.regret < 1e-15


def test_distance_is_to_the_set_and_not_to_its_corners():
    assert judge_equilibrium(SEGMENT, [1, 0], [0.75, 0.25]).distance == 0
    assert judge_equilibrium(SEGMENT, [0.875, 0.125], [0.75, 0.25]).distance == F(1, 8)
    game = [[0, 0], [-1, 1], [3, -1]]  # Row must put three times as much on 1 as on 2
    assert judge_minimax(game, [0, 0.5, 0.5], [0.25, 0.75]).distance == F(1, 6)


def test_missed_spurious_and_repeated():
    assert_equilibria(SEXES, iter(SEXES_ALL))
    assert_equilibria(SEXES, eg.equilibria(Game(*SEXES)), tol=0)
    found = [SEXES_ALL[0], (HALF, HALF), ([1 - 1e-12, 1e-12], [1, 0]), SEXES_ALL[1]]
    spurious, repeated, missed = judge_equilibria(SEXES, found).faults
    assert spurious.message.startswith("found[1] is no equilibrium: switching to row 0 gains 0.25")
    assert repeated == ("repeated", "found[2] is found[0] again")
    assert missed == ("missed", "row (3/5, 2/5), col (2/5, 3/5)")
    assert len(judge_equilibria(SEXES, []).faults) == 3


@pytest.mark.parametrize("found", [None, 3, [([1, 0],)], SEXES_ALL[0][0], itertools.repeat(0)])
def test_what_is_no_list_of_pairs(found):
    assert "shape" in judge_equilibria(SEXES, found).kinds


def test_any_point_stands_for_its_component():
    inside, corner = ([1, 0], [0.5, 0.5, 0]), ([0, 1], [0, 0, 1])
    mixed = (HALF, [0.25, 0.25, 0.5])
    assert judge_equilibria(APART, [inside, corner, mixed])
    assert judge_equilibria(APART, [inside, ([1, 0], [1, 0, 0]), corner, mixed])
    (fault,) = judge_equilibria(APART, [corner, mixed]).faults
    assert fault.message == "the whole component that contains row (1, 0), col (1, 0, 0)"


def test_the_middle_of_a_segment_is_neither_of_its_ends():
    game = ([[0, 0]], [[1, 1]])
    assert judge_equilibria(game, [([1], HALF)])
    assert len(judge_equilibria(game, [([1], HALF)], extreme=True).faults) == 2
    assert len(judge_equilibria(game, [([1], HALF), ([1], [1, 0])], extreme=True).faults) == 1


def test_equilibria_closer_together_than_the_tolerance_are_not_repeats():
    payoffs = [[1, 0], [0, 2**-40]]
    found = solvers.extreme_equilibria(payoffs, payoffs)
    assert judge_equilibria((payoffs, payoffs), found)
    assert judge_equilibria((payoffs, payoffs), [*found, found[-1]]).kinds == ("repeated",)


def test_a_good_answer_far_from_the_exact_one_is_not_a_miss():
    tiny = 2**-40
    game = ([[tiny, 0], [0, tiny], [-1, -1]], [[0, tiny], [tiny, 0], [1, 1]])
    report = assert_equilibria(game, [([0.4, 0.6, 0], HALF)])
    assert report.distance > 0.09


@pytest.mark.parametrize(
    "game", [Game([[0.1, 2**-70], [3e200, -1]], floats="binary"), Game([["1/3", 0], [0, 1]]), SEXES]
)
def test_a_failure_prints_code_that_builds_the_game(game):
    with pytest.raises(WrongAnswerError) as caught:
        assert_equilibrium(game, [0, 1], [1, 0])
    copy = pickle.loads(pickle.dumps(caught.value))
    assert copy.report == caught.value.report
    variables = {"Game": Game}
    exec(str(copy).split("\n\n")[2], variables)  # noqa: S102
    assert variables["game"] == (game if isinstance(game, Game) else Game(*game))
    assert "equilibri" in str(copy).partition("Its answer")[2]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: judge_minimax(SEXES, HALF, HALF), "needs a constant-sum game"),
        (lambda: judge_minimax([[1, np.nan]], [1], HALF), "column 2: nan is not a finite"),
        (lambda: judge_minimax(PENNIES, HALF, HALF, tol=-1), "tol must be at least 0"),
        (lambda: judge_minimax(PENNIES, HALF, HALF, tol=np.nan), "tol: nan is not a finite"),
        (lambda: judge_equilibrium(Game(*np.zeros((3, 1, 1, 1))), [1], [1]), "two players"),
    ],
)
def test_a_bad_question_is_not_the_solvers_fault(call, words):
    with pytest.raises(InputError, match=words):
        call()


def test_the_oracles_work_without_hypothesis():
    script = """if True:
        import sys
        sys.modules["hypothesis"] = None
        from exactgames.testing import *
        assert_minimax([[1]], [1.0], [1.0])
        assert "numpy" not in sys.modules
        assert crosscheck(lambda a: ([1], [1]), [[[1]]])
        games()
    """
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert run.stderr.endswith('needs Hypothesis: pip install "exactgames[testing]"\n')


def blotto(troops, fields=4):
    plans = [own for own in product(range(troops + 1), repeat=fields) if sum(own) == troops]
    return np.sign(np.array(plans)[:, None] - np.array(plans)).sum(axis=2) / 10


@pytest.mark.parametrize("judge", [judge_minimax, judge_equilibrium])
def test_a_large_game_is_saved_and_the_fault_comes_first(judge, tmp_path, monkeypatch):
    monkeypatch.setattr("exactgames.testing.report._folder", lambda: str(tmp_path / "a b"))
    a = blotto(4)
    report = judge(a, *[np.eye(len(a))[0]] * 2)
    assert "could not be saved" in str(report)
    (tmp_path / "a b").mkdir()
    lines = str(report).splitlines()
    assert (lines[2].startswith("- regret"), len(lines) < 15) == (True, True)
    (code,) = (word for word in str(report).split() if word.startswith("exactgames.read("))
    assert eval(code, {"exactgames": eg}) == Game(a, floats="binary")  # noqa: S307
    assert len(list((tmp_path / "a b").iterdir())) == 1
