"""The values that parameters are allowed to take."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ..base.errors import InputError
from ..base.numbers import to_fraction, write_number
from ..base.words import clip
from ..render import Inline, Math
from ..render.document import joined
from .names import position
from .notation import condition_text, conditions_in_words, name_formula
from .polynomials import Condition, Names, Polynomial, Values, combined
from .signs.regions import Region


@dataclass(frozen=True)
class Domain:
    """Parameters, and assumptions about them that some point satisfies. Make one with `of`."""

    names: Names
    declared: tuple[Condition, ...]  # what the user assumed
    conditions: tuple[Condition, ...]  # the declared ones, and that no divisor is zero
    point: Values  # one at which they hold

    @classmethod
    def of(
        cls, names: Names, declared: list[Condition], divisors: Iterable[Polynomial] = ()
    ) -> Domain:
        assumed = Region(names, declared)
        nonzero = [Condition.of(divisor, "!=") for divisor in dict.fromkeys(divisors)]
        if assumed.contradiction is None:
            nonzero = [condition for condition in nonzero if not assumed.entails(condition)]
        region = assumed.where(*nonzero)
        if region.point is None:
            listed = clip(", ".join(map(condition_text, dict.fromkeys([*declared, *nonzero]))))
            if region.contradiction is not None:
                raise InputError(f"the assumptions cannot all hold: {listed}")
            raise InputError(
                f"no rational point was found that satisfies the assumptions: {listed}"
            )
        return cls(
            names,
            tuple(c for c in combined(declared) if c.polynomial.degree),
            tuple(c for c in region.conditions if c.polynomial.degree),
            tuple(region.point),
        )

    def region(self) -> Region:
        return Region(self.names, self.conditions)

    def read_point(self, pairs: Iterable[tuple[Any, Any]]) -> list[Fraction]:
        """The point that pairs of a name and a value give. The assumptions must hold there."""
        values: dict[int, Fraction] = {}
        for name, value in pairs:
            if (k := position(str(name), self.names)) in values:
                raise InputError(f"{self.names[k]} is given two values")
            values[k] = to_fraction(value)
        if missing := [name for k, name in enumerate(self.names) if k not in values]:
            raise InputError(f"no value is given for {', '.join(missing)}")
        point = [values[k] for k in range(len(values))]
        for condition in self.conditions:
            if not condition.holds_at(point):
                needs = "the assumption" if condition in self.declared else "what the payoffs need,"
                raise InputError(
                    f"{self.point_text(point)} breaks {needs} {condition_text(condition)}"
                )
        return point

    def point_text(self, point: Values) -> str:
        pairs = zip(self.names, point, strict=True)
        return ", ".join(f"{name} = {write_number(value)}" for name, value in pairs)

    def names_in_words(self) -> Inline:
        """Such as "V and C, where C > V and V > 0"."""
        names = joined([Math(name_formula(name)) for name in self.names], last=" and ")
        return [names, ", where ", self.in_words()] if self.conditions else names

    def in_words(self) -> Inline:
        """The conditions, without those that follow from others, as C > 0 does from C > V > 0."""
        kept = list(self.conditions)
        for condition in self.conditions:
            rest = [other for other in kept if other != condition]
            if rest and Region(self.names, rest).entails(condition):
                kept = rest
        return conditions_in_words(kept)
