"""The worked solution of a binary-choice game: who would switch, and who is indifferent."""

from ..algebra.notation import expression_formula, name_formula, polynomial_formula
from ..algebra.polynomials import Polynomial
from ..render import Equations, Math, Name
from ..render.mathematics import Expression, Group, Power, Sub, Text
from ..teaching.derivation import Derivation
from ..teaching.glossary import MIXED_STRATEGY, NASH_EQUILIBRIUM
from ..teaching.sheet import Sheet
from .gains import in_powers, solved_power, stable_numbers
from .game import BinaryChoiceGame
from .solve import findings
from .wording import average, probability_letter, takers_in_words

_MOST_PLAYERS_EXPANDED = 9
_MOST_SIGNS_SOUGHT = 6


def explain(game: BinaryChoiceGame, *, time_limit: float | None = None) -> Derivation:
    found, sheet = findings(game, pure=False, symmetric=False, time_limit=time_limit), Sheet()
    sheet.add(*game.document().blocks)
    _write_pure(sheet, game)
    _write_mixed(sheet, game)
    sheet.step("Answer")
    sheet.remark("We leave aside equilibria in which players mix differently.")
    sheet.add(*found.blocks)
    sheet.remark(f"{found.proved} {found.unproved}".strip())
    certificate = next(iter(found.certificates), None)
    return Derivation(game.title, tuple(sheet.blocks), certificate, found.is_settled)


def _write_pure(sheet: Sheet, game: BinaryChoiceGame) -> None:
    first, second = map(Name, game.actions)
    sheet.step("Pure equilibria")
    sheet.say(
        ["The players are alike, so only the number who take ", first, " matters. A player's "],
        ["gain is how much more ", first, " pays than ", second, ":"],
    )
    sheet.add(*game.by_others(["Gain"], ([gain] for gain in game.gains)))
    k = Math("k")
    sheet.say(
        ["Suppose that ", k, " players take ", first, ". Each of them sees ", Math("k - 1")],
        [" others do so, and stays if the gain there is at least 0. Each of the rest sees ", k],
        [", and stays with ", second, " if the gain there is at most 0. That is a "],
        NASH_EQUILIBRIUM,
        [", whichever ", k, " players they are. If all act alike, only one condition applies."],
    )
    if signs := _known_signs(game):
        takers = stable_numbers(signs)
        sheet.say("By the table, this happens just if ", takers_in_words(game, takers), ".")


def _known_signs(game: BinaryChoiceGame) -> list[int] | None:
    """The sign of each gain, unless one may depend on the parameters."""
    if not game.parameters:
        return [gain.sign_at(()) for gain in game.gains]
    if len(set(game.gains)) > _MOST_SIGNS_SOUGHT:
        return None
    signs = {gain: game.domain.region().signs(gain) for gain in set(game.gains)}
    return (
        [min(signs[gain]) for gain in game.gains] if set(map(len, signs.values())) == {1} else None
    )


def _write_mixed(sheet: Sheet, game: BinaryChoiceGame) -> None:
    first, second = map(Name, game.actions)
    letter = probability_letter(game)
    p = name_formula(letter)
    sheet.step("Symmetric mixed equilibria")
    sheet.say(
        ["Suppose that everybody uses the same ", MIXED_STRATEGY, ", and takes ", first, " with "],
        ["probability ", Math(p), ", where ", Math("0 <", p, "< 1"), ". The number of others who "],
        "take it is then binomial, and a player's expected payoffs are:",
    )
    payoffs = game.pays[0], game.pays[1][::-1]
    named = zip(game.actions, payoffs, strict=True)
    sheet.add(Equations([(Sub("E", Text(a)), "=", average(own, letter)) for a, own in named]))
    sheet.say("A player is willing to mix just if ", first, " and ", second, " pay alike:")
    if power := solved_power(game.gains):
        weight: Expression = Group(["1 -", p]) if power.action else p
        weight = weight if power.exponent == 1 else Power(weight, power.exponent)
        sheet.add(Equations([(weight, "=", expression_formula(power.equals))]))
        if power.equals.denominator.degree or (game.gains[0] - game.gains[-1]).degree:
            divisor = polynomial_formula(game.gains[0] - game.gains[-1])
            sheet.say("This divides by ", Math(divisor), ". Where that is 0, the gain is constant.")
    elif game.parameters or game.size > _MOST_PLAYERS_EXPANDED:
        sheet.add(Equations([(average(game.gains, letter), "=", 0)]))
    else:
        powers = in_powers([gain.at(()) for gain in game.gains])
        sheet.add(Equations([(polynomial_formula(Polynomial.in_one((letter,), powers)), "=", 0)]))
    sheet.remark("The equilibria are the solutions that lie strictly between 0 and 1.")
