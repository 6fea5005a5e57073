"""The Nash equilibria of a tree, through its reduced strategic form."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain
from math import prod
from typing import Any

from ...base.deadline import all_or_nothing
from ...base.limits import MAX_STRATEGIC_CELLS
from ...base.numbers import write_numbers
from ...base.options import option
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify as certified
from ...model.result import Findings, Further, Result
from ...model.strategy import MixedStrategy
from ...render import Document, Heading, Paragraph
from ...strategic.nash.equilibrium_set import Equilibria
from ...strategic.nash.lemke_howson import one_equilibrium
from ...strategic.outcomes.pure_equilibria import PureEquilibria, pure_equilibria
from ..behaviour import Behaviour
from ..plans import Plan, count_plans, open_sets, plans
from ..tree import Tree
from .credibility import Credibility, completed
from .equilibria import equilibria_claim, find_equilibria
from .listing import Listed, by_path
from .sequence_form import is_for_sequence_form
from .stage_games import StageEquilibrium, all_equilibria

IN_THE_TREE = Heading("In the tree", 2)


@dataclass(frozen=True, repr=False)
class ThroughTable(Result):
    """A result about the reduced strategic form, with certificates about the tree itself."""

    game: Tree
    table: Result

    @cached_property
    def certificates(self) -> tuple[Certificate, ...]:
        return tuple(
            certified(self.game, about_tree(own["claim"]), own["witness"])
            for own in self.table.certificates
        )

    @property
    def statements(self) -> tuple[Statement, ...]:
        def translated(statement: Statement) -> Statement:
            proof = next(filter(statement.is_proved_by, self.table.certificates), None)
            claim = about_tree({**(statement.claim or {}), "kind": proof.kind}) if proof else None
            return replace(statement, claim=claim, about=self.game)

        return tuple(map(translated, self.table.statements))

    @property
    def is_settled(self) -> bool:
        return self.table.is_settled

    def as_json(self) -> dict[str, Any]:
        return self.table.as_json() | super().as_json()

    def further(self) -> Sequence[Further]:
        return [each for each in self.table.further() if not isinstance(each, Result)]

    def document(self) -> Document:
        return Document(
            [Heading("In the reduced strategic form", 2), *self.table.document().blocks]
        )


def about_tree(claim: dict[str, Any]) -> dict[str, Any]:
    """A claim about a tree's reduced strategic form, as one about the tree."""
    return {**claim, "kind": "strategic-form", "of": claim["kind"]}


def solve(
    tree: Tree,
    *,
    pure: bool = False,
    all: bool = False,
    one: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> Findings:
    players = len(tree.players)
    is_duel = players == 2 and bool(tree.own_sets[0] and tree.own_sets[1])
    needs_no_table = pure or not is_duel or (not all and is_for_sequence_form(tree, "nash"))
    if players == 1 or (tree.has_perfect_recall and needs_no_table):
        found = find_equilibria(
            tree, "nash", pure=pure, all=all, one=one, certify=certify, time_limit=time_limit
        )
        credibility = Credibility.of(tree, [each.behaviour for each in found.listed])
        findings = Findings.of(replace(found, remarks=credibility.remarks), tree)
        mixes = mixes_of_plans(tree, credibility.profiles)
        _add(findings, credibility, [{"strategies": own} for own in mixes])
        return findings

    with all_or_nothing("building the strategic form", time_limit):
        form = tree.strategic_form(reduced=True)
    table: Equilibria | PureEquilibria
    if pure or players > 2:
        table = pure_equilibria(form)
    elif one:
        table = one_equilibrium(form, time_limit=time_limit)
    else:
        every = all_equilibria(form, all=all, certify=certify, time_limit=time_limit)
        table = one_equilibrium(form, time_limit=time_limit) if every is None else every
    findings = Findings.of(ThroughTable(tree, table), tree)
    findings.data["concept"] = "nash"
    if isinstance(table, Equilibria):
        if not (one or table.complete or table.stopped):
            advice = f"The table is large: {option('--all', 'all=True')} seeks all its equilibria."
            findings.blocks.append(Paragraph(advice))
        findings.data |= {"all_extreme": table.complete, "complete": _has_all_payoffs(table)}
    else:
        findings.data["complete"] = pure
        if not pure:
            findings.blocks.append(Paragraph("Mixed equilibria were not sought."))
    _in_behaviour(tree, table, findings)
    return findings


def _has_all_payoffs(found: Equilibria) -> bool:
    if found.game.is_constant_sum:
        return bool(found)
    return found.complete and all(
        len({each.payoffs for each in component.equilibria}) == 1 for component in found.components
    )


def _in_behaviour(tree: Tree, table: Equilibria | PureEquilibria, findings: Findings) -> None:
    """Add the table's equilibria as behaviour. Without perfect recall only pure ones have any."""
    listed = [list(plans(tree, player, reduced=True)) for player in range(len(tree.players))]

    def played(own: list[Plan], mix: MixedStrategy) -> list[tuple[Plan, Fraction]]:
        return [(own[k], mix[k]) for k in mix.support]

    profiles = [list(map(played, listed, each.strategies)) for each in table]
    if not tree.has_perfect_recall:
        for entry, each, mixes in zip(findings.data["equilibria"], table, profiles, strict=True):
            moves = zip(chain(*tree.own_sets), chain(*(mix[0][0] for mix in mixes)), strict=True)
            play = {number: move or 0 for number, move in moves}
            entry["behaviour"] = Behaviour.of(tree, play).as_json() if each.is_pure else None
        return
    if not profiles:
        return
    partial = (
        StageEquilibrium(Behaviour.from_mixes(tree, mixes), open_sets(tree, mixes))
        for mixes in profiles
    )
    credibility = Credibility.of(tree, completed(tree, partial))
    remarks = dict(zip(credibility.profiles, credibility.remarks, strict=True))
    shown = [Listed(profile, profile.payoffs) for profile in remarks]
    findings.blocks += [IN_THE_TREE, *by_path(tree, shown, list(remarks.values()))]
    claim = equilibria_claim("nash", list(remarks))
    findings.certificates += (certified(tree, claim, {}),)
    findings.statements += (Statement("they are equilibria in the tree too", claim, about=tree),)
    _add(findings, credibility, [{"behaviour": own.as_json()} for own in credibility.profiles])


def _add(findings: Findings, credibility: Credibility, entries: list[dict[str, Any]]) -> None:
    findings.add(credibility)
    for entry, *more in zip(findings.data["equilibria"], entries, credibility.entries, strict=True):
        entry |= more[0] | more[1]


def mixes_of_plans(tree: Tree, profiles: Sequence[Behaviour]) -> list[list[list[str]] | None]:
    """Each profile as a weight for each reduced plan, unless those are too many to write."""
    players, most = range(len(tree.players)), MAX_STRATEGIC_CELLS // max(1, len(profiles))
    if sum(count_plans(tree, player, reduced=True, most=most) for player in players) >= most:
        return [None] * len(profiles)
    listed = [list(plans(tree, player, reduced=True)) for player in players]

    def mix(profile: Behaviour, player: int) -> list[Fraction]:
        weights = [profile.weights[number] for number in tree.own_sets[player]]
        return [
            Fraction(prod(own[k] for own, k in zip(weights, plan, strict=True) if k is not None))
            for plan in listed[player]
        ]

    return [[write_numbers(mix(profile, player)) for player in players] for profile in profiles]
