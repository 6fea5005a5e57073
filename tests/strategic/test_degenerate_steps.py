"""The steps derive every equilibrium of a degenerate game, and stop if they disagree."""

import random
import re
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from exactgames import Game, equilibria, explain
from exactgames.render import Bullets
from exactgames.render.figure import Curve
from exactgames.render.text import inline_text
from exactgames.strategic.nash.steps.envelope import by_envelope
from exactgames.strategic.nash.steps.ties import by_ties
from exactgames.teaching.derivation import StepError
from exactgames.teaching.sheet import Sheet
from tests.strategic.test_explain import words


def tied_games(shape, count):
    generator = random.Random(str(shape))
    for _ in range(count):
        top, (height, width) = generator.choice([1, 2, 3]), shape
        yield Game(
            *(
                [[generator.randint(0, top) for _ in range(width)] for _ in range(height)]
                for _ in range(2)
            )
        )


@pytest.mark.parametrize(
    ("method", "shape", "count"),
    [
        *((by_envelope, shape, 60) for shape in [(2, 2), (2, 3), (4, 2), (2, 6)]),
        *((by_ties, shape, 20) for shape in [(2, 3), (3, 3), (4, 3)]),
    ],
)
def test_the_cases_give_exactly_the_equilibria(method, shape, count):
    """Each method compares what its cases found with the list that it is given."""
    infinite = 0
    for game in tied_games(shape, count):
        complete = equilibria(game, certify=False)
        method(Sheet(), complete)
        if not complete.is_finite:
            infinite += 1
            if infinite <= 3 and not complete[-1].is_pure:
                with pytest.raises(StepError):
                    method(Sheet(), replace(complete, extreme=complete.extreme[:-1]))
    assert infinite > count / 3


def test_the_printed_cases_hold_on_a_grid():
    """Read each case back from the page, and try its probabilities by the definition."""
    for game in tied_games((2, 2), 80):
        sheet = Sheet()
        by_envelope(sheet, equilibria(game, certify=False))
        (cases,) = (block for block in sheet.blocks if isinstance(block, Bullets))
        said = {}
        for text in map(inline_text, cases.items):
            stretch = re.match(r"(?:p = (\S+)|(\S+) ([<≤]) p ([<≤]) (\S+))\. ", text)
            only, low, left, right, high = stretch.groups()
            low, high = Fraction(only or low), Fraction(only or high)
            inside = [p for p in GRID if low < p < high]
            inside += [low] if left != "<" else []
            inside += [high] if right != "<" else []
            said[text] = any(is_equilibrium(game, p, q) for p, q in product(inside, GRID))
        assert all(("no equilibrium" not in text) == holds for text, holds in said.items()), said


# Payoffs up to 3 give probabilities with denominators up to 6.
GRID = sorted({Fraction(k, n) for n in range(1, 8) for k in range(n + 1)})


def is_equilibrium(game, p, q):
    for player, (own, other) in enumerate([(p, q), (q, p)]):
        first, second = (a * other + b * (1 - other) for a, b in game.matrix(player))
        if own * first + (1 - own) * second < max(first, second):
            return False
    return True


def test_a_segment_is_argued_as_a_book_does():
    text = words(explain(Game([[2, 1], [0, 3]], [[1, 1], [0, 2]])))
    assert "R1 stays best if 2q - 2(1 - q) = 4q - 2 ≥ 0. So 1/2 ≤ q ≤ 1 gives" in text
    assert "complete search" not in text


def test_the_column_player_may_be_the_one_with_two_strategies():
    text = words(explain(Game([[3, 3], [2, 5], [0, 6]], [[3, 3], [2, 6], [3, 1]])))
    assert "2/3 < q ≤ 1. Row plays R1, against which Column is indifferent." in text
    assert "1/3 on R2, 2/3 on R3; Column plays 1/3 on C1, 2/3 on C2" in text


def test_each_strategy_is_plotted_against_the_probability():
    game = Game([[3, 0, 1], [1, 2, 0]], [[1, 3, 2], [4, 0, 3]])
    (figure,) = explain(game).figures
    curves = {inline_text(c.label): c.points for c in figure.items if isinstance(c, Curve)}
    assert [curves[label] for label in game.strategies[1]] == [
        [(0, 4), (1, 1)],
        [(0, 0), (1, 3)],
        [(0, 3), (1, 2)],
    ]
    bends = [(Fraction(1, 2), Fraction(5, 2)), (Fraction(3, 4), Fraction(9, 4))]
    assert curves["upper envelope"] == [(0, 4), *bends, (1, 3)]


def test_the_diagram_stays_the_first_figure_of_a_2x2_game():
    figures = explain(Game([[8, 0], [0, 3]], [[3, 0], [0, 8]])).figures
    assert [figure.square for figure in figures] == [True, False, False]
