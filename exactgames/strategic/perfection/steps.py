"""Perfection worked out: for each extreme equilibrium, the trembles or the mix that dominates."""

from fractions import Fraction
from operator import ge

from ...model.certificate import Certificate
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ...model.views import MOST_COLUMNS, left_out, mix_in_brackets, mix_in_words
from ...render import Bullets, Heading, Inline, Math, Name, Table
from ...render.document import joined
from ...teaching.derivation import Derivation, confirm
from ...teaching.glossary import BEST_REPLY, EXTREME_EQUILIBRIUM, PERFECT, WEAKLY_DOMINATED
from ...teaching.sheet import Sheet
from ..concepts import conclude
from ..nash.steps.routes import find_candidates
from ..profiles import averages, pure_payoffs
from ..steps.frame import worked
from .perfect import perfect_equilibria, plays_in_words
from .trembles import Imperfect, Perfect

_MOST_EXAMINED = 10


def explain(game: Game, *, time_limit: float | None = None) -> Derivation:
    return worked(game, _write, time_limit)


def _write(sheet: Sheet, game: Game) -> Certificate | None:
    found = perfect_equilibria(game)
    find_candidates(sheet, game)
    sheet.step("Test each extreme equilibrium")
    with sheet.briefly():
        sheet.say("An equilibrium is perfect exactly if neither strategy is weakly dominated.")
    sheet.remark(
        ["With two players, an equilibrium is ", PERFECT, " exactly if neither strategy is "],
        [WEAKLY_DOMINATED, ", even by a mix. So for each ", EXTREME_EQUILIBRIUM, " we give such "],
        "a mix, or else trembles. Each player slips with a probability ",
        [Math("ε"), " into a mix of all strategies. A ", BEST_REPLY, " both to the other's "],
        ["strategy and to that mix is a best reply for every ", Math("ε"), "."],
    )
    for item in found.examined[:_MOST_EXAMINED]:
        sheet.add(Heading(plays_in_words(game, item), level=2))
        if isinstance(item, Perfect):
            _trembles(sheet, game, item)
        else:
            _dominance(sheet, game, item)
    sheet.add(*left_out(len(found.examined) - _MOST_EXAMINED, "extreme equilibria"))
    sheet.step("Answer")
    sheet.say(found.count(), ".")
    if not found.centres and found.perfect:
        sheet.add(Bullets([plays_in_words(game, item) for item in found.perfect[:_MOST_EXAMINED]]))
        sheet.add(*left_out(len(found.perfect) - _MOST_EXAMINED))
    sheet.add(*found.mixtures())
    return conclude(sheet, found)


def _trembles(sheet: Sheet, game: Game, item: Perfect) -> None:
    for player, mix in enumerate(item.profile):
        tremble = item.trembles[1 - player]
        earned = pure_payoffs(game, player, [tremble])
        confirm(averages(earned, mix)[0] == max(earned), "it is a best reply to the tremble")
        each: list[Inline] = [
            [payoff, " from ", Name(s)] for payoff, s in zip(earned, mix.labels, strict=True)
        ]
        sheet.add_item(
            [
                [f"If {game.players[1 - player]} slips into ", mix_in_brackets(tremble), ", "],
                [f"{game.players[player]} earns ", joined(each, last=" and "), ". So "],
                [mix_in_brackets(mix), " is still best."],
            ]
        )
    sheet.say("The equilibrium is perfect.")


def _dominance(sheet: Sheet, game: Game, item: Imperfect) -> None:
    def payoffs(mix: MixedStrategy) -> list[Fraction]:
        return [averages(column, mix)[0] for column in zip(*game.matrix(item.player), strict=True)]

    own, others = item.profile[item.player], game.strategies[1 - item.player]
    worse, better = payoffs(own), payoffs(item.better)
    confirm(better != worse and all(map(ge, better, worse)), "the mix dominates")
    sheet.say(item.in_words(game), " Any tremble makes that earn more, so this is not perfect.")
    if len(others) <= MOST_COLUMNS:
        rows: list[list[Inline]] = [
            [mix_in_words(own), *worse],
            [mix_in_words(item.better), *better],
        ]
        sheet.add(Table([[f"{game.players[item.player]} earns", *map(Name, others)], *rows]))
