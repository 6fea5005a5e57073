import math
import operator
import pickle
import random
from fractions import Fraction

import mpmath
import pytest
import sympy

from exactgames import InputError
from exactgames.algebra.algebraic import Algebraic, sign_at
from exactgames.algebra.numerals import real_formula, write_real
from exactgames.algebra.roots import real_roots
from exactgames.checker.algebra.real_line import Line
from exactgames.render.math_text import math_text

ROOT_TWO = Algebraic([-2, 0, 1], [1, 2])


def test_comparison_is_exact():
    close = Fraction(math.isqrt(2 * 10**80), 10**40)
    assert close < ROOT_TWO < close + Fraction(1, 10**40)
    assert 1 <= ROOT_TWO < math.inf
    same = Algebraic([-4, 0, 0, 0, 1], ["1/2", 9])
    assert same == ROOT_TWO == pickle.loads(pickle.dumps(same))
    assert hash(same) == hash(ROOT_TWO)
    assert Algebraic([-2, 0, 1], [-2, 0]) < ROOT_TWO != math.sqrt(2) == float(ROOT_TWO)


@pytest.mark.parametrize(
    ("polynomial", "between", "text"),
    [
        ([-1, 1, 1], [0, 1], "(√5 - 1)/2 ≈ 0.618034"),
        ([-1, -1, 1], [-1, 0], "(1 - √5)/2 ≈ -0.618034"),
        ([-8, 0, 1], [-3, 0], "-2√2 ≈ -2.82843"),
        ([-1, 0, 2], [0, 1], "√2/2 ≈ 0.707107"),
        ([-1, -1, 0, 1], [1, 2], "the root of x^3 - x - 1 near 1.32472"),
        ([-2 * 10**20, 0, 1], [0, 10**11], "10000000000√2 ≈ 1.41421 × 10^10"),
    ],
)
def test_printing(polynomial, between, text):
    number = Algebraic(polynomial, between)
    assert str(number) == text
    assert Algebraic(**number.as_json()) == number
    assert float(number._sympy_()) == pytest.approx(float(number))
    assert isinstance(number._sympy_(), sympy.Expr)


@pytest.mark.parametrize("between", [[-2, 2], [2, 3], [2, 1], [1]])
def test_the_interval_must_isolate(between):
    with pytest.raises(InputError, match="only root"):
        Algebraic([-2, 0, 1], between)


def test_digits_before_dots_are_the_numbers_own():
    (root,) = real_roots([-1, -1, 0, 1])  # 1.3247179...
    assert [math_text(real_formula(x)) for x in (root, -root)] == ["1.32471…", "-1.32471…"]


def test_the_polynomial_is_minimal_and_a_rational_root_is_its_fraction():
    assert Algebraic([4, 0, 0, 0, -1], [1, 2]).polynomial == (-2, 0, 1)
    half = Algebraic([2, -4, -1, 2], [0, 1])
    assert half == Fraction(1, 2) < ROOT_TWO
    assert hash(half) == hash(Fraction(1, 2))
    assert (half + 1, half * half, half**-2, half * ROOT_TWO) == (1.5, 0.25, 4, 1 / ROOT_TWO)


def test_rational_results_are_fractions():
    golden = Algebraic([-1, -1, 1], [1, 2])
    results = [ROOT_TWO**2, ROOT_TWO - ROOT_TWO, golden - 1 / golden, ROOT_TWO * 0, golden**0]
    assert results == [2, 0, 1, 0, 1]
    assert {type(result) for result in results} == {Fraction}


def test_what_is_not_exact_is_refused():
    for operation, other in ((operator.add, 0.5), (operator.pow, Fraction(1, 2))):
        with pytest.raises(TypeError):
            operation(ROOT_TWO, other)
    with pytest.raises(ZeroDivisionError):
        ROOT_TWO / 0


def random_root(rng, degree):
    """An irrational number, and the same as SymPy finds it."""
    while True:
        p = [rng.randint(-5, 5) for _ in range(degree)] + [rng.randint(1, 3)]
        theirs = sympy.Poly(p[::-1], sympy.Symbol("x")).real_roots(multiple=False)
        pairs = zip(real_roots(p), theirs, strict=True)
        if roots := [(own, other) for own, (other, _) in pairs if isinstance(own, Algebraic)]:
            return rng.choice(roots)


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_arithmetic_agrees_with_sympy(operation):
    rng, third = random.Random(0), (Fraction(-7, 3), sympy.Rational(-7, 3))
    for _ in range(4):
        first, second = random_root(rng, 3), random_root(rng, 2)
        for (a, x), (b, y) in ((first, second), (first, third), (third, first)):
            result, expected = operation(a, b), operation(x, y)
            minimal = sympy.minimal_polynomial(expected, polys=True)
            assert list(result.polynomial[::-1]) == minimal.all_coeffs()
            assert float(result) == pytest.approx(float(expected), rel=1e-12)
            Line().read_point(write_real(result), "the result")


def test_the_laws_of_a_field():
    rng = random.Random(1)
    for _ in range(10):
        a, b, c = (random_root(rng, degree)[0] for degree in (3, 2, 2))
        assert (a + b) - b == a == (a * b) / b
        assert a * (b + c) == a * b + a * c
        assert a**3 * a**-2 == a
        assert abs(a) == abs(-a) == max(a, -a)


def test_a_number_of_high_degree_agrees_with_mpmath():
    p = [-1, -1, *[0] * 42, 1]
    root = real_roots(p)[-1]
    with mpmath.workdps(80):
        x = mpmath.findroot(lambda x: x**44 - x - 1, 1.02)
        expected = Fraction(mpmath.nstr(1 / (x**3 - 2 * x), 50))
    assert (1 / (root**3 - 2 * root)).rounded(50) == expected
    assert root**44 - 1 == root
    assert (root**3 - 2 * root) / root == pickle.loads(pickle.dumps(root * root)) - 2
    assert sign_at(p, root) == 0


def test_roots_that_nearly_meet_are_told_apart():
    """Mignotte's x^20 - 2(1000x - 1)^2 has two within 10^-32 of each other."""
    p = [-2, 4000, -2 * 10**6, *[0] * 17, 1]
    roots = real_roots(p)
    assert len(roots) == sympy.Poly(p[::-1], sympy.Symbol("x")).count_roots() == 4
    assert roots[1] < Fraction(1, 1000) < roots[2]
    assert [sign_at([-1, 1000], root) for root in roots] == [-1, -1, 1, 1]
    Line().read_points(list(map(write_real, roots)), "the roots")


def test_roots_that_differ_in_the_thousandth_digit():
    scale = 10**2000
    low, high = real_roots([scale - 2, -6 * scale, 9 * scale])
    assert (high - low) * 3 * 10**1000 == 2 * ROOT_TWO


def test_refining_narrows_the_interval_and_keeps_the_number():
    narrow = ROOT_TWO.refined("1e-40")
    low, high = narrow.between
    assert low**2 < 2 < high**2
    assert high - low <= Fraction(1, 10**40)
    assert narrow == ROOT_TWO
