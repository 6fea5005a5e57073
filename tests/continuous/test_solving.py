"""Equilibria that textbooks give, with corners, continua, kinks and jumps."""

import pytest

import exactgames as eg
from exactgames.algebra.cases.proving import UnprovedError
from exactgames.continuous import collusion
from exactgames.continuous.solving import certificates
from tests.continuous.games import CONTEST, DEMANDS, OFFERS, cournot, equilibria_at, same, solved


def choices_at(data, **point):
    return [list(own["choices"].values()) for own in equilibria_at(data, **point)]


def test_five_firms():
    data = solved(cournot("a - b*Q", ["c"] * 5, "assume a > c > 0, b > 0"))
    assert [case["when"] for case in data["cases"]] == [[]] and data["complete"]
    assert choices_at(data) == [["(a - c)/(6*b)"] * 5]


def test_a_firm_with_a_high_cost_produces_nothing():
    data = solved(cournot("a - Q", ["c1", "c2"], "assume a > 0, c1 > 0, c2 > 0"))
    assert choices_at(data, a=10, c1=2, c2=6) == [["(a - c1)/2", "0"]]
    assert choices_at(data, a=1, c1=2, c2=6) == [["0", "0"]]


def test_a_leader_may_stop_at_the_kink_that_keeps_the_follower_out():
    data = solved(cournot("a - Q", ["c1", "c2"], "assume a > c2 > c1 > 0", then=[2]))
    assert choices_at(data, a=12, c1=1, c2=6) == [["a - c2", "0"]]
    assert choices_at(data, a=12, c1=1, c2=7) == [["(a - c1)/2", "0"]]
    assert same(choices_at(data, a=12, c1=1, c2=2)[0], ["(a + c2)/2 - c1", "(a + 2*c1 - 3*c2)/4"])


def test_a_leader_with_two_followers():
    data = solved(cournot("a - Q", ["c"] * 3, "assume a > c > 0", then=[2]))
    assert choices_at(data) == [["(a - c)/2", "(a - c)/6", "(a - c)/6"]]
    assert data["concept"] == "subgame-perfect"


def test_alternating_offers_end_at_once_and_say_how_ties_were_broken():
    data = solved(OFFERS)
    assert choices_at(data) == [["d", "Accept"]] and not data["complete"]
    assert "another rule may give" in " ".join(str(eg.solve(eg.parse(OFFERS))).split())


def test_a_later_tie_counts_even_if_it_changes_no_payoff():
    text = "A chooses x to maximise y^2 - x^2\nthen B chooses -1 <= y <= 1 to maximise y^2"
    assert not solved(text)["complete"]


def test_a_choice_that_an_option_has_made_pointless_is_no_tie():
    data = solved(
        "A chooses In or Out to maximise y*In\nthen B chooses 0 <= y <= 1 to maximise -y*In"
    )
    assert sorted(choices_at(data)) == [["In", "0"], ["Out"]] and data["complete"]


def test_linear_payoffs_give_the_mixed_equilibria_of_a_table():
    data = solved(
        "A chooses p in [0, 1] to maximise 2p q + (1 - p)(1 - q)\n"
        "B chooses q in [0, 1] to maximise p q + 2(1 - p)(1 - q)"
    )
    assert choices_at(data) == [["0", "0"], ["2/3", "1/3"], ["1", "1"]]


def test_a_convex_payoff_may_leave_no_pure_equilibrium():
    data = solved(
        "A chooses x in [0, 1] to maximise (x - y)^2\nB chooses y in [0, 1] to minimise (x - y)^2"
    )
    assert data["cases"] == [{"when": [], "equilibria": []}] and data["complete"]


def test_the_demand_game_has_a_continuum_and_a_point():
    point, family = equilibria_at(solved(DEMANDS))
    assert point["choices"] == {"x": "1", "y": "1"}
    assert (family["choices"], family["free"]) == ({"x": "1 - y", "y": "y"}, ["y"])
    assert sorted(family["where"]) == ["y <= 1", "y >= 0"]


def test_bertrand_prices_fall_to_cost():
    lines = (
        f"{p} chooses p{p} >= 0 to maximise (p{p} - c)*(1 if p{p} < p{r} else .5 if p1=p2 else 0)"
        for p, r in ("12", "21")
    )
    assert choices_at(solved("\n".join(["assume c > 0", *lines]))) == [["c", "c"]]


def test_a_contest():
    assert same(choices_at(solved(CONTEST))[0], ["V**2*W/(V + W)**2", "V*W**2/(V + W)**2"])


def test_several_choices_with_a_joint_bound():
    assert choices_at(solved("A chooses x, y >= 0 and x + y <= 1 to maximise x*y^2")) == [
        ["1/3", "2/3"]
    ]


def test_a_correlated_prior():
    data = solved(
        "types of A: H, L\ntypes of B: U, D\nprior H, U (1/2)\nprior L, D (1/4)\nprior L, U (1/4)\n"
        "A chooses x to minimise (x - H)^2\nB chooses y to minimise (y - x)^2"
    )
    assert choices_at(data) == [["1", "0", "2/3", "0"]]


def test_an_irrational_choice_is_undecided():
    found = eg.solve(eg.parse("A chooses x >= 0 to maximise 2x - x^3"))
    assert (found.as_json()["undecided"], found.complete, found.proved) == ([[]], False, "")


def test_with_no_time_nothing_is_claimed():
    found = eg.solve(eg.example("stackelberg"), time_limit=1e-9)
    assert not (found.is_settled or found.complete or found.certificates)


def test_a_case_without_its_proof_is_said_to_be_uncertified(monkeypatch):
    proofs = certificates.Step.proofs

    def failing_at_the_corner(step, case):
        if not case[1][0].choices[0][1].numerator:
            raise UnprovedError(None)
        return proofs(step, case)

    monkeypatch.setattr(certificates.Step, "proofs", failing_at_the_corner)
    found = eg.solve(eg.parse("param a\nA chooses x >= 0 to maximise a*x - x^2"))
    assert found.proved.endswith("except if a ≤ 0.") and "there too" in found.unproved
    claim = eg.verify(found.certificates[0])
    assert "nothing is claimed in 1" in str(claim) and len(claim.undecided) == 1


@pytest.mark.parametrize("firms", [2, 3])
def test_a_cartel_of_more_firms_needs_more_patience(firms):
    found = collusion(eg.parse(cournot("a - Q", [0] * firms, "assume a > 0")), discount="0.55")
    expected = f"{(firms + 1) ** 2}/{(firms + 1) ** 2 + 4 * firms}"
    assert same([found.as_json()["threshold"]], [expected])
    assert found.as_json()["sustained"] == (firms == 2)
    assert len(found.certificates) == 3 and found.unproved.count("That") == 1


def test_other_agreements(cli):
    run = cli("repeat", "cournot", "--at", "a=13,b=1,c=1", "--cooperate", "5", "1", "--explain")
    assert "Firm 2 gains nothing" in " ".join(run.out.split())
    assert "within their ranges" in cli("repeat", "cournot", "--cooperate", "0", "c - a").err
    with pytest.raises(eg.InputError, match="several cases"):
        collusion(eg.parse(cournot("a - Q", [0, 0], "param a")))


def test_a_player_who_has_the_same_options_twice_is_told_which_is_meant():
    game = eg.parse(
        "Bob chooses r in {Yes, No} to maximise 1 if r is Yes else 2 if t is Yes else 0\n"
        "then\nBob chooses t in {Yes, No}"
    )
    text = " ".join(str(eg.solve(game)).split())
    assert "Bob chooses Yes or No as t" in text and "2 if r is No and t is Yes" in text


def test_the_steps_of_many_firms_skip_the_minors():
    price = " - ".join(f"q{k}" for k in range(13))
    text = "\n".join(f"F{k} chooses q{k} >= 0 to maximise (9 - {price})*q{k}" for k in range(13))
    steps = str(eg.explain(eg.parse(text), time_limit=0.5))
    assert "Answer" in steps and "principal minors" not in steps
