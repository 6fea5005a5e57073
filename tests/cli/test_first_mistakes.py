"""What a new user is likely to type first gets a message that says what to type instead."""

import pytest

HAWK_DOVE = "      Hawk  Dove\nHawk  (V-C)/2,(V-C)/2  V,0\nDove 0,V  V/2,V/2"
COURNOT = "Firm 1 chooses q1\nFirm 2 chooses q2\nP = 100 - q1 - q2\nprofit 1 = (P-10)*q1"


@pytest.mark.parametrize(
    ("arguments", "text", "advice"),
    [
        (["game.txt"], "1 2", "exactgames solve game.txt"),
        (["solve", "game"], "1 2", "did you mean game.txt?"),
        (["solve", "3,1 0,0; 1,1 2,3"], "", "give - in its place"),
        (["solve", "week 3, 4.txt"], "", "catalog"),
        (["check", "game.txt"], "1 2", "--row, --col, "),
        (["solve", "game.txt"], HAWK_DOVE, "--param V,C"),
        (["solve", "game.txt"], COURNOT, "chooses q1 >= 0 to maximise"),
        (["solve", "game.txt"], "max 3*x - x^2\nu2 = y*(1-x)", "chooses q1 >= 0 to maximise"),
    ],
)
def test_the_way_on_is_named(cli, tmp_path, monkeypatch, arguments, text, advice):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(text)
    run = cli(*arguments)
    assert run.status == 2 and advice in run.err


def test_a_fault_in_a_table_is_not_blamed_on_its_title(cli):
    run = cli("solve", "-", stdin="A-B game\n   L  R\nU  3,3  0\nD  5,0  1,1")
    assert "one payoff" in run.err and "--param" not in run.err


def test_a_sum_that_is_nearly_1_shows_its_gap(cli):
    run = cli("check", "coordination", "--row", "0.3333333333333333, 0.6666666666666666")
    assert "about 1e-16 less than 1" in run.out
