"""What a prover's language must be able to say about a game.

Players and strategies are positions. A `Mix` is any list of numbers: that it is a distribution is
part of each statement, and is left for the prover to decide, like everything else.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from operator import mul
from typing import Any, NamedTuple

from ..base.errors import InputError
from ..base.words import clip
from ..checker.reading import Number, fields, items, numbers
from ..checker.tables.games import Game
from ..checker.tables.outcomes import read_outcome
from .comments import Notes

Mix = Sequence[Number]
Profile = Sequence[Mix]
Outcome = Sequence[int]
# A pure strategy's position, or a mix.
Strategy = int | Mix

RELATIONS = {"strict": "strictly dominates", "weak": "weakly dominates", "duplicate": "duplicates"}


class Dominance(NamedTuple):
    """For `player`, `by` stands in `relation`, a key of RELATIONS, to the pure `strategy`."""

    player: int
    by: Strategy
    relation: str
    strategy: int


def pure(count: int, strategy: int) -> Mix:
    return [int(k == strategy) for k in range(count)]


def dot(mix: Mix, payoffs: Sequence[Number]) -> Number:
    return sum(map(mul, mix, payoffs))  # type: ignore[no-any-return]


class Target(ABC):
    """Collects statements about one game, and then writes the file that claims them all."""

    def __init__(self, game: Game, notes: Notes) -> None:
        self.game, self.notes, self.shape = game, notes, game.shape
        self.say = notes.say

    def as_profile(self, outcome: Outcome) -> Profile:
        return list(map(pure, self.shape, outcome))

    def name(self, player: int) -> str:
        return clip(self.game.players[player])

    def label(self, player: int, strategy: Strategy) -> str:
        if isinstance(strategy, int):
            return clip(self.game.strategies[player][strategy])
        parts = [f"{self.label(player, k)}: {clip(w)}" for k, w in enumerate(strategy) if w]
        return f"({', '.join(parts)})" if len(parts) <= 6 else "the mix below"

    def describe(self, claim: Dominance, *, holds: bool = True) -> str:
        verb = RELATIONS[claim.relation]
        verb = verb if holds else f"does not {verb[:-1]}"
        by, beaten = self.label(claim.player, claim.by), self.label(claim.player, claim.strategy)
        return f"For {self.name(claim.player)}, {by} {verb} {beaten}."

    def require_two_players(self) -> None:
        if len(self.shape) != 2:
            raise InputError(f"a claim of kind {self.notes.kind} needs a game of two players")

    def read_profile(self, value: Any, where: str) -> Profile:
        mixes = items(value, where, len(self.shape))
        return [numbers(mix, where, count) for mix, count in zip(mixes, self.shape, strict=True)]

    def read_equilibria(self, value: Any, where: str) -> tuple[list[Profile], list[list[Number]]]:
        entries = [fields(entry, where, "strategies", "payoffs") for entry in items(value, where)]
        return (
            [self.read_profile(strategies, where) for strategies, _ in entries],
            [numbers(payoffs, where, len(self.shape)) for _, payoffs in entries],
        )

    def read_against(self, player: int, value: Any) -> Outcome:
        """A pure strategy of each other player, with 0 in the player's own place."""
        shape = self.shape[:player] + self.shape[player + 1 :]
        others = read_outcome(value, "witness.against", shape)
        return [*others[:player], 0, *others[player:]]

    def cannot_follow(self, why: str) -> None:
        self.say(f"The claim does not follow: {why}.")
        self.false()

    @abstractmethod
    def text(self) -> str:
        """The whole file."""

    @abstractmethod
    def false(self) -> None:
        """For a certificate whose parts do not fit together as a proof."""

    # Values and guarantees

    @abstractmethod
    def constant_sum(self, total: Number) -> None:
        """The two players' payoffs always add up to `total`."""

    @abstractmethod
    def value(self, value: Number, row: Mix, col: Mix) -> None:
        """Against every mix, `row` earns the first player at least, and `col` at most, `value`."""

    @abstractmethod
    def not_value(self, claimed: Number, value: Number, row: Mix, col: Mix) -> None:
        """`claimed` is not the value, because `value` is."""

    @abstractmethod
    def pure_bounds(self, lower: Number, rows: list[int], upper: Number, cols: list[int]) -> None:
        """Max min is `lower`, at exactly `rows`, and min max is `upper`, at exactly `cols`."""

    @abstractmethod
    def guarantees(self, player: int, mix: Mix, payoff: Number) -> None:
        """The mix earns at least `payoff` whatever the others do."""

    @abstractmethod
    def not_guarantees(self, player: int, mix: Mix, payoff: Number, against: Outcome) -> None:
        """The mix earns less than the payoff against the others' part of the outcome."""

    @abstractmethod
    def no_more(self, player: int, payoff: Number, against: Profile) -> None:
        """No mix guarantees more, because none earns more against the others' part."""

    @abstractmethod
    def optimal(self, player: int, mixes: list[Mix], level: Number, against: Profile) -> None:
        """Each mix guarantees `level`, which none exceeds against the others' part."""

    @abstractmethod
    def not_optimal(
        self, player: int, mix: Mix, against: Outcome, better: Mix, level: Number
    ) -> None:
        """`better` guarantees `level`, and `mix` earns less against the others' part."""

    @abstractmethod
    def no_other_optima(self, player: int, mixes: list[Mix], level: Number) -> None:
        """Whatever guarantees `level` is a mixture of these."""

    @abstractmethod
    def not_mixture(self, mixes: list[Mix], mix: Mix, direction: Sequence[Number]) -> None:
        """`mix` is no weighted average of `mixes`: it lies beyond each in this direction."""

    @abstractmethod
    def not_mix(self, player: int, weights: Mix) -> None:
        """The weights are not a distribution."""

    # Equilibria

    @abstractmethod
    def equilibria(self, profiles: list[Profile], payoffs: list[list[Number]]) -> None:
        """They are distinct Nash equilibria, with these payoffs."""

    @abstractmethod
    def pure_equilibria(self, outcomes: Sequence[Outcome]) -> None:
        """Exactly these are the pure equilibria."""

    @abstractmethod
    def no_other_equilibria(self, profiles: list[Profile], witness: Any, *, finite: bool) -> None:
        """These are all the equilibria if `finite`, and otherwise exactly the extreme ones."""

    @abstractmethod
    def no_other_symmetric(self, profiles: list[Profile]) -> None:
        """The game is symmetric, and exactly these are its extreme symmetric equilibria."""

    @abstractmethod
    def segment(self, profile: Profile, player: int, end: Mix) -> None:
        """The profile stays an equilibrium as the player's mix moves to `end`, which is another."""

    @abstractmethod
    def count(self, relation: str, claimed: Number, listed: int) -> None:
        """`claimed` is "<" or "≠" the length of the list of equilibria that was just stated."""

    @abstractmethod
    def unlisted(self, profile: Profile, listed: list[Profile]) -> None:
        """The profile is not in the list."""

    @abstractmethod
    def not_equilibrium(self, profile: Profile, player: int, deviation: int) -> None:
        """The player gains by the deviation."""

    @abstractmethod
    def not_payoff(self, profile: Profile, player: int, claimed: Number) -> None:
        """The player's payoff is another number."""

    @abstractmethod
    def never_played(self, player: int, mix: Mix, better: Mix) -> None:
        """No equilibrium has the mix, because `better` earns more against each best reply to it."""

    # Dominance

    @abstractmethod
    def dominates(self, claim: Dominance, *, holds: bool) -> None:
        """The relation holds, or fails, in the whole game."""

    @abstractmethod
    def undominated(self, player: int, strategy: int, relation: str, belief: Mix | None) -> None:
        """No mix dominates it, for it is best against the belief. Without one: nothing pure."""

    @abstractmethod
    def rounds(self, rounds: list[list[Dominance]], remaining: list[list[int]]) -> None:
        """Each relation holds in what the rounds before have left, and its dominator survives."""
