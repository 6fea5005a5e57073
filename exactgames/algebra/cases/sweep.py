"""One parameter: the allowed range as intervals and points, each with its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Generic, cast

from ...base.deadline import Deadline, tick
from ..algebraic import Algebraic, Real
from ..intervals import Interval
from ..polynomials import Condition, Names, Polynomial, variables
from ..roots import cuts, pieces, sample, sign_at, simplest_between
from ..signs.proofs import Proof
from .bounds import conditions_for
from .branching import Node, cover, grow
from .oracles import Answer, Oracle, Part, Question

_Ends = tuple[Real | None, Real | None]


class _PointOracle(Oracle):
    """Replies for one number, and notes the polynomials on whose signs the replies depend.

    If the number stands `alone`, and not for those around it, polynomials are reduced to suit it.
    """

    def __init__(self, names: Names, number: Real, *, alone: bool) -> None:
        self._number = number
        self.point = [number.between[0] if isinstance(number, Algebraic) else number]
        self._signs: dict[Polynomial, int] = {}
        self.consulted: dict[Polynomial, None] = {}
        self._zero: Polynomial | None = None
        if isinstance(number, Algebraic):
            self._zero = Polynomial.in_one(names, number.polynomial)
        elif alone:
            self._zero = variables(names)[0] - number

    def reduce(self, p: Polynomial) -> Polynomial:
        return p if self._zero is None else divmod(p, self._zero)[1]

    def excludes(self, conditions: Sequence[Condition]) -> bool:
        tick()
        for c in sorted(conditions, key=lambda c: c.polynomial not in self.consulted):
            if self._sign(c.polynomial) not in c.signs:
                self.consulted[c.polynomial] = None
                return True
        return False

    def all(self, conditions: Sequence[Condition]) -> bool:
        if self.excludes(conditions):
            return False
        self.consulted.update(dict.fromkeys(c.polynomial for c in conditions))
        return True

    def _sign(self, p: Polynomial) -> int:
        if isinstance(self._number, Fraction):
            return p.sign_at([self._number])
        if p not in self._signs:
            self._signs[p] = sign_at(self.reduce(p).coefficients(0), self._number)
        return self._signs[p]


@dataclass(frozen=True)
class _Stretch(Generic[Answer]):
    interval: Interval
    answer: Answer | None


def sweep(question: Question[Answer], deadline: Deadline) -> tuple[list[Part[Answer]], Proof]:
    """The parts, decided ones first and in order, and the proof that they cover the range."""
    domain = question.domain
    # The proofs can take longer than the search, and checking them takes twice as long again.
    seconds = max(1, deadline.remaining / 3)
    stretches = _Sweep(question, deadline).stretches()
    proving = Deadline(seconds)
    parts: list[Part[Answer]] = []
    undecided: list[Interval] = []
    for stretch in stretches:
        if stretch.answer is not None:
            with proving:
                tick()
                parts += _parts(question, stretch)
                continue
        longer = undecided[-1].joined(stretch.interval) if undecided else None
        undecided[-1:] = [longer] if longer else [*undecided[-1:], stretch.interval]
    parts += [part for own in undecided for part in _parts(question, _Stretch(own, None))]

    # Asking first about two parts in sixteen, of which one is no point, keeps a long proof shallow.
    order = sorted(range(len(parts)), key=lambda k: k % 16 < 14)

    def which(oracle: Oracle) -> int | None:
        return next((k for k in order if oracle.all(parts[k].when)), None)

    def case_of(leaf: Node[int]) -> tuple[int, Proof]:
        k = cast(int, leaf.answer)  # in one variable, no leaf is left undecided
        return k, leaf.region.proof(parts[k].when) or []

    root: Node[int] = Node(domain.region())
    grow(root, which)
    return parts, cover(root, case_of)


def _parts(question: Question[Answer], stretch: _Stretch[Answer]) -> list[Part[Answer]]:
    domain, parts = question.domain, []
    for when, interval in conditions_for(stretch.interval, domain.names):
        goals = [] if stretch.answer is None else question.goals(stretch.answer)
        proof = domain.region().where(*when).proof(goals)
        inside = sample(interval.low, interval.high)
        point = [inside] if isinstance(inside, Fraction) else None
        parts.append(Part(when, stretch.answer, point, proof or [], stretch.interval))
    return parts


class _Sweep(Generic[Answer]):
    def __init__(self, question: Question[Answer], deadline: Deadline) -> None:
        self._question, self._deadline = question, deadline
        self._names = question.domain.names
        self._goals: dict[Answer, list[Condition]] = {}  # for each answer so far

    def stretches(self) -> list[_Stretch[Answer]]:
        assumed = self._question.domain.conditions
        found: list[_Stretch[Answer]] = []
        for low, high in pieces(cuts(c.polynomial.coefficients(0) for c in assumed)):
            if _PointOracle(self._names, sample(low, high), alone=False).all(assumed):
                found += self._divide(low, high)
        # Points come last, because a neighbour's answer often serves.
        found = [self._at_point(s.interval) if s.interval.is_point else s for s in found]
        merged = found[:1]
        for stretch in found[1:]:
            last = merged[-1]
            longer = last.interval.joined(stretch.interval)
            if longer and self._serves(last.answer, stretch):
                merged[-1] = replace(last, interval=longer)
            elif longer and last.interval.is_point and self._serves(stretch.answer, last):
                merged[-1] = replace(stretch, interval=longer)
            else:
                merged.append(stretch)
        return merged

    def _divide(self, low: Real | None, high: Real | None) -> Iterator[_Stretch[Answer]]:
        """The stretches from low to high, in order. The points between them get no answer yet."""
        waiting: list[_Stretch[Answer] | _Ends] = [(low, high)]
        while waiting:
            if isinstance(item := waiting.pop(), _Stretch):
                yield item
            elif item[0] is not None and item[0] == item[1]:
                yield _Stretch(Interval(*item, (True, True)), None)
            else:
                waiting += reversed(self._probe(*item))

    def _probe(self, low: Real | None, high: Real | None) -> list[_Stretch[Answer] | _Ends]:
        """The answer at a simple number as far as it reaches, between the pieces that are left."""
        with self._deadline:
            number = simplest_between(low, high)
            oracle = _PointOracle(self._names, number, alone=False)
            answer = self._answer(oracle)
            consulted = [] if answer is None else oracle.consulted
            roots = cuts((p.coefficients(0) for p in consulted), low, high)
            if number in roots:
                return [(low, number), (number, number), (number, high)]
            start = max((x for x in roots if x < number), default=low)
            end = min((x for x in roots if x > number), default=high)
            before = [] if start is low else [(low, start), (start, start)]
            after = [] if end is high else [(end, end), (end, high)]
            return [*before, _Stretch(Interval(start, end, (False, False)), answer), *after]
        return [_Stretch(Interval(low, high, (False, False)), None)]

    def _at_point(self, point: Interval) -> _Stretch[Answer]:
        with self._deadline:
            oracle = _PointOracle(self._names, sample(point.low, point.high), alone=True)
            return _Stretch(point, self._answer(oracle))
        return _Stretch(point, None)

    def _answer(self, oracle: _PointOracle) -> Answer | None:
        tick()
        question = self._question
        known = [] if question.is_exhaustive else reversed(self._goals)
        answer = next((earlier for earlier in known if oracle.all(self._goals[earlier])), None)
        if answer is None:
            answer = question.answer(oracle)
        if answer is None:
            return None
        if answer not in self._goals:
            self._goals[answer] = question.goals(answer)
        if not question.is_exhaustive:
            oracle.consulted.clear()  # the answer reaches as far as its goals do
        return answer if oracle.all(self._goals[answer]) else None

    def _serves(self, answer: Answer | None, stretch: _Stretch[Answer]) -> bool:
        """Whether a neighbour's answer is right throughout the stretch too."""
        if answer is None or stretch.answer is None or answer == stretch.answer:
            return answer == stretch.answer
        low, high = stretch.interval.low, stretch.interval.high
        goals = self._goals[answer]
        alone = stretch.interval.is_point
        oracle = _PointOracle(self._names, sample(low, high), alone=alone)
        return (
            oracle.all(goals)
            and self._question.agree(answer, stretch.answer, oracle.reduce)
            and not cuts((goal.polynomial.coefficients(0) for goal in goals), low, high)
        )
