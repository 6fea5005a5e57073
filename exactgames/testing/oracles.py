"""Judge a floating-point answer exactly, by its regret.

A tolerance on payoffs is a share of the player's *range*: the largest payoff less the smallest.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from operator import mul
from typing import Any

from ..base.errors import UndecidedError
from ..linear.matrix_game import solve_matrix_game
from ..linear.scaling import integer_matrix
from ..model.game import Game
from ..model.requirements import require_constant_sum
from ..strategic.nash.equilibria import equilibria
from ..strategic.zero_sum.minimax import certified_minimax
from .matching import coverage_faults
from .plain import plain, plain_pair
from .reading import (
    SIDES,
    TOLERANCE,
    Fault,
    Tolerances,
    Unusable,
    Weights,
    as_fractions,
    is_double,
    read_game,
    read_list,
    read_number,
    read_pair,
    read_profile,
    short,
)
from .report import LINE_NAMES, Report, raise_if_wrong


class _IntegerPayoffs:
    """A player's payoffs times `scale`, with a row for each own strategy."""

    def __init__(self, game: Game, player: int) -> None:
        self.rows, self.scale = integer_matrix(game.matrix(player))
        self.range = max(map(max, self.rows)) - min(map(min, self.rows))

    def share_of_range(self, amount: Fraction) -> Fraction:
        """A difference of payoffs over the range. In a constant game both are 0, and so is this."""
        return amount * self.scale / self.range if amount else Fraction(0)


def assert_minimax(
    game: Any,
    row: Any,
    col: Any,
    value: Any = None,
    tol: Any = TOLERANCE,
    *,
    regret_tol: Any = None,
) -> Report:
    """Raise WrongAnswerError unless `row` and `col` are optimal in `game`, and `value` is its
    value.

    Otherwise the report is returned. `tol` is how far weights may be from a distribution.
    `regret_tol`, which is by default the same, is the share of the range of payoffs by which a
    strategy or the value may be off.
    """
    __tracebackhide__ = True
    return raise_if_wrong(judge_minimax(game, row, col, value, tol, regret_tol=regret_tol))


def assert_equilibrium(
    game: Any, row: Any, col: Any, tol: Any = TOLERANCE, *, regret_tol: Any = None
) -> Report:
    """Raise WrongAnswerError if a player of `game` gains by deviating from `row` and `col`.

    `tol` and `regret_tol` are as in `assert_minimax`.
    """
    __tracebackhide__ = True
    return raise_if_wrong(judge_equilibrium(game, row, col, tol, regret_tol=regret_tol))


def assert_equilibria(
    game: Any, found: Any, tol: Any = TOLERANCE, *, extreme: bool = False, regret_tol: Any = None
) -> Report:
    """Raise WrongAnswerError unless `found` lists equilibria of `game`, none twice, and at least
    one from each connected component.

    With `extreme`, every extreme equilibrium must be there. `tol` and `regret_tol` are as in
    `assert_minimax`.
    """
    __tracebackhide__ = True
    return raise_if_wrong(
        judge_equilibria(game, found, tol, extreme=extreme, regret_tol=regret_tol)
    )


def judge_minimax(
    game: Any,
    row: Any,
    col: Any,
    value: Any = None,
    tol: Any = TOLERANCE,
    *,
    regret_tol: Any = None,
) -> Report:
    """The report on `row`, `col` and `value` in `game`, which is true if they are right.

    `tol` and `regret_tol` are as in `assert_minimax`.
    """
    game, allowed = read_game(game), Tolerances.read(tol, regret_tol)
    require_constant_sum(game, "judging a minimax solution")
    # Which optimal strategies these are does not matter, so the quickest way to them will do.
    exact = certified_minimax(game, solve_matrix_game(game.matrix(0)))
    answer = [*plain_pair(game, (row, col)), *([] if value is None else [plain(value)])]
    mixes, faults = read_profile(game, answer[:2], allowed.weights)
    payoffs = _IntegerPayoffs(game, 0)
    regrets = []
    for player, mix in mixes.items():
        lines = payoffs.rows if player else zip(*payoffs.rows, strict=True)
        outcomes = [sum(map(mul, mix.parts, line)) for line in lines]
        worst = max(outcomes) if player else min(outcomes)
        loss = abs(Fraction(worst, mix.total * payoffs.scale) - exact.value)
        regrets.append(payoffs.share_of_range(loss))
        if regrets[-1] > allowed.regret:
            against = f"{LINE_NAMES[1 - player]} {outcomes.index(worst)}"
            message = f"against {against}, {SIDES[player]} does worse than the value by"
            amount = allowed.exceeded_by(loss, regrets[-1])
            faults.append(Fault("regret", f"{message} {amount}"))
    if value is not None:
        spread = Fraction(payoffs.range, payoffs.scale)
        faults += _value_faults(answer[2], exact.value, spread, allowed.regret)
    regret = max(regrets, default=None)
    return Report(game, "minimax", answer, tuple(faults), regret, [mixes], exact)


def judge_equilibrium(
    game: Any, row: Any, col: Any, tol: Any = TOLERANCE, *, regret_tol: Any = None
) -> Report:
    """The report on `row` and `col` in `game`, which is true if they are an equilibrium.

    `tol` and `regret_tol` are as in `assert_minimax`.
    """
    game, allowed = read_game(game), Tolerances.read(tol, regret_tol)
    answer = plain_pair(game, (row, col))
    mixes, faults = read_profile(game, answer, allowed.weights)
    regret = None
    if not faults:
        regret, gains = _deviations([_IntegerPayoffs(game, p) for p in (0, 1)], mixes, allowed)
        faults = [Fault("regret", gain) for gain in gains]
    return Report(game, "equilibrium", answer, tuple(faults), regret, [mixes])


def judge_equilibria(
    game: Any, found: Any, tol: Any = TOLERANCE, *, extreme: bool = False, regret_tol: Any = None
) -> Report:
    """The report on the equilibria that were `found` in `game`, which is true if they are all.

    `extreme`, `tol` and `regret_tol` are as in `assert_equilibria`.
    """
    game, allowed = read_game(game), Tolerances.read(tol, regret_tol)
    problem = "extreme-equilibria" if extreme else "equilibria"
    try:
        items = read_list(found, "found", "a list of pairs (row, col)")
    except Unusable as error:
        return Report(game, problem, None, (error.fault,))
    answer = [plain_pair(game, item) for item in items]
    exact = equilibria(game)
    if not exact.complete:
        raise UndecidedError(f"not every equilibrium was found: {exact.stopped}")
    payoffs = [_IntegerPayoffs(game, player) for player in (0, 1)]
    faults, regrets, profiles, accepted = [], [], [], {}
    for position, item in enumerate(answer):
        place = f"found[{position}]"
        try:
            pair = read_pair(item, place)
        except Unusable as error:
            faults.append(error.fault)
            continue
        mixes, unusable = read_profile(game, pair, allowed.weights, prefix=f"{place}.")
        faults += unusable
        if not unusable:
            regret, gains = _deviations(payoffs, mixes, allowed)
            regrets.append(regret)
            profiles.append(mixes)
            if gains:
                faults.append(Fault("spurious", f"{place} is no equilibrium: {gains[0]}"))
            else:
                accepted[position] = as_fractions(mixes)
    faults += coverage_faults(exact, accepted, allowed.weights, extreme)
    worst = max(regrets, default=None)
    return Report(game, problem, answer, tuple(faults), worst, profiles, exact)


def _value_faults(
    given: object, value: Fraction, spread: Fraction, tolerance: Fraction
) -> list[Fault]:
    try:
        claimed = read_number(given, "value")
    except Unusable as error:
        return [error.fault]
    gap, allowed = abs(claimed - value), tolerance * (spread or max(Fraction(1), abs(value)))
    if gap <= allowed:
        return []
    # Where payoffs are large and close together, no double need be within the tolerance.
    if tolerance and is_double(claimed) and gap <= math.ulp(claimed):
        return []
    message = f"the value is too {'high' if claimed > value else 'low'} by {short(gap)}"
    return [Fault("value", f"{message}, and {short(allowed)} is allowed")]


def _deviations(
    payoffs: Sequence[_IntegerPayoffs], mixes: dict[int, Weights], allowed: Tolerances
) -> tuple[Fraction, list[str]]:
    """The larger of the players' regrets, and in words each deviation that gains too much."""
    regrets, gains = [], []
    for player, table in enumerate(payoffs):
        own, other = mixes[player], mixes[1 - player]
        earned = [sum(map(mul, other.parts, row)) for row in table.rows]
        shortfall = max(earned) * own.total - sum(map(mul, own.parts, earned))
        gain = Fraction(shortfall, own.total * other.total * table.scale)
        regrets.append(table.share_of_range(gain))
        if regrets[-1] > allowed.regret:
            switch = f"{LINE_NAMES[player]} {earned.index(max(earned))}"
            amount = allowed.exceeded_by(gain, regrets[-1])
            gains.append(f"switching to {switch} gains {amount}")
    return max(regrets), gains
