"""Intervals of equilibria, best replies and thresholds for δ, against brute force on a grid."""

import random
from fractions import Fraction
from itertools import product

import pytest

import exactgames as eg

# (T, q) is an equilibrium for q >= 1/3, and so is (B, R).
SEGMENT = eg.Game([[2, 0], [0, 1]], [[1, 1], [0, 1]], strategies=[["T", "B"], ["L", "R"]])
FLAT = eg.Game([[0, 51, -49], [0, -49, 51]])
DILEMMA = eg.Game([[3, 0], [5, 1]], [[3, 5], [0, 1]], strategies=[["C", "D"], ["C", "D"]])
# Payoffs of 0, 1 and 2 put every end at a multiple of 1/12.
GRID = [Fraction(k, 24) for k in range(25)]


def small_games(count):
    rng = random.Random(3)
    for _ in range(count):
        tables = [[[rng.randint(0, 2) for _ in "ab"] for _ in "ab"] for _ in "ab"]
        yield rng, eg.Game(*tables), tables


def best(rows, q):
    paid = [a * q + b * (1 - q) for a, b in rows]
    return {k for k in (0, 1) if paid[k] == max(paid)}


def runs(points):
    """The maximal intervals of a set of grid points."""
    starts = [x for x in sorted(points) if x - GRID[1] not in points]
    return zip(starts, [x for x in sorted(points) if x + GRID[1] not in points], strict=True)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("p = 1, 1/3 <= q <= 1", True),
        ("q ≥ 1/3 and p = 1", True),
        ("(T, q ∈ [1/3, 1])", True),
        ("T; q in (1/3, 1/2)", True),
        ("(T, (q, 1-q)) for 1/3 ≤ q ≤ 1", True),
        ("(T, q R + (1 - q) L), q <= 2/3", True),
        (r"$p = 1,\ \frac13 \le q \le 1$", True),
        ("T; Pr(R) <= 2/3", True),
        ("T; 1/4 < q <= 1", False),
        ("T; any q", False),
        ("(T, (1-q, q)) for q >= 1/3", False),
        ("p > 9/10, q >= 1/3", False),
    ],
)
def test_an_interval_alone(text, right):
    verdict = eg.check(SEGMENT, profile=text)
    assert verdict.right is right
    assert eg.verify(verdict.certificate, game=SEGMENT)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("(B, R)\np = 1, 1/3 <= q <= 1", True),
        ("{(B, R), (T, L), (T, 1/3 <= q < 1)}", True),
        ("(B, R)\nT; 1/3 <= q <= 1/2\nT; q > 1/2", True),
        ("p = 1, 1/3 <= q <= 1", False),
        ("(B, R)\np = 1, 1/3 < q <= 1", False),
        ("(B, R)\nT; 1/3 <= q < 1/2\nT; q > 1/2", False),
        ("(B, R)\nT; q = 1/3\nT; q >= 1/2", False),
    ],
)
def test_intervals_in_a_complete_list(text, right):
    assert eg.check(SEGMENT, equilibria=text).right is right


def test_rounded_ends_need_a_tolerance():
    text = "(B, R)\np = 1, q >= 0.33"
    assert not eg.check(SEGMENT, equilibria=text)
    assert eg.check(SEGMENT, equilibria=text, tolerance=0.005)
    assert not eg.check(SEGMENT, equilibria=text, tolerance=0.001)


def test_a_range_of_optimal_strategies():
    assert eg.check(FLAT, row="0.49 <= p <= 0.51", value=0, only=True)
    assert eg.check(FLAT, row="0.49 < p < 0.5")
    for text in ("0.49 < p <= 0.51", "0.5 <= p <= 0.51", "p >= 0.49"):
        assert not eg.check(FLAT, row=text, only=True)
    with pytest.raises(eg.InputError, match="every player's strategy"):
        eg.check(SEGMENT, col="q >= 1/3")


def test_lists_of_intervals_against_a_grid():
    for rng, game, (rows, cols) in small_games(40):
        replies = {x: (best(rows, x), best(list(zip(*cols, strict=True)), x)) for x in GRID}

        def fits(x, own):
            return (x == 0 or 0 in own) and (x == 1 or 1 in own)

        true = {
            (p, q)
            for p, q in product(GRID, GRID)
            if fits(p, replies[q][0]) and fits(q, replies[p][1])
        }
        boxes = (
            {
                (a, b, c, d)
                for p, q in true
                for a, b in runs({x for x in GRID if (x, q) in true})
                for c, d in runs({y for y in GRID if (a, y) in true and (b, y) in true})
            }
            if len(true) < 100
            else {(0, 1, 0, 1)}
        )
        boxes = [list(box) for box in sorted(boxes)]
        if rng.random() < 0.6:
            box, k = rng.choice(boxes), rng.randrange(4)
            box[k] = rng.choice(GRID[::2])
            box[:] = *sorted(box[:2]), *sorted(box[2:])
        said = {
            (p, q)
            for p, q in product(GRID, GRID)
            for a, b, c, d in boxes
            if a <= p <= b and c <= q <= d
        }
        text = "\n".join("{} <= p <= {}, {} <= q <= {}".format(*box) for box in boxes)
        assert eg.check(game, equilibria=text).right == (said == true), (rows, cols, text)


def test_rules_of_best_replies_against_a_grid():
    names = {"R1": {0}, "R2": {1}, "anything": {0, 1}}
    verdicts = set()
    for rng, game, (rows, _) in small_games(150):
        cut = rng.choice([q for q in GRID[2:-1:2] if len(best(rows, q)) > 1] or GRID[2:-1:2])
        true = [next(n for n in names if names[n] == best(rows, q)) for q in (0, cut, 1)]
        below, at, above = (own if rng.random() < 0.85 else rng.choice([*names]) for own in true)
        said = {q: names[below if q < cut else at if q == cut else above] for q in GRID}
        text = f"{below} if q < {cut}, {at} at {cut}, {above} otherwise"
        verdict = eg.check(game, best_reply=text)
        assert verdict.right == all(said[q] == best(rows, q) for q in GRID), (rows, text)
        assert bool(verdict.unproved) == verdict.right  # a wrong rule is refuted at one mix
        verdicts.add(verdict.right)
    assert verdicts == {True, False}


def test_best_replies_to_one_strategy():
    assert eg.check(SEGMENT, best_reply="T", against="L", only=True)
    assert not eg.check(SEGMENT, best_reply="B", against="q = 1/2")
    assert eg.check(SEGMENT, best_reply="1/4 T + 3/4 B", against="1:2")
    assert eg.check(SEGMENT, best_reply="L", player="col", against="T")
    assert not eg.check(SEGMENT, best_reply="L", player="col", against="T", only=True)
    for text in ("L or R", "{L, R}", "L, R", "both"):
        assert eg.check(SEGMENT, best_reply=text, player="col", against="T", only=True)
    with pytest.raises(eg.InputError, match="never the only"):
        eg.check(SEGMENT, best_reply="1/4 T + 3/4 B", against="1:2", only=True)
    three = eg.Game(*[[[[1, 0], [0, 0]], [[0, 0], [0, 2]]]] * 3)
    assert eg.check(three, best_reply="2", player="2", against="1:1; 1:1", only=True)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        *((text, True) for text in ["δ >= 1/2", "1/2 ≤ δ < 1", "[1/2, 1)", "d ≥ 0,5", "δ* = 2/4"]),
        *((text, True) for text in [r"$\delta \geq \frac{5-3}{5-1} = \frac12$", "1/2", 0.5]),
        *(
            (text, True)
            for text in ["delta in [0.5, 1]", "δ ≥ 1/2 and δ < 1", "δ = 1/2 or δ > 1/2"]
        ),
        *((text, False) for text in ["δ > 1/2", "δ <= 1/2", "δ ≥ 0.501", "never", "every δ"]),
        *((text, False) for text in ["1/2 ≤ δ ≤ 0.99", "δ ≥ 1/2 or δ = 0", "1/3"]),
    ],
)
def test_a_threshold_for_grim_trigger(text, right):
    verdict = eg.check(DILEMMA, threshold=text)
    assert verdict.right is right
    assert verdict.proved
    assert not verdict.unproved


def test_thresholds_of_other_strategies_and_concepts():
    assert eg.check(DILEMMA, threshold="δ ≥ 2/3", row="tit-for-tat", concept="nash")
    assert eg.check(DILEMMA, threshold="no δ", row="tit-for-tat")
    # Two rounds of punishment deter if 2 <= 2δ + 2δ².
    assert eg.check(DILEMMA, threshold="δ ≥ (√5 - 1)/2 ≈ 0.618034", row="punish-2")
    assert "rounded" in eg.check(DILEMMA, threshold="δ ≥ 0.62", row="punish-2").reason
    assert eg.check(DILEMMA, threshold="δ ≥ 0.62", row="punish-2", tolerance=0.005)


def test_thresholds_with_parameters():
    game = eg.parse(
        "param T, R, P, S\nassume T > R > P > S, 2R > T + S\n C D\nC R,R S,T\nD T,S P,P"
    )
    for text in ("δ ≥ (T-R)/(T-P)", "(R-T)/(P-T)", "1 - (R-P)/(T-P) <= δ < 1"):
        assert eg.check(game, threshold=text)
    for text in ("δ > (T-R)/(T-P)", "δ ≥ (T-R)/(T-S)", "δ ≥ (T-R)/(R-P)", "δ ≥ 1/2", "never"):
        assert not eg.check(game, threshold=text)
    nash = {"row": "tit-for-tat", "concept": "nash"}
    assert eg.check(game, threshold="δ ≥ max((T-R)/(T-P), (T-R)/(R-S))", **nash)
    assert not eg.check(game, threshold="δ ≥ (T-R)/(T-P)", **nash)


def test_the_threshold_of_a_cartel():
    """9/17 is the textbook threshold for a Cournot duopoly."""
    cournot = eg.example("cournot")
    assert len(eg.check(cournot, threshold="δ ≥ 9/17").certificates) == 3
    assert eg.check(cournot, threshold="δ ≥ 9/17")
    assert not eg.check(cournot, threshold="δ ≥ 1/2")
    assert not eg.check(cournot, threshold="δ ≥ c/a")
    assert eg.check(cournot, threshold="δ ≥ 0.53", tolerance=0.005)
