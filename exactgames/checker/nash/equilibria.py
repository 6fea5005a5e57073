"""That some profiles are Nash equilibria, and so that a list lacks one."""

from fractions import Fraction
from functools import cache
from itertools import chain
from math import prod
from typing import Any

from ..mixes import Mix, read_mix
from ..reading import Number, fields, items, numbers, text
from ..rules import require
from ..tables.games import Game, read_game
from ..tables.profiles import (
    Profile,
    describe_profile,
    describe_profiles,
    read_profile,
    weights_of,
)
from ..work import bits, spend


def check_equilibria(subject: Any, claim: Any, witness: Any) -> str:
    """Some Nash equilibria of a game of any number of players. There may be others."""
    game = read_game(subject)
    fields(witness, "witness")
    profiles = read_claimed(game, claim)
    require(bool(profiles), "no-equilibria", "claim.equilibria is empty, which claims nothing")
    if len(profiles) == 1:
        return f"{describe_profile(game, profiles[0])} is a Nash equilibrium of {game.describe()}."
    return (
        f"These {len(profiles)} profiles are Nash equilibria of {game.describe()}: "
        f"{describe_profiles(game, profiles)}."
    )


def read_claimed(game: Game, claim: Any) -> list[Profile]:
    return read_equilibria(game, fields(claim, "claim", "kind", "equilibria")[1])


def read_equilibria(game: Game, value: Any) -> list[Profile]:
    """A list of distinct profiles, each checked to be an equilibrium with the payoffs given."""
    # Equilibria share mixes, so each mix, and the replies to each, are worked out once.
    mixes: dict[tuple[str, ...], Mix] = {}

    table = cache(lambda player: [*chain.from_iterable(game.matrix(player))])

    @cache
    def replies(player: int, *others: Mix) -> tuple[list[Number], Number, int]:
        """A multiple of what each pure strategy earns, the largest of those, and the factor."""
        level: list[Number] = table(player)
        for other in reversed(others):
            count = len(other.weights)
            level = other.totals([level[k : k + count] for k in range(0, len(level), count)])
        return level, max(level), prod(own.denominator for own in others)

    profiles: list[Profile] = []
    seen: set[tuple[Mix, ...]] = set()
    for position, entry in enumerate(items(value, "claim.equilibria"), 1):
        where = f"equilibrium {position}"
        strategies, payoffs = fields(entry, where, "strategies", "payoffs")
        profile = []
        for own, count in zip(items(strategies, where, len(game.shape)), game.shape, strict=True):
            key = tuple([text(weight, where) for weight in items(own, where, count)])
            profile.append(mixes.get(key) or mixes.setdefault(key, read_mix(own, where, count)))
        for player, claimed in enumerate(numbers(payoffs, where, len(profile))):
            name = game.players[player]
            earned, best, factor = replies(player, *profile[:player], *profile[player + 1 :])
            total, scale = profile[player].total(earned), profile[player].denominator
            spend(2, bits(total), (factor * scale).bit_length())
            payoff = Fraction(total, factor * scale)
            is_best = total == best * scale
            require(is_best, "best-reply", "in {}, {} gains by deviating", where, name)
            require(payoff == claimed, "payoff", "in {}, {} gets {}", where, name, payoff)
        # A number has one spelling, so equal mixes are one object.
        require(tuple(profile) not in seen, "repeated-equilibrium", "{} is listed twice", where)
        seen.add(tuple(profile))
        profiles.append(profile)
    return profiles


def has_segment(profiles: list[Profile]) -> bool:
    """Whether two of these distinct profiles differ for one player only."""
    weights = [tuple(mix.key for mix in profile) for profile in profiles]
    return any(
        len({own[:player] + own[player + 1 :] for own in weights}) < len(weights)
        for player in range(len(weights[0]) if weights else 0)
    )


def check_missing_equilibrium(subject: Any, claim: Any, witness: Any) -> str:
    """A list of profiles is not all the equilibria: here is one that it lacks."""
    game = read_game(subject)
    entries = items(fields(claim, "claim", "kind", "listed")[1], "claim.listed")
    listed = [read_profile(entry, "claim.listed", game) for entry in entries]
    (missing,) = read_equilibria(game, fields(witness, "witness", "missing"))
    unlisted = weights_of(missing) not in map(weights_of, listed)
    require(unlisted, "not-listed", "witness.missing is in the list")
    return (
        f"The list [{describe_profiles(game, listed)}] is not all the Nash equilibria of "
        f"{game.describe()}, because it lacks {describe_profile(game, missing)}."
    )
