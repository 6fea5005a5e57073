"""The parts of a claim that every kind of game reads alike, from the keywords of `check`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import inf

from ..base.errors import InputError, located
from ..base.words import clip
from ..formats.answers.mixes import MixReader, N
from ..formats.answers.names import read_player, read_strategy
from ..formats.answers.numbers import read_number
from ..formats.answers.owners import require_own
from ..formats.answers.plays import Play
from ..formats.answers.profiles import ProfileReader
from ..formats.answers.tokens import Phrase, plain
from ..model.game import Game
from ..model.requirements import advice_on_rounding
from ..model.views import TableGame
from .claims import Dominates, has_value

_INFINITE = ("inf", "infinite", "infinity", "infinitely many", "∞")
_COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# As in u1(Up, Left) = 3.
_AT_OUTCOME = re.compile(r"(?<![^\W\dE])((?:[uUvVπ]|\\?pi)_?\w+) ?(\([^=]*[,;][^=]*\))(?= ?=)")


def read_tolerance(source: object) -> Fraction | None:
    if source is None:
        return None
    with located("tolerance"):
        if (tolerance := read_number(source).value) < 0:
            raise InputError("it must not be negative")
    return tolerance


def read_count(count: object) -> int | None:
    """A whole number, or None for infinitely many."""
    word = count.strip().lower() if isinstance(count, str) else None
    if word in _COUNTS:
        return _COUNTS.index(word)
    if word in _INFINITE or count == inf:
        return None
    with located("count"):
        number = read_number(count).value
        if number < 0 or number.denominator > 1:
            raise InputError(f"{clip(number)} is not a whole number, or 'infinite'")
    return int(number)


def read_sides(profiles: ProfileReader[N], row: object, col: object) -> list[list[tuple[N, ...]]]:
    """For each player, the mixes that `row` and `col` name."""
    listed: list[list[tuple[N, ...]]] = [[] for _ in profiles.game.players]
    for player, (name, source) in enumerate([("row", row), ("col", col)]):
        if source is not None:
            with located(name):
                listed[player] = profiles.mixes(source, player)
    return listed


def without_outcomes(
    value: object, profiles: ProfileReader[N], listed: Sequence[Sequence[tuple[N, ...]]]
) -> object:
    """The payoffs "u1(Up, Left) = 3" as "u1 = 3", if that is the profile which is claimed."""

    def bare(match: re.Match[str]) -> str:
        exact = profiles.reader.exact
        said = [[list(map(exact, mix or ()))] for mix in profiles.profile(match[2])]
        if said != [[list(map(exact, mix)) for mix in own] for own in listed]:
            raise InputError(f"'{clip(match[0])}' is not about a profile that the answer gives")
        return match[1]

    if not isinstance(value, str) or not _AT_OUTCOME.search(text := plain(value)):
        return value
    return _AT_OUTCOME.sub(bare, text)


def read_claimed_play(
    game: TableGame,
    reader: MixReader[N],
    listed: Sequence[Sequence[tuple[N, ...]]],
    value: object,
    guarantees: object,
    only: bool = False,
) -> Play[N]:
    """Each player's first listed mix, with the value or the guarantee. Refused unless together
    they claim something about this game."""
    with located("value"):
        payoffs = reader.payoffs(value, game.players)
    with located("guarantees"):
        guarantee = None if guarantees is None else reader.amount(guarantees)
    named, players = sum(1 for mixes in listed if mixes), len(listed)
    if max(map(len, listed)) > 1 and not (only and has_value(game)):
        raise InputError(
            "give one strategy for a player; several, with 'only', claim to be all the optimal "
            "ones of a constant-sum game"
        )
    if guarantee is not None:
        if only or payoffs:
            raise InputError(f"'{'only' if only else 'value'}' does not go with 'guarantees'")
        if named > 1 or (not named and players > 2):
            raise InputError("'guarantees' is about the strategy of one player: give just that")
    elif not named and (only or not payoffs):
        raise InputError("give a strategy to check")
    elif players > 2 and named < players:
        raise InputError(f"give a strategy for each of the {players} players, as 'profile'")
    elif not has_value(game) and named < players:
        if payoffs:
            # With parameters, 'guarantees' cannot stand alone for a security level.
            other_way = ""
            if isinstance(game, Game):
                other_way = ", or check a security level with 'guarantees'"
                other_way += advice_on_rounding(game)
            raise InputError(
                "the game is not constant-sum, so it has no value: give both players' strategies "
                f"to check what an equilibrium pays{other_way}"
            )
        if only:
            raise InputError("to claim that an equilibrium is the only one, give both strategies")
    return Play(tuple(mixes[0] if mixes else None for mixes in listed), payoffs, guarantee)


def read_dominance(
    game: TableGame, reader: MixReader[N], source: object, weak: bool
) -> Dominates[N]:
    with located("dominates"):
        if isinstance(source, str):
            splits = [[own.text for own in Phrase.of(source).split(sign)] for sign in ";,"]
            splits += [[own.text for own in Phrase.of(source).split(" ")], source.split()]
            source = next((parts for parts in splits if len(parts) == 3), None)
        if not isinstance(source, Sequence) or len(source) != 3:
            raise InputError("give the player, the strategy that dominates, and the dominated one")
        player = read_player(source[0], game.players)
        labels = game.strategies[player]
        require_own(source[1], game.players, player, labels, reader.is_number)
        return Dominates(
            player, reader.mix(source[1], labels), read_strategy(source[2], labels), weak
        )
