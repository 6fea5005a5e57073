"""The usual slips. One is named only if making it gives exactly the wrong answer."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from ..formats.answers.numbers import values
from ..formats.answers.plays import Answer, given_mixes
from ..model.game import Game
from ..model.verdict import Spoiler, Verdict
from ..render import Inline
from ..render.document import joined
from ..strategic.profiles import Equilibrium, Weights, expected_payoffs
from .solutions import Solutions
from .strategies import earnings, is_distribution

# Slips in a mix are made by hand, and finding them takes every equilibrium.
_MOST_STRATEGIES = 6


def with_slips(solutions: Solutions, answer: Answer, verdict: Verdict) -> Verdict:
    """The verdict on a wrong answer, with the slips that would explain it."""
    game, given = solutions.game, given_mixes(answer)
    if verdict.right is not False or len(game.shape) != 2 or answer.guarantee is not None:
        return verdict
    slips = [*_in_payoffs(solutions, answer)]
    is_mixed = all(map(is_distribution, given.values())) and any(1 not in m for m in given.values())
    if is_mixed and max(game.shape) <= _MOST_STRATEGIES:
        found = solutions.equilibria
        if not any(all(tuple(e.strategies[k]) == given[k] for k in given) for e in found):
            slips += dict.fromkeys(slip for e in found for slip in _in_mixes(game, given, e))
    if not slips:
        return verdict
    hint = " A usual slip gives this answer: check which number belongs to whom, and to what."
    words: Inline = [" A usual slip gives this answer: ", joined(slips, "; or "), "."]
    return replace(verdict, words=[verdict.words, Spoiler(words, hint if given else "")])


def _in_mixes(game: Game, given: Mapping[int, Weights], right: Equilibrium) -> Iterator[str]:
    true = [tuple(mix) for mix in right.strategies]
    supports = [mix.support for mix in right.strategies]
    wrong = [player for player, mix in given.items() if tuple(mix) != true[player]]

    def played(player: int, mix: Weights) -> list[Fraction]:
        """The weights on the equilibrium's support, if the mix has the same support."""
        is_same = tuple(k for k, weight in enumerate(mix) if weight) == tuple(supports[player])
        return [weight for weight in mix if weight] if is_same else []

    def equalises_own(player: int) -> bool:
        """Whether the mix is the one that makes its own player's payoff a constant."""
        if not len(played(player, given[player])) == len(supports[1 - player]) > 1:
            return False
        earned, rows = earnings(game, player, given[player]), game.matrix(player)
        varies = any(len({rows[i][j] for j in supports[1 - player]}) > 1 for i in supports[player])
        return varies and len({earned[j] for j in supports[1 - player]}) == 1

    if all(played(k, mix) == played(1 - k, true[1 - k]) for k, mix in given.items()):
        yield "the players' probabilities, p and q, are swapped"
    if all(map(equalises_own, wrong)):
        yield (
            "a player's own payoffs were used in the indifference equation, where the mix must "
            "make the other player indifferent"
        )
    if all(
        len(supports[k]) == 2 and played(k, given[k]) == played(k, true[k])[::-1] for k in wrong
    ):
        yield "p and 1 - p are swapped, so each weight is on the other strategy"


def _in_payoffs(solutions: Solutions, answer: Answer) -> Iterator[str]:
    game, claimed, given = solutions.game, values(answer.payoffs), given_mixes(answer)
    if not claimed or not (solutions.has_value or all(map(is_distribution, given.values()))):
        return
    first, second = game.players
    if solutions.has_value:
        true = tuple(solutions.minimax.payoffs)
    else:
        true = expected_payoffs(game, list(given.values()))
    if claimed == true[: len(claimed)]:
        return
    if claimed == true[::-1]:
        yield f"the payoffs are in the wrong order, since {first}'s comes first"
    elif claimed == true[1:]:
        yield f"that is what {second} gets, but the question is what {first} gets"
    if solutions.has_value and len(claimed) == 1:
        rows = game.matrix(0)
        if claimed[0] == max(map(min, rows)):
            yield "that is max min over pure strategies, but a mix guarantees more"
        if claimed[0] == min(map(max, zip(*rows, strict=True))):
            yield f"that is min max over pure strategies, but by mixing {second} concedes less"
