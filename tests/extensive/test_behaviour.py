from fractions import Fraction
from random import Random

import pytest

import exactgames as eg
from exactgames.checker.trees import behaviour as checked
from exactgames.checker.trees.games import read_tree
from exactgames.extensive.behaviour import Behaviour
from exactgames.extensive.plans import plans
from exactgames.extensive.subgames import stages, subgame_roots
from exactgames.render.text import inline_text
from tests.extensive.random_trees import expected_payoffs, random_tree
from tests.oracles.mutation.judges import trees as judge
from tests.oracles.mutation.samples import mix


@pytest.mark.parametrize("seed", range(40))
def test_subgames_payoffs_and_best_replies_agree_with_brute_force(seed):
    rng = Random(seed)
    tree = random_tree(rng, players=rng.choice([1, 2, 3]), hidden=0.3)
    theirs, naive = read_tree(tree.as_json()), judge.Tree(tree.as_json())
    assert subgame_roots(tree) == theirs.subgames == sorted(naive.subgames())
    inner = sorted(node for stage in stages(tree) for node in {*stage.nodes} - {*stage.exits})
    assert inner == [node for node in tree.nodes if tree.children[node]]

    play = {k: tuple(mix(rng, len(own.moves))) for k, own in enumerate(tree.sets)}
    profile = Behaviour.of(tree, play)
    weights = checked.read_behaviour(theirs, profile.as_json(), "profile")
    assert profile.payoffs == expected_payoffs(tree, play)
    assert profile.payoffs == tuple(checked.expected_payoffs(theirs, weights)[0])
    assert sum(p for node, p in profile.reach.items() if tree.payoffs[node]) == 1
    for player, own in enumerate(tree.own_sets):
        best = max(expected_payoffs(tree, play | other)[player] for other in naive.pure(own))
        reply = profile.best_reply(player)
        assert best == reply.payoff == checked.best_reply(theirs, weights, player)
        assert best == profile.changed(reply.moves).payoffs[player]


@pytest.mark.parametrize("reduced", [True, False])
@pytest.mark.parametrize("seed", range(15))
def test_a_mix_of_plans_pays_as_its_behaviour_does(seed, reduced):
    rng = Random(seed)
    tree = random_tree(rng)
    game = tree.strategic_form(reduced=reduced)
    x, y = (mix(rng, count) for count in game.shape)
    mixes = [zip(plans(tree, k, reduced=reduced), own, strict=True) for k, own in enumerate([x, y])]
    cells = [p * q for p in x for q in y]
    paid = tuple(sum(p * a for p, a in zip(cells, own, strict=True)) for own in game.tables)
    assert Behaviour.from_mixes(tree, mixes).payoffs == paid


def test_strategies_in_words():
    profile = Behaviour.of(eg.example("entry-deterrence"), {0: 1, 1: (Fraction(1, 2),) * 2})
    assert inline_text(profile.in_words(0)) == "In"
    assert inline_text(profile.in_words(1)) == "1/2 on each of {Fight, Share}"
