"""Marking profiles, counts and lists in games of three or more players.

The pure equilibria settle many claims, and that is tried first. The rest need the mixed search.
"""

from collections.abc import Iterable
from contextlib import suppress

from ..base.errors import InputError, UndecidedError
from ..base.options import unless_hidden
from ..base.words import plural
from ..model.verdict import Spoiler, Verdict
from ..render import Inline
from ..strategic.many_players.equilibrium_set import EquilibriumSet
from ..strategic.many_players.points import Point, certify_points, kept_apart
from ..strategic.many_players.views import family_in_words, profile_in_words
from .claims import AllEquilibria, Count, RightPlay
from .completeness import mark_equilibria
from .counts import correction, count_words, mark_count, there_are
from .real_profiles import is_irrational, mark_profile
from .rounding import mark_answer
from .solutions import Solutions

_MOST_SHOWN = 6


def mark_many_players(solutions: Solutions, claim: RightPlay | Count | AllEquilibria) -> Verdict:
    if isinstance(claim, RightPlay):
        if claim.answer.guarantee is None:
            return mark_profile(solutions, claim.answer, claim.tolerance).verdict
        return mark_answer(solutions, claim.answer, claim.tolerance).verdict
    if isinstance(claim, Count):
        with suppress(UndecidedError):
            return mark_count(solutions, claim.count, claim.pure)
        return _mark_count(solutions, claim.count)
    if not any(map(is_irrational, claim.answers)):
        with suppress(UndecidedError):
            verdict = mark_equilibria(solutions, claim)
            if verdict.is_settled or claim.pure:
                return verdict
    elif claim.pure:
        raise InputError("a profile is mixed, but the claim is about pure equilibria")
    return _mark_list(solutions, claim)


def _mark_count(solutions: Solutions, count: int | None) -> Verdict:
    found = solutions.equilibrium_set
    if found.families:
        many = _infinitely_many(found, correction(None, count))
        return Verdict(count is None, count_words(many, count, None), found.curve)
    total = len(found.points)
    if count is None or count >= total:
        _require_complete(found)
    shown = [profile_in_words(found.game, point.strategies) for point in found.points[:_MOST_SHOWN]]
    words = there_are(total, "", count, shown, at_least=not found.is_certified_complete)
    if count != total and count == len(found.pure):
        words.append(" Your count is that of the pure ones.")
    return Verdict(count == total, count_words(words, count, total), found.certificate)


def _mark_list(solutions: Solutions, claim: AllEquilibria) -> Verdict:
    game, listed = solutions.game, list[Point]()
    for number, answer in enumerate(claim.answers, 1):
        verdict, point = mark_profile(solutions, answer, claim.tolerance)
        if point is None:
            place = f"Profile {number} of the list: " if len(claim.answers) > 1 else ""
            return verdict.after(place)
        if not _is_among(point, listed):
            listed.append(point)
    found = solutions.equilibrium_set
    if missing := next((point for point in found.points if not _is_among(point, listed)), None):
        shown = Spoiler([": ", profile_in_words(game, missing.strategies)])
        words = ["A Nash equilibrium is missing", shown, "."]
        return Verdict(False, words, certify_points(game, kept_apart([*listed, missing])))
    if found.families:
        return Verdict(False, _infinitely_many(found, ", so no list has them all"), found.curve)
    _require_complete(found)
    within: Inline = ["To within ", claim.tolerance, ": "] if claim.tolerance else ""
    right = f"These {len(listed)} profiles are Nash equilibria, and there is no other."
    if len(listed) == 1:
        right = "This is the only Nash equilibrium."
    return Verdict(True, [within, right], found.certificate)


def extent_of_list(solutions: Solutions, claim: AllEquilibria) -> tuple[int, int, list[Verdict]]:
    """How many of the equilibria a list has, how many there are, and the verdicts on the rest."""
    found = solutions.equilibrium_set
    if found.families:
        return 0, 0, []
    _require_complete(found)
    marked = [mark_profile(solutions, own, claim.tolerance) for own in dict.fromkeys(claim.answers)]
    listed = [point for _, point in marked if point is not None]
    strays = [verdict for verdict, point in marked if point is None]
    return sum(_is_among(point, listed) for point in found.points), len(found.points), strays


def _is_among(point: Point, others: Iterable[Point]) -> bool:
    # An equilibrium in a box is only ever a narrowed copy of one that the search found.
    if point.is_boxed:
        return any(other.is_boxed and not point.is_apart_from(other) for other in others)
    return point in others


def _infinitely_many(found: EquilibriumSet, remark: Inline) -> Inline:
    example = family_in_words(found.families[0])
    return [
        "There are infinitely many Nash equilibria",
        remark,
        Spoiler([": for one, ", example]),
        ".",
    ]


def _require_complete(found: EquilibriumSet) -> None:
    if found.is_certified_complete:
        return
    count = plural(len(found.points), "equilibrium", "equilibria")
    if not found.undecided:
        total = unless_hidden(f"finds exactly {count}", "has ended")
        raise UndecidedError(f"the search {total}, but has no certificate for that")
    why = f", since {found.stopped}" if found.stopped else ""
    left = plural(len(found.undecided), "support")
    so_far = unless_hidden(f"found {count}, and ", "")
    raise UndecidedError(f"the search {so_far}left {left} undecided{why}")
