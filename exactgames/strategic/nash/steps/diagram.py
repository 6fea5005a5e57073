"""The best-reply diagram of a 2x2 game: the equilibria are where the two graphs meet."""

from fractions import Fraction

from ....model.game import Game
from ....render import Inline, Math, Name
from ....render.document import joined
from ....render.figure import Axis, Curve, Figure, Point, Polygon
from ....teaching.derivation import confirm
from ....teaching.glossary import BEST_REPLY, NASH_EQUILIBRIUM
from ....teaching.sheet import Sheet, letters, simplified_average, two_way_mix
from ...envelope import Line
from ..equilibrium_set import Equilibria

_ZERO, _ONE = Fraction(0), Fraction(1)


def best_reply_diagram(sheet: Sheet, complete: Equilibria, *, with_working: bool) -> None:
    """Draw both graphs; `with_working` if no earlier step has found where each player is
    indifferent."""
    game = complete.game
    names = letters(game)
    gains = [_gain(game, player) for player in (0, 1)]
    places = [(item.row[0], item.col[0]) for item in complete]
    for place in places:
        for player, gain in enumerate(gains):
            own, gained = place[player], gain.at(place[1 - player])
            confirm(gained == 0 or own == int(gained > 0), "the equilibrium lies on both graphs")
    sheet.step("Draw the best replies")
    if with_working:
        mixes = [two_way_mix(game, player, names[player]) for player in (0, 1)]
        sheet.say("Suppose that ", mixes[0], ", and that ", mixes[1], ".")
    rules: list[Inline] = []
    for player, gain in enumerate(gains):
        first, second = map(Name, game.strategies[player])
        letter = names[1 - player]
        if with_working:
            written = Math(simplified_average(letter, gain.at(_ONE), gain.start))
            who = game.players[player]
            sheet.say(
                "By playing ", first, " rather than ", second, f", {who} gains ", written, "."
            )
        rule = _rule(gain, letter, first, second)
        rules.append([f"{game.players[player]}'s ", BEST_REPLY, " is ", rule])
    sheet.say(joined(rules, " "))
    axes = [
        Axis(
            [Math(names[player]), ", the probability of ", Name(game.strategies[player][0])],
            [*(place[player] for place in places), 0, 1],
        )
        for player in (0, 1)
    ]
    graphs = [_graph(gain, player, game.players[player]) for player, gain in enumerate(gains)]
    caption: Inline = [
        "The best replies of both players. Wherever the two graphs meet there is a ",
        [NASH_EQUILIBRIUM, "."],
    ]
    points = [Point(*place) for place in places]
    sheet.add(Figure(caption, axes[0], axes[1], [*graphs, *points], square=True))


def _gain(game: Game, player: int) -> Line:
    """What the first strategy gains over the second, as a line in the other player's
    probability."""
    (a, b), (c, d) = game.matrix(player)
    return Line(b - d, (a - c) - (b - d))


def _turning_point(gain: Line) -> Fraction | None:
    if gain.slope and 0 <= (root := -gain.start / gain.slope) <= 1:
        return root
    return None


def _rule(gain: Line, letter: str, first: Name, second: Name) -> Inline:
    root = _turning_point(gain)
    if root is None:
        always = first if gain.start > 0 else second
        return [always if gain.start else "any mix", ", whatever ", Math(letter), " is."]
    above, below = (first, second) if gain.slope > 0 else (second, first)
    return [
        [below, " for ", Math(letter, "<", root), ", "] if root > 0 else "",
        [above, " for ", Math(letter, ">", root), ", "] if root < 1 else "",
        ["and any mix at ", Math(letter, "=", root), "."],
    ]


def _graph(gain: Line, player: int, name: str) -> Curve | Polygon:
    if not gain.start and not gain.slope:
        return Polygon([(0, 0), (1, 0), (1, 1), (0, 1)], name)
    root = _turning_point(gain)
    # Pairs of the player's own probability and the other's.
    if root is None:
        path = [(Fraction(gain.start > 0), other) for other in (_ZERO, _ONE)]
    else:
        before, after = Fraction(gain.slope < 0), Fraction(gain.slope > 0)
        path = [(before, _ZERO), (before, root), (after, root), (after, _ONE)]
    if player == 0:
        return Curve(path, name, "bold")
    # Thinner, so that both show where they run together.
    return Curve([(other, own) for own, other in path], name)
