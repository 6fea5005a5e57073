"""The derivations of mixed perfect Bayesian equilibria, and of moves that one player ties."""

from random import Random

import pytest
import sympy

import exactgames as eg
from exactgames.extensive import Tree
from tests.oracles.mutation.belief_samples import signalling
from tests.printed import displays, read
from tests.support import COURSES

PBE = "perfect-bayesian"
UNSURE = """players: Ann, Bob
Nature
  Rain (1/4): Ann [unsure]
    Walk: 0, 1
    Drive: 2, 0
  Sun (3/4): Ann [unsure]
    Walk: 4, 1
    Drive: 2, 0
"""


def test_the_job_market_is_derived_as_a_book_does():
    sheet = eg.explain(eg.example("job-market"), concept=PBE)
    results = [lines[0].partition("⇒ ")[2] for lines in displays(sheet.blocks)]
    assert results == ["q = 2/3", "μ = 1/2", "p = 1/2"]


def test_both_mix_evenly_as_in_the_course():
    sheet = eg.explain(eg.parse(COURSES["pku-11.1"]["text"]), concept=PBE)
    results = {lines[0].partition("⇒ ")[2] for lines in displays(sheet.blocks)}
    assert results == {"q = 1/2", "μ = 1/2", "p = 1/2"}


def test_each_printed_equation_has_the_solution_that_is_printed():
    solved = 0
    for seed in range(20):
        rng = Random(seed)
        tree = Tree(signalling(rng, *rng.choice([(2, 2, 2), (2, 2, 3)]), payoffs=range(-4, 5)))
        for (line,) in displays(eg.explain(tree, concept=PBE).blocks):
            equation, _, result = line.partition(" ⇒ ")
            gap = sympy.Add(
                *(sign * read(x) for sign, x in zip((1, -1), equation.split(" = "), strict=True))
            )
            if result and len(gap.free_symbols) == 1:
                letter, value = map(read, result.split(" = "))
                assert sympy.solve(gap, letter) == [value], line
                solved += 1
    assert solved >= 8


def test_a_player_who_never_moves_gets_no_row():
    for concept in (None, "nash"):
        text = " ".join(str(eg.explain(eg.parse(UNSURE), concept=concept)).split())
        assert "Only Ann moves, and expects 3 from Walk or 2 from Drive." in text
        assert "no move" not in text
    assert "no move" not in str(eg.solve(eg.parse(UNSURE), concept="nash"))


@pytest.mark.parametrize("players", ["Ann, Bob", "Bob, Ann"])
@pytest.mark.parametrize("ask", [eg.solve, eg.explain])
def test_nor_does_one_get_a_column_if_there_are_parameters(ask, players):
    tree = eg.parse(f"parameters: x\nplayers: {players}\nAnn\n  Walk: x, x\n  Drive: 2, 2")
    text = " ".join(str(ask(tree, concept="nash")).split())
    assert "Only Ann moves, and expects x from Walk or 2 from Drive." in text
    assert "If x < 2 There is one equilibrium" in text
    assert "no move" not in text
    unknown = eg.parse("param x\n" + UNSURE.replace("Walk: 4", "Walk: x"))
    assert "(Drive), with payoffs (2, 0)" in str(eg.solve(unknown))


def test_a_tree_with_parameters_ends_with_its_answer():
    tree = eg.parse("param x\nA\n  Out: 0, 2\n  In: B\n    Fight: -1, x\n    Share: 1, 1")
    for concept in (None, "nash"):
        _, answer = str(eg.explain(tree, concept=concept, brief=True)).split("2. Answer")
        assert "If x > 1." in answer and "(Out, Fight)" in answer
