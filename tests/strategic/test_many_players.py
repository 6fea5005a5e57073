"""Mixed equilibria of three or more players, against msolve's answers and against z3."""

import json
import warnings
from fractions import Fraction
from itertools import chain

import pytest

import exactgames as eg
from exactgames.strategic.many_players import search, solve
from exactgames.strategic.many_players.search import equilibrium_set
from tests.oracles import real_arithmetic
from tests.oracles.real_arithmetic import random_game
from tests.support import DATA, gambit_games, program

# Found by msolve over every support.
CASES = {case["id"]: case for case in json.loads((DATA / "many-players.json").read_text())}


def game_of(case):
    if "payoffs" in case:
        return eg.Game(*case["payoffs"])
    with warnings.catch_warnings(action="ignore"):
        return eg.read(gambit_games().parent / case["file"])


def is_number(ours, theirs):
    if isinstance(theirs, str) or isinstance(ours, str):
        return ours == theirs
    low, high = map(Fraction, ours["between"])
    degree = ours["polynomial"] and len(ours["polynomial"]) - 1
    return (
        low < Fraction(theirs["near"]) < high < low + Fraction(1, 10**12)
        and degree == (theirs["degree"] if theirs["degree"] <= 12 else None)
        and ours["polynomial"] == theirs.get("polynomial", ours["polynomial"])
    )


@pytest.mark.parametrize("name", CASES)
def test_known_answers(name):
    case, result = CASES[name], eg.solve(game_of(CASES[name]), all=True)
    data = result.as_json()
    assert (data["mixed_complete"], not data["families"]) == (True, case["finite"])
    assert bool(result.unproved) != case["finite"]
    ours = [list(chain(*own["strategies"])) for own in data["equilibria"] + data["mixed"]]
    matches = [sum(all(map(is_number, a, chain(*b))) for a in ours) for b in case["points"]]
    # The second point of this game is the end of a segment.
    assert matches == ([1, 0] if name == "perfect3.nfg" else [1] * len(ours))
    segments = [
        {"support": own["support"], "weight_on_first": list(ends.values())}
        for own in data["families"]
        for ends in own["parameters"].values()
    ]
    assert all(segment in segments for segment in case.get("segments", []))


@pytest.mark.parametrize(("shape", "count"), [((2, 2, 2), 30), ((3, 2, 2), 3), ((2, 1, 3), 5)])
def test_z3_agrees_on_games_full_of_ties(shape, count):
    games = [random_game(seed, shape, 2) for seed in range(count)]
    questions = [real_arithmetic.question(own, eg.solve(own, all=True).as_json()) for own in games]
    assert real_arithmetic.answers(program("z3"), questions) == ["unsat"] * count


def test_z3_notices_what_is_left_out():
    game = game_of(CASES["2x2x2-seed2"])
    questions = [
        real_arithmetic.question(game, eg.solve(game).as_json() | {key: []})
        for key in ("families", "equilibria")
    ]
    assert real_arithmetic.answers(program("z3"), questions) == ["sat", "sat"]


def with_advantages(*advantages):
    """The 2x2x2 game in which each first strategy earns this function of p, q and r."""
    return eg.Game.from_function(
        lambda *own: [f(*own) if x else 0 for f, x in zip(advantages, own, strict=True)],
        *[[1, 0]] * 3,
        players=["A", "B", "C"],
    )


def level(p, q, r):
    return 0


def words(game):
    return [family["words"] for family in eg.solve(game).as_json()["families"]]


def test_families_within_others_are_not_listed():
    assert words(with_advantages(level, level, level)) == [
        "A plays 1 with any probability, B plays 1 with any probability, "
        "and C plays 1 with any probability"
    ]


def test_a_region_with_a_curved_border():
    found = words(with_advantages(level, level, lambda p, q, r: 4 * p * q - 1))
    assert (
        "C plays 1, A plays 1 with any probability p, and B plays 1 with any probability q, "
        "where 4p q ≥ 1"
    ) in found
    assert len(found) == 3


def test_a_double_root_is_found_and_not_called_certified():
    game = with_advantages(
        lambda p, q, r: 9 * q * r - 1, lambda p, q, r: p - r, lambda p, q, r: 3 * p + 3 * q - 2
    )
    result = eg.solve(game)
    assert [["1/3", "2/3"]] * 3 in [own["strategies"] for own in result.as_json()["mixed"]]
    assert [[0, 1]] * 3 in result.certificates[1]["claim"]["unsettled"]
    claim = eg.verify(result.certificates[1])
    assert claim.verdict == "valid, but PARTLY UNDECIDED" and [[0, 1]] * 3 in claim.undecided
    assert "computed, not certified" in result.unproved


def test_equilibria_that_floating_point_cannot_tell_apart():
    game = with_advantages(
        lambda p, q, r: 9 * q * r - 1 + Fraction(2, 10**60),
        lambda p, q, r: p - r,
        lambda p, q, r: 3 * p + 3 * q - 2,
    )
    first, second = (own for own in equilibrium_set(game).mixed if own.support == ((0, 1),) * 3)
    assert 0 < abs(first.strategies[0][0] - second.strategies[0][0]) < Fraction(1, 10**29)


def test_a_box_is_refined_on_request():
    case = CASES["2x2x2x2x2-seed2"]
    (boxed,) = (own for own in eg.solve(game_of(case), all=True).mixed if own.is_boxed)
    low, high = boxed.strategies[0][0].refined("1e-50").between
    assert high - low <= Fraction(1, 10**50)
    known = (own[0][0]["near"] for own in case["points"] if isinstance(own[0][0], dict))
    assert min(abs(Fraction(near) - low) for near in known) < Fraction(1, 10**19)


def test_released_keys_keep_their_meaning():
    game = game_of(CASES["2x2x2-seed3"])
    data = eg.solve(game, all=True).as_json()
    assert (data["equilibria"], data["complete"], data["mixed_searched"]) == ([], False, True)
    assert data["certified"][:2] == ["pure-equilibria", "algebraic-equilibria"]
    assert eg.solve(game, mixed=True).certificates[0].kind == "algebraic-equilibria"
    assert eg.solve(with_advantages(*[lambda p, q, r: 1] * 3)).complete


def test_a_large_game_is_searched_only_on_request(monkeypatch):
    game = random_game(0, (4, 3, 3), 99)
    assert eg.solve(game).as_json()["mixed_searched"] is False
    monkeypatch.setattr(search, "MOST_SUPPORTS", 700)
    assert "more than 700 supports" in " ".join(str(eg.solve(game, all=True)).split())


def test_only_the_users_own_limit_is_a_stop(monkeypatch):
    game = random_game(0, (3, 3, 3), 99)
    monkeypatch.setattr(solve, "_FOR_A_SMALL_GAME", 1e-9)
    for limit in (None, 1e-9):
        result = eg.solve(game, time_limit=limit)
        data = result.as_json()
        assert (len(data["undecided"]), data["mixed_complete"]) == (343, False)
        assert result.is_settled == (data["stopped"] is None) == (limit is None)


@pytest.mark.parametrize("seed", range(8))
def test_the_working_reaches_the_answer_of_solve(seed):
    game = random_game(seed, (2, 2, 2), 2 + seed % 2 * 7)
    text = " ".join(str(eg.explain(game, method="supports")).split())
    data = eg.solve(game).as_json()
    assert all(family["words"] in text for family in data["families"])
    assert ("infinitely many" in text) == bool(data["families"])
    assert text.count("Equilibrium:") >= len(data["mixed"])


def test_the_working_says_which_advantage_gives_each_equation():
    game = with_advantages(
        lambda p, q, r: 1 - q - r, lambda p, q, r: 1 - p - r, lambda p, q, r: 1 - p - q
    )
    text = " ".join(str(eg.explain(game, method="supports")).split())
    assert "D_1 = 0, that is q + r - 1 = 0, gives r = 1 - q" in text
    assert "D_2 = 0, that is p - q = 0, gives q = p" in text
    assert "D_3 = 0, that is 2p - 1 = 0, gives p = 1/2" in text


def test_symmetric_equilibria_are_listed_first():
    volunteers = eg.Game.from_function(lambda *own: [4 * max(own) - x for x in own], *[[1, 0]] * 3)
    first, *others = eg.solve(volunteers).as_json()["mixed"]
    assert (first["strategies"], len(others)) == ([["1/2", "1/2"]] * 3, 3)


@pytest.mark.parametrize("shape", [(2, 3, 2), (2, 2, 3), (3, 2, 2), (1, 2, 2), (2, 2, 2, 2)])
def test_the_table_that_solve_prints_reads_back(shape):
    game = random_game(0, shape, 9)
    table = "\n\n".join(own for own in str(eg.solve(game, pure=True)).split("\n\n") if "┌" in own)
    assert eg.parse(table).as_json() == game.as_json()
