import json
import re
import shlex
import subprocess

import pytest

from exactgames.api.catalog import example, example_names
from tests.support import DATA, program

GRIM = ("repeat", "prisoners-dilemma", "--row", "grim")
WARY = DATA / "frozen" / "machine-1" / "wary.toml"


def test_json(cli):
    data = json.loads(cli(*GRIM, "--col", "grim", "--discount", "0.1", "--json").out)
    expected = [{"from": "1/6", "to": "1", "closed": [True, False]}]
    assert (data["nash"], data["subgame_perfect"]) == (expected, expected)
    assert (data["at"]["total"], data["at"]["nash"]) == (["-10/9", "-10/9"], False)
    assert data["path"] == {"first": [], "cycle": [[1, 1]]}


def test_an_irrational_end_in_json(cli):
    run = cli("repeat", "-", "--row", "punish-2", "--json", stdin="3,3 0,5\n5,0 1,1")
    assert json.loads(run.out)["nash"][0]["from"]["polynomial"] == ["-1", "1", "1"]


def test_json_with_parameters(cli):
    (found,) = json.loads(cli("repeat", "dilemma", "--row", "grim", "--json").out)["nash"]
    assert found == {"from": "(T - R)/(T - P)", "to": "1", "closed": [True, False], "when": []}


@pytest.mark.parametrize("name", example_names())
def test_every_built_in_game_answers_or_says_what_to_type(name, cli):
    run = cli("repeat", name)
    if example(name).kind == "continuous":
        text = " ".join(run.out.split())
        assert "sustains the agreement exactly when" in text or "with one stage" in run.err
        return
    if example(name).kind not in ("table", "parametric"):
        assert run.status == 2 and "--strategic" in run.err
        return
    if run.status:
        flags = []
        for flag in ("--cooperate", "--punish"):
            found = re.search(rf"({flag} .*?)( \||\. Also|$)", run.err)
            flags += shlex.split(found[1].replace("ROW COL", "1 1")) if found else []
        assert run.status == 2 and flags
        run = cli("repeat", name, *flags)
    assert (run.status, "win-stay-lose-shift" in run.out) == (0, True)


def test_the_certificate_does_not_vouch_for_names(cli, tmp_path):
    cli(*GRIM, "--col", WARY, "--certificate", tmp_path / "proof.json")
    run = cli("verify", tmp_path / "proof.json", "--game", "prisoners-dilemma")
    assert run.status == 0 and "Nash equilibrium" in run.out
    assert not re.search("grim|wary", run.out + (tmp_path / "proof.json").read_text())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--row grim --discount 1", "below 1, not 1"),
        ("--discount -1/2", "at least 0"),
        ("--row grin", "no machine file, nor one of: cooperate"),
        ("--row punish-0", "no machine file"),
        ("--row punish-1000", "at most 99 rounds"),
        ("--row always:Sing", "no action is called 'Sing'"),
        ("--row .", "directory"),
        ("--col grim", "give --row too"),
        ("--certificate x.json", "give --row too"),
        ("--row grim --mix 1/2,1/2", "only mix-until-win"),
        ("--row mix-until-win --mix 1/2,1/3", "add up to 5/6"),
        ("--cooperate Sing Confess", "cooperate, for Row"),
        ("--row nash --punish 2 2", "no stage equilibrium"),
        ("--explain --json", "not both"),
        ("--figure x.svg", "goes with --explain"),
        ("--mixed", "goes with --rounds"),
        ("--rounds 0", "a whole number from 1, not 0"),
        ("--rounds 1001", "at most 1,000 rounds"),
        ("--rounds 2 --row grim", "repeated for ever"),
        ("--rounds 2 --discount 0", "above 0 and at most 1"),
        ("--rounds 2 --discount d", "the discount factor"),
        ("--rounds 999 --discount 0.9999", "a simpler discount factor"),
    ],
)
def test_bad_input(arguments, message, cli):
    run = cli("repeat", "prisoners-dilemma", *arguments.split())
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_a_machine_is_not_overwritten(cli, tmp_path):
    (path := tmp_path / "m.toml").write_bytes(WARY.read_bytes())
    assert cli(*GRIM, "--col", path, "-o", path).status == 2
    assert path.read_bytes() == WARY.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "steps"),
    [
        (GRIM, ["= 0 - 6δ/(1 - δ)", "6δ ≥ 1 δ ≥ 1/6", "(-3/8, -6)"]),
        (("repeat", "dilemma", "--row", "tit-for-tat"), ["(R - S) δ ≥ T - R δ ≥ (T - R)/(R - S)"]),
        (
            ("repeat", "guess-apart", "--row", "mix-until-win", "--mix", "{0,2,4,7,9}"),
            ["4/(5 - δ)"],
        ),
        (("repeat", "prisoners-dilemma", "--row", WARY, "--col", "punish-3"), ["calm"]),
    ],
)
def test_the_derivation(arguments, steps, cli):
    text = " ".join(cli(*arguments, "--explain").out.split())
    assert [step for step in steps if step not in text] == []


def test_the_derivation_in_every_format(cli, tmp_path):
    for name, mark in [("a.md", "| Strategy"), ("a.html", "<svg"), ("a.tex", "tikzpicture")]:
        assert cli("repeat", "prisoners-dilemma", "--explain", "-o", tmp_path / name).status == 0
        assert mark in (tmp_path / name).read_text(encoding="utf-8")
    command = [program("pdflatex"), "-halt-on-error", "-interaction=batchmode", "a.tex"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0
