"""Time exactgames beside its peers, and compare their answers. Prints a Markdown table.

python -m benchmarks [--repeats N] [WORD...]     # only the rows whose name has a WORD
"""

import argparse
import compileall
import gc
import shutil
import subprocess
import sys
import time
from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import exactgames as eg
from tests.oracles import games, peers


def our_minimax(matrix):
    return peers.timed(lambda: eg.minimax(eg.Game(matrix)).value)


def our_minimax_of_each(matrices):
    return peers.timed(lambda: [eg.minimax(eg.Game(matrix)).value for matrix in matrices])


def our_equilibria(a, b, certify=True):
    found, seconds = peers.cpu_timed(lambda: eg.equilibria(eg.Game(a, b), certify=certify))
    return {(tuple(item.row), tuple(item.col)) for item in found}, seconds


def our_uncertified(a, b):
    return our_equilibria(a, b, certify=False)


def our_verify_complete(a, b):
    text = eg.equilibria(eg.Game(a, b)).certificate.to_json()
    claim, seconds = peers.cpu_timed(lambda: eg.verify(text))
    listed = (item["strategies"] for item in claim.details["equilibria"])
    return {tuple(tuple(map(Fraction, mix)) for mix in own) for own in listed}, seconds


def our_elimination(matrix):
    return peers.timed(lambda: eg.eliminate(eg.Game(matrix), mixed=True).remaining)


def our_verify(matrix):
    text = eg.minimax(eg.Game(matrix)).certificate.to_json()
    return peers.timed(lambda: Fraction(eg.verify(text).details["value"]))


# A peer's name, how to run it, and the program or module that it needs.
PEERS = {
    "HiGHS": (peers.highs, "scipy"),
    "SoPlex": (peers.soplex, "soplex"),
    "QSopt_ex": (peers.qsopt, "esolver"),
    "lrsnash": (peers.lrsnash, "lrsnash"),
    "Nashpy": (peers.nashpy, "nashpy"),
    "finding": (our_uncertified, "exactgames"),
    "solving": (our_minimax, "exactgames"),
}
EXACT_PEERS = ["SoPlex", "QSopt_ex"]


# Each of these makers takes a seed, and gives the arguments for a solver.
def seeded(family, *arguments):
    return lambda seed: (family(*arguments, seed=seed),)


def fixed(family, *arguments):
    return lambda seed: (family(*arguments),)


def small_games(seed):
    return ([games.dense(4, seed=100 * seed + k) for k in range(100)],)


def bimatrix(size, high):
    return lambda seed: [games.dense(size, low=0, high=high, seed=2 * seed + k) for k in (0, 1)]


def identity(size):
    return lambda seed: [[[int(i == j) for j in range(size)] for i in range(size)]] * 2


# Each row: its name, the game for a seed, our solver, the peers, and a multiple of the repeats.
ROWS = [
    ("Zero-sum, 100 games of 4x4", small_games, our_minimax_of_each, ["Nashpy"], 5),
    ("Zero-sum, dense 100x100", seeded(games.dense, 100), our_minimax, ["HiGHS"], 5),
    ("Zero-sum, dense 300x300", seeded(games.dense, 300), our_minimax, ["HiGHS", *EXACT_PEERS], 1),
    ("Zero-sum, dense 600x600", seeded(games.dense, 600), our_minimax, ["HiGHS"], 1),
    ("Zero-sum, dense 1000x1000", seeded(games.dense, 1000), our_minimax, ["HiGHS"], 1),
    ("Zero-sum, dense 2000x2000", seeded(games.dense, 2000), our_minimax, ["HiGHS"], 1),
    ("Elimination by mixtures, 300x300", seeded(games.dense, 300), our_elimination, [], 1),
    ("Blotto, 10 troops on 4 fields", fixed(games.blotto, 10, 4), our_minimax, EXACT_PEERS, 3),
    ("Guessing within one, 300", fixed(games.guess_within_one, 300), our_minimax, EXACT_PEERS, 3),
    ("Random tournament of 200", seeded(games.tournament, 200), our_minimax, EXACT_PEERS, 3),
    ("Thin, 10x5000", seeded(games.dense, 10, 5000), our_minimax, ["SoPlex"], 3),
    ("Thin, 5000x10", seeded(games.dense, 5000, 10), our_minimax, ["SoPlex"], 3),
    ("Fractions, 100x100", seeded(games.unlike_denominators, 100), our_minimax, ["SoPlex"], 1),
    ("Hilbert-like, 30x30", fixed(games.hilbert, 30), our_minimax, ["SoPlex"], 1),
    ("Hilbert-like, 60x60", fixed(games.hilbert, 60), our_minimax, ["SoPlex"], 1),
    ("30th-digit ties, 100x100", seeded(games.nearly_tied, 100), our_minimax, ["SoPlex"], 1),
    ("Verifying 300x300, from its text", seeded(games.dense, 300), our_verify, ["solving"], 1),
    ("Verifying 1000x1000, from its text", seeded(games.dense, 1000), our_verify, ["solving"], 1),
    ("All equilibria, 12x12", bimatrix(12, 99999), our_equilibria, ["lrsnash"], 1),
    ("All equilibria, 14x14", bimatrix(14, 99999), our_equilibria, ["lrsnash"], 1),
    ("All equilibria, 16x16", bimatrix(16, 99999), our_equilibria, ["lrsnash"], 1),
    ("All equilibria, 24x24", bimatrix(24, 99999), our_equilibria, [], 1),
    ("All equilibria, 16x16 in 0..9", bimatrix(16, 9), our_equilibria, ["lrsnash"], 1),
    ("All equilibria, 10x10 in 0..2", bimatrix(10, 2), our_equilibria, ["lrsnash"], 3),
    ("The same in 0..2, with `certify=False`", bimatrix(10, 2), our_uncertified, ["lrsnash"], 3),
    ("All equilibria, 13x13 in 0..2", bimatrix(13, 2), our_equilibria, ["lrsnash"], 1),
    ("All equilibria, 12x12 identity", identity(12), our_equilibria, ["lrsnash"], 1),
    ("Verifying all equilibria of 16x16", bimatrix(16, 99999), our_verify_complete, ["finding"], 1),
]  # fmt: skip


def agree(ours, theirs):
    if isinstance(theirs, list):
        return all(map(agree, ours, theirs))
    return abs(ours - theirs) < 1e-6 if isinstance(theirs, float) else ours == theirs


def measure(name, make, solver, names, repeats):
    """Each solver in turn on each game. A peer's ratio is the median of its time over ours."""
    ours, theirs, notes = [], {peer: [] for peer in names}, {}
    for seed in range(repeats):
        game = make(seed)
        gc.collect()
        answer, seconds = solver(*game)
        ours.append(seconds)
        for peer in (peer for peer in names if peer not in notes):
            try:
                other, seconds = PEERS[peer][0](*game)
            except subprocess.TimeoutExpired:
                notes[peer] = f"over {peers.TIME_LIMIT} s"
                continue
            theirs[peer].append(seconds)
            if not agree(answer, other):
                notes[peer] = "no answer" if other is None else "A DIFFERENT ANSWER"
    cells = [
        f"{peer}: {notes[peer]}"
        if peer in notes
        else f"{peer} {time_text(median(times))} "
        f"(**{median(a / b for a, b in zip(times, ours, strict=True)):.1f}x**)"
        for peer, times in theirs.items()
    ]
    print(f"| {name} | {time_text(median(ours))} | {'; '.join(cells)} |", flush=True)
    return "A DIFFERENT ANSWER" not in notes.values()


def time_text(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.2g} ms"


def measure_whole_process(name, repeats):
    command = [sys.executable, "-m", "exactgames", "solve", name]
    compileall.compile_dir(Path(eg.__file__).parent, quiet=1)  # as installing does
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    print(
        f"| `exactgames solve {name}`, whole process | {time_text(median(times))} | |", flush=True
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()

    def wanted(name):
        return not args.words or any(word.lower() in name.lower() for word in args.words)

    present = [name for name, (_, need) in PEERS.items() if shutil.which(need) or find_spec(need)]
    print(f"Missing peers: {', '.join(name for name in PEERS if name not in present) or 'none'}\n")
    # Imports are left out of the times, for us and for the peers in Python.
    our_minimax(games.dense(30))
    our_equilibria(*bimatrix(11, 9)(0))
    print("| Work | exactgames | Peer, and its time over ours |\n|---|---|---|")
    agreed = [
        measure(name, make, solver, [p for p in names if p in present], args.repeats * multiple)
        for name, make, solver, names, multiple in ROWS
        if wanted(name)
    ]
    for name in ("guess-within-one", "guess-apart", "guess-together"):
        if wanted(f"{name} whole process"):
            measure_whole_process(name, 5 * args.repeats)
    if wanted("sizes of certificates"):
        print()
        for size in (12, 16, 20):
            proof = eg.equilibria(eg.Game(*bimatrix(size, 99999)(0)), certify=True).certificate
            print(f"Completeness certificate, {size}x{size}: {len(proof.to_json()) // 1000:,} kB")
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
