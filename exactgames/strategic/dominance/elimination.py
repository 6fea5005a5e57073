"""Iterated elimination of dominated strategies, all players at once in each round."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...base.deadline import Deadline
from ...base.words import MOST_LISTED, abridged
from ...linear.scaling import integer_matrix
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled, names_of
from ...model.game import Game
from ...model.result import Result
from ...model.views import (
    fits_on_screen,
    left_out,
    name_set,
    payoff_table,
    rounds_in_words,
    strikes_in_place,
    struck_out,
)
from ...render import Block, Bullets, Document, Heading, Inline, Paragraph
from ...render.document import joined
from ..cells import is_matrix_game
from .beliefs import beliefs_as_json
from .dominators import duplicates
from .reduction import Reduction, Removal

Kept = tuple[tuple[int, ...], ...]  # for each player, positions in the original game

MOST_IN_A_ROUND = 2 * MOST_LISTED


def rounds_as_json(rounds: Sequence[Sequence[Removal]]) -> list[list[dict[str, Any]]]:
    return [[removal.as_json() for removal in removals] for removals in rounds]


def dominance_as_json(*, weak: bool, mixed: bool) -> dict[str, str]:
    return {"dominance": "weak" if weak else "strict", "by": "mixed" if mixed else "pure"}


def _final(weak: bool, mixed: bool, drop_duplicates: bool) -> dict[str, str]:
    """The part of a claim which says what could not remove anything more."""
    copies = "dropped" if drop_duplicates else "kept"
    return dominance_as_json(weak=weak, mixed=mixed) | {"duplicates": copies}


def nothing_dominated(*, weak: bool, mixed: bool) -> Paragraph:
    by = "a mixture" if mixed else "a pure strategy"
    return Paragraph(f"No strategy is {'weakly' if weak else 'strictly'} dominated by {by}.")


@dataclass(frozen=True)
class Elimination(Result, Labelled):
    """`game` is the reduced game, and `remaining` its strategies' positions in `original`.

    `duplicates` lists, for each player, the groups of remaining strategies that pay that player
    the same.
    """

    game: Game
    original: Game = field(repr=False)
    rounds: tuple[tuple[Removal, ...], ...] = field(repr=False)
    remaining: Kept
    duplicates: tuple[tuple[tuple[int, ...], ...], ...]
    weak: bool
    mixed: bool
    certificate: Certificate = field(repr=False, compare=False)
    stopped: str | None = None  # why the work ended early, so that more may be dominated
    drop_duplicates: bool = field(default=False, repr=False)

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = {"kind": "elimination", "remaining": [list(own) for own in self.remaining]}
        witness = {"rounds": rounds_as_json(self.rounds)}
        statements = []
        if self.rounds:
            statements.append(Statement("each removal is justified", claim, witness))
        if not self.stopped:
            final = claim | {"final": _final(self.weak, self.mixed, self.drop_duplicates)}
            words = "no more can be removed" if self.rounds else "nothing can be removed"
            statements.append(Statement(words, final, witness))
        return tuple(replace(each, about=self.original) for each in statements)

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    @property
    def keeps(self) -> str:
        """A sentence on what the reduced game keeps of the original."""
        if all(removal.relation == "strict" for removals in self.rounds for removal in removals):
            return "Strict elimination keeps every equilibrium, whatever the order."
        if is_matrix_game(self.original):
            return (
                "Weak elimination keeps the value, and what is optimal here is optimal in the "
                "whole game. It may lose other optimal strategies."
            )
        return (
            "Every equilibrium of what is left is one of the whole game. Weak elimination may "
            "lose others, and another order may leave another game."
        )

    def to_dict(self) -> dict[str, Any]:
        players, labels = self.original.players, self.original.strategies
        removals = [
            {
                "round": number,
                "player": players[removal.player],
                "strategy": removal.label,
                "relation": removal.relation,
                "dominator": {label: p for label, p in removal.dominator.to_dict().items() if p},
            }
            for number, removals in enumerate(self.rounds, 1)
            for removal in removals
        ]
        return {"remaining": names_of(players, labels, self.remaining), "removals": removals}

    def as_json(self) -> dict[str, Any]:
        return {
            "rounds": rounds_as_json(self.rounds),
            "remaining": [list(own) for own in self.remaining],
            "duplicates": [[list(group) for group in own] for own in self.duplicates],
            "game": self.game.as_json(),
            "keeps": self.keeps,
            "stopped": self.stopped,
        } | super().as_json()

    def _what_is_left(self, words: Inline) -> list[Block]:
        if strikes_in_place(self.original):
            struck = struck_out(self.original, self.rounds)
            table = payoff_table(self.original, struck=struck)
            return [Paragraph([words, rounds_in_words(struck)]), table]
        return [Paragraph(words), *([payoff_table(self.game)] if fits_on_screen(self.game) else [])]

    def report(self) -> Document:
        return replace(super().report(), title=self.original.title)

    def document(self) -> Document:
        players, labels = self.original.players, self.original.strategies

        def describe(removal: Removal) -> Inline:
            return [f"{players[removal.player]}: ", removal.in_words()]

        blocks: list[Block] = []
        for number, removals in enumerate(self.rounds[:MOST_LISTED], 1):
            lines = abridged(removals, describe, MOST_IN_A_ROUND)
            blocks += [Heading(f"Round {number}"), Bullets(lines)]
        blocks += left_out(len(self.rounds) - MOST_LISTED, "rounds")
        if self.rounds:
            left: list[Inline] = [
                [name_set(labels[player], own), f" for {players[player]}"]
                for player, own in enumerate(self.remaining)
            ]
            blocks += self._what_is_left(["Left are ", joined(left, " and "), "."])
        if self.stopped:
            blocks.append(Paragraph(f"The work is incomplete, and more may go: {self.stopped}."))
        elif not self.rounds:
            blocks.append(nothing_dominated(weak=self.weak, mixed=self.mixed))
        copies: list[Inline] = [
            [name_set(labels[player], group), f" are duplicates for {players[player]}, and stay."]
            for player, groups in enumerate(self.duplicates)
            for group in groups[:MOST_LISTED]
        ]
        blocks += [Bullets(copies)] if copies else []
        blocks += [Paragraph(self.keeps)] if self.rounds else []
        return Document(blocks)


def eliminate(
    game: Game,
    *,
    weak: bool = False,
    mixed: bool = False,
    drop_duplicates: bool = False,
    time_limit: float | None = None,
) -> Elimination:
    """Remove dominated strategies until none is left.

    `mixed` lets mixtures dominate. Duplicates do not dominate each other, so they stay, unless
    `drop_duplicates` keeps only the first of each group.
    """
    reduction = Reduction(game)
    deadline = Deadline(time_limit)
    found = reduction.rounds(weak=weak, mixed=mixed, drop_duplicates=drop_duplicates)
    rounds = tuple(deadline.gather(found))
    gone = {(removal.player, removal.strategy) for removals in rounds for removal in removals}
    remaining = tuple(
        tuple(k for k in range(count) if (p, k) not in gone) for p, count in enumerate(game.shape)
    )
    claim: dict[str, Any] = {
        "kind": "elimination",
        "dominance": "weak" if weak or drop_duplicates else "strict",
        "remaining": [list(own) for own in remaining],
    }
    witness: dict[str, Any] = {"rounds": rounds_as_json(rounds)}
    reduced = game.restrict(*remaining) if rounds else game
    if not deadline.stopped:
        with deadline:
            witness["beliefs"] = [
                _beliefs(reduced, player, weak) if mixed else [] for player in range(len(remaining))
            ]
            claim["final"] = _final(weak, mixed, drop_duplicates)
    return Elimination(
        game=reduced,
        original=game,
        rounds=rounds,
        remaining=remaining,
        duplicates=tuple(tuple(duplicates(reduction.rows(p))) for p in range(len(remaining))),
        weak=weak,
        mixed=mixed,
        certificate=certify(game, claim, witness),
        stopped=deadline.stopped,
        drop_duplicates=drop_duplicates,
    )


def _beliefs(reduced: Game, player: int, weak: bool) -> list[dict[str, Any]]:
    rows, _ = integer_matrix(reduced.matrix(player))
    return beliefs_as_json(rows, range(len(rows)), weak)
