"""The questions about tables, which give an answer for numbers and cases for parameters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

from .table import ask

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ..model.requirements import GameLike
    from ..strategic.dominance.elimination import Elimination
    from ..strategic.nash.equilibrium_set import Equilibria
    from ..strategic.nash.symmetric import SymmetricEquilibria
    from ..strategic.zero_sum.minimax import Minimax
    from ..symbolic import ParametricGame
    from ..symbolic.elimination import Elimination as EliminationByCases
    from ..symbolic.solutions import Solution


@overload
def minimax(game: GameLike, *, most_even: bool = False) -> Minimax: ...
@overload
def minimax(game: ParametricGame) -> Solution: ...
def minimax(game: GameLike | ParametricGame, *, most_even: bool = False) -> Any:
    """The `value` of a constant-sum `game` to the row player, and optimal mixes `row` and `col`.

    With `most_even`, each is the one optimal strategy whose weights have the least sum of squares.
    It gives copies of a strategy equal weights, and does not depend on the order of the strategies.
    A game with parameters gives a sequence of cases.
    """
    return ask("most_even" if most_even else "minimax", game)


@overload
def equilibria(
    game: GameLike,
    *,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> Equilibria: ...
@overload
def equilibria(game: ParametricGame, *, time_limit: float | None = None) -> Solution: ...
def equilibria(
    game: GameLike | ParametricGame,
    *,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> Any:
    """A sequence of all the extreme Nash equilibria of a two-player `game`.

    Each has `row`, `col` and `payoffs`, and unpacks into the two mixes. After `time_limit` seconds
    the result holds what was found, and is not `complete`. The certificate proves that none is
    missing, unless `certify` is False; a large constant-sum game needs `certify=True` for that. A
    long search is spread over the `executor`, if given. A game with parameters gives a sequence of
    cases.
    """
    return ask("equilibria", game, certify=certify, time_limit=time_limit, executor=executor)


@overload
def symmetric_equilibria(
    game: GameLike,
    *,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> SymmetricEquilibria: ...
@overload
def symmetric_equilibria(game: ParametricGame, *, time_limit: float | None = None) -> Solution: ...
def symmetric_equilibria(
    game: GameLike | ParametricGame,
    *,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> Any:
    """A sequence of all the extreme equilibria of a symmetric `game` in which both play alike.

    The result, `certify`, `time_limit` and `executor` are as in `equilibria`.
    """
    return ask(
        "symmetric_equilibria", game, certify=certify, time_limit=time_limit, executor=executor
    )


@overload
def eliminate(
    game: GameLike,
    *,
    weak: bool = False,
    mixed: bool = False,
    drop_duplicates: bool = False,
    time_limit: float | None = None,
) -> Elimination: ...
@overload
def eliminate(
    game: ParametricGame,
    *,
    weak: bool = False,
    mixed: bool = False,
    drop_duplicates: bool = False,
    time_limit: float | None = None,
) -> EliminationByCases: ...
def eliminate(
    game: GameLike | ParametricGame,
    *,
    weak: bool = False,
    mixed: bool = False,
    drop_duplicates: bool = False,
    time_limit: float | None = None,
) -> Any:
    """Remove dominated strategies from `game`, round by round, until none is left.

    The result has the reduced `game`, the positions that are `remaining`, and the `rounds`.
    Dominance is strict, unless `weak`, and `mixed` lets mixtures dominate. `drop_duplicates` keeps
    only the first of equal strategies. After `time_limit` seconds the result holds the rounds, or
    the cases, that were finished.
    """
    return ask(
        "eliminate",
        game,
        weak=weak,
        mixed=mixed,
        drop_duplicates=drop_duplicates,
        time_limit=time_limit,
    )
