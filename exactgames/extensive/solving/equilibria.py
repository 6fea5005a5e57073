"""The equilibria of a tree with perfect recall, listed and counted, with their certificate."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from ...base.deadline import Deadline
from ...base.numbers import write_number, write_numbers
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify as certified
from ...model.result import Result
from ...render import Block, Document, Inline, Paragraph, Strong
from ..behaviour import Behaviour, Payoffs
from ..structure import GameTree
from ..tree import Tree
from ..views import require_perfect_recall
from .induction import Induction
from .listing import Listed, by_path, counts_by_payoffs, how_many, value_in_words
from .outcomes import sample
from .sequence_form import is_for_sequence_form, optimal_behaviour
from .stage_games import StageGame

MOST_LISTED = 1000
# Each listed profile is checked at every node. The first for each vector of payoffs counts more.
_MOST_NODES_LISTED, _MOST_NODES_FOR_PAYOFFS = 250_000, 2_000_000
KIND = "all-tree-equilibria"
INFINITE = "infinite"
ONE_WAS_SOUGHT = "only one was sought"
NAMES = {"nash": "Nash", "subgame-perfect": "subgame-perfect"}


@dataclass(frozen=True, repr=False)
class TreeEquilibria(Result):
    """Some or all equilibria of one concept, pure ones first.

    `pure` says how many pure ones give each vector of payoffs, and `count` how many there are with
    the mixed ones. Either is None if it is not known, and `gaps` then says why.
    """

    game: Tree
    concept: str
    only_pure: bool
    listed: tuple[Listed, ...] = ()
    pure: dict[Payoffs, int] | None = None
    count: int | str | None = None
    has_all_payoffs: bool = False
    gaps: tuple[str, ...] = ()
    stopped: str | None = None
    remarks: Sequence[Inline] = ()  # on each listed profile
    certificate: Certificate | None = field(default=None, compare=False)

    @property
    def pure_count(self) -> int | None:
        return None if self.pure is None else sum(self.pure.values())

    @property
    def complete(self) -> bool:
        """Whether every pure profile is listed, or else one for every vector of payoffs."""
        return len(self.listed) == self.pure_count if self.only_pure else self.has_all_payoffs

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    @cached_property
    def claim(self) -> dict[str, Any]:
        """All that the result asserts."""
        counted = sorted((self.pure or {}).items())
        pure = [{"payoffs": write_numbers(paid), "count": write_number(n)} for paid, n in counted]
        return {
            "kind": KIND,
            "concept": self.concept,
            "equilibria": [each.as_json() for each in self.listed],
            "pure": None if self.pure is None else pure,
            "count": write_number(self.count) if isinstance(self.count, int) else self.count,
            "payoffs": "all" if self.has_all_payoffs else "some",
        }

    @property
    def statements(self) -> tuple[Statement, ...]:
        quality = "an equilibrium" if self.concept == "nash" else "subgame perfect"
        which = "this" if len(self.listed) == 1 else "each"
        is_whole = self.count == len(self.listed)
        stated = [
            (self.listed, f"{which} is {quality}", ["equilibria"]),
            (is_whole, "there is no other", ["equilibria", "count"]),
            (self.pure is not None and not is_whole, "the count of pure ones is right", ["pure"]),
            (self.count and not is_whole, "the count with mixed ones is right", ["count"]),
            (self.has_all_payoffs and not is_whole, "no other payoffs occur", ["payoffs"]),
        ]
        return tuple(
            Statement(words, {key: self.claim[key] for key in ("kind", "concept", *keys)})
            for is_said, words, keys in stated
            if is_said
        )

    def as_json(self) -> dict[str, Any]:
        value = value_of(self.game, self.listed)
        return {
            "value": None if value is None else write_number(value),
            "equilibria": [each.as_json() for each in self.listed],
            "complete": self.complete,
            **super().as_json(),
            "stopped": self.stopped,
            "concept": self.concept,
            "pure_count": None if self.pure_count is None else write_number(self.pure_count),
            "count": self.claim["count"],
        }

    def document(self) -> Document:
        if self.stopped:
            return Document([Paragraph([Strong("The search is incomplete"), f": {self.stopped}."])])
        blocks: list[Block] = [*value_in_words(self.game, value_of(self.game, self.listed))]
        blocks += [Paragraph(self._summary()), *by_path(self.game, self.listed, self.remarks)]
        if self.pure and len(self.pure) > 1 and sum(self.pure.values()) > len(self.listed):
            blocks += counts_by_payoffs(self.pure)
        return Document(blocks)

    def _summary(self) -> Inline:
        listed, pure = len(self.listed), self.pure_count
        words: list[Inline] = [self._count_in_words(), "."]
        words += [f" There may be others: {gap}." for gap in self.gaps]
        if listed and listed != (pure if self.only_pure else self.count):
            mixed = sum(not each.behaviour.is_pure for each in self.listed)
            if pure and (mixed or listed != pure):
                words.append(f" The list has {listed - mixed:,} pure and {mixed:,} mixed.")
            if self.has_all_payoffs:
                words.append(" Every equilibrium pays as one of those listed does.")
            elif self.count == INFINITE:
                words.append(" Those that are not listed may pay otherwise.")
        return words

    def _count_in_words(self) -> Inline:
        name, pure = NAMES[self.concept], self.pure_count
        if isinstance(self.count, int):
            total = f"Exactly {how_many(self.count, name)}"
        elif self.count == INFINITE:
            total = f"Infinitely many {name} equilibria"
        elif pure is None or not all(each.behaviour.is_pure for each in self.listed):
            total = f"Found {how_many(len(self.listed), name)}"
        else:
            total = f"Exactly {how_many(pure, name)}" if pure else f"No {name} equilibrium"
            return Strong(f"{total} in pure strategies")
        if pure is None or pure == self.count:
            return Strong(total)
        return [Strong(total), f". In pure strategies there {_there_are(pure)}"]


def _there_are(count: int) -> str:
    return f"are {how_many(count)}" if count > 1 else f"is {'one' if count else 'none'}"


def find_equilibria(
    tree: Tree,
    concept: str,
    *,
    pure: bool = False,
    all: bool = False,
    one: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> TreeEquilibria:
    """`all` searches large subgames in full, and `certify` proves that search complete.
    With `one`, the search stops at the first equilibrium."""
    require_perfect_recall(tree, f"finding {NAMES[concept]} equilibria in behaviour strategies")
    if (one or not (pure or all)) and is_for_sequence_form(tree, concept):
        return _optimal(tree, concept, time_limit)
    if one:
        return _find_one(tree, concept, time_limit)
    with Deadline(time_limit) as deadline:
        games: dict[GameTree[Fraction], StageGame] = {}
        pure_ones = Induction(tree, concept, mixed=False, games=games)
        # Where each stage is one move, its extreme equilibria are the pure ones.
        mixed = pure_ones if concept != "nash" and tree.has_perfect_information else None
        if not (pure or mixed):
            mixed = Induction(tree, concept, mixed=True, games=games, all=all, certify=certify)
        listed = tuple(list_profiles(pure_ones, mixed))
    if deadline.stopped:
        return TreeEquilibria(tree, concept, pure, stopped=deadline.stopped)

    counts = {outcome.payoffs: outcome.count for outcome in pure_ones.outcomes}
    gaps = pure_ones.gaps | (mixed.gaps if mixed else {})
    result = TreeEquilibria(tree, concept, pure, listed, None if pure_ones.gaps else counts)
    tables = []
    if mixed and not pure:
        has_all = bool(listed) and (len(tree.players) == 1 or value_of(tree, listed) is not None)
        if not mixed.gaps:
            paid = {outcome.payoffs for outcome in mixed.outcomes}
            has_all |= mixed.pays_finitely and paid <= {each.payoffs for each in listed}
            result = replace(result, count=mixed.count if mixed.is_finite else INFINITE)
            tables = mixed.witnesses
        result = replace(result, has_all_payoffs=has_all)
    return _with_certificate(replace(result, gaps=tuple(gaps)), tables)


def _find_one(tree: Tree, concept: str, time_limit: float | None) -> TreeEquilibria:
    """One equilibrium. Mixed ones are sought only if no pure one is found."""
    with Deadline(time_limit) as deadline:
        games: dict[GameTree[Fraction], StageGame] = {}
        search = Induction(tree, concept, mixed=False, games=games)
        if not search.outcomes:
            search = Induction(tree, concept, mixed=True, games=games)
        listed = tuple(Listed(search.profile(own, 0), own.payoffs) for own in search.outcomes[:1])
    if deadline.stopped:
        return TreeEquilibria(tree, concept, False, stopped=deadline.stopped)
    gaps = (ONE_WAS_SOUGHT,) if listed else tuple(search.gaps)
    has_all = value_of(tree, listed) is not None
    result = TreeEquilibria(tree, concept, False, listed, has_all_payoffs=has_all, gaps=gaps)
    return _with_certificate(result, [])


def _optimal(tree: Tree, concept: str, time_limit: float | None) -> TreeEquilibria:
    """One pair of optimal strategies. With a constant sum, every equilibrium pays the same."""
    with Deadline(time_limit) as deadline:
        profile = optimal_behaviour(tree)
    if deadline.stopped:
        return TreeEquilibria(tree, concept, False, stopped=deadline.stopped)
    listed = (Listed(profile, profile.payoffs),)
    gaps = ("one optimal strategy was sought for each",)
    result = TreeEquilibria(tree, concept, False, listed, has_all_payoffs=True, gaps=gaps)
    return _with_certificate(result, [])


def list_profiles(pure: Induction, mixed: Induction | None) -> Iterator[Listed]:
    """One for each vector of payoffs, and others while there is room. The pure ones come first."""
    nodes, paid = len(pure.tree.nodes), {outcome.payoffs for outcome in pure.outcomes}
    most, room = max(1, _MOST_NODES_FOR_PAYOFFS // nodes), _MOST_NODES_LISTED // nodes
    room = min(MOST_LISTED, room)
    for outcome, rank in sample(pure.outcomes, max(room, min(most, len(paid)))):
        yield Listed(pure.profile(outcome, rank), outcome.payoffs)
    if mixed and mixed is not pure:
        for outcome, rank in sample(mixed.outcomes, max(room, min(most, len(mixed.outcomes)))):
            profile = mixed.profile(outcome, rank)
            if outcome.payoffs not in paid or not profile.is_pure:
                yield Listed(profile, outcome.payoffs)


def value_of(tree: Tree, listed: Sequence[Listed]) -> Fraction | None:
    """What every equilibrium pays the first of two players who have a constant sum."""
    has_value = listed and len(tree.players) == 2 and tree.constant_sum is not None
    return listed[0].payoffs[0] if has_value else None


def equilibria_claim(concept: str, profiles: Sequence[Behaviour]) -> dict[str, Any]:
    """The claim that these profiles are equilibria."""
    entries = [Listed(profile, profile.payoffs).as_json() for profile in profiles]
    return {"kind": "tree-equilibria", "concept": concept, "equilibria": entries}


def _with_certificate(result: TreeEquilibria, tables: list[list[Any]]) -> TreeEquilibria:
    """As much is claimed as can be proved."""
    claim = dict(result.claim)
    if any(None in witnesses for witnesses in tables):
        claim["count"], tables = None, []
        if len(result.game.players) > 1 and value_of(result.game, result.listed) is None:
            claim["payoffs"] = "some"
    if not result.listed and claim["pure"] is None:
        return result
    return replace(result, certificate=certified(result.game, claim, {"tables": tables}))
