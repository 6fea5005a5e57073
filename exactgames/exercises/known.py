"""A game's equilibria of the kind that a question asks for, to hold an answer against."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..base.errors import InputError, located
from ..marking.solutions import solutions_of
from ..model.kinds import default_concept_of

Keywords = Mapping[str, Any]


class Known(NamedTuple):
    """`profiles` are as `check` takes them. If `is_whole` there is no other.
    Even if there are others, they may all pay as one of these does."""

    profiles: list[Any]
    is_whole: bool = False
    has_all_payoffs: bool = False


def concept_of(game: Any, options: Keywords) -> str:
    return str(options.get("concept") or default_concept_of(game))


def known_equilibria(game: Any, kind: str, options: Keywords) -> Known:
    """`kind` is "pure", "mixed" or nothing. Each subject is imported only if it is needed."""
    concept, seconds = concept_of(game, options), options.get("time_limit")
    match game.kind, concept:
        case "table", "nash":
            return _of_table(game, kind, seconds)
        case "table", "ess" | "perfect":
            return _refined(game, concept, kind, seconds)
        case "tree" | "Bayesian game", "nash" | "subgame-perfect":
            return _of_tree(getattr(game, "tree", game), concept, kind, seconds)
        case "parametric", "nash" if len(game.players) == 2:
            return _with_parameters(game, kind, seconds)
    return Known([])


def _known(listed: Iterable[tuple[Any, bool]], kind: str, is_whole: bool) -> Known:
    """From each profile with whether it is pure."""
    wanted = [own for own, is_pure in listed if kind != ("mixed" if is_pure else "pure")]
    return Known(wanted, is_whole, is_whole)


def _of_table(game: Any, kind: str, seconds: float | None) -> Known:
    solutions = solutions_of(game, seconds)
    if kind == "pure":
        return _known(((own.strategies, True) for own in solutions.pure), kind, True)
    if len(game.players) == 2:
        found = solutions.equilibria
        listed = ((own.strategies, own.is_pure) for own in found)
        return _known(listed, kind, found.complete and found.is_finite)
    many = solutions.equilibrium_set
    points = ((own, own in many.pure) for own in many.points)
    return _known(points, kind, not (many.undecided or many.families))


def _refined(game: Any, concept: str, kind: str, seconds: float | None) -> Known:
    from ..strategic.evolution.stable import stable_strategies
    from ..strategic.perfection.perfect import perfect_equilibria

    if concept == "ess":
        stable = stable_strategies(game, time_limit=seconds)
        mixes = ((own.mix, 1 in own.mix) for own in stable.stable)
        return _known(mixes, kind, stable.is_settled)
    perfect = perfect_equilibria(game, time_limit=seconds)
    listed = ((own.profile, all(1 in mix for mix in own.profile)) for own in perfect.perfect)
    is_whole = perfect.is_settled and (kind == "pure" or not perfect.centres)
    return _known(listed, kind, is_whole)


def _of_tree(tree: Any, concept: str, kind: str, seconds: float | None) -> Known:
    from ..extensive.solving.equilibria import find_equilibria

    if not tree.has_perfect_recall:
        return Known([])
    pure = kind == "pure"
    found = find_equilibria(tree, concept, pure=pure, all=True, time_limit=seconds)
    is_whole = len(found.listed) == (found.pure_count if pure else found.count)
    listed = ((own.as_json(), own.behaviour.is_pure) for own in found.listed)
    known = _known(listed, kind, is_whole)
    return known._replace(has_all_payoffs=is_whole or (not kind and found.has_all_payoffs))


def _with_parameters(game: Any, kind: str, seconds: float | None) -> Known:
    """Those that are the same formulas for all allowed values."""
    from ..symbolic.solutions import equilibria

    found = equilibria(game, time_limit=seconds)
    answers = {frozenset(own.probabilities for own in case.answer) for case in found}
    if not found.complete or len(answers) != 1:
        return Known([])
    listed = []
    for pair in found[0].answer:
        is_pure = all(len(mix.support) == 1 for mix in pair.mixes)
        listed.append(([list(map(str, mix)) for mix in pair.probabilities], is_pure))
    is_finite = not any(pair.links for case in found for pair in case.answer)
    return _known(listed, kind, kind == "pure" or is_finite)


def payoffs_in_formulas(game: Any, value: object, options: Keywords) -> tuple[bool, int]:
    """Whether the one equilibrium of a game in formulas pays this, and how many payoffs are given.
    `check` takes no payoffs there."""
    from ..algebra.polynomials import Condition
    from ..continuous.solving.solution import solve
    from ..symbolic.answers import ExpressionReader

    data = solve(game, time_limit=options.get("time_limit")).as_json()
    reader = ExpressionReader(game.parameters)
    paid = {tuple(own["payoffs"]) for case in data["cases"] for own in case["equilibria"]}
    if not data["complete"] or len(data["cases"]) != 1 or len(paid) != 1:
        raise InputError("payoffs are marked only where the game has one formula for each")
    with located("value"):
        given = reader.payoffs(value, game.players)
    region = game.rules.region()
    divisors = (p.over(game.rules.names) for own in given for p in own.divisors)
    if any(region.where(Condition.of(p, "==")).contradiction is None for p in divisors):
        raise InputError("value: a formula may divide by zero")
    return given == tuple(map(reader.number, paid.pop()))[: len(given)], len(given)
