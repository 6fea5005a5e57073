"""Results that a front shows without knowing what they are."""

import exactgames as eg


def test_a_marked_sheet_has_its_tally_csv_json_and_document():
    answers = "name,row\nZoë,0.33 0.33 0.33\nBo,Rock\nCy,Lizard\n".encode()
    sheet = eg.mark(eg.example("rock-paper-scissors"), answers, tolerance="0.01")
    assert sheet.tally == {"right": 1, "wrong": 1, "unreadable": 1}
    assert [row["verdict"] for row in sheet.as_json()["answers"]] == list(sheet.tally)
    assert sheet.to_csv().startswith("name,row,verdict,reason\nZoë,")
    assert sheet.to_csv(for_file=True) == "\ufeff" + sheet.to_csv()
    assert str(sheet).startswith("1 right, 1 wrong, 1 unreadable (copied, not marked: name).")
    assert "Lizard" in str(sheet)


def test_best_replies_as_json():
    game = eg.Game([[2, 0], [0, 1]], [[1, 1], [0, 2]])
    assert eg.best_replies(game).as_json() == {
        "replies": [[[0], [1]], [[0, 1], [1]]],
        "certified": ["best-replies"],
    }
    assert eg.best_replies(game, player=0, against=["1/4", "3/4"]).as_json() == {
        "player": 0,
        "against": [["1/4", "3/4"]],
        "replies": [1],
        "payoffs": ["1/2", "3/4"],
        "certified": ["replies-to-mix"],
    }
