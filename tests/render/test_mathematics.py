import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy.parsing.sympy_parser import (
    convert_xor,
    implicit_multiplication,
    parse_expr,
    standard_transformations,
)

from exactgames.render import Document, Equations
from exactgames.render.formats import render
from exactgames.render.from_sympy import from_sympy
from exactgames.render.latex_inline import math_latex
from exactgames.render.math_text import math_text
from exactgames.render.mathematics import Cases, Group, Over, Power, Root, Sub, Text, Under, linear
from exactgames.render.mathml import mathml

HALF = Fraction(1, 2)
x, y = sympy.symbols("x y")


@pytest.mark.parametrize(
    ("formula", "text", "latex"),
    [
        (["δ >=", HALF], "δ ≥ 1/2", r"\delta \ge \frac{1}{2}"),
        ([HALF, "p - 1"], "(1/2)p - 1", r"\frac{1}{2} p - 1"),
        ([3, "·", -1], "3·(-1)", r"3 \cdot (-1)"),
        (["p = -q"], "p = -q", "p = - q"),
        (Over("T - R", [2, "T"]), "(T - R)/(2T)", r"\frac{T - R}{2 T}"),
        (Power(-2, "t - 1"), "(-2)^(t - 1)", "(-2)^{t - 1}"),
        (Power(HALF, 2), "(1/2)^2", r"\left( \frac{1}{2} \right)^{2}"),
        (Sub("p", Text("a_b")), "p_{a_b}", r"p_{\text{a\_b}}"),
        (Root("x + 1"), "√(x + 1)", r"\sqrt{x + 1}"),
        ([Under("max", "p"), "E"], "max_p E", r"\max_{p} E"),
        (
            linear([(-1, "p"), (0, "q"), (2, Group("1 - p")), (-1, "")]),
            "-p + 2(1 - p) - 1",
            "-p + 2 (1 - p) - 1",
        ),
        (linear([(0, "p")]), "0", "0"),
        (
            Cases([(1, "x > 0"), (0, "")]),
            "{1 if x > 0; 0 otherwise}",
            r"\begin{cases} {}1 & \text{if } x > 0 \\ {}0 & \text{otherwise} \end{cases}",
        ),
    ],
)
def test_notation(formula, text, latex):
    assert math_text(formula) == text
    assert math_latex(formula, display=True) == latex
    element = ElementTree.fromstring(mathml(formula, display=True))
    assert re.findall("[0-9]", "".join(element.itertext())) == re.findall("[0-9]", text)


LEAVES = st.sampled_from([x, y, *map(sympy.Rational, (-3, -1, 2, "1/2", "-2/3"))])
EXPRESSIONS = st.recursive(
    LEAVES,
    lambda parts: st.one_of(
        st.builds(sympy.Add, parts, parts),
        st.builds(sympy.Mul, parts, parts),
        st.builds(sympy.Mul, parts, parts, evaluate=st.just(False)),
        st.builds(lambda a, b: a - b, parts, parts),
        st.builds(lambda a, b: a / (b**2 + 1), parts, parts),
        st.builds(lambda a, b: (a**2 + 1) ** b, parts, LEAVES),
    ),
    max_leaves=6,
)


@given(EXPRESSIONS)
def test_sympy_reads_back_what_was_written(expression):
    text = math_text(from_sympy(expression), ascii_only=True).replace("·", "*")
    rules = (*standard_transformations, implicit_multiplication, convert_xor)
    point = {x: 1.3, y: 0.7}
    read = parse_expr(text, transformations=rules)
    assert float(read.subs(point)) == pytest.approx(float(expression.subs(point))), text


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        (4 / (5 - x), "4/(5 - x)"),
        (-x * (y - x) / (2 * y), "-x(y - x)/(2y)"),
        (1 + sympy.sqrt(33), "1 + √33"),
        (sympy.Ne(abs(x), sympy.oo), "|x| ≠ ∞"),
        (sympy.Interval.Ropen(0, 1), "[0, 1)"),
        (sympy.Piecewise((x, x > 1), (sympy.Max(1, y), True)), "{x if x > 1; max(1, y) otherwise}"),
        (10**5000 * x - 1, "1" + "0" * 5000 + "x - 1"),
    ],
    ids=range(7),
)
def test_sympy_as_people_write_it(expression, text):
    assert math_text(from_sympy(expression)) == text


def test_a_symbols_name_is_text():
    formula = from_sympy(2 * sympy.Symbol(r"\input{a_1}<b>") + x, {x: Sub("p", 1)})
    assert r"\input" not in math_latex(formula)
    assert r"\input{a_1}<b>" in "".join(ElementTree.fromstring(mathml(formula)).itertext())
    assert "p_1" in math_text(formula)


def test_a_long_sum_is_broken_before_an_operator():
    total = linear([((-1) ** k * k, Sub("p", k)) for k in range(2, 40)])
    first, *rest = render(Document([Equations([("E", "=", total)])])).splitlines()
    assert rest
    assert all(len(line) <= 80 and line.split()[0] in "+-" for line in rest)
    assert " ".join([first, *rest]).split() == ["E", "=", *math_text(total).split()]
