"""The page, as its users work it, in the Chromium on PATH."""

import csv
import io
import json
from base64 import b64encode
from importlib.util import find_spec
from urllib.parse import urlencode

import openpyxl
import pytest

import exactgames as eg
from tests.support import program, unavailable
from tests.web.serving import HARD_GAME, eventually, living

if find_spec("playwright"):
    from playwright.sync_api import expect, sync_playwright

MEETING = "        Ballet  Game\nBallet   3, 1   0, 0\nGame     0, 0   1, 3"
OFFLINE = "gpu quic background-networking component-update sync"


@pytest.fixture(scope="module")
def browser():
    if not find_spec("playwright"):
        unavailable('needs Playwright, which the extra "test" installs')
    path, flags = program("chromium"), [f"--disable-{name}" for name in OFFLINE.split()]
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def visit(browser, server):
    """Opens the page with this state. No test may see a script fail, or anything from outside."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda own: server.address in own.url or faults.append(own.url))

        def visit(**state):
            page.goto(f"{server.address}#{urlencode(state)}")
            return page

        yield visit
    assert faults == []


def shows(page, words, place="#result"):
    expect(page.locator(place)).to_contain_text(words)


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_text("utf-8-sig")


def upload(name, contents):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": contents}


def test_a_typed_game_is_shown_solved_explained_and_downloaded(visit):
    page = visit()
    page.get_by_role("textbox", name="The game").fill(MEETING)
    expect(page.locator("#preview td.cell")).to_have_text(["3, 1", "0, 0", "0, 0", "1, 3"])
    shows(page, "3/4 on Ballet, 1/4 on Game")
    shows(page, "The certificate was checked")
    assert eg.verify(downloaded(page, "Certificate"), game=eg.parse(MEETING))
    assert "theorem" in downloaded(page, "Lean file")
    press(page, "Steps", "tab")
    page.get_by_label("Method").select_option("diagram")
    expect(page.locator("#result img")).to_be_visible()
    expect(page.locator("#result img")).not_to_have_js_property("naturalWidth", 0)
    assert r"\begin{tikzpicture}" in downloaded(page, "LaTeX")
    assert downloaded(page, "Handout").startswith("<!DOCTYPE html>")


def test_an_error_marks_its_line_and_a_flag_is_one_click(visit):
    page = visit(game="  L  R\nU 1  x\nD 0  2")
    shows(page, "Line 2", "#reading-messages")
    mark, text = page.locator("#line-marks .error"), page.locator("#game").bounding_box()
    box = mark.bounding_box()
    assert (box["y"] - text["y"]) // box["height"] == 1
    press(page, "Parameter x")
    shows(page, "Value")
    expect(mark).to_have_count(0)
    press(page, "Symmetric")
    shows(page, "symmetric game", "#preview")
    page = visit(game="1,5 2,5\n3,5 0,5")
    press(page, "Decimal comma")
    expect(page.locator("#preview td.cell")).to_have_text(["1.5", "2.5", "3.5", "0.5"])


def test_reload_and_back_lose_nothing(visit):
    page = visit()
    page.get_by_label("Built-in games").select_option("entry-deterrence")
    expect(page.locator("#preview img")).to_be_visible()
    page.get_by_label("Concept").select_option("nash")
    shows(page, "Nash equilibria")
    expect(page.locator("[data-download]:visible")).to_have_count(3)  # no prover covers trees
    page.reload()
    shows(page, "Nash equilibria")
    page.locator("#game").fill(MEETING)
    shows(page, "Ballet")
    page.go_back()
    shows(page, "Incumbent")
    page.go_back()
    expect(page.get_by_label("Concept")).to_have_value("subgame-perfect")


def test_check_my_answer_neither_shows_nor_fetches_the_solution(visit):
    page, jobs = visit(), []
    page.on("request", lambda own: own.post_data and jobs.append(json.loads(own.post_data)["job"]))
    visit(game="3 -1\n-2 1", tab="check")
    page.get_by_label("The value to Row").fill("1/3")
    page.keyboard.press("Enter")
    shows(page, "Wrong.")
    assert "/7" not in page.locator("body").text_content()
    page.get_by_label("The value to Row").fill("1/7")
    expect(page.locator("#result")).to_be_empty()
    page.get_by_label("Row plays").fill("3:4")
    press(page, "Check")
    shows(page, "Right.")
    assert set(jobs) - {"catalog"} == {"preview", "check"}
    press(page, "Answer", "tab")
    shows(page, "4/7")
    press(page, "Check my answer", "tab")
    assert "4/7 on" not in page.locator("#result").inner_text().partition("Right.")[0]


def test_sliders_move_by_keyboard_in_exact_fractions(visit):
    page = visit()
    press(page, "Hawk and dove")
    page.get_by_role("slider", name="C").press("ArrowRight")
    expect(page.get_by_label("Value of C")).to_have_value("3/2")
    shows(page, "2/3 on Hawk")
    expect(page.locator("#case .box")).to_have_text("C > V")
    page.get_by_label("Value of V").fill("22/7")
    expect(page.locator("#case .box")).to_have_text("V > C")
    page.get_by_label("Value of V").fill("-1")
    shows(page, "breaks the assumption V > 0", "#work-messages")

    visit(game=eg.dumps(eg.example("prisoners-dilemma")), repeat="forever", strategy="grim")
    page.get_by_label("Value of δ").fill("1/6")
    shows(page, "Subgame perfect: yes")
    page.get_by_role("slider", name="δ").press("ArrowLeft")
    shows(page, "Subgame perfect: no")


def test_a_repeated_game_offers_its_choices_as_buttons(visit):
    page = visit(game="  | L | it's R\nU | 3, 1 | 0, 0\nGo down | 0, 0 | 1, 3", repeat="forever")
    page.get_by_role("button", name="Go down; it's R").first.click()
    expect(page.get_by_role("button", name="U; L")).to_have_count(1)
    press(page, "U; L")
    shows(page, "To cooperate is to play (Go down, it's R)")


def test_the_grid_writes_the_text(visit):
    page = visit(game=MEETING)
    shows(page, "Ballet")
    press(page, "Grid")
    press(page, "Add a row")
    page.get_by_label("Name of row 3").fill("Stay home")
    page.get_by_label("Row 3, column 1, payoff of player 1").fill("t")
    press(page, "Parameter t")
    shows(page, "parameter t", "#preview")
    page.get_by_label("Row 3, column 1, payoff of player 1").fill("0.5")
    shows(page, "0.5", "#preview")
    game = eg.parse(page.locator("#game").input_value())
    assert (game.strategies[0][2], game.payoffs[0][2][0] * 2) == ("Stay home", 1)


def test_the_grid_outlasts_a_reload_but_does_not_open_by_itself(visit):
    page = visit(game=MEETING)
    shows(page, "Ballet")
    press(page, "Grid")
    expect(page.locator("#grid")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Name of row 1")).to_have_value("Ballet")
    page.get_by_label("Built-in games").select_option("entry-deterrence")
    shows(page, "subgame-perfect")
    page.locator("#game").fill(MEETING)
    shows(page, "Ballet")
    expect(page.locator("#grid")).to_be_hidden()


def test_formulas_are_offered_to_the_prover_that_covers_them(visit):
    page = visit(game="A chooses 0 <= x <= 2 to maximise x - x^2")
    assert "(check-sat)" in downloaded(page, "SMT-LIB file")
    expect(page.get_by_role("button", name="Lean file")).to_be_hidden()


def test_marking_names_the_fields_as_the_form_does(visit):
    page = visit(game=MEETING, tab="check", checked="on", **{"my.row": "row", "my.col": "Game"})
    shows(page, "“Row plays”: ", "#work-messages")
    shows(page, "'row'", "#work-messages")
    page = visit(game=MEETING, tab="check", checked="on", concept="perfect", **{"my.row": "Game"})
    shows(page, "under “Row plays” and “Column plays”.", "#work-messages")


def test_on_a_phone_a_tree_scrolls_at_its_full_size(visit):
    page = visit(game=eg.dumps(eg.example("kuhn-poker")))
    page.set_viewport_size({"width": 360, "height": 700})
    tree = page.locator("#preview img")
    expect(tree).not_to_have_js_property("naturalWidth", 0)
    assert tree.evaluate("own => own.width == own.naturalWidth && own.width > 360")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_files_are_opened_and_dropped(visit):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [[None, "Go left", "Go right"], ["Up", 3, -1], ["Down", -2, 1]]:
        book.active.append(row)
    book.save(file)
    page = visit()
    page.locator("#game-file").set_input_files(upload("game.xlsx", file.getvalue()))
    shows(page, "2/7 on Go left")
    drop = """bytes => {
        const dataTransfer = new DataTransfer();
        const contents = Uint8Array.from(atob(bytes), (own) => own.charCodeAt(0));
        dataTransfer.items.add(new File([contents], "game.txt"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    page.evaluate(drop, b64encode(MEETING.replace("Game", "Café").encode("utf-16")).decode())
    shows(page, "1/4 on Café")
    page.evaluate(drop, b64encode(b"%PDF-1.4").decode())
    shows(page, "This file is a PDF", "#reading-messages")
    assert "Café" in page.locator("#game").input_value()


def test_a_teacher_makes_problems_and_marks_the_class(visit):
    page = visit(tab="teacher")
    page.get_by_label("Kind").select_option("zero-sum")
    page.get_by_label("Versions").fill("2")
    press(page, "Make new problems")
    shows(page, "Version 2")
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Key").check()
    shows(page, "Value")
    first, _ = map(eg.minimax, eg.parse(downloaded(page, "Question file")))
    press(page, "Mark a class on these problems")
    mixes = ",".join(f'"{", ".join(map(str, mix))}"' for mix in (first.row, first.col))
    answers = f"name,version,Q1 row,Q1 col,Q1 value\ns1,1,{mixes},{first.value}\ns2,2,,,99\n"
    page.get_by_label("The class’s answers").set_input_files(upload("c.csv", answers.encode()))
    shows(page, "1 right, 1 wrong")
    marked = csv.DictReader(io.StringIO(downloaded(page, "Marked sheet")))
    assert [(row["name"], row["total"]) for row in marked] == [("s1", "1"), ("s2", "0")]
    assert "s1" not in page.url


def test_long_work_shows_progress_and_is_cancelled(visit, server):
    page = visit(game=MEETING, which="all")
    shows(page, "Exactly 3")
    page.locator("#game").fill(HARD_GAME)
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.locator("#result").inner_text() == ""  # the other game's answer has gone
    shows(page, "bases", "#progress")
    workers = living(server.descendants())
    press(page, "Cancel")
    eventually(lambda: page.title() and len(living(workers)) < len(workers))
    press(page, "Start again")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.locator("#game").fill(MEETING)
    shows(page, "Exactly 3")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_game_that_arrives_late_does_not_replace_a_later_one(visit):
    page, held = visit(), []

    def hold_back(route):
        held.append(route) if "hawk-dove" in route.request.post_data else route.continue_()

    page.route("**/job", hold_back)
    press(page, "Hawk and dove")
    eventually(lambda: page.title() and held)
    page.locator("#game").fill(MEETING)
    shows(page, "Exactly 3")
    held[0].fulfill(json={"text": "1 2\n3 4"})
    press(page, "Steps", "tab")
    shows(page, "Ballet")
    assert page.locator("#game").input_value() == MEETING


def test_every_download_that_is_asked_for_arrives(visit):
    page, names = visit(game=MEETING), []
    shows(page, "Exactly 3")
    page.on("download", lambda own: names.append(own.suggested_filename))
    page.locator("[data-download]:visible").evaluate_all("all => all.forEach(own => own.click())")
    eventually(lambda: page.title() and len(names) == 4)
    assert sorted(names) == ["answer.html", "answer.tex", "certificate.json", "certificate.lean"]


def test_an_unsettled_result_offers_more_time(visit):
    page = visit(game="A chooses 0 <= x <= 2 to maximise 2*x - x^3/3")  # the best x is irrational
    press(page, "More time")
    assert "time_limit=120" in page.url


def test_users_text_stays_text(visit):
    label = "<b id=mine>A & B</b>"
    strategies = [[label, "D"], ["--costs", "R"]]
    game = eg.Game([[1, 0], [0, 2]], strategies=strategies, players=[label, "P"])
    page = visit(game=eg.dumps(game, format="json"))
    shows(page, label)
    shows(page, "2/3 on --costs")
    press(page, "Grid")
    press(page, "Check my answer", "tab")
    page.get_by_label(f"{label} plays").fill("<u>x</u>")
    press(page, "Check")
    shows(page, "<u>x</u>", "#work-messages")
    expect(page.locator("#mine")).to_have_count(0)


def test_every_tab_fits_a_phone_and_is_reached_by_keyboard(visit):
    page = visit(game=eg.dumps(eg.example("dilemma")), **{"make.seed": "1"})
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("tab", name="Answer", exact=True).focus()
    for tab, words in [("Steps", "Defect"), ("Check my answer", ""), ("Teacher", "Find")]:
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        expect(page.get_by_role("tabpanel", name=tab)).to_be_visible()
        shows(page, words)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        unnamed = """[...document.querySelectorAll("input, select, textarea")]
            .filter((own) => own.offsetParent && !own.ariaLabel && !own.labels.length)"""
        assert page.evaluate(unnamed) == []
    visit(game=eg.dumps(eg.example("beer-quiche")), tab="steps")
    shows(page, "Sender mixes")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
