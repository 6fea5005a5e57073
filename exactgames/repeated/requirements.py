"""Sets of discount factors whose ends depend on parameters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..algebra.notation import chains, condition_text, expression_formula, expression_text
from ..algebra.polynomials import Condition, Polynomial, Values, combined
from ..algebra.rational_functions import RationalFunction, write_quotient
from ..algebra.signs.regions import Region
from ..algebra.to_sympy import sympy_expression
from ..base.errors import InputError
from ..render import Inline, Math
from ..render.document import joined
from ..render.mathematics import Expression, Group, listed
from .discounts import Deviation, Range
from .functions import by_power, polynomial_in_delta
from .stage import Stage

_REVERSED = {">=": "<=", "<=": ">=", ">": "<", "<": ">"}
_SYMBOLS = {">=": "≥", "<=": "≤"}
_OPPOSITE = {">=": "<", "<=": ">", "<": ">=", ">": "<="}


@dataclass(frozen=True)
class Bound:
    """A bound on δ, whose denominator the assumptions make positive.

    `point` satisfies the assumptions, and tells which way round to write a difference.
    """

    numerator: Polynomial
    denominator: Polynomial
    point: Values = field(compare=False)

    @property
    def function(self) -> RationalFunction:
        return RationalFunction.of(self.numerator, self.denominator)

    def formula(self) -> Expression:
        return expression_formula(self.function, self.point)

    def as_json(self) -> str:
        return expression_text(self.function, self.point)

    def claim(self) -> str:
        return write_quotient(self.numerator, self.denominator)


@dataclass(frozen=True, repr=False)
class Requirement(Range):
    """A condition on δ and the parameters. If it has a `bound`, it says `δ relation bound`."""

    condition: Condition
    bound: Bound | None = None
    relation: str = ""

    @classmethod
    def solved(cls, condition: Condition, region: Region) -> Requirement:
        """The condition, solved for δ if it is linear in δ with a slope of known sign."""
        start, *rest = by_power(condition.polynomial)
        if len(rest) == 1 and region.point is not None:
            for sign, relation in ((1, condition.relation), (-1, _REVERSED[condition.relation])):
                if region.entails(Condition.of(rest[0] * sign, ">")):
                    bound = Bound(-start * sign, rest[0] * sign, region.point)
                    return cls(condition, bound, relation)
        return cls(condition)

    def negation(self) -> Requirement:
        relation = _OPPOSITE.get(self.relation, "")
        return Requirement(self.condition.negation(), self.bound, relation)

    def as_bound(self) -> tuple[str, Expression] | None:
        if self.bound is None:
            return None
        return _SYMBOLS.get(self.relation, self.relation), self.bound.formula()

    def as_json(self) -> str:
        if self.bound is None:
            return condition_text(self.condition)
        return f"delta {self.relation} {self.bound.as_json()}"

    def in_words(self) -> Inline:
        p, relation = self.condition.polynomial, self.condition.relation
        if self.bound is not None:
            return Math("δ", self.relation, self.bound.formula())
        if len(by_power(p)) == 1:
            return Math(chains([self.condition])[0])
        if "<" in relation:
            p, relation = -p, _REVERSED[relation]
        return Math(polynomial_in_delta(p), relation, 0)


@dataclass(frozen=True)
class Everywhere(Range):
    """The `when` of a deviation that pays whatever δ and the parameters are."""

    def in_words(self) -> Inline:
        return ["every ", Math("δ")]

    def as_json(self) -> str:
        return "delta >= 0"


@dataclass(frozen=True, repr=False)
class ParametricSet(Range):
    """The δ in [0, 1) that meet every requirement; none at all if `requirements` is None.

    Wherever a requirement fails, one of the deviations pays.
    """

    requirements: tuple[Requirement, ...] | None
    deviations: tuple[Deviation, ...] = field(compare=False)
    stage: Stage = field(compare=False)

    @property
    def at_least(self) -> tuple[Any, ...]:
        """The lower bounds on δ, as SymPy expressions."""
        return tuple(sympy_expression(b.function, self.stage.symbols) for b in self._bounds(">="))

    @property
    def at_most(self) -> tuple[Any, ...]:
        """The upper bounds on δ, as SymPy expressions."""
        return tuple(sympy_expression(b.function, self.stage.symbols) for b in self._bounds("<="))

    def _bounds(self, relation: str) -> list[Bound]:
        return [r.bound for r in self.requirements or () if r.bound and r.relation == relation]

    @property
    def _unsolved(self) -> list[Requirement]:
        return [r for r in self.requirements or () if r.bound is None]

    def __bool__(self) -> bool:
        """Whether it was not shown to be empty."""
        return self.requirements is not None

    def __contains__(self, discount: Any) -> bool:
        raise InputError("that depends on the parameters: repeat game.at(...) instead")

    def claim(self) -> dict[str, list[str]] | None:
        if self.requirements is None:
            return None
        return {
            "at_least": [bound.claim() for bound in self._bounds(">=")],
            "at_most": [bound.claim() for bound in self._bounds("<=")],
            "when": [str(r.condition) for r in self._unsolved],
        }

    def as_json(self) -> list[dict[str, Any]]:
        if self.requirements is None:
            return []
        lows, highs = ([b.as_json() for b in self._bounds(side)] for side in (">=", "<="))
        ends = {"from": _extreme("max", lows or ["0"]), "to": _extreme("min", highs or ["1"])}
        when = [r.as_json() for r in self._unsolved]
        return [{**ends, "closed": [True, bool(highs)], "when": when}]

    def in_words(self) -> Inline:
        if self.requirements is None:
            return ["no ", Math("δ")]
        lows, highs = ([b.formula() for b in self._bounds(side)] for side in (">=", "<="))
        equal = [bound for bound in lows if bound in highs]
        parts: list[Inline] = [Math("δ =", listed(equal, "="))] if equal else []
        for bounds, relation, extreme in ((lows, "≥", "max"), (highs, "≤", "min")):
            if left := [bound for bound in bounds if bound not in equal]:
                end: Expression = left[0] if len(left) == 1 else [extreme, Group(listed(left))]
                parts.append(Math("δ", relation, end))
        others = [r.in_words() for r in self._unsolved]
        if parts or any(len(by_power(r.condition.polynomial)) > 1 for r in self._unsolved):
            return joined(parts + others, ", ", " and ")
        return ["every ", Math("δ"), " if " if others else "", joined(others, ", ", " and ")]

    def verdict_at(self, discount: Fraction) -> Inline:
        left = self._conditions_at(discount)
        if not left:
            return "no" if left is None else "yes"
        return ["if ", joined([Math(formula) for formula in chains(left)], ", ", " and ")]

    def json_at(self, discount: Fraction) -> Any:
        left = self._conditions_at(discount)
        return list(map(condition_text, left)) if left else left is not None

    def deviation_at(self, discount: Fraction) -> None:
        """None, since which deviation pays depends on the parameters."""

    def _conditions_at(self, discount: Fraction) -> list[Condition] | None:
        """What the parameters must satisfy at this discount factor; None if they cannot."""
        if self.requirements is None:
            return None
        at = {len(self.stage.region.names) - 1: discount}
        conditions = (r.condition for r in self.requirements)
        given = (Condition.of(c.polynomial.substitute(at), c.signs) for c in conditions)
        left = combined(c for c in given if not self.stage.region.entails(c))
        return left if self.stage.region.where(*left).contradiction is None else None


def _extreme(function: str, bounds: Sequence[str]) -> str:
    return bounds[0] if len(bounds) == 1 else f"{function}({', '.join(bounds)})"
