"""Bayesian Nash equilibria: the Nash equilibria of the expanded table, as what each type does.

Many mixes of the table's strategies are the same behaviour, since no payoff depends on how the
moves of one player's types are correlated. Behaviour is linear in the mix, so a convex set of the
table's equilibria becomes a convex set of behaviours, with fewer corners.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import Any

from ...base.numbers import write_number
from ...base.words import MOST_LISTED
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.result import Result
from ...model.views import left_out, mix_in_words, with_decimal
from ...render import Block, Bullets, Document, Inline, Paragraph, Strong, Table
from ...render.document import joined
from ..behaviour import Behaviour
from ..solving.equilibria import equilibria_claim
from ..solving.listing import Listed, how_many
from ..solving.nash import mixes_of_plans
from ..tree import Tree
from .game import BayesianGame

_MOST_SIDE_BY_SIDE = 4
_NAME = "Bayesian Nash"


@dataclass(frozen=True, repr=False)
class BayesianEquilibria(Result):
    """`search` is the result that found them, and `gap` says why there may be others."""

    game: BayesianGame
    tree: Tree
    search: Result
    profiles: Sequence[Behaviour]
    convex_sets: Sequence[Sequence[int]]  # those of more than one equilibrium, by position
    gap: str
    only_pure: bool
    certificate: Certificate | None

    @property
    def certificates(self) -> tuple[Certificate, ...]:
        return (*self.search.certificates, *super().certificates)

    @property
    def statements(self) -> tuple[Statement, ...]:
        if not self.profiles:
            return self.search.statements
        # A Nash equilibrium asks nothing of a type whose probability is 0.
        all_occur = None not in chain(*type_payoffs(self.profiles[0]))
        who = "no type" if all_occur else "no type that can occur"
        claim = equilibria_claim("nash", self.profiles)
        return Statement(f"{who} gains by deviating", claim), *self.search.statements

    @property
    def is_settled(self) -> bool:
        return self.search.is_settled

    def as_json(self) -> dict[str, Any]:
        tree, found = self.tree, [Listed(own, own.payoffs) for own in self.profiles]
        entries = [
            each.as_json()
            | {
                "strategies": mixes,
                "type_payoffs": [_written(own) for own in type_payoffs(each.behaviour)],
            }
            for each, mixes in zip(found, mixes_of_plans(tree, self.profiles), strict=True)
        ]
        has_value = bool(found) and len(tree.players) == 2 and tree.constant_sum is not None
        pays_alike = all(len({found[k].payoffs for k in own}) == 1 for own in self.convex_sets)
        return {
            "value": write_number(found[0].payoffs[0]) if has_value else None,
            "equilibria": entries,
            "complete": not self.gap and pays_alike,
            **super().as_json(),
            "stopped": self.search.as_json()["stopped"],
            "concept": "nash",
            "all_extreme": not self.gap and not self.only_pure,
            "convex_sets": list(map(list, self.convex_sets)),
        }

    def document(self) -> Document:
        return Document(self.blocks())

    def blocks(self, *, brief: bool = False) -> list[Block]:
        """If `brief`, a few types stand side by side, with a row for each equilibrium."""
        count = how_many(len(self.profiles), _NAME)
        pure = " in pure strategies" if self.only_pure else ""
        summary: Inline = [Strong(f"Exactly {count}{pure}"), "."]
        if self.gap:
            summary = [Strong(f"Found {count}"), f". There may be others: {self.gap}."]
        elif self.convex_sets:
            summary = [
                Strong(f"Infinitely many {_NAME} equilibria"),
                ". These are the extreme ones.",
            ]
        blocks: list[Block] = [Paragraph(summary), *self._listing(brief=brief)]
        if self.convex_sets:
            sets = [joined([str(k + 1) for k in own], last=" and ") for own in self.convex_sets]
            words = "So is any weighted average of the equilibria in one of these groups:"
            blocks += [Paragraph(words), Bullets(sets[:MOST_LISTED])]
        return [*blocks, *left_out(len(self.convex_sets) - MOST_LISTED, "groups")]

    def _listing(self, *, brief: bool) -> list[Block]:
        agents = list(chain(*self.game.tree.own_sets))
        if brief and len(agents) <= _MOST_SIDE_BY_SIDE and 0 < len(self.profiles) <= MOST_LISTED:
            lines: list[list[Inline]] = [["", *map(self.game.who, agents)]]
            for position, profile in enumerate(self.profiles, 1):
                lines.append([str(position), *(mix_in_words(profile.mix_at(k)) for k in agents)])
            return [Table(lines, align="r" + "l" * len(agents))]
        rows: list[list[Inline]] = [["", "Type", "Plays", "Expects"]]
        for position, profile in enumerate(self.profiles[:MOST_LISTED], 1):
            numbers, paid = chain(*profile.tree.own_sets), chain(*type_payoffs(profile))
            for k, (number, payoff) in enumerate(zip(numbers, paid, strict=True)):
                expects = "never occurs" if payoff is None else with_decimal(payoff)
                play = mix_in_words(profile.mix_at(number))
                rows.append(["" if k else str(position), self.game.who(number), play, expects])
        table = [Table(rows, align="rlll")] if self.profiles else []
        return [*table, *left_out(len(self.profiles) - MOST_LISTED, "equilibria")]


def type_payoffs(profile: Behaviour) -> list[list[Fraction | None]]:
    """For each player, what each type expects; None for a type of probability 0."""

    def expected(player: int, number: int) -> Fraction | None:
        chances = {node: profile.reach.get(node, 0) for node in profile.tree.members[number]}
        earned = sum(p * profile.worth[node][player] for node, p in chances.items())
        return Fraction(earned) / total if (total := sum(chances.values())) else None

    return [[expected(k, number) for number in own] for k, own in enumerate(profile.tree.own_sets)]


def _written(payoffs: Iterable[Fraction | None]) -> list[str | None]:
    return [None if payoff is None else write_number(payoff) for payoff in payoffs]
