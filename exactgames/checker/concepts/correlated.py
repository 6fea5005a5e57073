"""Correlated and coarse correlated equilibria, for any number of players.

A deviation is a player, the recommendation that the player disobeys (in a coarse equilibrium: any),
and the strategy played instead. Its gain is linear in the distribution over outcomes, and in an
equilibrium no deviation gains.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod
from operator import mul
from typing import Any, NamedTuple

from ..cones import extreme_rays
from ..mixes import Mix, over_one_denominator, read_mix
from ..reading import Number, choice, fields, index, items, number, numbers
from ..rules import require
from ..tables.games import Game, read_game
from ..tables.outcomes import describe_outcome
from ..wording import abridged, plural, show
from ..work import bits, spend

_CONCEPTS = ("correlated", "coarse-correlated")


class Deviation(NamedTuple):
    player: int
    told: int | None
    instead: int

    def gains(self, game: Game) -> dict[int, Number]:
        """What it gains at each outcome that it applies to, by position."""
        table, count = game.payoffs[self.player], game.shape[self.player]
        step = prod(game.shape[self.player + 1 :])
        obeyed = range(count) if self.told is None else [self.told]
        spend(len(table) // count * len(obeyed))
        return {
            position: table[position + (self.instead - own) * step] - table[position]
            for own in obeyed
            for start in range(own * step, len(table), count * step)
            for position in range(start, start + step)
        }


def _deviations(game: Game, concept: str) -> Iterator[Deviation]:
    for player, count in enumerate(game.shape):
        for told in range(count) if concept == "correlated" else [None]:
            yield from (Deviation(player, told, k) for k in range(count) if k != told)


def _expected(distributions: Sequence[Mix], gains: Sequence[dict[int, Number]]) -> Iterator[Number]:
    """A positive multiple of what each deviation gains under each distribution."""
    for distribution in distributions:
        weights, scale = over_one_denominator(distribution.weights)
        for own in gains:
            spend(1 + len(own) // 4, scale.bit_length(), 0)
            yield sum(weights[position] * gain for position, gain in own.items())


def check_correlated(subject: Any, claim: Any, witness: Any) -> str:
    """Some equilibria or all the extreme ones, and the most that sums of payoffs can be."""
    game = read_game(subject)
    keys = "kind", "concept", "scope", "equilibria", "maxima"
    _, concept, scope, entries, maxima = fields(claim, "claim", *keys)
    concept = choice(concept, "claim.concept", _CONCEPTS)
    scope = choice(scope, "claim.scope", ("some", "vertices"))
    (proofs,) = fields(witness, "witness", "maxima")
    gains = [deviation.gains(game) for deviation in _deviations(game, concept)]

    listed = [_read_equilibrium(game, entry) for entry in items(entries, "claim.equilibria")]
    require(bool(listed), "none-correlated", "claim.equilibria is empty, which claims nothing")
    proofs = items(proofs, "witness.maxima", len(items(maxima, "claim.maxima")))
    bounds = [_check_maximum(game, gains, *pair) for pair in zip(maxima, proofs, strict=True)]
    obeyed = all(gain <= 0 for gain in _expected([*listed, *(at for at, _ in bounds)], gains))
    require(obeyed, "obedience", "under one of the distributions a player gains by disobeying")

    name = concept.replace("-", " ")
    shown = abridged(listed, lambda own: _describe(game, own), "; ")
    if scope == "vertices":
        corners = _vertices(gains, len(game.payoffs[0]))
        are_all = sorted(corners) == sorted(tuple(own.weights) for own in listed)
        require(are_all, "correlated-vertices", "the list is not that of the vertices, each once")
        count = plural(len(listed), "listed distribution")
        start = f"The {name} equilibria of {game.describe()} are the mixtures of {count}, "
        start += f"each a vertex: {shown}."
    else:
        start = f"Each of these is a {name} equilibrium of {game.describe()}: {shown}."
    if not bounds:
        return start
    return f"{start} Over all {name} equilibria, {abridged(bounds, lambda own: own[1], '; ')}."


def _read_equilibrium(game: Game, entry: Any) -> Mix:
    weights, payoffs = fields(entry, "an equilibrium", "distribution", "payoffs")
    distribution = read_mix(weights, "a distribution", len(game.payoffs[0]))
    paid = list(map(distribution.expected, game.payoffs))
    is_right = paid == numbers(payoffs, "an equilibrium's payoffs", len(paid))
    require(is_right, "distribution-payoffs", "a distribution does not pay what is stated")
    return distribution


def _check_maximum(
    game: Game, gains: Sequence[dict[int, Number]], entry: Any, proof: Any
) -> tuple[Mix, str]:
    """The distribution that reaches a maximum, which must yet prove an equilibrium, and a clause.

    No gain is positive in an equilibrium, so taking multiples of them from the objective does not
    lower its expectation. If what is left is at most the value at every outcome, that is a bound.
    """
    weights, value = fields(entry, "a maximum", "weights", "value")
    weights = numbers(weights, "a maximum's weights", len(game.players))
    value = number(value, "a maximum's value")
    at, multipliers = fields(proof, "a maximum's proof", "distribution", "multipliers")
    at = read_mix(at, "a distribution", len(game.payoffs[0]))
    multipliers, scale = over_one_denominator(numbers(multipliers, "multipliers", len(gains)))
    require(min(multipliers, default=0) >= 0, "gain-multiplier", "a multiplier is negative")

    spend(len(weights) * len(at.weights), max(map(bits, [*weights, value, scale])))
    objective = [sum(map(mul, weights, cell)) for cell in zip(*game.payoffs, strict=True)]
    require(at.expected(objective) == value, "maximum-reached", "{} is not reached", value)
    excess = [(entry - value) * scale for entry in objective]
    for multiplier, own in zip(multipliers, gains, strict=True):
        if multiplier:
            spend(len(own), multiplier.bit_length(), 0)
            for position, gain in own.items():
                excess[position] -= multiplier * gain
    require(max(excess) <= 0, "maximum-bound", "the multipliers do not prove the bound {}", value)

    named = [(weight, name) for weight, name in zip(weights, game.players, strict=True) if weight]
    if len(named) == 1 and abs(named[0][0]) == 1:
        sign, name = named[0]
        end = "most" if sign > 0 else "least"
        return at, f"the {end} that {show(name)} gets is {show(sign * value)}"
    what = "total" if set(weights) == {1} else f"sum with weights ({', '.join(map(show, weights))})"
    return at, f"the largest {what} is {show(value)}"


def check_not_correlated(subject: Any, claim: Any, witness: Any) -> str:
    game = read_game(subject)
    _, concept, weights = fields(claim, "claim", "kind", "concept", "distribution")
    concept = choice(concept, "claim.concept", _CONCEPTS)
    distribution = read_mix(weights, "claim.distribution", len(game.payoffs[0]))
    keys = ("player", "instead", "told") if concept == "correlated" else ("player", "instead")
    player, *strategies = fields(witness, "witness", *keys)
    player = index(player, "witness.player", len(game.players))
    instead, *told = (index(k, "a strategy", game.shape[player]) for k in strategies)
    deviation = Deviation(player, told[0] if told else None, instead)
    (gain,) = _expected([distribution], [deviation.gains(game)])
    require(gain > 0, "disobedience", "the deviation gains nothing")
    labels = game.strategies[player]
    when = f"when told {show(labels[told[0]])}" if told else "whatever is drawn"
    return (
        f"The distribution {_describe(game, distribution)} is not a {concept.replace('-', ' ')} "
        f"equilibrium of {game.describe()}: {show(game.players[player])} gains by playing "
        f"{show(labels[instead])} {when}."
    )


def _describe(game: Game, distribution: Mix) -> str:
    def term(position: int) -> str:
        outcome, rest = [], position
        for count in reversed(game.shape):
            rest, own = divmod(rest, count)
            outcome.append(own)
        where = describe_outcome(game, tuple(reversed(outcome)))
        return f"{show(distribution.weights[position])} on {where}"

    return f"[{abridged(distribution.support, term, ', ')}]"


def _vertices(gains: Sequence[dict[int, Number]], count: int) -> list[tuple[Number, ...]]:
    """The vertices of the distributions under which no expected gain is positive."""
    spend(len(gains) * count // 4)
    rows = [over_one_denominator([own.get(k, 0) for k in range(count)])[0] for own in gains]
    rays = [ray for _, ray in extreme_rays(rows, count, coordinates=True)]
    spend(len(rays) * count)
    return [tuple(map(Fraction, ray, [sum(ray)] * count)) for ray in rays]
