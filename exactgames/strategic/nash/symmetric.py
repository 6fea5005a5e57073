"""The equilibria of a symmetric two-player game in which both play the same mix."""

from __future__ import annotations

from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any

from ...base.deadline import Deadline
from ...base.errors import InputError
from ...base.executors import require_executor
from ...base.words import clip
from ...linear.vertices import mask, members
from ...model.certificate import Certificate
from ...model.game import Game
from ...model.requirements import advice_on_symmetry, require_two_players
from ...model.strategy import MixedStrategy
from ...model.views import mix_in_words
from ...render import Block, Paragraph, Strong
from ..profiles import Equilibrium, certify_equilibria, pure_payoffs
from ..zero_sum.minimax import minimax
from ..zero_sum.optimal_sets import further_optima
from .best_reply_polytope import BestReplyPolytope
from .convex_sets import Component, convex_set, linked
from .degeneracy import ties_among
from .equilibrium_set import Equilibria, certify_some, in_order
from .search import ByCases

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Within both, a constant-sum game gets a certificate of completeness unasked, in a second or two.
_MOST_STRATEGIES_TO_TRY_CASES = 30
_MOST_WORK_TO_TRY_CASES = 5_000


class SymmetricEquilibria(Equilibria):
    """`complete` says that every extreme symmetric equilibrium is here."""

    complete_kind = "symmetric-equilibria"

    @property
    def best(self) -> Equilibrium | None:
        """The first that pays the most. If `complete`, no symmetric equilibrium pays more."""
        return max(self, key=lambda item: item.payoffs[0], default=None)

    @cached_property
    def components(self) -> tuple[Component, ...]:
        # A mix with no more best replies than strategies shares a convex set with no other.
        if not any(ties_among(BestReplyPolytope(self.game, 0), [item.row for item in self])):
            return tuple(Component((item,), (convex_set([item]),)) for item in self)
        sets = self._convex_groups()
        holders: dict[Equilibrium, list[int]] = {}
        for number, group in enumerate(sets):
            for item in group:
                holders.setdefault(item, []).append(number)
        result = []
        for items in linked(self, holders.__getitem__):
            numbers = sorted({number for item in items for number in holders[item]})
            result.append(Component(items, tuple(convex_set(sets[k]) for k in numbers)))
        return tuple(result)

    def _convex_groups(self) -> list[list[Equilibrium]]:
        """The largest groups in which each mix is a best reply to every other."""
        earned = [pure_payoffs(self.game, 0, [item.col]) for item in self]
        groups = {mask(range(len(self)))} - {0}
        # In such a group, each strategy is either played by none or a best reply to all.
        for strategy in range(self.game.shape[0]):
            unplayed = mask(k for k, item in enumerate(self) if not item.row[strategy])
            best = mask(k for k, item in enumerate(self) if earned[k][strategy] == item.payoffs[0])
            groups = {group & side for group in groups for side in (unplayed, best)} - {0}
            groups = {g for g in groups if not any(g != h and g & h == g for h in groups)}
        return [[self[k] for k in group] for group in sorted(map(members, groups))]

    def as_json(self) -> dict[str, Any]:
        """As in every output of `solve`, `complete` speaks of all equilibria, so it is false."""
        best = self.best and self.best.as_json()
        data = {"complete": False, "symmetric_complete": self.complete, "best": best}
        return super().as_json() | data

    @property
    def _players(self) -> list[str]:
        return ["Both"]

    def _answer(self) -> list[Block]:
        blocks = self._listing("symmetric")
        if best := self.best:
            which = "The best symmetric equilibrium" if self.complete else "The best of these"
            pays = Strong([f"{which} pays ", best.payoffs[0]])
            blocks.append(Paragraph([pays, ": both play ", mix_in_words(best.row), "."]))
        return blocks


def symmetric_equilibria(
    game: Game,
    *,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> SymmetricEquilibria:
    """Every extreme equilibrium in which both play alike. The options are those of `equilibria`."""
    deadline = Deadline(time_limit)
    require_symmetric(game)
    require_executor(executor)
    has_shortcut = game.is_constant_sum and not certify
    if has_shortcut and game.shape[0] > _MOST_STRATEGIES_TO_TRY_CASES:
        return _optimal_strategies(game, deadline)
    search = ByCases([BestReplyPolytope(game, 0)])
    budget, is_too_long = _MOST_WORK_TO_TRY_CASES if has_shortcut else inf, False
    with deadline:
        is_too_long = any(work > budget for work in search.run(executor))
    if is_too_long or (game.is_constant_sum and deadline.stopped and not search.count):
        return _optimal_strategies(game, deadline)
    extreme = in_order(deadline.gather(search.found()))
    certificate: Certificate | None
    if deadline.stopped or certify is False:
        certificate = certify_some(game, extreme)
    else:
        witness = search.witness(extreme)
        certificate = certify_equilibria(game, extreme, "symmetric-equilibria", witness)
    return SymmetricEquilibria(game, extreme, not deadline.stopped, certificate, deadline.stopped)


def _optimal_strategies(game: Game, deadline: Deadline) -> SymmetricEquilibria:
    """With a constant sum, the symmetric equilibria are the optimal strategies, each against
    itself. A walk over them is quick, but gives no certificate that none is missing."""
    solution = minimax(game)
    mixes = {solution.row}
    with deadline:
        mixes.update(further_optima(solution, 0))
    pairs = ((mix, MixedStrategy(mix, game.strategies[1])) for mix in mixes)
    found = (Equilibrium(pair, solution.payoffs, game.players) for pair in pairs)
    extreme = in_order(deadline.gather(found))
    certificate = certify_some(game, extreme)
    return SymmetricEquilibria(game, extreme, not deadline.stopped, certificate, deadline.stopped)


def require_symmetric(game: Game) -> None:
    require_two_players(game, "finding symmetric equilibria")
    height, width = game.shape
    if height != width:
        raise InputError(f"the game is not symmetric: it is {height}x{width}")
    (rows, cols), (first, second) = game.strategies, game.players
    for i, j in game.profiles():
        ours, theirs = game.payoffs[0][i][j], game.payoffs[1][j][i]
        if ours != theirs:
            raise InputError(
                f"the game is not symmetric: {first} gets {clip(ours)} at ({rows[i]}, "
                f"{cols[j]}), but {second} gets {clip(theirs)} at ({rows[j]}, {cols[i]})"
                + advice_on_symmetry(game)
            )
