import subprocess
import sys
from fractions import Fraction

import pytest

from exactgames.render import Boxed, Bullets, Document, Equations, Math, Paragraph, Strong, Table
from exactgames.render.formats import render
from exactgames.render.mathematics import Text
from exactgames.render.text import WIDTH
from tests.render.pages import HOSTILE


def text(*blocks, **options):
    return render(Document(blocks), **options)


def test_prose_wraps_and_loses_no_word():
    words = [f"word{k}" for k in range(100)]
    lines = text(Paragraph(" ".join(words)), Bullets([" ".join(words)])).splitlines()
    assert max(map(len, lines)) in range(WIDTH - 8, WIDTH + 1)
    assert " ".join(lines).split() == [*words, "-", *words]


def test_a_number_is_never_broken():
    words = text(Paragraph(["It is " * 9, Fraction(-(10**55)), " or ", Fraction(10**5000, 3)]))
    assert {"-1" + "0" * 55, "≈3.33333e+4999"} <= set(words.split())


@pytest.mark.parametrize("before", range(66, 80))
def test_a_short_formula_stays_on_one_line(before):
    assert "p = 1/4" in text(Paragraph(["x" * before, " ", Math("p =", Fraction(1, 4))]))


def test_colour_changes_nothing_but_colour():
    blocks = [
        Table([["", "a", "b"], ["c", Boxed(Fraction(1)), Strong("long")], ["d", "1", "2"]]),
        Paragraph([Strong("bold "), "plain "] * 20),
    ]
    coloured = text(*blocks, colour=True)
    assert "\x1b[1m" in coloured
    for code in ("1", "1;36", "0"):
        coloured = coloured.replace(f"\x1b[{code}m", "")
    assert coloured == text(*blocks)


def test_ascii_spells_symbols_out():
    paragraph = Paragraph([Math("δ ≥", Fraction(1, 6)), " for Zoë → Ω ≮ 中"])
    assert text(paragraph, ascii_only=True) == r"delta >= 1/6 for Zoe -> Omega \u226e \u4e2d"


def test_columns_line_up_with_wide_and_combining_characters():
    table = Table([["", "x"], ["中文", "1"], ["e\u0301", "2"], ["δ", "3"]])
    assert text(table).splitlines() == ["      x", "中文  1", "e\u0301     2", "δ     3"]
    assert len(set(map(len, text(table, ascii_only=True).splitlines()))) == 1


def test_margins_are_ruled_off():
    table = Table(
        [["", "a", "min"], ["b", "1", "1"], ["max", "1", ""]], margin_rows=1, margin_columns=1
    )
    assert text(table, ascii_only=True).splitlines() == [
        "     a | min",
        "b    1 |   1",
        "-------+----",
        "max  1 |",
    ]


def test_labels_cannot_steer_the_terminal():
    for label in HOSTILE:
        shown = text(Paragraph(label), Table([[label]]), Equations([(Text(label), "=", 1, label)]))
        assert shown.replace("\n", "").isprintable()


def test_an_unknown_format_is_refused():
    with pytest.raises(ValueError, match="text, markdown, latex, html"):
        render(Document([]), "pdf")


def test_plain_text_loads_no_other_renderer_and_no_library():
    code = (
        "import sys; from exactgames.render import *; from exactgames.render.formats import render;"
        "import exactgames.render.figure;"
        "render(Document([Paragraph('a')])); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True
    ).stdout.split()
    assert "exactgames.render.text" in loaded
    assert not {"sympy", "matplotlib", "numpy", "exactgames.render.latex"} & set(loaded)
