"""The tables in data/tables.txt, each as typed and as other programs would save it."""

import json
import re

import pytest

import exactgames as eg
from tests.support import DATA

_, *PARTS = re.split(r"^=== (.*)\n", (DATA / "tables.txt").read_text("utf-8"), flags=re.MULTILINE)
TABLES = [
    pytest.param(*fields[1:5], text.replace("⇥", "\t"), id=fields[0])
    for head, text in zip(PARTS[::2], PARTS[1::2], strict=True)
    for fields in [[field.strip() for field in (head + "||||").split("|")]]
]
SAVED = {
    "plain": str.encode,
    "Windows": lambda text: text.rstrip("\n").replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "padded": lambda text: ("\n" + text.replace("\n", "  \n") + "\n\n").encode(),
}


def arrays(payoffs):
    """Both players' payoffs, from `1 2; 3 4` or `1,2 3,4`."""
    cells = [[cell.split(",") for cell in row.split()] for row in payoffs.split(";")]
    if len(cells[0][0]) == 1:
        opposite = lambda text: text if text == "0" else f"-{text}".removeprefix("--")  # noqa: E731
        cells = [[[text, opposite(text)] for (text,) in row] for row in cells]
    return [[[cell[k] for cell in row] for row in cells] for k in (0, 1)]


@pytest.mark.parametrize(("payoffs", "labels", "flags", "remark", "text"), TABLES)
def test_table(payoffs, labels, flags, remark, text, cli):
    for how, save in SAVED.items():
        run = cli("show", "-", "--json", *flags.split(), stdin=save(text))
        if payoffs.startswith("!"):
            assert (run.status, run.out, run.err.count("\n")) == (2, "", 1), how
            assert how == "padded" or re.search(payoffs[1:], run.err), run.err
            continue
        assert run.status == 0, (how, run.err)
        shown = json.loads(run.out)
        assert shown["payoffs"] == arrays(payoffs), how
        if labels:
            assert shown["strategies"] == [own.split(",") for own in labels.split(" / ")], how
        assert remark in run.err if remark else not run.err, (how, run.err)


def test_a_line_of_players_names_them_as_it_does_above_a_tree():
    table = "   L  R\nU  3,1 0,0\nD  1,0 2,4\n"
    game = eg.parse("players: Ann, Firm 2\n" + table)
    assert (game.players, game.title) == (("Ann", "Firm 2"), "")
    assert eg.parse("players: Ann, Bob, Cy\n\n" + table).players == ("Row", "Column")
