"""proofs/ is up to date, and our checker, Lean and z3 accept all of it."""

import json
import runpy

import pytest

import exactgames as eg
from exactgames.checker.kinds import KINDS as ALL_KINDS
from exactgames.export import export_certificate
from exactgames.export.kinds import KINDS
from tests.export.provers import STANDARD_AXIOMS, axioms, lean, z3
from tests.support import ROOT

PROOFS = ROOT / "proofs"


def each(pattern):
    paths = sorted(PROOFS.glob(f"*/{pattern}"))
    ids = [path.relative_to(PROOFS).as_posix() for path in paths]
    return pytest.mark.parametrize("path", paths, ids=ids)


def read(name):
    return json.loads((PROOFS / f"{name}.json").read_text(encoding="utf-8"))


def test_the_folder_is_not_stale():
    script = runpy.run_path(str(PROOFS / "regenerate.py"))
    generated = script["generate"]()
    found = {name: (PROOFS / name).read_text(encoding="utf-8") for name in script["present"]()}
    stale = [
        name for name in sorted({*generated, *found}) if generated.get(name) != found.get(name)
    ]
    assert stale == [], "run: python proofs/regenerate.py"


@each("*.json")
def test_the_checker_accepts(path):
    if eg.verify(path).kind in KINDS:
        assert path.with_suffix(".lean").exists()
        if not path.with_suffix(".smt2").exists():
            assert z3(export_certificate(path, to="smt2")) == "unsat"


@each("*.lean")
def test_lean_accepts(path):
    run = lean(path)
    assert run.returncode == 0, run.stdout
    assert axioms(run.stdout) <= STANDARD_AXIOMS


@each("*.smt2")
def test_z3_finds_no_counterexample(path):
    assert z3(path.read_text(encoding="utf-8")) == "unsat"


def test_the_headline():
    certificate = read("guess-within-one/value")
    assert certificate["claim"] == {"kind": "minimax", "value": "-1/2"}
    assert certificate["witness"]["row"] == ["1/4" if k in (1, 4, 5, 8) else "0" for k in range(10)]
    close = [["1" if abs(i - j) <= 1 else "-1" for j in range(10)] for i in range(10)]
    assert certificate["game"]["payoffs"][0] == close


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("guess-within-one/zero-is-played", "minimax"),
        ("guess-apart/2-does-not-dominate-8", "not-dominates"),
        ("guess-apart/9-dominates-8", "dominates"),
        ("guess-apart/no-guarantee-of-80-percent", "not-guarantee"),
        ("guess-apart/guarantee", "guarantee"),
        ("guess-apart/guarantee-when-reduced", "guarantee"),
        ("guess-apart/always-winning", "equilibria"),
        ("coordination/not-two-equilibria", "not-count"),
        ("battle-of-the-sexes/not-two-equilibria", "not-count"),
    ],
)
def test_each_verdict_is_the_one_in_its_title(name, kind):
    assert read(name)["claim"]["kind"] == kind


def test_the_page_of_kinds_has_every_kind():
    page = (ROOT / "docs" / "specification" / "kinds.md").read_text(encoding="utf-8")
    assert [kind for kind in ALL_KINDS if f"`{kind}`" not in page] == []
