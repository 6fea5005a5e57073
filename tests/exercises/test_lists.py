"""Lists of equilibria, and payoffs beside a wrong profile, in games other than tables of two."""

from fractions import Fraction
from itertools import product

import pytest

import exactgames as eg

# Exercise 7.2 of Tadelis's Game Theory, whose pure Nash equilibria are (AE, D), (AF, D), (BE, C).
TREE = eg.parse("P1\n  A: 2, 0\n  B: P2\n    C: 3, 1\n    D: P1\n      E: 0, 0\n      F: 1, 2")
UNSURE = eg.parse(
    "Ann\n  U: Bob [h]\n    L: 3, 1\n    R: 0, 0\n  D: Bob [h]\n    L: 1, 0\n    R: 2, 4"
)
MEET = eg.parse("   A  B\nA  2,2  0,0\nB  0,0  1,1")
WEAK = eg.parse("   L  R\nU  1,1  0,0\nD  0,0  0,0")
FIGHT = eg.parse("assume C > V > 0\n   H  D\nH  (V-C)/2,(V-C)/2  V,0\nD  0,V  V/2,V/2")
STAG = eg.parse(
    "Ann | Bob | Cy | Payoffs\n"
    + "\n".join(
        " | ".join(own)
        + " | "
        + ", ".join("1" if x == "H" else "0" if "H" in own else "4" for x in own)
        for own in product("SH", repeat=3)
    )
)
SEXES, COURNOT = eg.example("bayesian-battle-of-the-sexes"), eg.example("cournot")
PURE_NASH = {"concept": "nash", "pure": True}
MIXED = "(2/3 B + 1/3 S, 2/3 BS + 1/3 SS), (1/3 B + 2/3 S, 2/3 SB + 1/3 SS)"


@pytest.mark.parametrize(
    ("game", "options", "listed", "credit"),
    [
        (TREE, PURE_NASH, "{(AE, D), (AF, D), (BE, C)}", 1),
        (TREE, PURE_NASH, "- A; D\n- BE; C", 1),
        (TREE, PURE_NASH, "(AE, D), (AE, D), (BE, C)", "2/3"),
        (TREE, PURE_NASH, "(A, D), (BE, C) and (BF, C)", "3/4"),
        (TREE, {}, "SPE = (AF, D)", 1),
        (TREE, {}, b"(AF, D); (BE, C)", "1/2"),
        (TREE, {}, "none", 0),
        (UNSURE, {}, "(U, L), (D, R)\n(4/5, 1/2)", 1),
        (UNSURE, {"tolerance": "0.01"}, "(U, L), (D, R)\n(0.8, 0.5)\n(0.801, 0.5)", 1),
        (UNSURE, {"tolerance": "0.01"}, "(U, L)\n(0.8, 0.5)\n(0.801, 0.5)", "2/3"),
        (SEXES, {}, f"(B, BS), {MIXED}", 1),
        (SEXES, {}, "(B, BS)", "1/3"),
        (MEET, {"concept": "ess"}, "{A, B}", 1),
        (MEET, {"concept": "ess"}, "A; B; (1/3, 2/3)", "2/3"),
        (WEAK, {"concept": "perfect"}, "(U, L)", 1),
        (WEAK, {"concept": "perfect"}, "(U, L), (D, R)", "1/2"),
        (FIGHT, {}, "(H, D); (D, H); p = q = V/C", 1),
        (FIGHT, {}, "(H, D), (D, H), (H, H)", "1/2"),
        (STAG, {"asks": "equilibria"}, "(S, S, S), (H, H, H), (S, S, H)", "1/2"),
    ],
)
def test_a_list_earns_its_share(game, options, listed, credit):
    verdict = eg.check(game, equilibria=listed, **options)
    assert (verdict.credit, verdict.right) == (Fraction(credit), credit == 1)
    assert all(map(eg.verify, verdict.certificates))


def test_what_solve_lists_is_right():
    solved = eg.solve(TREE, **PURE_NASH).as_json()
    assert eg.check(TREE, equilibria=solved, **PURE_NASH)


def test_a_hidden_solution_does_not_give_the_count_away():
    for game, options, listed in [
        (TREE, PURE_NASH, "(BE, C)"),
        (MEET, {"asks": "equilibria"}, "A; A"),
    ]:
        verdict = eg.check(game, equilibria=listed, hide_solution=True, **options)
        assert verdict.status == "partly right" and "3" not in str(verdict) + verdict.unproved


@pytest.mark.parametrize(
    ("game", "options", "listed", "cause"),
    [
        (TREE, {"concept": "nash"}, "(BE, C)", "too many"),
        (eg.example("hawk-dove"), {}, "(Hawk, Hawk)", "depend on the parameters"),
        (COURNOT, {}, "q1 = q2 = 0", "not marked for this kind"),
        (UNSURE, {}, "{(4/5, 1/5), (1/2, 1/2)}", "one profile or several"),
        (UNSURE, {"pure": True}, "(4/5, 1/2)", "is mixed"),
    ],
)
def test_a_list_that_cannot_be_marked_is_refused(game, options, listed, cause):
    with pytest.raises(eg.InputError, match=cause):
        eg.check(game, equilibria=listed, **options)


@pytest.mark.parametrize(
    ("game", "kind", "profile", "value", "credit"),
    [
        (STAG, "", "(S, S, H)", "4, 4, 4", "1/2"),
        (STAG, "mixed", "(S, S, H)", "4, 4, 4", 0),
        (STAG, "mixed", "(S, S, H)", "1 each", "1/2"),
        (SEXES, "", "(S, SS)", "Bob gets 3/2 and Ann gets 1", "1/2"),
        (SEXES, "", "(S, SS)", "1, 2", 0),
        (FIGHT, "", "(H, H)", "(V, 0)", "1/2"),
        (COURNOT, "", "q1 = q2 = (a-c)/(3b)", "π1 = π2 = (c-a)^2/(9b)", 1),
        (COURNOT, "", "q1 = q2 = (a-c)/(3b)", "(a-c)^2/(9b)", "3/4"),
        (COURNOT, "", "q1 = q2 = (a-c)/(3b)", "each gets (a-c)^2/(8b)", "1/2"),
        (COURNOT, "", "q1 = q2 = (a-c)/(4b)", "each gets (a-c)^2/(9b)", "1/2"),
    ],
)
def test_payoffs_are_scored_whatever_the_profile(game, kind, profile, value, credit):
    verdict = eg.check(game, asks=f"{kind} equilibrium, payoffs", profile=profile, value=value)
    assert verdict.credit == Fraction(credit)


def test_a_class_is_marked_from_a_form_with_its_own_wording():
    quiz = eg.parse(
        "exactgames questions 1\n[question]\nasks: pure equilibria\nconcept: nash\n"
        "game: entry-deterrence\n[question]\nasks: equilibrium, payoffs\n"
        "[version 1]\ngame: prisoners-dilemma\n[version 2]\ngame: up-down\n"
    )
    answers = (
        "Name,Which version did you get?,Q1,2. Give an equilibrium,2. What are the payoffs?\n"
        'A,1,"(In, Share), (Out, Fight)","(Confess, Confess)",-6 each\n'
        'B,2,"(In, Share)","(Down, Left)","Row: 7\nColumn: 10"\n'
    )
    assert list(eg.mark(quiz, answers).totals) == [2, 1]


@pytest.mark.parametrize("concept", ["ess", "perfect"])
@pytest.mark.parametrize("asks", ["equilibria", "pure equilibria"])
def test_such_a_question_has_a_key(concept, asks):
    settings = f"asks: {asks}\nconcept: {concept}\n"
    quiz = eg.parse(f"exactgames questions 1\n[question]\n{settings}{eg.dumps(MEET)}")
    assert "Exactly" in str(eg.solve(quiz))


def test_a_fault_in_the_strategies_is_not_repeated_for_the_beliefs():
    answer = {"profile": "(Beer-Beer, Pass-Pass)", "beliefs": "μ(Weak|Quiche) = 0"}
    question = {"asks": "equilibrium, beliefs", "concept": "perfect-bayesian"}
    verdict = eg.check(eg.example("beer-quiche"), **question, **answer)
    assert verdict.credit == 0 and verdict.reason.count("Sender gets 3") == 1
