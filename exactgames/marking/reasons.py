"""The reasons of verdicts about tables: the words for strategies, and several reasons as one."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.game import Game
from ..model.strategy import MixedStrategy
from ..model.verdict import Verdict
from ..model.views import mix_in_brackets
from ..render import Inline
from ..render.document import joined
from ..strategic.profiles import Weights

BETWEEN_THE_ENDS = "what holds at the ends holds between them"


def combined(parts: Sequence[Verdict]) -> Verdict:
    """All the reasons, with the verdict of the first part that is not right, or of the first."""
    decisive = next((part for part in parts if not part.right), parts[0])
    return replace(decisive, words=joined([part.words for part in parts], " "))


def mix_words(game: Game, player: int, weights: Weights) -> Inline:
    return mix_in_brackets(MixedStrategy(weights, game.strategies[player]))


def for_player(game: Game, player: int, weights: Weights) -> Inline:
    """The subject of a sentence about a mix, such as "For Row, Top"."""
    return [f"For {game.players[player]}, ", mix_words(game, player, weights)]


def profile_words(game: Game, profile: Sequence[Weights]) -> Inline:
    mixes = [mix_words(game, player, weights) for player, weights in enumerate(profile)]
    if all(1 in weights for weights in profile):
        return ["(", joined(mixes), ")"]
    plays = [[mix, f" for {name}"] for name, mix in zip(game.players, mixes, strict=True)]
    return joined(plays, last=" with ")


def column_profile(game: Game, player: int, column: int) -> tuple[list[int], str]:
    """The others' strategies in a column of `game.matrix(player)`, and their names."""
    positions, names = [], []
    for other in reversed(range(len(game.shape))):
        if other != player:
            column, k = divmod(column, game.shape[other])
            positions.append(k)
            names.append(f"{game.players[other]}'s {game.strategies[other][k]}")
    return positions[::-1], " and ".join(reversed(names))
