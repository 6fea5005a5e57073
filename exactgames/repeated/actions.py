"""Actions and mixes, as they are given on the command line, in Python and in machine files."""

from collections.abc import Sequence
from fractions import Fraction
from numbers import Integral
from typing import Any

from ..base.errors import InputError
from ..base.words import clip
from ..formats.answers.mixes import FractionReader, as_distribution, is_collection
from ..formats.answers.names import read_strategy
from ..model.labels import find
from ..model.strategy import MixedStrategy


def find_action(source: Any, labels: Sequence[str]) -> int:
    """The position of an action that is given by its exact label, or by its position from 0."""
    if isinstance(source, bool) or (isinstance(source, Integral) and int(source) < 0):
        source = None
    position = find(source, labels, "action")
    if not isinstance(source, str) and str(source) in labels and labels[position] != str(source):
        raise InputError(
            f'{source} could be the position of "{labels[position]}" or the label "{source}": '
            "give the label, in quotes"
        )
    return position


def read_action(source: object, labels: Sequence[str]) -> int:
    """As `find_action`, but text is read as on the command line: in any case, or from 1."""
    if isinstance(source, str):
        return read_strategy(source, labels, "action")
    return find_action(source, labels)


def find_play(source: object, labels: Sequence[str]) -> MixedStrategy:
    """An action as for `find_action`; a dict of weights; a set to mix evenly; or a list."""
    if not is_collection(source):
        return MixedStrategy.pure(find_action(source, labels), labels)
    return as_distribution(_ActionReader().mix(source, labels), labels)


def read_play(source: object, labels: Sequence[str]) -> MixedStrategy:
    """As `find_play`, but text is a mix as on the command line."""
    if isinstance(source, str):
        return as_distribution(_ActionReader().mix(source, labels), labels)
    return find_play(source, labels)


class _ActionReader(FractionReader):
    noun, nouns = "action", "actions"

    def position(self, name: object, labels: Sequence[str]) -> int:
        return find_action(name, labels)

    def number(self, source: object) -> Fraction:
        if isinstance(source, bool):
            raise InputError(f"{source} is not a weight")
        if (weight := super().number(source)) < 0:
            raise InputError(f"the weight {clip(weight)} is negative")
        return weight
