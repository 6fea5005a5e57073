"""The Nash and subgame-perfect sets of two machines, when the stage payoffs have parameters.

The pair is a Nash equilibrium just if no policy, an action for each of the other's states, earns
more; and subgame perfect just if no deviation for one round does. That is a list of polynomial
inequalities, exact as it stands. It is then simplified, as far as the sign proofs reach.
"""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from math import prod
from typing import Any

from ..algebra.polynomials import Condition, Polynomial, Values
from ..algebra.signs.proofs import Proof, show
from ..algebra.signs.regions import Region
from ..base.deadline import tick
from ..base.errors import LimitError
from ..base.numbers import write_numbers
from ..symbolic.game import give_values
from .automata import State
from .discounts import Deviation, Range
from .play import Play, ValueFunction
from .requirements import Everywhere, ParametricSet, Requirement
from .stage import Stage, StatePair, oriented

MAX_POLICIES, MAX_PAIRS = 81, 40
# Past these, the search for sign proofs takes minutes and seldom finds one.
_MOST_DEGREE, _MOST_TOGETHER = 2, 6

# That a deviation does not pay, and the first deviation for which that is the condition.
Tests = dict[Condition, Deviation]


def parametric_sets(
    play: Play, point: Values
) -> tuple[ParametricSet, ParametricSet, dict[str, Any]]:
    """The Nash set, the subgame-perfect set, and the witness for both.

    `point` gives the parameters values that satisfy the assumptions.
    """
    stage, pairs = play.stage, sorted(play.reachable)
    _limit(len(pairs), MAX_PAIRS, "pairs of states")
    nash_tests: Tests = {}
    one_round_tests: Tests = {}
    parts: list[dict[str, Any]] = []
    signs: list[Condition] = []
    for player in (0, 1):
        own = _in_lowest_terms(play.values(player, pairs))
        for pair, action in product(play.reachable, range(len(stage.actions[player]))):
            test = Condition.of(play.loss(player, action, pair, own), ">=")
            one_round_tests.setdefault(test, for_one_round(play, player, action, pair))
        states, better = play.automata[1 - player].states, []
        for state in states:
            row, conditions = _dominating_actions(stage, player, state)
            better.append(row)
            signs += conditions
        kept, replies = [sorted(set(row)) for row in better], []
        _limit(prod(map(len, kept)), MAX_POLICIES, "ways to reply to a machine")
        for policy in product(*kept):
            tick()
            replying = play.with_reply(player, policy)
            reply = _in_lowest_terms(replying.values(player, [(k, k) for k in range(len(policy))]))
            replies.append(reply.as_json())
            loss = (
                own.numerators[0, 0] * reply.denominator - reply.numerators[0, 0] * own.denominator
            )
            actions = {states[k].name: policy[k] for k, _ in replying.on_path}
            deviation = Deviation(player, (), actions, Everywhere(), play, replying)
            nash_tests.setdefault(Condition.of(loss, ">="), deviation)
        parts.append({"values": own.as_json(), "better": better, "replies": replies})

    nash, nash_proofs = _simplified(stage, nash_tests)
    perfect, perfect_proofs = _simplified(stage, one_round_tests)
    for requirement in (*(nash.requirements or ()), *(perfect.requirements or ())):
        if requirement.bound is not None:
            signs.append(Condition.of(requirement.bound.denominator, ">"))
    witness = {
        "point": write_numbers(point),
        "signs": stage.region.proof(signs),
        "players": parts,
        "nash": nash_proofs,
        "subgame_perfect": perfect_proofs,
    }
    return nash, perfect, witness


def _limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise LimitError(
            f"there are {count} {what}, and with parameters the limit is {most}: {give_values()}"
        )


def _in_lowest_terms(values: ValueFunction) -> ValueFunction:
    common = reduce(Polynomial.gcd, values.numerators.values(), values.denominator)
    # The factors of det(I - δP) have no root in [0, 1), so the sign at 0 is the sign throughout.
    if common.terms[(0,) * len(common.names)] < 0:
        common = -common
    numerators = {pair: p.exact_quotient(common) for pair, p in values.numerators.items()}
    return ValueFunction(numerators, values.denominator.exact_quotient(common))


def for_one_round(play: Play, player: int, action: int, pair: StatePair) -> Deviation:
    """The player takes the action once, in this pair of states, and then follows the strategy."""
    following, history = play.starting_at(pair), play.reachable[pair]
    once = following.with_automaton(player, following.automata[player].with_first_action(action))
    reply = {play.automata[1 - player].states[pair[1 - player]].name: action}
    return Deviation(player, history, reply, Everywhere(), following, once, once=True)


def _dominating_actions(
    stage: Stage, player: int, state: State
) -> tuple[list[int], list[Condition]]:
    """For each action, one that moves the other's machine in the same way and pays no less.

    The conditions say that it pays no less, for the certificate to prove.
    """
    actions, mix = range(len(stage.actions[player])), state.play
    moves = [[state.after(oriented(player, a, k)) for k in mix.support] for a in actions]
    payoffs = [stage.against(player, a, mix) for a in actions]

    def covers(a: int, b: int) -> bool:
        return moves[a] == moves[b] and stage.at_least(payoffs[a], payoffs[b])

    kept: list[int] = []
    for action in actions:
        if not any(covers(other, action) for other in kept):
            kept = [other for other in kept if not covers(action, other)] + [action]
    better = [next((k for k in kept if covers(k, a)), a) for a in actions]
    return better, [Condition.of(payoffs[b] - payoffs[a], ">=") for a, b in enumerate(better)]


@dataclass
class _Rewriting:
    """Tests being simplified. `needed` proves them from the originals; `enough`, the converse."""

    base: Region
    tests: Tests
    needed: Proof
    enough: Proof

    def simplify(self, test: Condition, *, with_others: bool) -> None:
        """Drop the test if it follows, or else drop its factors of known sign."""
        tick()
        others = self._simplest(without=test)
        region = self.base.where(*others) if with_others else self.base
        if _is_simple(test) and (proof := region.proof([test])) is not None:
            del self.tests[test]
            self.enough = proof + self.enough
            return
        core = _without_known_factors(test, region)
        if core == test or not core.polynomial.degree:
            return
        forward = region.where(core.negation()).proof([test.negation()])
        backward = region.where(core).proof([test])
        if forward is not None and backward is not None:
            self.needed += [show(core, forward)]
            self.enough = backward + self.enough
            self.tests.setdefault(core, self.tests.pop(test))

    def refutation(self) -> Proof | None:
        """If the tests cannot all be met: the proof, with as few of them as will do."""
        for test in filter(_is_simple, self.tests):
            if (proof := self.base.proof([test.negation()])) is not None:
                self.tests = {test: self.tests[test]}
                return proof
        left = self._simplest()
        if (proof := self.base.where(*left).contradiction) is not None:
            for test in left[::-1]:
                others = [other for other in left if other != test]
                if (shorter := self.base.where(*others).contradiction) is not None:
                    left, proof = others, shorter
            self.tests = {test: found for test, found in self.tests.items() if test in left}
        return proof

    def _simplest(self, without: Condition | None = None) -> list[Condition]:
        simple = (test for test in self.tests if test != without and _is_simple(test))
        return sorted(simple, key=_complexity)[:_MOST_TOGETHER]


def _simplified(stage: Stage, tests: Tests) -> tuple[ParametricSet, dict[str, Proof]]:
    """The set on which all the tests hold, and the proofs that it was simplified rightly."""
    base = stage.region
    work = _Rewriting(base, dict(tests), [], [])
    for test in tests:
        work.simplify(test, with_others=False)
    # Up to here a test fails exactly where its deviation pays.
    exact = dict(work.tests)
    requirements: tuple[Requirement, ...] | None = None
    if (refutation := work.refutation()) is not None:
        proofs = {"needed": work.needed + refutation, "enough": []}
    else:
        for test in sorted(work.tests, key=_complexity, reverse=True):
            if test in work.tests and _is_simple(test):
                work.simplify(test, with_others=True)
        requirements = tuple(Requirement.solved(test, base) for test in work.tests)
        proofs = {"needed": work.needed, "enough": work.enough}
    deviations = []
    for test, deviation in (work.tests if work.tests.keys() <= exact.keys() else exact).items():
        if not (_is_simple(test) and base.entails(test.negation())):
            deviation = replace(deviation, when=Requirement.solved(test, base).negation())
        deviations.append(deviation)
    return ParametricSet(requirements, tuple(deviations), stage), proofs


def where_it_holds(test: Condition, stage: Stage) -> Range:
    """One test, solved for δ as far as the assumptions allow."""
    if _is_simple(test) and stage.region.entails(test):
        return Everywhere()
    if _is_simple(test) and stage.region.entails(test.negation()):
        return ParametricSet(None, (), stage)
    return Requirement.solved(_without_known_factors(test, stage.region), stage.region)


def _without_known_factors(test: Condition, region: Region) -> Condition:
    """The test, divided by its factors whose sign is known throughout the region."""
    core, sign = Polynomial.number(region.names, 1), 1
    for factor, power in test.polynomial.factors:
        signs = region.factor_signs(factor, search=_is_easy(factor))
        if signs in ({1}, {-1}):
            sign *= min(signs) ** power
        else:
            core *= factor**power
    return Condition.of(core * sign, test.signs)


def _is_easy(factor: Polynomial) -> bool:
    return factor.degree <= _MOST_DEGREE or len(factor.variables) == 1


def _is_simple(test: Condition) -> bool:
    """Whether a sign proof is worth searching for."""
    return all(_is_easy(factor) for factor, _ in test.polynomial.factors)


def _complexity(test: Condition) -> tuple[int, int]:
    return test.polynomial.degree, len(test.polynomial)
