"""The equilibria in a result's JSON, with names in place of positions and numbers in place of text.

Every kind of game writes its equilibria under the same few keys, so this serves them all.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import product
from typing import Any

from .arrays import flatten
from .frames import named, names_of
from .kinds import as_played

Json = dict[str, Any]


def named_equilibria(data: Json, game: Any, mixed: Sequence[Any] = ()) -> Json:
    """`mixed` has the isolated mixed equilibria of three or more players, as objects."""
    if "remaining" in data:
        remaining = names_of(game.players, game.strategies, data["remaining"])
        return {"complete": data["complete"], "remaining": remaining}
    listed = [
        ({"when": " and ".join(case["when"])} if "when" in case else {}) | entry
        for case in data.get("cases", [data])
        for entry in _entries(case, game)
    ]
    listed += [_equilibrium(vars(point), game) for point in mixed]
    complete = data["complete"] or (data.get("mixed_complete", False) and not data["families"])
    value = {"value": _number(data["value"])} if "value" in data else {}
    return {**value, "complete": complete, "equilibria": listed}


def _entries(case: Json, game: Any) -> Iterator[Json]:
    if game.kind != "binary-choice game":
        yield from (_equilibrium(entry, game) for entry in case["equilibria"])
        return
    for entry in case["equilibria"]:
        takers = named(game.actions, entry["takers"])
        yield {"takers": takers, "payoffs": _numbers(game.actions, entry["payoffs"])}
    for entry in case.get("mixed", ()):
        paid = _numbers(game.actions, [entry.get("payoff")] * 2)
        yield {"strategy": _numbers(game.actions, entry["strategy"]), "payoffs": paid}


def _equilibrium(entry: Json, game: Any) -> Json:
    return _play(entry, game) | {"payoffs": _numbers(game.players, entry["payoffs"])}


def _play(entry: Json, game: Any) -> Json:
    if "choices" in entry:
        family = {"where": " and ".join(entry["where"])} if "where" in entry else {}
        return {"choices": {name: _number(x) for name, x in entry["choices"].items()}, **family}
    if "distribution" in entry:
        first, *others = (named(own, own) for own in game.strategies)
        outcomes = zip(product(first, *others), flatten(entry["distribution"])[1], strict=True)
        return {"distribution": {outcome: _number(weight) for outcome, weight in outcomes}}
    if entry.get("behaviour"):
        return _behaviour(entry, as_played(game))
    # A tree without perfect recall has mixes of plans for which there is no behaviour.
    table = game.strategic_form(reduced=True) if "behaviour" in entry else game
    return {"strategies": named(game.players, map(_numbers, table.strategies, entry["strategies"]))}


def _behaviour(entry: Json, tree: Any) -> Json:
    play, beliefs = [], []
    for player, numbers in enumerate(tree.own_sets):
        labels, moves = tree.set_labels[player], (tree.sets[k].moves for k in numbers)
        play.append(named(labels, map(_numbers, moves, entry["behaviour"][player])))
        if "beliefs" in entry:
            held = (tuple(map(_number, own)) for own in entry["beliefs"][player])
            beliefs.append(named(labels, held))
    found = {"behaviour": named(tree.players, play)}
    return found | {"beliefs": named(tree.players, beliefs)} if beliefs else found


def _numbers(labels: Sequence[str], written: Sequence[Any]) -> Json:
    return named(labels, map(_number, written))


def _number(written: Any) -> Any:
    """A Fraction or an Algebraic; the bounds, if no more is known; and a formula as its text."""
    if isinstance(written, str) and (parts := re.fullmatch(r"(-?[0-9]+)(?:/([0-9]+))?", written)):
        # Through Decimal, since int() refuses more than 4,300 digits.
        return Fraction(int(Decimal(parts[1])), int(Decimal(parts[2] or 1)))
    if not isinstance(written, dict):
        return written
    between = tuple(map(_number, written["between"]))
    if written["polynomial"] is None:
        return between
    from ..algebra.algebraic import Algebraic  # here, because it loads FLINT

    return Algebraic(map(_number, written["polynomial"]), between)
