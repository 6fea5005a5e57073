"""Equations in a player's probabilities, written out and solved one substitution at a time.

SymPy does the algebra. Every line is then checked at the solution, which
`strategic/equalising.py` finds without it.
"""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import sympy

from ..base.numbers import to_fraction
from ..model.game import Game
from ..model.strategy import MixedStrategy
from ..render import Equations, Inline, Math, Name
from ..render.document import Equation, joined
from ..render.mathematics import Expression, Group, Sub, Text, linear, listed
from .derivation import confirm
from .sheet import Sheet, letters, span, straight_line, two_way_mix, vector

_LONGEST_SUBSCRIPT = 8


def to_sympy(number: Fraction) -> Any:
    return sympy.Rational(number.numerator, number.denominator)


class Unknowns:
    """One player's probabilities in a game: p and 1 - p for two strategies, else one for each."""

    def __init__(self, game: Game, player: int) -> None:
        self.game, self.player = game, player
        self.labels, self.letter = game.strategies[player], letters(game)[player]
        self.is_pair = len(self.labels) == 2
        self.factors: list[Expression]
        if self.is_pair:
            symbol = sympy.Dummy(self.letter)
            self.weights, self.factors = [symbol, 1 - symbol], [self.letter]
            self.factors.append(Group(["1 -", self.letter]))
        else:
            self.weights = [sympy.Dummy(self.letter) for _ in self.labels]
            self.factors = [Sub(self.letter, Text(index)) for index in self.indices()]
        count = 1 if self.is_pair else len(self.labels)
        self.names = dict(zip(self.weights[:count], self.factors, strict=False))

    def indices(self) -> list[str]:
        """A subscript for each strategy: its label if that is short, or else its number."""
        if all(re.fullmatch(f"{'RC'[self.player]}[0-9]+", label) for label in self.labels):
            return [label[1:] for label in self.labels]
        if all(label.isalnum() and len(label) <= _LONGEST_SUBSCRIPT for label in self.labels):
            return list(self.labels)
        return [str(k) for k in range(1, len(self.labels) + 1)]

    def introduction(self) -> Inline:
        if self.is_pair:
            return two_way_mix(self.game, self.player, self.letter)
        return [
            [f"{self.game.players[self.player]} plays ", joined(list(map(Name, self.labels)))],
            " with probabilities ",
            joined([Math(factor) for factor in self.factors]),
        ]

    def average(self, payoffs: Sequence[Fraction]) -> Any:
        """The expected payoff, from a payoff for each of the player's strategies."""
        terms = (to_sympy(a) * weight for a, weight in zip(payoffs, self.weights, strict=True))
        return sympy.expand(sympy.Add(*terms))

    def at(self, mix: MixedStrategy) -> dict[Any, Any]:
        """The value of each unknown in a mix, as a substitution."""
        return dict(zip(self.names, map(to_sympy, mix), strict=False))

    def between(self, corners: Sequence[MixedStrategy]) -> Inline:
        """The mixtures of the corners, such as "0 ≤ p ≤ 1/2" or "p = (1/3, 2/3, 0)"."""
        letter = self.letter
        if self.is_pair:
            return span(letter, min(mix[0] for mix in corners), max(mix[0] for mix in corners))
        if len(corners) == 1:
            return Math(letter, "=", vector(corners[0]))
        listing = joined([Math(vector(mix)) for mix in corners], last=" and ")
        return ["any mixture ", Math(letter), " of ", listing]

    def written(self, expression: Any) -> Expression:
        """A SymPy expression in the unknowns, as a formula for the sheet."""
        if self.is_pair:
            slope, start = (to_fraction(expression.coeff(self.weights[0], k)) for k in (1, 0))
            return straight_line(self.letter, start, slope)
        return polynomial(expression, self.names)


def polynomial(expression: Any, names: Mapping[Any, Expression]) -> Expression:
    """A polynomial with no variable squared, written in the order of `names`."""
    terms = []
    for powers, coefficient in sympy.Poly(expression, *names).terms(order="grlex"):
        factors = [name for name, power in zip(names.values(), powers, strict=True) if power]
        terms.append((to_fraction(coefficient), factors or ""))
    return linear(terms)


class Working:
    """Lines of algebra, each of which must hold at the solution."""

    def __init__(self, unknowns: Unknowns, solution: MixedStrategy) -> None:
        self._unknowns, self._point = unknowns, unknowns.at(solution)
        self._lines: list[Equation] = []
        self._last: object = None

    def equation(self, left: Any, right: Any, note: Inline = "") -> None:
        left, right = sympy.expand(left), sympy.expand(right)
        confirm((left - right).xreplace(self._point) == 0, "an equation holds at the solution")
        if (left, right) != self._last:
            self._lines.append(
                (self._unknowns.written(left), "=", self._unknowns.written(right), note)
            )
        self._last = left, right

    def show(self, sheet: Sheet) -> None:
        sheet.add(Equations(self._lines))
        self._lines = []


def solve_pair(sheet: Sheet, unknowns: Unknowns, left: Any, right: Any, mix: MixedStrategy) -> None:
    """Write out the solving of `left` = `right`, in the one unknown of a two-way mix."""
    working, symbol = Working(unknowns, mix), unknowns.weights[0]
    slope, start = ((left - right).coeff(symbol, k) for k in (1, 0))
    sign = 1 if slope > 0 else -1
    working.equation(left, right)
    working.equation(sign * slope * symbol, -sign * start)
    working.equation(symbol, -start / slope)
    working.show(sheet)


def solve_differences(
    sheet: Sheet, unknowns: Unknowns, differences: Sequence[tuple[Any, Inline]], mix: MixedStrategy
) -> None:
    """Write out the solving of equations `difference` = 0, each with a note on its source. Together
    they make every probability a multiple of one, which their total then fixes."""
    working, zero = Working(unknowns, mix), sympy.Integer(0)
    found: dict[Any, Any] = {}
    for difference, source in differences:
        working.equation(difference, zero, source)
        reduced = sympy.expand(difference.xreplace(found))
        working.equation(reduced, zero, "substituting")
        symbol = next(s for s in reversed(unknowns.weights) if reduced.has(s))
        rest = sympy.expand(symbol - reduced / reduced.coeff(symbol))
        working.equation(symbol, rest)
        before = dict(found)
        found = {s: sympy.expand(value.xreplace({symbol: rest})) for s, value in found.items()}
        for other in (s for s in before if found[s] != before[s]):
            working.equation(other, found[other], "substituting back")
        found[symbol] = rest
    working.show(sheet)
    (free,) = (symbol for symbol in unknowns.weights if symbol not in found)
    total = sympy.Add(*unknowns.weights).xreplace(found)
    weights = [found.get(s, s).xreplace({free: 1 / total.coeff(free)}) for s in unknowns.weights]
    confirm(list(map(to_fraction, weights)) == list(mix), "the equations give the probabilities")
    sheet.say("The probabilities add up to 1, so ", Math(unknowns.written(total), "= 1"), " and")
    names = unknowns.factors
    if len(set(mix)) == 1:
        sheet.add(Equations([(listed(names, "="), "=", mix[0])]))
    else:
        sheet.add(Equations([(Group(listed(names)), "=", vector(mix))]))
