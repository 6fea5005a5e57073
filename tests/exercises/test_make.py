"""Made games have what was promised, by lrsnash and by brute force."""

import json
from itertools import permutations, product
from math import lcm

import pytest

import exactgames as eg
from tests.oracles.peers import lrsnash
from tests.support import program


def matrices(game):
    return [[list(map(int, row)) for row in own] for own in game.payoffs]


def rounds_of_dominance(a, b):
    """How many there are, and the shape that they leave."""
    rows, cols, rounds = range(len(a)), range(len(a[0])), 0
    while True:
        kept = (
            [i for i in rows if not any(all(a[k][j] > a[i][j] for j in cols) for k in rows)],
            [j for j in cols if not any(all(b[i][k] > b[i][j] for i in rows) for k in cols)],
        )
        if tuple(map(len, kept)) == (len(rows), len(cols)):
            return rounds, (len(rows), len(cols))
        (rows, cols), rounds = kept, rounds + 1


@pytest.mark.parametrize(
    ("shape", "options", "supports", "dominance"),
    [
        ("2x2", {}, [2], (0, (2, 2))),
        ("3x3", {}, [3], (0, (3, 3))),
        ("5x5", {}, [5], (0, (5, 5))),
        ("2x4", {"denominator": 5}, [2], (0, (2, 4))),
        ("3x3", {"zero_sum": True}, [3], (0, (3, 3))),
        ("5x4", {"zero_sum": True}, [4], (0, (5, 4))),
        ("4x4", {"zero_sum": True, "support": 2}, [2], (0, (4, 4))),
        ("4x3", {"saddle": True}, [1], (0, (4, 3))),
        ("2x3", {"saddle": True}, [1], (2, (1, 1))),
        ("2x2", {"support": 1, "rounds": 1}, [1], (1, (1, 1))),
        ("3x4", {"rounds": 3}, [2], (3, (2, 2))),
        ("4x4", {"rounds": 6, "saddle": True}, [1], (6, (1, 1))),
        ("2x2", {"equilibria": 3}, [1, 1, 2], (0, (2, 2))),
        ("3x3", {"equilibria": 7}, [1, 1, 1, 2, 2, 2, 3], (0, (3, 3))),
        ("3x3", {"equilibria": 3, "rounds": 2}, [1, 1, 2], (2, (2, 2))),
    ],
)
def test_tables_are_as_requested(shape, options, supports, dominance):
    program("lrsnash")
    games = eg.make(shape, count=3, seed=1, time_limit=None, **options)
    assert len(games) == 3
    for game in games:
        a, b = matrices(game)
        assert "x".join(map(str, game.shape)) == shape
        assert all(x.denominator == 1 and abs(x) <= 9 for table in game.tables for x in table)
        assert game.is_zero_sum == bool(options.keys() & {"zero_sum", "saddle"})
        assert rounds_of_dominance(a, b) == dominance
        found, _ = lrsnash(a, b)
        for player in (0, 1):
            mixes = [profile[player] for profile in found]
            assert len(set(mixes)) == len(found)  # so that none is the end of a segment
            assert sorted(sum(map(bool, mix)) for mix in mixes) == supports
            denominators = [lcm(*(weight.denominator for weight in mix)) for mix in mixes]
            assert max(denominators) <= options.get("denominator", 12)


def test_no_game_of_a_class_is_a_relabelling_of_another():
    def relabellings(game):
        cells = [[game.payoff(i, j) for j in (0, 1)] for i in (0, 1)]
        swapped = [[cells[j][i][::-1] for j in (0, 1)] for i in (0, 1)]
        orders = product([cells, swapped], permutations((0, 1)), permutations((0, 1)))
        return frozenset(tuple(own[i][j] for i in rows for j in cols) for own, rows, cols in orders)

    games = eg.make("2x2", count=30, seed=1)
    assert len(set(map(relabellings, games))) == 30
    assert len({tuple(map(tuple, eg.equilibria(game)[0].strategies)) for game in games}) == 30


def test_the_smallest_games_suffice_for_a_class():
    assert len(set(eg.make("2x2", saddle=True, count=30, seed=1))) == 30


def test_a_seed_gives_the_same_games_and_a_larger_class_keeps_them():
    def made(count, seed):
        return list(eg.make("3x3", zero_sum=True, count=count, seed=seed))

    assert made(4, 7)[:3] == made(3, 7) != made(3, 8)


def test_a_fresh_seed_is_told(cli):
    first = cli("make", "--json")
    assert cli("make", "--json", "--seed", first.err.split()[-1]).out == first.out


@pytest.mark.parametrize("zero_sum", [False, True])
def test_a_tree_has_one_solution_by_backward_induction(zero_sum):
    for tree in eg.make("2x3x2", tree=True, zero_sum=zero_sum, count=4, seed=2):
        leaves = [own for own in tree.payoffs if own]
        assert all(len(set(own)) == 12 for own in zip(*leaves, strict=True))
        assert all(a + b == 0 for a, b in leaves) == zero_sum
        left = leaves
        for player, moves in (0, 2), (1, 3), (0, 2):
            nodes = [left[k : k + moves] for k in range(0, len(left), moves)]
            left = [max(node, key=lambda paid: paid[player]) for node in nodes]
        (found,) = eg.solve(tree).as_json()["equilibria"]
        assert found["payoffs"] == list(map(str, left[0]))
        assert all(left[0][k] < max(leaf[k] for leaf in leaves) for k in (0, 1))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--shape 3x3 --equilibria 4", "odd"),
        ("--shape 3x3 --equilibria 9", "at most 7"),
        ("--shape 4x4 --equilibria 17", "at most 15"),
        ("--shape 3x3 --equilibria 5 --rounds 1", "at most 3"),
        ("--zero-sum --equilibria 3", "infinitely many"),
        ("--shape 3x3 --rounds 3", "at most 2 rounds"),
        ("--shape 2x3 --saddle --rounds 4", "at most 3 rounds"),
        ("--shape 2x5 --saddle --rounds 0", "dominated"),
        ("--shape 2x3 --support 3", "too small"),
        ("--shape 4x4 --support 4 --denominator 3", "at least 4"),
        ("--saddle --support 2", "pure"),
        ("--shape 6x2", "up to 5"),
        ("--shape 1x3", "from 2 up"),
        ("--shape three", "3x3"),
        ("--shape 2x2x2", "--tree"),
        ("--tree --shape 3x3x3", "up to 21 moves"),
        ("--tree --rounds 1", "for tables"),
        ("--count 0", "from 1 up"),
        ("--count 100000", "up to 500"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_reason(cli, flags, cause):
    run = cli("make", *flags.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_a_search_that_runs_out_of_games_says_so(cli):
    # The two diagonals of such a game are constant, so there are only 78.
    run = cli("make", "--zero-sum", "--denominator", 2, "--count", 100, "--time-limit", 0.3)
    assert (run.status, run.out) == (3, "")
    assert "of this kind turned up" in run.err


def test_json_is_a_game_file_on_each_line(cli):
    lines = cli("make", "--shape", "3x2", "--count", 3, "--seed", 5, "--json").out.splitlines()
    assert list(map(eg.parse, lines)) == list(eg.make((3, 2), count=3, seed=5))
    assert json.loads(cli("make", "--tree", "--json").out)["format"] == "exactgames-tree"
