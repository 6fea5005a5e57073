"""The claims about a table that can be marked, each as a record."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from ..formats.answers.mixes import N
from ..formats.answers.numbers import Written, WrittenNumbers
from ..formats.answers.plays import Answer, Family
from ..formats.answers.replies import ReplyCase
from ..model.views import TableGame


@dataclass(frozen=True)
class RightPlay:
    """The strategies are optimal or in equilibrium, and pay or guarantee what the answer says."""

    answer: Answer
    tolerance: Fraction | None = None


@dataclass(frozen=True)
class AllOptima:
    """For each player who has some in `mixes`, the optimal strategies are their mixtures."""

    mixes: Sequence[Sequence[WrittenNumbers]]
    payoffs: WrittenNumbers
    tolerance: Fraction | None


@dataclass(frozen=True)
class AllEquilibria:
    """The answers are equilibria, and include every extreme one, or every pure one. With
    `families`, they and the answers are all the equilibria, extreme or not."""

    answers: Sequence[Answer]
    pure: bool
    tolerance: Fraction | None
    families: Sequence[Family] = ()


@dataclass(frozen=True)
class RightFamily:
    """Every profile of the family is right. With `only`, no other strategy is optimal."""

    family: Family
    only: bool
    tolerance: Fraction | None


@dataclass(frozen=True)
class Count:
    """There are so many equilibria, or pure equilibria. None stands for infinitely many."""

    count: int | None
    pure: bool


@dataclass(frozen=True)
class Dominates(Generic[N]):
    """The player's mix dominates the pure strategy."""

    player: int
    mix: tuple[N, ...]
    strategy: int
    weak: bool


@dataclass(frozen=True)
class Efficient:
    """The outcome is Pareto efficient, or the only one that is."""

    outcome: tuple[int, ...]
    only: bool


@dataclass(frozen=True)
class BestReply:
    """Each mix is a best reply to the others' mixes. With `only`, they play every best reply."""

    player: int
    mixes: Sequence[tuple[Fraction, ...]]
    against: dict[int, tuple[Fraction, ...]]
    only: bool


@dataclass(frozen=True)
class ReplyRule:
    """The cases give all the best replies to each mix of the other player's."""

    player: int
    cases: Sequence[ReplyCase]


Claim = (
    RightPlay
    | RightFamily
    | AllOptima
    | AllEquilibria
    | Count
    | Dominates[Written]
    | Efficient
    | BestReply
    | ReplyRule
)


def has_value(game: TableGame) -> bool:
    return len(game.players) == 2 and game.is_constant_sum
