"""Input that later features could take for their own keeps its released meaning."""

import json

import pandas as pd
import pytest

import exactgames as eg
from exactgames.testing import judge_equilibrium


def test_the_oracles_read_a_list_of_two_as_a_matrix_for_each_player():
    A, B = [(3, 0), (5, 1)], [(3, 5), (0, 1)]
    with pytest.warns(eg.ReadingWarning, match=r"read as \[A, B\]"):
        assert judge_equilibrium([A, B], [0, 1], [0, 1]).game == eg.Game(A, B)
    rows = [[(3, 3), (0, 5)], [(5, 0), (1, 1)], [(0, 0), (0, 0)]]
    assert judge_equilibrium(rows, [0, 1, 0], [0, 1]).game == eg.Game(rows)


def test_a_series_whose_labels_are_all_foreign_is_taken_in_order():
    game = eg.Game([[3, 0], [1, 2]], strategies=[["U", "D"], ["L", "R"]])
    mix = pd.Series({"x": 0.25, "y": 0.75})
    with pytest.warns(eg.ReadingWarning, match="'x' and the other labels"):
        assert eg.check(game, row=mix) and judge_equilibrium(game, mix, [0.5, 0.5])


def marked(cli, sheet, *flags):
    run = cli("check", "rock-paper-scissors", "--answers", "-", "--json", *flags, stdin=sheet)
    return json.loads(run.out), run


@pytest.mark.parametrize("heading", ["threshold", "best reply", "Best response", "credit"])
def test_a_sheet_copies_other_columns(cli, heading):
    found, run = marked(cli, f"{heading},4\nname,value,{heading},verdict\nAda,0,Rock,wrong")
    assert (run.status, found["columns"]) == (0, ["name", "value", heading])
    assert found["answers"][0]["cells"] == ["Ada", "0", "Rock"]


def test_best_replies_are_marked_if_there_is_nothing_else(cli):
    found, _ = marked(cli, "name,best reply\nAda,Paper\nBen,Rock", "--against", "Rock")
    assert [own["verdict"] for own in found["answers"]] == ["right", "wrong"]


def test_a_column_of_reasons_is_replaced_with_a_word(cli):
    found, run = marked(cli, "name,value,reason\nAda,0,by symmetry")
    assert found["columns"] == ["name", "value"]
    assert "'reason' was replaced" in run.err


@pytest.mark.parametrize("title", ["Players: Ann, Bob\nAnn", "Players: A, B\nPayoffs:", "Nature"])
@pytest.mark.parametrize("rows", ["  A: 3 0", "  A: 3\n  B: 1", "  A: (3, 0) (1, 1)"])
@pytest.mark.filterwarnings("ignore::exactgames.ReadingWarning")
def test_a_title_and_indented_rows_are_a_table(title, rows):
    assert eg.parse(f"{title}\n{rows}").payoffs[0][0][0] == 3


@pytest.mark.parametrize(
    "text",
    [
        "players: Ann, Bob\nAnn\n  A: 3, 0\n  B: 1, 2",
        "players: Ann, Bob\nNature\n  A (1/2): 3 0\n  B (1/2): 1 2",
        "players: Ann\nAnn\n  A: 3\n  B: 1",
    ],
)
def test_a_tree_may_still_have_one_move(text):
    assert isinstance(eg.parse(text), eg.extensive.Tree)


def test_a_reason_is_exact_for_programs_and_short_for_people():
    game = eg.Game([[0.4406813782534731, 2.5]])
    exact = "4406813782534731/10000000000000000"
    verdict, sheet = eg.check(game, value=1), eg.mark(game, "row,value\n,1")
    assert exact in verdict.reason == verdict.as_json()["reason"]
    assert exact in sheet.as_json()["answers"][0]["reason"]
    assert all("≈0.440681" in text for text in (str(verdict), repr(verdict), sheet.to_csv()))


def test_an_equilibrium_is_made_of_strategies_and_payoffs():
    found = eg.equilibria([[1, -1], [-1, 1]])[0]
    again = eg.Equilibrium(found.strategies, found.payoffs)
    assert (again, again.to_dict()) == (found, found.to_dict())
