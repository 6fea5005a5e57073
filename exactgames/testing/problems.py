"""How a solver is called for each problem, and which oracle judges its answer."""

import inspect
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_letters
from typing import Any, Literal, get_args

from ..base.errors import InputError
from ..extensive.tree import Tree
from ..model.arrays import nest
from ..model.game import Game
from ..model.requirements import require_constant_sum
from .oracles import judge_equilibria, judge_equilibrium, judge_minimax
from .plain import plain
from .reading import Fault, Tolerances, Unusable, read_game, read_pair, read_table
from .report import Report
from .solution_report import SolutionReport
from .solutions import judge_solution, plain_behaviour, read_tree

Problem = Literal[
    "minimax",
    "equilibrium",
    "equilibria",
    "extreme-equilibria",
    "profile",
    "tree",
    "correlated",
    "coarse-correlated",
]
Solver = Callable[..., Any]

_CHOICES = ", ".join(map(repr, get_args(Problem)))
# The problems that `judge_solution` judges, which are for any number of players.
_CONCEPTS = {
    "profile": "nash",
    "tree": "nash",
    "correlated": "correlated",
    "coarse-correlated": "coarse-correlated",
}


class Trial:
    """A solver, the problem that it is set, and the tolerances with which it is judged.

    `further` names the arguments that the solver takes after the game.
    """

    def __init__(
        self,
        solver: Solver,
        problem: Problem | None,
        tol: object,
        regret_tol: object = None,
        further: Sequence[str] = (),
    ) -> None:
        if not callable(solver):
            raise InputError(f"the solver must be a function, not a {type(solver).__name__}")
        stated = problem or getattr(solver, "problem", None)
        # Like a matrix, a tree is a solver's one argument, so neither needs its problem stated.
        problem, self._takes_trees = stated or "minimax", stated in (None, "tree")
        if problem not in get_args(Problem):
            raise InputError(f"problem must be one of {_CHOICES}, not {problem!r}")
        self.solver, self.problem, self._further = solver, str(problem), further
        self.allowed = Tolerances.read(tol, regret_tol)
        if problem == "tree":
            self._require_fit(["tree"])
        elif problem not in _CONCEPTS:
            self._require_fit("A" if problem == "minimax" else "AB")

    def _require_fit(self, game: Sequence[str]) -> None:
        """A call that does not fit the solver is refused here, not blamed on it later."""
        names = [*game, *self._further]
        try:
            inspect.signature(self.solver).bind(*names)
        except ValueError:
            pass  # compiled functions may have no signature
        except TypeError:
            raise InputError(
                f"for problem={self.problem!r} the solver is called as solver({', '.join(names)}), "
                f"which this one does not accept; the problems are {_CHOICES}"
            ) from None

    def arguments(self, game: Game | Tree) -> list[Any]:
        """What the solver is given: a tree as it is, or payoffs as nested lists of doubles."""
        if isinstance(game, Tree):
            return [game]
        if self.problem == "minimax":
            require_constant_sum(game, 'problem="minimax"')
        tables = game.tables[:1] if self.problem == "minimax" else game.tables
        try:
            return [nest(list(map(float, table)), game.shape, list) for table in tables]
        except OverflowError:
            raise InputError("a payoff is too large for a double") from None

    def rounded(self, given: object) -> Game | Tree:
        """A table in doubles, so that the solver and the oracle have the same payoffs."""
        if self.problem == "tree" or (self._takes_trees and isinstance(given, Tree)):
            return read_tree(given)
        if isinstance(given, Tree):
            raise InputError(f'a tree needs problem="tree", not {self.problem!r}')
        if self.problem in _CONCEPTS:
            game = read_table(given)
            self._require_fit(ascii_letters.swapcase()[: len(game.players)])
        else:
            game = read_game(given)
        return Game(*self.arguments(game), floats="binary")

    def judge(self, game: Game | Tree, answer: object) -> Report:
        """The report of the problem's oracle on what `call_solver` returned."""
        problem = "tree" if isinstance(game, Tree) else self.problem
        allowed: dict[str, Any] = {"tol": self.allowed.weights, "regret_tol": self.allowed.regret}
        if isinstance(game, Tree) or problem in _CONCEPTS:
            if isinstance(answer, Fault):
                return SolutionReport(game, _CONCEPTS[problem], None, (answer,))
            return judge_solution(game, answer, concept=_CONCEPTS[problem], **allowed)
        if isinstance(answer, Fault):
            return Report(game, problem, None, (answer,))
        if problem in ("equilibria", "extreme-equilibria"):
            extreme = problem == "extreme-equilibria"
            return judge_equilibria(game, answer, extreme=extreme, **allowed)
        try:
            row, col, *value = read_pair(answer, "the answer", with_value=problem == "minimax")
        except Unusable as error:
            return Report(game, problem, answer, (error.fault,))
        if problem == "minimax":
            return judge_minimax(game, row, col, value[0] if value else None, **allowed)
        return judge_equilibrium(game, row, col, **allowed)


def call_solver(solver: Solver, arguments: Sequence[Any]) -> object:
    """The solver's answer as plain lists, or a Fault if it raised. Lists go to it as arrays."""
    import numpy as np

    try:
        answer = solver(*(np.array(own) if isinstance(own, list) else own for own in arguments))
        if isinstance(arguments[0], Tree):
            with suppress(InputError):  # which the oracle will report
                return plain_behaviour(arguments[0], answer)
        # A distribution over outcomes is nested once for each player.
        return plain(answer, max(4, len(arguments)))
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        what = ": ".join([type(error).__name__, *str(error).strip().splitlines()[:1]])
        return Fault("exception", f"{what[:300]} ({Path(frame.filename).name}:{frame.lineno})")
