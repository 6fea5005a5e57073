"""The rationalizable strategies, and the verdict on the claim that some are.

A strategy is a best reply to some belief exactly if no mix strictly dominates it, so these are what
iterated strict dominance leaves. A belief is any distribution over the others' choices.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from ...base.errors import InputError
from ...base.numbers import to_fraction, write_numbers
from ...base.words import abridged
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.game import Game
from ...model.result import Findings, Result
from ...model.strategy import MixedStrategy
from ...model.verdict import Spoiler, Verdict, decided
from ...model.views import mix_in_words, name_set
from ...render import Block, Bullets, Document, Inline, Name, Paragraph, Strong
from ...render.document import joined
from ..concepts import findings, read_mixes
from ..dominance.elimination import Elimination, eliminate, rounds_as_json
from ..dominance.reduction import Removal

CORRELATED_BELIEFS = (
    "With three or more players, a belief may be correlated across the others. Independent "
    "beliefs could rationalize fewer strategies."
)


@dataclass(frozen=True, repr=False)
class Rationalizable(Result):
    game: Game
    elimination: Elimination

    @property
    def certificate(self) -> Certificate:
        return self.elimination.certificate

    @property
    def is_settled(self) -> bool:
        return self.elimination.is_settled

    @cached_property
    def beliefs(self) -> list[dict[int, MixedStrategy]]:
        """For each player and remaining strategy, a mix of the others' remaining profiles. They
        are read from the certificate, so that what is shown is what was checked."""
        left, found = self.elimination.game.strategies, []
        for player, entries in enumerate(self.certificate["witness"].get("beliefs", ())):
            others = product(*left[:player], *left[player + 1 :])
            labels = [own[0] if len(own) == 1 else f"({', '.join(own)})" for own in others]
            mixes = (
                MixedStrategy.on(
                    dict(zip(e["on"], map(to_fraction, e["weights"]), strict=True)), labels
                )
                for e in entries
            )
            found.append(dict(zip(self.elimination.remaining[player], mixes, strict=True)))
        return found

    @property
    def removals(self) -> list[tuple[int, Removal]]:
        """Each with its round, counted from 1."""
        return [(k, own) for k, each in enumerate(self.elimination.rounds, 1) for own in each]

    @property
    def claim(self) -> dict[str, Any]:
        remaining = list(map(list, self.elimination.remaining))
        claim = {"kind": "elimination", "dominance": "strict", "remaining": remaining}
        final = {"dominance": "strict", "by": "mixed", "duplicates": "kept"}
        return claim | {"final": final} if self.is_settled else claim

    @property
    def statements(self) -> tuple[Statement, ...]:
        rounds = {"rounds": rounds_as_json(self.elimination.rounds)}
        removed = (
            [Statement("each removal is justified", self.claim, rounds)] if self.removals else []
        )
        kept = [Statement("each is a best reply to a belief", self.claim)] if self.beliefs else []
        return *kept, *removed

    def as_json(self) -> dict[str, Any]:
        left, beliefs = self.elimination.remaining, []
        for player, own in enumerate(self.beliefs):
            others = list(map(list, product(*left[:player], *left[player + 1 :])))
            beliefs.append(
                [
                    {
                        "on": [others[k] for k in mix.support],
                        "weights": write_numbers([w for w in mix if w]),
                    }
                    for mix in own.values()
                ]
            )
        return super().as_json() | {
            "remaining": list(map(list, left)),
            "beliefs": beliefs,
            "rounds": rounds_as_json(self.elimination.rounds),
            "complete": self.is_settled,
            "stopped": self.elimination.stopped,
        }

    def answer(self) -> Block:
        game, left = self.game, self.elimination.remaining
        sets: list[Inline] = [
            [name_set(labels, own), f" for {name}"]
            for labels, own, name in zip(game.strategies, left, game.players, strict=True)
        ]
        lead = "The rationalizable strategies are " + ("" if self.is_settled else "among ")
        return Paragraph([Strong([lead, joined(sets, last=" and ")]), "."])

    def reason_for(self, player: int, strategy: int) -> Inline:
        name, label = self.game.players[player], self.game.strategies[player][strategy]
        belief = mix_in_words(self.beliefs[player][strategy])
        return [f"For {name}, ", Name(label), " is a best reply to ", belief, "."]

    def reason_against(self, number: int, removal: Removal) -> Inline:
        name = self.game.players[removal.player]
        return [f"For {name}, in round {number}, ", removal.in_words(), "."]

    def document(self) -> Document:
        caveat = [Paragraph(CORRELATED_BELIEFS)] if len(self.game.players) > 2 else []
        return Document([self.answer(), *caveat])

    def further(self) -> list[Block]:
        blocks: list[Block] = []
        for player, own in enumerate(self.beliefs):
            lines = abridged([(player, k) for k in own], lambda pair: self.reason_for(*pair))
            blocks.append(Bullets(lines))
        if self.removals:
            lead = "The others are never best replies, once those of earlier rounds are ruled out:"
            lines = abridged(self.removals, lambda pair: self.reason_against(*pair))
            blocks += [Paragraph(lead), Bullets(lines)]
        return blocks


def rationalizable(game: Game, time_limit: float | None = None) -> Rationalizable:
    return Rationalizable(game, eliminate(game, mixed=True, time_limit=time_limit))


def solve(
    game: Game, *, all: bool = False, certify: bool | None = None, time_limit: float | None = None
) -> Findings:
    """`all` and `certify` change nothing: everything is listed and certified."""
    return findings(rationalizable(game, time_limit), game)


def check(
    game: Game,
    *,
    row: object = None,
    col: object = None,
    profile: object = None,
    only: bool = False,
    time_limit: float | None = None,
) -> Verdict:
    """Whether the strategies named are rationalizable; with `only`, whether no others are."""
    claimed = _read_sets(game, row, col, profile)
    found = rationalizable(game, time_limit)
    note = f" {CORRELATED_BELIEFS}" if len(game.players) > 2 else ""

    def verdict(is_right: bool, *words: Inline) -> Verdict:
        return decided(is_right, game, words, found.certificate, found.claim)

    for number, removal in found.removals:
        if removal.strategy in claimed.get(removal.player, ()):
            reason = found.reason_against(number, removal)
            return verdict(False, f"{removal.label} is not rationalizable. ", reason)
    if not found.is_settled:
        return Verdict(None, f"Nothing refutes this so far, but {found.elimination.stopped}.")
    for player, own in claimed.items() if only else ():
        if missing := [k for k in found.beliefs[player] if k not in own]:
            label, reason = (
                game.strategies[player][missing[0]],
                found.reason_for(player, missing[0]),
            )
            return verdict(
                False,
                Spoiler(
                    [f"{label} is rationalizable too. ", reason],
                    "Another strategy is rationalizable too.",
                ),
                note,
            )
    named = [(player, k) for player, own in claimed.items() for k in own]
    reasons = joined(abridged(named, lambda pair: found.reason_for(*pair)), " ")
    lead = "Exactly these are rationalizable. " if only else "Each is rationalizable. "
    return verdict(True, lead, reasons, " Those beliefs are over rationalizable strategies.", note)


def _read_sets(game: Game, row: object, col: object, profile: object) -> dict[int, Sequence[int]]:
    """A mix of rationalizable strategies need not be rationalizable, so weights are refused."""
    mixes = read_mixes(game, row, col, profile)
    if not mixes:
        raise InputError("name a strategy, or a set such as {A, B}, as 'row', 'col' or 'profile'")
    parts = [row, col, profile, *(profile if isinstance(profile, list | tuple) else ())]
    sets = sum(own.count("{") if isinstance(own, str) else isinstance(own, Set) for own in parts)
    several = [mix for mix in mixes.values() if len(mix.support) > 1]
    if len(several) > sets or any(len(set(mix) - {0}) > 1 for mix in several):
        raise InputError("this concept is about pure strategies: name one, or a set such as {A, B}")
    return {player: mix.support for player, mix in mixes.items()}
