"""Each deviation that matters, compared with following the strategy, and solved for δ."""

from collections.abc import Sequence

from ...algebra.polynomials import Polynomial
from ...render import Equations, Inline, Math, Name, Table
from ...render.mathematics import Expression
from ...teaching.derivation import confirm
from ...teaching.glossary import NASH_EQUILIBRIUM, define
from ...teaching.sheet import Sheet
from ..argument import Argument, incentive_blocks, incentive_in_short
from ..discounts import Deviation, DiscountInterval, DiscountSet
from ..functions import denominator_in_delta, polynomial_in_delta
from ..incentives import Incentive
from ..numeric import where_not_negative
from ..pair import RepeatedPair
from ..replies import BestReply, best_replies
from ..requirements import ParametricSet, Requirement
from ..views import (
    deviation_line,
    deviator_in_words,
    is_too_long,
    path_blocks,
    path_in_words,
    reply_in_words,
    value_in_words,
)
from .payoffs import DEVIATING, FOLLOWING, stream

SUBGAME_PERFECT = define(
    "Strategies are *subgame perfect* if they are a Nash equilibrium after every history, even one "
    "that they would never produce."
)

_MOST_STATES, _MOST_ACTIONS, _MOST_TABLES = 6, 3, 4


def write_argument(sheet: Sheet, pair: RepeatedPair, argument: Argument) -> None:
    """The book's steps. Nash equilibrium needs one of its own only if it asks for less."""
    sheet.step(
        "Cooperate, or deviate?" if len(pair.play.reachable) > 1 else "Does a deviation pay?"
    )
    sheet.say(
        ["The strategies are ", SUBGAME_PERFECT, " just if nobody gains by deviating for one "],
        "round, after any history.",
    )
    with sheet.aside():
        sheet.add(*path_blocks(pair.play), *argument.cooperation(worked=True))
    with sheet.briefly():
        sheet.add(*argument.cooperation())
    if blocks := argument.credibility():
        sheet.step("Is the punishment credible?")
        with sheet.aside():
            sheet.add(*argument.credibility(worked=True))
        with sheet.briefly():
            sheet.add(*blocks)
    if pair.nash != pair.subgame_perfect or not all(own.always_holds for own in argument.off_path):
        write_nash(sheet, pair, [own.deviation for own in argument.on_path])


def write_nash(sheet: Sheet, pair: RepeatedPair, tested: Sequence[Deviation] = ()) -> None:
    sheet.step("Is it a Nash equilibrium?")
    sheet.say(
        ["For a ", NASH_EQUILIBRIUM, " the threats need not be credible, but no deviation from "],
        "the path may pay, however long it lasts.",
    )
    seen = [(d.player, d.totals) for d in tested]
    new = [d for d in pair.nash.deviations if (d.player, d.totals) not in seen]
    if len(new) < len(pair.nash.deviations):
        sheet.say("The condition that was found on the path still applies.")
    for deviation in new:
        _write_deviation(sheet, deviation, pair.nash)
    if pair.nash and isinstance(pair.nash, DiscountSet):
        with sheet.aside():
            _write_best_replies(sheet, pair, pair.nash)
    elif pair.nash:
        sheet.remark(
            "What the other player will do depends only on the state of the strategy, so some ",
            "best reply picks one action for each state. No other such reply adds a condition.",
        )
    if pair.nash:
        with sheet.briefly():
            sheet.say("No other deviation adds a condition.")
    sheet.remark("So the pair is a Nash equilibrium for ", pair.nash.in_words(), ".")


def write_perfection(sheet: Sheet, pair: RepeatedPair) -> None:
    found, count = pair.subgame_perfect, len(pair.play.reachable)
    sheet.step("Is it subgame perfect?")
    sheet.say(
        ["To be ", SUBGAME_PERFECT, ", the pair must pass the same test wherever a history "],
        "leaves the strategies, whether one player has deviated or both. ",
        "They never leave their first states."
        if count == 1
        else f"Histories lead to {count} pairs of states.",
    )
    if isinstance(found, ParametricSet):
        sheet.say(
            "It is enough to try deviations that last one round: if a longer one paid, then so ",
            "would one of its rounds alone.",
        )
    seen = [(d.player, d.totals) for d in pair.nash.deviations]
    new = [d for d in found.deviations if d.history or (d.player, d.totals) not in seen]
    if len(new) < len(found.deviations):
        sheet.say("At the start, the comparison is as for the Nash equilibrium above.")
    for deviation in new:
        _write_deviation(sheet, deviation, found)
    if found:
        sheet.remark(
            ["For ", found.in_words(), ", in every pair of states, each action that is played "],
            "is a best one, as the certificate shows.",
        )
    sheet.say("So the pair is subgame perfect for ", found.in_words(), ".")


def _write_deviation(
    sheet: Sheet, deviation: Deviation, found: DiscountSet | ParametricSet
) -> None:
    stage, player, gain = deviation.following.stage, deviation.player, deviation.gain
    if any(map(is_too_long, [*deviation.totals, gain])):
        sheet.add_item(deviation_line(deviation))
        return
    if incentive := Incentive.of(deviation):
        with sheet.aside():
            sheet.add(*incentive_blocks(incentive))
        with sheet.briefly():
            sheet.add(incentive_in_short(incentive))
        return
    name, path = stage.players[player], path_in_words(deviation.deviating)
    sheet.say(
        ["Suppose that ", deviator_in_words(deviation), " plays ", reply_in_words(deviation), ". "],
        ["The outcomes are ", path, ". "] if path else "",
        "From there on, " if deviation.history else "Then ",
        [f"{name} earns ", Math(DEVIATING), " by deviating, and "],
        [Math(FOLLOWING), " by following:"],
    )
    following, deviating = deviation.totals
    lines = stream(DEVIATING, deviation.deviating, player, deviating)
    sheet.add(Equations(lines + stream(FOLLOWING, deviation.following, player, following)))
    loss = following - deviating
    numerator, denominator = loss.as_written()
    sheet.say("The deviation does not pay just if this difference is not negative:")
    difference: Expression = [FOLLOWING, "-", DEVIATING]
    sheet.add(Equations([(difference, "=", loss.expression())]))
    positive: Inline = ["As ", Math(denominator_in_delta(denominator)), " is positive, that"]
    start = positive if denominator.degree else "That"
    solution = _solution_in_words(deviation, numerator, found)
    sheet.say(start, " means ", Math(polynomial_in_delta(numerator), "≥ 0"), solution, ".")


def _solution_in_words(
    deviation: Deviation, loss: Polynomial, found: DiscountSet | ParametricSet
) -> Inline:
    """Where `loss`, the numerator of what the deviation costs, is not negative."""
    if isinstance(found, ParametricSet):
        if isinstance(deviation.when, Requirement):
            return [". By the assumptions, this is ", deviation.when.negation().in_words()]
        return ", which the assumptions rule out"
    safe = where_not_negative(loss)
    confirm(
        all(any(own.low <= one.low and one.high <= own.high for own in safe) for one in found),
        "no deviation pays inside the set",
    )
    return [", which holds for ", safe.in_words()]


def _write_best_replies(sheet: Sheet, pair: RepeatedPair, nash: DiscountSet) -> None:
    play, stage = pair.play, pair.play.stage
    sheet.say(
        "No other deviation needs to be tried. " if nash.deviations else "",
        "What the other player will do depends only on the state of the strategy, so each has a ",
        "value: the most that can be earned from there. An action's loss is how much less it ",
        "earns if the best is done afterwards. If no loss is negative then the values are right, ",
        "and a strategy that picks only actions with no loss cannot be beaten.",
    )
    states = max(len(automaton.states) for automaton in play.automata)
    tables: list[tuple[int, BestReply]] = []
    mirrored = play.is_symmetric
    if states <= _MOST_STATES and max(map(len, stage.actions)) <= _MOST_ACTIONS:
        for player in [0] if mirrored else [0, 1]:
            replies = best_replies(play, player)
            tables += [(player, r) for r in replies if any(_overlaps(r, one) for one in nash)]
    if not 0 < len(tables) <= _MOST_TABLES:
        sheet.say("The certificate holds these values for every ", Math("δ"), ".")
        return
    for player, reply in tables:
        labels, other = stage.actions[player], stage.players[1 - player]
        replying = play.with_reply(player, reply.policy)
        rows: list[list[Inline]] = [
            [f"{other}'s state", "Value", *(["Loss: ", Name(a)] for a in labels)]
        ]
        for k, state in enumerate(play.automata[1 - player].states):
            losses = [replying.loss(player, a, (k, k), reply.values) for a in range(len(labels))]
            numerators = [reply.values.numerators[k, k], *losses]
            functions = [stage.function(p, reply.values.denominator) for p in numerators]
            rows.append([Name(state.name), *map(value_in_words, functions)])
        when = DiscountInterval(reply.low, reply.high, (True, reply.high != 1)).in_words()
        likewise = f" (and likewise {other})" if mirrored else ""
        sheet.say("For ", when, f", {stage.players[player]}{likewise} has no negative loss:")
        sheet.add(Table(rows))


def _overlaps(reply: BestReply, interval: DiscountInterval) -> bool:
    if interval.low == interval.high:
        return reply.low <= interval.low < reply.high
    return reply.low < interval.high and interval.low < reply.high
