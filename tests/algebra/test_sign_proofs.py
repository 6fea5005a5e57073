"""The prover's proofs pass the checker, and it is complete where it says so."""

import random
from fractions import Fraction
from itertools import product

import pytest
import sympy

from exactgames.algebra.numerals import write_real
from exactgames.algebra.polynomials import Condition, variables
from exactgames.algebra.roots import cuts, pieces, real_roots, sample, sign_at
from exactgames.algebra.signs.regions import Region
from exactgames.checker.algebra import sign_proofs
from exactgames.checker.algebra.polynomials import Ring
from exactgames.checker.algebra.real_line import Line

NAMES = ("x", "y", "z")
x, y, z = variables(NAMES)
RELATIONS = list(sign_proofs.SIGNS)
GRID = list(product([Fraction(k, 2) for k in range(-3, 4)], repeat=3))


def checked(conditions, proof):
    ring = Ring(NAMES)
    given = sign_proofs.read_conditions(list(map(str, conditions)), "given", ring)
    return ring, sign_proofs.Facts(ring, given).after(proof)


def proves(conditions, goal):
    proof = Region(NAMES, conditions).proof([goal])
    if proof is not None:
        ring, facts = checked(conditions, proof)
        read = sign_proofs.read_condition(str(goal), "goal", ring)
        facts.require(sign_proofs.Goal("test", read.polynomial, read.relation, "the test"))
    return proof is not None


@pytest.mark.parametrize(
    ("given", "goal"),
    [
        ([(x, ">"), (y - x, ">")], (y * y - x * x, ">")),
        ([(x, ">"), (y, ">"), (z, ">")], (x * y + y * z + x * z, ">")),
        ([(x - 1, ">"), (y - 1, ">")], (x * y - 1, ">")),
        ([], (x * x + x * y + y * y + 1, ">")),
        ([(x - y, "==")], (x * z - y * z, "==")),
        ([(x, "!="), (y, "<")], (x * x * y, "<")),
        ([(x * x - 2, "=="), (x, ">")], (x * x * x - 2, ">")),
        ([(x * y, ">"), (x, ">")], (x * y + x, ">")),
    ],
)
def test_facts_that_a_person_would_see(given, goal):
    assert proves([Condition.of(*pair) for pair in given], Condition.of(*goal))


def linear(rng, letters):
    return sum((rng.randint(-1, 1) * v for v in letters), x * 0 + rng.randint(-1, 1))


def quadratic(rng, letters):
    return linear(rng, letters) * linear(rng, letters) + rng.choice([0, 0, 1, -2])


@pytest.mark.parametrize(
    ("make", "letters", "complete"),
    [(linear, [x, y, z], True), (quadratic, [x], True), (quadratic, [x, y], False)],
)
def test_random_conditions(make, letters, complete):
    rng = random.Random(1)
    for _ in range(100 if complete else 25):
        given = [Condition.of(make(rng, letters), rng.choice(RELATIONS)) for _ in range(4)]
        region = Region(NAMES, given)
        if region.contradiction is not None:
            checked(given, region.contradiction)[1].require_contradiction("test", "the region")
            assert not any(all(c.holds_at(p) for c in given) for p in GRID[::5])
        elif region.point is not None:
            assert all(c.holds_at(region.point) for c in given)
            goal = Condition.of(make(rng, letters) * make(rng, letters), rng.choice(RELATIONS))
            assert not proves(given, goal) or goal.holds_at(region.point)
        else:
            assert not complete or any(c.polynomial.degree > 1 for c in given)


def test_roots_and_signs_agree_with_sympy():
    rng, t = random.Random(2), sympy.Symbol("t")
    for _ in range(20):
        p, q = ([rng.randint(-4, 4) for _ in range(rng.randint(1, 5))] + [1] for _ in range(2))
        square = sympy.Poly(p[::-1], t) ** 2 * sympy.Poly(q[::-1], t)
        whole = [int(c) for c in square.all_coeffs()[::-1]]
        expected = [float(root) for root, _ in square.real_roots(multiple=False)]
        assert list(map(float, real_roots(whole))) == pytest.approx(expected)
        for low, high in pieces(cuts([p, q])):
            ends = (
                None if end is None else Line().read_point(write_real(end), "")
                for end in (low, high)
            )
            assert Line().sign_on(whole, *ends) == sign_at(whole, sample(low, high))
        assert (Line().sign_on(whole, None, None) is None) == bool(expected)
