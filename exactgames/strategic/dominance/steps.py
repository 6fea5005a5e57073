"""Dominance round by round, with each dominator named and the eliminated strategies struck out."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from operator import ge, gt, mul

from ...base.words import abridged, plural
from ...model.game import Game
from ...model.views import (
    fits_on_screen,
    mix_in_words,
    payoff_table,
    profile_in_brackets,
    rounds_in_words,
    shape_in_words,
    shape_of,
    strikes_in_place,
)
from ...render import Bullets, Heading, Inline, Math, Name
from ...render.mathematics import Group, listed
from ...teaching.derivation import confirm
from ...teaching.glossary import (
    DOMINANT,
    NASH_EQUILIBRIUM,
    OPTIMAL,
    STRICTLY_DOMINATED,
    VALUE,
    WEAKLY_DOMINATED,
)
from ...teaching.sheet import NotApplicableError, Sheet
from ..cells import is_matrix_game
from .elimination import MOST_IN_A_ROUND, Elimination, eliminate
from .reduction import Removal

MOST_ROUNDS = 10
_LONGEST_COMPARISON = 5
# Dominance by mixtures takes a linear program for each strategy.
_MOST_FOR_MIXTURES = 20


def reductions(game: Game, *, weak: bool, mixed: bool, copies: bool = False) -> list[Elimination]:
    """Eliminations, each of what the last left, using the plainer kinds of dominance first."""
    # Each stage says whether mixtures may dominate, and whether duplicates are dropped.
    stages = [(False, False)]
    if copies:
        stages.append((False, True))
    if mixed:
        stages.append((True, copies))
    found = []
    for by_mixtures, drop_duplicates in stages:
        if by_mixtures and max(game.shape) > _MOST_FOR_MIXTURES:
            break
        result = eliminate(game, weak=weak, mixed=by_mixtures, drop_duplicates=drop_duplicates)
        found += [result] if result.rounds else []
        game = result.game
    return found


def is_strict(stages: Sequence[Elimination]) -> bool:
    removals = (removal for stage in stages for each in stage.rounds for removal in each)
    return all(removal.relation == "strict" for removal in removals)


def wrong_shape(game: Game, left: Game, wanted: str, by: str = "dominance") -> NotApplicableError:
    """The refusal of a method that suits neither the game nor what dominance `left` of it."""
    after = f", and {shape_in_words(left)} after {by}" if left.shape != game.shape else ""
    return NotApplicableError(f"it needs {wanted}, and this game is {shape_in_words(game)}{after}")


def cross_out(sheet: Sheet, game: Game, stages: Sequence[Elimination]) -> Game:
    """Write out the eliminations, if there are any, and return what is left of the game."""
    if not stages:
        return game
    sheet.step("Remove dominated strategies")
    if len(game.players) == 2 and game.is_zero_sum:
        sheet.remark(
            f"{game.players[0]} prefers larger entries, and {game.players[1]} smaller ones."
        )
    rounds = [removals for stage in stages for removals in stage.rounds]
    whole, in_place = game, strikes_in_place(game) and len(rounds) <= MOST_ROUNDS
    struck: list[dict[int, int]] = [{} for _ in game.players]
    in_short: list[Inline] = []
    for number, removals in enumerate(rounds[:MOST_ROUNDS], 1):
        for removal in removals:
            struck[removal.player][whole.strategies[removal.player].index(removal.label)] = number
        lines = abridged(removals, partial(_reason, game), MOST_IN_A_ROUND)
        gone = {(removal.player, removal.label) for removal in removals}
        kept = [[s for s in own if (p, s) not in gone] for p, own in enumerate(game.strategies)]
        dominant = _dominant(game, kept, removals) if number == 1 else []
        game = game.restrict(*kept)
        with sheet.aside():
            if len(rounds) > 1:
                sheet.add(Heading(f"Round {number}", level=2))
            sheet.add(Bullets(lines))
            if not in_place:
                _redraw(sheet, game, [dominant, "That leaves"])
            elif dominant:
                sheet.say(dominant)
        in_short += [[f"Round {number}, " if len(rounds) > 1 else "", line] for line in lines]
    with sheet.briefly():
        sheet.add(Bullets(in_short))
        if not in_place and len(rounds) <= MOST_ROUNDS:
            _redraw(sheet, game, "That leaves")
    if in_place:
        sheet.say("Striking them out leaves ", _what_is_left(game), ".", rounds_in_words(struck))
        sheet.redraw(payoff_table(whole), payoff_table(whole, struck=struck))
    if len(rounds) > MOST_ROUNDS:
        game = stages[-1].game
        _redraw(sheet, game, f"After {plural(len(rounds), 'round')} in all we have")
    confirm(game == stages[-1].game, "the rounds leave the reduced game")
    say = sheet.remark if is_strict(stages) or is_matrix_game(whole) else sheet.say
    say(_what_is_kept(stages))
    return game


def _what_is_kept(stages: Sequence[Elimination]) -> Inline:
    if is_matrix_game(stages[0].original):
        return [
            ["The ", VALUE, " is unchanged, and what is ", OPTIMAL],
            " here is optimal in the larger ",
            "game." if is_strict(stages) else "game. Other optimal strategies may have been lost.",
        ]
    if is_strict(stages):
        return ["Strict dominance loses no ", NASH_EQUILIBRIUM, ", and its order does not matter."]
    return [
        ["Every ", NASH_EQUILIBRIUM, " of what is left is one of the whole game. Weak dominance "],
        "may have lost others, and in another order it might leave another game.",
    ]


def _redraw(sheet: Sheet, game: Game, opening: Inline) -> None:
    if max(game.shape) > 1 and fits_on_screen(game):
        sheet.say(opening, " this ", shape_of(game), " game:")
        sheet.add(payoff_table(game))
    else:
        sheet.say(opening, " ", _what_is_left(game), ".")


def _what_is_left(game: Game) -> Inline:
    if max(game.shape) == 1:
        return ["only ", profile_in_brackets(own[0] for own in game.strategies)]
    return ["a ", shape_of(game), " game"]


def _dominant(game: Game, kept: Sequence[Sequence[str]], removals: Sequence[Removal]) -> Inline:
    sentences: list[Inline] = []
    for player, (name, own) in enumerate(zip(game.players, kept, strict=True)):
        relations = {removal.relation for removal in removals if removal.player == player}
        if len(own) == 1 and relations and "duplicate" not in relations:
            how = "strictly" if relations == {"strict"} else "weakly"
            sentences.append([Name(own[0]), f" is {how} ", DOMINANT, f" for {name}. "])
    return sentences


def _reason(game: Game, removal: Removal) -> Inline:
    player, labels = removal.player, game.strategies[removal.player]
    matrix = game.matrix(player)
    played = removal.dominator.support
    weights = [removal.dominator[k] for k in played]
    rows = [matrix[labels.index(removal.dominator.labels[k])] for k in played]
    better = [sum(map(mul, weights, column), Fraction(0)) for column in zip(*rows, strict=True)]
    worse = list(matrix[labels.index(removal.label)])
    holds = {
        "strict": all(map(gt, better, worse)),
        "weak": all(map(ge, better, worse)) and better != worse,
        "duplicate": better == worse,
    }
    confirm(holds[removal.relation], f"{removal.label} is dominated")
    words: dict[str, Inline] = {
        "strict": ["is ", STRICTLY_DOMINATED, " by "],
        "weak": ["is ", WEAKLY_DOMINATED, " by "],
        "duplicate": "pays the same as ",
    }
    by: Inline = ["the mix " if len(played) > 1 else "", mix_in_words(removal.dominator)]
    line: list[Inline] = [f"{game.players[player]}: ", Name(removal.label), " "]
    line += [words[removal.relation], by]
    if len(worse) <= _LONGEST_COMPARISON and removal.relation != "duplicate":
        # A zero-sum table shows the first player's payoffs, so the second's go the other way.
        sign = -1 if player == 1 and len(game.players) == 2 and game.is_zero_sum else 1
        less, greater = ("<", ">") if removal.relation == "strict" else ("≤", "≥")
        relation = less if sign > 0 else greater
        shown = [[sign * payoff for payoff in side] for side in (worse, better)]
        left, right = (Group(listed(side)) if len(side) > 1 else side[0] for side in shown)
        line += [", as ", Math(left, relation, right)]
    return [line, "."]
