"""What says whose strategy it is, or of what kind, is honoured or refused, and never dropped."""

import pytest

import exactgames as eg

# The players share labels. The mixed equilibrium is (4/5, 1/5) against (1/4, 3/4).
GAME = eg.Game([[3, 0], [0, 1]], [[1, 0], [0, 4]], strategies=[["A", "Z"]] * 2)
# Its one equilibrium is (A, Z).
ONE_WAY = eg.Game([[3, 2], [0, 1]], [[0, 1], [0, 4]], strategies=[["A", "Z"]] * 2)
COURNOT, ENTRY = eg.example("cournot"), eg.example("entry-deterrence")
DILEMMA = eg.example("prisoners-dilemma")
TO_A, NASH = {"against": "A"}, {"concept": "nash"}


@pytest.mark.parametrize(
    ("game", "given", "keyword", "words", "right", "other", "cause"),
    [
        (GAME, TO_A, "best_reply", "BR{}(A) = A", "1", "2", "about Column, not Row"),
        (GAME, TO_A, "best_reply", "BR{}(A) = A", "₁", "₂", "about Column"),
        (GAME, TO_A, "best_reply", "BR_{}(A) = A", "Row", "C", "about Column"),
        (GAME, TO_A, "best_reply", "BR{}(A) = A", "i", "3", "is no player"),
        (GAME, TO_A, "best_reply", "BR({}) = A", "A", "Z", "not what it is against"),
        (GAME, TO_A, "best_reply", "BR({}) = A", "σ2", "σ1", "about Row"),
        (GAME, TO_A, "best_reply", "{} = 1", "p", "q", "usually"),
        (GAME, TO_A | {"player": "2"}, "best_reply", "BR{}(A) = A", "2", "1", "about Row"),
        (GAME, {}, "best_reply", "BR1(A) = A, BR{}(Z) = Z", "1", "2", "about Column"),
        (GAME, {}, "best_reply", "BR({}) = A if A, Z if Z", "q", "Z", "alone"),
        (GAME, {}, "best_reply", "A if {0}>1/4, Z if {0}<1/4, else any", "q", "p", "usually"),
        (GAME, {}, "best_reply", "A if {0}>1/4, Z if {0}<1/4, else any", "σ2(A)", "σ1(A)", "Row"),
        (GAME, {}, "row", "σ1(A) = 4/5, σ{}(Z) = 1/5", "1", "2", "about Column"),
        (GAME, {}, "row", "(σ{0}(A), σ{0}(Z)) = (4/5, 1/5)", "1", "2", "about Column"),
        (GAME, {}, "row", "σ_{} = (4/5, 1/5)", "R", "C", "of Column"),
        (GAME, {}, "row", "σ_{} = (4/5, 1/5)", "1", "3", "is no player"),
        (GAME, {}, "row", "x{} = 4/5 A + 1/5 Z", "1", "2", "Column"),
        (GAME, {}, "row", "p{} = (A=4/5, Z=1/5)", "1", "2", "Column"),
        (GAME, {}, "profile", "p1 = 4/5, {}", "q1 = 1/4", "p2 = 3/4", "could be"),
        (GAME, {}, "profile", "{} = (4/5, 1/5); (1/4, 3/4)", "σ1", "σ_C", "of Column"),
        (GAME, {}, "profile", "{}: p = 4/5, q = 1/4", "MSNE", "PSNE", "says that it is pure"),
        (GAME, {}, "equilibria", "NE: A, A\nZ, Z\n{}: p=4/5, q=1/4", "MSNE", "PSNE", "is pure"),
        (GAME, {"profile": "A, A"}, "value", "u{} = 3 to Row", "1", "2", "two players"),
        (GAME, {"profile": "A, A"}, "value", "u1({}) = 3, u2(A,A) = 1", "A,A", "Z,Z", "not about"),
        (GAME, TO_A, "best_reply", "BR1({} = 1) = A", "q", "p", "usually"),
        (GAME, {"pure": True}, "equilibria", "{}: none\nA, A\nZ, Z", "MSNE", "PSNE", "none is"),
        (
            ENTRY,
            NASH | {"pure": True},
            "equilibria",
            "{}: (In, Share), (Out, Fight)",
            "NE",
            "SPE",
            "more",
        ),
        (COURNOT, {"asks": "value"}, "value", "(a-c)^2*({0})/(9b*({0}))", "b+1", "b-1", "by zero"),
        (ONE_WAY, {}, "dominates", "Row; s{} = A; Z", "1", "2", "about Column"),
        (DILEMMA, {}, "threshold", "δ{} ≥ 1/6", "*", "2", "one player's"),
        (ENTRY, {}, "profile", "σ{} = In; Share", "1", "2", "is about"),
        (ENTRY, NASH, "profile", "{} = (Out, Fight)", "NE", "SPE", "claims more"),
        (COURNOT, {}, "row", "q{} = max(0, (a - c - b q{})/(2b))", "1|2", "2|1", "another choice"),
        (COURNOT, {}, "row", "q1({}) = max(0, (a - c - b q2)/(2b))", "q2", "0", "brackets"),
    ],
)
def test_honoured_or_refused(game, given, keyword, words, right, other, cause):
    assert eg.check(game, **given, **{keyword: words.format(*right.split("|"))})
    with pytest.raises(eg.InputError, match=cause):
        eg.check(game, **given, **{keyword: words.format(*other.split("|"))})


@pytest.mark.parametrize("words", ["P{} = A, P{} = Z", "s{} = A; s{} = Z", "x_{} = A, x_{} = Z"])
def test_subscripts_give_the_order(words):
    assert eg.check(ONE_WAY, profile=words.format(1, 2))
    assert not eg.check(ONE_WAY, profile=words.format(2, 1))


def test_three_letters_give_the_order():
    wants = [
        [[[int((a, b, c)[k] == (k == 2)) for c in (0, 1)] for b in (0, 1)] for a in (0, 1)]
        for k in range(3)
    ]
    assert eg.check(eg.Game(*wants), profile="r = 0, p = 1, q = 1")
    assert not eg.check(eg.Game(*wants), profile="r = 1, p = 1, q = 0")


def test_a_divisor_that_cancels_must_not_be_zero():
    words = "q1 = q2 = (a - c)*({0})/(3b*({0}))"
    assert eg.check(COURNOT, profile=words.format("b + 1"))
    verdict = eg.check(COURNOT, profile=words.format("b - 1"))
    assert verdict.right is False and "divides by zero" in verdict.reason
    assert not eg.check(COURNOT, profile="q1 = q2 = (a - c)/(3b) = (a - c)/(3b) + 0/(b - 1)")
    assert not eg.check(COURNOT, threshold="9(b - 1)/(17(b - 1))")


def test_a_lone_letter_in_a_profile_is_read_by_its_place_as_released():
    assert eg.check(GAME, profile="q = 4/5; (1/4, 3/4)").status == "right"
    assert eg.check(GAME, profile="(4/5, 1/5); p = 1/4").status == "right"


def test_a_rule_of_replies_says_that_only_the_ends_of_its_cases_are_certified():
    rule = eg.check(GAME, best_reply="A if q>1/4, Z if q<1/4, else any")
    assert rule.right
    assert "holds between them is computed, not certified" in rule.unproved
    assert eg.check(GAME, best_reply="A", against="A").unproved == ""
