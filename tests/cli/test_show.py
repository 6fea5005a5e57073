import json

import pytest

from exactgames import example, read
from exactgames.formats.writing import FORMATS


@pytest.mark.parametrize("flags", [["--json"], *(["--format", format] for format in FORMATS)])
def test_output_reads_back(flags, cli):
    shown = cli("show", "-", "--costs", *flags, stdin="  L R\nU 1 2\nD 3 1/2")
    again = cli("show", "-", "--json", stdin=shown.out)
    assert json.loads(again.out)["payoffs"][0] == [["-1", "-2"], ["-3", "-1/2"]]
    assert json.loads(again.out)["strategies"] == [["U", "D"], ["L", "R"]]
    assert "--costs" in shown.out + shown.err
    assert again.err == ""


def test_json_is_the_game_file_on_one_line(cli):
    run = cli("show", "up-down", "--json")
    assert run.out.count("\n") == 1
    assert json.loads(run.out) == json.loads(cli("show", "up-down", "--format", "json").out)


def test_the_format_follows_the_ending(cli, tmp_path):
    assert cli("show", "up-down", "-o", tmp_path / "game.tex").status == 0
    assert "\\begin{tabular}" in (tmp_path / "game.tex").read_text()
    assert read(tmp_path / "game.tex") == example("up-down")


@pytest.mark.parametrize("command", ["show", "solve"])
@pytest.mark.parametrize("text", ["", " \n", "1 2\n3", "1 nan\n2 3", "1 2\n-inf 3", "1e999999999"])
def test_bad_input_gets_one_line(command, text, cli):
    run = cli(command, "-", stdin=text)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)


def test_solve_says_how_a_lone_matrix_was_taken(cli):
    assert "--matrix" in cli("solve", "-", stdin="1 2\n3 4").out
