"""Stable, perfect and rationalizable play, against published answers and against z3."""

import subprocess
from fractions import Fraction as F
from itertools import product
from random import Random

import pytest

import exactgames as eg
from exactgames.strategic.evolution.replicator import rest_points
from tests.oracles.mutation.judges import is_true
from tests.oracles.mutation.samples import any_game, bimatrix, parametric, symmetric
from tests.support import COURSES, fractions, program


def one_population(matrix):
    return eg.Game(matrix, matrix="symmetric")


def stable(game):
    return [item["strategies"][0] for item in eg.solve(game, concept="ess").as_json()["equilibria"]]


def number(x):
    return (
        f"(/ (- 0 {-F(x).numerator}) {F(x).denominator})"
        if x < 0
        else f"(/ {F(x).numerator} {F(x).denominator})"
    )


def total(weights, payoffs):
    """A sum of products in SMT-LIB, whose factors are numbers or terms."""
    pairs = (
        [x if isinstance(x, str) else number(x) for x in pair]
        for pair in zip(weights, payoffs, strict=True)
    )
    return f"(+ 0 {' '.join(f'(* {a} {b})' for a, b in pairs)})"


def unknown_mix(count):
    return [f"y{k}" for k in range(count)]


def satisfiable(questions):
    """For each (count, condition), whether z3 finds a mix y of so many strategies that meets it."""
    script = ""
    for count, condition in questions:
        y = unknown_mix(count)
        script += "(push)" + "".join(f"(declare-const {w} Real)(assert (>= {w} 0))" for w in y)
        script += f"(assert (= 1 (+ 0 {' '.join(y)})))(assert {condition})"
        script += "(check-sat-using qfnra-nlsat)(pop)\n"
    run = subprocess.run(
        [program("z3"), "-in", "-T:60"], input=script, capture_output=True, text=True
    )
    return [{"sat": True, "unsat": False}[word] for word in run.stdout.split()]


def test_the_exercises_on_stability():
    case = COURSES["cardiff-4.1b"]
    game = one_population(case["game"]["symmetric_row_payoffs"])
    assert stable(game) == case["answer"]["ess"]
    invaded = eg.solve(game, concept="ess").as_json()["invaded"]
    assert [item["strategy"] for item in invaded] == case["answer"]["nash_not_ess"]
    case = COURSES["yale-mid-1c"]
    game = one_population(case["game"]["symmetric_row_payoffs"])
    assert eg.check(game, row=1, col=1).right == case["answer"]["nash"]
    assert eg.check(game, concept="ess", row=1).right == case["answer"]["ess"]


def test_the_exercise_with_a_parameter():
    # cardiff-4.2: L is always stable, W if alpha < 3, and the mix never.
    rows = [["alpha + 2", "alpha"], [1, 3]]
    game = eg.symbolic.ParametricGame(
        rows, matrix="symmetric", parameters="alpha", assume="alpha > 1"
    )
    cases = eg.solve(game, concept="ess").as_json()["cases"]
    assert [(c["when"], [e["strategies"][0] for e in c["equilibria"]]) for c in cases] == [
        (["alpha > 1", "alpha < 3"], [["1", "0"], ["0", "1"]]),
        (["alpha >= 3"], [["1", "0"]]),
    ]
    verdicts = [eg.check(game, concept="ess", row=row).right for row in (0, 1, "(3 - alpha)/4")]
    assert verdicts == [True, False, False]


@pytest.mark.parametrize("seed", range(10))
def test_stability_with_parameters_agrees_with_brute_force(seed):
    found = eg.solve(parametric(Random(seed), "symmetric", shape=(2, 2)), concept="ess")
    assert found.complete
    assert is_true(found.certificates[0])


def test_a_formula_that_is_stable_only_in_one_case():
    verdict = eg.check(eg.example("hawk-dove"), concept="ess", row="V/C")
    assert verdict.right is False and "It is stable where C > V" in verdict.reason
    rows = [["(V - C)/2", "V"], [0, "V/2"]]
    costly = eg.symbolic.ParametricGame(rows, matrix="symmetric", assume="C > V > 0")
    assert eg.check(costly, concept="ess", row="V/C")


def test_a_mixed_mutant_invades_where_no_pure_one_does():
    verdict = eg.check(one_population([[1, 1, 1], [1, 0, 3], [1, 3, 0]]), concept="ess", row=0)
    assert verdict.certificate["witness"]["mutants"] == [["0", "1/2", "1/2"]]


def test_stability_that_needs_a_list_of_equilibria():
    verdict = eg.check(one_population([[0, 0, 0], [0, -2, 1], [0, 1, -2]]), concept="ess", row=0)
    assert verdict.right and verdict.certificate["witness"]["stable"] != [None]


def test_a_large_mix_needs_no_walk():
    game = one_population([[-int(i == j) for j in range(30)] for i in range(30)])
    assert eg.check(game, concept="ess", row=set(range(30)))


def test_stability_against_z3():
    questions, invaded = [], []
    for seed in range(50):
        game = symmetric(Random(seed))
        a, y, listed = game.payoffs[0], unknown_mix(game.shape[0]), fractions(stable(game))

        def u(own, other, a=a):
            return total(own, [total(other, row) for row in a])

        for x in (item.row for item in eg.symmetric_equilibria(game)):
            same = " ".join(f"(= {w} {number(p)})" for w, p in zip(y, x, strict=True))
            holds = f"(and (not (and {same})) (= {u(y, x)} {u(x, x)}) (>= {u(y, y)} {u(x, y)}))"
            questions.append((len(y), holds))
            invaded.append(x not in listed)
    assert satisfiable(questions) == invaded
    assert 20 < sum(invaded) < len(invaded) - 20


def test_rest_points():
    cyclic = one_population([[0, 2, -1], [-1, 0, 1], [2, -1, 0]])
    (inside,) = (own for (own,) in rest_points(cyclic) if len(own.support) == 3)
    assert inside == eg.symmetric_equilibria(cyclic)[0].row
    assert list(map(len, rest_points(one_population([[0] * 3] * 3)))) == [3]
    twins = rest_points(one_population([[0, 0, 1], [0, 0, 1], [1, 1, 0]]))
    half = F(1, 2)
    assert twins == [((0, 0, 1),), ((1, 0, 0), (0, 1, 0)), ((half, 0, half), (0, half, half))]


def test_perfection_against_z3():
    """At every corner, and midway between any two, of each convex set of equilibria."""
    questions, perfect = [], []
    for seed in range(40):
        game = bimatrix(Random(seed))
        data = eg.solve(game, concept="perfect").as_json()
        listed = [fractions(item["strategies"]) for item in data["equilibria"]]
        sets = [{listed[k] for k in own} for own in data["convex_sets"]]
        for convex in eg.equilibria(game).convex_sets:
            for ends in product([item.strategies for item in convex.equilibria[:4]], repeat=2):
                perfect.append(any(set(ends) <= own for own in sets))
                for player, (first, second) in enumerate(zip(*ends, strict=True)):
                    x, y = (
                        [(p + q) / 2 for p, q in zip(first, second, strict=True)],
                        unknown_mix(len(first)),
                    )
                    pairs = [
                        f"{total(y, c)} {total(x, c)}"
                        for c in zip(*game.matrix(player), strict=True)
                    ]
                    never_less, more = (
                        " ".join(f"({sign} {pair})" for pair in pairs) for sign in (">=", ">")
                    )
                    questions.append((len(y), f"(and {never_less} (or {more}))"))
    distinct = list(dict.fromkeys(questions))
    dominated = list(map(dict(zip(distinct, satisfiable(distinct), strict=True)).get, questions))
    assert [not (a or b) for a, b in zip(dominated[::2], dominated[1::2], strict=True)] == perfect
    assert 20 < sum(perfect) < len(perfect) - 20


def test_a_segment_with_perfect_ends_and_nothing_between():
    # The even mix of the first two rows is dominated by the third.
    game = eg.Game([[0, 3, 0], [0, 0, 3], [0, 2, 2]], [[1, 0, 0]] * 3)
    assert eg.solve(game, concept="perfect").as_json()["convex_sets"] == [[1, 2], [0, 2]]
    assert not eg.check(game, concept="perfect", profile="1/2 1/2 0; C1")
    assert eg.check(game, concept="perfect", row="1/2 0 1/2", col=0)
    assert "no Nash equilibrium" in eg.check(game, concept="perfect", row=0, col=1).reason


def test_rationalizability_against_z3():
    """What is left is exactly what is a best reply, among all strategies, to a belief over it."""
    questions, kept = [], []
    for seed in range(30):
        game = any_game(Random(seed))
        left = eg.solve(game, concept="rationalizable").as_json()["remaining"]
        for player, count in enumerate(game.shape):
            rows = game.restrict(*left[:player], range(count), *left[player + 1 :]).matrix(player)
            y = unknown_mix(len(rows[0]))
            for k, own in enumerate(rows):
                best = " ".join(f"(>= {total(y, own)} {total(y, row)})" for row in rows)
                questions.append((len(y), f"(and {best})"))
                kept.append(k in left[player])
    assert satisfiable(questions) == kept


def test_marking_rationalizable_strategies():
    game = eg.Game([[3, 0], [0, 3], [1, 1]], [[0, 1], [1, 0], [0, 0]])

    def mark(**claim):
        return eg.check(game, concept="rationalizable", **claim)

    assert mark(row="R1") and mark(profile="{R1, R2}; {C1, C2}", only=True)
    assert not mark(row="R3") and not mark(row="R1", only=True)
    with pytest.raises(eg.InputError, match="pure strategies"):
        mark(row="1/2 1/2 0")


@pytest.mark.parametrize(
    "concept", ["correlated", "coarse-correlated", "ess", "perfect", "rationalizable"]
)
def test_worked_steps_of_games_with_ties(concept):
    makers = {"ess": symmetric, "perfect": bimatrix}
    for seed in range(8):
        derivation = eg.explain(makers.get(concept, any_game)(Random(seed)), concept=concept)
        assert "The certificate was checked" in derivation.render("markdown")
        assert derivation.render("latex") and eg.verify(derivation.certificate)


@pytest.mark.parametrize("concept", ["ess", "perfect"])
def test_the_candidates_are_derived_before_they_are_tested(concept):
    game = eg.Game([[-1, 4], [0, 2]], matrix="symmetric")
    steps = str(eg.explain(game, concept=concept, brief=True)).partition("Test each")[0]
    assert "best repl" in steps.lower()
    assert "p = 2/3" in steps
    large = eg.Game([[int(i == j) for j in range(5)] for i in range(5)], matrix="symmetric")
    assert "too long to write out" in str(eg.explain(large, concept=concept))
