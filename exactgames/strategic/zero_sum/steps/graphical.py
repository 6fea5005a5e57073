"""The graphical method, for a zero-sum game in which one player has two strategies."""

from collections.abc import Sequence
from fractions import Fraction

from ....model.game import Game
from ....model.strategy import MixedStrategy
from ....model.views import mix_in_words
from ....render import Equations, Inline, Math, Name
from ....render.document import joined
from ....render.mathematics import Expression
from ....teaching.derivation import confirm
from ....teaching.sheet import (
    Mixes,
    Sheet,
    average_of_two,
    letters,
    straight_line,
    two_way_mix,
    vector,
)
from ...envelope import Envelope, Line, lower_envelope
from ...steps.lines import envelope_figure, line_equations, lines_of

_ONE = Fraction(1)


def by_graph(sheet: Sheet, game: Game) -> Mixes:
    player = 0 if game.shape[0] == 2 else 1
    # Heights are the row player's payoffs, so the column player's picture is upside down.
    sign, side, end = (-1, "upper", "lowest") if player else (1, "lower", "highest")
    letter, labels = letters(game)[player], game.strategies[1 - player]
    own = lines_of(zip(*game.matrix(player), strict=True))
    envelope = lower_envelope(own)
    lines = [Line(sign * line.start, sign * line.slope) for line in own]
    best = envelope.best[0]
    confirm(min(line.at(best) for line in own) == envelope.height, "the point is on the envelope")
    name, other = game.players[player], game.players[1 - player]

    sheet.step("Draw the payoffs")
    sheet.say(
        ["Suppose that ", two_way_mix(game, player, letter), f". For each strategy of {other}, "],
        ["the payoff ", Math("E"), f" to {game.players[0]} is a straight line in "],
        [Math(letter), ":"],
    )
    sheet.add(line_equations(game, player, lines, "E"))
    corners = [(x, sign * min(line.at(x) for line in own)) for x in envelope.corners]
    sheet.remark(
        [f"At worst for {name}, {other} picks the {'highest' if player else 'lowest'} line. That "],
        [f"gives the {side} envelope, whose corners are "],
        joined([Math(vector(corner)) for corner in corners], last=" and "),
        f". {name} wants its {end} point.",
    )
    caption = f"The payoff for each strategy of {other}. The {side} envelope is {end} at "
    sheet.add(
        envelope_figure(
            game,
            player,
            lines,
            upper=bool(player),
            marked=envelope.best,
            payee=game.players[0],
            caption=[caption, Math(letter, "=", best), "."],
        )
    )
    reply = MixedStrategy.on(envelope.holding, labels)
    if len(envelope.holding) == 2:
        _crossing(sheet, game, player, lines, envelope, reply)
    else:
        _one_line(sheet, game, player, lines, envelope)
    mix = MixedStrategy([best, 1 - best], game.strategies[player])
    return (reply, mix) if player else (mix, reply)


def _crossing(
    sheet: Sheet,
    game: Game,
    player: int,
    lines: Sequence[Line],
    envelope: Envelope,
    reply: MixedStrategy,
) -> None:
    letter, answer = letters(game)[player], letters(game)[1 - player]
    (j, share), (k, _) = envelope.holding.items()
    best, value = envelope.best[0], lines[j].at(envelope.best[0])
    confirm(lines[k].at(best) == value, "the two lines cross there")
    confirm(share * lines[j].slope + (1 - share) * lines[k].slope == 0, "their average is level")
    first, second = Name(reply.labels[j]), Name(reply.labels[k])
    sheet.say("That is where the lines of ", first, " and ", second, " cross:")
    left, right = (straight_line(letter, lines[i].start, lines[i].slope) for i in (j, k))
    _solved(sheet, (left, right), letter, best)
    sheet.say(
        ["The height there is ", value, f". {game.players[1 - player]} needs only these two, and "],
        ["gives ", first, " the probability ", Math(answer), " at which their slopes cancel, "],
        ["so that ", Math(letter), " makes no difference:"],
    )
    slopes = average_of_two(answer, lines[j].slope, lines[k].slope)
    _solved(sheet, (slopes, 0), answer, share)
    sheet.remark(f"So {game.players[1 - player]} plays ", mix_in_words(reply), ".")


def _solved(
    sheet: Sheet, sides: tuple[Expression, Expression], letter: str, root: Fraction
) -> None:
    sheet.add(Equations([(sides[0], "=", sides[1], ["so ", Math(letter, "=", root)])]))


def _one_line(
    sheet: Sheet, game: Game, player: int, lines: Sequence[Line], envelope: Envelope
) -> None:
    letter, (k,), (low, high) = letters(game)[player], envelope.holding, envelope.best
    value = lines[k].at(low)
    ends = lines[k].start, lines[k].at(_ONE)
    confirm(value == (min(ends) if player else max(ends)), "one line bounds the payoff")
    where: Inline = ["That is at ", Math(letter, "=", low)]
    if low < high:
        where = [
            ["The envelope is level for ", Math(low, "≤", letter, "≤", high), ", so any of these "],
            ["will do. Take ", Math(letter, "=", low)],
        ]
    sheet.say(
        [where, ", where the height is ", value],
        [". The line of ", Name(game.strategies[1 - player][k])],
        f" is nowhere {'below' if player else 'above'} that, ",
        f"so {game.players[1 - player]} simply plays it.",
    )
