"""The check on the rate, with solvers whose regret is known, and with real ones."""

from functools import partial

import pytest

import exactgames as eg
from exactgames.testing import WrongAnswerError, assert_converges, judge_converges
from tests.support import DATA
from tests.testing.learners import BUGS, cfr, fictitious_play, joint_play, regret_matching

GAME = [[4, -3, 0], [-2, 1, 3], [0, 5, -4]]
SKEWED = [[3, 0, 9], [0, 1, 9], [-9, -9, 9]]


def with_regret(regret):
    """A solver of [[1], [0]], where the weight of the second row is the regret."""
    return lambda a, count: ([1 - regret(count), regret(count)], [1], 1 - regret(count))


@pytest.mark.parametrize(
    ("regret", "options", "ok"),
    [
        (lambda t: t**-0.5, {}, True),
        (lambda t: t**-0.5, {"rate": 1}, False),
        (lambda t: 1 / t, {"rate": 1}, True),
        (lambda t: t**-0.2, {}, False),
        (lambda t: max(t**-0.5, 0.05), {}, False),
        (lambda t: 0 if t in (1, 256) else t**-0.5, {}, True),
        (lambda t: 0.5 if t == 1024 else t**-0.5, {}, False),
        (lambda t: 1e-12, {}, True),
        (lambda t: t**-0.5, {"constant": 1}, True),
        (lambda t: t**-0.5, {"constant": 0.9}, False),
    ],
)
def test_known_regrets(regret, options, ok):
    report = judge_converges(with_regret(regret), [[1], [0]], **options)
    assert report.kinds == (() if ok else ("rate",))
    assert float(report.regret) == pytest.approx(regret(4096))


@pytest.mark.parametrize("solver", [regret_matching, fictitious_play])
def test_learners_of_matrix_games(solver):
    assert_converges(solver, GAME)
    # Two bugs do little harm there. The second stalls so low that it takes a long run to see.
    harder = {"mean baseline": (SKEWED, 4096), "explores": (SKEWED, 32768)}
    for bug in BUGS[solver]:
        game, iterations = harder.get(bug, (GAME, 4096))
        assert not judge_converges(partial(solver, bug=bug), game, iterations=iterations), bug


@pytest.mark.parametrize(
    ("number", "bugs"),
    [
        (1, ["one sign", "no chance in the reach", "no opponent in the reach", "last iterate"]),
        (2, ["own reach in the regret"]),
        (3, ["average by their reach", "backs up the best"]),
    ],
)
def test_cfr_on_trees_that_were_drawn(number, bugs):
    tree = eg.read(DATA / "cfr" / f"{number}.txt")
    judge = partial(judge_converges, game=tree, iterations=1024)
    assert judge(cfr)
    assert [judge(partial(cfr, bug=bug)).kinds for bug in bugs] == [("rate",)] * len(bugs)


def test_swap_regret_falls_only_if_it_is_minimised():
    """In Shapley's game, regret matching circles outside the correlated equilibria."""
    game = [[0, 1, 0], [0, 0, 1], [1.5, 0, 0]], [[0, 0, 1], [1, 0, 0], [0, 1, 0]]

    def judged(swap, problem):
        def solver(a, b, count):
            return joint_play(a, b, iterations=count, swap=swap)

        return judge_converges(solver, game, problem=problem, iterations=1024).kinds

    assert judged(True, "correlated") == judged(False, "coarse-correlated") == ()
    assert judged(False, "correlated") == ("rate",)


def test_an_unusable_run_is_named():
    with pytest.raises(WrongAnswerError, match="sum: after 1 iteration, the weights of row"):
        assert_converges(partial(regret_matching, bug="off by one"), GAME)
    report = judge_converges(lambda tree, count: 1 / 0, eg.example("kuhn-poker"), problem="tree")
    assert report.kinds == ("exception",)


@pytest.mark.parametrize(
    ("solver", "options", "message"),
    [
        (lambda a: None, {}, r"called as solver\(A, iterations\)"),
        (cfr, {"problem": "tree"}, "a Tree is needed"),
        (regret_matching, {"iterations": 100}, "from 256 up"),
        (regret_matching, {"rate": -0.5}, "rate must be positive"),
        (regret_matching, {"rate": 1000}, "rate is an exponent"),
        (regret_matching, {"constant": "large"}, "constant"),
    ],
)
def test_bad_questions(solver, options, message):
    with pytest.raises(eg.InputError, match=message):
        judge_converges(solver, GAME, **options)
