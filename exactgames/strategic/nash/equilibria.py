"""Every extreme Nash equilibrium of a two-player game."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ...base.deadline import Deadline
from ...base.executors import require_executor
from ...model.certificate import Certificate
from ...model.game import Game
from ...model.requirements import require_two_players
from ..profiles import certify_equilibria
from ..zero_sum.optimal_sets import optimal_sets
from . import sizes
from .equilibrium_set import Equilibria, certify_some, in_order
from .lemke_howson import quick_equilibria
from .search import Search

if TYPE_CHECKING:
    from concurrent.futures import Executor

# As `cases/analysis.py` counts work: enough for a typical random 24x24 game.
_SMALL_BUDGET = 120_000


def equilibria(
    game: Game,
    *,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> Equilibria:
    """Every extreme equilibrium. The certificate proves that none is missing; with `certify=False`
    it proves only that each one listed is an equilibrium."""
    deadline = Deadline(time_limit)
    require_two_players(game, "finding all equilibria")
    require_executor(executor)
    is_large = sizes.vertex_bound(game.shape) > sizes.SEARCHABLE_VERTICES
    if is_large and game.is_constant_sum and not certify:
        extreme = in_order(deadline.gather(optimal_sets(game, deadline).equilibria()))
        complete, certificate = not deadline.stopped, certify_some(game, extreme)
        return Equilibria(game, extreme, complete, certificate, deadline.stopped)
    search = Search(game, certify=certify is not False)
    with deadline:
        search.run(executor)
    return replace(_result(search, deadline), _spare_seconds=deadline.remaining)


def equilibria_if_cheap(
    game: Game, *, certify: bool | None, time_limit: float | None, executor: Executor | None
) -> Equilibria | None:
    """Every extreme equilibrium, if a small amount of work is enough to find them."""
    require_executor(executor)
    if sizes.vertex_bound(game.shape) > sizes.TRIABLE_VERTICES or sizes.is_very_thin(game.shape):
        return None
    search = Search(game, certify=certify is not False)
    with Deadline(time_limit):
        if search.run(executor, _SMALL_BUDGET):
            return _result(search, Deadline())
    return None


def _result(search: Search, deadline: Deadline) -> Equilibria:
    game, found = search.game, deadline.gather(search.found())
    if deadline.stopped:
        found = list({*found, *quick_equilibria(game)})
    extreme, complete = in_order(found), not deadline.stopped
    certificate: Certificate | None
    if complete and search.certify:
        certificate = certify_equilibria(game, extreme, "all-equilibria", search.witness(extreme))
    else:
        certificate = certify_some(game, extreme)
    return Equilibria(game, extreme, complete, certificate, deadline.stopped)
