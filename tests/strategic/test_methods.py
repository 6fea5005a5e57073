"""What each method writes, when it refuses, and that a false step is never written."""

from dataclasses import replace
from fractions import Fraction

import pytest

from exactgames import Game, InputError, example, explain
from exactgames.linear.simplex import Tableau
from exactgames.model.strategy import MixedStrategy
from exactgames.render import Table
from exactgames.render.figure import Point, Polygon
from exactgames.strategic.dominance import steps as dominance
from exactgames.strategic.nash.steps import diagram, supports
from exactgames.strategic.nash.steps import routes as general_sum
from exactgames.strategic.outcomes import steps as outcomes
from exactgames.strategic.zero_sum.steps import graphical
from exactgames.strategic.zero_sum.steps import routes as constant_sum
from exactgames.teaching import equations as algebra
from exactgames.teaching.derivation import StepError
from tests.strategic.test_explain import words
from tests.support import CASES, case_game, fractions

BOOK = {case["id"]: case for case in CASES}


def game_called(name):
    return case_game(BOOK[name]) if name in BOOK else example(name)


@pytest.mark.parametrize(
    ("name", "method", "parts"),
    [
        ("saddle-point", "saddle", ["[0] 1 2 0", "max 0 1 2", "max min = 0", "min max = 0"]),
        ("ferguson-mixed-dominance", "dominance", ["dominated by the mix", "leaves a 2x2 game"]),
        ("up-down", "dominance", ["Down is strictly dominant", "Left is strictly dominant"]),
        (
            "ferguson-stars-4x6",
            "best-replies",
            ["two equilibria in pure strategies: (R3, C2), (R4, C5)"],
        ),
        (
            "prisoners-dilemma",
            "pareto",
            ["Three outcomes are Pareto efficient", "equilibrium is not efficient"],
        ),
        ("ferguson-ex2.6.8", "indifference", ["v = -3p_2 + 6p_3", "(4/11, 50/143, 41/143)"]),
        (
            "ferguson-pivot",
            "indifference",
            ["Try the rows {R1, R2}", "R3 would earn 0 ≤ 1/2", "C3 would concede 3/4 ≥ 1/2"],
        ),
        ("coordination", "indifference", ["11p = 3", "24/11", "exactly three"]),
        (
            "quantecon-3x2",
            "supports",
            ["not degenerate", "{R1, R3} with {C1, C2}", "(2, -1), and one is negative"],
        ),
        ("quantecon-421", "supports", ["supports may differ in size", "any q from 2/3 to 1"]),
        ("guess-within-one", "shifting", ["E = d(2p_1 - 2p_4)", "either sign", "p_8 = 1/4"]),
        ("guess-within-one", "symmetry", ["1 → 4 → 5 → 8 → 1", "1/4 on each of {1, 4, 5, 8}"]),
        (
            "ferguson-blotto",
            "symmetry",
            ["R1 ↔ R5, R2 ↔ R4", "1/18 on C1, 4/9 on C2, 4/9 on C3, 1/18 on C4"],
        ),
        ("ferguson-odd-even", "oddments", ["ratio 7 : 5", "= 1/12"]),
        ("ferguson-graph-2x4", "graphical", ["lower envelope", "(5/7, 17/7)", "2p + 1 = 6 - 5p"]),
        ("ferguson-graph-3x2", "graphical", ["upper envelope", "level for 1/4 ≤ q ≤ 1/2"]),
        ("battle-of-the-sexes", "diagram", ["Game for q < 3/11, Ballet for q > 3/11"]),
    ],
)
def test_what_a_method_writes(name, method, parts):
    text = words(explain(game_called(name), method=method))
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize(
    ("second_row", "replies", "part"),
    [
        ([0, 0, 0], [7, 7, 5], "with any mixture q of (1, 0, 0) and (3/5, 2/5, 0)."),
        ([-2, 0, 0], [7, 7, 5], "an equilibrium with q = (1, 0, 0)."),
        ([-3, 0, 0], [7, 7, 5], "No such mix does"),
        ([0, 4, 0], [7, 7, 5], "with any mixture q of (1, 0, 0) and (0, 1, 0)."),
        ([0, 0, 0], [7, 7, 7], "of (1, 0, 0), (3/5, 2/5, 0) and (1/2, 0, 1/2)."),
    ],
)
def test_mixes_of_tied_replies_are_derived(second_row, replies, part):
    game = Game([[-2, 3, 2], second_row], [[-1, 3, 3], replies])
    assert part in words(explain(game, method="supports"))


def test_a_rejected_support_names_the_better_reply():
    game = Game([[1, 0, 0], [0, 1, 1]], [[3, 0, 2], [0, 3, 2]])
    assert "(1/2, 1/2), but then Column prefers C3: 2 > 3/2." in words(
        explain(game, method="supports")
    )


def test_the_published_final_tableau():
    published = BOOK["ferguson-pivot"]["published"]["pivoting"]
    derivation = explain(
        game_called("ferguson-pivot"), shift=published["shift"], pivots=published["pivots_1_based"]
    )
    tableaux = [b for b in derivation.blocks if isinstance(b, Table) and b.margin_rows]
    assert len(tableaux) == 3
    assert tuple(tuple(row[1:]) for row in tableaux[-1].rows[1:]) == fractions(
        published["final_tableau"]
    )


def test_other_pivots_are_followed():
    text = words(explain(game_called("ferguson-pivot"), shift=2, pivots=[(3, 2)]))
    assert (
        "Tableau 1. In column y_2 the ratios are 1, 1/3 and 1/4. The least is in row x_3." in text
    )
    assert "The value is 1/2" in text


def test_the_diagram_marks_the_equilibria():
    (figure,) = explain(example("battle-of-the-sexes"), method="diagram").figures
    marked = {(item.x, item.y) for item in figure.items if isinstance(item, Point)}
    assert marked == {(0, 0), (1, 1), (Fraction(8, 11), Fraction(3, 11))}
    assert figure.items[0].points == [(0, 0), (0, Fraction(3, 11)), (1, Fraction(3, 11)), (1, 1)]
    (figure,) = explain(Game([[1, 2], [1, 2]], [[1, 0], [0, 1]]), method="diagram").figures
    assert isinstance(figure.items[0], Polygon)


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("rock-paper-scissors", {"method": "saddle"}, "max min = -1 and min max = 1"),
        ("rock-paper-scissors", {"method": "dominance"}, "no dominated strategy"),
        ("coordination", {"method": "dominance"}, "no dominated strategy"),
        ("rock-paper-scissors", {"method": "oddments"}, "needs a 2x2 game, and this game is 3x3"),
        ("guess-within-one", {"method": "graphical"}, "10x10, and 4x4 after dominance"),
        ("rock-paper-scissors", {"method": "diagram"}, "needs a 2x2 game"),
        ("ferguson-formula-trap", {"method": "oddments"}, r"\(R2, C1\) is a saddle point"),
        ("saddle-point", {"method": "shifting"}, "is a saddle point"),
        ("ferguson-pivot", {"method": "symmetry"}, "no reordering"),
        ("coordination", {"method": "simplex"}, "needs a constant-sum game"),
        ("guess-apart", {"method": "supports"}, "too many pairs of supports"),
        ("ferguson-pivot", {"method": "guess"}, "no method is called 'guess': there are saddle"),
        ("ferguson-pivot", {"method": "saddle", "shift": 1}, "for the simplex method"),
        ("ferguson-pivot", {"shift": -1}, "shift is too small"),
        ("ferguson-pivot", {"shift": "two"}, "the shift: "),
        ("ferguson-pivot", {"pivots": [(2, 1)]}, r"pivot 1 \(row 2, column 1\).*least ratio"),
        ("ferguson-pivot", {"pivots": [(0, 0)]}, "outside the tableau"),
        ("ferguson-pivot", {"pivots": [1, 1]}, "pairs of a row and a column"),
        ("ferguson-pivot", {"pivots": ["11"]}, "pairs of a row and a column"),
    ],
)
def test_a_refusal_says_why(name, options, reason):
    with pytest.raises(InputError, match=reason):
        explain(game_called(name), **options)


def wrong_dominator(result):
    if not result.rounds:
        return result
    first, *rest = result.rounds[0]
    itself = MixedStrategy.pure(first.strategy, first.dominator.labels)
    return replace(result, rounds=((replace(first, dominator=itself), *rest), *result.rounds[1:]))


def wrong_entry(tableau):
    first, *rest = tableau.rows
    return replace(tableau, rows=((first[0] + 1, *first[1:]), *rest))


def swapped(mixes):
    return mixes and tuple(MixedStrategy(mix[::-1], mix.labels) for mix in mixes)


@pytest.mark.parametrize(
    ("name", "method", "owner", "function", "spoil"),
    [
        (
            "saddle-point",
            "saddle",
            constant_sum,
            "saddle_points",
            lambda r: replace(r, maximin_rows=(1,)),
        ),
        ("guess-within-one", "dominance", dominance, "eliminate", wrong_dominator),
        ("ferguson-pivot", "simplex", Tableau, "pivot", wrong_entry),
        ("ferguson-odd-even", "indifference", constant_sum, "_equalising", swapped),
        ("ferguson-odd-even", "shifting", constant_sum, "_equalising", swapped),
        ("ferguson-ex2.6.8", "indifference", algebra.Unknowns, "average", lambda r: r + r.args[0]),
        (
            "ferguson-graph-2x4",
            "graphical",
            graphical,
            "lower_envelope",
            lambda r: replace(r, best=(Fraction(1, 2),) * 2),
        ),
        (
            "ferguson-blotto",
            "symmetry",
            constant_sum,
            "symmetries",
            lambda r: replace(r, generators=(((1, 0, 2, 3, 4), (0, 1, 2, 3)),)),
        ),
        (
            "coordination",
            "best-replies",
            outcomes,
            "pure_equilibria",
            lambda r: replace(r, profiles=r.profiles[1:]),
        ),
        (
            "prisoners-dilemma",
            "pareto",
            outcomes,
            "pareto",
            lambda r: replace(r, efficient=r.efficient[1:]),
        ),
        ("coordination", "supports", supports, "trials", lambda r: []),
        ("coordination", "diagram", diagram, "_gain", lambda r: replace(r, start=r.start + 1)),
        (
            "coordination",
            "best-replies",
            general_sum,
            "star_best_replies",
            lambda r: replace(r, profiles=((0, 1),)),
        ),
    ],
)
def test_a_false_step_raises(monkeypatch, name, method, owner, function, spoil):
    game, honest = game_called(name), getattr(owner, function)
    monkeypatch.setattr(owner, function, lambda *args, **options: spoil(honest(*args, **options)))
    with pytest.raises(StepError):
        explain(game, method=method)
