"""Marking claims about a tree: a profile, what it pays, a value, or a count of equilibria."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..base.deadline import Deadline
from ..base.errors import InputError, located
from ..formats.answers.mixes import FractionReader
from ..formats.answers.profiles import refuse_refined_heading, require_profile_alone
from ..marking import check as tables
from ..marking.counts import count_words
from ..marking.forms import given_keywords, require_one_claim
from ..marking.reading import read_count, read_tolerance
from ..model.verdict import Spoiler, Verdict, confirmed, decided, not_proved, refuted
from ..render import Inline
from ..render.document import joined
from .behaviour import Behaviour, Payoffs
from .profiles import read_profile
from .rounding import RoundedProfile, is_within
from .solving.deviations import deviations_claim, find_deviation
from .solving.equilibria import NAMES, TreeEquilibria, equilibria_claim, find_equilibria
from .solving.listing import Listed, how_many, subject_in_words
from .solving.nash import ThroughTable
from .tree import Tree
from .views import require_perfect_recall

_KEYWORDS = ("row", "col", "profile", "value", "only", "count", "pure", "tolerance")


def check(tree: Tree, *, time_limit: float | None = None, **keywords: Any) -> Verdict:
    """Mark a claim about subgame-perfect equilibria."""
    require_perfect_recall(tree, "subgame perfection")
    return _check(tree, "subgame-perfect", time_limit, given_keywords(**keywords))


def check_nash(tree: Tree, *, time_limit: float | None = None, **keywords: Any) -> Verdict:
    """Mark a claim about Nash equilibria. Without perfect recall, it is about mixes of plans."""
    if tree.has_perfect_recall:
        return _check(tree, "nash", time_limit, given_keywords(**keywords))
    verdict = tables.check(tree.strategic_form(reduced=True), time_limit=time_limit, **keywords)
    about_tree = ThroughTable(tree, verdict)
    certificate = next(iter(about_tree.certificates), None)
    verdict = replace(verdict, certificate=certificate, statements=about_tree.statements)
    return verdict.after("Recall is imperfect, so this is about the reduced strategic form. ")


def _check(tree: Tree, concept: str, time_limit: float | None, given: dict[str, Any]) -> Verdict:
    if others := sorted(given.keys() - _KEYWORDS):
        raise InputError(
            f"'{others[0]}' is for tables: of a tree, check a 'profile', a 'value' or a 'count', "
            "or else use its strategic form"
        )
    require_one_claim(given)
    with Deadline(time_limit) as deadline:
        if "count" in given:
            claimed = read_count(given["count"])
            return _mark_count(tree, concept, claimed, pure="pure" in given)
        return _mark_play(tree, concept, **given)
    return not_proved(deadline.stopped)


def _mark_play(
    tree: Tree,
    concept: str,
    row: Any = None,
    col: Any = None,
    profile: Any = None,
    value: Any = None,
    only: bool = False,
    tolerance: Any = None,
) -> Verdict:
    within = read_tolerance(tolerance) or Fraction(0)
    with located("value"):
        payoffs = FractionReader().payoffs(value, tree.players)
    sides = [side for side in (row, col) if side is not None]
    if profile is not None:
        require_profile_alone(row, col)
    if profile is None and not sides and not only:
        return _mark_value(tree, payoffs, within)
    with located("profile"):
        if concept == "nash":
            refuse_refined_heading(profile)
        written = read_profile(sides if profile is None else profile, tree, within)
        behaviour = (
            written.behaviour if concept == "nash" else written.in_full("subgame perfection")
        )
    rounded = RoundedProfile(behaviour, payoffs, within, concept, written.open_sets)
    verdict, behaviour = rounded.marked(lambda exact, paid: mark_profile(exact, concept, paid))
    if only and verdict.right:
        return _mark_count(tree, concept, 1, pure=False, only=behaviour).after([verdict.words, " "])
    return verdict


def mark_profile(profile: Behaviour, concept: str, payoffs: Payoffs = ()) -> Verdict:
    """`payoffs` are claimed for the first player, or for all."""
    tree, noun = Tree.of(profile.tree), f"{NAMES[concept]} equilibrium"
    subject = subject_in_words(profile)
    if deviation := find_deviation(profile, concept):
        threat = " That is an empty threat." if deviation.is_empty_threat else ""
        words = [subject, f" is not a {noun}: ", deviation.in_words(), f".{threat}"]
        verdict = refuted(tree, words, deviations_claim([deviation]))
        if concept == "nash" or find_deviation(profile, "nash"):
            return verdict
        verdict = replace(verdict, words=[words, " The profile is a Nash equilibrium, though."])
        return verdict.assuming("it is a Nash equilibrium")
    words, paid = [subject, f" is a {noun}"], [", and pays ", joined(profile.payoffs)]
    claim = equilibria_claim(concept, [profile])
    if payoffs != profile.payoffs[: len(payoffs)]:
        fault = Spoiler([paid, ", not "], ", but does not pay ")
        return refuted(tree, [words, fault, joined(payoffs), "."], claim)
    return confirmed(tree, [words, Spoiler(paid), "."], claim)


def _mark_value(tree: Tree, payoffs: Payoffs, tolerance: Fraction) -> Verdict:
    if len(tree.players) > 1 and (len(tree.players) > 2 or tree.constant_sum is None):
        raise InputError(
            "only a game of two players with a constant sum has a value: give a 'profile' to check "
            "what an equilibrium pays"
        )
    found = find_equilibria(tree, "subgame-perfect")
    paid: tuple[Fraction, ...] = found.listed[0].payoffs[: len(payoffs)]
    whose = f" to {tree.players[0]}" if len(paid) == 1 else ""
    is_right = is_within(payoffs, paid, tolerance)
    told = joined(paid) if is_right else [Spoiler([joined(paid), ", "]), "not ", joined(payoffs)]
    near: Inline = ["To within ", tolerance, ": "] if is_right and paid != payoffs else ""
    words = [near, f"The value{whose} is ", told, "."]
    return _decided(is_right, found, words, "equilibria", "payoffs")


def _mark_count(
    tree: Tree, concept: str, claimed: int | None, *, pure: bool, only: Behaviour | None = None
) -> Verdict:
    """A `claimed` count of None stands for infinitely many. `only` is claimed to be the one."""
    found = find_equilibria(tree, concept, pure=pure, all=True, certify=True)
    total, name = found.pure_count if pure else found.count, NAMES[concept]
    if pure:
        name = f"pure {name}"
    stated = "infinitely many" if claimed is None else how_many(claimed)
    key = "pure" if pure else "count"
    if total is None or not found.certificate or found.certificate["claim"][key] is None:
        if claimed is not None and claimed < len(found.listed):
            words = f"There are at least {how_many(len(found.listed), name)}, not {stated}."
            return _decided(False, found, count_words(words, claimed, None), "equilibria")
        reason = next(iter(found.gaps), "no certificate counts where three or more players move")
        return not_proved(reason)
    number = total if isinstance(total, int) else None
    is_right = number == claimed
    counted = (
        how_many(total, name) if isinstance(total, int) else f"infinitely many {name} equilibria"
    )
    words = f"The tree has {counted}{'' if is_right else f', not {stated}'}."
    if not is_right and not pure and claimed == found.pure_count:
        hint = " Your count is that of the pure ones."
        return _decided(False, found, count_words(words + hint, claimed, number), "count", "pure")
    if is_right and only:
        found = replace(found, listed=(Listed(only, only.payoffs),))
    return _decided(is_right, found, count_words(words, claimed, number), "equilibria", key)


def _decided(right: bool, found: TreeEquilibria, words: Inline, *keys: str) -> Verdict:
    claim = {key: found.claim[key] for key in ("kind", "concept", *keys)}
    return decided(right, found.game, words, found.certificate, claim)
