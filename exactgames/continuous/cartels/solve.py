"""The discount factors at which grim trigger sustains the joint optimum of a repeated game.

A player who gets C by cooperating, D by the best deviation and N in the equilibrium that follows
cooperates if C ≥ (1 - δ)D + δN. Each of the three comes from solving a game in formulas: that of
one player who gets the total, that in which each faces the agreed choices, and the game itself.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ...algebra.polynomials import Condition, needed
from ...algebra.rational_functions import RationalFunction
from ...algebra.substitution import Assignment, compared, conditions_at, value_at, values_at
from ...base.errors import InputError, UndecidedError
from ...base.numbers import to_fraction
from ...base.options import option, unless_hidden
from ...render.text import inline_text
from ..game import ContinuousGame
from ..marking import given_formulas, read_choices
from ..rules import Mover, Outcome, Piece, Rules, choices_of
from ..solving.solution import Equilibria, find_equilibria
from ..wording import when_words
from .result import JOINT, Collusion


def collusion(
    game: ContinuousGame,
    *,
    cooperate: Any = None,
    discount: Any = None,
    time_limit: float | None = None,
) -> Collusion:
    """The discount factors at which grim trigger sustains an agreement in the repeated `game`.

    `cooperate` gives the agreed choices, as `check` takes them. By default they make the total
    payoff greatest, and are equal if they can be. `discount` also asks about one factor. The work
    may take `time_limit` seconds.
    """
    if not isinstance(game, ContinuousGame) or len(game.rules.stages) > 1 or game.draft.types:
        raise InputError("collusion needs a game in formulas, with one stage and no private types")
    factor = None if discount is None else to_fraction(discount)
    if factor is not None and not 0 <= factor < 1:
        raise InputError("the discount factor must be at least 0 and below 1")
    rules = game.rules
    solved = {"the punishment is an equilibrium": (own := find_equilibria(rules, time_limit))}
    nash, *others = _outcomes(own, "the Nash equilibrium")
    if others or nash.member:
        raise InputError("the game has several Nash equilibria, so the punishment is not clear")
    if cooperate is None:
        solved[JOINT] = own = find_equilibria(_as_one_player(rules), time_limit)
        choices = _even_split(rules, _outcomes(own, "the joint optimum")[0])
    else:
        choices = _read_agreement(game, cooperate)
    agreed = _outcome(rules, choices)
    solved["each deviation is best"] = own = find_equilibria(_facing(rules, choices), time_limit)
    best = _outcomes(own, "the best deviation")[0]
    best = best.at(best.member)
    triples = zip(rules.players, agreed.payoffs, best.payoffs, nash.payoffs, strict=True)
    thresholds = tuple(_threshold(rules, *triple) for triple in triples)
    return Collusion(game, nash, agreed, best, thresholds, factor, solved)


def _outcomes(found: Equilibria, what: str) -> Sequence[Outcome]:
    if found.undecided:
        raise UndecidedError(f"{what} was not decided")
    (part, play), *others = found.cases
    if any(other.outcomes != play.outcomes for _, other in others):
        where = inline_text(when_words(found.game, part.when))
        example = unless_hidden(f", such as {where}", "")
        raise InputError(f"{what} has several cases: assume one of them{example}")
    if not play.outcomes:
        raise InputError(f"{what} does not exist in pure strategies")
    return play.outcomes


def _as_one_player(rules: Rules) -> Rules:
    choices = tuple(choices_of(rules.movers))
    names = (*rules.names[: max(choices) + 1], *(f"_{k + 1}" for k in range(len(choices))))

    def moved(conditions: Sequence[Condition]) -> tuple[Condition, ...]:
        return tuple(c.over(names) for c in conditions)

    pieces = tuple(
        Piece(moved(own.when), (sum(own.payoffs, rules.zero).over(names),)) for own in rules.pieces
    )
    mover = Mover(0, choices, moved([c for own in rules.movers for c in own.bounds]))
    assumed, players = moved(rules.assumptions), ("the players together",)
    return Rules(names, rules.parameters, assumed, players, ((mover,),), rules.options, pieces)


def _even_split(rules: Rules, optimum: Outcome) -> Assignment:
    """One optimum of a family: that with equal choices, if there is one."""
    values = [value for _, value in optimum.at(optimum.member).choices]
    mean = sum(values[1:], values[0]) * Fraction(1, len(values))
    equal = tuple((k, mean) for k, _ in optimum.member)
    is_even = all(value == mean for _, value in values_at(optimum.choices, equal))
    where = (c.over(rules.names) for c in conditions_at(optimum.where, equal))
    free = equal if is_even and all(map(rules.region().entails, where)) else optimum.member
    return tuple((k, value.over(rules.names)) for k, value in optimum.at(free).choices)


def _read_agreement(game: ContinuousGame, cooperate: Any) -> Assignment:
    def decide(condition: Condition) -> bool:
        if condition.polynomial.degree:
            raise InputError("the agreed choices must be formulas without cases")
        return condition.holds_at(())

    rules, texts = game.rules, given_formulas(game.rules, cooperate)
    if missing := [k for k in choices_of(rules.movers) if k not in texts]:
        raise InputError(f"{option('--cooperate', 'cooperate')} lacks {rules.names[missing[0]]}")
    choices = read_choices(game, texts, decide)
    if not all(map(rules.region().entails, conditions_at(rules.allowed(rules.movers), choices))):
        raise InputError("the agreed choices are not always within their ranges")
    return choices


def _outcome(rules: Rules, choices: Assignment) -> Outcome:
    for piece in rules.pieces:
        defined = [Condition.of(payoff.denominator, "!=") for payoff in piece.payoffs]
        if all(map(rules.region().entails, conditions_at([*piece.when, *defined], choices))):
            return piece.outcome(choices)
    raise InputError("the agreed choices have no one formula for their payoffs: assume more")


def _facing(rules: Rules, agreed: Assignment) -> Rules:
    """The game in which each player's payoff is that against the others' agreed choices."""
    pieces = [Piece((), ())]
    for mover in rules.movers:
        others = tuple(pair for pair in agreed if pair[0] not in mover.choices)
        joined_pieces = []
        for so_far in pieces:
            for own in rules.pieces:
                when = tuple(needed([*so_far.when, *conditions_at(own.when, others)]))
                if rules.region().where(*when).contradiction is None:
                    payoff = value_at(own.payoffs[mover.player], others)
                    joined_pieces.append(Piece(when, (*so_far.payoffs, payoff)))
        pieces = joined_pieces
    return replace(rules, pieces=tuple(pieces))


def _threshold(
    rules: Rules,
    player: str,
    agreed: RationalFunction,
    best: RationalFunction,
    nash: RationalFunction,
) -> RationalFunction | None:
    holds = rules.region().entails
    if holds(compared(agreed - nash, ">")):
        return (best - agreed) / (best - nash)
    if holds(compared(agreed - nash, "==")) and holds(compared(best - agreed, "==")):
        return rules.zero
    if holds(compared(agreed - nash, "<=")) and holds(compared(best - agreed, ">")):
        return None
    raise UndecidedError(f"whether {player} gains by cooperating was not settled: assume more")
