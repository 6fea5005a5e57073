"""Two automata against each other: a Markov chain on the pairs of their states."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from flint import fmpq, fmpq_mat

from ..algebra.polynomials import Polynomial, flint_fraction
from ..base.deadline import tick
from ..base.errors import LimitError
from ..model.strategy import MixedStrategy
from .automata import Automaton
from .functions import DiscountFunction, Value
from .stage import Outcome, Stage, StatePair, oriented

# Payoffs have this degree, and checking them takes twice as many rounds.
MAX_PAIRS = 240

Chances = dict[Outcome, Fraction]
History = tuple[Outcome, ...]
T = TypeVar("T")


@dataclass(frozen=True)
class ValueFunction:
    """The discounted totals from pairs of states, over one denominator, positive on [0, 1)."""

    numerators: dict[StatePair, Polynomial]
    denominator: Polynomial

    def as_json(self) -> dict[str, object]:
        numerators = list(map(str, self.numerators.values()))
        return {"numerators": numerators, "denominator": str(self.denominator)}


@dataclass(frozen=True)
class Round:
    """The chance of each outcome, a pair of positions, and each player's expected payoff."""

    outcomes: Chances = field(hash=False)
    payoffs: tuple[Value, ...]


@dataclass(frozen=True)
class Play:
    """A stage game, and the row and column players' automata."""

    stage: Stage
    automata: tuple[Automaton, Automaton]

    @property
    def start(self) -> StatePair:
        return self.automata[0].start, self.automata[1].start

    @property
    def is_symmetric(self) -> bool:
        """Whether the game and the automata are the same with rows and columns exchanged."""
        row, col = ([(state.play, state.next) for state in own.states] for own in self.automata)
        mirrored = [(mix, tuple(zip(*moves, strict=True))) for mix, moves in col]
        return row == mirrored and self.stage.is_symmetric

    def starting_at(self, pair: StatePair) -> Play:
        row, col = self.automata
        return Play(self.stage, (replace(row, start=pair[0]), replace(col, start=pair[1])))

    def with_automaton(self, player: int, automaton: Automaton) -> Play:
        return Play(self.stage, oriented(player, automaton, self.automata[1 - player]))

    def with_reply(self, player: int, policy: Sequence[int]) -> Play:
        """The player follows the other's machine, and in its state k picks `policy[k]`."""
        other, labels = self.automata[1 - player], self.stage.actions[player]
        states = (
            replace(state, play=MixedStrategy.pure(action, labels))
            for state, action in zip(other.states, policy, strict=True)
        )
        return self.with_automaton(player, replace(other, states=tuple(states)))

    def after(self, pair: StatePair, outcome: Outcome) -> StatePair:
        row, col = self.automata
        return row.states[pair[0]].after(outcome), col.states[pair[1]].after(outcome)

    def mixes(self, pair: StatePair) -> tuple[MixedStrategy, MixedStrategy]:
        """What each automaton plays in this pair of states."""
        return self.automata[0].states[pair[0]].play, self.automata[1].states[pair[1]].play

    def chances(self, pair: StatePair) -> Chances:
        """The chance of each outcome when the automata are in this pair of states."""
        row, col = self.mixes(pair)
        return {(a, b): row[a] * col[b] for a in row.support for b in col.support}

    def loss(self, player: int, action: int, pair: StatePair, values: ValueFunction) -> Polynomial:
        """What is lost by taking an action for one round, over the denominator of `values`."""
        mix, totals = self.automata[1 - player].states[pair[1 - player]].play, values.numerators
        outcomes = {oriented(player, action, k): mix[k] for k in mix.support}
        later = sum(totals[self.after(pair, outcome)] * p for outcome, p in outcomes.items())
        now = self.expected(player, outcomes) * values.denominator
        return totals[pair] - now - self.stage.delta * later

    def expected(self, player: int, chances: Chances) -> Polynomial:
        payoffs = (self.stage.payoff(player, outcome) * p for outcome, p in chances.items())
        return sum(payoffs, self.stage.zero)

    @cached_property
    def on_path(self) -> dict[StatePair, History]:
        """The pairs that play can reach, each with a shortest history that leads to it."""
        return self._reached(self.chances)

    @cached_property
    def reachable(self) -> dict[StatePair, History]:
        """The pairs that any history leads to, each with a shortest one. Both may have deviated."""
        return self._reached(lambda _: self.stage.outcomes())

    def _reached(
        self, outcomes: Callable[[StatePair], Iterable[Outcome]]
    ) -> dict[StatePair, History]:
        histories: dict[StatePair, History] = {self.start: ()}
        waiting = [self.start]
        for pair in waiting:
            for outcome in outcomes(pair):
                if (following := self.after(pair, outcome)) not in histories:
                    histories[following] = (*histories[pair], outcome)
                    waiting.append(following)
        return histories

    def rounds(self, count: int) -> list[Round]:
        def payoff(player: int, chances: Chances) -> Value:
            return self.stage.function(self.expected(player, chances)).as_value()

        return [
            Round(own, (payoff(0, own), payoff(1, own))) for own in self.outcomes_by_round(count)
        ]

    def outcomes_by_round(self, count: int) -> list[Chances]:
        """The chance of each outcome, in each of the first rounds."""
        result, weights = [], {self.start: Fraction(1)}
        for _ in range(count):
            tick()
            outcomes: Chances = defaultdict(Fraction)
            following: dict[StatePair, Fraction] = defaultdict(Fraction)
            for pair, weight in weights.items():
                for outcome, chance in self.chances(pair).items():
                    outcomes[outcome] += weight * chance
                    following[self.after(pair, outcome)] += weight * chance
            result.append(dict(sorted(outcomes.items())))
            weights = following
        return result

    def cycle(self) -> tuple[History, History] | None:
        """If nothing is left to chance: the first outcomes, and those that then recur."""
        chances = [self.chances(pair) for pair in self.on_path]
        if any(len(own) > 1 for own in chances):
            return None
        outcomes, pairs = tuple(min(own) for own in chances), list(self.on_path)
        back = pairs.index(self.after(pairs[-1], outcomes[-1]))
        return shortest_form(outcomes[:back], outcomes[back:])

    def total(self, player: int) -> DiscountFunction:
        """The player's discounted total, from the start."""
        values = self.values(player, list(self.on_path), only_first=True)
        return self.stage.function(values.numerators[self.start], values.denominator)

    def values(
        self, player: int, pairs: Sequence[StatePair], *, only_first: bool = False
    ) -> ValueFunction:
        """The player's totals v, which solve v = r + δ P v, on pairs that play does not leave.

        The denominator det(I - δP) is the characteristic polynomial, reversed. The numerators are
        it times the series r + δPr + ..., which ends before δ^n. A column of r is a monomial in the
        parameters.
        """
        if (count := len(pairs)) > MAX_PAIRS:
            raise LimitError(f"play reaches {count} pairs of states, and the limit is {MAX_PAIRS}")
        position, transitions = {pair: k for k, pair in enumerate(pairs)}, fmpq_mat(count, count)
        for k, pair in enumerate(pairs):
            for outcome, chance in self.chances(pair).items():
                column = position[self.after(pair, outcome)]
                transitions[k, column] += fmpq(*chance.as_integer_ratio())
        payoffs = [self.expected(player, self.chances(pair)).terms for pair in pairs]
        monomials = list({powers for terms in payoffs for powers in terms})
        entries = [fmpq(*own.get(m, 0).as_integer_ratio()) for own in payoffs for m in monomials]
        rewards, level = fmpq_mat(count, len(monomials), entries), fmpq_mat(count, len(monomials))

        determinant = transitions.charpoly().coeffs()[::-1]
        wanted = pairs[:1] if only_first else pairs
        numerators: dict[StatePair, dict[tuple[int, ...], Fraction]] = {pair: {} for pair in wanted}
        for power, coefficient in enumerate(determinant[:-1]):
            tick()
            level = transitions * level + rewards * coefficient
            for k, terms in enumerate(numerators.values()):
                for column, monomial in enumerate(monomials):
                    terms[*monomial[:-1], power] = flint_fraction(level[k, column])
        names = self.stage.names
        zeros = (0,) * (len(names) - 1)
        denominator = {(*zeros, power): flint_fraction(c) for power, c in enumerate(determinant)}
        return ValueFunction(
            {pair: Polynomial.of(names, terms) for pair, terms in numerators.items()},
            Polynomial.of(names, denominator),
        )


def shortest_form(
    first: tuple[T, ...], cycle: tuple[T, ...]
) -> tuple[tuple[T, ...], tuple[T, ...]]:
    """The shortest way to write a sequence that ends in a cycle."""
    period = next(k for k in range(1, len(cycle) + 1) if cycle[k:] + cycle[:k] == cycle)
    cycle = cycle[:period]
    while first and first[-1] == cycle[-1]:
        first, cycle = first[:-1], cycle[-1:] + cycle[:-1]
    return first, cycle
