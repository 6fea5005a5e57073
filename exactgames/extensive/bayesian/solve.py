"""The search for the equilibria of a Bayesian game, in its tree or in its expanded table."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain, product

from ...base.deadline import all_or_nothing
from ...base.options import option
from ...linear.programs import Infeasible, maximise
from ...model.certify import certify as certified
from ...model.result import Findings, Result
from ...strategic.nash.equilibria import equilibria
from ...strategic.nash.equilibrium_set import Equilibria
from ...strategic.nash.lemke_howson import one_equilibrium
from ...strategic.profiles import Equilibrium
from ..behaviour import Behaviour, Weights
from ..plans import plans
from ..solving.equilibria import ONE_WAS_SOUGHT, equilibria_claim, find_equilibria
from ..solving.nash import ThroughTable
from ..solving.stage_games import is_large
from ..tree import Tree
from .equilibria import BayesianEquilibria
from .game import BayesianGame

Strategy = tuple[Weights, ...]  # for each of a player's types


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
