"""What the strategies for trees and for several players draw, and what they shrink to."""

import numpy as np
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import exactgames as eg
from exactgames.testing import many_player_games, trees


def smallest(strategy, condition):
    return find(strategy, condition, settings=settings(phases=[Phase.generate, Phase.shrink]))


def magnitudes(tree):
    return sorted(abs(leaf[0]) for leaf in tree.payoffs if leaf)


@pytest.mark.parametrize("players", [1, 2, 3])
@settings(max_examples=25)
@given(data=st.data())
def test_trees_have_perfect_recall(players, data):
    tree = data.draw(trees(players=players, zero_sum=True, entries=st.floats(-1, 1)))
    names = [tree.sets[number].name for own in tree.own_sets for number in own]
    assert (tree.has_perfect_recall, tree.constant_sum, len(tree.players)) == (True, 0, players)
    assert len(set(names)) == len(names)
    assert max(len(tree.history(node)) for node in tree.nodes) <= 4


@settings(max_examples=15)
@given(many_player_games(players=4, strategies=2, zero_sum=True, entries=st.integers(1, 2)))
def test_tables_keep_to_their_options(game):
    assert (len(game.shape), game.is_zero_sum) == (4, True)
    assert max(game.shape) <= 2 and set(game.tables[0]) <= {1, 2}


def test_a_payoff_deep_in_a_tree_shrinks_to_one_move():
    tree = smallest(trees(zero_sum=True), lambda tree: magnitudes(tree)[-1] >= 5)
    assert (len(tree.nodes), magnitudes(tree)) == (3, [0, 5])


def test_the_need_to_mix_shrinks_to_matching_pennies():
    def needs_mixing(tree):
        return not tree.has_perfect_information and not eg.pure_equilibria(
            tree.strategic_form(reduced=True)
        )

    tree = smallest(trees(depth=2, zero_sum=True), needs_mixing)
    assert (len(tree.nodes), magnitudes(tree)) == (7, [0, 0, 1, 1])


def test_many_tables_have_no_pure_equilibrium():
    lacking = []

    @settings(max_examples=60)
    @given(many_player_games())
    def draw(game):
        assert max(abs(payoff) for table in game.tables for payoff in table) <= 9
        lacking.append(not eg.pure_equilibria(game))

    draw()
    assert sum(lacking) >= 10


def test_a_table_sheds_the_strategies_that_do_not_matter():
    game = smallest(many_player_games(strategies=2), lambda game: max(game.tables[1]) >= 5)
    assert [list(table) for table in game.tables] == [[0], [5], [0]]
    game = smallest(many_player_games(strategies=2), lambda game: not eg.pure_equilibria(game))
    assert sorted(game.shape) == [1, 2, 2]
    assert np.abs(game.to_arrays()).sum() == 4


@pytest.mark.parametrize(
    ("strategy", "options", "message"),
    [
        (trees, {"depth": 0}, "depth must be"),
        (trees, {"entries": [1, 2]}, "entries must be a strategy"),
        (many_player_games, {"players": 1}, "players must be"),
        (many_player_games, {"players": 9}, "the limit"),
    ],
)
def test_bad_options(strategy, options, message):
    with pytest.raises(eg.InputError, match=message):
        strategy(**options)
