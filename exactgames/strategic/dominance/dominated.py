"""Dominant and dominated strategies in the game as it stands, with nothing removed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ...base.words import abridged
from ...linear.scaling import integer_matrix
from ...model.assurance import Conclusion, Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled, named, names_of
from ...model.game import Game
from ...model.requirements import GameLike, as_game
from ...model.result import Result
from ...model.strategy import MixedStrategy
from ...render import Bullets, Document, Inline, Name
from .beliefs import beliefs_as_json, sparse_mix
from .dominators import dominated, scaled_by_column
from .elimination import dominance_as_json, nothing_dominated
from .reduction import Removal


@dataclass(frozen=True)
class Dominance(Result, Labelled):
    """For each player: the position of the `dominant` strategy or None, and those of the
    `dominated` ones. `reasons` names a dominator for each of the latter."""

    game: Game = field(repr=False)
    dominant: tuple[int | None, ...]
    dominated: tuple[tuple[int, ...], ...]
    reasons: tuple[Removal, ...] = field(repr=False)
    weak: bool
    mixed: bool
    certificate: Certificate = field(repr=False, compare=False)

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = _claim(self.dominated, self.weak, self.mixed)
        return (Conclusion("no other strategy is dominated", claim),)

    def document(self) -> Document:
        how = "weakly" if self.weak else "strictly"
        lines: list[Inline] = []
        for player, name in enumerate(self.game.players):
            reasons = [reason for reason in self.reasons if reason.player == player]
            if reasons and (dominant := self.dominant[player]) is not None:
                strict = all(reason.relation == "strict" for reason in reasons)
                label = self.game.strategies[player][dominant]
                lines.append(
                    [f"{name}: ", Name(label), f" is {'strictly' if strict else how} dominant"]
                )
                continue
            lines += [[f"{name}: ", line] for line in abridged(reasons, Removal.in_words)]
        if not lines:
            return Document([nothing_dominated(weak=self.weak, mixed=self.mixed)])
        return Document([Bullets(lines)])

    def to_dict(self) -> dict[str, Any]:
        players, labels = self.game.players, self.game.strategies
        dominant = zip(labels, self.dominant, strict=True)
        return {
            "dominant": named(players, (None if k is None else own[k] for own, k in dominant)),
            "dominated": names_of(players, labels, self.dominated),
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "dominant": list(self.dominant),
            "dominated": [list(own) for own in self.dominated],
        } | super().as_json()


def dominance(game: GameLike, *, weak: bool = False, mixed: bool = False) -> Dominance:
    """For each player of `game`, the `dominant` strategy or None, and the `dominated` ones.

    Dominance is strict, unless `weak`, and `mixed` lets mixtures dominate. A dominant strategy
    dominates every other one, so of two duplicates neither is dominant.
    """
    game = as_game(game, "dominance")
    dominant, beaten, reasons, dominators, beliefs = [], [], [], [], []
    for player, labels in enumerate(game.strategies):
        matrix = game.matrix(player)
        # Scaling each column by itself keeps dominance, but would distort beliefs.
        rows = integer_matrix(matrix)[0] if mixed else scaled_by_column(matrix)
        found = dominated(dict(enumerate(rows)), weak=weak, mixed=mixed)
        rest = [k for k in range(len(rows)) if k not in found]
        dominant.append(rest[0] if len(rest) == 1 else None)
        beaten.append(tuple(found))
        reasons += [
            Removal(player, k, relation, MixedStrategy.on(dominator, labels))
            for k, (relation, dominator) in found.items()
        ]
        dominators.append([sparse_mix(dominator) for _, dominator in found.values()])
        beliefs.append(beliefs_as_json(rows, rest, weak) if mixed else [])
    claim = _claim(beaten, weak, mixed)
    certificate = certify(game, claim, {"dominators": dominators, "beliefs": beliefs})
    return Dominance(game, tuple(dominant), tuple(beaten), tuple(reasons), weak, mixed, certificate)


def _claim(beaten: Sequence[Sequence[int]], weak: bool, mixed: bool) -> dict[str, Any]:
    kind = dominance_as_json(weak=weak, mixed=mixed)
    return {"kind": "dominated", **kind, "dominated": list(map(list, beaten))}
