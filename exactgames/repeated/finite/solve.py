"""From a game and a number of rounds to the certified result."""

from fractions import Fraction
from numbers import Integral
from typing import Any

from ...base.deadline import Deadline, all_or_nothing
from ...base.errors import InputError, LimitError, located
from ...base.numbers import to_fraction
from ...base.words import clip
from ...model.game import Game
from ...model.requirements import GameLike, require_two_players
from ...strategic.nash.equilibria import equilibria
from ...strategic.profiles import Equilibrium
from ...symbolic.game import ParametricGame, give_values
from .horizon import Horizon
from .induction import work_back
from .result import FiniteRepetition

MAX_ROUNDS = 1000
MAX_MOVES_IN_ALL = 50_000  # outcomes times rounds
MAX_DISCOUNT_BITS = 3400  # of δ^rounds: about a thousand digits


def finitely_repeated(
    game: GameLike,
    rounds: int,
    *,
    discount: Any = 1,
    mixed: bool = False,
    time_limit: float | None = None,
) -> FiniteRepetition:
    """The pure subgame-perfect equilibria of a `game` that is played `rounds` times.

    The result has their total `payoffs`, in which each round counts `discount` times the last, and
    a `plan` for each. `mixed` lets mixed equilibria of the stage game be played too, as punishments
    or rewards. If the totals are too many, or after `time_limit` seconds, the result holds bounds
    and some plans.
    """
    deadline = Deadline(time_limit)
    if isinstance(game, ParametricGame):
        raise InputError(f"a game that is repeated finitely needs numbers: {give_values()}")
    game = require_two_players(game, "a repeated game")
    if isinstance(rounds, bool) or not isinstance(rounds, Integral) or rounds < 1:
        raise InputError(f"the rounds must be a whole number from 1, not {clip(repr(rounds))}")
    with located("the discount factor"):
        discount = to_fraction(discount)
    if not 0 < discount <= 1:
        raise InputError(f"the discount factor must be above 0 and at most 1, not {clip(discount)}")
    _require_within_limits(len(game.tables[0]), int(rounds), discount)
    stage = _mixed_equilibria(game, time_limit) if mixed else []
    _require_within_limits(len(game.tables[0]) + len(stage), int(rounds), discount)
    horizon = Horizon(game, int(rounds), discount, stage)
    return FiniteRepetition(horizon, work_back(horizon, deadline), deadline.stopped)


def _require_within_limits(moves: int, rounds: int, discount: Fraction) -> None:
    if rounds > MAX_ROUNDS:
        raise LimitError(f"there may be at most {MAX_ROUNDS:,} rounds")
    if moves * rounds > MAX_MOVES_IN_ALL:
        raise LimitError(f"the outcomes times the rounds may be at most {MAX_MOVES_IN_ALL:,}")
    if (rounds - 1) * (discount.denominator - 1).bit_length() > MAX_DISCOUNT_BITS:
        raise LimitError(
            "the last round's discount would have over about 1,000 digits, which is the limit: "
            "give fewer rounds or a simpler discount factor"
        )


def _mixed_equilibria(game: Game, time_limit: float | None) -> list[Equilibrium]:
    """The extreme equilibria in which somebody mixes."""
    with all_or_nothing("the search for stage equilibria", time_limit):
        found = equilibria(game, certify=False)
    return [own for own in found if any(len(mix.support) > 1 for mix in own.strategies)]
