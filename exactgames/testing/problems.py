"""How a solver is called for each problem, and which oracle judges its answer."""

import inspect
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, get_args

from ..base.errors import InputError
from ..model.game import Game
from ..model.requirements import require_constant_sum
from .oracles import judge_equilibria, judge_equilibrium, judge_minimax
from .reading import Fault, Unusable, plain, read_game, read_pair, read_tolerance
from .report import Report

Problem = Literal["minimax", "equilibrium", "equilibria", "extreme-equilibria"]
Solver = Callable[..., Any]
Arrays = list[list[list[float]]]

_CHOICES = ", ".join(map(repr, get_args(Problem)))


class Trial:
    """A solver, the problem that it is set, and the tolerance with which it is judged."""

    def __init__(self, solver: Solver, problem: Problem | None, tol: object) -> None:
        if not callable(solver):
            raise InputError(f"the solver must be a function, not a {type(solver).__name__}")
        problem = problem or getattr(solver, "problem", "minimax")
        if problem not in get_args(Problem):
            raise InputError(f"problem must be one of {_CHOICES}, not {problem!r}")
        # A call that does not fit the solver is refused here, not blamed on it later.
        names = ["A"] if problem == "minimax" else ["A", "B"]
        try:
            inspect.signature(solver).bind(*names)
        except ValueError:
            pass  # compiled functions may have no signature
        except TypeError:
            raise InputError(
                f"for problem={problem!r} the solver is called as solver({', '.join(names)}), "
                f"which this one does not accept; the problems are {_CHOICES}"
            ) from None
        self.solver, self.problem, self.tolerance = solver, str(problem), read_tolerance(tol)

    def arrays(self, game: Game) -> Arrays:
        """The solver's arguments."""
        if self.problem == "minimax":
            require_constant_sum(game, 'problem="minimax"')
        matrices = game.payoffs[:1] if self.problem == "minimax" else game.payoffs
        try:
            return [[list(map(float, row)) for row in matrix] for matrix in matrices]
        except OverflowError:
            raise InputError("a payoff is too large for a double") from None

    def rounded(self, game: object) -> Game:
        """The game in doubles, so that the solver and the oracle have the same payoffs."""
        return Game(*self.arrays(read_game(game)), floats="binary")

    def judge(self, game: Game, answer: object) -> Report:
        """The report of the problem's oracle on what `call_solver` returned."""
        problem, tol = self.problem, self.tolerance
        if isinstance(answer, Fault):
            return Report(game, problem, None, (answer,))
        if problem in ("equilibria", "extreme-equilibria"):
            return judge_equilibria(game, answer, tol, extreme=problem == "extreme-equilibria")
        try:
            row, col, *value = read_pair(answer, "the answer", with_value=problem == "minimax")
        except Unusable as error:
            return Report(game, problem, answer, (error.fault,))
        if problem == "minimax":
            return judge_minimax(game, row, col, value[0] if value else None, tol)
        return judge_equilibrium(game, row, col, tol)


def call_solver(solver: Solver, arrays: Arrays) -> object:
    """The solver's answer as plain lists, or a Fault if it raised."""
    import numpy as np

    try:
        return plain(solver(*map(np.array, arrays)))
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        what = ": ".join([type(error).__name__, *str(error).strip().splitlines()[:1]])
        return Fault("exception", f"{what[:300]} ({Path(frame.filename).name}:{frame.lineno})")
