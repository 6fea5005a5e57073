"""Payoff tables as books print them, and profiles that stay on one line."""

import random
import re
from contextlib import suppress
from fractions import Fraction

import pytest

import exactgames as eg
from exactgames.render import Document, Paragraph
from exactgames.render.formats import render
from tests.render.pages import HOSTILE, Page, compile_latex

GAME = eg.parse("Ann \\ Bob  A  B  C\nJ  4,3  5,1  0,0\nK  2,1  8,4  1,0\n")


def random_game(shape, most=9, **names):
    chance = random.Random(str(shape))

    def table(sizes):
        return [table(sizes[1:]) for _ in range(sizes[0])] if sizes else chance.randint(-most, most)

    return eg.Game(*(table(shape) for _ in shape), **names)


@pytest.mark.parametrize(
    ("format", "underlined", "starred", "struck"),
    [
        ("text", "4*, 3*", "4*, 3*", "~0, 0~"),
        ("markdown", r"$\underline{4}$, $\underline{3}$", r"4\*, 3\*", "~~0, 0~~"),
        ("latex", r"\underline{$4$}, \underline{$3$}", "$4${*}, $3${*}", r"\sbox0{$0$, $0$}"),
        ("html", "<u>4</u>, <u>3</u>", "4*, 3*", "<s>0, 0</s>"),
    ],
)
def test_marks_in_every_format(format, underlined, starred, struck):
    plain, stars = (eg.explain(GAME, stars=own).render(format) for own in (False, True))
    assert underlined in plain and struck in plain
    assert starred in stars and struck in stars
    assert "underline" not in stars and "<u>" not in stars


def test_stars_on_the_command_line(cli):
    assert "8*, 3*" in cli("explain", "battle-of-the-sexes", "--stars", "--format", "html").out


def test_marks_need_no_style_sheet():
    """An untrusted notebook keeps only plain tags."""
    page = Page(eg.explain(GAME)._repr_html_())
    assert {"u", "s", "table"} <= set(page.tags)


def test_matrices_stand_side_by_side_and_wrap():
    lines = str(random_game((2, 2, 5), players=list("ABC"))).splitlines()
    assert [line.count("chooses") for line in lines if "chooses" in line] == [2, 2, 1]
    assert max(map(len, lines)) <= 80


def test_a_wide_table_is_cut_and_loses_nothing():
    game = random_game((3, 16), 999)
    text = str(game)
    assert max(map(len, text.splitlines())) <= 80
    for i, label in enumerate(game.strategies[0]):
        row = " ".join(re.findall(rf"(?m)^{label} +│(.*)", text)).replace(",", "").split()
        assert row == [str(payoff) for j in range(16) for payoff in game.payoff(i, j)]
    assert re.search(r'<table style="font-size:\d\d%">', eg.dumps(game, format="html"))


@pytest.mark.parametrize("shape", [(2, 2), (3, 4), (5, 2), (13, 3), (2, 16), (2, 2, 2), (2, 3, 4)])
@pytest.mark.filterwarnings("ignore", "error:.*not part of the table")
def test_a_printed_table_is_read_back_or_flagged(shape):
    game = random_game(shape, 99, players=["Ann", "Bob", "Cy"][: len(shape)])
    table = str(game).split("\n\n", 1)[1]
    if len(shape) == 2 and shape[1] < 16:
        assert eg.parse(table) == game
    else:
        with suppress(eg.InputError, eg.ReadingWarning):
            assert eg.parse(table).tables == game.tables


def test_no_table_runs_off_the_page(tmp_path):
    games = [random_game(shape, 999) for shape in [(2, 16), (40, 3), (9, 9), (2, 2, 9), (2,) * 5]]
    games.append(random_game((2, 2, 2), players=HOSTILE[7:], strategies=[HOSTILE[8:]] * 3))
    games.append(random_game((2, 3), strategies=[["A very long name " * 2, "b"], HOSTILE[:3]]))
    blocks = [block for game in games for block in game.document().blocks]
    assert "Overfull" not in compile_latex(render(Document(blocks), "latex"), tmp_path)


def test_profiles_and_payoffs_are_not_broken():
    phrases = ["(J, B) ", ["(", Fraction(-6), ", ", Fraction(1, 2), ") "]]
    phrases.append([Fraction(21), ", ", Fraction(1), " "])
    document = Document([Paragraph(["x" * k, " ", *phrases]) for k in range(50, 80)])
    lines = render(document).splitlines()
    for phrase in ("(J, B)", "(-6, 1/2)", "21, 1"):
        assert sum(phrase in line for line in lines) == 30
    assert r"\mbox{(J, B)}" in render(document, "latex")
    assert '<span class="n">(J, B)</span>' in render(document, "html")
