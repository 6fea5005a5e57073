import ctypes
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import psutil
import pytest
from hypothesis import strategies as st

import exactgames as eg
from exactgames import Game, InputError
from exactgames.testing import adapter, crosscheck, games, solve_many, zero_sum_games
from exactgames.testing.adapters import NAMES
from tests.support import ROOT, dask_executor
from tests.testing import solvers

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals and fork")
SEXES = ([[3, 0], [0, 2]], [[2, 0], [0, 3]])


def unruly(folder):
    """A solver that misbehaves as its game's one payoff says, and notes each process it uses."""

    def solver(a):
        (folder / str(os.getpid())).touch()
        print("noise")
        os.write(1, b"noise")
        os.write(2, b"noise")
        match a[0, 0]:
            case 1:
                raise ValueError("planted")
            case 2:
                sys.exit(3)
            case 3:
                child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
                (folder / str(child.pid)).touch()
                while True:
                    pass
            case 4:
                ctypes.PyDLL(None).sleep(60)  # in C, holding the interpreter's lock
            case 5:
                os._exit(7)
            case 6:
                os.kill(os.getpid(), signal.SIGKILL)
            case 7:
                return threading.Lock()
        return [1.0], [1.0], a[0, 0]

    return solver


def survivors(folder):
    def is_alive(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = [int(path.name) for path in folder.iterdir()]
    assert pids
    deadline = time.monotonic() + 20
    while any(map(is_alive, pids)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return list(filter(is_alive, pids))


def check_survival(solver, folder, executor=None):
    summary = crosscheck(solver, [[[k]] for k in range(9)], timeout=0.5, executor=executor)
    counts = {kind: tally.games for kind, tally in summary.faults.items()}
    assert counts == {"crash": 2, "exception": 2, "timeout": 2, "shape": 1}
    assert (summary.games, summary.failed, bool(summary)) == (9, 7, False)
    text = str(pickle.loads(pickle.dumps(summary)))
    assert "ValueError: planted" in text
    assert "exited with status 7" in text
    assert survivors(folder) == []


@posix
def test_an_unruly_solver_does_no_harm(tmp_path, capfd):
    before = psutil.Process().children()
    check_survival(unruly(tmp_path), tmp_path)
    assert capfd.readouterr() == ("", "")
    assert psutil.Process().children() == before


@posix
def test_a_solver_that_cannot_be_pickled(tmp_path, capfd):
    lock, solver = threading.Lock(), unruly(tmp_path)
    with ThreadPoolExecutor(1) as threads:
        check_survival(lambda a: lock and solver(a), tmp_path, threads)
    assert capfd.readouterr() == ("", "")


def check_executor(executor, folder):
    check_survival(unruly(folder), folder, executor)
    results = solve_many([[[1, -1], [-1, 1]], [[]], SEXES], executor=executor, return_errors=True)
    assert results[0] == eg.minimax(Game([[1, -1], [-1, 1]]))
    assert str(results[1]) == "games[1]: the table of payoffs is empty"
    assert eg.verify(results[2].certificate, game=Game(*SEXES)).kind == "all-equilibria"


@posix
def test_on_a_process_pool(tmp_path):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        check_executor(pool, tmp_path)

        def run(executor):
            listed = [[[k % 7, 3]] for k in range(70)]
            return crosscheck(lambda a: ([1], [1, 0]), listed, executor=executor)

        assert run(pool) == run(None)
        lock = threading.Lock()
        with pytest.raises(InputError, match="cannot be sent to the executor"):
            crosscheck(lambda a: lock, [[[1]]], executor=pool)


@posix
def test_on_a_dask_cluster(tmp_path):
    (folder := tmp_path / "processes").mkdir()
    with dask_executor(tmp_path) as executor:
        check_executor(executor, folder)


@posix
def test_a_hanging_solver_ends_even_if_its_caller_is_killed(tmp_path):
    script = f"""if True:
        import os, signal
        from exactgames.testing import crosscheck
        def solver(a):
            open(os.path.join({str(tmp_path)!r}, str(os.getpid())), "w").close()
            os.kill(caller, signal.SIGKILL)
            while True:
                pass
        caller = os.getpid()
        crosscheck(solver, [[[1]]], timeout=0.5)
    """
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == -signal.SIGKILL
    assert survivors(tmp_path) == []


@posix
def test_a_solver_that_always_hangs_is_given_up():
    lock = threading.Lock()  # so that it is forked, which restarts sooner
    summary = crosscheck(lambda a: lock and time.sleep(60), [[[1]]] * 30, timeout=0.01)
    assert (summary.games, summary.failed, summary.skipped) == (10, 10, 20)


@posix
def test_a_module_may_cross_check_its_own_solver_as_it_is_imported(tmp_path):
    (tmp_path / "eager.py").write_text(
        "from exactgames.testing import crosscheck\n"
        "open('imports', 'a').write('.')\n"
        "assert len(open('imports').read()) < 5\n"
        "def solver(a): return [1], [1]\n"
        "print(crosscheck(solver, [[[1]]]).ok)\n"
    )
    script = f"import sys; sys.path.append({str(ROOT)!r}); import eager"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"True\n"
    assert (tmp_path / "imports").read_text() == ".."


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(
        f"import sys; sys.path.append({str(ROOT)!r})\n"
        "from exactgames.testing import crosscheck\n"
        "open('runs', 'a').write('.')\n"
        "print(crosscheck(lambda a: ([1], [1]), [[[1]]]))\n"
    )
    output = subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True)
    assert output == "No fault was found in 1 game.\n"
    assert (tmp_path / "runs").read_text() == "."


def test_a_correct_solver_passes():
    summary = crosscheck(solvers.minimax, examples=30)
    assert summary.ok and summary.worst_regret < 1e-15
    assert str(summary).startswith("No fault was found in 30 games.")


def test_the_example_is_shrunk():
    def assumes_a_positive_value(a):
        row, col, value = solvers.minimax(a)
        return row, col, abs(value)

    summary = crosscheck(assumes_a_positive_value, examples=30)
    assert summary.faults["value"].smallest.game == Game([[-1]])


def test_shrinking_stays_within_the_strategy():
    drawn = zero_sum_games(shape=(2, 2), entries=st.integers(3, 9))
    summary = crosscheck(lambda a: None, drawn, examples=5)
    assert summary.faults["shape"].smallest.game == Game([[3, 3], [3, 3]])


def test_a_comparison_without_slack_is_found_unaided():
    """The bug of a support enumeration that tests for best replies with ==."""

    def too_strict(a, b):
        found = solvers.extreme_equilibria(a, b)
        return [(x, y) for x, y in found if len({sum(r * y) for r in a[x > 0]}) == 1]

    drawn = games(family="nondegenerate")
    summary = crosscheck(too_strict, drawn, problem="equilibria", examples=60, shrink=False)
    assert list(summary.faults) == ["missed"]


def test_both_sides_see_the_game_in_doubles():
    summary = crosscheck(lambda a: ([1], [1], a[0, 0]), [Game([["1/3"]])], tol=0)
    assert summary.ok


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"solver": "simplex"}, "must be a function"),
        ({"solver": lambda a, b: None}, r"called as solver\(A\)"),
        ({"problem": "nash"}, "problem must be one of"),
        ({"games": []}, "no games"),
        ({"games": games}, "a strategy or a list, not a function"),
        ({"games": [SEXES]}, "needs a constant-sum game"),
        ({"games": [[[10**400]]]}, "too large for a double"),
        ({"timeout": 0}, "timeout must be"),
        ({"examples": 0}, "examples must be"),
        ({"games": [[[1]]], "executor": 2}, "must be an Executor"),
    ],
)
def test_bad_calls(arguments, words):
    with pytest.raises(InputError, match=words):
        crosscheck(**{"solver": solvers.minimax, **arguments})


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_solving_many_reads_floats_either_way(dtype):
    a = np.array([[0.1, 0.7], [0.3, 0.2]], dtype)
    (binary,), (decimal,) = solve_many([a]), solve_many([a], floats="decimal")
    assert eg.verify(binary.certificate, game=eg.Game(a, floats="binary")).kind == "minimax"
    assert eg.verify(decimal.certificate, game=eg.Game(a)).details["value"] == "19/70"
    with pytest.raises(
        eg.CertificateError, match=r'only as rounding.* solve_many floats="decimal"'
    ):
        eg.verify(binary.certificate, game=eg.Game(a))
    for other in (a + 0.001, a[:1]):
        with pytest.raises(eg.CertificateError) as caught:
            eg.verify(binary.certificate, game=other)
        assert "rounding" not in str(caught.value)


def test_solving_many():
    assert solve_many([[[1]], [[2, 3]]], solve=lambda game: game.shape) == [(1, 1), (1, 2)]
    with pytest.raises(InputError, match=r"games\[1\]: minimax needs a constant-sum game"):
        solve_many([[[1]], SEXES], solve=eg.minimax)


# QuantEcon takes long to compile, so benchmarks/crosscheck.py runs its adapters.
@pytest.mark.parametrize("name", [name for name in NAMES if not name.startswith("quantecon")])
def test_adapters_keep_rows_and_columns_apart(name):
    solver, a = adapter(name), np.array([[3.0, 0, 5], [0, 1, 5]])
    answer = solver(a) if solver.problem == "minimax" else solver(a, -a)
    row, col = (next(iter(answer)) if solver.problem.endswith("equilibria") else answer)[:2]
    assert [*row, *col] == pytest.approx([0.25, 0.75, 0.25, 0.75, 0])


def test_an_unknown_adapter():
    with pytest.raises(InputError, match=r"there are scipy\.linprog, "):
        adapter("linprog")
