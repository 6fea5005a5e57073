"""How much of an equilibrium an answer gives, and of what kind, for each kind of game.

The answer is read by the reader that `check` uses for that kind, which is imported only then.
"""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any, cast

from ..base.errors import InputError, UndecidedError
from ..formats.answers.mixes import WrittenReader
from ..formats.answers.numbers import values
from ..formats.answers.plays import given_mixes
from ..marking.claims import AllEquilibria, RightFamily, RightPlay
from ..marking.forms import read_claim
from ..marking.reading import read_tolerance
from ..marking.solutions import solutions_of
from ..model.game import Game
from ..model.verdict import Verdict
from ..strategic.nash.nearest import distance
from .known import Keywords

Mixes = tuple[tuple[Fraction, ...], ...]  # empty for a player whose mix is not given


def two_mixes(game: Game, given: Keywords) -> Mixes | None:
    """The mixes as written, if the game has two players and the answer is one mix for each."""
    if len(game.players) > 2 or not isinstance(claim := read_claim(game, **given), RightPlay):
        return None
    return tuple(values(mix or ()) for mix in claim.answer.mixes)


def parted(game: Game, profile: object) -> Keywords:
    """The `profile` and the `value` apart, if the one text gives both."""
    claim = read_claim(game, profile=profile)
    if not isinstance(claim, RightPlay) or not claim.answer.payoffs:
        return {}
    mixes = [values(mix) if mix else None for mix in claim.answer.mixes]
    return {"profile": mixes, "value": values(claim.answer.payoffs)}


def missing(game: Any, given: Keywords, concept: object) -> list[str]:
    """What an equilibrium has besides, where `check` takes a part of one as a claim."""
    if game.kind == "continuous":
        from ..continuous.marking import given_formulas
        from ..continuous.rules import choices_of

        texts = given_formulas(game.rules, *map(given.get, ("profile", "row", "col")))
        return [game.rules.names[k] for k in choices_of(game.rules.movers) if k not in texts]
    if "profile" in given or concept == "ess" or game.kind not in ("table", "parametric"):
        return []
    sides = zip(("row", "col"), game.players, strict=False)
    return [f"{name}'s strategy" for side, name in sides if side not in given]


def is_range(game: Game, given: Keywords) -> bool:
    """Whether the answer is an interval, which is mixed though its certified ends may be pure."""
    claim = read_claim(game, **given)
    return isinstance(claim, RightFamily) and len(claim.family.corners) > 1


def pure_or_mixed(game: Any, given: Keywords, verdict: Verdict) -> str:
    """Whether an equilibrium that was found right is "pure" or "mixed"."""
    if game.kind == "continuous":
        return "pure"
    if game.kind == "binary-choice game":
        from ..binary_choice.marking import is_mixed

        return "mixed" if is_mixed(game, given.get("row"), given.get("profile")) else "pure"
    if not (weights := list(_weights([own["claim"] for own in verdict.certificates]))):
        raise InputError("'pure' and 'mixed' cannot be asked for with this game and concept")
    return "pure" if all(weight in ("0", "1") for weight in weights) else "mixed"


def _weights(claim: object, *, within: bool = False) -> Iterator[object]:
    """Every weight of a strategy that a claim holds, as it is written there."""
    if isinstance(claim, Mapping) and within:
        yield claim  # an irrational number
    elif isinstance(claim, Mapping):
        for key, part in claim.items():
            yield from _weights(part, within=key in ("strategies", "strategy", "behaviour"))
    elif isinstance(claim, list):
        for part in claim:
            yield from _weights(part, within=within)
    elif within:
        yield claim


def is_one_payoff(game: Any, value: object) -> bool:
    """Whether only the first of several players has a payoff in the answer."""
    if game.kind not in ("table", "tree", "Bayesian game") or len(game.players) == 1:
        return False
    return len(WrittenReader().payoffs(value, game.players)) == 1


def is_security_level(game: Any, given: Keywords, options: Keywords) -> bool:
    """Whether a guarantee that holds is also the most that its player can be sure of."""
    if game.kind != "table":
        raise InputError("a guarantee can be asked for only in a table of numbers")
    answer = cast("RightPlay", read_claim(game, **given)).answer
    player = next(iter(given_mixes(answer)), 0)
    level = solutions_of(game, options.get("time_limit")).security.levels[player]
    tolerance = read_tolerance(options.get("tolerance")) or 0
    return answer.guarantee is not None and answer.guarantee.value + tolerance >= level


def of_list(
    game: Game, listed: object, pure: bool, check: Callable[[Mixes], Verdict], options: Keywords
) -> tuple[int, int, list[Verdict]]:
    """How many of the extreme equilibria a list has, how many there are, and what `check` says of
    its other profiles."""
    claim = read_claim(game, equilibria=listed, pure=pure)
    if not isinstance(claim, AllEquilibria):
        return 0, 0, []
    solutions = solutions_of(game, options.get("time_limit"))
    if len(game.players) > 2 and not pure:
        from ..marking.many_players import extent_of_list

        return extent_of_list(solutions, claim)
    if not pure and not solutions.equilibria.complete:
        raise UndecidedError(
            "the list is not complete, and there was no time to count what it lacks"
        )
    known = [
        tuple(map(tuple, own.strategies))
        for own in (solutions.pure if pure else solutions.equilibria)
    ]
    tolerance = read_tolerance(options.get("tolerance")) or 0
    found, strays = set(), []
    for profile in {tuple(values(mix or ()) for mix in own.mixes): None for own in claim.answers}:
        if close := [own for own in known if distance(profile, own) <= tolerance]:
            found.add(close[0])
        else:
            strays.append(profile)
    found |= {own for own in known for family in claim.families if own in family}
    return len(found), len(known), list(map(check, strays))
