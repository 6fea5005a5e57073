"""Whole pages, with the worst that labels, numbers and sizes can do."""

import re
import subprocess
import sys
from fractions import Fraction

import pytest

from exactgames import Game
from exactgames.render import (
    Boxed,
    Bullets,
    Document,
    Equations,
    Heading,
    Math,
    Note,
    Paragraph,
    Strong,
    Table,
)
from exactgames.render.characters import printable
from exactgames.render.drawing.canvas import canvas
from exactgames.render.figure import Axis, Curve, Figure, Point, Polygon, Tick
from exactgames.render.formats import render
from exactgames.render.mathematics import (
    Group,
    Over,
    Power,
    Root,
    Sub,
    Text,
    Under,
    Variable,
)
from tests.render.pages import HOSTILE, Page, compile_latex, load_html
from tests.support import program

HUGE = Fraction(-(7**6000), 11)


def figure(labels, scale=1):
    items = [Curve([(0, k), (scale, k * scale)], label) for k, label in enumerate(labels)]
    items += [Polygon([(0, 0), (scale, 0), (0, 1)], "_region"), Point(0, 1, labels[0], "open")]
    return Figure(labels[1], Axis(labels[0], [Tick(0, labels[1]), scale]), Axis(labels[2]), items)


def uses_of(label):
    formula = [Sub("p", Text(label)), "=", Over(Variable(label), Root(2)), "+", Power("δ", 2)]
    return [
        Heading([label, Math("δ")]),
        Paragraph([label, " ", Strong(label), " ", Math(formula), " ", Boxed(label)]),
        Note(label),
        Bullets([label]),
        Table([["", label], [label, Boxed(Fraction(-1, 2))], [label, label]], margin_rows=1),
        Equations([(Sub("p", Text(label)), "≥", formula, label), ("[0, 1]", "", 1)]),
    ]


def grid(height, width):
    head = ["", *(f"col{j}" for j in range(width))]
    return Table(
        [
            head,
            *(
                [f"row{i}", *(Fraction(1000 * i + j, 1) for j in range(width))]
                for i in range(height)
            ),
        ]
    )


WORST = Document(
    [
        *(block for label in HOSTILE for block in uses_of(label)),
        figure(HOSTILE),
        figure(HOSTILE[5:], HUGE),
        Figure("a lone point", Axis(), Axis(), [Point(1, 1)]),
        Paragraph(
            "".join(map(chr, [*range(0x600), *range(0x2000, 0x2300), *range(0x2660, 0x2668)]))
        ),
        Paragraph([HUGE, " ", Math("v =", Over(HUGE, 3))]),
        Table([["", "a"], ["b", HUGE]]),
        Table([["who", "why"], *[["someone", "a long reason " * 12]] * 3], align="ll"),
        Equations([("v", "=", HUGE)]),
        Equations([([Under("∑", "t = 0", "∞"), Group(Fraction(1, 2), "{}")], "=", 1)]),
        Table([[Fraction(10**k + 1, 10**k) for k in (11, 15, 23, 30)]] * 2),
        Bullets([]),
        grid(70, 24),
    ],
    " ".join(HOSTILE),
)


def test_pdflatex_sets_everything_within_the_page(tmp_path):
    compile_latex(render(WORST, "latex"), tmp_path)
    run = subprocess.run([program("pdftotext"), "page.pdf", "-"], cwd=tmp_path, capture_output=True)
    text = run.stdout.decode()
    for label in (r"\input{x}", "& % _ $ < >", "Zoë Łukasz à Nîmes", "[U+4E2D]", "[a] * `b` | --"):
        assert label in text
    assert {str(1000 * i + j) for i in range(70) for j in range(24)} <= set(text.split())


def test_a_fragment_needs_only_the_packages_that_it_names(tmp_path):
    fragment = render(
        Document([*uses_of(HOSTILE[3]), grid(30, 12), figure(HOSTILE[:3])]), "latex", fragment=True
    )
    assert r"\documentclass" not in fragment
    preamble = "\n".join(re.findall(r"^% (\\usepackage.*)", fragment, re.MULTILINE))
    start = r"\documentclass{article}\usepackage{lmodern}"
    compile_latex(f"{start}{preamble}\n\\begin{{document}}\n{fragment}\\end{{document}}", tmp_path)


def test_chromium_shows_labels_as_text_and_sets_the_formulas(tmp_path):
    html = render(WORST, "html")
    assert Page(html).is_inert
    assert "http" not in html
    # The test's own script, to ask the browser what it laid out.
    probe = """<script>const [above, below] = document.querySelector("mfrac").children;
    const box = element => element.getBoundingClientRect(), page = document.documentElement;
    document.body.dataset.stacked = box(above).bottom <= box(below).top;
    document.body.dataset.fits = page.scrollWidth <= page.clientWidth;
    document.body.dataset.title = document.title.slice(0, 3)</script>"""
    page = load_html(html.replace("</body>", probe + "</body>"), tmp_path)
    assert page.tags.count("script") == 1
    assert page.tags.count("svg") == 3
    found = dict(page.attributes)
    assert (found["data-stacked"], found["data-fits"], found["data-title"]) == (
        "true",
        "true",
        "& %",
    )
    assert all(printable(label) in page.text for label in HOSTILE)


def test_markdown_keeps_labels_as_text():
    text = render(Document([block for label in HOSTILE for block in uses_of(label)]), "markdown")
    prose = re.sub(r"(?ms)^(`{3,})text$.*?^\1$", "", text)
    assert not re.search(r"<|(?<!\\)\\input|(?<!\\)`", prose)
    rows = [line for line in prose.splitlines() if line.startswith("|")]
    assert {len(re.findall(r"(?<!\\)\|", row)) for row in rows} == {3}


def test_markdown_has_formulas_and_tables():
    blocks = [
        Paragraph(["1. ", Math(Sub("p", Text("Up")), "<", Fraction(1, 4))]),
        Table([["", "a"], ["b", Strong(Fraction(-1, 2))]]),
        Equations([("E", "=", Fraction(1, 4))]),
    ]
    assert render(Document(blocks, "Title"), "markdown").split("\n\n") == [
        "# Title",
        r"1\. $p_{\text{Up}} \lt 1/4$",
        "|     |        a |\n| :-- | -------: |\n| b   | **-1/2** |",
        "$$\n\\begin{aligned}\nE &= \\frac{1}{4}\n\\end{aligned}\n$$\n",
    ]


def test_a_game_shows_itself_in_a_notebook():
    page = Page(Game([[1, "2/3"]], strategies=[["<b>"], ["x", "y"]])._repr_html_())
    assert "table" in page.tags
    assert not {"html", "b"} & set(page.tags)
    assert "2/3" in page.text


@pytest.mark.parametrize(
    ("name", "start"), [("a.svg", b"<?xml"), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")]
)
def test_a_figure_is_saved_by_its_ending(tmp_path, name, start):
    figure([r"$\nonsense$", "中", "c"]).save(tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_another_ending_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"\.svg, \.png or \.pdf"):
        figure("abc").save(tmp_path / "a.gif")


def test_without_matplotlib_a_figure_says_what_it_needs(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    drawing = figure(["a", "the caption", "c"])
    text = Page(drawing._repr_html_()).text
    assert "exactgames[plot]" in text
    assert "the caption" in text
    assert r"\addplot" in render(drawing.document(), "latex")
    with pytest.raises(ImportError, match="plot"):
        drawing.save(tmp_path / "a.png")


def test_in_text_a_figure_gives_its_marked_points():
    drawing = Figure("A peak.", Axis(), Axis(), [Point(Fraction(1, 3), 2, "top")])
    assert str(drawing).endswith("A peak. Marked: top at (1/3, 2).")


def test_crowded_ticks_give_way_to_the_first():
    ticks = [Fraction(1, 100), 0, 1]
    drawing = canvas(Figure("", Axis("", ticks), Axis(), [Curve([(0, 0), (1, 10)])]))
    assert [tick.label for tick in drawing.x_ticks] == [Fraction(1, 100), 1]
    assert [tick.label for tick in drawing.y_ticks] == [0, 2, 4, 6, 8, 10]
