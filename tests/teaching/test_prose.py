"""Labels are set as names and mathematics as mathematics, in every document about a table."""

from contextlib import suppress

import pytest

import exactgames as eg
from exactgames.model.views import profile_in_brackets
from exactgames.render import Document, Math, Name, Paragraph
from exactgames.strategic.explain import METHODS
from tests.render.prose import left_in_prose

CONCEPTS = ["correlated", "coarse-correlated", "rationalizable", "perfect", "ess"]
GAMES = {
    name: eg.example(name)
    for name in ("battle-of-the-sexes", "prisoners-dilemma", "rock-paper-scissors", "saddle-point")
} | {
    "oddments": eg.Game([[3, -2], [-1, 4]]),
    "envelope": eg.Game([[2, 3, 1, 5], [4, 1, 6, 0]]),
    "segment": eg.Game([[2, 1], [0, 3]], [[1, 1], [0, 2]]),
    "lines": eg.Game([[3, 0, 1], [1, 2, 0]], [[1, 3, 2], [4, 0, 3]]),
    "face": eg.Game([[2, 1, 0], [0, 3, 1]], [[2, 2, 2], [0, 1, 2]]),
    "supports": eg.Game([[3, 0, 1], [0, 2, 0], [1, 1, 4]], [[3, 0, 2], [0, 4, 1], [1, 0, 3]]),
    "ties": eg.Game([[3, 0, 1], [0, 2, 0], [1, 2, 4]], [[3, 3, 2], [0, 4, 1], [1, 0, 3]]),
    "hawks": eg.Game([[-1, 4], [0, 2]], matrix="symmetric"),
    "three": eg.Game(
        [[[3, 0], [0, 1]], [[0, 0], [1, 0]]],
        [[[1, 0], [0, 2]], [[0, 1], [3, 0]]],
        [[[2, 2], [0, 1]], [[0, 3], [1, 0]]],
    ),
}


def documents(game):
    """Of every question that the game can be asked."""
    sheets = [{}, *({"method": own} for own in METHODS), *({"concept": own} for own in CONCEPTS)]
    for options in sheets:
        with suppress(eg.InputError):
            sheet = eg.explain(game, **options)
            yield from (sheet.document(), sheet.brief().document())
    solving = [{}, {"all": True}, {"symmetric": True}, *({"concept": own} for own in CONCEPTS)]
    for options in solving:
        with suppress(eg.InputError):
            yield eg.solve(game, **options).more().report()
    yield eg.explain(game, question=True).document()
    yield eg.eliminate(game, weak=True, mixed=True).report()


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_left_in_prose(name):
    game = GAMES[name]
    labels = [[f"Zq{k}" for k in range(count)] for count in game.shape]
    game = eg.Game(*game.payoffs, strategies=labels)
    assert {text for each in documents(game) for text in left_in_prose(each, ["Zq"])} == set()


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("Then Zq must earn", ["Then ", Name("Zq"), " must earn"]),
        ("with 1 - q", ["with ", Math("1 - q")]),
        ("a 2x2 game", ["a ", Math("2 × 2"), " game"]),
        (["(", Name("J"), ", ", Name("B"), ")"], profile_in_brackets("JB")),
    ],
)
def test_the_search_finds_each_fault(wrong, right):
    assert len(left_in_prose(Document([Paragraph(wrong), Paragraph(right)]), ["Zq"])) == 1
