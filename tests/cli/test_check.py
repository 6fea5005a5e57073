import csv
import io
import json

import pytest

THREE = {
    "format": "exactgames-game",
    "version": 1,
    "players": ["A", "B", "C"],
    "strategies": [["x", "y"]] * 3,
    "payoffs": [[[["1", "0"], ["0", "0"]], [["0", "0"], ["0", "4"]]]] * 3,
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("guess-within-one --value -1/2", 0),
        ("guess-within-one --value -0,5 --decimal-comma", 0),
        ("guess-within-one --value 1/2", 1),
        ("guess-within-one --dominates P 1 0 --weak", 0),
        ("up-down --dominates 2 1 2", 0),
        ("up-down --efficient Up Left", 0),
        ("up-down --efficient (Up,Left) --only", 1),
        ("up-down --row -1/2,3/2", 1),
    ],
)
def test_right_and_wrong_both_have_a_certificate(cli, arguments, status):
    run = cli("check", *arguments.split(), "--json", "--certificate", "c.json")
    assert (run.status, json.loads(run.out)["verdict"]) == (status, ("right", "wrong")[status])
    assert cli("verify", "c.json", "--game", arguments.split()[0]).status == 0


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "--row Up --row Down",
        "--row 1,0,0",
        "--efficient Up",
        "--equilibria absent.txt",
        "--equilibria .",
        "--answers - --row Up",
        "--answers - --certificate c.json",
        "--answers -",
        "--count 1 --time-limit 0",
    ],
)
def test_bad_input_is_one_line(cli, arguments):
    run = cli("check", "up-down", *arguments.split(), stdin="name,answer\nAnn,Up\n")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)


def test_three_players(cli):
    game = json.dumps(THREE)
    assert cli("check", "-", "--profile", "y; y; y", stdin=game).status == 0
    assert cli("check", "-", "--efficient", "x", "x", "x", stdin=game).status == 1
    assert cli("check", "-", "--count", "3", stdin=game).status == 0


def test_what_solve_prints_is_a_list_of_equilibria(cli):
    solved = cli("solve", "coordination", "--json").out
    assert cli("check", "coordination", "--equilibria", "-", stdin=solved).status == 0
    altered = solved.replace("24/11", "2")
    assert cli("check", "coordination", "--equilibria", "-", stdin=altered).status == 1


def marked(cli, sheet, *flags, game="guess-within-one"):
    run = cli("check", game, "--answers", "-", *flags, stdin=sheet)
    return list(csv.DictReader(io.StringIO(run.out)))


def test_one_bad_row_does_not_stop_the_rest(cli):
    sheet = 'id,row,value\n1,"{1,4,5,8}",-1/2\n2,"oops\n3,1/4,3/4,0\n4,,\n5,,02-Jan\n6,"4",\n7,,-.5'
    rows = marked(cli, sheet)
    assert [row["verdict"] for row in rows] == ["right", *["unreadable"] * 4, "wrong", "right"]
    assert "date" in rows[4]["reason"]


@pytest.mark.parametrize(
    "sheet",
    [
        '\ufeffName,P,Value\r\nZoë,"{1,4,5,8}",-0.5\r\n,,\r\n'.encode(),
        "sep=;\nQuiz 1;;\n\nName;Row strategy;Value;\nZoë;{1,4,5,8};-0,5;\n".encode("cp1252"),
        "Name,row,value\nZoë,{1,4,5,8},−½\n".encode(),
        "Name\trow\tvalue\nZoë\t{1,4,5,8}\t'-1/2\n".encode("utf-16"),
        'Name, row, value, verdict\nZoë, "{1,4,\n5,8}", -50%, old\n'.encode(),
    ],
)
def test_sheets_as_spreadsheets_save_them(cli, sheet):
    assert [(row["Name"], row["verdict"]) for row in marked(cli, sheet)] == [("Zoë", "right")]


def test_options_reach_the_rows_whose_claims_take_them(cli):
    sheet = "count,pure,row\n2,,\n2,no,\n,,0.27\n"
    rows = marked(cli, sheet, "--pure", "--tolerance", "0.01", game="coordination")
    assert [row["verdict"] for row in rows] == ["right", "wrong", "right"]


def test_no_cell_can_become_a_formula(cli):
    sheet = "=name,value\n=1+1,-1/2\n@x,+1\na;=b,=2\n"
    rows = marked(cli, sheet)
    assert [list(row.values())[:2] for row in rows] == [
        ["'=1+1", "'-1/2"],
        ["'@x", "'+1"],
        ["a;'=b", "'=2"],
    ]
    assert "'=name" in rows[0]


def test_the_answers_are_not_overwritten(cli, tmp_path):
    (tmp_path / "a.csv").write_text("row\nDown\n")
    assert cli("check", "up-down", "--answers", "a.csv", "-o", "a.csv").status == 2
    assert cli("check", "up-down", "--answers", "a.csv", "-o", "b.csv").status == 0
    assert (tmp_path / "a.csv").read_text() == "row\nDown\n"
    assert ",right," in (tmp_path / "b.csv").read_text()


def test_a_list_of_equilibria_may_be_typed_in_place_of_its_file(cli):
    claim = "check", "battle-of-the-sexes", "--pure", "--equilibria"
    assert cli(*claim, "{(Ballet, Ballet), (Game, Game)}").status == 0
    assert cli(*claim, "{(Ballet, Ballet)}").status == 1
