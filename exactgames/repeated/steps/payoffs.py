"""The machines, what following them pays, and where that lies among the feasible payoffs."""

from collections import defaultdict
from fractions import Fraction

from ...model.game import Game
from ...model.views import mix_in_words, payoffs_in_brackets
from ...render import Equations, Inline, Math, Name, Table
from ...render.document import Equation, joined
from ...render.mathematics import Expression, Group, Sub, Text
from ...teaching.derivation import confirm
from ...teaching.glossary import define
from ...teaching.sheet import Sheet
from ..automata import State
from ..feasible import feasible_payoffs, shape_in_words
from ..functions import DiscountFunction, by_power, series
from ..pair import RepeatedPair, totals_table
from ..play import Play
from ..stage import Outcome, Stage, oriented
from ..views import is_too_long, path_blocks

DISCOUNTED_AVERAGE = define(
    "The *discounted average* is the payoff in every round that would give the same total."
)
FEASIBLE = define("Payoffs are *feasible* if they are a weighted average of the table's cells.")
MINIMAX_PAYOFF = define(
    "A player's *minimax payoff* is the least to which the other can hold a best reply, by a mix."
)
INDIVIDUALLY_RATIONAL = define(
    "Payoffs are *individually rational* if each is at least that player's minimax payoff."
)

# With subscripts, so that no parameter can have the same name.
FOLLOWING, DEVIATING = Sub("U", Text("follow")), Sub("U", Text("deviate"))

_TERMS = 4
_MOST_STATES, _MOST_OUTCOMES = 12, 16


def write_machines(sheet: Sheet, play: Play, *, always: bool) -> None:
    """A table for each strategy that has no rule in words, or `always`."""
    stage = play.stage
    if len(stage.tables[0]) > _MOST_OUTCOMES:
        return
    tables: dict[int, list[list[Inline]]] = {}
    for player, automaton in enumerate(play.automata):
        if 1 < len(automaton.states) <= _MOST_STATES and (always or not automaton.rule):
            names = [Name(state.name) for state in automaton.states]
            tables[player] = [
                [Name(state.name), mix_in_words(state.play), _moves(stage, player, state, names)]
                for state in automaton.states
            ]
    alike = len(tables) == 2 and tables[0] == tables[1]
    for player in [0] if alike else tables:
        whose = "Each player's" if alike else f"{stage.players[player]}'s"
        sheet.say(f"{whose} strategy is a machine, which starts in the first of these states:")
        sheet.add(Table([["State", "Plays", "Next state"], *tables[player]], align="lll"))


def _moves(stage: Stage, player: int, state: State, names: list[Name]) -> Inline:
    """Where the machine goes from a state, with its commonest move last."""
    causes: dict[int, list[Outcome]] = defaultdict(list)
    for outcome in stage.outcomes():
        causes[state.after(outcome)].append(outcome)
    *rest, usual = sorted(causes, key=lambda target: len(causes[target]))
    cases: list[Inline] = []
    for target in rest:
        others = sorted({oriented(player, *outcome)[1] for outcome in causes[target]})
        if len(others) * len(stage.actions[player]) == len(causes[target]):
            labels = [Name(stage.actions[1 - player][k]) for k in others]
            cases.append([names[target], " if the other plays ", joined(labels, " or ")])
        else:
            outcomes = list(map(stage.in_words, causes[target]))
            cases.append([names[target], " after ", joined(outcomes, " or ")])
    return joined([*cases, ["otherwise ", names[usual]]], "; ") if cases else names[usual]


def write_following(sheet: Sheet, pair: RepeatedPair) -> None:
    sheet.step("Following the strategies")
    sheet.add(*path_blocks(pair.play))
    if not any(map(is_too_long, pair.total)):
        alike = pair.total[0] == pair.total[1]
        whose = "Each player's discounted total is" if alike else "The discounted totals are"
        sheet.say(whose)
        lines: list[Equation] = []
        for player, name in enumerate(pair.play.stage.players[: 1 if alike else 2]):
            symbol = FOLLOWING if alike else Sub("U", Text(name))
            lines += stream(symbol, pair.play, player, pair.total[player])
        sheet.add(Equations(lines))
    sheet.remark(
        ["The ", DISCOUNTED_AVERAGE, " is ", Math(Group("1 - δ")), " times the total. "],
        "Its limit as ",
        [Math("δ → 1"), " is the long-run average, to which the mean of the first rounds tends."],
    )
    with sheet.aside():
        sheet.add(totals_table(pair))


def stream(symbol: Expression, play: Play, player: int, total: DiscountFunction) -> list[Equation]:
    """The first terms of a discounted total, and its closed form."""
    payoffs = [play.expected(player, chances) for chances in play.outcomes_by_round(_TERMS)]
    start = sum((p * play.stage.delta**k for k, p in enumerate(payoffs)), play.stage.zero)
    rest = by_power(total.numerator - start * total.denominator)
    confirm(not any(rest[:_TERMS]), "a total starts with the payoffs of the first rounds")
    if not any(rest):
        return [(symbol, "=", series(payoffs))]
    return [(symbol, "=", [series(payoffs), "+ …"]), ("", "=", total.expression())]


def write_feasible(sheet: Sheet, pair: RepeatedPair) -> None:
    game, (x, y) = pair.game, pair.long_run
    if not (isinstance(game, Game) and isinstance(x, Fraction) and isinstance(y, Fraction)):
        return
    sheet.step("What any equilibrium could pay")
    found = feasible_payoffs(game)
    sheet.say(
        ["Average payoffs are always ", FEASIBLE, ", and so lie in "],
        shape_in_words(found.corners),
        [". A player can secure the ", MINIMAX_PAYOFF, " in every round; these are "],
        [payoffs_in_brackets(found.minimax), ". So the payoffs of an equilibrium are also "],
        [INDIVIDUALLY_RATIONAL, ", which leaves "],
        [shape_in_words(found.individually_rational), "."],
    )
    sheet.add(found.figure_with((x, y)))
