"""The worked solution of a cartel: the three payoffs, and then the inequality between them."""

from collections.abc import Sequence

from ...algebra.rational_functions import RationalFunction
from ...algebra.substitution import Assignment, derivative, value_at
from ...render import Equations, Inline, Math, Strong
from ...render.document import Equation, joined
from ...render.mathematics import Expression, Over, Sub
from ...teaching.derivation import Derivation
from ...teaching.glossary import BEST_REPLY, NASH_EQUILIBRIUM
from ...teaching.sheet import Sheet
from ..rules import Outcome, Rules, choices_of
from ..wording import choice_words, formula, name
from .result import AGREED, CREDIBLE, DEVIATING, GRIM, PUNISHED, Collusion

# A payoff's symbol and formula, and the choices that are made to maximise it.
_Aim = tuple[Expression, RationalFunction, Sequence[int]]


def explain_collusion(result: Collusion) -> Derivation:
    sheet, rules = Sheet(), result.game.rules
    payoffs = rules.pieces[0].payoffs
    sheet.add(*result.game.document().blocks)
    sheet.say(GRIM, " ", _agreement(result))
    sheet.pose("For which ", Math("δ"), " does grim trigger sustain the agreement?")

    sheet.step("The punishment")
    sheet.say("In the ", NASH_EQUILIBRIUM, " each choice is a ", BEST_REPLY, " to the others.")
    aims: list[_Aim] = [
        (Sub("u", m.player + 1), payoffs[m.player], m.choices) for m in rules.movers
    ]
    _first_order(sheet, rules, aims, result.nash.choices)
    sheet.say("This gives ", _outcome(rules, result.nash, PUNISHED), " ", CREDIBLE)

    sheet.step("The agreement")
    if result.is_joint_optimum:
        sheet.say("Together they maximise the total payoff ", Math("U"), ".")
        total: _Aim = "U", sum(payoffs, rules.zero), list(choices_of(rules.movers))
        _first_order(sheet, rules, [total], result.agreed.choices)
    sheet.say("They choose ", _outcome(rules, result.agreed, AGREED))

    sheet.step("The best deviation")
    sheet.say("A player who deviates makes a best reply to the others' agreed choices.")
    facing: list[_Aim] = [
        (u, value_at(payoff, tuple(c for c in result.agreed.choices if c[0] not in own)), own)
        for u, payoff, own in aims
    ]
    _first_order(sheet, rules, facing, result.deviations.choices)
    sheet.say("Each alone would choose ", _outcome(rules, result.deviations, DEVIATING))

    sheet.step("Cooperate, or deviate?")
    sheet.add(*result.inequality())
    sheet.step("Answer")
    sheet.say(Strong(result.conclusion()))
    sheet.remark(f"{result.proved} {result.unproved}".strip())
    return Derivation(result.game.title, tuple(sheet.blocks))


def _agreement(result: Collusion) -> Inline:
    rules = result.game.rules
    chosen = choice_words(rules, result.agreed.choices, (), rules.region().point)
    if not result.is_joint_optimum:
        return ["The agreement is ", chosen, "."]
    if not result.has_other_optima:
        return "The agreement makes the total payoff greatest."
    if len({value for _, value in result.agreed.choices}) == 1:
        return "The agreement makes the total payoff greatest, with equal choices."
    return ["The agreement is ", chosen, ", one way to make the total payoff greatest."]


def _first_order(sheet: Sheet, rules: Rules, aims: Sequence[_Aim], choices: Assignment) -> None:
    """The first-order conditions, if the payoffs have one formula and the choices meet them."""
    slopes = [(u, k, derivative(payoff, k)) for u, payoff, own in aims for k in own]
    if len(rules.pieces) > 1 or rules.options:
        return
    if any(value_at(slope.numerator, choices).numerator for _, _, slope in slopes):
        return
    lines: list[Equation] = [
        (Over(["∂", u], ["∂", name(rules, k)]), "=", [formula(slope), "= 0"])
        for u, k, slope in slopes
    ]
    sheet.add(Equations(lines))


def _outcome(rules: Rules, outcome: Outcome, symbol: Expression) -> Inline:
    point = rules.region().point
    paid = [Math(symbol, "=", formula(payoff, point)) for payoff in outcome.payoffs]
    whose: list[Inline] = [[x, f" to {who}"] for x, who in zip(paid, rules.players, strict=True)]
    shares: Inline = (
        [paid[0], " each"] if len(set(outcome.payoffs)) == 1 else joined(whose, last=" and ")
    )
    return [choice_words(rules, outcome.choices, (), point), ", which pays ", shares, "."]
