"""Marking a profile of a tree with parameters: where it is an equilibrium, and where not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...algebra.cases.analysis import analyse
from ...algebra.cases.oracles import Part
from ...algebra.cases.wording import PartWording
from ...algebra.intervals import united
from ...base.deadline import all_or_nothing
from ...base.errors import InputError, located
from ...base.options import option
from ...base.words import abridged
from ...marking.forms import given_keywords
from ...model.assurance import Statement
from ...model.verdict import Spoiler, Verdict
from ...render import Inline
from ...render.document import joined
from ...symbolic.analysis import cases_claim
from ..behaviour import Behaviour, surely
from ..parametric import ParametricTree
from ..profiles import read_profile
from ..solving.listing import subject_in_words
from ..views import node_in_words, require_perfect_recall
from .assessment import CONCEPT
from .marking import profile_given
from .trials import Outcome, ProfileQuestion, Trial
from .wording import DEFINITIONS, NAMES, place_in_words, play_in_words

_MOST_REASONS = 4


@dataclass(frozen=True, repr=False)
class RangeVerdict(Verdict):
    """Right if the profile is an equilibrium for all allowed values. It is one in `holds`."""

    holds: Sequence[Part[Outcome]] = ()

    def as_json(self) -> dict[str, Any]:
        intervals = united(part.interval for part in self.holds if part.interval)
        regions = [list(map(str, part.when)) for part in self.holds if not part.interval]
        return super().as_json() | {"holds": [own.as_json() for own in intervals] or regions}

    def without_solution(self) -> Verdict:
        return Verdict(self.right, self.words, self.certificate, self.statements).without_solution()


def check(tree: ParametricTree, *, time_limit: float | None = None, **keywords: Any) -> Verdict:
    return _check(tree, "subgame-perfect", time_limit, given_keywords(**keywords))


def check_nash(
    tree: ParametricTree, *, time_limit: float | None = None, **keywords: Any
) -> Verdict:
    return _check(tree, "nash", time_limit, given_keywords(**keywords))


def check_bayesian(
    tree: ParametricTree, *, time_limit: float | None = None, **keywords: Any
) -> Verdict:
    return _check(tree, CONCEPT, time_limit, given_keywords(**keywords))


def _check(
    tree: ParametricTree, concept: str, time_limit: float | None, given: dict[str, Any]
) -> Verdict:
    noun = f"{NAMES[concept]} equilibrium"
    require_perfect_recall(tree, f"{noun} with parameters")
    source = profile_given(given, "while the parameters have no values")
    if any(p.denominator.degree for own in tree.sets for p in own.probabilities):
        at = option("--at", "tree.at(...)")
        raise InputError(f"a probability is divided by a parameter: give that a value with {at}")
    with located("profile"):
        written = read_profile(source, tree.at_point(tree.domain.point))
        profile = written.behaviour if concept == "nash" else written.in_full(noun)
    with all_or_nothing("listing the players' plans", time_limit):
        question = ProfileQuestion(tree, profile, concept)
    parts, cover = analyse(question, time_limit)

    decided = [(part, question.as_json(part.answer)) for part in parts if part.answer]
    unknown = [part for part in parts if not part.answer]
    holds = [part for part in parts if part.answer and part.answer.failed is None]
    fails = [part for part in parts if part.answer and part.answer.failed is not None]
    # With several parameters, a part in which no point was found may be empty.
    is_wrong = any(part.point or part.interval for part in fails)
    right = False if is_wrong else None if fails or unknown else True
    claim = cases_claim(question.kind, decided, unknown) | question.about()
    statement = Statement("it is an equilibrium, or none, where that is said", claim, about=tree)
    words = _in_words(question, holds, fails, unknown)
    certificate = question.certificate(parts, cover, **question.about())
    return RangeVerdict(right, words, certificate, (statement,) if decided else (), holds)


def _in_words(
    question: ProfileQuestion,
    holds: list[Part[Outcome]],
    fails: list[Part[Outcome]],
    unknown: list[Part[Outcome]],
) -> Inline:
    wording = PartWording(question.domain, [*holds, *fails, *unknown])
    verb = f" is a {NAMES[question.concept]} equilibrium "
    where: Inline = "for all allowed values"
    if not holds:
        where = "for no allowed value" + (" that was decided" if unknown else "")
    elif fails or unknown:
        where = ["where " if unknown else "exactly where ", wording.of(holds)]
        where = Spoiler(where, "for some allowed values")
    sentences: list[Inline] = [[subject_in_words(question.profile), verb, where, "."]]
    reasons: dict[tuple[int, tuple[bool, ...]], list[Part[Outcome]]] = {}
    for part in fails:
        if part.answer and part.answer.failed is not None:
            used = tuple(map(bool, part.answer.weights[0]))
            reasons.setdefault((part.answer.failed, used), []).append(part)

    def reason(key: tuple[int, tuple[bool, ...]]) -> Inline:
        place = wording.of(reasons[key])
        start: Inline = Spoiler(["Where ", place, ", "], "For others, ") if place else "Always, "
        return [start, _gain_in_words(question.profile, question.trials[key[0]], key[1]), "."]

    sentences += abridged(list(reasons), reason, _MOST_REASONS)
    if unknown:
        place = wording.of(unknown)
        sentences.append(["It was not decided", Spoiler([" where ", place] if place else ""), "."])
    sentences += [Spoiler(note.content) for note in wording.notes()]
    return joined([*sentences, *filter(None, [DEFINITIONS.get(question.concept)])], " ")


def _gain_in_words(profile: Behaviour, trial: Trial, used: Sequence[bool]) -> Inline:
    tree, plans = profile.tree, []
    numbers = tree.own_sets[trial.player]
    only = numbers[0] if len(numbers) == 1 else -1  # which needs no naming
    for moves, is_used in zip(trial.plans.values(), used, strict=True):
        play = {k: surely(moves[k], len(profile.weights[k])) for k in sorted(moves)}
        changes = {k: own for k, own in play.items() if own != profile.weights[k]}
        plans += [play_in_words(tree, changes, only)] if is_used else []
    how = plans[0] if len(plans) == 1 else ["a mix of ", joined(plans, last=" and ")]
    start, end = f"{tree.players[trial.player]} gains by playing ", ""
    if len(trial.nodes) > 1:
        end = f", whatever the belief {place_in_words(tree, tree.set_at[trial.nodes[0]])}"
    elif trial.nodes[0]:
        end = f", once play is {node_in_words(tree, trial.nodes[0])}"
    return [start, how, end]
