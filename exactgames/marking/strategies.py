"""Marking, with no tolerance, an answer made of strategies, payoffs or a guarantee."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from ..base.numbers import write_number, write_numbers
from ..base.printing import approximately
from ..formats.answers.numbers import values
from ..formats.answers.plays import Answer, given_mixes
from ..linear.matrix_game import solve_matrix_game
from ..model.game import Game
from ..model.measured import advice_on_sum
from ..model.verdict import Spoiler, Verdict, confirmed, refuted
from ..model.views import payoffs_in_brackets
from ..render import Inline
from ..strategic.evaluation import evaluate_mixes
from ..strategic.profiles import Equilibrium, Weights, averages, equilibria_claim, pure_payoffs
from .reasons import column_profile, combined, for_player, mix_words, profile_words
from .solutions import Solutions


class Deviation(NamedTuple):
    """A player's switch to a pure strategy, which earns `payoff`: `gain` more than before."""

    gain: Fraction
    player: int
    strategy: int
    payoff: Fraction


def mark_exactly(solutions: Solutions, answer: Answer) -> Verdict:
    game, payoffs = solutions.game, values(answer.payoffs)
    given = given_mixes(answer)
    for player, mix in given.items():
        if not is_distribution(mix):
            return refute_distribution(game, player, mix)
    if answer.guarantee is not None:
        if not given:
            return _mark_level(solutions, answer.guarantee.value)
        ((player, mix),) = given.items()
        return _mark_guarantee(game, player, mix, answer.guarantee.value)
    if solutions.has_value:
        return _mark_solution(solutions, given, payoffs)
    if len(given) == 1:
        return _mark_part_of_equilibrium(game, *given.popitem())
    profile = list(given.values())
    refutation = _refute_equilibrium(game, profile)
    return _mark_payoffs(game, profile, payoffs) if refutation is None else refutation


def is_distribution(weights: Weights) -> bool:
    return min(weights) >= 0 and sum(weights) == 1


def is_equilibrium(game: Game, profile: Sequence[Weights]) -> bool:
    return all(map(is_distribution, profile)) and not best_deviation(game, profile).gain


def refute_distribution(game: Game, player: int, weights: Weights) -> Verdict:
    least, total = min(weights), sum(weights, Fraction(0))
    why: Inline = ["they add up to ", total, ", not 1."]
    if advice_on_sum(total):
        # In print, so small a gap would be rounded away.
        gap = f"{approximately(abs(total - 1))} {'more' if total > 1 else 'less'} than 1"
        why = f"they add up to about {gap}{advice_on_sum(total)}."
    if least < 0:
        why = [f"that of {game.strategies[player][weights.index(least)]} is negative, ", least, "."]
    elif total > 1 and all(weight.denominator == 1 for weight in weights):
        why = [why, " A ratio has colons, as in 3:1, and a set to mix evenly has braces."]
    claim = {"kind": "not-distribution", "player": player, "weights": write_numbers(weights)}
    words = [f"The weights of {game.players[player]} are not a probability distribution: ", why]
    return refuted(game, words, claim)


def earnings(game: Game, player: int, mix: Weights) -> list[Fraction]:
    """What the mix earns in each column of `game.matrix(player)`."""
    return averages([x for column in zip(*game.matrix(player), strict=True) for x in column], mix)


def _refute_equilibrium(game: Game, profile: Sequence[Weights]) -> Verdict | None:
    """The refutation of a profile by the deviation that gains most; None for an equilibrium."""
    gain, player, reply, best = best_deviation(game, profile)
    if not gain:
        return None
    words: Inline = [
        [profile_words(game, profile), " is not a Nash equilibrium: "],
        [f"{game.players[player]} gains ", gain, " by switching to "],
        [game.strategies[player][reply], ", which earns ", best, " instead of ", best - gain, "."],
    ]
    claim = {"kind": "not-equilibrium", "strategies": [write_numbers(mix) for mix in profile]}
    return refuted(game, ["The profile ", words], claim, player=player, deviation=reply)


def best_deviation(game: Game, profile: Sequence[Weights]) -> Deviation:
    """The deviation that gains most, which in an equilibrium gains 0."""
    found = evaluate_mixes(game, profile)
    gain = max(found.gains)
    player = found.gains.index(gain)
    reply = cast(int, found.best_replies[player])
    return Deviation(gain, player, reply, found.payoffs[player] + gain)


def _mark_payoffs(game: Game, profile: Sequence[Weights], claimed: Sequence[Fraction]) -> Verdict:
    found = Equilibrium.of(game, profile)
    words: Inline = [
        ["The profile ", profile_words(game, profile), " is a Nash equilibrium: "],
        ["nobody gains by deviating", Spoiler([". It pays ", payoffs_in_brackets(found.payoffs)])],
    ]
    for player, payoff in enumerate(claimed):
        if payoff != found.payoffs[player]:
            fault: Inline = [
                Spoiler(", so", ". But"),
                f" {game.players[player]} does not get ",
                payoff,
                ".",
            ]
            return _refute_payoff(game, [words, fault], profile, player, payoff)
    return confirmed(game, [words, "."], equilibria_claim([found]))


def _refute_payoff(
    game: Game, words: Inline, profile: Sequence[Weights], player: int, claimed: Fraction
) -> Verdict:
    claim = {"kind": "not-payoff", "strategies": [write_numbers(mix) for mix in profile]}
    return refuted(game, words, {**claim, "player": player, "claimed": write_number(claimed)})


def _mark_solution(
    solutions: Solutions, given: Mapping[int, Weights], payoffs: Sequence[Fraction]
) -> Verdict:
    """Mark each part of a constant-sum game's answer alone, so that the reason covers them all."""
    game, minimax = solutions.game, solutions.minimax
    parts = [_mark_optimality(solutions, player, mix) for player, mix in given.items()]
    if payoffs:
        parts.append(_mark_value(solutions, payoffs))
    refutation = _refute_equilibrium(game, list(given.values())) if len(given) == 2 else None
    if refutation is not None:
        parts.insert(0, refutation)
    if not (verdict := combined(parts)).right:
        return verdict
    row, col = tuple(given.get(0, minimax.row)), tuple(given.get(1, minimax.col))
    value = payoffs[0] if payoffs else minimax.value
    claim = {"kind": "minimax", "value": write_number(value)}
    return confirmed(game, verdict.words, claim, row=write_numbers(row), col=write_numbers(col))


def _mark_optimality(solutions: Solutions, player: int, mix: Weights) -> Verdict:
    game, minimax = solutions.game, solutions.minimax
    name, level, earned = game.players[player], minimax.payoffs[player], earnings(game, player, mix)
    subject = [f"For {name}, ", mix_words(game, player, mix)]
    if min(earned) == level:
        why: Inline = [
            Spoiler([f"it guarantees {name} ", level, ", and "]),
            "nothing guarantees more.",
        ]
        return Verdict(True, [subject, " is optimal: ", why])
    against, reply = column_profile(game, player, earned.index(min(earned)))
    words: Inline = [
        [subject, " is not optimal: it earns ", min(earned), f" against {reply}, but "],
        [f"{name} can guarantee ", Spoiler(level, "more"), "."],
    ]
    claim = {"kind": "not-optimal", "player": player, "strategy": write_numbers(mix)}
    better = write_numbers(minimax.strategies[player])
    return refuted(game, words, claim, against=against, better=better)


def _mark_value(solutions: Solutions, payoffs: Sequence[Fraction]) -> Verdict:
    game, minimax = solutions.game, solutions.minimax
    first, second = game.players
    lead: Inline = [f"The value to {first} is ", minimax.value]
    words: Inline
    if payoffs[0] != minimax.value:
        # The player who can do better than the claim allows is the witness.
        player = 0 if payoffs[0] < minimax.value else 1
        does = "guarantees that much" if player == 0 else f"holds {first} down to that"
        words = [
            [lead, ", not ", payoffs[0], f": {game.players[player]} {does} with "],
            [mix_words(game, player, minimax.strategies[player]), "."],
        ]
        bound = (
            f"{first} can guarantee more" if player == 0 else f"{second} can hold {first} to less"
        )
        words = Spoiler(words, [f"The value to {first} is not ", payoffs[0], f": {bound}."])
        claimed, value = write_numbers([payoffs[0], minimax.value])
        claim = {"kind": "not-value", "claimed": claimed, "value": value}
        return refuted(game, words, claim, **minimax.certificate["witness"])
    if len(payoffs) > 1 and payoffs[1] != minimax.payoffs[1]:
        words = [f", which leaves {second} ", minimax.payoffs[1], ", not "]
        words = [lead, Spoiler(words, f", but that does not leave {second} "), payoffs[1], "."]
        return _refute_payoff(game, words, minimax.strategies, 1, payoffs[1])
    return Verdict(True, [lead, "."])


def _mark_part_of_equilibrium(game: Game, player: int, mix: Weights) -> Verdict:
    """The mix is in an equilibrium unless another beats it against all the best replies to it."""
    other = 1 - player
    earned, replies = earnings(game, player, mix), pure_payoffs(game, other, [mix])
    most = max(replies)
    best = [j for j, payoff in enumerate(replies) if payoff == most]
    margins = solve_matrix_game([[row[j] - earned[j] for j in best] for row in game.matrix(player)])
    subject = [f"{game.players[player]} plays ", mix_words(game, player, mix)]
    if margins.value == 0:
        weights = dict(zip(best, margins.col, strict=True))
        partner = [weights.get(j, Fraction(0)) for j in range(game.shape[other])]
        found = Equilibrium.of(game, [partner, mix] if player else [mix, partner])
        words: Inline = [
            [subject, " in a Nash equilibrium"],
            Spoiler([f", in which {game.players[other]} plays ", mix_words(game, other, partner)]),
            ".",
        ]
        return confirmed(game, words, equilibria_claim([found]))
    noun, at_least = ("replies", "at least ") if len(best) > 1 else ("reply", "")
    words = [
        [subject, f" in no Nash equilibrium: the best {noun} of "],
        [game.players[other], " would be ", " or ".join(game.strategies[other][j] for j in best)],
        [", and then ", Spoiler(mix_words(game, player, margins.row), "another mix"), " earns "],
        [at_least, margins.value, " more."],
    ]
    claim = {"kind": "not-in-equilibrium", "player": player, "strategy": write_numbers(mix)}
    return refuted(game, words, claim, better=write_numbers(margins.row))


def _mark_guarantee(game: Game, player: int, mix: Weights, payoff: Fraction) -> Verdict:
    earned = earnings(game, player, mix)
    floor = min(earned)
    against, reply = column_profile(game, player, earned.index(floor))
    claim = {"player": player, "strategy": write_numbers(mix), "payoff": write_number(payoff)}
    subject = for_player(game, player, mix)
    if floor >= payoff:
        words: Inline = [subject, " guarantees ", payoff, ": the least it earns is ", floor]
        return confirmed(game, [words, f", against {reply}."], {"kind": "guarantee", **claim})
    words = [subject, " does not guarantee ", payoff, ": it earns only ", floor]
    claim = {"kind": "not-guarantee", **claim}
    return refuted(game, [words, f" against {reply}."], claim, against=against)


def _mark_level(solutions: Solutions, payoff: Fraction) -> Verdict:
    """Mark the claim that the first player has some mix that guarantees the payoff."""
    game, found = solutions.game, solutions.security
    first, second = game.players
    if payoff <= found.levels[0]:
        words: Inline = [
            [": ", mix_words(game, 0, found.row)],
            [" guarantees ", found.levels[0], ", and nothing guarantees more."],
        ]
        words = [f"{first} can guarantee ", payoff, Spoiler(words, ".")]
    else:
        words = [
            [f": if {second} plays ", mix_words(game, 1, found.punishments[1])],
            [", nothing earns more than ", found.levels[0], "."],
        ]
        words = [
            f"{first} cannot guarantee ",
            payoff,
            Spoiler(words, f": {second} can prevent it."),
        ]
    return Verdict(payoff <= found.levels[0], words, found.certificate, found.statements)
