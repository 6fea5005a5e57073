"""The equilibria of one stage, through its reduced strategic form."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import Any, NamedTuple

from ...base.errors import UndecidedError
from ...base.options import option
from ...model.arrays import nest
from ...model.game import Game
from ...strategic.nash.equilibria import equilibria, equilibria_if_cheap
from ...strategic.nash.equilibrium_set import Equilibria
from ...strategic.nash.lemke_howson import one_equilibrium
from ...strategic.nash.sizes import SEARCHABLE_VERTICES, vertex_bound
from ...strategic.outcomes.pure_equilibria import pure_equilibria
from ...strategic.profiles import Equilibrium
from ...strategic.zero_sum.minimax import minimax
from ..behaviour import Behaviour
from ..plans import Plan, count_plans, open_sets, payoff_tables
from ..structure import GameTree
from ..subgames import Stage, stage_tree, stages
from ..tree import Tree

_MOST_PLANS_OF_ONE = 5000
_SECONDS_FOR_MANY, _SECONDS_FOR_ALL = 5.0, 60.0  # for one table of three or more players


class StageEquilibrium(NamedTuple):
    """`open_sets` are where a player's own moves never lead, so that any move will do."""

    behaviour: Behaviour
    open_sets: tuple[int, ...]


class MixedEquilibria(NamedTuple):
    """Equilibria of a stage. If some may be missing, `gap` says why, and the rest is void."""

    extreme: list[StageEquilibrium]
    gap: str = ""
    is_finite: bool = False
    pays_finitely: bool = False
    witness: dict[str, Any] | None = None  # of completeness


@dataclass(frozen=True)
class StageGame:
    """A stage as a tree of its own, and as a table among those who move in it."""

    tree: GameTree[Fraction]

    @cached_property
    def movers(self) -> list[int]:
        return [player for player, numbers in enumerate(self.tree.own_sets) if numbers]

    @cached_property
    def _form(self) -> tuple[list[list[Plan]], Game]:
        """Every player's plans, and the movers' table, which idle players fill up to two."""
        plans, tables = payoff_tables(self.tree, reduced=True)
        idle = max(0, 2 - len(self.movers))
        shape = [len(plans[player]) for player in self.movers] + [1] * idle
        kept = [tables[player] for player in self.movers] + [[0] * prod(shape)] * idle
        return plans, Game(*(nest(table, shape) for table in kept))

    def long_decision(self) -> StageEquilibrium | None:
        """One best plan, if a single player moves and has too many plans to list."""
        tree, most = self.tree, _MOST_PLANS_OF_ONE
        if len(self.movers) != 1 or count_plans(tree, *self.movers, reduced=True, most=most) < most:
            return None
        reply = Behaviour.of(tree, {}).best_reply(self.movers[0])
        return StageEquilibrium(Behaviour.of(tree, reply.moves), ())

    @cached_property
    def pure_equilibria(self) -> list[StageEquilibrium]:
        return [self._in_behaviour(each.strategies) for each in pure_equilibria(self._form[1])]

    def mixed_equilibria(
        self, *, all: bool = False, certify: bool | None = None
    ) -> MixedEquilibria:
        """The extreme equilibria; of a large table only one, unless `all` are wanted."""
        table = self._form[1]
        if len(self.movers) > 2:
            return self._among_many(all=all)
        found = all_equilibria(table, all=all, certify=certify)
        if found is None:
            one = minimax(table).equilibrium if table.is_constant_sum else one_equilibrium(table)[0]
            every = option("--all", "all=True")
            gap = (
                f"a subgame is large, so only one of its equilibria was sought ({every} seeks all)"
            )
            return MixedEquilibria([self._in_behaviour(one.strategies)], gap)
        if found.stopped:
            raise UndecidedError(f"the search of a subgame stopped, as {found.stopped}")
        proof = found.certificate
        witness = proof["witness"] if proof and proof.kind == found.complete_kind else None
        if witness:  # it refers to a list of the equilibria
            witness = {"equilibria": [each.as_json() for each in found], **witness}
        return self.accounted_for(found.extreme)._replace(witness=witness)

    def _among_many(self, *, all: bool) -> MixedEquilibria:
        """The isolated equilibria of three or more movers, as far as their weights are rational."""
        from ...strategic.many_players.search import MOST_SUPPORTS, equilibrium_set
        from ...strategic.many_players.supports import is_small, support_count

        table, where = self._form[1], "a subgame of three or more players"
        if not (is_small(table.shape) or (all and support_count(table.shape) <= MOST_SUPPORTS)):
            gap = f"{where} is large, so only its pure equilibria were sought"
            return MixedEquilibria(self.pure_equilibria, gap)
        solved = equilibrium_set(table, time_limit=_SECONDS_FOR_ALL if all else _SECONDS_FOR_MANY)
        found, gap = {}, ""
        for point in solved.points:
            mixes = [[p for p in mix if isinstance(p, Fraction)] for mix in point.strategies]
            if tuple(map(len, mixes)) == table.shape:
                own = self._in_behaviour(mixes)
                found[own.behaviour.weights] = own
            else:
                gap = f"{where} has an equilibrium with irrational weights, which is not listed"
        if not solved.is_finite:
            gap = f"{where} has continua of equilibria, or was not searched in full"
        is_finite = not any(own.open_sets for own in found.values())
        return MixedEquilibria(list(found.values()), gap, is_finite, pays_finitely=True)

    def accounted_for(self, extreme: Sequence[Equilibrium]) -> MixedEquilibria:
        """The table's extreme equilibria, of which two that share a strategy span a segment."""
        distinct = {
            own.behaviour.weights: own
            for own in (self._in_behaviour(each.strategies) for each in extreme)
        }
        found = list(distinct.values())
        is_finite, pays_finitely = not any(each.open_sets for each in found), True
        for numbers in [*(self.tree.own_sets[player] for player in self.movers), (), ()][:2]:
            strategies = [tuple(weights[k] for k in numbers) for weights in distinct]
            paid = zip(strategies, (each.behaviour.payoffs for each in found), strict=True)
            is_finite &= len(set(strategies)) == len(found)
            pays_finitely &= len(set(strategies)) == len(set(paid))
        return MixedEquilibria(found, "", is_finite, pays_finitely)

    def _in_behaviour(self, strategies: Sequence[Sequence[Fraction]]) -> StageEquilibrium:
        tree, given = self.tree, dict(zip(self.movers, strategies, strict=False))
        mixes = [
            [(plan, p) for plan, p in zip(own, given.get(player, [Fraction(1)]), strict=True) if p]
            for player, own in enumerate(self._form[0])
        ]
        return StageEquilibrium(Behaviour.from_mixes(tree, mixes), open_sets(tree, mixes))


def all_equilibria(
    table: Game, *, all: bool, certify: bool | None, time_limit: float | None = None
) -> Equilibria | None:
    """A table's extreme equilibria; or None if they are much work, unless `all` are wanted."""
    if all or not is_large(table):
        return equilibria(table, certify=certify, time_limit=time_limit)
    return equilibria_if_cheap(table, certify=certify, time_limit=time_limit, executor=None)


def is_large(table: Game) -> bool:
    """Whether finding all its equilibria may take long."""
    return min(table.shape) > 1 and vertex_bound(table.shape) > SEARCHABLE_VERTICES


class SolvedStage(NamedTuple):
    """One step of working backwards.

    `game` is the stage as a tree of its own, whose leaves pay what the profile pays from there on.
    Its node k is `stage.nodes[k]` of the whole tree, and its set k is `stage.sets[k]`. With two
    players or more, `game.strategic_form(reduced=True)` is its table. `chosen` is what the profile
    plays in `game`, and `chosen.payoffs` is what the subgame at `stage.root` is then worth.
    `StageGame(game).mixed_equilibria()` has the equilibria that could have been chosen.
    """

    stage: Stage
    game: Tree
    chosen: Behaviour


def solved_stages(profile: Behaviour) -> Iterator[SolvedStage]:
    """For each subgame from the last to the first, its stage and what the profile plays there."""
    for stage in stages(profile.tree):
        game = Tree.of(stage_tree(profile.tree, stage, profile.worth))
        weights = tuple(profile.weights[number] for number in stage.sets)
        yield SolvedStage(stage, game, Behaviour(game, weights))
