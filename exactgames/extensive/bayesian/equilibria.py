"""Bayesian Nash equilibria: the Nash equilibria of the expanded table, as what each type does.

Many mixes of the table's strategies are the same behaviour, since no payoff depends on how the
moves of one player's types are correlated. Behaviour is linear in the mix, so a convex set of the
table's equilibria becomes a convex set of behaviours, with fewer corners.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, product
from typing import Any

from ...base.deadline import all_or_nothing
from ...base.numbers import write_number
from ...base.options import option
from ...base.words import MOST_LISTED
from ...linear.programs import Infeasible, maximise
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify as certified
from ...model.result import Findings, Result
from ...model.views import left_out, mix_in_words, with_decimal
from ...render import Block, Bullets, Document, Inline, Paragraph, Strong, Table
from ...render.document import joined
from ...strategic.nash.equilibria import equilibria
from ...strategic.nash.equilibrium_set import Equilibria
from ...strategic.nash.lemke_howson import one_equilibrium
from ...strategic.profiles import Equilibrium
from ..behaviour import Behaviour, Weights
from ..plans import plans
from ..solving.equilibria import ONE_WAS_SOUGHT, equilibria_claim, find_equilibria
from ..solving.listing import Listed, how_many
from ..solving.nash import ThroughTable, mixes_of_plans
from ..solving.stage_games import is_large
from ..tree import Tree
from .game import BayesianGame

Strategy = tuple[Weights, ...]  # for each of a player's types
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


def solve(
    game: BayesianGame,
    *,
    pure: bool = False,
    all: bool = False,
    one: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> Findings:
    if isinstance(game.tree, Tree):
        return Findings.of(find(game, game.tree, pure, all, one, certify, time_limit), game)
    from ...symbolic.solutions import solve as solve_parametric

    findings = solve_parametric(
        game.tree.strategic_form(), pure=pure, one=one, time_limit=time_limit
    )
    findings.blocks[:0] = [*game.document().blocks, *game.strategies_in_words()]
    return findings


def find(
    game: BayesianGame,
    tree: Tree,
    pure: bool = False,
    all: bool = False,
    one: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> BayesianEquilibria:
    search: Result
    sets: list[list[int]] = []
    if pure or len(tree.players) > 2:
        search = found = find_equilibria(
            tree, "nash", pure=pure, all=all, one=one, certify=certify, time_limit=time_limit
        )
        profiles = [each.behaviour for each in found.listed]
        is_whole = len(profiles) == (found.pure_count if pure else found.count)
        gap = "" if is_whole else found.stopped or "; ".join(found.gaps) or "not all are listed"
    else:
        table, gap = _search_table(tree, all, one, certify, time_limit)
        search = ThroughTable(tree, table)
        profiles, sets = _in_behaviour(tree, table, is_whole=not gap)
    certificate = certified(tree, equilibria_claim("nash", profiles), {}) if profiles else None
    return BayesianEquilibria(game, tree, search, profiles, sets, gap, pure, certificate)


def _search_table(
    tree: Tree, all: bool, one: bool, certify: bool | None, time_limit: float | None
) -> tuple[Equilibria, str]:
    """The expanded table's equilibria, and why there may be others."""
    with all_or_nothing("building the expanded table", time_limit):
        table = tree.strategic_form(reduced=True)
    if one:
        return one_equilibrium(table, time_limit=time_limit), ONE_WAS_SOUGHT
    if is_large(table) and not all:
        gap = f"the expanded table is large, and only {option('--all', 'all=True')} seeks them all"
        return one_equilibrium(table, time_limit=time_limit), gap
    found = equilibria(table, certify=certify, time_limit=time_limit)
    return found, found.stopped or ""


def _in_behaviour(
    tree: Tree, table: Equilibria, *, is_whole: bool
) -> tuple[list[Behaviour], list[list[int]]]:
    """The extreme behaviours, pure ones first, and the largest convex sets of them."""
    listed = [list(plans(tree, player, reduced=True)) for player in (0, 1)]

    def strategies(equilibrium: Equilibrium) -> list[Strategy]:
        mixes = [
            zip(*pair, strict=True) for pair in zip(listed, equilibrium.strategies, strict=True)
        ]
        weights = Behaviour.from_mixes(tree, mixes).weights
        return [tuple(weights[number] for number in own) for own in tree.own_sets]

    groups = [own.equilibria for own in table.convex_sets] if is_whole else [[e] for e in table]
    hulls = [tuple(map(_corners, zip(*map(strategies, group), strict=True))) for group in groups]
    hulls = list({tuple(map(frozenset, hull)): hull for hull in hulls}.values())
    hulls = [a for a in hulls if not any(a is not b and _lies_in(a, b) for b in hulls)]
    numbers = list(chain(*tree.own_sets))
    corners = {
        pair: Behaviour.of(tree, dict(zip(numbers, chain(*pair), strict=True)))
        for hull in hulls
        for pair in product(*hull)
    }
    order = sorted(corners, key=lambda pair: not corners[pair].is_pure)
    sets = [sorted(map(order.index, product(*hull))) for hull in hulls]
    return [corners[pair] for pair in order], sorted(own for own in sets if len(own) > 1)


def _is_average(strategy: Strategy, others: Sequence[Strategy]) -> bool:
    """The weights at each set sum to 1, so an average that reaches them all equals them."""
    if not others:
        return False
    weights = zip(*(chain(*other) for other in others), strict=True)
    matrix = [[1] * len(others), *([-weight for weight in row] for row in weights)]
    bounds = [Fraction(1), *(-weight for weight in chain(*strategy))]
    return not isinstance(maximise([0] * len(others), matrix, bounds), Infeasible)


def _corners(strategies: Iterable[Strategy]) -> list[Strategy]:
    distinct = list(dict.fromkeys(strategies))
    return [own for own in distinct if not _is_average(own, [k for k in distinct if k != own])]


def _lies_in(inner: Sequence[list[Strategy]], outer: Sequence[list[Strategy]]) -> bool:
    pairs = zip(inner, outer, strict=True)
    return all(_is_average(own, corners) for strategies, corners in pairs for own in strategies)
