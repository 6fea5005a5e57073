"""Every command that searches can be stopped, and then gives what it has."""

import json
from fractions import Fraction
from itertools import count

import pytest

import exactgames as eg
from exactgames import yao
from exactgames.algebra.cases import sweep
from exactgames.base.deadline import Deadline, _running
from exactgames.repeated import finitely_repeated

FORMULA = "maj(a, b, c) & maj(d, e, f)"
SEARCHES = [
    ["solve", "guess-within-one"],
    ["solve", "hawk-dove"],
    ["explain", "guess-within-one"],
    ["explain", "hawk-dove"],
    ["eliminate", "guess-within-one", "--mixed"],
    ["eliminate", "hawk-dove"],
    ["check", "guess-within-one", "--value", "-1/2"],
    ["repeat", "dilemma"],
    ["repeat", "dilemma", "--row", "grim", "--explain"],
    ["yao", "--formula", FORMULA, "--explain"],
    ["yao", "--formula", FORMULA, "--distribution", "uniform", "--json"],
    ["yao", "--height", "2"],
]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A second passes each time that the clock is read."""
    monkeypatch.setattr("exactgames.base.deadline.monotonic", count().__next__)


def press_ctrl_c(monkeypatch, after):
    readings = count()

    def interrupting():
        if next(readings) == after:
            raise KeyboardInterrupt
        return 0

    monkeypatch.setattr("exactgames.base.deadline.monotonic", interrupting)


@pytest.mark.parametrize("command", SEARCHES, ids=" ".join)
def test_a_search_obeys_its_time_limit(cli, command):
    assert cli(*command, "--time-limit", "0.5").status == 3
    assert cli(*command, "--time-limit", "0").status == 2


def test_an_elimination_keeps_the_rounds_that_it_finished():
    # In the traveller's dilemma, each round removes only the highest claim.
    claims = [[min(a, b) + 2 * ((a < b) - (a > b)) for b in range(6)] for a in range(6)]
    game = eg.Game(claims, matrix="symmetric")
    whole, part = eg.eliminate(game, weak=True), eg.eliminate(game, weak=True, time_limit=30)
    assert 0 < len(part.rounds) < len(whole.rounds)
    assert part.rounds == whole.rounds[: len(part.rounds)]
    assert part.stopped == "the time limit was reached"
    assert "more may go" in str(part)
    assert "No strategy is" not in str(eg.eliminate(game, time_limit=0.5))


def test_a_derivation_keeps_its_steps_and_claims_nothing():
    derivation = eg.explain(eg.example("guess-within-one"), time_limit=0.5)
    assert derivation.certificate is None
    assert str(derivation).endswith("The solution is incomplete: the time limit was reached.")


def test_ctrl_c_keeps_the_standard_strategies_that_were_finished(cli, monkeypatch):
    arguments = "repeat", "prisoners-dilemma", "--punish", "2", "2", "--json"
    whole = json.loads(cli(*arguments).out)["strategies"]
    press_ctrl_c(monkeypatch, 60)
    run = cli(*arguments)
    part = json.loads(run.out)
    assert (run.status, part["stopped"]) == (3, "it was interrupted")
    assert 0 < len(part["strategies"]) < len(whole)
    assert part["strategies"].items() <= whole.items()


def test_ctrl_c_keeps_the_rows_of_a_sheet_that_were_marked(cli, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("exactgames.marking.check.mark_count", interrupt)
    sheet = "value,count\n0,\n,1\n0,\n"
    run = cli("check", "rock-paper-scissors", "--answers", "-", "--json", stdin=sheet)
    verdicts = [answer["verdict"] for answer in json.loads(run.out)["answers"]]
    assert (run.status, verdicts) == (3, ["right", "undecided", "undecided"])


def test_a_stopped_yao_search_gives_a_certified_lower_bound():
    part = yao.solve(FORMULA, time_limit=40)
    assert part.stopped == "the time limit was reached"
    assert Fraction(15, 4) < part.value <= yao.solve(FORMULA).randomized  # uniform inputs cost 15/4
    assert [certificate.kind for certificate in part.certificates] == ["distribution-bound"]
    assert "not found" in str(part.report().blocks)


def test_ctrl_c_keeps_the_games_that_were_made(cli, monkeypatch):
    press_ctrl_c(monkeypatch, None)
    arguments = "make", "--count", "40", "--seed", "1", "--json"
    whole = cli(*arguments).out.splitlines()
    searches = count()

    def enter(deadline, entered=Deadline.__enter__):
        if not _running.get() and next(searches) == 5:
            press_ctrl_c(monkeypatch, 0)
        return entered(deadline)

    monkeypatch.setattr(Deadline, "__enter__", enter)
    run = cli(*arguments)
    assert (run.status, len(run.out.splitlines())) == (3, 5)
    assert "interrupted after 5 of the 40 games" in run.err
    assert run.out.splitlines() == whole[:5]


def test_few_totals_are_carried_on_once_the_time_is_up():
    game = eg.Game([[7, 0, 0], [90, 31, 0], [0, 0, 503]], matrix="symmetric")
    result = finitely_repeated(game, 30, time_limit=0.5)
    assert result.stopped == "the time limit was reached"
    assert max(len(subgame.totals) for subgame in result.subgames) <= 3 * 9
    assert eg.verify(result.certificate)


def test_cases_that_there_is_no_time_to_prove_are_left_undecided(monkeypatch):
    monkeypatch.setattr("exactgames.base.deadline.monotonic", lambda: 60 * len(proved))
    proved, prove = [], sweep._parts

    def slowly(*given):
        proved.append(prove(*given))
        return proved[-1]

    monkeypatch.setattr(sweep, "_parts", slowly)
    game = eg.parse("parameters: c\n3 players choose A or B\nA pays 3-c, 2-c, 1-c\nB pays 0")
    result = eg.solve(game, time_limit=30)
    assert result.as_json()["undecided"] == [["c - 1 >= 0"]]
    assert len(result.as_json()["cases"]) == 1
    assert eg.verify(result.certificates[0])
