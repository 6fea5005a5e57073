"""What follows from conditions on the signs of polynomials.

A *condition* is written `P > 0`, with any of < <= == != >= >. A *proof* is a list of steps, as
docs/specification/polynomials.md specifies.

    facts = Facts(ring, read_conditions(assumptions, where, ring))
    check_point(point, where, ring, conditions)       # so that the conditions can hold
    facts.after(proof).require(Goal("name", p, ">=", "what this shows"))
    facts.after(proof).require_contradiction("name", "what cannot be")
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from ..reading import Number, choice, fields, index, items, numbers, text
from ..rules import require
from ..work import spend
from .polynomials import Polynomial, Ring
from .real_line import Line, pieces, sign

MAX_DEPTH = 200

SIGNS = {
    "<": frozenset({-1}),
    "<=": frozenset({-1, 0}),
    "==": frozenset({0}),
    "!=": frozenset({-1, 1}),
    ">=": frozenset({0, 1}),
    ">": frozenset({1}),
}
ANY_SIGN = frozenset({-1, 0, 1})
RELATIONS = {signs: relation for relation, signs in SIGNS.items()}


@dataclass(frozen=True)
class Condition:
    polynomial: Polynomial
    relation: str

    def negation(self) -> Condition:
        return Condition(self.polynomial, RELATIONS[ANY_SIGN - SIGNS[self.relation]])

    def holds_at(self, point: Sequence[Number]) -> bool:
        return sign(self.polynomial.at(point)) in SIGNS[self.relation]

    def __str__(self) -> str:
        return f"{self.polynomial} {self.relation} 0"


class Goal(NamedTuple):
    """A condition that must be proved. All goals share the rule `unproved`, so each has a `name`
    of its own, by which the specification and the tests tell it from the others."""

    name: str
    polynomial: Polynomial
    relation: str
    purpose: str


def read_condition(value: Any, where: str, ring: Ring) -> Condition:
    parts = text(value, where).rsplit(" ", 2)
    require(
        len(parts) == 3 and parts[1] in SIGNS and parts[2] == "0",
        "condition",
        "{} has {}, which does not compare a polynomial with 0",
        where,
        value,
    )
    return Condition(ring.read(parts[0], where), parts[1])


def read_conditions(value: Any, where: str, ring: Ring) -> list[Condition]:
    return [read_condition(entry, where, ring) for entry in items(value, where)]


def check_point(value: Any, where: str, ring: Ring, conditions: Iterable[Condition]) -> None:
    point = numbers(value, where, len(ring.names))
    holds = all(condition.holds_at(point) for condition in conditions)
    require(holds, "satisfiable", "{} does not satisfy the assumptions", where)


class Facts:
    """The signs that each polynomial can have. It is also supposed that none of `cases` holds."""

    def __init__(
        self,
        ring: Ring,
        conditions: Iterable[Condition],
        cases: Sequence[Sequence[Condition]] = (),
    ) -> None:
        self._ring, self._cases, self._line = ring, cases, Line()
        self._signs = {ring.constant(0): SIGNS["=="], ring.constant(1): SIGNS[">"]}
        self._monic: dict[Polynomial, tuple[Polynomial, int]] = {}
        self._contradictory = False
        for condition in conditions:
            self._add(condition)

    def given(self, conditions: Iterable[Condition]) -> Facts:
        """A copy that knows more."""
        spend(1 + len(self._signs) // 16)
        result = object.__new__(Facts)
        vars(result).update(vars(self), _signs=dict(self._signs))
        for condition in conditions:
            result._add(condition)
        return result

    def after(self, proof: Any, depth: int = 0) -> Facts:
        """A copy that knows what the proof shows."""
        require(depth <= MAX_DEPTH, "depth", "proofs are nested more than {} deep", MAX_DEPTH)
        facts = self.given([])
        for step in items(proof, "a proof"):
            keys = step if isinstance(step, dict) else {}
            if "show" in keys:
                shown, by = fields(step, "a step", "show", "by")
                condition = read_condition(shown, "a step", self._ring)
                otherwise = facts.given([condition.negation()]).after(by, depth + 1)
                otherwise.require_contradiction("lemma", f"the opposite of {shown}")
                facts._add(condition)
                continue
            if "line" in keys:
                facts._check_line(*fields(step, "a step", "line", "points", "facts"))
            elif "case" in keys:
                case = index(fields(step, "a step", "case")[0], "a step's case", len(self._cases))
                for condition in self._cases[case]:
                    p, relation = condition.polynomial, condition.relation
                    facts.require(Goal("in-case", p, relation, f"being in case {case + 1}"))
            else:
                facts._check_sum(*fields(step, "a step", "sum"))
            facts._contradictory = True
        return facts

    def knows(self, condition: Condition) -> bool:
        monic, signs = self._normal(condition)
        return self._contradictory or self._signs.get(monic, ANY_SIGN) <= signs

    @property
    def is_contradictory(self) -> bool:
        return self._contradictory

    def require(self, goal: Goal, where: str = "") -> None:
        condition = Condition(goal.polynomial, goal.relation)
        purpose = f"in {where}, {goal.purpose}" if where else goal.purpose
        known = self.knows(condition)
        shown = "" if known else str(condition)
        require(known, "unproved", "{} needs {}, which is not proved", purpose, shown)

    def require_contradiction(self, name: str, what: str) -> None:
        """`name` tells this demand from the others, as a goal's does."""
        require(self._contradictory, "no-contradiction", "{} is not ruled out", what)

    def _add(self, condition: Condition) -> None:
        monic, signs = self._normal(condition)
        self._signs[monic] = self._signs.get(monic, ANY_SIGN) & signs
        self._contradictory |= not self._signs[monic]

    def _normal(self, condition: Condition) -> tuple[Polynomial, frozenset[int]]:
        """The same condition, on a polynomial whose first coefficient is 1."""
        p = condition.polynomial
        spend(1 + len(p.terms))
        if p not in self._monic:
            lead = p.terms[max(p.terms)] if p else 1
            self._monic[p] = p * Fraction(1, lead), sign(lead)
        monic, turn = self._monic[p]
        return monic, frozenset(turn * s for s in SIGNS[condition.relation])

    def _cite(self, value: Any) -> list[Condition]:
        cited = read_conditions(value, "a step's facts", self._ring)
        for condition in cited:
            self.require(Goal("cited-fact", condition.polynomial, condition.relation, "a step"))
        return cited

    def _check_sum(self, terms: Any) -> None:
        """Terms that are not negative, one of them positive, cannot add up to zero."""
        total, positive = self._ring.constant(0), False
        for term in items(terms, "a sum"):
            times, square, facts = fields(term, "a term", "times", "square", "facts")
            times, square = self._ring.read(times, "a term"), self._ring.read(square, "a term")
            cited = self._cite(facts)
            relations = {condition.relation for condition in cited}
            require(
                "==" in relations or (times.constant or 0) > 0,
                "multiplier",
                "only an equation may be multiplied by anything but a positive number",
            )
            positive |= bool(square.constant) and relations <= {"<", ">", "!="}
            product = times * square * square
            for condition in cited:
                p = condition.polynomial
                product *= p * p if condition.relation == "!=" else p
                product *= -1 if "<" in condition.relation else 1
            total += product
        require(not total, "sum-identity", "the terms of a sum do not add up to 0")
        require(positive, "sum-positive", "no term of a sum is known to be positive")

    def _check_line(self, name: Any, cuts: Any, facts: Any) -> None:
        """Wherever one variable lies, a fact about it alone is false."""
        variable = self._ring.names.index(choice(name, "a step's line", self._ring.names))
        points = self._line.read_points(cuts, "a step's points")
        cited = self._cite(items(facts, "a step's facts", 2 * len(points) + 1))
        for condition, (low, high) in zip(cited, pieces(points), strict=True):
            p = condition.polynomial.coefficients(variable)
            found = None if p is None else self._line.sign_on(p, low, high)
            require(
                found is not None and found not in SIGNS[condition.relation],
                "line-piece",
                "a fact is not false throughout its piece of the line of {}",
                name,
            )
