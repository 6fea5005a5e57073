"""Dominance and elimination, and refutations of dominance."""

from math import prod
from typing import Any

from ...checker.reading import choice, fields, index, indices, items, numbers
from ..target import RELATIONS, Dominance, Mix, Strategy, Target, pure
from .parts import cannot_follow, read_play

_STRENGTHS = ("strict", "weak")


def dominates(target: Target, claim: Any, witness: Any) -> None:
    _state(target, _read_claim(target, claim))


def not_dominates(target: Target, claim: Any, witness: Any) -> None:
    dominance = _read_claim(target, claim)
    target.say(target.describe(dominance, "does not"))
    target.dominates(dominance, holds=False)


def dominated(target: Target, claim: Any, witness: Any) -> None:
    count = len(target.shape)
    _, relation, by, sets = fields(claim, "claim", "kind", "dominance", "by", "dominated")
    relation = choice(relation, "claim.dominance", _STRENGTHS)
    mixed = choice(by, "claim.by", ("pure", "mixed")) == "mixed"
    sets = items(sets, "claim.dominated", count)
    dominators, beliefs = fields(witness, "witness", "dominators", "beliefs")
    dominators = items(dominators, "witness.dominators", count)
    beliefs = items(beliefs, "witness.beliefs", count)
    for player, size in enumerate(target.shape):
        beaten = indices(sets[player], "claim.dominated", size)
        own = items(dominators[player], "witness.dominators", len(beaten))
        for k, entry in zip(beaten, own, strict=True):
            on, weights = fields(entry, "a dominator", "on", "weights")
            dominator = _strategy(_sparse(on, weights, size))
            _state(target, Dominance(player, dominator, relation, k))
            if not (mixed or isinstance(dominator, int)):
                cannot_follow(target, "that dominator is not pure")

        rest = sorted(set(range(size)) - set(beaten))
        own = items(beliefs[player], "witness.beliefs", len(rest) if mixed else 0)
        for position, k in enumerate(rest):
            belief = None
            if mixed:
                on, weights = fields(own[position], "a belief", "on", "weights")
                belief = _sparse(on, weights, prod(target.shape) // size)
            target.say(
                f"For {target.name(player)}, no {by} strategy {RELATIONS[relation]} "
                f"{target.label(player, k)}."
            )
            target.undominated(player, k, relation, belief)


def elimination(target: Target, claim: Any, witness: Any) -> None:
    _, strength, remaining = fields(claim, "claim", "kind", "dominance", "remaining")
    strict = choice(strength, "claim.dominance", _STRENGTHS) == "strict"
    sets = zip(items(remaining, "claim.remaining", len(target.shape)), target.shape, strict=True)
    remaining = [indices(own, "claim.remaining", size) for own, size in sets]
    rounds = [
        [_read_removal(target, removal, strict) for removal in items(removals, "a round")]
        for removals in items(fields(witness, "witness", "rounds")[0], "witness.rounds")
    ]
    target.rounds(rounds, remaining)


def _state(target: Target, dominance: Dominance) -> None:
    target.say(target.describe(dominance))
    target.dominates(dominance, holds=True)


def _read_claim(target: Target, claim: Any) -> Dominance:
    _, player, weights, strategy, relation = fields(
        claim, "claim", "kind", "player", "dominator", "strategy", "dominance"
    )
    player, mix = read_play(target, player, weights, "claim.dominator")
    relation = choice(relation, "claim.dominance", _STRENGTHS)
    return Dominance(player, _strategy(mix), relation, index(strategy, "claim.strategy", len(mix)))


def _read_removal(target: Target, removal: Any, strict: bool) -> Dominance:
    player, strategy, relation, by, weights = fields(
        removal, "a removal", "player", "strategy", "relation", "by", "weights"
    )
    player = index(player, "a removal's player", len(target.shape))
    size = target.shape[player]
    relation = choice(relation, "a removal's relation", RELATIONS)
    return Dominance(
        player,
        _strategy(_sparse(by, weights, size)),
        "strict" if strict else relation,
        index(strategy, "a removal's strategy", size),
    )


def _sparse(on: Any, weights: Any, size: int) -> Mix:
    on = indices(on, "a mix's positions", size)
    given = dict(zip(on, numbers(weights, "a mix's weights", len(on)), strict=True))
    return [given.get(k, 0) for k in range(size)]


def _strategy(mix: Mix) -> Strategy:
    return mix.index(1) if 1 in mix and mix == pure(len(mix), mix.index(1)) else mix
