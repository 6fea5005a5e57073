"""Marked best replies, the pure equilibria that they show, and the efficient outcomes."""

from collections.abc import Sequence
from fractions import Fraction
from operator import ge

from ...base.words import MOST_LISTED, abridged
from ...model.game import Game
from ...model.views import fits_on_screen, payoff_table, payoffs_in_brackets
from ...render import Inline, Table
from ...render.document import joined
from ...teaching.derivation import confirm
from ...teaching.glossary import BEST_REPLY, NASH_EQUILIBRIUM, PARETO_EFFICIENT
from ...teaching.sheet import Sheet, spelled_count
from ..cells import Outcome, outcome_name
from ..profiles import Equilibrium
from .best_replies import best_replies
from .pareto import Pareto, pareto
from .pure_equilibria import PureEquilibria, pure_equilibria

# In a larger game only the efficient outcomes and the equilibria get a line.
_MOST_OUTCOMES = 9


def star_best_replies(sheet: Sheet, game: Game) -> PureEquilibria:
    found = pure_equilibria(game)
    sheet.step("Mark the best replies")
    if len(game.players) == 2:
        first, second = game.players
        how = f"in each column {first}'s highest payoff, and in each row {second}'s"
        starred = "A cell with both payoffs marked is a "
    else:
        how = "for each choice of the others, that player's highest payoff"
        starred = "A cell with every payoff marked is a "
    sheet.remark("Mark each player's ", BEST_REPLY("best replies"), f": {how}.")
    if fits_on_screen(game):
        replies = best_replies(game)
        all_starred = tuple(cell for cell in game.profiles() if all(replies.stars(*cell)))
        confirm(all_starred == found.profiles, "the starred cells are the pure equilibria")
        sheet.redraw(payoff_table(game), replies.table())
    cells = joined(abridged(found.profiles, lambda cell: outcome_name(game, cell)))
    count = spelled_count(len(found), "equilibrium", "equilibria")
    tally: Inline = [f"This table has {count} in pure strategies: ", cells, "."]
    none = "There is none, so this table has no equilibrium in pure strategies."
    sheet.remark(starred, NASH_EQUILIBRIUM, ". ", tally if found else none)
    with sheet.briefly():
        sheet.say(tally if found else "There is no equilibrium in pure strategies.")
    return found


def compare_outcomes(
    sheet: Sheet, game: Game, pure: Sequence[Outcome], mixed: Sequence[Equilibrium] = ()
) -> Pareto:
    result = pareto(game)
    sheet.step("Compare the outcomes")
    if game.is_constant_sum:
        sheet.say(
            ["Every outcome is ", PARETO_EFFICIENT, ": the payoffs always add up to "],
            [result.total, ", so one player's gain is another's loss."],
        )
        return result
    efficient, stable = set(result), set(pure)
    count = spelled_count(len(result), "outcome is", "outcomes are").capitalize()
    sheet.say(f"{count} ", PARETO_EFFICIENT, ", comparing pure outcomes with one another.")
    everything = len(game.tables[0]) <= _MOST_OUTCOMES
    cells = list(game.profiles()) if everything else sorted(efficient | stable)
    if len(cells) <= MOST_LISTED:
        rows: list[list[Inline]] = [["Outcome", "Payoffs", "Equilibrium", "Efficient"]]
        for cell in cells:
            better = _improvement(result, game.payoff(*cell))
            confirm((better is None) == (cell in efficient), "only inefficient cells improve")
            verdict: Inline = "yes"
            if better is not None:
                verdict = ["no: ", payoffs_in_brackets(game.payoff(*better)), " is better"]
            payoffs = payoffs_in_brackets(game.payoff(*cell))
            is_equilibrium = "yes" if cell in stable else "no"
            rows.append([outcome_name(game, cell), payoffs, is_equilibrium, verdict])
        sheet.add(Table(rows, align="llll"))
    largest = [outcome_name(game, cell) for cell in result.largest_total]
    where = joined(largest) if len(largest) <= 4 else f"{len(largest):,} outcomes"
    remarks: list[Inline] = [_verdict(len(stable & efficient), len(stable))]
    for item in mixed if len(mixed) <= 3 else ():
        if (better := _improvement(result, item.payoffs)) is not None:
            remarks += [
                ["The mixed equilibrium that pays ", payoffs_in_brackets(item.payoffs)],
                [" is improved on by ", outcome_name(game, better), ". "],
            ]
    sheet.say(remarks, "The largest total is ", result.total, ", at ", where, ".")
    return result


def _improvement(result: Pareto, payoffs: tuple[Fraction, ...]) -> Outcome | None:
    for cell in result:
        other = result.game.payoff(*cell)
        if other != payoffs and all(map(ge, other, payoffs)):
            return cell
    return None


def _verdict(efficient: int, count: int) -> str:
    if count == 0:
        return ""
    if count == 1:
        return f"The pure equilibrium is {'' if efficient else 'not '}efficient. "
    if efficient in (0, count):
        return f"{'Every' if efficient else 'No'} pure equilibrium is efficient. "
    return f"Of the {count:,} pure equilibria, {spelled_count(efficient, 'is', 'are')} efficient. "
