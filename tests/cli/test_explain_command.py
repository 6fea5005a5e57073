import io
import sys

import pytest

from exactgames import verify
from exactgames.cli import main

PIVOT = "2 -1 6\n0 1 -1\n-2 2 1\n"


@pytest.mark.parametrize(
    ("flags", "start"),
    [
        ([], "Rock"),
        (["--format", "markdown"], "# Rock"),
        (["--format", "latex"], r"\documentclass"),
        (["--format", "latex", "--fragment"], "% The preamble needs"),
        (["--format", "html"], "<!DOCTYPE html>"),
    ],
)
def test_formats(cli, flags, start):
    run = cli("explain", "rock-paper-scissors", *flags)
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith(start)
    assert "\x1b" not in run.out


def test_files(cli, tmp_path):
    page, picture, proof = (tmp_path / name for name in ("a.tex", "a.svg", "a.json"))
    run = cli("explain", "coordination", "-o", page, "--figure", picture, "--certificate", proof)
    assert (run.status, run.out, run.err) == (0, "", "")
    assert r"\addplot" in page.read_text()
    assert "3/11" in picture.read_text()
    assert verify(proof).kind == "all-equilibria"


@pytest.mark.parametrize("pivots", ["1,1 2,2", "1,1;2,2", "(1, 1), (2, 2)"])
def test_following_a_book(cli, pivots):
    run = cli("explain", "-", "--shift", "2", "--pivots", pivots, stdin=PIVOT)
    assert "x_3 │ 4/5 -8/5 39/5 │ 1/5" in " ".join(run.out.split())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--method", "oddments"], "the method oddments does not apply: it needs a 2x2 game"),
        (["--method", "luck"], "invalid choice"),
        (["--pivots", "1 1"], "--pivots takes row,column pairs"),
        (["--shift", "-1/2"], "the shift is too small"),
        (["--figure", "a.png"], "has no figure"),
        (["--figure", "a.gif"], "must end in .svg, .png or .pdf"),
        (["-o", "a.pdf"], "run pdflatex"),
    ],
)
def test_bad_requests(cli, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    run = cli("explain", "-", *flags, stdin=PIVOT)
    assert (run.status, run.out) == (2, "")
    assert message in run.err
    assert not list(tmp_path.iterdir())


def test_a_figure_without_matplotlib(cli, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    run = cli("explain", "coordination", "--figure", tmp_path / "a.png")
    assert run.status == 2
    assert "exactgames[plot]" in run.err


def test_an_ascii_terminal(monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert main(["explain", "guess-within-one", "--method", "shifting"]) == 0
    text = sys.stdout.buffer.getvalue().decode("ascii")
    assert "Delta E = d(2p_1 - 2p_4)" in text
    assert "\\" not in text
