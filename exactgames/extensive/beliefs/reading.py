"""Beliefs as people write them: "Quiche: 1/2 on Weak", "1/2 on Weak after Quiche", "1/3, 2/3"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ...base.errors import InputError, located
from ...base.words import abridged, clip
from ...formats.answers.mixes import FractionReader, as_distribution, is_collection
from ...formats.answers.names import by_label
from ...formats.answers.owners import require_own
from ...formats.answers.tokens import plain, split
from ..behaviour import Behaviour, set_in_words
from ..structure import GameTree
from ..views import last_move
from .assessment import Belief, places
from .wording import node_labels, place_in_words

# As in μ(Strong | Beer), with what parts it from the belief before.
_CONDITIONAL = re.compile(r"(?:, ?| and )?(?:\\?mu|μ|Pr?) ?\(([^()|]+?) ?(?:\||\\mid) ?([^()|]+)\)")


class _NodeReader(FractionReader):
    noun, nouns = "node", "nodes"


def read_beliefs(source: Any, profile: Behaviour) -> dict[int, Belief]:
    """The beliefs at some sets: by name, in order, or nested as in `solve`'s JSON."""
    tree, beliefs = profile.tree, {}
    if _is_by_player(source, tree):
        by_player = zip(tree.players, tree.set_labels, strict=True)
        source = [[source[name].get(label) for label in labels] for name, labels in by_player]
    for number, part in _parts(source, profile):
        with located(place_in_words(tree, number)):
            if number in beliefs:
                raise InputError("two beliefs are given")
            labels, player = node_labels(tree, number), tree.sets[number].player
            require_own(part, tree.players, player, labels, _NodeReader().is_number)
            beliefs[number] = _read_belief(part, labels)
    return beliefs


def _is_by_player(source: Any, tree: GameTree[Fraction]) -> bool:
    """Whether these are the beliefs that `to_dict()` gives."""
    return isinstance(source, Mapping) and all(
        isinstance(own := source.get(name), Mapping) and set(own) == set(labels)
        for name, labels in zip(tree.players, tree.set_labels, strict=True)
    )


def _read_belief(source: Any, labels: Sequence[str]) -> Belief:
    if isinstance(source, str):
        source = re.sub(r"(?i)\b(?:mu|μ|pr|prob) ?(?=\()", "P", source)
    return tuple(as_distribution(_NodeReader().mix(source, labels), labels))


def _parts(source: Any, profile: Behaviour) -> Iterator[tuple[int, Any]]:
    tree = profile.tree
    shared = sorted(k for own in tree.own_sets for k in own if len(tree.members[k]) > 1)
    if not shared and not _is_nested(source, tree):
        raise InputError("every information set has one node, so there are no beliefs to give")
    names = _names(tree, shared)
    if isinstance(source, Mapping):
        yield from ((_set_named(str(name), names, tree), own) for name, own in source.items())
    elif _is_nested(source, tree):
        for numbers, own in zip(tree.own_sets, source, strict=True):
            yield from ((k, part) for k, part in zip(numbers, own, strict=True) if part is not None)
    elif isinstance(source, str):
        nodes = [*{label for number in shared for label in node_labels(tree, number)}]
        text = _CONDITIONAL.sub(r";\2: P(\1)", plain(source, nodes).rstrip("."))
        parts = [part for part in split(text, ";", "\n") if part.strip()]
        labelled = [_with_name(part, names) for part in parts]
        heads = [head for head, colon, _ in (part.partition(":") for part in parts) if colon]
        if any(labelled) or any(h[:1].isalpha() and by_label(h, nodes) is None for h in heads):
            for part, own in zip(parts, labelled, strict=True):
                name, belief = own or (part.partition(":")[0], "")
                yield _set_named(name, names, tree), belief
        else:
            yield from _in_order(parts, shared, profile)
    elif is_collection(source):
        listed = list(source)
        is_one = not any(isinstance(part, str) or is_collection(part) for part in listed)
        yield from _in_order([listed] if is_one else listed, shared, profile)
    else:
        raise InputError(f"give text, a list or a dict, not {clip(source)}")


def _is_nested(source: Any, tree: GameTree[Fraction]) -> bool:
    """Whether there is a list for each player, with a list or None for each set."""
    return (
        isinstance(source, list | tuple)
        and [len(own) if isinstance(own, list | tuple) else -1 for own in source]
        == list(map(len, tree.own_sets))
        and all(part is None or is_collection(part) for own in source for part in own)
    )


def _in_order(parts: list[Any], shared: list[int], profile: Behaviour) -> Iterator[tuple[int, Any]]:
    """One for each set of several nodes, or for each that Bayes' rule leaves open."""
    free = sorted(k for k, _, bayes in places(profile) if bayes is None and k in shared)
    if not parts or len(parts) not in (len(shared), len(free)):
        raise InputError(f"say where each belief is held: {_choices(profile.tree, shared)}")
    yield from zip(shared if len(parts) == len(shared) else free, parts, strict=True)


def _names(tree: GameTree[Fraction], shared: Sequence[int]) -> dict[str, list[int]]:
    """The sets that each name may mean."""
    names: dict[str, list[int]] = {}
    for number in shared:
        own = tree.sets[number].name, last_move(tree, number), set_in_words(tree, number)
        mover = tree.mover(number)
        for name in {*map(_plain, filter(None, own)), _plain(mover), _plain(f"{mover} [{own[0]}]")}:
            names.setdefault(name, []).append(number)
    return names


def _plain(name: str) -> str:
    name = re.sub(r"^(after|at) ", "", " ".join(name.casefold().split()))
    return name[1:-1] if name.startswith("[") and name.endswith("]") else name


def _with_name(part: str, names: Mapping[str, list[int]]) -> tuple[str, str] | None:
    """The name and the belief in "NAME: BELIEF" or in "BELIEF after NAME"."""
    name, colon, belief = part.partition(":")
    if colon and _plain(name) in names:
        return name, belief
    ending = re.fullmatch(r"(.*?) ((?:after|at) .*)", part.strip(), re.DOTALL)
    return (ending[2], ending[1]) if ending else None


def _set_named(name: str, names: Mapping[str, list[int]], tree: GameTree[Fraction]) -> int:
    if len(numbers := names.get(_plain(name), [])) != 1:
        among = numbers or sorted({number for own in names.values() for number in own})
        fault = "may be several information sets" if numbers else "is no set of several nodes"
        raise InputError(f"'{clip(name.strip())}' {fault}: {_choices(tree, among)}")
    return numbers[0]


def _choices(tree: GameTree[Fraction], numbers: Sequence[int]) -> str:
    def choice(number: int) -> str:
        nodes = " or ".join(abridged(node_labels(tree, number), clip, 4))
        return f"{place_in_words(tree, number)}, {clip(tree.mover(number))} has one on {nodes}"

    return "; ".join(abridged(numbers, choice, 6))
