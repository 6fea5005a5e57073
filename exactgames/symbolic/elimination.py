"""Iterated elimination of dominated strategies in a game with parameters, case by case."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from typing import Any

from ..algebra.cases.oracles import Oracle, Reduce
from ..algebra.notation import expression_text
from ..algebra.polynomials import Condition, Polynomial, Values, needed
from ..model.assurance import Statement
from ..model.views import label_set, strikes_in_place, struck_out
from ..render import Block, Bullets, Document, Inline, Paragraph
from .analysis import TableQuestion
from .cases import BaseCase, Cases, find_cases
from .game import ParametricGame, require_parametric
from .goals import dominance_goals, margins, mix_goals
from .mixes import Mix, Positions
from .mixtures import MixtureSearch

Kept = tuple[Positions, ...]  # each player's strategies that are left


@dataclass(frozen=True)
class Removal:
    player: int
    strategy: int
    relation: str  # strict, weak or duplicate
    dominator: Mix

    def goals(self, game: ParametricGame, left: Kept) -> list[Condition]:
        gains = margins(game, self.player, self.dominator, self.strategy, left)
        return needed([*mix_goals(self.dominator), *dominance_goals(gains, self.relation)])


@dataclass(frozen=True)
class Rounds:
    rounds: tuple[tuple[Removal, ...], ...]
    remaining: Kept

    def goals(self, game: ParametricGame) -> list[Condition]:
        left, goals = all_strategies(game), []
        for removals in self.rounds:
            goals += [goal for removal in removals for goal in removal.goals(game, left)]
            left = left_after(left, removals)
        return list(dict.fromkeys(goals))

    def as_json(self, write: Callable[[Mix], list[str]] = Mix.as_json) -> dict[str, Any]:
        rounds = [
            [vars(removal) | {"dominator": write(removal.dominator)} for removal in removals]
            for removals in self.rounds
        ]
        return {"rounds": rounds, "remaining": [list(own) for own in self.remaining]}


def all_strategies(game: ParametricGame) -> Kept:
    return tuple(tuple(range(count)) for count in game.shape)


def left_after(left: Kept, removals: Sequence[Removal]) -> Kept:
    gone = {(removal.player, removal.strategy) for removal in removals}
    return tuple(tuple(k for k in own if (p, k) not in gone) for p, own in enumerate(left))


class _EliminationQuestion(TableQuestion[Rounds]):
    kind = "parametric-elimination"

    def __init__(self, game: ParametricGame, relations: Sequence[str], mixed: bool) -> None:
        super().__init__(game)
        self._relations, self._mixed = relations, mixed
        self._goals = cache(lambda removal, left: removal.goals(game, left))
        self._margins = cache(partial(margins, game))
        self._searches = cache(self._search)

    def answer(self, oracle: Oracle) -> Rounds | None:
        left, rounds = all_strategies(self.game), list[tuple[Removal, ...]]()
        while True:
            found = [own for p in range(len(left)) for own in self._round(p, left, oracle)]
            removals = tuple(filter(None, found))
            if len(removals) < len(found):
                return None
            if not removals:
                return Rounds(tuple(rounds), left)
            rounds.append(removals)
            left = left_after(left, removals)

    def goals(self, answer: Rounds) -> list[Condition]:
        return answer.goals(self.game)

    def as_json(self, answer: Rounds) -> dict[str, Any]:
        return answer.as_json()

    def agree(self, answer: Rounds, other: Rounds, reduce: Reduce) -> bool:
        return answer.remaining == other.remaining

    def _round(self, player: int, left: Kept, oracle: Oracle) -> list[Removal | None]:
        """A player's removals in one round, each with a dominator among the survivors."""
        survivors = list(left[player])
        for k in reversed(left[player]):
            if self._removal(player, k, survivors, left, oracle):
                survivors.remove(k)
        gone = [k for k in left[player] if k not in survivors]
        return [self._removal(player, k, survivors, left, oracle) for k in gone]

    def _removal(
        self, player: int, k: int, survivors: Sequence[int], left: Kept, oracle: Oracle
    ) -> Removal | None:
        count, names = self.game.shape[player], self.game.parameters
        pure = {other: Mix.pure(other, count, names) for other in survivors if other != k}
        for relation, (other, mix) in product(self._relations, pure.items()):
            removal = Removal(player, k, relation, mix)
            if (relation != "duplicate" or other < k) and oracle.all(self._goals(removal, left)):
                return removal
        if self._mixed and len(pure) > 1:
            for mix in self._mixtures(player, k, pure, left, oracle):
                for relation in ("strict", "weak"):
                    if oracle.all(self._goals(removal := Removal(player, k, relation, mix), left)):
                        return removal
        return None

    def _mixtures(
        self, player: int, k: int, pure: dict[int, Mix], left: Kept, oracle: Oracle
    ) -> Iterator[Mix]:
        """Mixtures of the `pure` strategies that dominate strategy k."""
        count, zero = self.game.shape[player], Polynomial.number(self.game.parameters, 0)
        search = self._searches(player, k, tuple(pure.values()), left)
        for weights in search.dominating(oracle):
            placed = dict(zip(pure, weights, strict=True))
            if mix := Mix.of([placed.get(i, zero) for i in range(count)], oracle):
                yield mix

    def _search(self, player: int, k: int, pure: tuple[Mix, ...], left: Kept) -> MixtureSearch:
        gains = [self._margins(player, mix, k, left) for mix in pure]
        return MixtureSearch(gains, weak="weak" in self._relations)


class EliminationCase(BaseCase[Rounds]):
    @property
    def remaining(self) -> Kept:
        """For each player, the positions of the strategies that are left."""
        return self.answer.remaining

    def as_json(self) -> dict[str, Any]:
        rounds = self.answer.as_json(lambda mix: list(map(expression_text, mix.probabilities)))
        return super().as_json() | rounds


@dataclass(frozen=True, repr=False)
class Elimination(Cases[EliminationCase]):
    weak: bool
    mixed: bool

    @property
    def remaining(self) -> Kept:
        """For each player, the strategies that are left in some case."""
        if self.open_parts:
            return all_strategies(self.game)
        by_player = zip(*(case.remaining for case in self.cases), strict=True)
        return tuple(tuple(sorted(set().union(*own))) for own in by_player)

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"remaining": self.remaining}

    @property
    def statements(self) -> tuple[Statement, ...]:
        if not self:
            return ()
        rounds = [case.answer.as_json() for case in self]
        justified = self._throughout("each removal is justified", "parametric-elimination", rounds)
        return *justified, Statement("no more can be removed")

    def report(self) -> Document:
        return Document([*self.game.document().blocks, *super().report().blocks], self.game.title)

    def document(self) -> Document:
        return self._case_by_case(lambda case: case.answer, lambda case: _eliminated(self, case))


def eliminate(
    game: ParametricGame,
    *,
    weak: bool = False,
    mixed: bool = False,
    drop_duplicates: bool = False,
    time_limit: float | None = None,
) -> Elimination:
    """A sequence of cases, each with what is `remaining` of `game` when nothing is dominated.

    `weak`, `mixed`, `drop_duplicates` and `time_limit` are as in `exactgames.eliminate`.
    """
    require_parametric(game, "eliminate", two_players=False)
    allowed = {"strict": True, "weak": weak, "duplicate": drop_duplicates}
    relations = [relation for relation, is_allowed in allowed.items() if is_allowed]
    question = _EliminationQuestion(game, relations, mixed)
    return Elimination(*find_cases(question, EliminationCase, time_limit), weak, mixed)


def _eliminated(result: Elimination, case: EliminationCase) -> list[Block]:
    game, rounds = result.game, case.answer.rounds
    if not rounds:
        how = "weakly" if result.weak else "strictly"
        by = "a mixture" if result.mixed else "a pure strategy"
        return [Paragraph(f"No strategy is {how} dominated by {by}.")]
    lines = [
        _removal_in_words(game, number, removal, case.part.point)
        for number, removals in enumerate(rounds, 1)
        for removal in removals
    ]
    own = list(zip(game.players, game.strategies, case.remaining, strict=True))
    left = " and ".join(f"{label_set(labels, kept)} for {name}" for name, labels, kept in own)
    words = [f"Left are {left}."]
    for player, (name, labels, kept) in enumerate(own):
        first = [removal.relation for removal in rounds[0] if removal.player == player]
        if first and len(first) == len(labels) - 1 and "duplicate" not in first:
            how = "weakly" if "weak" in first else "strictly"
            words.append(f"{labels[kept[0]]} is {how} dominant for {name}.")
    table = [game._table(struck_out(game, rounds))] if strikes_in_place(game) else []
    return [Bullets(lines), Paragraph(" ".join(words)), *table]


def _removal_in_words(game: ParametricGame, k: int, removal: Removal, at: Values | None) -> Inline:
    labels, relation = game.strategies[removal.player], removal.relation
    verb = "duplicates" if relation == "duplicate" else f"is {relation}ly dominated by"
    start = f"Round {k}, {game.players[removal.player]}: {labels[removal.strategy]} {verb} "
    return [start, removal.dominator.in_words(labels, at)]
