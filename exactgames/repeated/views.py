"""Strategies, paths of play, payoffs and deviations as pieces of documents."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ..algebra.roots import sample
from ..base.words import plural
from ..model.strategy import MixedStrategy
from ..model.views import mix_in_words, profile_in_brackets, with_decimal
from ..render import Block, Inline, Math, Name, Paragraph, Table
from ..render.document import joined
from .discounts import Deviation, DiscountInterval
from .functions import DiscountFunction, Value
from .play import Play, shortest_form


class AtDiscount(Paragraph):
    """What holds at a chosen discount factor. A table or a list after it belongs to it."""

    @classmethod
    def of(cls, discount: Fraction) -> AtDiscount:
        return cls(["At ", Math("δ =", discount), ":"])


_ROUNDS, _OUTCOMES_A_ROUND = 4, 4
_LONGEST_FORMULA = 160
_BOOK_NAMES = {"grim": "grim trigger"}


def strategies_in_words(play: Play) -> list[Inline]:
    def described(player: int) -> Inline:
        automaton = play.automata[player]
        rule = automaton.rule or f"has {plural(len(automaton.states), 'state')}"
        return [_BOOK_NAMES.get(automaton.name, automaton.name), ", which ", rule, "."]

    if described(0) == described(1):
        return [["Both players use ", described(0)]]
    return [[f"{name} uses ", described(k)] for k, name in enumerate(play.stage.players)]


def path_in_words(play: Play) -> Inline | None:
    """The outcomes round by round, or None if they are random."""
    cycle = play.cycle()
    return cycle and sequence_in_words(*(list(map(play.stage.in_words, part)) for part in cycle))


def path_blocks(play: Play) -> list[Block]:
    stage = play.stage
    if path := path_in_words(play):
        return [Paragraph(["The path of play is ", path, "."])]
    rows: list[list[Inline]] = [["Round", *stage.players, "Outcomes"]]
    for number, round in enumerate(play.rounds(_ROUNDS), 1):
        outcomes: Inline = f"{len(round.outcomes)} are possible"
        if len(round.outcomes) <= _OUTCOMES_A_ROUND:
            outcomes = joined([[p, " ", stage.in_words(o)] for o, p in round.outcomes.items()])
        rows.append([str(number), *map(value_in_words, round.payoffs), outcomes])
    lead = Paragraph("The path of play is random. The expected payoffs of the first rounds are:")
    return [lead, Table(rows, align="lrrl")]


def value_in_words(value: Value) -> Inline:
    if isinstance(value, Fraction):
        return with_decimal(value)
    if is_too_long(value):
        degree = max(value.numerator.degree, value.denominator.degree)
        return f"(a function of degree {degree}: see the JSON)"
    return Math(value.expression())


def is_too_long(function: DiscountFunction) -> bool:
    terms = len(function.numerator) + len(function.denominator)
    return terms > _LONGEST_FORMULA // 4 or len(repr(function)) > _LONGEST_FORMULA


def deviator_in_words(deviation: Deviation) -> Inline:
    """Such as "Row", or "after (C, D), Row"."""
    stage = deviation.following.stage
    name, history = stage.players[deviation.player], list(map(stage.in_words, deviation.history))
    return ["after ", joined(history), f", {name}"] if history else name


def deviation_in_words(deviation: Deviation, gain: Inline) -> Inline:
    who = deviator_in_words(deviation)
    return [who, " gains ", gain, " by playing ", reply_in_words(deviation)]


def reply_in_words(deviation: Deviation, *, short: bool = False) -> Inline:
    stage, player = deviation.following.stage, deviation.player
    labels = list(map(Name, stage.actions[player]))
    actions = list(dict.fromkeys(deviation.reply.values()))
    if deviation.once:
        return [labels[actions[0]], " once", "" if short else ", before returning to the strategy"]
    if len(actions) == 1:
        return sequence_in_words([], [labels[actions[0]]])
    if cycle := deviation.deviating.cycle():
        parts = shortest_form(*(tuple(outcome[player] for outcome in part) for part in cycle))
        return sequence_in_words(*([labels[action] for action in part] for part in parts))
    states = {a: [name for name, own in deviation.reply.items() if own == a] for a in actions}
    *rest, usual = sorted(actions, key=lambda action: len(states[action]))
    other = stage.players[1 - player]
    cases: list[Inline] = [
        [labels[a], f" when {other}'s state is ", joined(list(map(Name, states[a])), " or ")]
        for a in rest
    ]
    return [joined(cases), ", and otherwise ", labels[usual]]


def deviation_line(deviation: Deviation) -> Inline:
    when, gain = deviation.when, value_in_words(deviation.gain)
    if isinstance(when, DiscountInterval) and is_too_long(deviation.gain):
        inside = sample(when.low, when.high)
        if isinstance(inside, Fraction):
            there = value_in_words(deviation.gain.at_discount(inside))
            gain = [there, " at ", Math("δ =", inside), " ", gain]
    return ["For ", when.in_words(), ": ", deviation_in_words(deviation, gain), "."]


def sequence_in_words(first: Sequence[Inline], cycle: Sequence[Inline]) -> Inline:
    if len(cycle) == 1:
        end = [cycle[0], " for ever" if first else " in every round"]
    else:
        end = [joined(cycle, last=" and "), " in turn for ever"]
    return [joined(first), ", and then ", end] if first else end


def plays_in_words(mixes: Sequence[MixedStrategy]) -> Inline:
    """An action or a mix for each player, in brackets."""
    if all(len(mix.support) == 1 for mix in mixes):
        return profile_in_brackets(mix.labels[mix.support[0]] for mix in mixes)
    return ["(", joined(list(map(mix_in_words, mixes)), "; "), ")"]
