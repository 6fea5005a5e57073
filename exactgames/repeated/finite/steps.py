"""The worked solution of a finitely repeated game: unravelling, or rewards and threats."""

from fractions import Fraction

from ...base.options import option
from ...model.views import left_out
from ...render import Equations, Inline, Math, Name, Strong, Table
from ...render.document import joined
from ...render.mathematics import Expression, Text
from ...strategic.nash.equilibria import equilibria
from ...strategic.nash.sizes import is_classroom_sized
from ...teaching.derivation import Derivation, confirm
from ...teaching.glossary import BEST_REPLY, NASH_EQUILIBRIUM
from ...teaching.sheet import Sheet, spelled_count
from ..steps.deviations import SUBGAME_PERFECT
from .horizon import Horizon, Move
from .plans import Plan
from .result import FiniteRepetition
from .views import (
    amount,
    amounts,
    equilibria_in_words,
    in_brackets,
    moves_in_words,
    rounds_in_words,
)

_MOST_MOVES_WORKED = 6
_MOST_ROUNDS_SHOWN = 6
_MOST_IN_A_SENTENCE = 3


def explain_finite(result: FiniteRepetition) -> Derivation:
    horizon, sheet = result.horizon, Sheet()
    sheet.add(*result.game.document().blocks)
    sheet.say(rounds_in_words(horizon), " Both players see the actions of every round.")
    kind = "that may mix in a round" if horizon.mixed else "in pure strategies"
    sheet.pose(
        f"Consider the subgame-perfect equilibria {kind}. Which outcomes can be played in the "
        "first round, and which total payoffs can result?"
    )
    sheet.say("We take ", equilibria_in_words(horizon))
    stage = [move for move in horizon.moves if move.is_equilibrium]
    _write_last_round(sheet, horizon, stage)
    if horizon.rounds > 1 and len({move.payoffs for move in stage}) == 1:
        _write_unravelling(sheet, result, stage)
    elif horizon.rounds > 1 and stage:
        _write_rule(sheet, result)
        _write_first_round(sheet, result)
    sheet.step("Answer")
    with sheet.aside():
        sheet.add(*result.findings())
    with sheet.briefly():
        sheet.add(*result.findings(brief=True))
    sheet.remark(f"{result.proved} {result.unproved}".strip())
    return Derivation(result.game.title, tuple(sheet.blocks), result.certificate, result.is_settled)


def _write_last_round(sheet: Sheet, horizon: Horizon, stage: list[Move]) -> None:
    sheet.step("The last round")
    pure = "" if horizon.mixed else "pure "
    words: list[Inline] = [
        ["Nothing follows the last round, so ", SUBGAME_PERFECT, " strategies must play a "],
        [NASH_EQUILIBRIUM, " of the stage game in it, whatever has happened before. We have "],
        spelled_count(len(stage), f"{pure}equilibrium", f"{pure}equilibria"),
        " to choose from" + (":" if stage else "."),
    ]
    if 0 < len(stage) <= _MOST_IN_A_SENTENCE:
        paid = [[move.in_words(), ", which pays ", in_brackets(move.payoffs)] for move in stage]
        sheet.say(words, " ", joined(paid, "; ", "; and "), ".")
        return
    sheet.say(words)
    if stage:
        rows = [[move.in_words(), amounts(move.payoffs)] for move in stage]
        sheet.add(Table([["Equilibrium", "Payoffs"], *rows], align="ll"))


def _write_unravelling(sheet: Sheet, result: FiniteRepetition, stage: list[Move]) -> None:
    horizon, played = result.horizon, moves_in_words(stage, " or ")
    confirm([plan.move for plan in result.plans] == stage, "only stage equilibria are played")
    sheet.step("The game unravels")
    sheet.say(
        [f"Round {horizon.rounds} therefore pays ", in_brackets(stage[0].payoffs), " after every "],
        f"history. What a player does in round {horizon.rounds - 1} can be neither rewarded nor ",
        ["punished, so each takes a ", BEST_REPLY, " for that round alone, and they play "],
        [played, " there too."],
        " The same argument then applies to the round before, and so on back to the first."
        if horizon.rounds > 2
        else "",
    )
    sheet.say(Strong(["They play ", played, " in every round, after every history"]), ".")
    if is_classroom_sized(result.game):
        if len(equilibria(result.game)) == 1:
            sheet.say(
                "The stage game has no other equilibrium, even in mixed strategies, so the "
                "argument leaves no other subgame-perfect equilibrium of any kind."
            )
        elif not horizon.mixed and len(equilibria(result.game)) > len(stage):
            sheet.remark(
                "The stage game also has mixed equilibria, which could serve as rewards or "
                f"threats: {option('--mixed', 'mixed=True')} allows them."
            )


def _write_rule(sheet: Sheet, result: FiniteRepetition) -> None:
    horizon = result.horizon
    sheet.step("Rewards and threats")
    sheet.remark(
        "These pay differently, so the choice among them can reward or punish earlier play. The "
        "strongest threat against a player is the equilibrium of the remaining rounds that pays ",
        ["that player least. It is enough to test one deviation at a time, to a ", BEST_REPLY],
        ". So an outcome can be played if some equilibrium of the remaining rounds, the reward, "
        "meets this condition for both players:",
    )
    with sheet.briefly():
        sheet.say(
            "The choice among them can reward or punish. An outcome can be played if, for both,"
        )
    plus = "+" if horizon.discount == 1 else "+ δ ·"
    follow: Expression = [Text("payoff"), plus, Text("reward")]
    deviate: Expression = [Text("deviation"), plus, Text("threat")]
    sheet.add(Equations([(follow, "≥", deviate)]))
    starts = [k for k in reversed(range(1, horizon.rounds)) if result.subgames[k].complete]
    if len(starts) < 2:
        return
    sheet.say("Working back from the end, this gives:")
    worst = [f"Worst for {player}" for player in result.game.players]
    rows: list[list[Inline]] = [["Rounds left", "Possible starts", "Pairs of totals", *worst]]
    for start in starts[:_MOST_ROUNDS_SHOWN]:
        subgame = result.subgames[start]
        counts = horizon.rounds - start, len(subgame.possible), len(subgame.totals)
        least = horizon.values(subgame.floor, start)
        rows.append([*(f"{count:,}" for count in counts), *map(amount, least)])
    sheet.add(Table(rows), *left_out(horizon.rounds - len(rows), "rounds"))


def _write_first_round(sheet: Sheet, result: FiniteRepetition) -> None:
    horizon = result.horizon
    sheet.step("The first round")
    sheet.say(
        "An equilibrium of the stage game can always be played, as nobody gains by leaving it."
    )
    enforced = [plan for plan in result.plans if not plan.move.is_equilibrium]
    enforced.sort(key=lambda plan: -sum(plan.payoffs))
    for plan in enforced[:_MOST_MOVES_WORKED]:
        if plan.following:
            sheet.add_item(_enforced(horizon, plan, plan.following))
    sheet.add(*left_out(len(enforced) - _MOST_MOVES_WORKED, "in the same way"))
    possible = set(result.subgames[0].possible)
    impossible = [move for k, move in enumerate(horizon.moves) if k not in possible]
    if impossible:
        sheet.say("These cannot be played:")
    for move in impossible[: 2 * _MOST_MOVES_WORKED]:
        sheet.add_item([move.in_words(), ": ", _why_not(result, move)])
    sheet.add(*left_out(len(impossible) - 2 * _MOST_MOVES_WORKED))


def _enforced(horizon: Horizon, plan: Plan, reward: Plan) -> Inline:
    """The reward for an outcome, and for each player who is tempted, the threat and the sums."""
    move, game = plan.move, horizon.game
    words: list[Inline] = [Strong(move.in_words()), " can be played, with ", reward.in_words()]
    words.append(" as the reward.")
    for i, (player, threat) in enumerate(zip(game.players, plan.punishments, strict=True)):
        if not move.gains[i]:
            words.append(f" {player} is playing a best reply already.")
            continue
        earned = [row[move.strategies[1 - i].support[0]] for row in game.matrix(i)]
        follow = move.payoffs[i] + horizon.discount * reward.payoffs[i]
        deviate = max(earned) + horizon.discount * threat.payoffs[i]
        confirm(follow == plan.payoffs[i] and follow >= deviate, "a deviation does not pay")
        best = Name(game.strategies[i][earned.index(max(earned))])
        words += [
            [
                f" {player} gets ",
                Math(_total(move.payoffs[i], horizon.discount, reward.payoffs[i])),
            ],
            [", against ", Math(_total(max(earned), horizon.discount, threat.payoffs[i]))],
            [" from ", best, " and then ", threat.in_words(), "."],
        ]
    return words


def _total(now: Fraction, discount: Fraction, later: Fraction) -> Expression:
    times: list[Expression] = [] if discount == 1 else [discount, "·"]
    return [now, "+", *times, later, "=", now + discount * later]


def _why_not(result: FiniteRepetition, move: Move) -> Inline:
    later, horizon = result.subgames[1], result.horizon
    low, high = horizon.values(later.floor), horizon.values(later.ceiling)
    for i, player in enumerate(result.game.players):
        if move.gains[i] > high[i] - low[i]:
            return [
                [f"{player} gains ", move.gains[i], " by deviating, and can lose at most "],
                [amount(high[i] - low[i]), " by it later."],
            ]
    return [
        [
            "the players gain ",
            in_brackets(move.gains),
            " by deviating. Either could be deterred, but ",
        ],
        "no one reward is enough for both.",
    ]
