"""What an action pays, by the number of others who take it: a list, or a formula in that number."""

import re
from collections.abc import Iterable
from typing import Any

from ..algebra.inputs import to_rational_function
from ..algebra.names import key
from ..algebra.notation import expression_text
from ..algebra.polynomials import Condition, Names, Polynomial, variables
from ..algebra.rational_functions import RationalFunction
from ..base.errors import InputError, located
from ..base.words import clip, plural
from ..continuous.notation.formulas import Formulas

RESERVED = ("others", "n")


def read_payoffs(given: Any, players: int, names: Names) -> tuple[Polynomial, ...]:
    """From text, a list, one number, or a function of the number of others."""
    if isinstance(given, str):
        entries = _entries(given, players)
    elif isinstance(given, Iterable):
        entries = list(given)
    elif callable(given) and not hasattr(given, "free_symbols"):
        entries = [given(others) for others in range(players)]
    else:
        entries = [given] * players
    if len(entries) != players:
        raise InputError(
            f"it has {plural(len(entries), 'payoff')}, and needs one formula, or {players} "
            f"payoffs: for 0 to {players - 1} others who take it"
        )
    payoffs = []
    for others, entry in enumerate(entries):
        with located(f"with {plural(others, 'other')}" if others else ""):
            payoffs.append(_polynomial(_value(entry, others, players, names)))
    return tuple(payoffs)


def _entries(text: str, players: int) -> list[str]:
    """The parts between the commas that are in no brackets. One part serves for any number."""
    if re.fullmatch(r"[-−]?[\d./]+(?:\s+[-−]?[\d./]+)+", text.strip()):
        raise InputError(f"put commas between the payoffs in '{clip(text)}'")
    entries, depth = [""], 0
    for character in text.strip().removesuffix(","):
        depth += (character in "([{") - (character in ")]}")
        if character in ",;" and not depth:
            entries.append("")
        else:
            entries[-1] += character
    return entries * players if len(entries) == 1 else entries


def _value(entry: Any, others: int, players: int, names: Names) -> RationalFunction:
    if not isinstance(entry, str):
        return to_rational_function(entry, names)
    values = dict(zip(map(key, names), map(RationalFunction.of, variables(names)), strict=True))
    for name, number in zip(RESERVED, (others, players), strict=True):
        values[name] = RationalFunction.number(names, number)
    try:
        return Formulas(names, values, {}, {}, _decide).value(entry)
    except InputError as error:
        advice = "a payoff may use others, n, and the names on a param or assume line"
        raise type(error)(re.sub("it is no choice, .*", advice, str(error))) from None


def _decide(condition: Condition) -> bool:
    if condition.polynomial.degree:
        raise InputError("a comparison, max or min may depend on others and n, but on no parameter")
    return condition.holds_at(())


def _polynomial(payoff: RationalFunction) -> Polynomial:
    if any(divisor.degree for divisor in (payoff.denominator, *payoff.divisors)):
        raise InputError(f"{expression_text(payoff)} divides by a parameter: scale the payoffs")
    return payoff.numerator
