import re

import pytest

import exactgames as eg
from exactgames.export import export_certificate, parametric
from tests.checker.corruptions import changed
from tests.export.cases import FALSE, INCOMPLETE, TRUE
from tests.export.provers import LIBRARY, STANDARD_AXIOMS, axioms, lean, lean_together

HOSTILE = ["a -/ b /- c", '"\nexample : False := by trivial', "\r#exit\u2028\x00\ud800", "«"]


def covered(cases):
    return [name for name, case in cases.items() if case["claim"]["kind"] not in parametric.KINDS]


def exported(name):
    return export_certificate({**TRUE, **FALSE, **INCOMPLETE}[name], to="lean")


def test_lean_accepts_the_true_and_rejects_the_false(tmp_path):
    names = covered(TRUE) + covered(FALSE)
    said = lean_together(list(map(exported, names)), tmp_path / "all.lean")
    outputs = dict(zip(names, said, strict=True))
    for name in covered(TRUE):
        assert axioms(outputs[name]) <= STANDARD_AXIOMS, name
    for name in covered(FALSE):
        # For the right reason: not a slip in the syntax, but arithmetic that came out otherwise.
        errors = re.findall("error.*", outputs[name])
        assert errors, name
        assert all(error.startswith("error: Tactic `decide`") for error in errors), name


@pytest.mark.parametrize("name", covered(TRUE))
def test_a_file_has_every_definition_and_lemma_that_it_uses(name):
    def declared(text):
        return set(re.findall(r"^(?:def|abbrev|theorem|inductive) (?:Game\.)?(\w+)", text, re.M))

    text = exported(name)
    code = re.sub(r"/-.*?-/|--[^\n]*", "", text, flags=re.S)
    assert set(re.findall(r"\w+", code)) & declared("".join(LIBRARY.values())) <= declared(text)
    assert not re.search("sorry|native_decide|^axiom|^import", text, re.M)


def test_the_theorem_is_about_every_mixed_reply():
    text = exported("minimax")
    assert "(IsMix 2 row ∧ IsMix 2 col)" in text
    assert "(∀ q, IsMix 2 q → value ≤ G.payoff 0 [row, q])" in text
    assert "(∀ p, IsMix 2 p → G.payoff 0 [p, col] ≤ value)" in text
    assert "def value : Rat := 1/5\n" in text


@pytest.mark.parametrize("name", INCOMPLETE)
def test_a_file_says_what_it_leaves_out(name):
    assert "-- NOT PROVED HERE: that " in exported(name)


def test_labels_stay_in_comments(tmp_path):
    plain = eg.minimax(eg.Game([[1, 0], [0, 1]])).certificate
    names = {"game__players": HOSTILE[:2], "game__strategies": [HOSTILE[:2], HOSTILE[2:]]}
    texts = [export_certificate(own, to="lean") for own in (plain, changed(plain, **names))]
    code = [[line for line in text.splitlines() if line.strip()[:2] != "--"] for text in texts]
    assert code[0] == code[1]

    path = tmp_path / "false.lean"
    false = changed(plain, claim__value="1", **names)
    path.write_text(export_certificate(false, to="lean"), encoding="utf-8")
    run = lean(path)
    assert run.returncode == 1
    assert re.findall(r"error: (\w+ \S+)", run.stdout) == ["Tactic `decide`"]
