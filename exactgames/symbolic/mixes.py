"""Mixed strategies whose probabilities depend on the parameters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

from ..algebra.cases.oracles import Oracle
from ..algebra.notation import expression_formula
from ..algebra.polynomials import Names, Polynomial, Values, total_of
from ..algebra.rational_functions import RationalFunction, write_quotient
from ..render import Inline, Math, Name
from ..render.document import joined

Positions = tuple[int, ...]


@dataclass(frozen=True)
class Mix:
    """Probabilities in proportion to `weights`, whose total is positive."""

    weights: tuple[Polynomial, ...]

    @classmethod
    def of(cls, weights: Sequence[Polynomial], oracle: Oracle) -> Mix | None:
        """The mix in its simplest form in the oracle's part, or None if the weights add up to 0."""
        if (forms := _lowest_terms(tuple(map(oracle.reduce, weights)))) is None:
            return None
        mix, opposite = forms
        return mix if oracle.holds(mix.total, ">") else opposite

    @classmethod
    def pure(cls, strategy: int, count: int, names: Names) -> Mix:
        return cls(tuple(Polynomial.number(names, int(k == strategy)) for k in range(count)))

    @cached_property
    def total(self) -> Polynomial:
        return total_of(self.weights)

    @property
    def support(self) -> Positions:
        return tuple(k for k, weight in enumerate(self.weights) if weight)

    @cached_property
    def probabilities(self) -> list[RationalFunction]:
        return [RationalFunction.of(weight, self.total) for weight in self.weights]

    def weighted(self, payoffs: Sequence[Polynomial]) -> Polynomial:
        """The expectation of a payoff for each strategy, times `total`."""
        return total_of([w * payoff for w, payoff in zip(self.weights, payoffs, strict=True)])

    def gaps(self, other: Mix) -> list[Polynomial]:
        """Polynomials that are all zero exactly where the two mixes are the same."""
        pairs = zip(self.weights, other.weights, strict=True)
        return [own * other.total - theirs * self.total for own, theirs in pairs]

    def as_json(self) -> list[str]:
        return [write_quotient(weight, self.total) for weight in self.weights]

    def in_words(self, labels: Sequence[str], point: Values | None) -> Inline:
        """Such as "V/C on Hawk, (C - V)/C on Dove", with differences positive at the point."""
        if len(self.support) == 1:
            return Name(labels[self.support[0]])
        shares = [Math(expression_formula(share, point)) for share in self.probabilities]
        return joined([[shares[k], " on ", Name(labels[k])] for k in self.support])


@lru_cache(maxsize=20_000)
def _lowest_terms(weights: tuple[Polynomial, ...]) -> tuple[Mix, Mix] | None:
    """The weights without their common factor, and the same with the opposite sign."""
    if not (total := total_of(weights)):
        return None
    common = reduce(Polynomial.gcd, weights, total)
    common *= total.exact_quotient(common).content
    reduced = tuple(weight.exact_quotient(common) for weight in weights)
    return Mix(reduced), Mix(tuple(-weight for weight in reduced))
