"""What `make` is asked for. A request that no game can meet is refused here, with the reason."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from operator import mul

from ...base.errors import InputError, LimitError
from ...base.options import option
from ...base.words import clip, plural
from ...linear.vertices import most_vertices

MOST_STRATEGIES = 5
# A tree's moves are named by these, which neither look like digits nor stand for weights or values.
MOVES = "ABCDEFGHJKLMNRSTUWXYZ"
# Keiding (1997) and McLennan and Park (1999) improve on the upper bound theorem for this shape.
_MOST_EQUILIBRIA_OF_4X4 = 15


@dataclass(frozen=True)
class TableRequest:
    """After `rounds` of strict dominance a game of the shape `core` is left. If it has one
    equilibrium, each player uses `support` strategies in it."""

    shape: tuple[int, int]
    zero_sum: bool
    rounds: int
    equilibria: int
    support: int | None
    denominator: int

    @property
    def payoffs(self) -> range:
        return range(-6, 7) if self.zero_sum else range(10)

    @property
    def core(self) -> tuple[int, int]:
        if self.support and self.rounds:
            return self.support, self.support
        return _left_after(self.shape, self.rounds)


def read_shape(source: object) -> tuple[int, ...]:
    if isinstance(source, str) and re.fullmatch(
        r"\s*[0-9]{1,6}(\s*[xX×]\s*[0-9]{1,6})+\s*", source
    ):
        source = list(map(int, re.findall("[0-9]+", source)))
    if isinstance(source, str) or not isinstance(source, Sequence) or len(source) < 2:
        raise InputError(f"a shape is written as 3x3, not as {clip(source)}")
    return tuple(at_least(2, size, "each side of the shape") for size in source)


def at_least(least: int, number: object, name: str) -> int:
    if type(number) is not int or number < least:
        raise InputError(f"{name} must be a whole number from {least} up, not {clip(number)}")
    return number


def require_small_tree(shape: Sequence[int]) -> None:
    if len(shape) > len(MOVES) or sum(accumulate(shape, mul)) > len(MOVES):
        raise LimitError(f"trees are made with up to {len(MOVES)} moves, as in 4x4 or 3x2x2")


def table_request(
    shape: Sequence[int],
    *,
    zero_sum: bool,
    saddle: bool,
    rounds: int | None,
    equilibria: int | None,
    support: int | None,
    denominator: int | None,
) -> TableRequest:
    """The request, with a choice for whatever is None."""
    if len(shape) > 2:
        tree = option("--tree", "tree=True")
        raise InputError(f"tables are made for two players; for moves in turn, give {tree}")
    if max(shape) > MOST_STRATEGIES:
        raise LimitError(f"tables are made with up to {MOST_STRATEGIES} strategies for each player")
    if saddle and support not in (None, 1):
        raise InputError("a saddle point is in pure strategies, so its support is 1")
    request = TableRequest(
        (shape[0], shape[1]),
        zero_sum or saddle,
        0 if rounds is None else at_least(0, rounds, "the number of rounds"),
        1 if equilibria is None else at_least(1, equilibria, "the number of equilibria"),
        1 if saddle else None if support is None else at_least(1, support, "the support"),
        12 if denominator is None else at_least(2, denominator, "the denominator"),
    )
    if request.equilibria > 1:
        _require_room_for_equilibria(request)
        return request
    if request.support is None:
        largest = min(*request.core, request.denominator)
        request = replace(request, support=max(2, largest))
    elif request.support == 1 and _is_solved_by_dominance(request) and not request.rounds:
        if rounds == 0:
            raise InputError(
                "in a game this small, if the only equilibrium is pure then some strategy is "
                "dominated: leave out the number of rounds"
            )
        request = replace(request, rounds=2)
    _require_room_for_support(request)
    return request


def _is_solved_by_dominance(request: TableRequest) -> bool:
    """Whether every game of this kind with one equilibrium, a strict one, has a dominated line."""
    return request.shape == (2, 2) or (request.zero_sum and 2 in request.shape)


def _left_after(shape: tuple[int, int], rounds: int) -> tuple[int, int]:
    """The most that these rounds can leave. A strategy goes in a later round only because one of
    the other player's went in the round before, so the players lose strategies in turn."""
    fewer, more = rounds // 2, (rounds + 1) // 2
    rows, cols = shape
    return (rows - more, cols - fewer) if rows >= cols else (rows - fewer, cols - more)


def _require_room(request: TableRequest, size: int, purpose: str) -> None:
    """Refuse unless each player can have `size` strategies left after the rounds."""
    if min(_left_after(request.shape, request.rounds)) >= size:
        return
    rows, cols = request.shape
    if size > min(rows, cols):
        raise InputError(f"a {rows}x{cols} game is too small for {purpose}")
    most = 2 * (min(rows, cols) - size) + (rows != cols)
    raise InputError(
        f"a {rows}x{cols} game has room for at most {plural(most, 'round')} of dominance before "
        f"{purpose}, as the players lose strategies in turn"
    )


def _require_room_for_support(request: TableRequest) -> None:
    size = request.support or 1
    if size == 1:
        _require_room(request, 1, "one outcome is left")
    elif size == 2:
        pure = option("--support 1", "support=1")
        _require_room(request, 2, f"both players mix ({pure} asks for a pure equilibrium)")
    else:
        _require_room(request, size, f"each player mixes {clip(size)} strategies")
    if size > request.denominator:
        raise InputError(f"a mix of {size} strategies needs a denominator of at least {size}")


def _require_room_for_equilibria(request: TableRequest) -> None:
    if request.zero_sum:
        raise InputError(
            "a zero-sum game has one equilibrium or infinitely many, as its optimal strategies "
            "form convex sets"
        )
    if request.support:
        raise InputError("the support is that of a unique equilibrium: leave it out")
    if request.equilibria % 2 == 0:
        raise InputError(
            "a nondegenerate game has an odd number of equilibria, and only such games are made"
        )
    _require_room(request, 2, "a game with several equilibria is left")
    core = rows, cols = request.core
    # Each equilibrium takes a vertex of both best-reply polytopes, other than the origin.
    most = min(most_vertices(size, rows + cols) for size in core) - 1
    most = _MOST_EQUILIBRIA_OF_4X4 if core == (4, 4) else most - 1 + most % 2
    if request.equilibria > most:
        left = ", which is what the rounds leave," if request.rounds else ""
        raise InputError(f"a nondegenerate {rows}x{cols} game{left} has at most {most} equilibria")
