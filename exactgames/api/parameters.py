"""Trying values for a game's parameters: which to offer, and the case in which they lie."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import Any

from ..algebra.cases.wording import CaseHeading
from ..algebra.domain import Domain
from ..algebra.polynomials import Condition, variables
from ..base.errors import InputError
from ..model.result import Result
from ..render import Boxed, Bullets, Document, Inline, Paragraph, Strong, Table
from ..render.document import joined
from ..repeated.views import AtDiscount
from ..symbolic.reading import read_values

# From 0 to 1, with the fractions at which textbooks' answers change.
PROBABILITIES = sorted({Fraction(k, n) for n in (6, 8, 20) for k in range(n + 1)})
_STEPS = 20  # on either side of 0


def domain_of(game: Any) -> Domain | None:
    """The values that the game's parameters may take, or None if it has none."""
    try:
        domain: Domain | None = getattr(game, "domain", None)
    except InputError:
        return None
    return domain if domain and domain.names else None


def values_to_try(domain: Domain, answer: Result | None = None) -> dict[str, list[Fraction]]:
    """A row of round values for each parameter, among them its value at `domain.point`, and those
    at which the cases of an `answer` meet."""
    region, rows = domain.region(), {}
    cases = _cases(answer) if answer is not None else []
    borders = {own.over(domain.names) for case in cases for when in case.whens for own in when}
    for k, x in enumerate(variables(domain.names)):
        special = {domain.point[k], *_thresholds(borders, k)}
        if all(region.entails(Condition.of(side, ">=")) for side in (x, 1 - x)):
            row = PROBABILITIES
        else:
            step = _step(max(map(abs, special)))
            lowest = 0 if region.entails(Condition.of(x, ">=")) else -_STEPS
            row = [n * step for n in range(lowest, _STEPS + 1)]
        own = [each for each in domain.conditions if each.polynomial.variables == {k}]
        rows[domain.names[k]] = sorted(
            value
            for value in {*row, *special}
            if all(each.holds_at([value] * len(domain.names)) for each in own)
        )
    return rows


def _step(reach: Fraction) -> Fraction:
    """A round step, of which _STEPS go twice as far as `reach`."""
    steps = (Fraction(n * 10**power, 2) for power in count() for n in (1, 2, 4))
    return next(step for step in steps if 2 * reach <= _STEPS * step)


def _thresholds(conditions: Iterable[Condition], k: int) -> Iterator[Fraction]:
    """The roots of the conditions that are linear, and about the k-th parameter alone."""
    for line in (own.polynomial for own in conditions):
        if line.variables == {k} and line.degree == 1:
            yield -line.at([Fraction(0)] * len(line.names)) / line.lead


def _cases(answer: Result) -> list[CaseHeading]:
    return [block for block in answer.document().blocks if isinstance(block, CaseHeading)]


def case_at(answer: Result, domain: Domain, at: str) -> Document:
    """The cases of an `answer`, with a box round the one that has the values `at`."""
    point = domain.read_point(read_values(at))
    cases = _cases(answer)
    applies = [case.applies_at(domain.names, point) for case in cases]
    if not any(applies):
        is_one_case = answer.is_settled and not cases
        words = "One answer holds for all allowed values."
        return Document([Paragraph(words)] if is_one_case else [])
    inside = [case.where for case, is_in in zip(cases, applies, strict=True) if is_in]
    outside: Sequence[Inline] = [case.where for case in cases if case.where not in inside]
    blocks = [Paragraph([Strong("The case that applies: "), Boxed(inside[0])])]
    if outside:
        lead = "The other case is " if len(outside) == 1 else "The other cases are "
        blocks.append(Paragraph([lead, joined(outside, "; "), "."]))
    return Document(blocks)


def discount_first(document: Document) -> Document:
    """The document, with what it says of a chosen discount factor at its start."""
    blocks = list(document.blocks)
    for k, block in enumerate(blocks):
        if isinstance(block, AtDiscount):
            end = k + 1 + any(isinstance(own, Table | Bullets) for own in blocks[k + 1 : k + 2])
            return replace(document, blocks=[*blocks[k:end], *blocks[:k], *blocks[end:]])
    return document
