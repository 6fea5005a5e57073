"""Run a solver on many games, and sum up its faults by kind."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from ..base.errors import InputError
from ..base.words import plural
from ..extensive.tree import Tree
from ..model.game import Game
from ..render import Block, Displayable, Document, Heading, Paragraph, Table
from . import strategies
from .batch import in_chunks
from .larger_games import many_player_games, trees
from .problems import Problem, Solver, Trial
from .reading import TOLERANCE, game_of, short
from .report import Report, complexity
from .sandbox import Sandbox

# Each task starts an interpreter, which takes as long as this many small games.
_LEAST_GAMES_PER_TASK = 50
_MOST_TIMEOUTS_IN_A_ROW = 10
_USUAL_GAMES: dict[str, Callable[[], object]] = {
    "minimax": strategies.zero_sum_games,
    "profile": many_player_games,
    "tree": partial(trees, zero_sum=True),
}


class _Outcome(NamedTuple):
    game: Game | Tree
    failure: Report | None
    regret: Fraction | None


class Tally(NamedTuple):
    """How many games showed one kind of fault, and the report on the smallest."""

    games: int
    smallest: Report


@dataclass(frozen=True, repr=False)
class Summary(Displayable):
    """What a cross-check found. It is true if no game failed.

    `skipped` counts the games that were not run, after a string of timeouts. `worst_regret` is the
    largest in any of the games, as a share of the range, or None if no answer could be measured.
    """

    games: int
    failed: int
    skipped: int
    faults: dict[str, Tally]
    worst_regret: Fraction | None = None

    @property
    def ok(self) -> bool:
        return not self.failed

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        counts = ", ".join(f"{kind} {tally.games}" for kind, tally in self.faults.items())
        return f"<Summary of {self.games} games: {counts or 'no fault'}>"

    def document(self) -> Document:
        games, worst = plural(self.games, "game"), ""
        if self.worst_regret:
            worst = f" The worst regret was {short(self.worst_regret)} of the range."
        if self.ok:
            return Document([Paragraph(f"No fault was found in {games}.{worst}")])
        verdict = f"The solver failed on {self.failed:,} of {games}.{worst}"
        if self.skipped:
            verdict += f" Another {self.skipped:,} were skipped, after timeouts one after another."
        rows = [
            [kind, str(count), _size_in_words(smallest.game)]
            for kind, (count, smallest) in self.faults.items()
        ]
        blocks: list[Block] = [Paragraph(verdict), Table([["Fault", "Games", "Smallest"], *rows])]
        for kind, tally in self.faults.items():
            blocks += [Heading(kind, 2), *tally.smallest.document().blocks]
        return Document(blocks)


def _size_in_words(game: Game | Tree) -> str:
    if isinstance(game, Tree):
        return plural(len(game.nodes), "node")
    return "x".join(map(str, game.shape))


def crosscheck(
    solver: Solver,
    games: Any = None,
    *,
    problem: Problem | None = None,
    examples: int = 200,
    seed: int = 0,
    tol: Any = TOLERANCE,
    regret_tol: Any = None,
    timeout: float = 10,
    shrink: bool = True,
    executor: Executor | None = None,
) -> Summary:
    """A summary of the faults of `solver` on `games`: a list, or a strategy from which `examples`
    are drawn with this `seed`. With `shrink`, each kind of fault gets a small example.

    For the `problem` "minimax", `solver(A)` returns (row, col) or (row, col, value). Otherwise
    `solver(A, B)` returns (row, col) for "equilibrium", and a list of these for "equilibria" and
    "extreme-equilibria". With an array for each player, it returns their mixes for "profile", and a
    probability for each outcome for "correlated" and "coarse-correlated". For "tree",
    `solver(tree)` returns a mix for each information set.

    It runs in another process, or on an `executor`, with `timeout` seconds for each game. `tol` is
    as in `assert_minimax`, and an iterative solver needs a `regret_tol`.
    """
    trial = Trial(solver, problem, tol, regret_tol)
    if not (isinstance(timeout, int | float) and 0 < timeout <= 1e6):
        raise InputError(f"timeout must be a positive number of seconds up to 1e6, not {timeout!r}")
    if not (isinstance(examples, int) and examples > 0):
        raise InputError(f"examples must be a positive whole number, not {examples!r}")
    if games is None:
        games = _USUAL_GAMES.get(trial.problem, strategies.games)()
    # By name, since a list of games must work without Hypothesis.
    is_drawn = any(kind.__name__ == "SearchStrategy" for kind in type(games).__mro__)
    if is_drawn:
        from . import drawing

        draw = partial(drawing.draw_seeded, games, examples, seed)
        sample = drawing.sample(draw, examples, trial)
    elif isinstance(games, Iterable):
        sample = [trial.rounded(game_of(item)) for item in games]
    else:
        raise InputError(f"games must be a strategy or a list, not a {type(games).__name__}")
    if not sample:
        raise InputError("there are no games to check")

    outcomes = in_chunks(partial(_run, trial, timeout), sample, executor, _LEAST_GAMES_PER_TASK)
    failures = [report for _, report, _ in outcomes if report is not None]
    kinds = Counter(kind for report in failures for kind in report.kinds)
    known, faults = {game: report for game, report, _ in outcomes}, {}
    with closing(Sandbox(trial, timeout)) as sandbox:
        for kind, count in sorted(kinds.items(), key=lambda item: (-item[1], item[0])):
            smallest = min((report for report in failures if kind in report.kinds), key=complexity)
            if is_drawn and shrink:
                smallest = drawing.shrink(draw, sandbox, known, kind, smallest)
            faults[kind] = Tally(count, smallest)
    worst = max((regret for *_, regret in outcomes if regret is not None), default=None)
    return Summary(len(outcomes), len(failures), len(sample) - len(outcomes), faults, worst)


def _run(trial: Trial, timeout: float, games: Sequence[Game | Tree]) -> list[_Outcome]:
    """Each game that was run, and the report on it if the solver failed."""
    outcomes, timeouts = [], 0
    with closing(Sandbox(trial, timeout)) as sandbox:
        for game in games:
            report = sandbox.judge(game)
            outcomes.append(_Outcome(game, None if report.ok else report, report.regret))
            timeouts = timeouts + 1 if "timeout" in report.kinds else 0
            if timeouts == _MOST_TIMEOUTS_IN_A_ROW:
                break
    return outcomes
