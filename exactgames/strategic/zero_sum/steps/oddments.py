"""Oddments, for a 2x2 zero-sum game with no saddle point."""

from ....model.game import Game
from ....model.strategy import MixedStrategy
from ....model.views import mix_in_words
from ....render import Inline, Math, Matrices, Name
from ....render.mathematics import Over, listed
from ....teaching.derivation import confirm
from ....teaching.sheet import Mixes, Sheet
from ...profiles import pure_payoffs


def by_oddments(sheet: Sheet, game: Game) -> Mixes:
    (a, b), (c, d) = game.matrix(0)
    rows, cols = game.strategies
    oddments = (abs(c - d), abs(a - b)), (abs(b - d), abs(a - c))
    total = oddments[0][0] + oddments[0][1]
    mixes = tuple(
        MixedStrategy([oddment / total for oddment in own], labels)
        for own, labels in zip(oddments, game.strategies, strict=True)
    )
    value, other = pure_payoffs(game, 0, [mixes[1]])
    confirm(sum(oddments[1]) == total and value == other, "the oddments equalise the rows")
    confirm(pure_payoffs(game, 1, [mixes[0]]) == [-value] * 2, "the oddments equalise the columns")
    sheet.step("Take the oddments")
    sheet.say(
        "Take the difference of the two entries in each row, without its sign, and write it "
        "beside the other row. Do the same for the columns."
    )
    table: list[list[Inline]] = [
        ["", *map(Name, cols), "oddment"],
        [Name(rows[0]), a, b, oddments[0][0]],
        [Name(rows[1]), c, d, oddments[0][1]],
        ["oddment", *oddments[1], total],
    ]
    first, second = game.players
    sheet.add(Matrices(table, margin_rows=1, margin_columns=1, beside=first, above=second))
    sheet.remark(
        "As there is no saddle point, playing in these ratios makes the opponent's two strategies "
        "pay the same."
    )
    for name, own, mix in zip(game.players, oddments, mixes, strict=True):
        ratio = Math(listed(own, ":"))
        sheet.add_item(
            [f"{name} plays in the ratio ", ratio, ", which is ", mix_in_words(mix), "."]
        )
    average = Over([oddments[0][0], "·", a, "+", oddments[0][1], "·", c], total)
    sheet.say("Against ", Name(cols[0]), f", {first} then gets ", Math(average, "=", value), ".")
    return mixes
