"""Correlated equilibria worked out: the incentive constraints, the best one, and the payoff set."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from operator import mul

from ...base.deadline import Deadline
from ...linear.scaling import Rational
from ...model.certificate import Certificate
from ...model.game import Game
from ...model.views import left_out, matrices, payoffs_in_brackets
from ...render import Equations, Inline, Math, Name
from ...render.document import Equation, joined
from ...render.figure import Axis, Curve, Figure, Point, Polygon, convex_region
from ...render.mathematics import Expression, Sub, linear
from ...teaching.derivation import Derivation, confirm
from ...teaching.glossary import (
    COARSE_CORRELATED_EQUILIBRIUM,
    CORRELATED_EQUILIBRIUM,
    NASH_EQUILIBRIUM,
)
from ...teaching.sheet import Sheet
from ..concepts import conclude
from ..nash.equilibria import equilibria
from ..steps.frame import worked
from .equilibria import correlated_equilibria
from .incentives import Deviation, Incentives
from .polytope import Maximum, maximum, polygon

_MOST_WRITTEN = 16  # outcomes
_MOST_DRAWN = 36
_MOST_CONSTRAINTS = 24
_MOST_LABELLED = 6


def explain(game: Game, *, coarse: bool = False, time_limit: float | None = None) -> Derivation:
    return worked(game, partial(_write, coarse=coarse), time_limit)


explain_coarse = partial(explain, coarse=True)


def _write(sheet: Sheet, game: Game, coarse: bool) -> Certificate | None:
    incentives = Incentives(game, coarse)
    is_written = len(incentives.outcomes) <= _MOST_WRITTEN
    sheet.step("Write the incentive constraints")
    sheet.remark(
        "A mediator draws an outcome at random, and tells each player only their own part of it. ",
        ["We seek a ", COARSE_CORRELATED_EQUILIBRIUM if coarse else CORRELATED_EQUILIBRIUM, "."],
    )
    if is_written:
        _constraints(sheet, incentives)
    else:
        count = len(incentives.deviations)
        sheet.say(f"That makes {count:,} linear inequalities, which are too many to write out.")

    found = correlated_equilibria(incentives, Deadline())
    sheet.step("Maximise the total")
    if is_written:
        total = _form([sum(cell) for cell in zip(*game.tables, strict=True)], game)
        sheet.say("The total payoff is ", Math(total), ", so this is a linear program.")
    sheet.add(*found.best_in_words())
    if is_written:
        _bound(sheet, incentives, found.maxima[0])
    extras = []
    with sheet.aside():
        sheet.step("Find the payoffs")
        sheet.say("The same program, with one player's payoff for the total, gives the rest.")
        sheet.add(*found.ranges_in_words())
        if len(game.players) == 2 and len(incentives.outcomes) <= _MOST_DRAWN:
            _payoff_set(sheet, incentives)
            extras.append("these are the corners of the set of payoffs")
    return conclude(sheet, found, *extras)


def _unknowns(game: Game) -> list[Expression]:
    separator = "," if max(game.shape) > 9 else ""
    indices = (separator.join(str(k + 1) for k in outcome) for outcome in game.profiles())
    return [Sub("p", index) for index in indices]


def _form(coefficients: Sequence[Rational], game: Game) -> Expression:
    return linear(list(zip(coefficients, _unknowns(game), strict=True)))


def _constraints(sheet: Sheet, incentives: Incentives) -> None:
    game, unknowns = incentives.game, _unknowns(incentives.game)
    sheet.say("Name the probabilities of the outcomes. None is negative, and they add up to 1.")
    sheet.add(matrices(game.players, game.strategies, list(map(Math, unknowns))))
    if not incentives.deviations:
        return
    weighed = (
        "Each line compares a player's expected payoff from obeying, on the left, with that from "
        "always playing one strategy."
        if incentives.coarse
        else "Each line compares obeying, on the left, with playing something else instead. Both "
        "sides are expected payoffs, times the probability of that recommendation."
    )
    sheet.remark(weighed)
    lines: list[Equation] = []
    for number, deviation in enumerate(incentives.deviations[:_MOST_CONSTRAINTS], 1):
        changes = incentives.changes(deviation)
        obeying = linear([(payoff, unknowns[position]) for position, payoff, _ in changes])
        deviating = linear([(payoff, unknowns[position]) for position, _, payoff in changes])
        lines.append((obeying, "≥", deviating, [f"({number}) ", _in_words(game, deviation)]))
    sheet.add(Equations(lines), *left_out(len(incentives.deviations) - len(lines)))


def _in_words(game: Game, deviation: Deviation) -> Inline:
    name, labels = game.players[deviation.player], game.strategies[deviation.player]
    obeying = "obeying" if deviation.told is None else Name(labels[deviation.told])
    return [f"{name}: ", obeying, ", not ", Name(labels[deviation.instead])]


def _bound(sheet: Sheet, incentives: Incentives, best: Maximum) -> None:
    """The dual solution, as a proof that no equilibrium has a larger total."""
    game = incentives.game
    coefficients = [sum(cell, Fraction(0)) for cell in zip(*game.tables, strict=True)]
    if max(coefficients) == best.value:
        sheet.say("No outcome has a larger total, so no distribution has.")
        return
    used = [(k, multiplier) for k, multiplier in enumerate(best.multipliers) if multiplier]
    for k, multiplier in used:
        pairs = zip(coefficients, incentives.gains[k], strict=True)
        coefficients = [coefficient - multiplier * gain for coefficient, gain in pairs]
    confirm(max(coefficients) == best.value, "the multipliers bound the total")
    if used[-1][0] >= _MOST_CONSTRAINTS:
        return
    terms = joined([[multiplier, f" times ({k + 1})"] for k, multiplier in used], last=" and ")
    sheet.say(
        "To see that none does better, take each constraint's left side less its right, which is ",
        ["not negative. Add ", terms, " to the total:"],
    )
    sheet.add(Equations([("total", "≤", _form(coefficients, game))]))
    sheet.say("That is an average of its coefficients, of which the largest is ", best.value, ".")


def _payoff_set(sheet: Sheet, incentives: Incentives) -> None:
    game, cells = incentives.game, list(zip(*incentives.game.tables, strict=True))
    feasible = polygon(lambda way: max(cells, key=lambda cell: sum(map(mul, way, cell))))
    corners = polygon(lambda way: maximum(incentives, way).at.payoffs)
    shown = joined(list(map(payoffs_in_brackets, corners)), last=" and ")
    sheet.say(
        ["Other weighted sums of the payoffs give the corners of the set of payoffs: ", shown],
        [". It holds the payoffs of every ", NASH_EQUILIBRIUM, ", which is the case in which the "],
        "recommendations are independent.",
    )
    items: list[Curve | Polygon | Point] = [
        convex_region(feasible, "any distribution", 0),
        convex_region(corners, f"{incentives.name} equilibria", 1),
    ]
    nash = equilibria(game)
    for convex in nash.convex_sets:
        # Each player's payoff depends on the other's mix alone, so the payoffs are a rectangle.
        xs, ys = zip(*(item.payoffs for item in convex.equilibria), strict=True)
        box = list(product((min(xs), max(xs)), (min(ys), max(ys))))
        if len(set(box)) > 1:
            items.append(
                convex_region(list(dict.fromkeys([box[0], box[1], box[3], box[2]])), "", 2)
            )
    points = list(dict.fromkeys(item.payoffs for item in nash))
    others = [corner for corner in corners if corner not in points]
    for k, point in enumerate([*points, *others]):
        label: Inline = payoffs_in_brackets(point) if k < _MOST_LABELLED else ""
        items.append(
            Point(point[0], point[1], label, "dot" if point in points else "open", "right")
        )
    x, y = (Axis(f"{name}'s payoff") for name in game.players)
    caption = (
        f"The payoffs of {incentives.name} equilibria. Dots are those of the extreme Nash "
        "equilibria, and open circles the other corners."
    )
    sheet.add(Figure(caption, x, y, items, square=True))
