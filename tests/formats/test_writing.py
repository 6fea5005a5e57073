"""Whatever is written reads back as the same game."""

import csv
import io
import json
import subprocess
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactgames import Game, InputError, dumps, example, parse, read, write
from exactgames.formats.writing import FORMATS
from exactgames.model.arrays import nest
from exactgames.render.latex_text import MATH_SYMBOLS, TEXT_COMMANDS
from tests.support import DATA, program

pytestmark = pytest.mark.filterwarnings("error")

HOSTILE = [
    *("", " ", "1", "2", "-1", "1/2", "3,1", "(1)", "(a", "b)", "[1,]", "[[1]]", "{", "nan", "1e5"),
    *("a b", "a,b", "a;b", "a|b", "a\tb", "a\nb", '"', '"a"', "'", "a\\", "\\\\", "a \\ b", "a/b"),
    *("#", "# a", "%", "a & b", "$x$", "**a**", "_", "<b>", "-->", "---", "=1+1", "@a", "a:"),
    *("Total", "Row min", "Payoffs", "Player 1", "Player 2", "Table 1", "param V", "assume a>b"),
    *(
        "sep=;",
        "Title: x",
        "names: a / b",
        "\\end{tabular}",
        "\\begin{game}",
        "NFG 1 R",
        "R1",
        "C2",
    ),
    *("é", "石", "│", "\u200b", "\0", "\ud800", "2-Jan", "U", "D"),
]
NAMES = st.sampled_from(HOSTILE) | st.text(max_size=4)
NUMBERS = st.integers(-3, 3) | st.integers(-2000, 2000) | st.fractions(max_denominator=9)


@st.composite
def games(draw, names=NAMES):
    def several(items, count):
        return draw(st.lists(items, min_size=count, max_size=count))

    shape = several(st.integers(1, 3), draw(st.sampled_from([2, 2, 2, 3])))
    count = draw(st.sampled_from([1, 2])) if len(shape) == 2 else 3
    return Game(
        *(nest(several(NUMBERS, prod(shape)), shape) for _ in range(count)),
        players=several(names, len(shape)) if draw(st.booleans()) else None,
        strategies=[several(names, size) for size in shape],
        title=draw(st.just("") | names),
    )


@pytest.mark.parametrize("format", FORMATS)
@given(game=games())
def test_round_trip(format, game):
    assert parse(dumps(game, format=format).encode()) == game


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", ["guess-within-one", "prisoners-dilemma", "coordination"])
def test_ordinary_names_need_no_comment(name, format):
    text = dumps(example(name), format=format)
    assert "names:" not in text
    assert parse(text) == example(name)
    assert parse(text).title == ("" if format == "csv" else example(name).title)


@pytest.mark.parametrize("format", FORMATS)
def test_numbers_too_long_for_str(format):
    game = Game([[10**5000, 1]], [["1/" + "7" * 5000, 2]])
    assert parse(dumps(game, format=format)) == game


def test_an_edited_label_wins_over_the_comment():
    text = dumps(Game([[1, 2]], strategies=[["a\nb"], ["L", "R"]]), format="csv")
    assert parse(text.replace(",L,", ",Left,")).strategies == (("a\nb",), ("Left", "R"))


def test_csv_is_csv_and_runs_nothing():
    game = Game([[1, 2]], [[3, 4]], strategies=[["=cmd()"], ['a,"b"', "-1"]])
    rows = list(csv.reader(io.StringIO(dumps(game, format="csv"))))
    assert rows[:2] == [["", 'a,"b"', "-1"], ["'=cmd()", "1, 3", "2, 4"]]
    assert not any(cell.startswith("=") for row in rows for cell in row)


FOREIGN = ["α", "Πολεμος", "Straße", "ą", "«þ»", "Да", "石", "x ≤ ½", "a--b", "w" * 30, '"é"']
NAMES_OF_PARAMETERS = ["α", "δ1", "θ_12", "Δx", "é", "λ_H", "ж"]


@pytest.mark.parametrize("label", FOREIGN)
def test_latex_labels_are_ascii_and_read_back(label):
    game = Game([[1, 2]], strategies=[["Up"], [label, "Right"]])
    text = dumps(game, format="latex")
    assert text.isascii() and "Right" in text.partition("tabular")[2]
    assert parse(text) == game


def with_parameter(name):
    return parse(f"param {name}\n| 2*{name} | 1 |\n| 0 | {name}^2 - 1 |")


@pytest.mark.parametrize("name", NAMES_OF_PARAMETERS)
def test_latex_parameters_are_ascii_and_read_back(name):
    text = dumps(with_parameter(name), format="latex")
    assert text.partition("tabular")[2].isascii()
    assert parse(text) == with_parameter(name)


def test_latex_compiles_with_hostile_labels(tmp_path):
    labels = [*HOSTILE, *FOREIGN, *MATH_SYMBOLS]
    games = [
        Game([[1]] * len(own), strategies=[own, ["x"]], title="α\n\\stop")
        for own in (labels[k::8] for k in range(8))
    ]
    games += [Game([[1]], strategies=[[char], ["x"]]) for char in TEXT_COMMANDS]
    games += map(with_parameter, NAMES_OF_PARAMETERS)
    tables = [dumps(game, format="latex") for game in games]
    source = "\\documentclass{article}\\begin{document}\n" + "\n".join(tables) + "\\end{document}"
    (tmp_path / "game.tex").write_text(source, "utf-8")
    command = [program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "game.tex"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


def test_write_goes_by_the_ending(tmp_path):
    game = example("up-down")
    write(game, tmp_path / "game.nfg")
    assert (tmp_path / "game.nfg").read_text().startswith("NFG 1 R")
    write(game, tmp_path / "game", format="json")
    assert read(tmp_path / "game") == read(tmp_path / "game.nfg") == game
    with pytest.raises(InputError, match=r"\.csv"):
        write(game, tmp_path / "game.xlsx")
    with pytest.raises(InputError, match="markdown"):
        dumps(game, format="md")


def test_frozen_game_files_still_read_and_are_still_written():
    frozen = DATA / "frozen"
    pair = Game(
        [[4, "1/2"], [-7, 2]],
        [[9, 8], [6, 2]],
        players=["Ann", "Bob"],
        strategies=[["Up", "Down"], ["Left", "Right"]],
        title="A small game",
    )
    assert read(frozen / "game-1.json") == pair
    assert dumps(pair, format="json") == (frozen / "game-1.json").read_text()
    assert json.loads(dumps(pair, format="json"))["payoffs"][0] == [["4", "1/2"], ["-7", "2"]]
    assert read(frozen / "game-1-three-players.json").payoff("a", "d", "e") == (2, 4, 6)


@pytest.mark.parametrize("label", ["ab", "12", "L"])
def test_one_column_is_not_read_as_packed_digits(label):
    for column in ([[10], [25]], [[100], [101]]):
        game = Game(column, strategies=[["U", "D"], [label]])
        assert parse(dumps(game, format="text")) == game


@pytest.mark.parametrize("format", ["text", "markdown", "latex"])
@pytest.mark.parametrize("named", [False, True])
def test_three_players_get_a_table_for_each_choice_of_the_third(format, named):
    labels = [["U", "D"], ["L", "M", "R"], ["Go in", "Go out"]]
    names = {"players": ["Ann", "Bob", "Cy"], "strategies": labels} if named else {}
    game = Game(*(nest(list(range(k, k + 12)), (2, 3, 2)) for k in (0, -5, 20)), **names)
    text = dumps(game, format=format)
    assert all(f"{game.players[2]} chooses {label}" in text for label in game.strategies[2])
    assert parse(text) == game


def test_the_printed_boxes_of_three_players_read_back_as_they_are_pasted():
    game = Game(*(nest(list(range(k, k + 8)), (2, 2, 2)) for k in (0, -5, 20)))
    for text in (str(game), f"{game}\n   \n", str(game).replace(" ", "\xa0")):
        assert parse(text) == game


@pytest.mark.parametrize("name", ["a  b", "x chooses y", "a, b", "a, b chooses c", "# x", "% x"])
@pytest.mark.parametrize("player", range(3))
@pytest.mark.parametrize("is_strategy", [False, True])
def test_printed_boxes_with_an_odd_name_read_back_or_are_refused(name, player, is_strategy):
    players, labels = ["Ann", "Bob", "Cy"], [["U", "D"], ["L", "R"], ["X", "Y"]]
    (labels[player] if is_strategy else players)[0 if is_strategy else player] = name
    tables = (nest(list(range(k, k + 8)), (2, 2, 2)) for k in (0, -5, 20))
    game = Game(*tables, players=players, strategies=labels)
    try:
        read = parse(str(game))
    except InputError as error:
        assert "cannot be told apart" in str(error)
    else:
        assert read == game
