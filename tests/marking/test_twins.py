"""Answers in a student's words, model-labelled. Each has a wrong twin."""

import pytest

import exactgames as eg

TABLE = eg.parse("   L  R\nU  3,1 0,0\nD  1,0 2,4")
SEXES, ENTRY = eg.example("bayesian-battle-of-the-sexes"), eg.example("entry-deterrence")
MIXED = {"profile": "p = 4/5, q = 1/2"}
POOLING = {"concept": "perfect-bayesian", "profile": "(Beer-Beer, Pass-Duel)"}


@pytest.mark.parametrize(
    ("game", "given", "keyword", "words", "right", "wrong"),
    [
        (TABLE, MIXED, "value", "u{} = 3/2, u{} = 4/5", "1 2", "2 1"),
        (TABLE, MIXED, "value", "E[u_{}] = .8; E[u_{}] = 1 1/2", "2 1", "1 2"),
        (TABLE, MIXED, "value", "Payoffs: {} gets 0.8 and {} gets 1.5", "Column Row", "Row Column"),
        (TABLE, MIXED, "value", "{}: 3/2\n{}: 4/5", "Row Column", "Column Row"),
        (TABLE, {}, "profile", "The Nash equilibrium is (U, {})", "L", "R"),
        (TABLE, MIXED, "value", "Player {} gets 0.8, Player {} gets 1.5", "2 1", "1 2"),
        (TABLE, {}, "profile", "U/{}", "L", "R"),
        (TABLE, {}, "profile", "<D, {}>", "R", "L"),
        (TABLE, {}, "profile", r"\langle D, {} \rangle", "R", "L"),
        (TABLE, {"pure": True}, "equilibria", "U/L, D/{}", "R", "L"),
        (TABLE, {"pure": True}, "equilibria", "{{<U, L>, <D, {}>}}", "R", "L"),
        (TABLE, {"profile": "U, L"}, "value", "u1(U,L) = {}", "3", "1"),
        (TABLE, {"profile": "U, L"}, "value", "u_2(U, L) = {}, u_1(U, L) = {}", "1 3", "3 1"),
        (TABLE, MIXED, "value", "(u2, u1) = ({}, {})", "4/5 3/2", "3/2 4/5"),
        (TABLE, {}, "profile", "U{}", "L", "R"),
        (TABLE, {}, "profile", "Row plays {} 80% of the time; L 1/2 of the time", "U", "D"),
        (TABLE, {}, "row", "x* = ({}, {})^T", "4/5 1/5", "1/5 4/5"),
        (TABLE, {}, "best_reply", "BR1(L) = {}, BR1(R) = {}", "U D", "D U"),
        (TABLE, {}, "equilibria", "PSNE: (U,L), (D,R); MSNE: p={}, q=1/2", "4/5", "1/5"),
        (TABLE, {}, "equilibria", "(q, p) = (1, 1), (0, 0), ({}, {})", "1/2 4/5", "4/5 1/2"),
        (eg.example("prisoners-dilemma"), {}, "threshold", "at least {}", "1/6", "1/5"),
        (ENTRY, {}, "profile", "SPE = (In, {} if In)", "Share", "Fight"),
        (SEXES, {}, "profile", "Ann: B; Bob: B if {}, S if {}", "Meet Avoid", "Avoid Meet"),
        (SEXES, {}, "profile", "B; {{{}, {}}}", "B S", "S B"),
        (eg.example("market-entry"), {}, "profile", "(In, Out, {})", "In", "Out"),
        (
            eg.example("beer-quiche"),
            POOLING,
            "beliefs",
            "μ(Strong|Beer) = 0.9, μ({} | Quiche) = 0.2",
            "Strong",
            "Weak",
        ),
    ],
)
def test_a_right_answer_and_its_wrong_twin(game, given, keyword, words, right, wrong):
    for filling, status in [(right, "right"), (wrong, "wrong")]:
        assert eg.check(game, **given, **{keyword: words.format(*filling.split())}).status == status


def test_a_sentence_says_that_there_is_none():
    none = {"equilibria": "There are no pure Nash equilibria.", "pure": True}
    assert eg.check(eg.example("rock-paper-scissors"), **none) and not eg.check(TABLE, **none)
