"""Rationalizability worked out: remove what is never a best reply, then give a belief for each."""

from ...base.words import MOST_LISTED, abridged
from ...model.certificate import Certificate
from ...model.game import Game
from ...model.views import left_out
from ...render import Inline, Name
from ...render.document import joined
from ...teaching.derivation import Derivation, confirm
from ...teaching.glossary import BEST_REPLY, RATIONALIZABLE, STRICTLY_DOMINATED
from ...teaching.sheet import Sheet
from ..concepts import conclude
from ..dominance.steps import cross_out
from ..profiles import averages
from ..steps.frame import worked
from .strategies import CORRELATED_BELIEFS, rationalizable


def explain(game: Game, *, time_limit: float | None = None) -> Derivation:
    return worked(game, _write, time_limit)


def _write(sheet: Sheet, game: Game) -> Certificate | None:
    found = rationalizable(game)
    sheet.remark(
        ["We seek the ", RATIONALIZABLE, " strategies. A strategy is a ", BEST_REPLY, " to no "],
        ["belief exactly if it is ", STRICTLY_DOMINATED, ", perhaps by a mix."],
    )
    if len(game.players) > 2:
        sheet.say(CORRELATED_BELIEFS)
    left = cross_out(sheet, game, [found.elimination] if found.removals else [])
    sheet.step("Give a belief for each strategy" + (" that is left" if found.removals else ""))
    for player, beliefs in enumerate(found.beliefs):
        matrix, labels = left.matrix(player), left.strategies[player]
        for row, (strategy, belief) in enumerate(list(beliefs.items())[:MOST_LISTED]):
            earned = [averages(payoffs, belief)[0] for payoffs in matrix]
            confirm(earned[row] == max(earned), "the strategy is a best reply to its belief")
            each: list[Inline] = [
                [Name(s), " earns ", x] for s, x in zip(labels, earned, strict=True)
            ]
            shown = joined(abridged(each, lambda part: part))
            sheet.add_item([found.reason_for(player, strategy), " Against that, ", shown, "."])
        sheet.add(*left_out(len(beliefs) - MOST_LISTED))
    sheet.step("Answer")
    sheet.add(found.answer())
    return conclude(sheet, found)
