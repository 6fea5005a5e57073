"""Metamorphic checks: changes to a game that carry its solutions along.

The answers to the two games are not compared with each other, since a solver may rightly pick
another solution. Each is judged exactly in its own game.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from operator import mul
from typing import Any

from ..base.errors import InputError
from ..model.game import Game
from .problems import Problem, Solver, Trial, call_solver
from .reading import TOLERANCE, Fault, read_game
from .report import LINE_NAMES, Report, as_code, raise_if_wrong

# Changed games, each after the words that say what was changed.
Variants = Iterator[tuple[str, Game]]


def assert_invariant(
    solver: Solver,
    game: Any,
    *,
    problem: Problem | None = None,
    changes: Iterable[str] | None = None,
    tol: Any = TOLERANCE,
    regret_tol: Any = None,
) -> Report:
    """Raise WrongAnswerError unless `solver` solves `game`, and still does after some `changes`.

    By default they are "permute", "shift", "scale", "swap", "dominated" and "duplicate". `problem`,
    `tol` and `regret_tol` are as in `crosscheck`.
    """
    __tracebackhide__ = True
    return raise_if_wrong(
        judge_invariant(
            solver, game, problem=problem, changes=changes, tol=tol, regret_tol=regret_tol
        )
    )


def judge_invariant(
    solver: Solver,
    game: Any,
    *,
    problem: Problem | None = None,
    changes: Iterable[str] | None = None,
    tol: Any = TOLERANCE,
    regret_tol: Any = None,
) -> Report:
    """The report of `assert_invariant` on `solver` and `game`, which is true if there is no fault.

    `problem`, `changes`, `tol` and `regret_tol` are as there.
    """
    trial = Trial(solver, problem, tol, regret_tol)
    if trial.problem == "tree":
        raise InputError('the changes are made to tables, so problem cannot be "tree"')
    if isinstance(changes, str):
        changes = [changes]
    names = list(_CHANGES if changes is None else changes)
    for name in names:
        if name not in _CHANGES:
            raise InputError(f"{name!r} is not one of the changes: {', '.join(_CHANGES)}")

    def judge(given: object) -> Report:
        rounded = trial.rounded(read_game(given))
        return trial.judge(rounded, call_solver(solver, trial.arguments(rounded)))

    original = judge(game)
    if not original.ok:
        return original
    faults = []
    for name in names:
        for description, variant in _CHANGES[name](original.game):
            if not (report := judge(variant)):
                kind, message = report.faults[0]
                failure = f"it solves this game, but not with {description}, {as_code(report.game)}"
                faults.append(Fault(name, f"{failure}; {kind}: {message}"))
                break
    return replace(original, faults=tuple(faults))


def _map_payoffs(game: Game, change: Callable[[Fraction], Fraction]) -> Game:
    """The game with every payoff changed; but a zero-sum game stays zero-sum."""
    matrices = game.payoffs[:1] if game.is_zero_sum else game.payoffs
    return Game(*([list(map(change, row)) for row in matrix] for matrix in matrices))


def _with_strategies(game: Game, player: int, order: Iterable[int]) -> Game:
    """The game in which the player has these strategies, in this order."""
    return game.restrict(*(order if p == player else range(n) for p, n in enumerate(game.shape)))


def _swapped(game: Game) -> Game:
    return Game(game.matrix(1), list(zip(*game.matrix(0), strict=True)))


def _magnitude(game: Game) -> Fraction:
    return max(abs(payoff) for table in game.tables for payoff in table) or Fraction(1)


def _permute(game: Game) -> Variants:
    for player, count in enumerate(game.shape):
        lines = f"the {LINE_NAMES[player]}s"
        if count > 1:
            yield f"{lines} reversed", _with_strategies(game, player, range(count)[::-1])
        if count > 2:
            yield f"{lines} rotated", _with_strategies(game, player, [*range(1, count), 0])


def _shift(game: Game) -> Variants:
    step = 2 * _magnitude(game)
    yield "the payoffs shifted up", _map_payoffs(game, lambda payoff: payoff + step)
    yield "the payoffs shifted down", _map_payoffs(game, lambda payoff: payoff - step)


def _scale(game: Game) -> Variants:
    for factor in (Fraction(3), Fraction(2**20), Fraction(1, 2**20)):
        yield f"the payoffs times {factor}", _map_payoffs(game, partial(mul, factor))


def _swap(game: Game) -> Variants:
    yield "the players swapped", _swapped(game)


def _dominated(game: Game) -> Variants:
    loss = _magnitude(game)
    for line, view in zip(LINE_NAMES, (game, _swapped(game)), strict=True):
        own, other = view.payoffs
        worse = Game(
            [[payoff - loss for payoff in own[-1]], *own],
            [[payoff + loss for payoff in other[-1]], *other],
        )
        yield f"a dominated {line} put first", worse if line == "row" else _swapped(worse)


def _duplicate(game: Game) -> Variants:
    for player, count in enumerate(game.shape):
        for k in range(count):
            repeated = _with_strategies(game, player, [*range(count), k])
            yield f"{LINE_NAMES[player]} {k} repeated", repeated


_CHANGES: dict[str, Callable[[Game], Variants]] = {
    "permute": _permute,
    "shift": _shift,
    "scale": _scale,
    "swap": _swap,
    "dominated": _dominated,
    "duplicate": _duplicate,
}
