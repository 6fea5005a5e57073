"""What a behaviour profile pays, and what each player would gain by a best reply."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import chain, islice
from numbers import Integral
from typing import Any

from ..base.errors import InputError
from ..base.limits import MAX_NODES
from ..base.words import abridged, clip, plural
from ..formats.answers.mixes import is_collection
from ..model.arrays import is_series
from ..model.strategy import MixedStrategy
from ..strategic.evaluation import (
    Evaluation,
    RoundedMixes,
    by_player,
    is_ordered,
    refuse_parameters,
)
from .bayesian.game import BayesianGame
from .behaviour import Behaviour
from .profiles import read_profile
from .structure import GameTree
from .tree import Tree
from .views import node_in_words, require_perfect_recall


def evaluate(game: Tree | BayesianGame, profile: Any = None) -> Evaluation:
    tree = game.tree if isinstance(game, BayesianGame) else game
    if not isinstance(tree, Tree):
        refuse_parameters(tree)
    require_perfect_recall(tree, "exploitability")
    if isinstance(profile, str):
        return evaluate_behaviour(read_profile(profile, tree).in_full("exploitability"))
    reader, play = RoundedMixes(), {}
    for number, mix in by_set(tree, profile).items():
        try:
            play[number] = reader.read(mix, tree.sets[number].moves)
        except InputError as error:
            raise InputError(f"{place_of(tree, number)}: {error}") from None
    return evaluate_behaviour(Behaviour.of(tree, play), reader.adjustment)


def evaluate_behaviour(profile: Behaviour, adjustment: Fraction = Fraction(0)) -> Evaluation:
    gains, replies = [], []
    for player, numbers in enumerate(profile.tree.own_sets):
        reply = profile.best_reply(player)
        gains.append(reply.payoff - profile.payoffs[player])
        replies.append(tuple(reply.moves.get(number, 0) for number in numbers))
    players = profile.tree.players
    return Evaluation(players, profile.payoffs, tuple(gains), tuple(replies), adjustment)


def place_of(tree: Tree, number: int) -> str:
    """Such as "Bob at [saw beer] (set 3)"."""
    return f"{clip(tree.mover(number))} {where_is(tree, number)} (set {number})"


def where_is(tree: GameTree[Fraction], number: int) -> str:
    """By the set's name if it has one, which is how a program knows it, or else by a node."""
    name = tree.sets[number].name
    return f"at [{clip(name)}]" if name else node_in_words(tree, tree.members[number][0])


def by_set(tree: Tree, profile: Any) -> dict[int, Any]:
    """The mix at each set, not yet read, from a profile as programs keep one.

    That is one dict for all the sets, or for each player a dict or a list. A set with a single
    move may be left out of a dict.
    """
    numbers = [number for own in tree.own_sets for number in own]
    if isinstance(profile, Mapping) and not _is_by_player(tree, profile, numbers):
        return _by_key(tree, profile, numbers)
    mixes = {}
    parts = by_player(profile, tree.players)
    for name, own, part in zip(tree.players, tree.own_sets, parts, strict=True):
        if is_ordered(part) and not (is_series(part) or isinstance(part, MixedStrategy)):
            part = list(islice(part, MAX_NODES))
        if len(own) == 1 and _is_lone_mix(tree, own[0], part):
            mixes[own[0]] = part
        elif isinstance(part, Mapping):
            mixes |= _by_key(tree, part, own)
        elif isinstance(part, list) and len(part) == len(own):
            mixes |= dict(zip(own, part, strict=True))
        else:
            sets = plural(len(own), "information set")
            raise InputError(f"{clip(name)} has {sets}: give a list or a dict with a mix for each")
    return mixes


def _is_by_player(tree: Tree, profile: Mapping[Any, Any], numbers: Sequence[int]) -> bool:
    names = {tree.sets[number].name for number in numbers}
    return any(key in tree.players and key not in names for key in profile)


def _is_lone_mix(tree: Tree, number: int, part: Any) -> bool:
    """Whether a player with just this set gives the mix there bare, and not in a list or dict."""
    own = tree.sets[number]
    if isinstance(part, Mapping):
        return any(key != own.name and not is_collection(entry) for key, entry in part.items())
    if isinstance(part, list) and len(part) == 1:
        return len(own.moves) == 1 and not is_collection(part[0]) and part[0] == 1
    return True


def _by_key(tree: Tree, given: Mapping[Any, Any], numbers: Sequence[int]) -> dict[int, Any]:
    """A key is a set's number, its name, or its label in `to_dict()`."""
    labels = dict(zip(chain(*tree.own_sets), chain(*tree.set_labels), strict=True))
    called: dict[int | str, list[int]] = defaultdict(list)
    for number in numbers:
        called[number].append(number)
        if name := tree.sets[number].name:
            called[name].append(number)
        if labels[number] != name:
            called[labels[number]].append(number)
    mixes = {}
    for key, mix in given.items():
        found = called.get(int(key) if isinstance(key, Integral) else key, [])
        if not found:
            known = abridged(numbers, lambda number: place_of(tree, number), 3)
            raise InputError(
                f"{clip(repr(key))} is not the number or name of an information set at which "
                f"to play: there are {'; '.join(known) or 'none'}"
            )
        if len(found) > 1:
            raise InputError(
                f"several information sets are called {clip(repr(key))}: give a dict for each "
                "player, or use the sets' numbers"
            )
        if found[0] in mixes:
            raise InputError(f"the play of {place_of(tree, found[0])} is given twice")
        mixes[found[0]] = mix
    if missing := [k for k in numbers if k not in mixes and len(tree.sets[k].moves) > 1]:
        places = "; ".join(abridged(missing, lambda number: place_of(tree, number), 3))
        raise InputError(f"a best reply may lead anywhere, so give the play of {places}")
    return mixes
