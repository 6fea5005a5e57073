from fractions import Fraction as F

import pytest
import sympy

import exactgames as eg
from exactgames import yao
from exactgames.yao.complete_trees import MAX_HEIGHT, tree_function

PUBLISHED = [1, 2, 3, F(11, 2), F(35, 4), F(123, 8)]


@pytest.mark.parametrize("height", range(6))
def test_the_solver_and_the_recurrence_give_the_published_costs(height):
    tree = yao.complete_tree(height)
    assert tree.deterministic == 2**height
    assert tree.randomized == tree.recurrence[-1][0] == PUBLISHED[height]
    assert (tree.certificate is not None) == (height <= 3)
    assert ("No certificate proves these costs" in str(tree)) == (height > 3)
    if tree.certificate:
        assert F(eg.verify(tree.certificate).details["value"]) == PUBLISHED[height]


def test_the_closed_form_as_printed():
    tree = yao.complete_tree(12)
    printed = " ".join(str(tree).split()).partition("a(h) = ")[2].partition(" So ")[0]
    for old, new in (("7√", "7*√"), ("√33", "sqrt(33)"), ("·", "*")):
        printed = printed.replace(old, new)
    form = sympy.sympify(printed)
    for height, (a, _) in enumerate(tree.recurrence):
        assert sympy.expand(form.subs("h", height)) == a
    assert sympy.sympify(tree.growth) == (1 + sympy.sqrt(33)) / 4


@pytest.mark.parametrize("height", [0, 1, 2, 3, 4, 9])
def test_the_classroom_bound_is_a_power_of_the_golden_ratio(height):
    tree = yao.complete_tree(height)
    assert sympy.expand(((1 + sympy.sqrt(5)) / 2) ** height - tree.classroom_bound) == 0
    assert tree.classroom_bound <= tree.randomized


@pytest.mark.parametrize("height", [1, 2, 3])
def test_independent_leaves_give_the_classroom_bound(height):
    bound = yao.lower_bound(tree_function(height), f"independent {(5**0.5 - 1) / 2}")
    assert float(bound.value) == pytest.approx(float(yao.complete_tree(height).classroom_bound))


def test_the_greatest_height_prints():
    tree = yao.complete_tree(MAX_HEIGHT)
    assert "Deterministic cost ≈1.07151e+301" in str(tree)
    assert tree.as_json()["deterministic"] == str(2**MAX_HEIGHT)


@pytest.mark.parametrize("height", [-1, 2.0, "2", True, None, MAX_HEIGHT + 1, 10**100])
def test_bad_heights(height):
    with pytest.raises(eg.InputError, match="height"):
        yao.complete_tree(height)
