"""The ways to state a claim about a table of numbers: which keywords go together, and what reads
them into a record."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import zip_longest
from typing import NamedTuple

from ..base.errors import InputError, located
from ..base.limits import MAX_FILE_BYTES
from ..base.options import option
from ..formats.answers.listings import read_entry, read_listing, with_payoffs
from ..formats.answers.mixes import WrittenReader, as_distribution
from ..formats.answers.names import read_player
from ..formats.answers.numbers import Written, values
from ..formats.answers.plays import Family
from ..formats.answers.profiles import ProfileReader, refuse_p1_and_p2, require_profile_alone
from ..formats.answers.replies import read_replies, read_reply_cases
from ..formats.answers.segments import read_segment
from ..formats.answers.tokens import split
from ..formats.decoding import decode, tidy
from ..model.game import Game
from ..model.labels import sized
from ..strategic.dominance.survivors import surviving_pair
from .claims import (
    AllEquilibria,
    AllOptima,
    BestReply,
    Claim,
    Count,
    Efficient,
    ReplyRule,
    RightFamily,
    RightPlay,
    has_value,
)
from .reading import (
    read_claimed_play,
    read_count,
    read_dominance,
    read_sides,
    read_tolerance,
    without_outcomes,
)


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


def nothing_to_check(keywords: Sequence[str]) -> InputError:
    *names, last = (option(f"--{name.replace('_', '-')}", name) for name in keywords)
    return InputError(f"there is nothing to check: give {', '.join(names)} or {last}")


def require_one_claim(names: Collection[str]) -> Form:
    if (form := form_of(names)) is None:
        raise nothing_to_check(KEYWORDS)
    if extra := [name for name in names if name not in (*form.keywords, *form.options)]:
        first = next(name for name in form.keywords if name in names)
        raise InputError(f"'{extra[0]}' does not go with '{first}': make one claim at a time")
    return form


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
    profiles = _profiles(game, roots=guarantees is None and profile is not None)
    if profile is None:
        if game.shape[1] == 2:
            refuse_p1_and_p2(row, col)
        family = _family_of_sides(profiles, [row, col])
        listed = [] if family else read_sides(profiles, row, col)
    else:
        require_profile_alone(row, col)
        with located("profile"):
            entry = read_entry(profile, profiles)
            if entry.payoffs and value is not None:
                raise InputError("the payoffs are given twice")
            value = with_payoffs(profile, profiles)[1] if entry.payoffs else value
        family = entry if isinstance(entry, Family) else None
        listed = [] if isinstance(entry, Family) else [[mix] if mix else [] for mix in entry.mixes]
    if family:
        listed = [[mix] if mix else [] for mix in family.corners[0].mixes]
    reader = _profiles(game, roots=guarantees is None).reader
    with located("value"):
        value = without_outcomes(value, profiles, [] if family else listed)
    answer = read_claimed_play(game, reader, listed, value, guarantees, only)
    if family:
        if guarantees is not None or not (has_value(game) or all(listed)):
            raise InputError("a range claims equilibria: give every player's strategy with it")
        family = replace(family, payoffs=answer.payoffs)
        if only and not has_value(game):
            return AllEquilibria([], False, within, [family])
        return RightFamily(family, only, within)
    if not only:
        return RightPlay(answer, within)
    if has_value(game):
        return AllOptima(listed, answer.payoffs, within)
    return AllEquilibria([answer], pure=False, tolerance=within)


def _profiles(game: Game, *, roots: bool = False) -> ProfileReader[Written]:
    """Only with three or more players can an isolated equilibrium be irrational."""
    reader = WrittenReader()
    if roots and len(game.players) > 2:
        from ..formats.answers.radicals import RadicalReader

        reader = RadicalReader()
    return ProfileReader(game, reader, cache(partial(surviving_pair, game)))


def _family_of_sides(profiles: ProfileReader[Written], sources: Sequence[object]) -> Family | None:
    """The family, if `row` or `col` is a range."""
    segments = []
    for player, name in enumerate(["row", "col"]):
        with located(name):
            segments.append(read_segment(profiles, sources[player], player))
    if not any(segments):
        return None
    fixed = read_sides(
        profiles, *(None if own else s for own, s in zip(segments, sources, strict=True))
    )
    if max(map(len, fixed)) > 1:
        raise InputError("beside a range, give one strategy or another range")
    pairs = zip_longest(segments, fixed)
    return Family(tuple(segment or next(iter(mixes), None) for segment, mixes in pairs))


def _read_count(game: Game, count: object, pure: bool = False) -> Claim:
    return Count(read_count(count), pure)


def opened_list(source: object) -> tuple[str, object]:
    """What messages call a list of equilibria, and the list, as text if it is a file or bytes."""
    place = "equilibria"
    if isinstance(source, os.PathLike):
        place = os.fspath(source)
        with open(place, "rb") as file:
            source = file.read(MAX_FILE_BYTES + 1)
    with located(place):
        return place, tidy(decode(source)) if isinstance(source, bytes) else source


def _read_equilibria(
    game: Game, equilibria: object, pure: bool = False, tolerance: object = None
) -> Claim:
    place, equilibria = opened_list(equilibria)
    with located(place):
        entries = read_listing(equilibria, _profiles(game, roots=True))
        families = [entry for entry in entries if isinstance(entry, Family)]
        if pure and families:
            raise InputError("a range has mixed profiles, but the claim is about pure equilibria")
    answers = [entry for entry in entries if not isinstance(entry, Family)]
    return AllEquilibria(answers, pure, read_tolerance(tolerance), families)


def _read_dominates(game: Game, dominates: object, weak: bool = False) -> Claim:
    return read_dominance(game, WrittenReader(), dominates, weak)


def _read_efficient(game: Game, efficient: object, only: bool = False) -> Claim:
    with located("efficient"):
        mixes = [values(mix or ()) for mix in _profiles(game).profile(efficient)]
        if not all(mix.count(1) == 1 and mix.count(0) == len(mix) - 1 for mix in mixes):
            raise InputError("an outcome is one pure strategy for each player")
    return Efficient(tuple(mix.index(1) for mix in mixes), only)


def _read_best_reply(
    game: Game, best_reply: object, player: object = 0, against: object = None, only: bool = False
) -> Claim:
    with located("player"):
        replying = read_player(player, game.players)
    profiles = ProfileReader(game, WrittenReader())
    if against is None:
        with located("best reply"):
            return ReplyRule(replying, read_reply_cases(best_reply, profiles, replying))
    rivals = [other for other in range(len(game.players)) if other != replying]
    with located("against"):
        sources = split(against, ";") if isinstance(against, str) else against
        parts = [against] if len(rivals) == 1 else sized(sources, len(rivals), "the others' mixes")
        mixes = {
            k: tuple(as_distribution(values(profiles.mix(part, k)), game.strategies[k]))
            for k, part in zip(rivals, parts, strict=True)
        }
    with located("best reply"):
        replies = read_replies(best_reply, profiles, replying, mixes)
        if only and any(0 < weight < 1 for reply in replies for weight in reply):
            raise InputError("a mix is never the only best reply: name them all, as in 'A or B'")
    return BestReply(replying, replies, mixes, only)


FORMS = (
    Form(("row", "col", "profile", "value", "guarantees"), ("only", "tolerance"), _read_strategies),
    Form(("count",), ("pure",), _read_count),
    Form(("equilibria",), ("pure", "tolerance"), _read_equilibria),
    Form(("dominates",), ("weak",), _read_dominates),
    Form(("efficient",), ("only",), _read_efficient),
    Form(("best_reply",), ("player", "against", "only"), _read_best_reply),
)
KEYWORDS = tuple(name for form in FORMS for name in form.keywords)
SWITCHES = ("pure", "weak", "only")
OPTIONS = ("tolerance", *SWITCHES)
# The keywords whose text is one number, so that a comma in it can be a decimal comma.
NUMERIC = ("value", "guarantees", "tolerance")
