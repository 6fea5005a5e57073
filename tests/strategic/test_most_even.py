import json
import random

import numpy as np
import pytest
from scipy.optimize import nnls

import exactgames as eg
from tests.oracles.mutation.judges import is_true
from tests.oracles.mutation.samples import table


def win_rates(rng, agents, copies):
    """Some agents are entered more than once. Also gives the original of each."""
    upper = np.triu(rng.random((agents, agents)) - 0.5, 1)
    originals = np.concatenate([np.arange(agents), rng.integers(agents, size=copies)])
    return (0.5 + upper - upper.T)[np.ix_(originals, originals)], originals


def shortest_optimum(matrix, value):
    """Lawson and Hanson's least-distance program in floats: the shortest x with G x >= h."""
    height, width = matrix.shape
    g = np.vstack([matrix.T, np.eye(height), np.ones(height), -np.ones(height)])
    h = np.array([value] * width + [0] * height + [1, -1]) - 1e-11
    system, target = np.vstack([g.T, h]), np.eye(height + 1)[-1]
    residual = system @ nnls(system, target)[0] - target
    return -residual[:-1] / residual[-1]


def test_against_the_vertices_of_the_optimal_sets():
    rng, inside = random.Random(0), 0
    for _ in range(120):
        matrix = table(rng, (rng.randint(1, 5), rng.randint(1, 4)), [-1, 0, 0, 1, "1/2"])
        even = eg.minimax(matrix, most_even=True)
        assert is_true(even.certificate)
        inside += even.strategies != eg.minimax(matrix).strategies
    assert inside > 40


@pytest.mark.parametrize("seed", range(12))
def test_against_a_quadratic_program(seed):
    """Of low rank, so that there are many optimal strategies that are not copies."""
    rng = np.random.default_rng(seed)
    matrix = rng.integers(-3, 4, (14, 3)) @ rng.integers(-3, 4, (3, 11))
    even = eg.minimax(matrix, most_even=True)
    for mix, own, value in zip(even.strategies, (matrix, -matrix.T), even.payoffs, strict=True):
        assert list(map(float, mix)) == pytest.approx(shortest_optimum(own, float(value)), abs=1e-6)


def test_copies_share_their_weight_whatever_the_order():
    rng = np.random.default_rng(1)
    rates, originals = win_rates(rng, 30, 10)
    alone, even = eg.minimax(rates[:30, :30]).row, eg.minimax(rates, most_even=True).row
    assert even == [alone[k] / originals.tolist().count(k) for k in originals.tolist()]
    assert len(even.support) > len(alone.support)
    order = rng.permutation(40).tolist()
    assert eg.minimax(rates[np.ix_(order, order)], most_even=True).row == [even[k] for k in order]


def test_the_command(cli):
    answer = json.loads(cli("solve", "guess-within-one", "--most-even", "--json").out)
    even = eg.minimax(eg.example("guess-within-one"), most_even=True)
    assert answer["equilibria"] == even.as_json()["equilibria"]
    assert answer["certified"] == ["most-even"]
    assert "checked: these are the most even" in cli("solve", "guess-within-one", "--most-even").out


def test_what_is_refused():
    with pytest.raises(eg.InputError, match="most_even=True needs a constant-sum game"):
        eg.solve(eg.example("coordination"), most_even=True)
    with pytest.raises(eg.InputError, match="ask for it alone"):
        eg.solve([[1]], most_even=True, pure=True)
    with pytest.raises(eg.InputError, match="most_even needs numbers"):
        eg.minimax(eg.parse("0 2\nt 1", assume="t > 1"), most_even=True)
