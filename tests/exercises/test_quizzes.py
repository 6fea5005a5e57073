"""Question files, their sheets and keys, and a class's scores."""

import csv
import datetime
import io
import subprocess
from fractions import Fraction

import pytest
from openpyxl import Workbook

import exactgames as eg
from tests.support import DATA, program

FROZEN = DATA / "frozen" / "questions-1.txt"
HEADER = "Name,Version,Q1,Q1 payoffs,Q2 row,Q2 col,Q2 value,Q3a,Q3b,Q5,Q6,Q7".split(",")  # noqa: SIM905
ALL = "A; A\nB; B\n1:2; 1:2"
RIGHT = [
    "p=8/11, q=3/11",
    "24/11, 24/11",
    "3:4",
    "2:5",
    "0.14",
    "In; Share",
    ALL,
    "4, 4",
    "1/6",
    "Game",
]
TWO = """exactgames questions 1
[question]
asks: row, value
3 -1
-2 1
[question]
game: coordination
asks: count"""


@pytest.fixture(scope="module")
def quiz():
    return eg.read(FROZEN)


def as_csv(*rows):
    output = io.StringIO()
    csv.writer(output).writerows(rows)
    return output.getvalue()


def statuses(sheet):
    return [[mark.status for mark in row.marks] for row in sheet.rows]


def test_the_frozen_file_scores_a_class(quiz):
    some = ["Game; Game", "", "3:4", "1:1", "1/7", "Out; Fight", "A; A", "", "oops", "Ballet"]
    rows = [
        ["Al", "1", *RIGHT],
        ["Bo", "Version 02", *RIGHT],
        ["Cy", "1", *some],
        ["Di", "9", *RIGHT],
    ]
    sheet = eg.mark(quiz, as_csv(HEADER, *rows))
    # Bo has version 2, where only Column's mix of 2:3 would be right. Cy has 1 + 2 + 1.
    assert (sheet.out_of, sheet.totals) == (14, [14, 11, 4, 11])
    assert statuses(sheet)[2] == [
        *["partly right", "partly right", "wrong", "partly right", "blank", "unreadable", "wrong"]
    ]
    marked = list(csv.DictReader(io.StringIO(sheet.to_csv())))
    assert [row["review"] for row in marked] == ["", "", "Q6", "Q2"]
    assert (marked[3]["Q2 score"], marked[3]["Q2 reason"]) == ("", "there is no version '9'")
    assert [[row[name] for name in HEADER] for row in marked] == rows
    assert sheet.as_json()["answers"][2]["marks"][0]["score"] == "1"
    assert eg.mark(quiz, sheet.to_csv(for_file=True).encode()).to_csv() == sheet.to_csv()


def test_a_made_file_gives_full_marks_to_its_own_key_alone(cli, tmp_path):
    path = tmp_path / "quiz.txt"
    assert cli("make", "--shape", "3x3", "--count", 4, "--seed", 1, "-o", path).status == 0
    rows = [["version", "Row", "Column", "payoffs"]]
    for solution in eg.solve(eg.read(path)).as_json()["solutions"]:
        (found,) = solution["equilibria"]
        rows.append(
            [solution["version"], *map(", ".join, [*found["strategies"], found["payoffs"]])]
        )
        weights = found["strategies"][0]
        assert len(set(weights)) == 1 or f"answer: ({weights[0]} on U, " in path.read_text()
    run = cli("check", path, "--answers", "-", stdin=as_csv(*rows))
    assert (run.status, run.err) == (0, "exactgames: -: 4 students: 4 right\n")
    copied = [rows[0], *([version, *rows[1][1:]] for version in "234")]
    assert all(total < 1 for total in eg.mark(eg.read(path), as_csv(*copied)).totals)


def test_files_can_be_pasted_together():
    parts = [eg.make(count=2, seed=1, title="First"), eg.make(tree=True, count=2, seed=1)]
    quiz = eg.parse("".join(map(eg.dumps, parts)))
    assert (quiz.title, [question.name for question in quiz.questions]) == ("First", ["1", "2"])
    assert list(map(eg.dumps, quiz)) == [eg.dumps(game) for part in parts for game in part]


@pytest.mark.parametrize(
    "text",
    [
        "Name,1 row,1 value,2\nAl,3:4,1/7,3",
        "Quiz 1\n1.2.2026\n\nName;Question 1: Row's strategy;q1_value;Q2.\r\nAl;3:4;'1/7;3\r\n;;;",
        'Score,Q1 (row),1 value,"2. How many,\nif any?",2. How many [Score]\n0,3:4,1/7,3,0',
        "ID\tQ. 1 /1.00\tResponse 1\tQ1 value\tQuestion 2\tResponse 2\tRight answer 2\n"
        "Al\t0\t3:4\t1/7\tCount\t3\t-",
    ],
)
def test_headings_as_forms_write_them(text):
    assert eg.mark(eg.parse(TWO), text.encode("utf-16")).totals == [2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Q1 row,Q2\nAl,3:4,3", "head one 'Q1 value'"),
        ("Q1 row,Q1 value,2. How many?,2. Why?\n3:4,1/7,3,x", "may both hold"),
        ("Name,Answer\nAl,3", "no line names the columns"),
    ],
)
def test_columns_that_are_missing_or_in_doubt_are_refused(text, cause):
    with pytest.raises(eg.InputError, match=cause):
        eg.mark(eg.parse(TWO), text)


def test_a_workbook_keeps_its_cells_and_flags_what_excel_changed(quiz):
    book = Workbook()
    book.active.append(["When", *HEADER])
    book.active.append([datetime.datetime(2026, 3, 1, 9, 30), "Al", 1, *RIGHT])
    book.active.append([None, "Bo", 1, *RIGHT[:7], datetime.date(2026, 4, 4), *RIGHT[8:]])
    book.save(data := io.BytesIO())
    sheet = eg.mark(quiz, data.getvalue())
    assert sheet.totals == [14, 13]
    assert (sheet.rows[0].cells[0], sheet.rows[0].cells[9]) == ("2026-03-01 09:30:00", ALL)
    assert sheet.rows[1].marks[4].status == "unreadable"
    computed = eg.mark(eg.parse(TWO), "Q1 row,Q1 value,Q2\n3:4,0.142857142857143,3")
    assert statuses(computed) == [["unreadable", "right"]]


def test_nothing_is_lost_and_nothing_can_run():
    text = 'Name,Q1 row,Q1 value,Q2\n=cmd(),@x,-1/7,3\nBo,3/7,4/7,1/7,3\nCy,"3:4,1/7,3'
    sheet = eg.mark(eg.parse(TWO), text)
    rows = list(csv.reader(io.StringIO(sheet.to_csv())))
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert "the row goes on: 3" in rows[2][-1]
    assert rows[3][0] == 'Cy,"3:4,1/7,3'
    assert sheet.totals == [1, 0, 0]
    assert "3 students to review" in sheet.summary


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("exactgames questions 2\n[question]\n1 2", "line 1: this release reads"),
        ("exactgames questions 1\n1 2", "line 2: '1 2' is no setting"),
        ("exactgames questions 1\ntitle: x", r"no line \[question\]"),
        ("[question]\nask: value\n1 2", "did you mean 'asks'"),
        ("[question]\n1 2\npoints: 2", "line 3: give 'points' once, before the game"),
        ("[question]\npoints: many\n1 2", "question 1 .line 1.: points"),
        ("[question]\nasks: value", "give one game"),
        ("[question]\nasks: equilibria\ngame: cournot", "not marked for this kind"),
        ("[question]\nconcept: best\n1 2", "the concept is one of"),
        ("[question]\nasks: best reply\nplayer: Zed\n1 2", "player"),
        ("[question]\n1 2\n[question 1]\n1 2", "a question 1 already"),
        ("[question]\n[version 1]\n1 2\n[version 01]\n1 2", "a version 01 already"),
        ("[question]\n[version A]\n1 2\n[question]\n[version B]\n1 2", "version A is in some"),
        ("[question]\n[version A]\n1 2\n3", r"question 1, version A \(line 2\)"),
        ("[question]\n[question]\n[question]", "give one game"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place(text, cause):
    with pytest.raises(eg.InputError, match=cause):
        eg.parse(text)


def test_versions_may_be_values_of_parameters():
    quiz = eg.parse(
        "[question]\nasks: value\n# assume t > 0\nt 0\n0 1\n"
        "[version a]\nat: t=1\n[version b]\nat: t=3"
    )
    assert [eg.minimax(game).value for game in quiz] == [Fraction(1, 2), Fraction(3, 4)]


def test_a_question_may_say_what_a_repeated_game_sustains():
    quiz = eg.parse("[question]\nasks: threshold\ncooperate: C, C\n  C D\nC 3,3 0,5\nD 5,0 1,1")
    assert "grim trigger sustains (C, C)" in quiz.questions[0].text
    assert eg.mark(quiz, "answer\nδ ≥ 1/2\nδ ≥ 1/3").totals == [1, 0]
    assert "δ ≥ 1/2" in str(eg.solve(quiz))


def test_the_sheet_has_no_answer_and_the_keys_have_all(quiz):
    sheet = " ".join(str(eg.explain(quiz, question=True)).split())
    assert "Find a mixed Nash equilibrium, and each player's payoff in equilibrium." in sheet
    for key in eg.solve(quiz), eg.explain(quiz, brief=True):
        for answer in "8/11", "1/7", "1/5", "1/6":
            assert answer in str(key)
            assert answer not in sheet


def test_each_version_is_a_page(cli, tmp_path):
    flags = "--count", 3, "--seed", 1, "--question", "--title", r"50% & \input{x}"
    assert cli("make", *flags, "-o", tmp_path / "sheet.tex").status == 0
    command = [program("pdflatex"), "-halt-on-error", "sheet.tex"]
    assert b"(3 pages" in subprocess.run(command, cwd=tmp_path, capture_output=True).stdout


def test_a_page_ends_between_questions():
    quiz = eg.parse("exactgames questions 1\n" + "[question]\ngame: centipede\n" * 3)
    first, *others = eg.explain(quiz, question=True).render("latex").split("\\filbreak")
    assert [part.count("Question") for part in (first, *others)] == [1, 1, 1]
