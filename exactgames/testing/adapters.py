"""Other packages' solvers, in the form that `crosscheck` calls. Each runs with its default options,
and its answer is passed on as it is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..base.errors import InputError
from .problems import Problem

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    Array = NDArray[np.float64]


def _scipy(method: str, a: Array) -> object:
    """The column player's program: minimise v with A y <= v. Its multipliers are the row's mix."""
    import numpy as np

    height, width = a.shape
    result = getattr(import_module("scipy.optimize"), method)(
        [0] * width + [1],
        np.hstack([a, -np.ones((height, 1))]),
        np.zeros(height),
        [[1] * width + [0]],
        [1],
        [(0, None)] * width + [(None, None)],
    )
    if not result.success:
        raise RuntimeError(result.message)
    return -result.ineqlin.marginals, result.x[:-1], result.fun


def _nashpy(method: str, *arrays: Array) -> object:
    solve = getattr(import_module("nashpy").Game(*arrays), method)
    return solve(initial_dropped_label=0) if method == "lemke_howson" else solve()


def _quantecon(method: str, a: Array, b: Array | None = None) -> object:
    if b is None:
        value, row, col = import_module("quantecon.optimize").minmax(a)
        return row, col, value
    theory = import_module("quantecon.game_theory")
    game = theory.NormalFormGame([theory.Player(a), theory.Player(b.T.copy())])
    return getattr(theory, method)(game)


def _pygambit(method: str, a: Array, b: Array | None = None) -> object:
    """Gambit's method in floating point. It reads a float as its decimal, so it gets fractions."""
    import numpy as np

    gambit, exact = import_module("pygambit"), np.frompyfunc(Fraction, 1, 1)
    # Version 17 has a class for tables, and its `lp_solve` gives one `equilibrium` and no list.
    table = getattr(gambit, "StrategicGame", gambit.Game)
    game = table.from_arrays(exact(a), exact(-a if b is None else b))
    options = {"stop_after": 1} if method == "lcp_solve" else {}
    result = getattr(gambit.nash, method)(game, rational=False, **options)
    profiles = result.equilibria if hasattr(result, "equilibria") else [result.equilibrium]
    found = [[[weight for _, weight in own[player]] for player in game.players] for own in profiles]
    if method == "enummixed_solve":
        return found
    return found[0] if found else None


_METHODS: dict[str, tuple[Problem, Callable[..., object]]] = {
    "scipy.linprog": ("minimax", _scipy),
    "nashpy.linear_program": ("minimax", _nashpy),
    "nashpy.lemke_howson": ("equilibrium", _nashpy),
    "nashpy.support_enumeration": ("equilibria", _nashpy),
    "nashpy.vertex_enumeration": ("equilibria", _nashpy),
    "quantecon.minmax": ("minimax", _quantecon),
    "quantecon.lemke_howson": ("equilibrium", _quantecon),
    "quantecon.support_enumeration": ("equilibria", _quantecon),
    "quantecon.vertex_enumeration": ("equilibria", _quantecon),
    "pygambit.lp_solve": ("minimax", _pygambit),
    "pygambit.lcp_solve": ("equilibrium", _pygambit),
    "pygambit.enummixed_solve": ("extreme-equilibria", _pygambit),
}
NAMES = tuple(_METHODS)


@dataclass(frozen=True)
class Adapter:
    """Another package's solver, which knows the problem that it solves."""

    name: str
    problem: Problem

    def __call__(self, *arrays: ArrayLike) -> object:
        import numpy as np

        _, solve = _METHODS[self.name]
        return solve(self.name.partition(".")[2], *(np.array(array, float) for array in arrays))


def adapter(name: str) -> Adapter:
    """The solver with this `name`, such as "scipy.linprog" or "nashpy.support_enumeration"."""
    if name not in _METHODS:
        raise InputError(f"there is no adapter {name!r}; there are {', '.join(NAMES)}")
    package = name.partition(".")[0]
    if find_spec(package) is None:
        raise ImportError(f"{name} needs {package}: pip install {package}", name=package)
    return Adapter(name, _METHODS[name][0])
