"""Marking a profile, with or without beliefs, as perfect Bayesian or as sequential."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ...base.deadline import Deadline
from ...base.errors import InputError, located
from ...base.numbers import write_numbers
from ...base.words import abridged, clip
from ...formats.answers.mixes import FractionReader
from ...marking.forms import given_keywords
from ...marking.reading import read_tolerance
from ...model.verdict import Spoiler, Verdict, confirmed, not_proved, refuted
from ...render import Inline, Math
from ...render.document import joined
from ...render.mathematics import Power, Root
from ..behaviour import MOST_SETS_SHOWN, Behaviour, Payoffs
from ..profiles import read_profile
from ..rounding import RoundedProfile, is_within, simplest_mix
from ..solving.listing import subject_in_words
from ..tree import Tree
from ..views import require_perfect_recall
from .assessment import CONCEPT, Assessment, Beliefs, Objection, assess, beliefs_as_json, places
from .equilibria import assessments_claim, assessments_witness
from .reading import read_beliefs
from .signalling import Signalling
from .trembles import Clash, Move, Ratio, Trembles, find_trembles, forced_beliefs, under_trembles
from .wording import (
    DEFINITIONS,
    NAMES,
    belief_in_words,
    beliefs_in_words,
    intuition_in_words,
    node_labels,
    objection_in_words,
    place_in_words,
)

SEQUENTIAL = "sequential"


def check(tree: Tree, *, time_limit: float | None = None, **keywords: Any) -> Verdict:
    """Mark a `profile` as perfect Bayesian, with any `beliefs` and `value` that are given."""
    return _check(tree, CONCEPT, _mark_perfect_bayesian, time_limit, given_keywords(**keywords))


def check_sequential(tree: Tree, *, time_limit: float | None = None, **keywords: Any) -> Verdict:
    if not all(all(own.probabilities) for own in tree.sets):
        raise InputError(
            "sequential equilibrium needs every move of chance to be possible: leave out those "
            "with the probability 0"
        )
    return _check(tree, SEQUENTIAL, _mark_sequential, time_limit, given_keywords(**keywords))


def profile_given(given: Mapping[str, Any], about: str, *allowed: str) -> Any:
    """The `profile`, or the `row` and the `col`. Only `allowed` keywords may go with it."""
    if others := sorted(given.keys() - {"profile", "row", "col", *allowed}):
        raise InputError(f"{about}, a 'profile' is checked, and '{others[0]}' does not apply")
    sides = [given[side] for side in ("row", "col") if side in given]
    if bool(sides) == ("profile" in given):
        raise InputError(f"{about}, give either a 'profile' to check, or a 'row' and a 'col'")
    return sides or given["profile"]


def _check(
    tree: Tree,
    concept: str,
    mark: Callable[[Tree, Assessment, Beliefs], Verdict],
    time_limit: float | None,
    given: dict[str, Any],
) -> Verdict:
    """`mark` is for a perfect Bayesian equilibrium, with the beliefs that were given."""
    noun = f"{NAMES[concept]} equilibrium"
    require_perfect_recall(tree, noun)
    source = profile_given(given, f"for {noun}", "beliefs", "value", "tolerance")
    within = read_tolerance(given.get("tolerance")) or Fraction(0)
    with located("profile"):
        profile = read_profile(source, tree, within).in_full(noun)
    with located("beliefs"):
        held = given.get("beliefs", source.get("beliefs") if isinstance(source, Mapping) else None)
        beliefs = {} if held is None else read_beliefs(held, profile)
    with located("value"):
        payoffs = FractionReader().payoffs(given.get("value"), tree.players)

    def mark_exactly(exact: Behaviour, paid: Payoffs) -> Verdict:
        for held in _beliefs_near(exact, beliefs, within):
            judged = _judge(tree, concept, exact, held)
            verdict = judged if isinstance(judged, Verdict) else mark(tree, judged, held)
            if verdict.right:
                break
        if verdict.right and paid != exact.payoffs[: len(paid)]:
            own = ["The payoffs are not ", joined(paid), ". "]
            conclusion = replace(verdict.statements[0], words="the claim is wrong")
            return replace(verdict.after(own), right=False, statements=(conclusion,))
        return verdict.after(
            ["To within ", within, ": "] if verdict.right and held != beliefs else ""
        )

    with Deadline(time_limit) as deadline:
        rounded = RoundedProfile(profile, payoffs, within, "subgame-perfect")
        verdict, _ = rounded.marked(mark_exactly)
        return replace(verdict, words=[verdict.words, " ", DEFINITIONS[concept]])
    return not_proved(deadline.stopped)


def _beliefs_near(profile: Behaviour, given: Beliefs, tolerance: Fraction) -> list[Beliefs]:
    """The beliefs to try. Each within the tolerance of Bayes' rule follows that rule, and the rest
    are the simplest fractions nearby, or else as written."""
    if not tolerance:
        return [given]
    bayes = {
        k: own
        for k, _, own in places(profile)
        if own and k in given and is_within(given[k], own, tolerance)
    }
    simplest = {k: simplest_mix(own, tolerance) for k, own in given.items()}
    return [{**simplest, **bayes}, {**given, **bayes}]


def _judge(tree: Tree, concept: str, profile: Behaviour, given: Beliefs) -> Assessment | Verdict:
    """The perfect Bayesian equilibrium with these beliefs, or the verdict that there is none."""
    for number, _, bayes in places(profile):
        if bayes and given.get(number, bayes) != bayes:
            right, wrong = (belief_in_words(tree, number, own) for own in (bayes, given[number]))
            reason: Inline = [
                place_in_words(tree, number),
                ", Bayes' rule ",
                Spoiler(["gives ", right, ", not "], "does not give "),
                wrong,
            ]
            return _refuted(tree, concept, profile, given, {"set": number}, reason)
    forced = forced_beliefs(profile) if concept == SEQUENTIAL else {}
    if isinstance(judged := assess(profile, {**forced, **given}), Assessment):
        return judged
    reason = objection_in_words(judged)
    if judged.number in forced.keys() - given.keys():
        reason = [reason, ". No trembles give another belief there"]
    verdict = _refuted(tree, concept, profile, given, judged.as_json(), reason)
    if given and concept == CONCEPT and isinstance(other := assess(profile), Assessment):
        hint = [
            " Other beliefs would support the strategies.",
            Spoiler([" ", beliefs_in_words(other)[-1]]),
        ]
        verdict = replace(verdict, words=[verdict.words, hint]).assuming("other beliefs would do")
    return verdict


def _refuted(
    tree: Tree,
    concept: str,
    profile: Behaviour,
    given: Beliefs,
    objection: dict[str, Any],
    reason: Inline,
) -> Verdict:
    claim = {
        "kind": "not-assessment",
        "concept": concept,
        "behaviour": profile.as_json(),
        "beliefs": beliefs_as_json(tree, given),
        "objection": objection,
    }
    verb = f"{' with these beliefs' if given else ''} is not a {NAMES[concept]} equilibrium: "
    return refuted(tree, [subject_in_words(profile), verb, reason, "."], claim)


def _accepted(own: Assessment, concept: str, *more: Inline) -> Inline:
    paid = [", and pays ", joined(own.profile.payoffs), "."]
    rest = Spoiler(joined([paid, *beliefs_in_words(own), *more], " "), ".")
    return [subject_in_words(own.profile), f" is a {NAMES[concept]} equilibrium", rest]


def _mark_perfect_bayesian(tree: Tree, own: Assessment, given: Beliefs) -> Verdict:
    more, tests = [], None
    if game := Signalling.of(tree):
        tests = game.unsent(own.profile)
        more = [f"It is {game.kind(own.profile)}.", intuition_in_words(game, own.profile, tests)]
    claim, witness = assessments_claim([own], [tests]), assessments_witness([own], [tests])
    return confirmed(tree, _accepted(own, CONCEPT, *more), claim, **witness)


def _mark_sequential(tree: Tree, own: Assessment, given: Beliefs) -> Verdict:
    """Where no belief is given and none follows, two guesses are tried."""
    profile, free = own.profile, sorted(own.regions)
    fixed = {number: belief for number, belief in own.beliefs.items() if number not in free}
    if isinstance(found := find_trembles(profile, fixed), Clash):
        reason = _clash_in_words(profile, fixed, found)
        return _refuted(tree, SEQUENTIAL, profile, given, found.as_json(), reason)
    limits = {number: found.limit(profile, number) or own.beliefs[number] for number in free}
    for beliefs in (fixed | limits, own.beliefs):
        judged, trembles = assess(profile, beliefs), find_trembles(profile, beliefs)
        if not isinstance(judged, Objection) and not isinstance(trembles, Clash):
            claim = {
                "kind": SEQUENTIAL,
                "behaviour": profile.as_json(),
                "beliefs": beliefs_as_json(tree, beliefs),
                "payoffs": write_numbers(profile.payoffs),
                "trembles": trembles.as_json(),
            }
            words = _accepted(judged, SEQUENTIAL, _trembles_in_words(tree, trembles))
            return confirmed(tree, words, claim)
    where = ", and ".join(abridged(free, lambda number: place_in_words(tree, number), 6))
    return Verdict(None, f"That depends on the beliefs {where}: give them.")


def _move_in_words(tree: Tree, move: Move) -> str:
    number, position = move
    return f"{clip(tree.sets[number].moves[position])} {place_in_words(tree, number)}"


def _trembles_in_words(tree: Tree, trembles: Trembles) -> Inline:
    if not trembles.orders:
        return "Every move is played, so no trembles are needed."

    def clause(move: Move) -> Inline:
        size, order = trembles.sizes[move], trembles.orders[move]
        factor = "" if size == 1 else size if trembles.root == 1 else Root(size, trembles.root)
        tremble = Math(factor, Power("ε", order) if order > 1 else "ε")
        return [tremble, f" on {_move_in_words(tree, move)}"]

    unusual = [m for m, order in trembles.orders.items() if order > 1 or trembles.sizes[m] != 1]
    clauses = abridged(unusual, clause, MOST_SETS_SHOWN)
    if len(unusual) < len(trembles.orders):
        clauses.append(
            [Math("ε"), f" on each {'other ' if unusual else ''}move that is not played"]
        )
    start: Inline = ["The beliefs are the limit, as ", Math("ε"), " tends to 0, of trembles of "]
    return [start, joined(clauses, "; "), "."]


def _clash_in_words(profile: Behaviour, beliefs: Beliefs, clash: Clash) -> Inline:
    """Such as "no trembles give them. Under any, the odds of A to B at [h] tend to 1, not to 2"."""
    tree, left = profile.tree, Counter[Move]()
    constant = believed = Fraction(1)
    for ratio, power in clash.powers.items():
        factor, powers = under_trembles(profile, ratio)
        left.update({move: power * own for move, own in powers.items()})
        constant *= factor**power
        believed *= (
            beliefs[ratio.number][ratio.top] / beliefs[ratio.number][ratio.bottom]
        ) ** power

    def odds(ratio: Ratio) -> Inline:
        labels, power = node_labels(tree, ratio.number), clash.powers[ratio]
        words = f"the odds of {labels[ratio.top]} to {labels[ratio.bottom]}"
        taken = f" (to the power {power})" if power > 1 else ""
        return f"{words} {place_in_words(tree, ratio.number)}{taken}"

    product = joined(abridged(list(clash.powers), odds, MOST_SETS_SHOWN), " times ")
    limit = Spoiler("infinity" if -left else constant, "something else")
    start = "no trembles give the beliefs. Under any trembles "
    return [start, product, " tend to ", limit, ", but the beliefs make that ", believed]
