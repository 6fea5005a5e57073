"""Equilibria of binary-choice games in words."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import comb

from ..algebra.algebraic import Real
from ..algebra.notation import expression_formula, name_formula, polynomial_formula
from ..algebra.numerals import root_in_words
from ..algebra.polynomials import Polynomial
from ..base.printing import approximately
from ..base.words import MOST_LISTED, plural
from ..model.views import left_out, with_decimal
from ..render import Block, Bullets, Inline, Math, Name, Paragraph, Table
from ..render import mathematics as m
from .gains import Power, profile_count, solved_power
from .game import BinaryChoiceGame, span
from .numeric import Mixing

_MOST_DEGREE_WRITTEN = 8
_MOST_TERMS = 9


def takers_in_words(game: BinaryChoiceGame, takers: Sequence[int]) -> Inline:
    """Such as "the number who take In is 0, or 2 to 4"."""
    runs = [
        [k for _, k in run] for _, run in groupby(enumerate(takers), lambda own: own[1] - own[0])
    ]
    numbers = ", or ".join(span(run[0], run[-1]) for run in runs)
    return ["the number who take ", Name(game.actions[0]), f" is {numbers}"]


def pure_blocks(game: BinaryChoiceGame, takers: Sequence[int]) -> list[Block]:
    if not takers:
        return [Paragraph("No pure equilibrium has everybody take the same action.")]
    n, count = game.size, profile_count(game.size, takers)
    names = list(map(Name, game.actions))
    rows: list[list[Inline]] = [[*names, "Equilibria", *([name, " gets"] for name in names)]]
    for k in takers[:MOST_LISTED]:
        pays = [
            Math(polynomial_formula(own[number - 1])) if number else ""
            for own, number in zip(game.pays, (k, n - k), strict=True)
        ]
        rows.append([str(k), str(n - k), f"{comb(n, k):,}", *pays])
    lead = f"{plural(count, 'pure equilibrium', 'pure equilibria')}, by how many take each action:"
    return [Paragraph(lead), Table(rows, header_columns=0), *left_out(len(takers) - MOST_LISTED)]


def mixed_blocks(game: BinaryChoiceGame, mixed: Sequence[Mixing] | None) -> list[Block]:
    if not mixed:
        return [Paragraph(count_in_words("all" if mixed is None else "0"))]
    power = solved_power(game.gains)
    items = [
        ["Each takes ", _mixing(game, own.probability, power), ", and expects ", _payoff(own), "."]
        for own in mixed
    ]
    lead = f"{plural(len(mixed), 'symmetric mixed equilibrium', 'symmetric mixed equilibria')}:"
    return [Paragraph(lead), Bullets(items[:MOST_LISTED]), *left_out(len(items) - MOST_LISTED)]


def count_in_words(count: str) -> str:
    if count == "all":
        return "The two actions always pay alike, so every profile of mixes is an equilibrium."
    if count == "0":
        return "There is no symmetric mixed equilibrium."
    counted = plural(int(count), "symmetric mixed equilibrium", "symmetric mixed equilibria")
    return f"There {'is' if count == '1' else 'are'} {counted}."


def _mixing(game: BinaryChoiceGame, p: Real, power: Power | None) -> Inline:
    if power and power.exponent > 2 and not isinstance(p, Fraction):
        own = 1 - p if power.action else p
        return [power_in_words(game, power), " ", Math("≈", _decimal(own))]
    return [Name(game.actions[0]), " with probability ", probability_in_words(p)]


def probability_in_words(p: Real) -> Inline:
    if isinstance(p, Fraction):
        return with_decimal(p)
    if (degree := len(p.polynomial) - 1) > _MOST_DEGREE_WRITTEN:
        return f"about {_decimal(p)} (a root of a polynomial of degree {degree})"
    return root_in_words(p, "p")


def _decimal(p: Real) -> str:
    return approximately(p) if isinstance(p, Fraction) else f"{p.to_decimal():f}"


def _payoff(mixing: Mixing) -> Inline:
    low, high = mixing.payoff_bounds
    if low == high:
        return with_decimal(low)
    return f"about {0 if low <= 0 <= high else approximately(low)}"


def power_formula(power: Power) -> m.Expression:
    """The probability, such as c^(1/4)."""
    value = expression_formula(power.equals)
    return value if power.exponent == 1 else m.Power(value, Fraction(1, power.exponent))


def power_in_words(game: BinaryChoiceGame, power: Power) -> Inline:
    return [Name(game.actions[power.action]), " with probability ", Math(power_formula(power))]


def probability_letter(game: BinaryChoiceGame) -> str:
    """The first of p, q, x, p1, p2 and so on that is no parameter."""
    letters = ["p", "q", "x", *(f"p{k}" for k in range(1, len(game.parameters) + 1))]
    return next(letter for letter in letters if letter not in game.parameters)


def average(amounts: Sequence[Polynomial], letter: str) -> m.Expression:
    """The expected amount, if each other player counts with the probability `letter`."""
    others, p = len(amounts) - 1, name_formula(letter)
    # An amount that is nearly always paid is written once, with the exceptions after it.
    usual = max(amounts, key=amounts.count)
    if amounts.count(usual) <= max(1, others / 2):
        usual *= 0
    terms: list[tuple[Fraction, m.Expression]] = []
    if usual:
        terms.append((Fraction(1), polynomial_formula(usual)))
    for k, amount in enumerate(own - usual for own in amounts):
        powers = (p, k), (m.Group(["1 -", p]), others - k)
        factors = [base if power == 1 else m.Power(base, power) for base, power in powers if power]
        if amount.degree:
            formula = m.Group(polynomial_formula(amount))
            terms.append((Fraction(comb(others, k)), [formula, *factors]))
        elif amount:
            terms.append((comb(others, k) * amount.lead, factors))
    shown = m.linear(terms[:_MOST_TERMS]) if terms else 0
    return shown if len(terms) <= _MOST_TERMS else [shown, "+ …"]
