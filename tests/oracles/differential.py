"""Compare answers with lrsnash and SoPlex on many small games that are rich in ties.

python -m tests.oracles.differential [GAMES [FIRST_SEED]]
"""

import random
import sys
from collections import Counter
from operator import mul

import exactgames as eg
from exactgames.linear.guided import solve_guided
from exactgames.strategic.zero_sum.optimal_sets import optimal_sets
from tests.oracles import peers
from tests.oracles.paths import lemke_howson
from tests.oracles.proofs import by_cases, by_vertices


def tied_matrix(rng, height, width):
    values = rng.choice([(0, 1), (0, 0, 0, 1), (-1, 0, 1), range(4), range(-5, 6), (0, 1, 1000)])
    matrix = [[rng.choice(values) for _ in range(width)] for _ in range(height)]
    if rng.random() < 0.2:
        matrix[rng.randrange(height)] = rng.choice(matrix)[:]
    return matrix


def random_game(rng):
    largest = rng.choice([3, 4, 5, 5, 6, 6, 7, 9])
    height, width = rng.randint(1, largest), rng.randint(largest // 2, largest)
    kind = rng.choice(["general", "general", "zero-sum", "common", "symmetric"])
    if kind == "general":
        return eg.Game(tied_matrix(rng, height, width), tied_matrix(rng, height, width))
    return eg.Game(tied_matrix(rng, width if kind == "symmetric" else height, width), matrix=kind)


def pairs(found):
    return {(tuple(item.row), tuple(item.col)) for item in found}


def is_shortest(mix, corners):
    """Whether an optimal mix is the shortest: no step towards a vertex shortens it."""
    return all(sum(map(mul, mix, corner)) >= sum(map(mul, mix, mix)) for corner in corners)


def compare(game, rng, counts):
    """The names of the comparisons that fail."""
    a, b = game.payoffs
    found, expected = eg.equilibria(game), peers.lrsnash(a, b)[0]
    value = peers.soplex(a)[0]
    agreed = {
        "equilibria": pairs(found) == expected and len(found) == len(expected),
        "cases": pairs(by_cases(game, floats=counts["games"] % 2)[0]) == expected,
        "vertices": pairs(by_vertices(game)[0]) == expected,
        "lemke-howson": pairs([lemke_howson(game, rng.randrange(sum(game.shape)))]) <= expected,
        "minimax": eg.minimax(eg.Game(a)).value == value,
        "fast path": solve_guided(a).value == value,
    }
    if game.is_zero_sum:
        agreed["optimal sets"] = pairs(optimal_sets(game).equilibria()) == expected
        even = eg.minimax(game, most_even=True)
        mixes = even.row, even.col
        agreed["most even"] = all(map(is_shortest, mixes, zip(*expected, strict=True)))
        counts.update(["zero-sum"])
    if game.is_symmetric:
        symmetric = {(x, y) for x, y in expected if x == y}
        agreed["symmetric"] = pairs(eg.symmetric_equilibria(game)) == symmetric
    counts.update(games=1, degenerate=found.is_degenerate, equilibria=len(found))
    return [name for name, same in agreed.items() if not same]


def main(count=20_000, first_seed=0):
    counts = Counter(disagreements=0)
    for seed in range(first_seed, first_seed + count):
        rng = random.Random(seed)
        game = random_game(rng)
        if failed := compare(game, rng, counts):
            counts["disagreements"] += 1
            print(f"seed {seed}: {', '.join(failed)}: {game!r}", flush=True)
    print(", ".join(f"{total:,} {name}" for name, total in counts.items()))
    return int(counts["disagreements"] > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
