"""The inequalities as they are printed, against brute force and against the books."""

from fractions import Fraction as F
from random import Random

import pytest
import sympy

import exactgames as eg
from exactgames.repeated import repeat, standard_strategies
from exactgames.repeated.argument import Argument
from tests.printed import displays, margin, read
from tests.repeated.brute_force import Side, as_machine, random_game, random_machine

DELTA = sympy.Symbol("δ")
FACTORS = [F(k, 6) for k in range(6)]
ENDINGS = [[[1, 1], [1, 1]], [[0, 0], [0, 0]], [[0, 1], [1, 0]], [[0, 1], [0, 1]]]
DILEMMA = eg.example("dilemma")


def where_they_hold(pair, **values):
    """The factors that meet all the printed inequalities. Those of one display must agree."""
    kept = set(FACTORS)
    argument = Argument.of(pair.play, pair.subgame_perfect)
    for lines in displays([*argument.cooperation(), *argument.credibility(worked=True)]):
        margins = [
            margin(line).subs({sympy.Symbol(k): x for k, x in values.items()}) for line in lines
        ]
        first, *rest = (
            {x for x in FACTORS if own.xreplace({DELTA: sympy.Rational(x)}) >= 0} for own in margins
        )
        assert all(other == first for other in rest), lines
        kept &= first
    return kept


def test_the_inequalities_hold_just_where_brute_force_finds_no_deviation():
    proper = 0
    for seed in range(20):
        rng = Random(seed)
        m, n = rng.choice([(2, 2)] * 4 + [(2, 3)])
        game, first = random_game(rng, (m, n)), random_machine(rng, m, n, 2)
        if seed % 2 and m == n:  # a dilemma, a trigger, and some way to end the punishment
            game = eg.Game([[rng.randint(4, 6), 0], [7, rng.randint(1, 2)]], matrix="symmetric")
            first[:] = [([1, 0], [[0, 1], [1, 1]]), ([0, 1], rng.choice(ENDINGS))]
        machines = first, first if m == n and seed % 4 else random_machine(rng, n, m, 2)
        pair = repeat(game, *map(as_machine, machines))
        assert "Answer" in str(eg.explain(pair, brief=True))
        if Argument.of(pair.play, pair.subgame_perfect):
            sides = {x: [Side(game, machines, k, x) for k in (0, 1)] for x in FACTORS}
            safe = {x for x in FACTORS if all(s.survives_one_round_deviations() for s in sides[x])}
            assert where_they_hold(pair) == safe
            proper += 0 < len(safe) < len(FACTORS)
    assert proper >= 3


def test_the_inequalities_with_parameters_agree_with_the_sets_for_numbers():
    values = {"T": 4, "R": 3, "P": 1, "S": 0}
    numbers = standard_strategies(DILEMMA.at(**values))
    for name, pair in standard_strategies(DILEMMA).items():
        expected = {x for x in FACTORS if x in numbers[name].subgame_perfect}
        assert where_they_hold(pair, **values) == expected == where_they_hold(numbers[name])


@pytest.mark.parametrize("shown", [str, lambda pair: str(eg.explain(pair, brief=True))])
def test_grim_trigger_is_one_inequality_and_a_credible_punishment(shown):
    text = " ".join(shown(repeat(DILEMMA, "grim")).split())
    order = ["R/(1 - δ) ≥ T + P δ/(1 - δ)", "δ ≥ (T - R)/(T - P)", "the punishment is credible"]
    assert sorted(map(text.index, order)) == list(map(text.index, order))
    assert "machine" not in text


def test_a_punishment_that_is_no_equilibrium_is_not_called_credible():
    game = eg.Game([[3, 0, 0], [5, 1, 0], [0, 0, -1]], matrix="symmetric")
    pair = repeat(game, "grim", cooperate=(0, 0), punish=(2, 2))
    assert "is credible" not in " ".join(str(pair).split())
    assert "That holds for no δ." in " ".join(str(pair).split())


def test_a_mixed_punishment_counts_at_its_expected_payoff():
    game = eg.parse("4, 4 | 0, 6 | 0, 0\n6, 0 | 2, 0 | 0, 2\n0, 0 | 0, 2 | 2, 0")
    pair = repeat(game, "grim", cooperate=(0, 0), punish=([0, "1/2", "1/2"],) * 2)
    assert where_they_hold(pair) == {x for x in FACTORS if x in pair.subgame_perfect}
    assert "4/(1 - δ) ≥ 6 + δ/(1 - δ)" in str(pair)


def test_the_series_start_as_their_closed_forms_do():
    sheet = eg.explain(repeat(DILEMMA, "tit-for-tat"))
    sums = [line for lines in displays(sheet.blocks) for line in lines if "+ … =" in line]
    assert len(sums) == 2
    for line in sums:
        start, closed = map(read, line.split("+ … ="))
        expansion = closed.series(DELTA, 0, sympy.degree(start, DELTA) + 1).removeO()
        assert sympy.expand(expansion - start) == 0


def test_a_cartel_has_the_payoffs_of_the_course():
    # Oregon's key: 5625/2 by colluding, 50625/16 by deviating, and 2500 in the equilibrium.
    cartel = eg.continuous.collusion(eg.example("cournot").at(a=151, b=1, c=1))
    text = " ".join(str(eg.explain(cartel, brief=True)).split())
    for words in ("π^C = 5625/2 each", "π^D = 50625/16 each", "π^N = 2500 each", "δ ≥ 9/17"):
        assert words in text
