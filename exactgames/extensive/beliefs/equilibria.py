"""The perfect Bayesian equilibria of a tree, with their beliefs and their certificate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ...base.deadline import Deadline
from ...base.numbers import write_number, write_numbers
from ...base.words import abridged
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.result import Findings, Result
from ...render import Block, Bullets, Document, Inline, Note, Paragraph, Strong
from ...render.document import joined
from ..behaviour import Behaviour
from ..solving.equilibria import value_of
from ..solving.listing import (
    Listed,
    by_path,
    how_many,
    order_of_moves,
    profile_in_words,
    value_in_words,
)
from ..tree import Tree
from ..views import require_perfect_recall
from .assessment import CONCEPT, Assessment, Objection
from .listing import MOST_IN_A_LIST, by_signals, intuitive_arguments
from .search import MixedSearch, PureSearch, mixed_search, path, pure_search
from .signalling import Signalling, Unsent
from .wording import (
    DEFINITIONS,
    NAMES,
    beliefs_in_words,
    objection_in_words,
)

_NAME = NAMES[CONCEPT]


@dataclass(frozen=True, repr=False)
class PerfectBayesian(Result):
    """The pure equilibria, and unless `mixed` is None a mixed one for each other outcome."""

    game: Tree
    pure: PureSearch
    mixed: MixedSearch | None
    stopped: str | None = None
    certificate: Certificate | None = field(default=None, compare=False)

    @cached_property
    def listed(self) -> list[Assessment]:
        return self.pure.found + (self.mixed.found if self.mixed else [])

    @cached_property
    def signalling(self) -> Signalling | None:
        return Signalling.of(self.game)

    @cached_property
    def tests(self) -> list[list[Unsent] | None]:
        """For each equilibrium of a signalling game, the intuitive criterion at each message."""
        if not (game := self.signalling):
            return [None] * len(self.listed)
        by_outcome = {path(each.profile): each.profile for each in self.listed}
        tests = {outcome: game.unsent(profile) for outcome, profile in by_outcome.items()}
        return [tests[path(each.profile)] for each in self.listed]

    @property
    def complete(self) -> bool:
        """Whether every pure profile is listed, or else one for every vector of payoffs."""
        return self.mixed.has_all_payoffs if self.mixed else not self.pure.gaps

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    @cached_property
    def claim(self) -> dict[str, Any]:
        among = None if self.pure.gaps else self.pure.among
        return assessments_claim(self.listed, self.tests, self.pure.rejected, among)

    @property
    def statements(self) -> tuple[Statement, ...]:
        stated = [
            (self.listed, "each is perfect Bayesian with the beliefs stated", ["equilibria"]),
            (any(self.tests), "the intuitive criterion says so", ["equilibria"]),
            (self.pure.rejected, "no beliefs support those ruled out", ["rejected"]),
            (not self.pure.gaps, "no pure one is missing", ["equilibria", "among"]),
        ]
        statements = [
            Statement(words, {key: self.claim[key] for key in ("kind", *keys)})
            for is_said, words, keys in stated
            if is_said
        ]
        if self.mixed and (self.mixed.has_all_payoffs or self.mixed.spans_all):
            statements.append(Statement("mixing gives nothing more"))
        return tuple(statements)

    def as_json(self) -> dict[str, Any]:
        entries = [dict(entry) for entry in self.claim["equilibria"]]
        for entry, each in zip(entries, self.listed, strict=True):
            entry["signals"] = self.signalling.kind(each.profile) if self.signalling else None
        value = value_of(self.game, self._profiles)
        return {
            "value": None if value is None else write_number(value),
            "equilibria": entries,
            "complete": self.complete,
            **super().as_json(),
            "stopped": self.stopped,
            "concept": CONCEPT,
            "pure_count": None if self.pure.gaps else str(len(self.pure.found)),
            "rejected": self.claim["rejected"],
        }

    def document(self) -> Document:
        blocks = value_in_words(self.game, value_of(self.game, self._profiles))
        blocks += [Paragraph(self.summary()), *self.listing(), *self._rejections()]
        return Document([*blocks, Note(DEFINITIONS[CONCEPT])])

    def further(self) -> list[Block]:
        return (
            intuitive_arguments(self.signalling, self.listed, self.tests) if self.signalling else []
        )

    def summary(self) -> Inline:
        pure, mixed = len(self.pure.found), self.mixed
        count = how_many(pure, _NAME)
        if self.pure.gaps:
            start = f"Found {count}"
        else:
            start = f"Exactly {count}" if pure else f"No {_NAME} equilibrium"
        words: list[Inline] = [Strong(f"{start} in pure strategies"), "."]
        if mixed and (more := len(mixed.found)):
            other = "other " if pure else ""
            outcomes = f"one {other}outcome" if more == 1 else f"{more:,} {other}outcomes"
            words.append(f" With mixed strategies the list has {outcomes}.")
        if mixed and mixed.has_all_outcomes:
            words.append(" No equilibrium has another outcome.")
        elif mixed and mixed.spans_all:
            words.append(" The outcome of any other equilibrium is an average of those listed.")
        if mixed and mixed.has_all_payoffs and not mixed.has_all_outcomes:
            words.append(" Every equilibrium pays as one of those listed does.")
        gaps = dict.fromkeys([*self.pure.gaps, *(mixed.gaps if mixed else ())])
        return [words, [f" There may be others: {gap}." for gap in gaps]]

    def listing(self, *, argued: bool = False) -> list[Block]:
        """The equilibria, grouped by outcome. If `argued`, the intuitive criterion says why."""
        if not (game := self.signalling):
            remarks = [joined(beliefs_in_words(each), " ") for each in self.listed]
            return by_path(self.game, self._profiles, remarks if any(remarks) else ())
        return by_signals(game, self.listed, self.tests, argued=argued)

    @property
    def _profiles(self) -> list[Listed]:
        return [Listed(each.profile, each.profile.payoffs) for each in self.listed]

    def _rejections(self) -> list[Block]:
        if not (rejected := self.pure.rejected):
            return []

        def line(each: Objection) -> Inline:
            return [profile_in_words(each.profile), ": ", objection_in_words(each), "."]

        count = how_many(len(rejected), f"pure {NAMES[self.pure.among]}")
        shown: list[Behaviour] = [each.profile for each in rejected]
        has_key = not self.signalling and any(each.profile.is_pure for each in self.listed)
        return [
            Paragraph(f"No beliefs support {count}:"),
            Bullets(abridged(rejected, line, MOST_IN_A_LIST)),
            *([] if has_key else order_of_moves(self.game, shown)),
        ]


def assessments_claim(
    listed: Sequence[Assessment],
    tests: Sequence[Sequence[Unsent] | None],
    rejected: Sequence[Objection] = (),
    among: str | None = None,
) -> dict[str, Any]:
    return {
        "kind": CONCEPT,
        "equilibria": [
            each.as_json() | {"intuitive": None if own is None else not any(t.tempted for t in own)}
            for each, own in zip(listed, tests, strict=True)
        ],
        "rejected": [
            Listed(each.profile, each.profile.payoffs).as_json() | {"objection": each.as_json()}
            for each in rejected
        ],
        "among": among,
    }


def assessments_witness(
    listed: Sequence[Assessment], tests: Sequence[Sequence[Unsent] | None]
) -> dict[str, Any]:
    proofs = [
        {
            "sums": [list(map(write_numbers, each.regions[k].sums)) for k in sorted(each.regions)],
            "replies": [proof for test in own or () for proof in test.proofs],
        }
        for each, own in zip(listed, tests, strict=True)
    ]
    return {"equilibria": proofs}


def perfect_bayesian(
    tree: Tree, *, pure: bool = False, all: bool = False, time_limit: float | None = None
) -> PerfectBayesian:
    """If the time runs out among the mixed equilibria, the pure ones are kept."""
    require_perfect_recall(tree, "finding perfect Bayesian equilibria")
    pure_ones, mixed = PureSearch("nash", [], [], ["the search was stopped"]), None
    with Deadline(time_limit) as deadline:
        pure_ones = pure_search(tree)
        mixed = None if pure else mixed_search(tree, pure_ones.found, all=all)
    if (stopped := deadline.stopped) and not pure:
        mixed = MixedSearch([], [stopped])
    result = PerfectBayesian(tree, pure_ones, mixed, stopped)
    if not result.statements:
        return result
    witness = assessments_witness(result.listed, result.tests)
    return replace(result, certificate=certify(tree, result.claim, witness))


def solve(
    tree: Tree, *, pure: bool = False, all: bool = False, time_limit: float | None = None
) -> Findings:
    return Findings.of(perfect_bayesian(tree, pure=pure, all=all, time_limit=time_limit), tree)
