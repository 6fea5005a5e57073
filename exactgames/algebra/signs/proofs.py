"""The steps of sign proofs, as the checker reads them (see docs/specification/polynomials.md)."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...base.numbers import write_number
from ..polynomials import SIGNS, Condition, Number, Polynomial

Step = dict[str, Any]
Proof = list[Step]


def show(condition: Condition, by: Proof) -> Step:
    """The step that proves a condition, where `by` derives a contradiction from its opposite."""
    return {"show": str(condition), "by": by}


def term(
    times: Polynomial | Number, facts: Iterable[Condition], square: Polynomial | None = None
) -> dict[str, Any]:
    return {
        "times": str(times) if isinstance(times, Polynomial) else write_number(times),
        "square": "1" if square is None else str(square),
        "facts": list(map(str, facts)),
    }


def oriented(condition: Condition) -> Polynomial:
    """What the condition stands for in a sum: something that it makes positive, or not negative."""
    p = condition.polynomial
    return p * p if condition.relation == "!=" else -p if -1 in condition.signs else p


def by_equation(known: Condition, wanted: Condition, equation: Polynomial) -> Step:
    """Show `wanted`, which is `known` with its polynomial replaced by the remainder on division by
    a polynomial that is zero, or the other way about."""
    if known.relation == "!=" or wanted.relation == "==":
        # One of the two facts is an equation, and the other is squared.
        zero, other = sorted([known, wanted.negation()], key=lambda c: c.relation)[::-1]
        scale = _ratio(other.polynomial, zero.polynomial, equation)
        terms = [term(1, [other]), term(other.polynomial * -scale, [zero])]
        total = other.polynomial * (other.polynomial - zero.polynomial * scale)
    else:
        first, second = oriented(known), oriented(wanted.negation())
        scale = _ratio(-first, second, equation)
        terms = [term(1, [known]), term(scale, [wanted.negation()])]
        total = first + second * scale
    terms.append(term(-total.exact_quotient(equation), [Condition(equation, SIGNS["=="])]))
    return show(wanted, [{"sum": terms}])


def _ratio(first: Polynomial, second: Polynomial, equation: Polynomial) -> Number:
    numerator, denominator = divmod(first, equation)[1], divmod(second, equation)[1]
    return numerator.lead / denominator.lead if denominator else 1


def by_factors(false: Condition, known: Sequence[Condition | None]) -> Proof:
    """Contradict a condition, given for each factor of its polynomial what is known, if anything.
    The product of the factors' signs must rule it out."""
    p = false.polynomial
    pairs = list(zip(p.factors, known, strict=True))
    for (factor, _), fact in pairs:
        if fact and fact.relation == "==":
            rest = -oriented(false).exact_quotient(factor)
            return [{"sum": [term(1, [false]), term(rest, [fact])]}]
    if false.relation == "==":
        nonzero = [Condition(f, SIGNS["!="]) for f, power in p.factors for _ in range(power)]
        return [{"sum": [term(1, nonzero), term(-p, [false])]}]
    facts, square = [], Polynomial.number(p.names, 1)
    for (factor, power), fact in pairs:
        if fact and 0 not in fact.signs:
            facts += [Condition(factor, SIGNS["!="])] * (power // 2)
        else:
            square *= factor ** (power // 2)
        facts += [fact] if fact and power % 2 else []
    return [{"sum": [term(1, [false]), term(1, facts, square)]}]
