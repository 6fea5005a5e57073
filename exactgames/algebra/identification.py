"""Which algebraic number a computation gives.

A resultant is a polynomial that the result is a root of. Balls around the result are then narrowed
until only one of that polynomial's roots can be it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from flint import arb, arb_poly, ctx, fmpq_mpoly_ctx

from .isolation import (
    Coefficients,
    enclosure,
    irreducible_factors,
    precisions,
    primitive,
    root_count,
)
from .polynomials import flint_fraction

Ball = Any  # FLINT's arb: an interval that is proved to hold the result of a computation


def resultant(minimal: Coefficients, relation: Callable[[Any, Any], Any]) -> Coefficients:
    """A polynomial in x that is zero wherever relation(x, y) is, for a root y of `minimal`."""
    x, y = fmpq_mpoly_ctx.get(("x", "y"), "lex").gens()
    terms = polynomial_in(minimal, y).resultant(relation(x, y), "y").to_dict()
    by_power = {int(power): flint_fraction(c) for (power, _), c in terms.items()}
    return primitive([by_power.get(power, 0) for power in range(max(by_power) + 1)])


def identified_root(
    vanishing: Coefficients, enclose: Callable[[int], Ball]
) -> tuple[Coefficients, int]:
    """The root of the polynomial that is in the ball `enclose(bits)` for every number of bits:
    its minimal polynomial, and its place among the real roots of that."""
    factors = irreducible_factors(vanishing)
    for bits in precisions():
        with ctx.workprec(bits):
            ball = enclose(bits)
            factors = [f for f in factors if arb_poly(list(f))(ball).contains(0)]
        if len(factors) == 1:
            balls = (root_ball(factors[0], k, bits) for k in range(root_count(factors[0])))
            near = [k for k, own in enumerate(balls) if own.overlaps(ball)]
            if len(near) == 1:
                break
    return factors[0], near[0]


def root_ball(irreducible: Coefficients, index: int, bits: int) -> Ball:
    low, high = enclosure(irreducible, index, bits)
    with ctx.workprec(bits):
        return arb(low).union(arb(high))


def polynomial_in(coefficients: Sequence[Any], x: Any) -> Any:
    return sum(c * x**k for k, c in enumerate(coefficients))
