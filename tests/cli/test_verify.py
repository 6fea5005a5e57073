import json

import pytest

import exactgames as eg


@pytest.fixture
def saved(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("solve", "guess-within-one", "--certificate", "good.json").status == 0
    text = (tmp_path / "good.json").read_text()
    (tmp_path / "bad.json").write_text(text.replace('"value":"-1/2"', '"value":"-1/3"'))
    return text


def test_prints_the_claim(cli, saved):
    run = cli("verify", "good.json", "--game", "guess-within-one")
    assert run.status == 0
    assert "to P is -1/2" in run.out
    assert cli("verify", "-", stdin=saved).status == 0


def test_one_invalid_certificate_does_not_stop_the_rest(cli, saved):
    run = cli("verify", "bad.json", "good.json", "--json")
    assert run.status == 1
    assert [json.loads(line)["valid"] for line in run.out.splitlines()] == [False, True]


def test_a_missing_file_is_bad_input(cli, saved):
    run = cli("verify", "none.json")
    assert (run.status, run.out) == (2, "")
    assert "none.json: No such file" in run.err


def test_another_game(cli, saved):
    run = cli("verify", "good.json", "--game", "guess-apart")
    assert run.status == 1
    assert "about another game: the payoffs differ" in run.out


def test_names_must_agree_only_where_both_sides_chose_them():
    matrix = [[2, 3], [0, 1]]
    certificate = eg.minimax(eg.Game(matrix, strategies=[["Up", "Down"], None])).certificate
    assert eg.verify(certificate, game=eg.Game(matrix)).kind == "minimax"
    with pytest.raises(eg.CertificateError, match="names differ"):
        eg.verify(certificate, game=eg.Game(matrix, strategies=[["Down", "Up"], None]))


def test_a_certificate_cannot_swap_the_default_names():
    certificate = eg.minimax(eg.Game([[5]], players=["Column", "Row"])).certificate
    with pytest.raises(eg.CertificateError, match="names differ"):
        eg.verify(certificate, game=eg.Game([[5]]))


def test_a_name_cannot_pass_for_a_part_of_the_claim():
    game = eg.Game([[5]], players=["Row is 99. That", "Column"])
    assert "to 'Row is 99. That' is 5" in eg.verify(eg.minimax(game).certificate).statement
