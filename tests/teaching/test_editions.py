"""The brief sheet, the question sheet and the title, and what `solve` keeps for --more."""

import json
import re

import pytest

import exactgames as eg
from exactgames.render import Document, Heading, Note
from exactgames.render.text import inline_text, to_text
from exactgames.teaching.derivation import Derivation
from exactgames.teaching.sheet import Sheet
from tests.render.pages import compile_latex

KINDS = [
    *("battle-of-the-sexes", "rock-paper-scissors", "hawk-dove", "entry-deterrence"),
    *("bayesian-battle-of-the-sexes", "cournot", "volunteers-dilemma"),
]


def as_text(block):
    return to_text(Document([block]))


def headings(sheet):
    blocks = [block for block in sheet.blocks if isinstance(block, Heading) and block.level == 1]
    return [inline_text(block.content) for block in blocks]


def test_each_edition_has_its_own_parts_and_numbers():
    sheet = Sheet()
    sheet.say("Given.")
    sheet.pose("Why?")
    with sheet.aside():
        sheet.step("Detour")
        sheet.add_item("long")
        with sheet.briefly():
            sheet.say("Never seen.")
    with sheet.briefly():
        sheet.add_item("short")
    sheet.step("Answer")
    sheet.add(Note("Noted."))
    full = Derivation("", sheet.blocks)
    question = Derivation("", sheet.blocks, edition="question")
    assert re.findall(r"\w+", str(full)) == ["Given", "1", "Detour", "long", "2", "Answer", "Noted"]
    assert re.findall(r"\w+", str(full.brief())) == ["Given", "short", "1", "Answer"]
    assert re.findall(r"\w+", str(question)) == ["Given", "Question", "Why"]


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_has_a_brief_sheet_and_a_question(name):
    game = eg.example(name)
    full, brief = eg.explain(game), eg.explain(game, brief=True, title="Set 3")
    assert str(brief).startswith("Set 3\n")
    assert len(str(brief)) < len(str(full))
    assert not any(isinstance(block, Note) for block in brief.document().blocks)
    assert not any("Proof" in heading for heading in headings(brief))
    assert brief.certificate == full.certificate
    question = eg.explain(game, question=True)
    *setting, asked = question.blocks
    assert [as_text(block) for block in setting] == list(map(as_text, game.document().blocks))
    assert inline_text(asked.content).startswith("Question. Find")
    assert (question.title, question.certificate) == ("", None)


@pytest.mark.parametrize(
    "command",
    [
        ("repeat", "prisoners-dilemma"),
        ("repeat", "prisoners-dilemma", "--rounds", "2"),
        ("repeat", "cournot"),
        ("yao", "--height", "1"),
    ],
)
def test_results_have_them_too(cli, command):
    question = cli(*command, "--question", "--title", "Set 3").out
    assert question.startswith("Set 3\n")
    assert question.split("\n\n")[-1].startswith("Question. ")
    assert len(question) < len(cli(*command, "--brief").out) <= len(cli(*command, "--explain").out)


@pytest.mark.parametrize(
    ("name", "method", "words"),
    [
        (
            "saddle-point",
            None,
            "Find the value of the game, and an optimal strategy for each player.",
        ),
        ("rock-paper-scissors", "supports", "pure and mixed. Go through the possible supports."),
        ("up-down", "best-replies", "Find the Nash equilibria in pure strategies."),
    ],
)
def test_the_question_is_the_one_that_the_steps_answer(name, method, words):
    sheet = eg.explain(eg.example(name), method=method, question=True)
    assert inline_text(sheet.blocks[-1].content).endswith(words)
    assert "saddle" not in str(sheet).lower()


def test_a_handout_leaves_notes_on_the_reading_to_stderr(cli, tmp_path):
    (path := tmp_path / "game.txt").write_text("3 -2\n-1 4\n")
    run = cli("explain", str(path), "--brief")
    assert ("was taken as" in run.err, "was taken as" in run.out) == (True, False)


def test_a_question_that_has_no_answer_is_not_set():
    with pytest.raises(eg.InputError, match="not symmetric"):
        eg.explain(eg.example("up-down"), concept="ess", question=True)


@pytest.mark.parametrize(
    "game",
    [
        eg.example("coordination"),
        eg.example("rock-paper-scissors"),
        eg.Game([[2, 1], [0, 3]], [[1, 1], [0, 2]]),
        eg.Game([[2, 3, 1], [4, 1, 6]]),
        eg.Game([[3, 0, 1], [1, 2, 0]], [[1, 3, 2], [4, 0, 3]]),
        eg.Game([[3, 0, 1], [0, 2, 0], [1, 1, 4]], [[3, 0, 2], [0, 4, 1], [1, 0, 3]]),
    ],
    ids=["2x2", "3x3 zero-sum", "2x2 degenerate", "2x3 zero-sum", "2x3", "3x3"],
)
def test_a_brief_sheet_fits_one_page(game, tmp_path):
    source = eg.explain(game, brief=True, title="Problem 1").render("latex")
    assert "(1 page," in compile_latex(source, tmp_path)


def test_solve_keeps_the_rest_for_more(cli):
    short, long = cli("solve", "up-down").out, cli("solve", "up-down", "--more").out
    for words in ("degenerate", "dominant", "Pareto efficient", "Security levels"):
        assert words in long
        assert words not in short.partition("\n")[2]
    assert short.splitlines()[-1] == long.splitlines()[-1]
    assert short.splitlines()[-1].startswith("The certificate was checked")
    data = json.loads(cli("solve", "up-down", "--json").out)
    assert data == json.loads(cli("solve", "up-down", "--json", "--more").out)
    assert {"degenerate", "dominant", "pareto_efficient", "security"} <= data.keys()


def test_any_result_shows_more():
    found = eg.equilibria(eg.Game([[2, 1], [0, 3]], [[1, 1], [0, 2]]))
    assert "convex sets" not in str(found)
    assert "3 extreme equilibria (2 pure), which span 2 maximal" in str(found.more())
    assert found.more().proved == found.proved
