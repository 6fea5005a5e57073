"""The claims that can be marked, each read once from the keywords of `check` into a record.

The functions that take a `MixReader` serve games with parameters too.
"""

import os
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Generic, NamedTuple

from ..base.errors import InputError, located
from ..base.limits import MAX_FILE_BYTES
from ..base.words import clip
from ..formats.answers.labelled import in_players_order
from ..formats.answers.listings import read_listing, read_profile
from ..formats.answers.mixes import MixReader, N, WrittenReader
from ..formats.answers.names import read_player, read_strategy
from ..formats.answers.numbers import Written, WrittenNumbers, read_number, values
from ..formats.answers.plays import Answer, Play
from ..formats.answers.spelling import split
from ..formats.decoding import decode, tidy
from ..model.game import Game
from ..model.requirements import advice_on_rounding
from ..model.views import TableGame

_INFINITE = ("inf", "infinite", "infinity", "infinitely many", "∞")
_COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class RightPlay:
    """The strategies are optimal or in equilibrium, and pay or guarantee what the answer says."""

    answer: Answer
    tolerance: Fraction | None = None


@dataclass(frozen=True)
class AllOptima:
    """For each player who has some in `mixes`, the optimal strategies are their mixtures."""

    mixes: Sequence[Sequence[WrittenNumbers]]
    payoffs: WrittenNumbers
    tolerance: Fraction | None


@dataclass(frozen=True)
class AllEquilibria:
    """The answers are equilibria, and include every extreme one, or every pure one."""

    answers: Sequence[Answer]
    pure: bool
    tolerance: Fraction | None


@dataclass(frozen=True)
class Count:
    """There are so many equilibria, or pure equilibria. None stands for infinitely many."""

    count: int | None
    pure: bool


@dataclass(frozen=True)
class Dominates(Generic[N]):
    """The player's mix dominates the pure strategy."""

    player: int
    mix: tuple[N, ...]
    strategy: int
    weak: bool


@dataclass(frozen=True)
class Efficient:
    """The outcome is Pareto efficient, or the only one that is."""

    outcome: tuple[int, ...]
    only: bool


Claim = RightPlay | AllOptima | AllEquilibria | Count | Dominates[Written] | Efficient


class Form(NamedTuple):
    """A way to state a claim: the keywords that make it, its options, and what reads them."""

    keywords: tuple[str, ...]
    options: tuple[str, ...]
    read: Callable[..., Claim]


def read_claim(game: Game, **keywords: object) -> Claim:
    given = given_keywords(**keywords)
    return require_one_claim(given).read(game, **given)


def given_keywords(**keywords: object) -> dict[str, object]:
    """A keyword that is None or False counts as not given."""
    return {name: item for name, item in keywords.items() if item is not None and item is not False}


def form_of(names: Collection[str]) -> Form | None:
    """The first form that has one of these keywords."""
    return next((form for form in FORMS if any(name in names for name in form.keywords)), None)


def require_one_claim(names: Collection[str]) -> Form:
    if (form := form_of(names)) is None:
        raise InputError(
            f"there is nothing to check: give {', '.join(KEYWORDS[:-1])} or {KEYWORDS[-1]}"
        )
    if extra := [name for name in names if name not in (*form.keywords, *form.options)]:
        first = next(name for name in form.keywords if name in names)
        raise InputError(f"'{extra[0]}' does not go with '{first}': make one claim at a time")
    return form


def has_value(game: TableGame) -> bool:
    return len(game.players) == 2 and game.is_constant_sum


def read_tolerance(source: object) -> Fraction | None:
    if source is None:
        return None
    with located("tolerance"):
        if (tolerance := read_number(source).value) < 0:
            raise InputError("it must not be negative")
    return tolerance


def read_sides(
    game: TableGame, reader: MixReader[N], row: object, col: object
) -> list[list[tuple[N, ...]]]:
    """For each player, the mixes that `row` and `col` name."""
    listed: list[list[tuple[N, ...]]] = [[] for _ in game.players]
    for player, (name, source) in enumerate([("row", row), ("col", col)]):
        if source is not None:
            with located(name):
                listed[player] = reader.mixes(source, game.strategies[player])
    return listed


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
        value = in_players_order(value, game.players)
        payoffs = () if value is None else reader.payoffs(value, len(listed))
    with located("guarantees"):
        guarantee = None if guarantees is None else reader.number(guarantees)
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
            splits = [split(source.strip(), separator) for separator in (";", ",", r"\s+")]
            source = next((parts for parts in splits if len(parts) == 3), None)
        if not isinstance(source, Sequence) or len(source) != 3:
            raise InputError("give the player, the strategy that dominates, and the dominated one")
        player = read_player(source[0], game.players)
        labels = game.strategies[player]
        return Dominates(
            player, reader.mix(source[1], labels), read_strategy(source[2], labels), weak
        )


def _read_strategies(
    game: Game,
    row: object = None,
    col: object = None,
    profile: object = None,
    value: object = None,
    guarantees: object = None,
    only: bool = False,
    tolerance: object = None,
) -> Claim:
    within = read_tolerance(tolerance)
    reader = _reader(game) if guarantees is None else WrittenReader()
    if profile is None:
        _refuse_p1_and_p2(game, row, col)
        listed = read_sides(game, WrittenReader(), row, col)
    elif row is None and col is None:
        with located("profile"):
            listed = [[mix] if mix else [] for mix in read_profile(profile, game, reader)]
    else:
        raise InputError("'profile' has every player's strategy: leave out 'row' and 'col'")
    answer = read_claimed_play(game, reader, listed, value, guarantees, only)
    if not only:
        return RightPlay(answer, within)
    if has_value(game):
        return AllOptima(listed, answer.payoffs, within)
    return AllEquilibria([answer], pure=False, tolerance=within)


def _reader(game: Game) -> WrittenReader:
    """Only with three or more players can an isolated equilibrium be irrational."""
    if len(game.players) == 2:
        return WrittenReader()
    from ..formats.answers.radicals import RadicalReader

    return RadicalReader()


def _refuse_p1_and_p2(game: Game, row: object, col: object) -> None:
    if game.shape[1] == 2 and all(
        isinstance(text, str) and re.fullmatch(rf"\s*p_?{k}\s*=[^,;=]*", text)
        for k, text in ((1, row), (2, col))
    ):
        raise InputError(
            "p2 could be the second player's p, or the weight of the second strategy: "
            "write q for the weight of the first column, or name the strategy"
        )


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


def _read_count(game: Game, count: object, pure: bool = False) -> Claim:
    return Count(read_count(count), pure)


def _read_equilibria(
    game: Game, equilibria: object, pure: bool = False, tolerance: object = None
) -> Claim:
    place = "equilibria"
    if isinstance(equilibria, os.PathLike):
        place = os.fspath(equilibria)
        with open(place, "rb") as file:
            equilibria = file.read(MAX_FILE_BYTES + 1)
    with located(place):
        if isinstance(equilibria, bytes):
            equilibria = tidy(decode(equilibria))
        answers = read_listing(equilibria, game, _reader(game))
    return AllEquilibria(answers, pure, read_tolerance(tolerance))


def _read_dominates(game: Game, dominates: object, weak: bool = False) -> Claim:
    return read_dominance(game, WrittenReader(), dominates, weak)


def _read_efficient(game: Game, efficient: object, only: bool = False) -> Claim:
    with located("efficient"):
        mixes = [values(mix or ()) for mix in read_profile(efficient, game)]
        if not all(mix.count(1) == 1 and mix.count(0) == len(mix) - 1 for mix in mixes):
            raise InputError("an outcome is one pure strategy for each player")
    return Efficient(tuple(mix.index(1) for mix in mixes), only)


FORMS = (
    Form(("row", "col", "profile", "value", "guarantees"), ("only", "tolerance"), _read_strategies),
    Form(("count",), ("pure",), _read_count),
    Form(("equilibria",), ("pure", "tolerance"), _read_equilibria),
    Form(("dominates",), ("weak",), _read_dominates),
    Form(("efficient",), ("only",), _read_efficient),
)
KEYWORDS = tuple(name for form in FORMS for name in form.keywords)
SWITCHES = ("pure", "weak", "only")
OPTIONS = ("tolerance", *SWITCHES)
# The keywords whose text is one number, so that a comma in it can be a decimal comma.
NUMERIC = ("value", "guarantees", "tolerance")
