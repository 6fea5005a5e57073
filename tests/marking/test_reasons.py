"""What a reason says: the usual slips, and nothing of the solution if that is to be hidden."""

import pytest

import exactgames as eg

# The mixed equilibrium has p = 2/7 and q = 1/5. With its own payoffs, Row would find p = 2/5.
OWN = eg.Game([[4, 1], [0, 2]], [[5, 0], [0, 2]])
# The value is 1/7, with p = 3/7 and q = 2/7.
ZERO_SUM = eg.Game([[3, -1], [-2, 1]])
THREE = eg.Game(*[[[[1, 0], [0, 0]], [[0, 0], [0, 4]]]] * 3)


@pytest.mark.parametrize(
    ("game", "claim", "slip"),
    [
        (OWN, {"profile": "p=1/5, q=2/7"}, "p and q, are swapped"),
        (OWN, {"equilibria": "(1, 1)\np=1/5, q=2/7"}, "p and q, are swapped"),
        (OWN, {"profile": "p=2/5, q=1/5"}, "own payoffs"),
        (OWN, {"row": "p=2/5"}, "own payoffs"),
        (OWN, {"profile": "p=5/7, q=1/5"}, "p and 1 - p"),
        (OWN, {"profile": "R1, C1", "value": (5, 4)}, "wrong order"),
        (ZERO_SUM, {"value": "-1/7"}, "what Column gets"),
        (ZERO_SUM, {"value": -1}, "max min"),
        (ZERO_SUM, {"value": 1}, "min max"),
        (ZERO_SUM, {"row": "2/7", "col": "3/7"}, "p and q, are swapped"),
        (OWN, {"profile": "p=1/5, q=1/3"}, None),
        (OWN, {"profile": "p=2/5, q=1/3"}, None),
        (ZERO_SUM, {"row": "3/7", "value": "1/8"}, None),
    ],
)
def test_a_slip_is_named_only_if_it_gives_the_answer(game, claim, slip):
    verdict = eg.check(game, **claim)
    named = verdict.reason.partition("A usual slip")[2]
    assert not verdict
    assert (slip in named and "; or" not in named) if slip else not named


@pytest.mark.parametrize(
    ("game", "claim", "secret"),
    [
        (ZERO_SUM, {"value": 0}, "/7"),
        (ZERO_SUM, {"row": "1/2"}, "/7"),
        (ZERO_SUM, {"row": "3/7"}, "1/7"),
        (ZERO_SUM, {"row": "0.43"}, "/7"),
        (ZERO_SUM, {"guarantees": 1}, "/7"),
        (ZERO_SUM, {"guarantees": 0}, "/7"),
        (OWN, {"row": "2/7"}, "1/5"),
        (OWN, {"count": 2}, "3"),
        (OWN, {"equilibria": "(1, 1), (2, 2)"}, "2/7"),
        (OWN, {"profile": "2/7; 1/5", "value": 1}, "8/5"),
        (OWN, {"efficient": "R2, C2"}, "R1"),
        (OWN, {"best_reply": "R2", "against": "C1"}, "R1"),
        (OWN, {"row": "R1", "only": True, "concept": "rationalizable"}, "R2"),
        (OWN, {"profile": "R1, C1", "value": 1, "concept": "correlated"}, "4"),
        (THREE, {"count": 2}, "2/3"),
        (THREE, {"equilibria": "1; 1; 1\n2; 2; 2"}, "2/3"),
        ("prisoners-dilemma", {"threshold": "δ ≥ 0.9"}, "≥"),
        ("cournot", {"threshold": "δ ≥ 1/4"}, "9/17"),
        ("cournot", {"profile": "q1 = q2 = (a-c)/(4b)"}, "with q1 = 3/"),
        ("kuhn-poker", {"value": 0}, "1/18"),
        ("entry-deterrence", {"count": 2}, "1"),
        ("entry-deterrence", {"profile": "In, Share", "value": 5}, "1"),
        (
            "beer-quiche",
            {
                "profile": "Beer-Beer; Pass-Duel",
                "beliefs": "Beer: 1/2 on Weak",
                "concept": "perfect-bayesian",
            },
            "9/10",
        ),
        (eg.example("volunteers-dilemma").at(c="1/81"), {"row": "1/2"}, "2/3"),
    ],
)
def test_the_solution_can_be_hidden(game, claim, secret):
    game = eg.example(game) if isinstance(game, str) else game
    full, hidden = (eg.check(game, **claim, hide_solution=hide) for hide in (False, True))
    assert secret in full.reason
    assert secret not in f"{hidden} {hidden.proved} {hidden.as_json()}"
    assert (hidden.right, hidden.proved) == (full.right, full.proved)
    assert len(hidden.reason.split()) > 3
