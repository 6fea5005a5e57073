"""Verdicts on formulas, worked steps, and the export of both kinds of claim."""

import pytest

import exactgames as eg
from tests.checker import corruptions
from tests.checker.corruptions import continuous
from tests.continuous.games import CONTEST, DEMANDS, INVEST, OFFERS
from tests.export.provers import z3

GAMES = {"offers": OFFERS, "contest": CONTEST, "invest": INVEST, "demands": DEMANDS}


def game_called(name):
    return eg.parse(GAMES[name]) if name in GAMES else eg.example(name)


@pytest.mark.parametrize(
    ("name", "answer", "is_right"),
    [
        ("cournot", "q1* = q2* = (a-c)/(3b)", True),
        ("cournot", "(a/(3b) - c/(3b), (a - c)/b/3)", True),
        ("cournot", "q1 = q2 = (a - c)/3", False),  # right where b = 1
        ("cournot", "q1 = q2 = 1/(b - 1)", False),
        ("cournot", "q1(q2) = max{0, (a - c - b q2)/(2b)}", True),
        ("cournot", "q1 = (a - c - b q2)/(2b)", False),  # forgets the corner
        ("stackelberg", "q1 = (a - c)/(2b); q2 = (a - c - b q1)/(2b)", True),
        ("stackelberg", "q1 = (a - c)/(2b), q2 = (a - c)/(3b)", False),
        ("stackelberg", "q1 = q2 = (a - c)/(3b)", False),  # Nash, but not subgame-perfect
        ("stackelberg", "q2 = (a - c)/(4b)", False),  # on the path alone
        ("invest", "Invest_or_Wait = Invest if F < 1900/9 else Wait", True),
        ("invest", "Invest", False),
        ("offers", "x = d, Accept", True),
        ("contest", "x = V/4, y = W/4", False),
        ("demands", "x = 0.3 and y = 0.7", True),
    ],
)
def test_a_verdict_has_a_certificate_that_z3_confirms(name, answer, is_right):
    verdict = eg.check(game := game_called(name), profile=answer)
    assert verdict.right is is_right
    kind = eg.verify(verdict.certificate, game=game).kind
    assert kind == ("best-choices" if is_right else "better-choice")
    assert z3(eg.export_certificate(verdict.certificate, to="smt2")) == "unsat"


def test_an_answer_that_rests_on_a_tie_is_not_called_wrong():
    game = eg.parse(
        "A chooses 0 <= x <= 1 to maximise y - x^2\nthen\nB chooses 0 <= y <= 1 to maximise 0*y"
    )
    assert eg.check(game, profile="x = 1/2").right is None
    assert "several equilibria" in eg.check(game, profile="x = 0, y = 0").reason


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("z = 1", "not a choice"),
        ("q1 = 1, q1 = 2", "given twice"),
        ("q1 = q2, q2 = q1 + 1", "in terms of itself"),
        ("q1 = q2/2", "a later choice"),
        ("q1 = d", "'d' is not declared"),
        ("", "give formulas"),
        (",", "give formulas"),
    ],
)
def test_an_unreadable_answer(answer, message):
    with pytest.raises(eg.InputError, match=message):
        eg.check(eg.example("stackelberg"), profile=answer)


def test_z3_refutes_each_false_claim():
    own = [make for _, make in corruptions.MISSED_GOALS if make.__name__ in vars(continuous)]
    own += [continuous.a_choice_that_is_only_as_good, continuous.a_choice_on_the_edge_of_its_range]
    assert len(own) == 12
    assert {z3(eg.export_certificate(make(), to="smt2")) for make in own} == {"sat"}


def test_a_certificate_is_about_one_game():
    certificate = eg.solve(eg.example("cournot")).certificates[0]
    with pytest.raises(eg.CertificateError, match="another game"):
        eg.verify(certificate, game=eg.parse(eg.dumps(eg.example("cournot")).replace(">= 0", "")))


@pytest.mark.parametrize("name", [*GAMES, "stackelberg", "commons", "differentiated-bertrand"])
def test_the_worked_solution_ends_with_what_was_checked(name):
    derivation = eg.explain(game_called(name))
    assert "The certificate was checked" in derivation.render("latex")
    assert "∂" in derivation.render("text") and derivation.certificate.kind == "best-choices"


def test_the_steps_of_cournot_and_its_reaction_curves():
    derivation = eg.explain(eg.example("cournot").at(a=13, b=1, c=1))
    text = " ".join(str(derivation).split())
    assert "= 12 - 2 q1 - q2" in text and "q1 = 0 if q2 ≥ 12." in text
    assert "give q1 = 6, and the slope is 6 in q2. This is not an equilibrium." in text
    curves = [item.points for item in derivation.figures[0].items if hasattr(item, "points")]
    assert [(6, 0), (0, 12)] in curves and [(0, 6), (12, 0)] in curves


def test_a_reply_that_is_right_on_the_path_alone_is_not_passed_as_a_strategy():
    game = eg.example("stackelberg")
    assert "only where play arrives" in eg.check(game, profile="q1=(a-c)/(2b); q2=q1/2").reason
    assert eg.check(game, profile="q2 = q1/2").right is False


@pytest.mark.parametrize("ask", [eg.solve, eg.explain, eg.check])
def test_nash_with_stages_is_refused_with_advice(ask):
    with pytest.raises(eg.InputError, match="type a tree"):
        ask(eg.example("stackelberg"), concept="nash")
