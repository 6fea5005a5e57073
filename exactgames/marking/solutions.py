"""What marking needs to know about a game, each part worked out once and only if needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import TYPE_CHECKING

from ..base.deadline import Deadline, all_or_nothing
from ..base.errors import LimitError, UndecidedError
from ..model.certificate import Certificate
from ..model.game import Game
from ..strategic.nash.equilibria import equilibria
from ..strategic.nash.equilibrium_set import Equilibria
from ..strategic.outcomes.pareto import Pareto, pareto
from ..strategic.outcomes.pure_equilibria import PureEquilibria, pure_equilibria
from ..strategic.zero_sum.minimax import Minimax, minimax
from ..strategic.zero_sum.optimal_sets import OptimalSets, optimal_sets
from ..strategic.zero_sum.security import Security, security
from .claims import has_value

if TYPE_CHECKING:
    from ..strategic.many_players.equilibrium_set import EquilibriumSet

# Seconds for each search, after which a claim that needs it is undecided.
TIME_LIMIT = 60.0


class Solutions:
    """One game's solutions, which all the rows of a sheet share."""

    def __init__(self, game: Game, time_limit: float | None) -> None:
        Deadline(time_limit)  # which refuses a bad limit
        self.game, self.time_limit, self.has_value = game, time_limit, has_value(game)

    @cached_property
    def minimax(self) -> Minimax:
        with all_or_nothing("the search for the value", self.time_limit):
            return minimax(self.game)

    @cached_property
    def security(self) -> Security:
        with all_or_nothing("the search for security levels", self.time_limit):
            return security(self.game)

    @cached_property
    def pareto(self) -> Pareto:
        with all_or_nothing("the search for efficient outcomes", self.time_limit):
            return pareto(self.game)

    @cached_property
    def pure(self) -> PureEquilibria:
        return pure_equilibria(self.game)

    @cached_property
    def optimal_sets(self) -> tuple[OptimalSets, str | None]:
        """The optimal strategies that are found in time, and why the search stopped if it did."""
        deadline = Deadline(self.time_limit)
        return optimal_sets(self.game, deadline), deadline.stopped

    @cached_property
    def equilibria(self) -> Equilibria:
        """The equilibria found in time. Each is certified, but their completeness may not be."""
        return equilibria(self.game, time_limit=self.time_limit)

    @cached_property
    def _certified_equilibria(self) -> Equilibria:
        found = self.equilibria
        if not found.complete or (found.certificate and found.certificate.kind == "all-equilibria"):
            return found
        return equilibria(self.game, certify=True, time_limit=self.time_limit)

    @cached_property
    def equilibrium_set(self) -> "EquilibriumSet":
        """With three or more players, the equilibria found in time, or else UndecidedError."""
        from ..strategic.many_players.search import equilibrium_set

        try:
            return equilibrium_set(self.game, time_limit=self.time_limit)
        except LimitError as error:
            raise UndecidedError(str(error)) from None

    def completeness(self) -> Certificate:
        """The proof that `equilibria` has every extreme one, or else UndecidedError."""
        if len(self.game.players) > 2:
            raise UndecidedError("the pure equilibria of three or more players do not settle it")
        found = self._certified_equilibria
        if not found.complete or found.certificate is None:
            raise UndecidedError(f"the search for all equilibria stopped, as {found.stopped}")
        return found.certificate


_shared: ContextVar[dict[tuple[int, float | None], Solutions]] = ContextVar("solutions")


@contextmanager
def sharing_solutions() -> Iterator[None]:
    """Within this, all the claims about one game share its solutions."""
    token = _shared.set(_shared.get({}))
    try:
        yield
    finally:
        _shared.reset(token)


def solutions_of(game: Game, time_limit: float | None) -> Solutions:
    fresh = Solutions(game, time_limit)
    return _shared.get({}).setdefault((id(game), time_limit), fresh)
