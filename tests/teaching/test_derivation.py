import pickle

import pytest

from exactgames import InputError, example, explain
from exactgames.render import Bullets, Note, Paragraph, Table, Term
from exactgames.render.text import inline_text
from exactgames.repeated.steps import deviations, payoffs
from exactgames.repeated.steps import explain as repeated
from exactgames.teaching import glossary as terms
from exactgames.teaching.derivation import Derivation
from exactgames.yao import steps as yao
from tests.support import ROOT


def test_a_term_is_defined_once_after_its_first_use():
    inner = terms.define("A *round* is one play.")
    outer = Term("history", ["A history lists ", inner("rounds"), "."])
    blocks = [
        Paragraph(["Take a ", outer, ":"]),
        Table([["a"]]),
        Paragraph(inner),
        Bullets([outer]),
    ]
    notes = [Note(outer.definition), Note(inner.definition)]
    assert Derivation("", blocks).document().blocks == [*blocks[:2], *notes, *blocks[2:]]


def test_the_glossary_has_every_definition():
    page = (ROOT / "docs/reference/glossary.md").read_text("utf-8")
    glossary = " ".join(page.replace("**", "").split())
    defined = [
        term
        for own in (terms, repeated, payoffs, deviations, yao)
        for term in vars(own).values()
        if isinstance(term, Term)
    ]
    assert defined
    assert [t.content for t in defined if inline_text(t.definition) not in glossary] == []


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.txt", "Rock"), ("a.md", "# Rock"), ("a.tex", r"\documentclass"), ("a.HTML", "<!DOCTYPE")],
)
def test_saving_goes_by_the_ending(tmp_path, name, start):
    explain(example("rock-paper-scissors"), method="symmetry").save(tmp_path / name)
    assert (tmp_path / name).read_text("utf-8").startswith(start)


def test_unknown_formats_are_refused(tmp_path):
    derivation = explain(example("saddle-point"))
    with pytest.raises(InputError, match=r"a\.pdf: the name must end in"):
        derivation.save(tmp_path / "a.pdf")
    with pytest.raises(InputError, match="text, markdown, latex, html"):
        derivation.render("pdf")
    assert not list(tmp_path.iterdir())


def test_a_derivation_pickles_and_shows_itself():
    derivation = explain(example("battle-of-the-sexes"))
    assert pickle.loads(pickle.dumps(derivation)) == derivation
    html = derivation._repr_html_()
    assert all(tag in html for tag in ("<math", '<img src="data:image/svg+xml;base64,', "<table"))
    assert "<svg" not in html  # which an untrusted notebook would strip
    assert "<html" not in html
