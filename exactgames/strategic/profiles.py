"""Profiles of mixed strategies: what they pay, and the certificate that some are equilibria."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from operator import mul
from typing import Any

from ..base.numbers import write_number, write_numbers
from ..base.printing import shortened
from ..linear.scaling import Rational, integers
from ..model.certificate import Certificate
from ..model.certify import certify
from ..model.frames import Labelled, named
from ..model.game import Game
from ..model.labels import default_players
from ..model.strategy import MixedStrategy
from .cells import Outcome, is_matrix_game

Weights = Sequence[Fraction]


@dataclass(frozen=True, repr=False)
class Equilibrium(Labelled):
    """Each player's mix and payoff. It unpacks into the mixes: `row, col = equilibrium`."""

    strategies: tuple[MixedStrategy, ...]
    payoffs: tuple[Fraction, ...]
    players: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, game: Game, profile: Sequence[Weights]) -> "Equilibrium":
        """A `profile` that is known to be an equilibrium of `game`, with what it pays."""
        mixes = tuple(map(MixedStrategy, profile, game.strategies))
        return cls(mixes, expected_payoffs(game, profile), game.players)

    @classmethod
    def pure(cls, game: Game, outcome: Outcome) -> "Equilibrium":
        mixes = tuple(map(MixedStrategy.pure, outcome, game.strategies))
        return cls(mixes, game.payoff(*outcome), game.players)

    @property
    def row(self) -> MixedStrategy:
        return self.strategies[0]

    @property
    def col(self) -> MixedStrategy:
        return self.strategies[1]

    @property
    def is_pure(self) -> bool:
        return all(len(mix.support) == 1 for mix in self.strategies)

    def __iter__(self) -> Iterator[MixedStrategy]:
        return iter(self.strategies)

    def to_dict(self) -> dict[str, Any]:
        players = self.players or default_players(len(self.strategies))
        return {
            "strategies": named_mixes(players, self.strategies),
            "payoffs": named(players, self.payoffs),
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "strategies": [write_numbers(mix) for mix in self.strategies],
            "payoffs": write_numbers(self.payoffs),
        }

    def __repr__(self) -> str:
        mixes = ", ".join(map(str, self.strategies))
        payoffs = ", ".join(map(shortened, self.payoffs))
        return f"Equilibrium(strategies=({mixes}), payoffs=({payoffs}))"


def named_mixes(players: Sequence[str], mixes: Iterable[MixedStrategy]) -> dict[str, Any]:
    return named(players, (mix.to_dict() for mix in mixes))


def averages(table: Sequence[Rational], weights: Weights) -> list[Fraction]:
    """The weighted average of each run of len(weights) entries."""
    support = [k for k, weight in enumerate(weights) if weight]
    numerators, scale = integers([weights[k] for k in support])
    result = []
    for start in range(0, len(table), len(weights)):
        payoffs, denominator = integers([table[start + k] for k in support])
        result.append(Fraction(sum(map(mul, numerators, payoffs)), scale * denominator))
    return result


def pure_payoffs(game: Game, player: int, others: Sequence[Weights]) -> list[Fraction]:
    """What each of the player's pure strategies earns against the other players' mixes."""
    payoffs = [payoff for row in game.matrix(player) for payoff in row]
    for weights in reversed(others):
        payoffs = averages(payoffs, weights)
    return payoffs


def expected_payoffs(game: Game, profile: Sequence[Weights]) -> tuple[Fraction, ...]:
    payoffs = [payoff for table in game.tables for payoff in table]
    for weights in reversed(profile):
        payoffs = averages(payoffs, weights)
    return tuple(payoffs)


def equilibria_as_json(game: Game, found: Sequence[Equilibrium]) -> dict[str, Any]:
    """The keys `value` and `equilibria`."""
    return {
        "value": write_number(found[0].payoffs[0]) if found and is_matrix_game(game) else None,
        "equilibria": [item.as_json() for item in found],
    }


def certify_equilibria(
    game: Game,
    found: Sequence[Equilibrium],
    kind: str = "equilibria",
    witness: dict[str, Any] | None = None,
) -> Certificate:
    """A certificate that each is an equilibrium. A stronger `kind` of claim needs a `witness`."""
    return certify(game, equilibria_claim(found, kind), witness or {})


def equilibria_claim(found: Sequence[Equilibrium], kind: str = "equilibria") -> dict[str, Any]:
    return {"kind": kind, "equilibria": [item.as_json() for item in found]}


def count_inferred(count: int | None) -> str:
    """How the checker, given all extreme equilibria, says that there are so many equilibria in
    all. None stands for infinitely many."""
    if count is None:
        return "there are infinitely many Nash equilibria"
    return "The only Nash equilibrium" if count == 1 else f"there are exactly {count} Nash"
