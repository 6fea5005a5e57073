"""Best replies, pure equilibria, Pareto efficiency, dominance and security, against brute force."""

import json
import pickle
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import exactgames as eg
from exactgames.model.arrays import nest
from exactgames.strategic.dominance.dominated import dominance
from tests.support import CASES, bimatrix_games, case_game, fractions, gambit_games

PAYOFFS = st.sampled_from([-1, 0, 1, 2, Fraction(1, 2), Fraction(2, 3)])


@st.composite
def games(draw):
    shape = draw(st.lists(st.integers(1, 3), min_size=2, max_size=4))
    cells = len(list(product(*map(range, shape))))
    table = st.lists(PAYOFFS, min_size=cells, max_size=cells)
    return eg.Game(*(nest(draw(table), shape) for _ in shape))


def earns(game, player, strategy, profile):
    return game.payoff(*profile[:player], strategy, *profile[player + 1 :])[player]


def is_best_reply(game, player, profile):
    best = max(earns(game, player, k, profile) for k in range(game.shape[player]))
    return game.payoff(*profile)[player] == best


@given(games())
def test_stars_and_pure_equilibria(game):
    replies, found = eg.best_replies(game), eg.pure_equilibria(game)
    stars = {
        cell: tuple(is_best_reply(game, player, cell) for player in range(len(cell)))
        for cell in game.profiles()
    }
    assert {cell: replies.stars(*cell) for cell in stars} == stars
    assert list(found.profiles) == [cell for cell in stars if all(stars[cell])]
    for item, cell in zip(found, found.profiles, strict=True):
        assert [mix.support for mix in item.strategies] == [(k,) for k in cell]
        assert item.payoffs == game.payoff(*cell)


@given(games())
def test_replies_to_even_mixes(game):
    mixes = [[Fraction(1, count)] * count for count in game.shape[:-1]]
    last = len(mixes)
    result = eg.best_replies(game, player=last, against=mixes[0] if last == 1 else mixes)
    sums = [sum(row) for row in game.matrix(last)]
    assert result.replies == tuple(k for k, total in enumerate(sums) if total == max(sums))


@given(games())
def test_pareto(game):
    cells = {cell: game.payoff(*cell) for cell in game.profiles()}
    efficient = [
        cell
        for cell, own in cells.items()
        if not any(
            other != own and tuple(map(max, other, own)) == other for other in cells.values()
        )
    ]
    result = eg.pareto(game)
    assert list(result) == efficient
    assert result.total == max(map(sum, cells.values()))
    assert list(result.largest_total) == [k for k, own in cells.items() if sum(own) == result.total]


@given(games(), st.booleans())
def test_pure_dominance(game, weak):
    def beats(player, a, b):
        gains = [earns(game, player, a, c) - earns(game, player, b, c) for c in game.profiles()]
        return min(gains) > 0 or (weak and min(gains) == 0 < max(gains))

    result = dominance(game, weak=weak)
    for player, count in enumerate(game.shape):
        own = range(count)
        beaten = [b for b in own if any(beats(player, a, b) for a in own)]
        dominant = [a for a in own if all(a == b or beats(player, a, b) for b in own)]
        assert list(result.dominated[player]) == beaten
        assert [result.dominant[player]] == (dominant or [None])


@settings(max_examples=40)
@given(bimatrix_games(5, st.integers(-3, 3).map(lambda n: Fraction(n, 2))), st.booleans())
def test_mixed_dominance_agrees_with_scipy(game, weak):
    """A strategy is undominated when it is a best reply to a belief, a full one if weak."""
    rows = game.matrix(0)
    beaten = []
    for k, own in enumerate(rows):
        margins = [[float(a - b) for a, b in zip(row, own, strict=True)] for row in rows]
        width = len(own)
        bounds = [0] * len(rows) + [-1]
        belief = linprog([0] * width, [*margins, [-1] * width], bounds, bounds=(int(weak), None))
        beaten += [k] * (not belief.success)
    assert list(dominance(game, weak=weak, mixed=True).dominated[0]) == beaten


@given(bimatrix_games())
def test_security_levels_are_the_values_of_each_players_own_matrix(game):
    values = tuple(eg.minimax(eg.Game(game.matrix(player))).value for player in (0, 1))
    assert eg.security(game).levels == values


def test_published_security_levels():
    (case,) = (case for case in CASES if "safety_levels" in case.get("published", ()))
    assert eg.security(case_game(case)).levels == fractions(case["published"]["safety_levels"])
    assert eg.security(eg.example("guess-apart")).levels == fractions(["3/4", "3/4"])
    assert eg.security(eg.example("guess-together")).levels == fractions(["1/4", "1/4"])


def test_pure_equilibria_of_gambits_games():
    expected = json.loads((gambit_games() / "expected.json").read_text())
    for case in expected:
        found = eg.pure_equilibria(eg.Game(*case["payoffs"]))
        assert list(map(list, found.profiles)) == sorted(case["pure_equilibria"])


def test_denominators_too_varied_to_scale():
    game = eg.Game([[Fraction(1, 2**1500), Fraction(1, 3**1500)]], [[0, 1]])
    assert eg.pure_equilibria(game).profiles == ((0, 1),)
    assert list(eg.pareto(game)) == [(0, 0), (0, 1)]


@pytest.mark.parametrize(
    "solver", [eg.best_replies, eg.pure_equilibria, eg.pareto, eg.security, dominance]
)
def test_results_pickle_and_a_name_is_no_game(solver):
    result = solver(eg.example("up-down"))
    assert str(pickle.loads(pickle.dumps(result))) == str(result)
    with pytest.raises(eg.InputError, match="takes a Game"):
        solver("up-down")


@pytest.mark.parametrize("against", [None, [1, 1], [2, -1], [1], "Left"])
def test_a_bad_mix_to_reply_to(against):
    with pytest.raises(eg.InputError):
        eg.best_replies(eg.example("up-down"), player=0, against=against)
