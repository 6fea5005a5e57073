"""With any step of a solver broken, a run fails or says "not certified"."""

from dataclasses import replace
from fractions import Fraction
from importlib import import_module

import pytest

import exactgames as eg
from exactgames import repeated, symbolic, yao
from exactgames.model.result import Findings, Result
from tests.support import DATA

PENNIES = eg.Game([[2, -1], [-1, 1]])
FLAT = eg.Game([[1, 1], [1, 1]])
SEXES = eg.example("battle-of-the-sexes")
DILEMMA = eg.example("prisoners-dilemma")
MIXTURE = eg.Game([[3, 0], [0, 3], [1, 1]])
TWINS = eg.Game([[1, 0], [1, 0], [0, 1]])
RAMP = eg.read(DATA / "faults" / "ramp.txt")


def nothing(found):
    return type(found)()


def all_but_one(found):
    return list(found)[1:]


def another_value(solution):
    return replace(solution, value=solution.value + 1)


# The module, its function, what becomes of that function's result, and the question.
BROKEN_STEPS = [
    ("dominance.reduction", "dominated", nothing, lambda: eg.eliminate(DILEMMA)),
    (
        "dominance.dominators",
        "dominating_mixture",
        nothing,
        lambda: eg.eliminate(MIXTURE, mixed=True),
    ),
    (
        "dominance.reduction",
        "dominated",
        nothing,
        lambda: eg.eliminate(FLAT, drop_duplicates=True),
    ),
    (
        "dominance.reduction",
        "dominated",
        nothing,
        lambda: eg.eliminate(eg.Game([[1, 1], [0, 1]]), weak=True),
    ),
    ("dominance.dominated", "dominated", nothing, lambda: eg.dominance(DILEMMA)),
    ("solve", "other_optimum", lambda _: None, lambda: eg.solve(FLAT)),
    ("solve", "minimax", another_value, lambda: eg.solve(PENNIES, one=True)),
    (
        "solve",
        "saddle_points",
        lambda found: replace(found, maximin=Fraction(9)),
        lambda: eg.solve(PENNIES),
    ),
    ("nash.equilibria", "in_order", all_but_one, lambda: eg.solve(SEXES)),
    ("nash.equilibria", "in_order", all_but_one, lambda: eg.equilibria(SEXES, certify=False)),
    ("nash.equilibria", "in_order", all_but_one, lambda: eg.check(SEXES, count=2)),
    ("nash.equilibria", "in_order", all_but_one, lambda: eg.check(SEXES, count=1)),
    ("nash.symmetric", "in_order", all_but_one, lambda: eg.symmetric_equilibria(DILEMMA)),
    ("outcomes.pure_equilibria", "reply_sets", nothing, lambda: eg.pure_equilibria(SEXES)),
    ("outcomes.pareto", "_sweep", nothing, lambda: eg.pareto(SEXES)),
    ("zero_sum.security", "minimax", another_value, lambda: eg.security(PENNIES)),
]


@pytest.mark.parametrize(("module", "step", "spoil", "ask"), BROKEN_STEPS)
def test_a_broken_step(module, step, spoil, ask, monkeypatch):
    assert "was checked" in ask().proved
    module = import_module(f"exactgames.strategic.{module}")
    sound = getattr(module, step)
    monkeypatch.setattr(module, step, lambda *args, **options: spoil(sound(*args, **options)))
    try:
        result = ask()
    except (eg.CertificateError, KeyError):  # the second: a leaf of the proof has nothing to name
        return
    assert "not certified" in result.unproved


@pytest.mark.parametrize("count", [2, 3])
def test_the_ends_of_a_segment_are_not_certified_as_a_count(count, monkeypatch):
    monkeypatch.setattr("exactgames.marking.counts._segment", lambda found: None)
    verdict = eg.check(eg.Game([[1, 1]]), count=count)
    assert verdict.proved == ""
    assert "not certified" in verdict.unproved


def test_infinitely_many_are_not_certified_as_a_few(monkeypatch):
    found = eg.equilibria(eg.Game([[1, 1]], [[0, 0]]))
    assert "completeness is certified" in found.proved
    monkeypatch.setattr(type(found), "is_finite", True)
    assert "Completeness is computed, not certified" in found.unproved


def grim():
    return repeated.repeat(DILEMMA, "grim")


# A question, and figures of its answer that are changed after the certificate is made.
ALTERED_RESULTS = [
    (lambda: eg.minimax(PENNIES), lambda r: {"value": r.value + 1}),
    (lambda: eg.minimax(PENNIES), lambda r: {"game": eg.Game([[2, -1], [-1, 2]])}),
    (lambda: eg.equilibria(SEXES), lambda r: {"extreme": r.extreme[1:]}),
    (lambda: eg.pure_equilibria(SEXES), lambda r: {"profiles": r.profiles[1:]}),
    (lambda: eg.pareto(SEXES), lambda r: {"total": r.total + 1}),
    (lambda: eg.security(SEXES), lambda r: {"levels": (Fraction(0), Fraction(0))}),
    (lambda: eg.best_replies(SEXES), lambda r: {"replies": (((1,), (0,)),) * 2}),
    (lambda: eg.best_replies(SEXES, player=0, against=[1, 0]), lambda r: {"replies": (1,)}),
    (lambda: eg.dominance(DILEMMA), lambda r: {"dominated": ((), ())}),
    (lambda: eg.eliminate(MIXTURE), lambda r: {"mixed": True}),
    (lambda: eg.eliminate(TWINS), lambda r: {"drop_duplicates": True}),
    (lambda: eg.eliminate(DILEMMA), lambda r: {"original": r.game}),
    (
        lambda: eg.check(PENNIES, value=1),
        lambda r: {"certificate": eg.minimax(PENNIES).certificate},
    ),
    (lambda: symbolic.minimax(RAMP), lambda r: {"cases": r.cases[1:]}),
    (lambda: symbolic.eliminate(RAMP), lambda r: {"cases": r.cases[1:]}),
    (grim, lambda r: {"long_run": (Fraction(9), Fraction(9))}),
    (lambda: yao.solve("a & b"), lambda r: {"randomized": Fraction(1)}),
    (lambda: yao.complete_tree(1), lambda r: {"randomized": Fraction(1)}),
]


@pytest.mark.parametrize(("ask", "alter"), ALTERED_RESULTS)
def test_a_figure_that_is_not_the_certified_one(ask, alter):
    result = ask()
    altered = replace(result, **alter(result))
    assert "was checked" in result.proved
    assert altered.proved == ""
    assert "not certified" in altered.unproved
    assert Findings.of(altered, PENNIES).proved == ""


def test_a_result_without_statements_claims_nothing():
    class Silent(Result):
        certificate = eg.minimax(PENNIES).certificate
        document = eg.minimax(PENNIES).document

    assert Silent().proved == Silent().unproved == ""


def test_a_count_that_is_only_bounded_says_so(monkeypatch):
    exact = eg.check(SEXES, count=2)
    assert "There are 3 Nash equilibria" in exact.reason
    assert "because it is 3" in eg.verify(exact.certificate).statement
    uncertified = eg.equilibria(SEXES, certify=False)
    monkeypatch.setattr("exactgames.marking.solutions.equilibria", lambda *_, **__: uncertified)
    bounded = eg.check(SEXES, count=2)
    assert "There are at least 3 Nash equilibria" in bounded.reason
    assert "because it is at least 3" in eg.verify(bounded.certificate).statement


def test_another_efficient_outcome_is_named_and_none_are_counted():
    assert eg.check(SEXES, efficient=("Ballet", "Ballet"), only=True).reason == (
        "(Ballet, Ballet) is not the only Pareto-efficient outcome: (Game, Game), which pays "
        "(3, 8), is efficient."
    )


def test_that_nothing_is_within_a_tolerance_is_not_certified():
    verdict = eg.check(PENNIES, value="0.5", tolerance="0.01")
    assert "within the tolerance is computed, not certified" in verdict.unproved
