"""Answers about trees, within a tolerance."""

import pytest

import exactgames as eg

# Ann plays L with probability 2/7, and Bob plays l with probability 1/3.
TREE = eg.parse(
    "Ann\n  L: Bob [b]\n    l: 2, -5\n    r: 0, 0\n  R: Bob [b]\n    l: 0, 0\n    r: 1, -2"
)


@pytest.mark.parametrize("concept", ["nash", "subgame-perfect", "perfect-bayesian", "sequential"])
def test_rounded_weights(concept):
    claim = {"profile": "(0.29, 0.71); (0.33, 0.66)", "value": 0.67, "concept": concept}
    verdict = eg.check(TREE, **claim, tolerance=0.01)
    assert "2/7" in verdict.reason
    assert eg.verify(verdict.certificate, game=TREE)
    assert verdict
    assert not eg.check(TREE, **claim | {"value": 0.7}, tolerance=0.01)
    assert not eg.check(TREE, profile="0.3; 0.33", concept=concept, tolerance=0.01)
    with pytest.raises(eg.InputError, match="add up"):
        eg.check(TREE, **claim, tolerance=0.001)


def test_rounded_beliefs():
    claim = {"profile": "2/7; 1/3", "concept": "perfect-bayesian", "beliefs": "0.29, 0.71"}
    assert not eg.check(TREE, **claim)
    assert eg.check(TREE, **claim, tolerance=0.005)
    assert not eg.check(TREE, **claim, tolerance=0.001)


@pytest.mark.parametrize(
    ("fight", "right"), [(0.73, True), (0.497, True), (0.49, False), (0, False)]
)
def test_a_continuum(fight, right):
    """Out is best if the incumbent would fight at least half of the time."""
    tree, profile = eg.example("entry-deterrence"), f"Out; Fight={fight}"
    assert eg.check(tree, profile=profile, concept="nash", tolerance=0.005).right is right


def test_a_rounded_value():
    assert eg.check(eg.example("kuhn-poker"), value=-0.056, tolerance=0.001)
    assert not eg.check(eg.example("kuhn-poker"), value=-0.06, tolerance=0.001)
