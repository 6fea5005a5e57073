"""Hypothesis, driven outside a test: a seeded sample of a strategy, and shrinking within it."""

from collections.abc import Callable
from contextlib import suppress

from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import seed as with_seed
from hypothesis.strategies import SearchStrategy

from ..extensive.tree import Tree
from ..model.game import Game
from .problems import Trial
from .reading import game_of
from .report import Report, all_payoffs, complexity
from .sandbox import Sandbox

# Many draws repeat an earlier game.
_DRAWS_PER_EXAMPLE = 5
# The calls allowed for shrinking one kind of fault.
_SHRINKING_BUDGET = 600
# A lost process costs a restart, and a timeout its wait too.
_COST_IN_CALLS = {"timeout": 100, "crash": 25}

# `draw_seeded` with all but its last argument given.
Draw = Callable[[Callable[[object], bool]], None]


class _Stop(BaseException):
    """Ends the drawing at once. Hypothesis would take an Exception for a failure."""


class _Found(Exception):
    """Tells Hypothesis that a draw is wanted, so that it starts to shrink."""


def sample(draw: Draw, examples: int, trial: Trial) -> list[Game | Tree]:
    """Distinct games: fewer than `examples` only if the strategy keeps repeating itself."""
    found: dict[Game | Tree, None] = {}

    def keep(item: object) -> bool:
        found[trial.rounded(game_of(item))] = None
        if len(found) == examples:
            raise _Stop
        return False

    draw(keep)
    return list(found)


def shrink(
    draw: Draw,
    sandbox: Sandbox,
    known: dict[Game | Tree, Report | None],
    kind: str,
    smallest: Report,
) -> Report:
    """The report on the smallest game with this kind of fault that Hypothesis can shrink to.

    So the example stays one that the strategy can draw. Hypothesis draws the sample again, whose
    failures are `known`, and starts at one with no more cells than `smallest`.
    """
    most_payoffs, spent = len(all_payoffs(smallest.game)), 0

    def fails(item: object) -> bool:
        nonlocal smallest, spent
        game = sandbox.trial.rounded(game_of(item))
        if len(all_payoffs(game)) > most_payoffs:
            return False
        if game not in known:
            if spent >= _SHRINKING_BUDGET:
                raise _Stop
            judged = sandbox.judge(game)
            known[game] = None if judged.ok else judged
            spent += 1 if judged.ok else _COST_IN_CALLS.get(judged.kinds[0], 1)
        if (report := known[game]) is None or kind not in report.kinds:
            return False
        smallest = min(smallest, report, key=complexity)
        return True

    draw(fails)
    return smallest


def draw_seeded(
    strategy: SearchStrategy[object], examples: int, seed: int, wanted: Callable[[object], bool]
) -> None:
    """Show `wanted` the seed's draws until it accepts one, and then ever simpler ones."""

    @with_seed(seed)
    @settings(
        max_examples=examples * _DRAWS_PER_EXAMPLE,
        phases=[Phase.generate, Phase.shrink],
        database=None,
        deadline=None,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    @given(strategy)
    def probe(item: object) -> None:
        if wanted(item):
            raise _Found

    with suppress(_Found, _Stop):
        probe()
