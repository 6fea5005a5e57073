"""Some Nash equilibria of a game of any number of players. There may be others."""

from typing import Any

from ..games import Game, read_game
from ..profiles import Profile, describe_profile, payoff_and_best, read_profile
from ..reading import fields, items, numbers
from ..rules import require

_MOST_SHOWN = 6


def check(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    fields(witness, "witness")
    profiles = read_equilibria(game, fields(claim, "claim", "kind", "equilibria")[1])
    require(bool(profiles), "no-equilibria", "claim.equilibria is empty, which claims nothing")
    if len(profiles) == 1:
        return f"{describe_profile(game, profiles[0])} is a Nash equilibrium of {game.describe()}."
    return (
        f"These {len(profiles)} profiles are Nash equilibria of {game.describe()}: "
        f"{describe_profiles(game, profiles)}."
    )


def read_equilibria(game: Game, value: Any) -> list[Profile]:
    """A list of distinct profiles, each checked to be an equilibrium with the payoffs given."""
    profiles = []
    for number, entry in enumerate(items(value, "claim.equilibria"), 1):
        where = f"equilibrium {number}"
        strategies, payoffs = fields(entry, where, "strategies", "payoffs")
        profile = read_profile(strategies, where, game)
        for player, claimed in enumerate(numbers(payoffs, where, len(profile))):
            name = game.players[player]
            payoff, best = payoff_and_best(game, player, profile)
            require(payoff == best, "best-reply", "in {}, {} gains by deviating", where, name)
            require(payoff == claimed, "payoff", "in {}, {} gets {}", where, name, payoff)
        profiles.append(profile)
    distinct = {tuple(tuple(own.weights) for own in profile) for profile in profiles}
    require(
        len(distinct) == len(profiles), "repeated-equilibrium", "an equilibrium is listed twice"
    )
    return profiles


def describe_profiles(game: Game, profiles: list[Profile]) -> str:
    shown = [describe_profile(game, profile) for profile in profiles[:_MOST_SHOWN]]
    if len(profiles) > len(shown):
        shown.append(f"and {len(profiles) - len(shown)} more")
    return "; ".join(shown)
