"""Certificates that are built to be slow. Their claims are true, so only `work` can stop them."""

import json
import subprocess
import sys
from itertools import permutations
from random import Random

import pytest

import exactgames as eg
from exactgames import yao
from exactgames.checker import work
from exactgames.checker.dominance import rows as dominance
from tests.checker.corruptions import changed, continuous, trees
from tests.oracles.proofs import by_bases, by_vertices
from tests.support import ROOT


def about(payoffs, claim, witness):
    envelope = {"format": "exactgames-certificate", "version": 1}
    return envelope | {"game": eg.Game(*payoffs).as_json(), "claim": claim, "witness": witness}


def a_belief_for_each_of_many_rows(n):
    belief = {"on": [0], "weights": ["1"]}
    claim = {"kind": "dominated", "dominance": "strict", "by": "mixed", "dominated": [[], []]}
    witness = {"dominators": [[], []], "beliefs": [[belief] * n, [belief]]}
    return about([[[0]] * n], claim, witness)


def a_round_for_each_of_many_rows(n):
    removal = {"player": 0, "relation": "duplicate", "by": [0], "weights": ["1"]}
    rounds = [[removal | {"strategy": k}] for k in range(1, 4 * n)]
    claim = {"kind": "elimination", "dominance": "weak", "remaining": [[0], [0]]}
    return about([[[0]] * 4 * n], claim, {"rounds": rounds})


def a_long_formula(n):
    certificate = yao.solve("a&b&c&d&e").certificate
    return changed(certificate, problem__formula=["and", *[0, 1, 2, 3, 4] * 20 * n])


def an_enormous_shift(n):
    certificate = by_bases(eg.Game([[0] * 4] * 4))[1]
    return changed(certificate, witness__polytopes__0__shift="9" * 10 * n)


def a_long_name_in_every_plan(n):
    game = trees.entry()
    game["sets"][0]["moves"][0] = "A" * 100 * n
    game["sets"][1] = {"player": 0, "moves": list("ABCDEFGHIJKLMNOPQRSTUVWXYZ") * 4}
    game["preorder"] = [0, 1, *[["0", "0"]] * 104, ["1", "0"]]
    claim = {"kind": "strategic-form", "of": "pure-equilibria", "equilibria": [[104, 0]]}
    return trees.certificate(game, claim)


SLOW = [
    a_long_name_in_every_plan,
    a_belief_for_each_of_many_rows,
    a_round_for_each_of_many_rows,
    a_long_formula,
    an_enormous_shift,
]


@pytest.fixture
def small_budget(monkeypatch):
    """So that the tests can also finish the check."""
    monkeypatch.setattr(work, "_AT_FIRST", 1000)
    monkeypatch.setattr(work, "_PER_CHARACTER", 1)


@pytest.mark.parametrize("build", SLOW)
def test_work_out_of_proportion_is_refused_unless_unlimited(build, small_budget):
    certificate = json.dumps(build(300))
    with pytest.raises(eg.CertificateError) as caught:
        eg.verify(certificate)
    assert caught.value.rule == "work"
    assert eg.verify(certificate, unlimited=True).statement


def test_many_conditions_against_many_pieces_are_refused():
    certificate = continuous.true()
    certificate["game"]["payoffs"] *= 1000
    certificate["claim"]["steps"][0][0]["when"] = ["0 == 0"] * 10_000
    with pytest.raises(eg.CertificateError, match="rule work"):
        eg.verify(certificate)


def test_many_stages_in_which_nobody_moves_are_refused(small_budget):
    stages = continuous.true()["game"]["stages"] + [[]] * 300
    with pytest.raises(eg.CertificateError, match="rule work"):
        eg.verify(changed(continuous.true(), game__stages=stages, claim__steps=[[]] * 301))


def test_many_long_bases_are_refused():
    polytope = {"shift": "1", "bases": [[5000], *[list(range(5000))] * 100]}
    only = {"strategies": [["1"] + ["0"] * 4999, ["1"]], "payoffs": ["0", "0"]}
    claim = {"kind": "all-equilibria", "equilibria": [only]}
    with pytest.raises(eg.CertificateError, match="rule work"):
        eg.verify(about([[[0]] * 5000], claim, {"rounds": [], "polytopes": [polytope] * 2}))


def test_a_large_certificate_earns_its_work(small_budget):
    rng = Random(0)
    game = eg.Game([[rng.randint(-9, 9) for _ in range(100)] for _ in range(100)])
    assert eg.verify(eg.minimax(game).certificate).kind == "minimax"


def test_a_refusal_does_not_limit_what_follows(small_budget):
    with pytest.raises(eg.CertificateError):
        eg.verify(an_enormous_shift(300))
    assert eg.equilibria(eg.example("guess-apart")).certificate


def test_not_checked_is_told_from_invalid(cli, tmp_path, small_budget):
    path = tmp_path / "slow.json"
    path.write_text(json.dumps(an_enormous_shift(300)))
    refused, allowed = cli("verify", path), cli("verify", path, "--unlimited")
    assert (refused.status, allowed.status) == (2, 0)
    assert "NOT CHECKED" in refused.out
    assert "--unlimited" in refused.out


def test_the_checker_alone_tells_them_apart_too(tmp_path):
    slow, quick = tmp_path / "slow.json", tmp_path / "quick.json"
    slow.write_text(json.dumps(an_enormous_shift(9000)))
    quick.write_text(json.dumps(an_enormous_shift(1)))
    for arguments, status, word in ([slow], 2, "NOT CHECKED"), (["--unlimited", quick], 0, "valid"):
        command = [sys.executable, "-m", "exactgames.checker", *arguments]
        run = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
        assert run.returncode == status
        assert f": {word}." in run.stdout


@pytest.mark.parametrize("weak", [False, True])
@pytest.mark.parametrize("at_once", [1, 3, 4096])
def test_dominance_by_masks_agrees_with_comparing_every_pair(weak, at_once, monkeypatch):
    monkeypatch.setattr(dominance, "_AT_ONCE", at_once)
    rng, verdicts = Random(0), set()
    for _ in range(500):
        width = rng.randint(1, 6)
        rows = [[rng.randint(0, 3) for _ in range(width)] for _ in range(rng.randint(1, 7))]
        gaps = [[a - b for a, b in zip(*pair, strict=True)] for pair in permutations(rows, 2)]
        expected = any(min(gap) >= 0 and (max(gap) if weak else min(gap)) > 0 for gap in gaps)
        assert dominance.any_dominated(rows, weak) == expected
        verdicts.add(expected)
    assert verdicts == {False, True}


def test_a_short_list_of_vertices_does_not_pay_for_finding_millions():
    size = 30
    payoffs = [[str(int(i == j)) for j in range(size)] for i in range(size)]
    names = [list(map(str, range(size)))] * 2
    certificate = changed(
        by_vertices(eg.Game([[0]]))[1],
        game__strategies=names,
        game__payoffs=[payoffs] * 2,
        claim__equilibria=[],
    )
    with pytest.raises(eg.CertificateError, match="rule work"):
        eg.verify(certificate)
