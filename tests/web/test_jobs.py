"""The page's jobs without a server, held against the command line and the library."""

import json
import re
from fractions import Fraction
from html import unescape

import pytest

import exactgames as eg
from exactgames.api.catalog import example_names
from exactgames.web.jobs import run
from exactgames.web.request import Request
from tests.support import COURSES, ROOT

TEXTS = {name: case["text"] for name, case in COURSES.items() if "text" in case}
THREE = "players: A, B, C\nL L L: 1, 1, 1\n" + "".join(
    f"{profile}: 0, 0, 0\n" for profile in ("L L R", "L R L", "L R R", "R L L", "R L R", "R R L")
)
THREE += "R R R: 2, 2, 2\n"


def ask(job, **fields):
    return run(Request(job, **fields))


def words(reply):
    return " ".join(unescape(re.sub("<[^>]*>", "", reply["html"])).split())


def example(name):
    return ask("text", example=name)["text"]


@pytest.mark.parametrize("name", [*example_names(), *TEXTS])
def test_every_game_is_shown_and_solved_as_on_the_command_line(name, cli):
    text = TEXTS.get(name) or example(name)
    assert name in TEXTS or eg.parse(text) == eg.example(name)
    preview = ask("preview", game=text)
    assert preview["remarks"] == ()
    expected = json.loads(cli("solve", "-", "--json", stdin=text).out)
    expected.pop("notes", None)
    assert json.loads(ask("answer", game=text, download="json")["file"]) == expected


# A well-formed entry for each field, by the kind of claim.
ENTRIES = {
    "battle-of-the-sexes": {
        "strategies": {"row": "Ballet", "col": "1/2, 1/2"},
        "equilibria": {"equilibria": "(Game, Game)", "pure": True},
        "count": {"count": "3"},
        "best_reply": {"best_reply": "Game", "player": "Column", "against": "1:1"},
        "dominates": {"player": "Row", "dominates": "Game", "dominated": "Ballet"},
        "efficient": {"efficient": "(Game, Game)"},
        "guarantees": {"row": "1:1", "guarantees": "1"},
        "threshold": {"threshold": "1/2", "cooperate": "Game, Game", "punish": "8:3; 3:8"},
        "distribution": {"profile": "1/8 1/8; 1/4 1/2"},
        "rationalizable": {"row": "{Ballet, Game}", "only": True},
    },
    "dilemma": {
        "strategies": {"row": "Defect", "col": "Defect", "value": "P"},
        "dominates": {"player": "Row", "dominates": "Defect", "dominated": "Cooperate"},
        "guarantees": {"row": "Defect", "guarantees": "P"},
        "threshold": {"threshold": "(T - R)/(T - P)"},
        "stable": {"row": "Defect"},
    },
    "beer-quiche": {"plans": {"profile": "Beer, Beer; Pass, Duel"}, "count": {"count": "2"}},
    "bayesian-battle-of-the-sexes": {"plans": {"profile": "B; B, S"}, "count": {"count": "2"}},
    "cournot": {"choices": {"profile": "q1 = a/2, q2 = a/4"}, "threshold": {"threshold": "9/17"}},
    "market-entry": {"actions": {"profile": "2 In"}, "pure count": {"count": "3", "pure": True}},
}


@pytest.mark.parametrize("name", ENTRIES)
def test_every_claim_that_is_offered_gets_a_verdict(name):
    text = example(name)
    offered = ask("preview", game=text)["choices"]["claims"]
    assert {claim for claims in offered.values() for claim in claims} == ENTRIES[name].keys()
    for concept, claims in offered.items():
        for claim in claims:
            reply = ask("check", game=text, concept=concept, **ENTRIES[name][claim])
            assert reply.get("status") in ("right", "wrong"), (concept, claim, reply)


def test_menus_leave_out_what_does_not_apply():
    def choices(text):
        return ask("preview", game=text)["choices"]

    assert "ess" in choices(example("prisoners-dilemma"))["concepts"]["solve"]
    assert "ess" not in choices(example("battle-of-the-sexes"))["concepts"]["solve"]
    assert "simplex" in choices("1 2\n3 0")["methods"]["nash"]
    assert "simplex" not in choices(example("coordination"))["methods"]["nash"]
    assert choices(example("centipede"))["concepts"]["explain"][0] == "subgame-perfect"
    assert choices(example("stackelberg"))["repeat"] == choices(THREE)["repeat"] == []


def test_a_verdict_gives_nothing_away():
    game = example("guess-within-one")
    assert "-1/2" in eg.check(eg.parse(game), value=0).reason
    reply = ask("check", game=game, value="0")
    assert (reply["status"], "1/2" in json.dumps(reply)) == ("wrong", False)
    assert "file" not in ask("check", game=game, value="0", download="certificate")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "fill in your answer first"),
        ({"player": "Row", "weak": True, "row": " "}, "fill in your answer first"),
        ({"player": "Row", "dominates": "Confess"}, "fill in both strategies"),
    ],
)
def test_an_empty_form_is_told_so_without_flags(fields, message):
    assert ask("check", game=example("prisoners-dilemma"), **fields)["error"] == message


def test_no_field_names_a_file(tmp_path):
    (found := tmp_path / "found.txt").write_text("(Confess, Confess)")
    (table := tmp_path / "table.txt").write_text("1 2\n3 4")
    game, machine = example("prisoners-dilemma"), str(tmp_path / "machine.json")
    assert ask("check", game=game, equilibria=found.read_text())["status"] == "right"
    assert "error" in ask("check", game=game, equilibria=str(found))
    assert "error" in ask("preview", game=str(table))
    assert "no built-in game" in ask("text", example=str(table))["error"]
    assert "not a Machine" in ask("answer", game=game, repeat="forever", strategy=machine)["error"]


@pytest.mark.parametrize(
    ("game", "at", "case"),
    [
        (example("hawk-dove"), "C=3; V=1", "C>V"),
        (example("hawk-dove"), "C=1/2; V=0.5", "C=V"),
        ("param x\nA\n  Stay: x, 0\n  Go: B\n    l: 1, 1\n    r: 0, 0", "x=1/2", "x<1"),
        ("param a\nFirm chooses q >= 0 to maximise a*q - q^2", "a=-2", "a≤0"),
        ("param c\n3 firms choose In or Out\nIn pays 2 - others - c\nOut pays 0", "c=5", "c>2"),
    ],
)
def test_the_case_that_applies(game, at, case):
    named = words(ask("case", game=game, at=at)).partition("The other")[0]
    assert named.replace(" ", "") == f"Thecasethatapplies:{case}"


@pytest.mark.parametrize("name", ["prisoners-dilemma", "cournot"])
def test_what_holds_at_the_discount_factor_comes_first(name):
    reply = ask("answer", game=example(name), repeat="forever", discount="1/3")
    assert "At <math>" in reply["html"].partition("</p>")[0]


def test_a_slider_keeps_to_the_assumptions_about_its_parameter():
    game = "assume 0 < p < 1, x >= 250\np x\n1 0"
    p, x = (list(map(Fraction, own["stops"])) for own in ask("preview", game=game)["parameters"])
    assert (p[0], Fraction(1, 3) in p, p[-1]) == (Fraction(1, 20), True, Fraction(19, 20))
    assert (x[0], len(x) > 10) == (250, True)


def test_a_slider_stops_where_the_cases_meet_and_goes_past():
    game = "assume F > 0\nFirm\n  Invest: 1900/9 - F\n  Wait: 0"
    for reply in ask("answer", game=game), ask("case", game=game, at="F=1"):
        assert "1900/9" in reply["stops"]["F"][1:-1]


def test_downloads_are_what_the_command_line_writes(cli, tmp_path):
    game, saved = "3 -1\n-2 1", tmp_path / "proof.json"
    handout = cli("explain", "-", "--format", "latex", "--certificate", saved, stdin=game).out
    assert ask("steps", game=game, download="latex")["file"] == handout
    assert ask("steps", game=game, download="certificate")["file"] == saved.read_text()
    assert ask("steps", game=game, download="lean")["file"] == eg.export_certificate(
        saved, to="lean"
    )
    made = ask("make", shape="2x3", rounds="1", count="2", seed="5", download="txt")["file"]
    assert made == cli("make", "--shape", "2x3", "--rounds", 1, "--count", 2, "--seed", 5).out


def test_the_page_has_words_for_every_concept_and_kind_of_game():
    from exactgames.api.table import CONCEPTS

    script = (ROOT / "exactgames/web/static/words.js").read_text("utf-8")
    kinds = [game["kind"] for game in ask("catalog")["games"]]
    assert [own for own in (*CONCEPTS, *kinds) if not re.search(f'  "?{own}"?:', script)] == []
