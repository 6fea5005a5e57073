"""From the lines of a game to its rules.

Each type of a player becomes a player of its own, with its own copy of each choice, whose payoff
is what that type expects.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from operator import add, sub
from typing import NamedTuple

from ...algebra.domain import Domain
from ...algebra.inputs import to_conditions
from ...algebra.names import MAX_VARIABLES, declare, key, spelt
from ...algebra.notation import condition_text
from ...algebra.parser import combine
from ...algebra.polynomials import Condition, combined, needed
from ...algebra.rational_functions import RationalFunction
from ...algebra.signs.regions import Region
from ...algebra.substitution import by_powers, compared, root_of, variable
from ...base.errors import InputError, LimitError, located
from ...base.words import clip
from ..rules import Mover, Piece, Rules
from .formulas import Decide, Formulas, every_branch, truth
from .lines import Draft, Move

State = Mapping[str, str]  # the type of each player that has types


class _Agent(NamedTuple):
    player: str
    type: str

    def __str__(self) -> str:
        return f"{self.player} ({self.type})" if self.type else self.player

    def own(self, choice: str) -> str:
        return f"{spelt(choice)}_{self.type.replace(' ', '_')}" if self.type else spelt(choice)

    def is_in(self, state: State) -> bool:
        return state.get(self.player, "") == self.type


class Builder:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        if stray := [player for player in draft.types if player not in draft.payoffs]:
            raise InputError(f"{clip(stray[0])} has types, but chooses nothing")
        if draft.types and len(draft.stages) > 1:
            raise InputError("private types go with one stage only: write a signal as a tree")
        self._agents = [_Agent(player, own) for player in draft.payoffs for own in self._of(player)]
        chosen = [
            [[a.own(c) for c in self._choices(s, a)] for a in self._agents] for s in draft.stages
        ]
        flat = [name for stage in chosen for own in stage for name in own]
        spare = [f"_{k + 1}" for k in range(max(len(own) for stage in chosen for own in stage))]
        self._parameters = declare(draft.parameters)
        self.names = (*self._parameters, *flat, *spare)
        if len(self.names) > MAX_VARIABLES:
            most = MAX_VARIABLES - len(spare)
            raise LimitError(f"there are more than {most} parameters and choices, the limit")
        if len({*map(key, self.names)}) < len(self.names) or len(declare(flat)) < len(flat):
            raise InputError("two choices, or a choice and a parameter, have the same name")
        types = product(*map(self._of, draft.types))
        self._states = [dict(zip(draft.types, own, strict=True)) for own in types]

    def rules(self) -> Rules:
        draft, declared = self._draft, []
        for line, text in draft.assumptions:
            with located(f"line {line}"):
                declared += to_conditions(text, self.names)
        factors = list(map(self._probabilities, self._states))
        self._chances = [prod(own, start=RationalFunction.number(self.names, 1)) for own in factors]
        self._check_prior()
        signs = needed(compared(chance, ">=") for own in factors for chance in own)
        if not all(c.polynomial.degree for c in signs):
            raise InputError("a probability is negative")
        declared += [c for c in signs if not Region(self.names, declared).entails(c)]
        stages = tuple(tuple(self._movers(stage)) for stage in draft.stages)
        options = {
            self.names.index(agent.own(choice)): labels
            for move in draft.moves
            for choice, labels in move.choices.items()
            for agent in self._agents
            if labels and agent.player == move.player
        }
        players = tuple(map(str, self._agents))
        assumed = Domain.of(self.names, needed(declared)).conditions
        frame = Rules(self.names, self._parameters, assumed, players, stages, options, ())
        _check_ranges(frame)
        known = [*assumed, *frame.allowed(frame.movers)]
        pieces = tuple(Piece(*branch) for branch in every_branch(self._payoffs, known))
        count = len(self._parameters)
        divisors = (d for piece in pieces for payoff in piece.payoffs for d in payoff.divisors)
        fixed = [d for d in divisors if max(d.variables) < count]
        assumed = Domain.of(self.names, list(assumed), fixed).conditions
        return Rules(self.names, self._parameters, assumed, players, stages, options, pieces)

    def formulas(self, state: State, decide: Decide) -> Formulas:
        """The reader of formulas when the players have these types."""
        draft = self._draft
        values = {key(name): variable(self.names, k) for k, name in enumerate(self._parameters)}
        meanings: list[tuple[str, str, Condition]] = []
        for move in draft.moves:
            for choice, labels in move.choices.items():
                name = _Agent(move.player, state.get(move.player, "")).own(choice)
                x = variable(self.names, self.names.index(name))
                meanings += [(choice, own, compared(x - n, "==")) for n, own in enumerate(labels)]
                values |= {} if labels else {key(choice): x}
        for player, actual in state.items():
            meanings += [
                (player, own, truth(self.names, own == actual)) for own in self._of(player)
            ]
        phrases: dict[str, Condition | None] = {}
        for subject, label, condition in meanings:
            if key(label) in (*values, *draft.definitions):
                raise InputError(f"{label} is the name of a number, and of an option or a type")
            phrases[f"{subject} is {label}"] = condition
            phrases[label] = None if label in phrases else condition
        return Formulas(self.names, values, draft.definitions, phrases, decide)

    def _of(self, player: str) -> list[str]:
        return list(self._draft.types[player][1]) if player in self._draft.types else [""]

    def _choices(self, stage: Sequence[Move], agent: _Agent) -> list[str]:
        return [choice for move in stage if move.player == agent.player for choice in move.choices]

    def _plain(self, text: str, state: State) -> RationalFunction:
        """A formula that may branch on types alone."""

        def decide(condition: Condition) -> bool:
            if condition.polynomial.degree:
                raise InputError(f"'{clip(text)}' may not branch: only a payoff can")
            return condition.holds_at(())

        return self.formulas(state, decide).value(text)

    def _probabilities(self, state: State) -> list[RationalFunction]:
        """The probabilities whose product is that of the state."""
        draft = self._draft
        if draft.prior:
            texts = [(n, text) for n, own, text in draft.prior if own == list(state.values())]
        else:
            texts = [(line, own[state[player]]) for player, (line, own) in draft.types.items()]
        factors = []
        for line, text in texts:
            with located(f"line {line}"):
                if not text:
                    raise InputError("give each type a probability, as in High (1/3), or a prior")
                factors.append(self._plain(text, state))
                if any(k >= len(self._parameters) for p in factors[-1] for k in p.variables):
                    raise InputError("a probability may not depend on a choice")
        return [RationalFunction.number(self.names, 0)] if draft.prior and not texts else factors

    def _check_prior(self) -> None:
        draft, states = self._draft, [list(state.values()) for state in self._states]
        if draft.prior and any(any(own.values()) for _, own in draft.types.values()):
            raise InputError("give probabilities on the lines of types or on prior lines, not both")
        for line, types, _ in draft.prior:
            if types not in states:
                raise InputError(
                    f"line {line}: a prior line names a type for each of "
                    f"{', '.join(draft.types)}, in that order, and no two lines are alike"
                )
            states.remove(types)
        for player, (line, own) in draft.types.items() if not draft.prior else ():
            chances = [self._plain(text, self._states[0]) for text in own.values()]
            if sum(chances[1:], chances[0]).constant != 1:
                raise InputError(f"line {line}: the probabilities for {player} do not add up to 1")
        if sum(self._chances[1:], self._chances[0]).constant != 1:
            raise InputError("the probabilities of the prior do not add up to 1")

    def _movers(self, stage: Sequence[Move]) -> Iterator[Mover]:
        earlier = {
            self.names.index(spelt(choice))
            for own in self._draft.stages[: self._draft.stages.index(list(stage))]
            for move in own
            for choice in move.choices
        }
        for player, agent in enumerate(self._agents):
            choices = [self.names.index(agent.own(name)) for name in self._choices(stage, agent)]
            known = {*range(len(self._parameters)), *earlier, *choices}
            bounds = []
            for move, state in product(stage, filter(agent.is_in, self._states)):
                for left, relation, right in move.bounds if move.player == agent.player else ():
                    with located(f"line {move.line}"):
                        gap = combine(sub, self._plain(left, state), self._plain(right, state))
                        bounds.append(compared(gap, relation))
                        if unknown := bounds[-1].polynomial.variables - known:
                            name = self.names[min(unknown)]
                            raise InputError(f"the range depends on {name}, which is not yet known")
            if choices:
                yield Mover(player, tuple(choices), tuple(needed(bounds)))

    def _payoffs(self, decide: Decide) -> tuple[RationalFunction, ...]:
        readers = [self.formulas(state, decide) for state in self._states]
        zero, payoffs = RationalFunction.number(self.names, 0), []
        for agent in self._agents:
            expected = zero
            for state, reader in zip(self._states, readers, strict=True):
                if agent.is_in(state):
                    term = self._payoff(agent.player, reader) * self._belief(agent, state)
                    expected = combine(add, expected, term)
            payoffs.append(expected)
        return tuple(payoffs)

    def _payoff(self, player: str, reader: Formulas) -> RationalFunction:
        found = []
        for line, text in self._draft.payoffs[player]:
            with located(f"line {line}"):
                found.append(reader.value(text))
                if found[-1] != found[0]:
                    raise InputError(f"{clip(player)} has another payoff on an earlier line")
        return found[0]

    def _belief(self, agent: _Agent, state: State) -> RationalFunction:
        """The probability of the state, to a type that is in it."""
        one = RationalFunction.number(self.names, 1)
        if not self._draft.prior:
            others = (pair for pair in self._draft.types.items() if pair[0] != agent.player)
            return prod(
                (self._plain(own[state[who]], state) for who, (_, own) in others), start=one
            )
        pairs = zip(self._states, self._chances, strict=True)
        total = sum((chance for own, chance in pairs if agent.is_in(own)), one * 0)
        if not total.numerator:
            raise InputError(f"the prior gives {agent} no probability")
        return self._chances[self._states.index(dict(state))] / total


def _check_ranges(rules: Rules) -> None:
    """Refuse a range that is empty, whether always or for some values that are allowed."""
    for stage, movers in enumerate(rules.stages):
        for mover in movers:
            given = Region(rules.names, rules.given(stage, movers))
            what = f"the range of {', '.join(rules.names[k] for k in mover.choices)}"
            if given.where(*mover.bounds).contradiction is not None:
                raise InputError(f"{what} is empty")
            (k, *more), bounds = mover.choices, combined(mover.bounds)
            slopes = [(c, by_powers(c.polynomial, k)) for c in bounds if not more]
            sides = [(c, p[1].lead) for c, p in slopes if len(p) == 2 and not p[1].degree]
            for (low, up), (high, down) in product(sides, repeat=2):
                if low.signs - {0} == {up / abs(up)} and high.signs - {0} == {-down / abs(down)}:
                    gap = root_of(high.polynomial, k) - root_of(low.polynomial, k)
                    fits = compared(gap, ">=" if 0 in low.signs & high.signs else ">")
                    if given.where(fits.negation()).point is not None:
                        raise InputError(f"{what} is empty unless {condition_text(fits)}")
