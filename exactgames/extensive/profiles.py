"""Profiles of a tree as people write them: "(Out, Fight)", "AE; D", "B, (1/3, 2/3); 1/2 H, D"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from ..base.errors import InputError, located
from ..base.words import abridged, clip, plural
from ..formats.answers.mixes import FractionReader, as_distribution, is_collection
from ..formats.answers.names import by_label, player_named
from ..formats.answers.owners import require_own
from ..formats.answers.profiles import by_speaker, whose, without_heading
from ..formats.answers.tokens import Phrase, inside, plain, split
from .behaviour import Behaviour, Weights, set_in_words
from .plans import Plan, count_plans, open_sets, plan_labels, plans
from .structure import GameTree
from .views import last_move

Strategy = dict[int, Weights]  # a player's weights at each set for which there are any

_MOST_PLANS_NAMED = 5000
_BETWEEN_PLAYERS = (";", "\n", ",", " ", "and")
_AFTER = ("after", "if", "when")
_BETWEEN_SETS = (";", ",", "-", " ", "/")


class WrittenProfile(NamedTuple):
    """At `open_sets` a reduced strategy says nothing, and `behaviour` has the first move."""

    behaviour: Behaviour
    open_sets: tuple[int, ...]

    def in_full(self, question: str) -> Behaviour:
        """The behaviour, for a question whose answer depends on every move."""
        tree = self.behaviour.tree
        if self.open_sets:
            number = self.open_sets[0]
            raise InputError(
                f"{question} depends on every move, even where play never arrives: say what "
                f"{clip(tree.mover(number))} would do {set_in_words(tree, number)}"
            )
        return self.behaviour


class _MoveReader(FractionReader):
    noun, nouns = "move", "moves"


def read_profile(
    source: Any, tree: GameTree[Fraction], slack: Fraction = Fraction(0)
) -> WrittenProfile:
    """From text, from a strategy for each player in a list or by name, or from `solve`'s JSON.

    With `slack`, a mix's weights need only be that close to those of a distribution.
    """
    if isinstance(source, Mapping) and "behaviour" in source:
        source = source["behaviour"]
    failure = None
    for parts in _splittings(source, tree):
        try:
            play: Strategy = {}
            for player, part in parts.items():
                with located(clip(tree.players[player])):
                    play |= read_strategy(part, tree, player, slack)
        except InputError as error:
            failure = failure or error
            continue
        choices = (k for own in tree.own_sets for k in own if len(tree.sets[k].moves) > 1)
        return WrittenProfile(Behaviour.of(tree, play), tuple(k for k in choices if k not in play))
    names = ", ".join(map(clip, tree.players))
    raise failure or InputError(
        f"give a strategy for each player ({names}), with semicolons between"
    )


def read_strategy(source: Any, tree: GameTree[Fraction], player: int, slack: Fraction) -> Strategy:
    """A move or a mix for each set, in order or by name, a reduced plan, or a mix of plans."""
    numbers = tree.own_sets[player]
    if not numbers:
        return {}
    moves = [move for number in numbers for move in tree.sets[number].moves]
    require_own(source, tree.players, player, moves, _MoveReader().is_number)
    labels = tree.set_labels[player]
    is_by_label = isinstance(source, Mapping) and set(source) == set(labels)
    if is_by_label and all(map(is_collection, source.values())):
        return _by_sets([source[label] for label in labels], tree, numbers, slack)
    if len(numbers) == 1:
        if isinstance(source, str) and len(split(source, "if", "when")) == 2:
            source = next(iter(_in_order_of_sets(source, tree, numbers)), source)
        is_nested = isinstance(source, list | tuple) and len(source) == 1
        return _by_sets(source if is_nested else [source], tree, numbers, slack)
    if is_collection(source) and not isinstance(source, Mapping | set):
        return _by_sets(list(source), tree, numbers, slack)
    readings: list[Strategy] = []
    failure = None
    for parts in _parts_for_sets(source, len(numbers)) if isinstance(source, str) else ():
        try:
            readings.append(_by_sets(parts, tree, numbers, slack))
            break
        except InputError as error:
            failure = failure or error
    for reduced in (False, True):
        with suppress(InputError):
            readings.append(_by_plans(source, tree, player, reduced, slack))
            break
    # Names come last, since "L: 1/2, R: 1/2" is a mix.
    if not readings and (ordered := _in_order_of_sets(source, tree, numbers)):
        return _by_sets(ordered, tree, numbers, slack)
    if not readings:
        where = "; ".join(abridged(numbers, lambda number: _choices(tree, number), 6))
        raise failure or InputError(
            f"'{clip(source)}' is no strategy: give a move, or a mix in brackets, for each of "
            f"{plural(len(numbers), 'information set')}: {where}"
        )
    if readings[0] != readings[-1]:
        raise InputError(
            f"'{clip(source)}' may be a mix of plans, or give the play at each information set: "
            "write the first as a sum such as 1/2 AC + 1/2 BC, or the second with each mix in "
            "brackets"
        )
    return readings[0]


def _splittings(source: Any, tree: GameTree[Fraction]) -> Iterator[dict[int, Any]]:
    """The ways to give each player who moves a part of the source, the likeliest first."""
    movers = [player for player, numbers in enumerate(tree.own_sets) if numbers]
    candidates: list[Sequence[Any]] = []
    if isinstance(source, str):
        moves = [*{move for own in tree.sets for move in own.moves}]
        phrase = without_heading(Phrase.of(plain(source, moves)), moves)
        phrase = (phrase.inside("()", "[]", "{}") or phrase).distributed()
        text, source = phrase.text, _named(phrase, tree.players)
        candidates = [[text], *(split(text, separator) for separator in _BETWEEN_PLAYERS)]
    if isinstance(source, Mapping):
        named = {player_named(str(name), tree.players): own for name, own in source.items()}
        if len(named) == len(source) and None not in named and named.keys() >= set(movers):
            yield {player: own for player, own in named.items() if player is not None}
    elif is_collection(source):
        candidates = [list(source)]
    for parts in candidates:
        for players in (range(len(tree.players)), movers):
            if len(parts) == len(players):
                yield dict(zip(players, parts, strict=True))
                break


def _named(phrase: Phrase, players: Sequence[str]) -> dict[str, str] | None:
    """The parts of "Bob: D; Ann: AE" or "Ann plays AE. Bob plays D", if it is of that form."""
    parts = [whose(part, players, ()) for part in by_speaker(phrase, players, ())]
    named = {f"#{player + 1}": rest.text for player, rest in parts if player is not None}
    return named if len(named) == len(parts) else None


def _parts_for_sets(text: str, count: int) -> Iterator[list[str]]:
    text = inside(text.strip(), "()", "[]", "{}") or text.strip()
    for parts in [*(split(text, separator) for separator in _BETWEEN_SETS), list(text)]:
        # A digit alone could be a weight as well as a move's position.
        if len(parts) == count and (parts != list(text) or text.isalpha()):
            yield parts


def _in_order_of_sets(source: Any, tree: GameTree[Fraction], numbers: Sequence[int]) -> list[Any]:
    """The plays in "Avoid: S, Meet: B" or such a dict, or none if it does not name the sets.

    A set is called by its own name, which may be a type, or by the move that leads to it.
    """
    pairs: list[Sequence[Any]] = []
    if isinstance(source, Mapping):
        pairs = list(source.items())
    elif isinstance(source, str):
        for part in split(inside(source, "()", "{}") or source, ";", ","):
            if len(pair := split(part, ":", "→")) > 1 or not pairs:
                pairs.append(pair)
            else:  # more weights of the same mix
                pairs[-1] = [*pairs[-1][:-1], f"{pairs[-1][-1]}, {part}"]
        if any(len(pair) != 2 for pair in pairs):  # "Pass after Beer and Duel after Quiche"
            parts = split(inside(source, "()", "{}") or source, ";", "and")
            if any(len(split(part, *_AFTER)) > 2 for part in parts):
                parts = [own for part in parts for own in split(part, ",")]
            pairs = [split(part, *_AFTER)[::-1] for part in parts]
    if not pairs or any(len(pair) != 2 for pair in pairs):
        return []
    given = [str(name) for name, _ in pairs]
    namings = [[tree.sets[k].name for k in numbers], [last_move(tree, k) or "" for k in numbers]]
    known = [own for own in namings if all(own) and any(_position(n, own) >= 0 for n in given)]
    for names in known:
        positions = [_position(name, names) for name in given]
        if sorted(positions) == list(range(len(numbers))):
            return [pairs[positions.index(k)][1] for k in range(len(numbers))]
    if known:
        raise InputError(f"name each of these once: {', '.join(abridged(known[0], clip))}")
    return []


def _position(name: str, names: Sequence[str]) -> int:
    found = by_label(name, names)
    return -1 if found is None else found


def _by_sets(
    parts: Sequence[Any], tree: GameTree[Fraction], numbers: Sequence[int], slack: Fraction
) -> Strategy:
    if len(parts) != len(numbers):
        raise InputError(f"{len(parts)} entries are given for {len(numbers)} information sets")
    strategy = {}
    for part, number in zip(parts, numbers, strict=True):
        moves = tree.sets[number].moves
        try:
            where = f" {set_in_words(tree, number)}" if _has_place(part) else ""
            mix = _MoveReader().mix(part.removesuffix(where) if where else part, moves)
            strategy[number] = _checked(mix, moves, slack)
        except InputError as error:
            raise InputError(f"{set_in_words(tree, number)}: {error}") from None
    return strategy


def _checked(weights: Weights, labels: Sequence[str], slack: Fraction) -> Weights:
    least = sum(max(weight - slack, Fraction(0)) for weight in weights)
    is_close = min(weights) >= 0 and least <= 1 <= sum(weights) + slack * sum(map(bool, weights))
    return weights if is_close else tuple(as_distribution(weights, labels))


def _has_place(part: object) -> bool:
    """Whether it may end as `solve` writes it, in "after In" or the like."""
    return isinstance(part, str) and (" at " in part or " after " in part)


def _by_plans(
    source: Any, tree: GameTree[Fraction], player: int, reduced: bool, slack: Fraction
) -> Strategy:
    if count_plans(tree, player, reduced=reduced, most=_MOST_PLANS_NAMED) >= _MOST_PLANS_NAMED:
        raise InputError("there are too many plans to name")
    listed = list(plans(tree, player, reduced=reduced))
    labels = plan_labels(tree, player, listed)
    if isinstance(source, str):
        if by_label(source, labels) is None and source.strip().isdigit():
            raise InputError("a plan is named by its moves")
        alike = [label for label in labels if _squeezed(label) == _squeezed(source)]
        source = alike[0] if len(alike) == 1 and source not in labels else source
    weights = _checked(FractionReader().mix(source, labels), labels, slack)
    mixes: list[list[tuple[Plan, Fraction]]] = [[] for _ in tree.players]
    mixes[player] = list(zip(listed, weights, strict=True))
    behaviour, left_open = Behaviour.from_mixes(tree, mixes), open_sets(tree, mixes)
    return {k: behaviour.weights[k] for k in tree.own_sets[player] if k not in left_open}


def _squeezed(text: str) -> str:
    """The moves of a plan without what stands between them."""
    return re.sub(r"[\s,()]|(?<=\w)[-/](?=\D)", "", text).casefold()


def _choices(tree: GameTree[Fraction], number: int) -> str:
    return f"{' or '.join(abridged(tree.sets[number].moves, clip, 4))} {set_in_words(tree, number)}"
