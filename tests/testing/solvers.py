"""Correct solvers, made by rounding exact answers. Tests plant their bugs in these."""

import numpy as np

import exactgames as eg
from exactgames.testing import games, zero_sum_games

FAMILIES = ["plain", "degenerate", "nondegenerate", "planted", "badly-scaled", "nearly-tied"]


def every_strategy():
    """Each family, with its name: zero-sum or not, symmetric or not."""
    return {
        f"{draw.__name__}-{family}{'-symmetric' * symmetric}": draw(
            family=family, symmetric=symmetric
        )
        for draw in (zero_sum_games, games)
        for family in FAMILIES
        for symmetric in (False, True)
    }


def doubles(*mixes):
    return tuple(np.array(mix, float) for mix in mixes)


def minimax(a):
    solution = eg.minimax(eg.Game(a, floats="binary"))
    return *doubles(solution.row, solution.col), float(solution.value)


def extreme_equilibria(a, b):
    return [doubles(*item.strategies) for item in eg.equilibria(eg.Game(a, b, floats="binary"))]


def one_from_each_component(a, b):
    """The centre of a convex set from each component. It need be no extreme equilibrium."""
    components = eg.equilibria(eg.Game(a, b, floats="binary")).components
    chosen = (component.convex_sets[-1] for component in reversed(components))
    return [
        tuple(np.mean(doubles(*side), axis=0) for side in (convex.rows, convex.cols))
        for convex in chosen
    ]


def double_oracle(a, steps=1000):
    """Each step solves the game so far, and adds a best reply for each player."""
    rows, cols = [0], [0]
    for _ in range(steps + 1):
        row, col = np.zeros(a.shape[0]), np.zeros(a.shape[1])
        row[rows], col[cols], _ = minimax(a[np.ix_(rows, cols)])
        replies = sorted({*rows, (a @ col).argmax()}), sorted({*cols, (row @ a).argmin()})
        if replies == (rows, cols):
            break
        rows, cols = replies
    return row, col
