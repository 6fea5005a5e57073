import random

import pytest

from exactgames.checker import cones as checkers_cones
from exactgames.linear.cones import supports_of_rays
from exactgames.linear.vertices import most_vertices, positive_variables
from tests.oracles import games, proofs


def nearly_tied(scale, seed):
    rng = random.Random(seed)
    coarse = games.dense(6, low=1, high=3, seed=seed)
    return [[entry * scale + rng.randint(0, 1) for entry in row] for row in coarse]


MATRICES = {
    **{f"1..{high}": games.dense(7, 8, low=1, high=high) for high in (1, 2, 3, 30, 999, 10**5)},
    **{f"ties-broken-at-1e-{k}": nearly_tied(10**k, k) for k in (3, 17, 400)},
    **{f"1..2-{seed}": games.dense(7, low=1, high=2, seed=seed) for seed in range(1, 20)},
    "ties-among-large-numbers": [
        [x * 10**20 for x in row] for row in games.dense(6, low=1, high=3)
    ],
    "one-huge-entry": [[10**400, 1, 2], [3, 1, 2], [1, 5, 1]],
    "hilbert": [[720720 // (i + j + 1) for j in range(8)] for i in range(8)],
    "one-row": [[3, 1, 2]],
    "one-column": [[3], [1], [3]],
}


@pytest.mark.parametrize("name", MATRICES)
def test_cuts_find_the_vertices_that_pivoting_finds(name):
    matrix = MATRICES[name]
    expected = sorted(set(map(positive_variables, proofs.tableaux(matrix))))
    cuts = [[-1, *row] for row in matrix]
    checked = checkers_cones.extreme_rays(cuts, len(cuts[0]), coordinates=False)
    assert sorted(ray >> 1 for ray in supports_of_rays(cuts)) == expected
    assert sorted(ray >> 1 for ray, _ in checked) == expected
    assert len(expected) <= most_vertices(len(matrix[0]), len(matrix) + len(matrix[0]))


def test_the_upper_bound_on_known_polytopes():
    assert [most_vertices(*size) for size in [(1, 5), (2, 7), (3, 6), (4, 8)]] == [2, 7, 8, 20]
