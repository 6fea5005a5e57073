"""Encodings, workbooks, the game file, the limits, and the Python calls."""

import datetime
import io
import json
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from exactgames import Game, InputError, LimitError, ReadingWarning, dumps, example, parse, read
from exactgames.api.reading import read_game
from exactgames.base.number_text import parse_number
from exactgames.formats.reading import read_table
from exactgames.formats.records import ReadOptions

LABELLED = Game([[1, "5/2"], [-3, 4]], strategies=[["Käse", "€"], ["L", "R"]])
FILE = {"format": "exactgames-game", "version": 1, "payoffs": [[[1, 2]], [[3, 4]]]}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding, end):
    assert parse(f",L,R{end}Käse,1,2.5{end}€,–3,4{end}".encode(encoding)) == LABELLED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("label", ["é", "Müller", "Œuf", "“A”", "ß", "€"])
@pytest.mark.parametrize("padding", ["", "\x1a", "\0\0"])
def test_a_short_file_with_one_accent(encoding, label, padding):
    data = f",L,R\r\n{label},1,2\r\n\x1b[1mD\x1b[0m,3,4\r\n{padding}".encode(encoding)
    assert parse(data).strategies[0] == (label, "D")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_gets_one_message(encoding):
    command = [sys.executable, "-m", "exactgames", "show", "-"]
    run = subprocess.run(command, input="".encode(encoding), capture_output=True)
    assert b"the input is empty" in run.stderr and run.stderr.count(b"\n") == 1


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        (b"PK\x03\x04 cut short", "not a readable .xlsx"),
        (b"1 2 3 4 5\0 6", "not a text file"),
        (b"\xff\xfe1\x002", "save it as UTF-8"),
    ],
)
def test_other_files(data, message):
    with pytest.raises(InputError, match=message):
        parse(data)


def workbook(*sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def test_workbook():
    rows = [["A game"], [], [None, None, "L", "R"], [None, "Käse", 1, 2.5], [None, "€", "-3", 4]]
    assert parse(workbook([["Some notes"]], rows)) == LABELLED
    assert parse(workbook([["3, 1", "(0; 2)"]])) == Game([[3, 0]], [[1, 2]])


def test_workbook_with_parameters_at_given_values():
    reading = read_game(workbook([["V", 1.5], [0, "V/2"]]), ReadOptions(), at=["V=3"])
    assert reading.game == Game([[3, 1.5], [0, 1.5]])
    assert reading.notes[-1] == "The game was taken at V = 3."


def test_workbook_with_a_sheet_for_each_player():
    with pytest.warns(ReadingWarning, match="two players"):
        assert parse(workbook([[1, 2], [3, 4]], [[5, 6], [7, 8]])) == Game(
            [[1, 2], [3, 4]], [[5, 6], [7, 8]]
        )
    with pytest.raises(InputError, match="second table"):
        parse(workbook([[1, 2], [3, 4]], [[5, 6]]))


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (datetime.date(2025, 1, 2), "a date.*fraction"),
        ("=1/3", "formula"),
        (None, "empty"),
        ("#DIV/0!", "finite"),
    ],
)
def test_workbook_cells_that_are_no_payoffs(cell, message):
    with pytest.raises(InputError, match=rf"line 2: the cell \(R2, C2\).*{message}"):
        parse(workbook([[1, 2], [3, cell]]))


def test_game_file_keeps_numbers_as_written():
    text = (
        '{"payoffs": [[[0.1000000000000000000001, 1e400, "−½"]]], "strategies": [[1], [1, 2, 3]]}'
    )
    with pytest.warns(ReadingWarning, match='"colour"'):
        game = parse(text.replace("{", '{"colour": 1,'))
    assert game == Game(
        [["0.1000000000000000000001", 10**400, "-1/2"]], strategies=[[1], [1, 2, 3]]
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, '"version" is 2'),
        ({"version": True}, '"version" is true'),
        ({"format": "other"}, '"format" is other'),
        ({"claim": {}}, "certificate"),
        ({"players": ["A"]}, '"players": 1 given'),
        ({"players": "AB"}, "list of text"),
        ({"strategies": [["U"], ["L"]]}, "player 2: 1 given, but the payoffs have 2"),
        ({"strategies": [["U"]]}, "1 given"),
        ({"title": ["x"]}, "title"),
        ({"payoffs": []}, "one nested array for each player"),
        ({"payoffs": [[1, 2], [3, 4]]}, "nested 2 deep"),
        ({"payoffs": [[[1, 2]], [[3]]]}, "differ in shape"),
        ({"payoffs": [[[1, 2], [3]]]}, "ragged"),
        ({"payoffs": [[[1, None]]]}, r"\(R1, C2\) holds 'null'"),
        ({"payoffs": [[[1, float("nan")]]]}, "not a finite number"),
        ({"payoffs": [[[1, True]]]}, "'true'"),
        ({"payoffs": [[[1, [2]]]]}, r"\(R1, C2\)"),
    ],
)
def test_game_file_refusals(change, message):
    with pytest.raises(InputError, match=message):
        parse(json.dumps(FILE | change))


def test_game_file_syntax():
    with pytest.raises(InputError, match='"payoffs" appears twice'):
        parse('{"payoffs": [[[1]]], "payoffs": [[[2]]]}')
    with pytest.raises(InputError, match=r"line 2, column \d+"):
        parse('{"payoffs":\n [[[1]]')


def bomb():
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("sheet.xml", "")
        archive.filelist[0].file_size = 10**9
    return output.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "1 1e999999999",
        "1e-999999999 1",
        "1 " + "9" * 20_001,
        "1 1×10^99999999",
        'NFG 1 R "" { "A" "B" } { 1000000 1000000 } 1 2',
        'NFG 1 R "" { ' + '"" ' * 33 + "} { " + "1 " * 33 + "}",
        "1000000 1000000\n\n1 2\n3 4",
        "[" * 100_000,
        '{"payoffs": ' + "[" * 100_000,
        "\\begin{matrix}\\multicolumn{999999999}{c}{1}\\end{matrix}",
        pytest.param(bomb(), id="zip-bomb"),  # its bytes hold the time
    ],
    ids=lambda data: repr(data[:20]),
)
def test_limits(data):
    with pytest.raises(LimitError):
        parse(data)


def test_too_many_cells_or_bytes(monkeypatch):
    monkeypatch.setattr("exactgames.model.arrays.MAX_CELLS", 99)
    with pytest.raises(LimitError, match="cells"):
        read_table("1,2,3,4,5,6,7,8,9,10\n" * 10, ReadOptions(), parse_number)
    monkeypatch.setattr("exactgames.formats.decoding.MAX_FILE_BYTES", 2)
    with pytest.raises(LimitError, match="larger"):
        parse("1 2")


def test_options(tmp_path):
    (path := tmp_path / "game").write_text("1,5;2,5\n3,5;4,5")
    assert read(path, pairs=True) == Game([[1, 2], [3, 4]], [[5, 5], [5, 5]])
    assert read(path, decimal_comma=True, costs=True, matrix="symmetric") == Game(
        [[-1.5, -2.5], [-3.5, -4.5]], matrix="symmetric"
    )
    for options in ({"pairs": True, "decimal_comma": True}, {"matrix": "other"}):
        with pytest.raises(InputError):
            read(path, **options)


def test_matrix_may_repeat_what_the_pairs_say():
    assert parse("(1, -1) (2, -2)", matrix="zero-sum") == Game([[1, 2]])
    with pytest.raises(InputError, match="lone matrix"):
        parse("(1, -1) (2, -2)", matrix="symmetric")


def test_a_remark_is_a_warning_at_the_caller():
    with pytest.warns(ReadingWarning, match="2/3") as caught:
        parse("0.667 0.125\n0.2501 1")
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("name", "format", "dress"),
    [
        ("market-entry", "text", lambda text: text.replace(" ", "\xa0")),
        ("market-entry", "text", lambda text: f"\x1b[1m{text}\x1b[0m".replace("\n", "\r")),
        ("centipede", "efg", lambda text: f"\x1b[1m{text}\x1b[0m"),
    ],
)
def test_other_kinds_of_game_are_told_through_what_pasting_adds(name, format, dress):
    assert parse(dress(dumps(example(name), format=format))) == example(name)
