"""What passes between the stages of reading, and on to the writers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from math import prod
from typing import Generic, Literal, Protocol, Self, TypeVar

from ..base.errors import LimitError
from ..base.limits import MAX_PLAYERS
from ..base.options import option
from ..model.arrays import check_cell_count
from ..model.labels import default_players, default_strategies
from ..model.payoffs import LoneMatrix

T = TypeVar("T")
Commas = Literal["pairs", "decimal"]


class Payoff(Protocol):
    """All that the readers ask of a payoff, besides `==`."""

    def __neg__(self) -> Self: ...


@dataclass(frozen=True)
class ReadOptions:
    matrix: LoneMatrix | None = None  # what a lone matrix means; None is zero-sum by default
    costs: bool = False
    commas: Commas | None = None  # what `3,5` means; None leaves it to the table
    separator: str | None = None  # what parts the cells, where that is known, as for a workbook
    remarks: tuple[str, ...] = ()  # on how the text was made from a workbook


@dataclass(frozen=True)
class PayoffTable(Generic[T]):
    """A game whose payoffs are of any type. Each player's are flat, as in `Game.tables`."""

    players: tuple[str, ...]
    strategies: tuple[tuple[str, ...], ...]
    payoffs: tuple[tuple[T, ...], ...]
    title: str = ""
    notes: tuple[str, ...] = ()  # how the table was taken: shown with the results
    remarks: tuple[str, ...] = ()  # what else may have been meant: for stderr
    matrix: LoneMatrix | None = None  # what a lone matrix was taken to mean
    decimals: bool = False  # whether any payoff was typed as a decimal

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.strategies))


@dataclass
class Draft:
    """What a format's reader finds: each payoff's text, and whatever names there are."""

    shape: tuple[int, ...]
    texts: list[list[str]]  # flat, for each player; or one list, for a lone matrix
    players: Sequence[str | None] = ()
    strategies: Sequence[Sequence[str] | None] = ()
    title: str = ""
    remarks: list[str] = field(default_factory=list)
    line: Callable[[int, int], int] | None = None  # for i and k, the line of texts[i][k]
    # For the audit of a guessed table: its corner cell, and each other line's number and cells.
    corner: str = ""
    around: list[tuple[int, list[str]]] = field(default_factory=list)

    def names(self) -> list[tuple[str, ...]]:
        """The players' names and then each one's labels, with defaults for those not found."""
        players = zip_longest(self.players, default_players(len(self.shape)))
        strategies = zip_longest(self.strategies, default_strategies(self.shape))
        return [
            tuple(default if name is None else name for name, default in players),
            *(default if own is None else tuple(own) for own, default in strategies),
        ]


def flag(name: str, value: str = "") -> str:
    """An option for reading, as its reader would type it: `--matrix common` or `pairs=True`."""
    keyword = "parameters" if name == "param" else name.replace("-", "_")
    typed = f'"{value}"' if value else "..." if name == "param" else "True"
    return option(f"--{name} {value}".rstrip(), f"{keyword}={typed}")


def check_size(shape: Sequence[int]) -> None:
    if len(shape) > MAX_PLAYERS:
        raise LimitError(f"the game has more than {MAX_PLAYERS} players, which is the limit")
    check_cell_count(prod(shape))
