"""The search for a proof that conditions cannot all hold.

It always finds one, if there is one, for linear conditions and for conditions in one variable.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..algebraic import Real
from ..numerals import write_real
from ..polynomials import SIGNS, Condition, combined, sign
from ..roots import sign_table
from .farkas import linear_contradiction, product_contradiction
from .proofs import Proof, by_equation, show

# With more, products cost most of the time and seldom give a proof.
_MOST_NONLINEAR = 3


def refute(conditions: Iterable[Condition], *, thorough: bool = True) -> Proof | None:
    """A proof that ends in a contradiction. `thorough` tries products and squares too."""
    merged = combined(conditions)
    for c in merged:
        if not c.signs or (not c.polynomial.degree and sign(c.polynomial.lead) not in c.signs):
            return []
    left = tuple(c for c in merged if c.polynomial.degree)
    return _refute(left, thorough) if left else None


@lru_cache(maxsize=20_000)
def _refute(conditions: tuple[Condition, ...], thorough: bool) -> Proof | None:
    present = frozenset().union(*(c.polynomial.variables for c in conditions))
    nonlinear = sum(c.polynomial.degree > 1 for c in conditions)
    if len(present) == 1 and nonlinear:
        return _on_line(conditions, min(present))
    if (proof := linear_contradiction(conditions)) is not None:
        return proof
    if nonlinear:
        if (reduced := _reduce(conditions)) is not None:
            proof = refute(reduced[0], thorough=thorough)
            return None if proof is None else reduced[1] + proof
        for variable in sorted(present):
            own = [c for c in conditions if c.polynomial.variables == {variable}]
            if any(c.polynomial.degree > 1 for c in own) and (proof := _on_line(own, variable)):
                return proof
    if (proof := _by_sides(conditions)) is not None:
        return proof
    is_worthwhile = thorough and 0 < nonlinear <= _MOST_NONLINEAR
    return product_contradiction(conditions) if is_worthwhile else None


def _reduce(conditions: Sequence[Condition]) -> tuple[list[Condition], Proof] | None:
    """The conditions divided by an equation, and the proof of them, if that changes any."""
    for equation in (c for c in conditions if c.relation == "=="):
        reduced, proof = [], []
        for c in conditions:
            quotient, remainder = divmod(c.polynomial, equation.polynomial)
            if quotient and c != equation:
                reduced.append(Condition.of(remainder, c.signs))
                proof.append(by_equation(c, reduced[-1], equation.polynomial))
            else:
                reduced.append(c)
        if proof:
            return reduced, proof
    return None


def _by_sides(conditions: Sequence[Condition]) -> Proof | None:
    """Rule out both sides of one `!=`. A convex set within several hyperplanes is within one."""
    rest = [c for c in conditions if c.relation != "!="]
    if all(0 not in c.signs for c in rest):
        return None  # an open set is within none
    for p in (c.polynomial for c in conditions if c.relation == "!="):
        above = linear_contradiction([*rest, Condition(p, SIGNS[">"])])
        if above and (below := linear_contradiction([*rest, Condition(p, SIGNS["<"])])):
            return [show(Condition(p, SIGNS["<="]), above), *below]
    return None


def _on_line(conditions: Sequence[Condition], variable: int) -> Proof | None:
    """Going up the line, stay with one false condition for as long as its sign lasts."""
    points, signs = sign_table([c.polynomial.coefficients(variable) for c in conditions])
    count = len(signs[0])

    def reach(k: int, start: int) -> int:
        """The last piece up to which condition k is false, with no root on the way."""
        if signs[k][start] in conditions[k].signs:
            return -1
        end = start
        while start % 2 == 0 and end + 1 < count and signs[k][end + 1]:
            end += 2
        return end

    used: list[Real] = []
    facts, start = [], 0
    while start < count:
        end, k = max((reach(k, start), k) for k in range(len(conditions)))
        if end < 0:
            return None
        facts.append(str(conditions[k]))
        used += [points[start // 2]] if start % 2 else []
        start = end + 1
    name = conditions[0].polynomial.names[variable]
    return [{"line": name, "points": list(map(write_real, used)), "facts": facts}]
