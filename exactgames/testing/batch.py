"""Many games at once, on any `concurrent.futures.Executor`."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from ..api.table_questions import equilibria, minimax
from ..base.errors import InputError, UndecidedError
from ..base.executors import on_slices
from ..base.numbers import Floats
from ..model.game import Game
from .reading import read_game
from .sandbox import pickle_function

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class _PicklableFunction:
    """A function that pickles even if it is a lambda. On arrival it is the function itself."""

    function: Callable[..., Any]

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    def __reduce__(self) -> tuple[object, ...]:
        try:
            return pickle.loads, (pickle_function(self.function),)
        except Exception as error:
            raise InputError(
                f"the function cannot be sent to the executor ({error}): define it in a module, "
                'and pip install "exactgames[testing]"'
            ) from None


def in_chunks(
    task: Callable[[Sequence[Item]], list[Outcome]],
    items: Sequence[Item],
    executor: Executor | None,
    least: int = 1,
) -> list[Outcome]:
    """Run `task` on slices of the items, `least` or more at a time, and join its lists in order."""
    if executor is None:
        return task(items)
    slices = on_slices(_PicklableFunction(task), items, executor, least)
    return [result for results in slices for result in results]


def solve_many(
    games: Iterable[Any],
    *,
    solve: Callable[[Game], Any] | None = None,
    executor: Executor | None = None,
    return_errors: bool = False,
    floats: Floats = "binary",
) -> list[Any]:
    """`solve(game)` for each of the `games`, in order, perhaps on an `executor`.

    By default that is `minimax` if the game is constant-sum, and else `equilibria`. With
    `return_errors`, a game that is refused has its error in its place.

    An array's floats mean their binary values, as a solver sees them. `floats="decimal"` reads 0.1
    as 1/10, as `Game` does, so that the results are about `Game(array)`.
    """
    task = partial(_solve_each, solve, return_errors, floats)
    return in_chunks(task, list(enumerate(games)), executor)


def _solve_each(
    solve: Callable[[Game], object] | None,
    return_errors: bool,
    floats: Floats,
    numbered: Sequence[tuple[int, Any]],
) -> list[object]:
    results: list[object] = []
    for position, given in numbered:
        try:
            game = given if isinstance(given, Game) else read_game(given, floats)
            question = solve or (minimax if game.is_constant_sum else equilibria)
            results.append(question(game))
        except (InputError, UndecidedError) as error:
            placed = type(error)(f"games[{position}]: {error}")
            if not return_errors:
                raise placed from None
            results.append(placed)
    return results
