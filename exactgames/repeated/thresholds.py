"""Whether an answer such as "δ ≥ 1/2" gives exactly the discount factors that a result found."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from ..algebra.algebraic import Real
from ..algebra.inputs import to_conditions
from ..algebra.intervals import Interval
from ..algebra.notation import name_formula
from ..algebra.numerals import real_formula
from ..algebra.polynomials import Condition, Values
from ..algebra.roots import simplest_between
from ..algebra.signs.regions import Region
from ..algebra.substitution import compared, variable
from ..base.errors import InputError, located
from ..formats.answers.discounts import Discounts, spell_discounts
from ..formats.answers.numbers import Written
from ..formats.answers.radicals import RadicalReader, exact_value
from ..formats.answers.ranges import RELATIONS
from ..model.result import Result
from ..model.verdict import Spoiler, Verdict
from ..render import Inline, Math
from ..render.document import joined
from ..symbolic.answers import ExpressionReader

_IN_ASCII = {"≤": "<=", "≥": ">=", "=": "=="}
# A union of pieces, each given by its bounds on δ.
_Pieces = Sequence[Sequence[tuple[str, Real]]]


@dataclass(frozen=True)
class Threshold:
    """What the `result` found: that the `subject` is `quality` for the δ that `words` give."""

    result: Result
    subject: Inline
    quality: str
    words: Inline

    def mark(self, source: object, true: Sequence[Interval], tolerance: Fraction | None) -> Verdict:
        """Mark an answer in numbers."""
        with located("threshold"):
            pieces = [
                [(relation, RadicalReader().amount(text)) for relation, text in piece.bounds]
                for piece in _spelt(source, ())
            ]
        ends = [end for own in true for end in (own.low, own.high) if end is not None]

        def fault(slack: Fraction | None) -> Real | None:
            moved = [[(sign, _snapped(x, ends, slack)) for sign, x in piece] for piece in pieces]
            return _difference(_as_meant(moved, true), true, ends)

        if fault(Fraction(0)) is None:
            return self._right()
        if (point := fault(tolerance or Fraction(0))) is None:
            return self._right().after(["To within ", tolerance or "", ": "])
        where = Math("δ =", real_formula(point))
        verdict = self._wrong(where, is_true=any(point in own for own in true))
        if not tolerance and fault(None) is None:
            return verdict.after("This is not exact: it looks rounded. Taken as written: ")
        return verdict

    def mark_formulas(
        self,
        source: object,
        true: Sequence[Condition] | None,
        region: Region,
        parameters: Sequence[str],
    ) -> Verdict:
        """Mark an answer with parameters. The last of the region's names is δ, and None stands for
        conditions that never hold."""
        never = [compared(variable(region.names, -1), "<")]
        with located("threshold"):
            readings = _conditions(_spelt(source, parameters), region, parameters) or [never]
        found = never if true is None else list(true)
        if any(_implies(region, own, found) and _implies(region, found, own) for own in readings):
            return self._right().assuming("the answer is the same condition")
        for is_true, held, failed in ((False, readings[0], found), (True, found, readings[0])):
            for condition in failed:
                if (point := region.where(*held, condition.negation()).point) is not None:
                    return self._wrong(_point_words(region, point, parameters), is_true)
        words = ["The answer was neither proved nor refuted.", Spoiler([" ", self._solution()])]
        return Verdict(None, words)

    def _solution(self) -> Inline:
        return [self.subject, f" is {self.quality} for ", self.words, "."]

    def _right(self) -> Verdict:
        return Verdict(True, self._solution()).resting_also_on([self.result])

    def _wrong(self, where: Inline, is_true: bool) -> Verdict:
        fault = "the answer leaves out " if is_true else "the answer includes "
        there = f", where it is {'' if is_true else 'not '}{self.quality}."
        lead = Spoiler([self._solution(), " But "], [self.subject, ": "])
        return Verdict(False, [lead, fault, where, there]).resting_also_on([self.result])


def _spelt(source: object, parameters: Sequence[str]) -> list[Discounts]:
    """That δ is above 0 goes without saying in most books, so it claims nothing about 0."""
    pieces = spell_discounts(str(source), parameters)
    return [own._replace(bounds=[b for b in own.bounds if b != (">", "0")]) for own in pieces]


def _snapped(number: Written, ends: Sequence[Real], slack: Fraction | None) -> Real:
    """The nearest end within the slack, or with None the number's own; or else the number."""
    x, slack = exact_value(number), number.slack if slack is None else slack
    near = [end for end in ends if x - slack <= end <= x + slack and x not in (0, 1)]
    return min(near, key=lambda end: max(end - x, x - end), default=x)


def _as_meant(pieces: _Pieces, true: Sequence[Interval]) -> _Pieces:
    """One number is the least δ, unless the question's answer is a point."""
    is_one_number = len(pieces) == 1 and [relation for relation, _ in pieces[0]] == ["="]
    is_point = len(true) == 1 and true[0].is_point
    return [[("≥", pieces[0][0][1])]] if is_one_number and not is_point else pieces


def _difference(pieces: _Pieces, true: Sequence[Interval], ends: Sequence[Real]) -> Real | None:
    """A δ in [0, 1) that is in just one of the two sets, and if possible is no end of either."""
    inner = (x for x in (*ends, *(x for piece in pieces for _, x in piece)) if 0 < x < 1)
    cuts = sorted({Fraction(0), Fraction(1), *inner})
    for x in [*(simplest_between(*pair) for pair in pairwise(cuts)), *cuts[:-1]]:
        is_claimed = any(all(RELATIONS[sign](x, end) for sign, end in own) for own in pieces)
        if is_claimed != any(x in own for own in true):
            return x
    return None


def _conditions(
    pieces: Sequence[Discounts], region: Region, parameters: Sequence[str]
) -> list[list[Condition]]:
    """The ways to take the answer: one formula is the least δ, or else the only one."""
    if len(pieces) > 1:
        raise InputError("with parameters, give one range of δ, without 'or'")
    readings = []
    for bounds, provisos in pieces:
        reader, delta = ExpressionReader(tuple(parameters)), variable(region.names, -1)
        given = [
            c for text in provisos for c in to_conditions(text, (*parameters, region.names[-1]))
        ]
        is_one_formula = [relation for relation, _ in bounds] == ["="]
        for own in [[("≥", bounds[0][1])], bounds] if is_one_formula else [bounds]:
            gaps = [(sign, delta - reader.amount(text).over(region.names)) for sign, text in own]
            conditions = [compared(gap, _IN_ASCII.get(sign, sign)) for sign, gap in gaps]
            # Where a bound divides by zero, no δ meets it.
            conditions += [Condition.of(gap.denominator, "!=") for _, gap in gaps]
            divisors = (p for _, text in own for p in reader.amount(text).divisors)
            conditions += [Condition.of(p.over(region.names), "!=") for p in divisors]
            readings.append([*conditions, *(c.over(region.names) for c in given)])
    return readings


def _implies(region: Region, first: Sequence[Condition], second: Sequence[Condition]) -> bool:
    part = region.where(*first)
    return part.contradiction is not None or all(
        part.entails(c) or part.where(c.negation()).contradiction is not None for c in second
    )


def _point_words(region: Region, point: Values, parameters: Sequence[str]) -> Inline:
    values = dict(zip(region.names, point, strict=True))
    named = [Math(name_formula(name), "=", values[name]) for name in parameters]
    return [Math("δ =", point[-1]), " with ", joined(named, last=" and ")]
