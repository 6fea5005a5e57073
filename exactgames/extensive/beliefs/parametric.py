"""The values of a tree's parameters for which a profile is an equilibrium.

Each concept is a list of *trials*: a player, some nodes, and the plans that the player could follow
from them. A trial is passed if under some belief on the nodes no plan gains, and otherwise a mix of
plans gains at every node. For Nash the one node is the root, and for subgame perfection that of
each subgame. Perfect Bayesian adds the information sets. It needs no word on Bayes' rule, because
in a subgame-perfect profile the belief that follows from that rule passes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from ...algebra.cases.analysis import analyse
from ...algebra.cases.oracles import Oracle, Part
from ...algebra.cases.wording import PartWording
from ...algebra.intervals import united
from ...algebra.polynomials import Condition, Polynomial, needed, total_of
from ...algebra.rational_functions import RationalFunction, over_one_denominator
from ...base.deadline import all_or_nothing, tick
from ...base.errors import InputError, located
from ...base.options import option
from ...base.words import abridged
from ...marking.forms import given_keywords
from ...model.assurance import Statement
from ...model.verdict import Spoiler, Verdict
from ...render import Inline
from ...render.document import joined
from ...symbolic.analysis import TableQuestion, cases_claim
from ...symbolic.vertices import Vertices, squares
from ..behaviour import Behaviour, surely
from ..parametric import ParametricTree
from ..profiles import read_profile
from ..structure import CHANCE
from ..subgames import stages
from ..views import node_in_words, require_perfect_recall
from .assessment import CONCEPT
from .continuations import Plans, continuations
from .marking import profile_given, subject_in_words
from .wording import DEFINITIONS, NAMES, place_in_words, play_in_words

Weights = tuple[Polynomial, ...]  # in proportion to probabilities
Lines = Sequence[Sequence[Polynomial]]

_MOST_REASONS = 4


class Trial(NamedTuple):
    player: int
    nodes: tuple[int, ...]
    plans: Plans


class Outcome(NamedTuple):
    """A belief for each trial; or else the trial that `failed`, and one mix of its plans."""

    failed: int | None
    weights: tuple[Weights, ...]


class ProfileQuestion(TableQuestion[Outcome]):
    kind = "parametric-profile"
    is_exhaustive = False
    game: ParametricTree  # type: ignore[assignment]

    def __init__(self, tree: ParametricTree, profile: Behaviour, concept: str) -> None:
        super().__init__(tree)  # type: ignore[arg-type]
        self.profile, self.concept = profile, concept
        self._one = Polynomial.number(tree.parameters, 1)
        self.trials = list(self._trials())

    def landmarks(self) -> list[Polynomial]:
        return []

    def functions(self) -> Iterator[RationalFunction]:
        return chain(*self.game.payoffs)

    def answer(self, oracle: Oracle) -> Outcome | None:
        beliefs = []
        for position, trial in enumerate(self.trials):
            rows = list(trial.plans)
            if belief := self._vertex(rows, "<=", oracle):
                beliefs.append(belief)
                continue
            mix = self._vertex(list(zip(*rows, strict=True)), ">", oracle)
            return Outcome(position, (mix,)) if mix else None
        return Outcome(None, tuple(beliefs))

    def goals(self, answer: Outcome) -> list[Condition]:
        chances = (p.numerator for own in self.game.sets for p in own.probabilities)
        goals = [Condition.of(p, ">=") for p in chances]
        if answer.failed is not None:
            columns = list(zip(*self.trials[answer.failed].plans, strict=True))
            return needed(goals + _conditions(answer.weights[0], columns, ">"))
        for trial, belief in zip(self.trials, answer.weights, strict=True):
            goals += _conditions(belief, list(trial.plans), "<=")
        return needed(goals)

    def as_json(self, answer: Outcome) -> dict[str, Any]:
        if answer.failed is None:
            return {"fails": None, "weights": [list(map(str, own)) for own in answer.weights]}
        mix = zip(answer.weights[0], self.trials[answer.failed].plans, strict=True)
        used = [[str(weight), *map(str, gains)] for weight, gains in mix if weight]
        return {"fails": answer.failed, "weights": used}

    def about(self) -> dict[str, Any]:
        return {"concept": self.concept, "behaviour": self.profile.as_json()}

    def _vertex(self, lines: Lines, relation: str, oracle: Oracle) -> Weights | None:
        """Weights that give every line this sign. If any do, a vertex of the matrix game does."""
        vertices = Vertices(list(zip(*lines, strict=True)), self._one)
        for support, tight in squares(range(len(lines[0])), range(len(lines))):
            tick()
            if len(support) == 1 and tight != (0,):  # a pure vertex is the same for every line
                continue
            weights = tuple(vertices.vertex(support, tight).weights)
            for own in (weights, tuple(-weight for weight in weights)):
                if oracle.all(_conditions(own, lines, relation)):
                    return own
        return None

    def _trials(self) -> Iterator[Trial]:
        tree, zero = self.game, self._one - 1
        weights: list[Sequence[Any]] = [
            [p.numerator for p in own.probabilities] or played
            for own, played in zip(tree.sets, self.profile.weights, strict=True)
        ]
        # The payoffs are multiplied by the square of their common denominator.
        numerators, denominator = over_one_denominator(list(self.functions()))
        scaled = (numerator * denominator for numerator in numerators)
        worth = [[next(scaled) for _ in own] for own in tree.payoffs]
        for node in reversed(tree.nodes):
            if later := [worth[child] for child in tree.children[node]]:
                own = weights[tree.set_at[node]]
                worth[node] = [_weighted(column, own) for column in zip(*later, strict=True)]
        for stage in stages(tree, self.concept):
            chosen = [number for number in stage.sets if tree.sets[number].player != CHANCE]
            starts: list[tuple[int, tuple[int, ...]]]
            starts = [(k, (stage.root,)) for k in sorted({tree.sets[k].player for k in chosen})]
            if self.concept == CONCEPT:
                starts += [(tree.sets[number].player, tree.members[number]) for number in chosen]
            for player, nodes in dict.fromkeys(starts):
                plans = continuations(tree, weights, worth, player, nodes, set(stage.exits))
                yield Trial(player, nodes, {tuple(zero + g for g in k): plans[k] for k in plans})


def _weighted(values: Sequence[Polynomial], weights: Sequence[Any]) -> Polynomial:
    return total_of([value * weight for value, weight in zip(values, weights, strict=True)])


def _conditions(weights: Weights, lines: Lines, relation: str) -> list[Condition]:
    return [
        Condition.of(total_of(weights), ">"),
        *(Condition.of(weight, ">=") for weight in weights),
        *(Condition.of(_weighted(line, weights), relation) for line in lines),
    ]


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
