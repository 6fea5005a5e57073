"""A solver's answer as plain lists and dicts, which can leave the solver's process."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from numbers import Integral, Real
from typing import Any

from ..base.errors import InputError
from ..base.numbers import to_fraction
from ..formats.answers.labelled import in_order
from ..formats.answers.names import read_strategy
from ..model.arrays import is_frame, is_series
from ..model.game import Game
from ..model.interop import is_gambit_mix
from ..model.labels import default_strategies
from .reading import Foreign, Unusable, read_list, read_pair


def plain_pair(game: Game, answer: Any) -> Any:
    """As `plain`, but if the answer is a pair, a mix that has labels is put in the game's order."""
    try:
        parts = read_pair(answer, "") if hasattr(answer, "row") else read_list(answer, "", "")
    except Unusable:
        return plain(answer)
    return plain([*map(by_labels, parts, game.strategies), *parts[2:]])


def weights_in_order(mix: Any, labels: Sequence[str]) -> Any:
    """A mix that has labels, or is a dict, as a list with 0 for what it leaves out."""
    if not isinstance(mix, Mapping):
        return in_order(mix, labels)
    weights = {read_strategy(key, labels): weight for key, weight in mix.items()}
    if len(weights) < len(mix):
        raise InputError("the same strategy is given twice")
    return [weights.get(k, 0) for k in range(len(labels))]


def by_labels(mix: Any, labels: Sequence[str]) -> Any:
    try:
        return weights_in_order(mix, labels)
    except InputError as error:
        return Foreign(f"{type(mix).__name__} ({error})")


def _plain_key(key: object) -> object:
    if isinstance(key, tuple):
        return tuple(map(_plain_key, key))
    if isinstance(key, Integral):
        return int(key)
    return str(key) if isinstance(key, str) else Foreign(type(key).__name__)


def plain(answer: Any, depth: int = 4) -> Any:
    """An answer as lists and dicts of numbers, which can be printed, kept and sent anywhere."""
    if answer is None or type(answer) in (int, float, Fraction, str, Foreign):
        return answer
    if is_frame(answer):
        answer = dict(
            zip(product(answer.index, answer.columns), answer.to_numpy().flat, strict=True)
        )
    if isinstance(answer, Mapping) and depth:
        return {_plain_key(key): plain(part, depth - 1) for key, part in answer.items()}
    if is_gambit_mix(answer):
        answer = [weight for _, weight in answer]
    if is_series(answer):
        # With no game at hand, an index can still give positions.
        answer = by_labels(answer, default_strategies((len(answer), 1))[0])
    if hasattr(answer, "tolist"):
        parts = answer.tolist()
        if type(parts) is not type(answer):
            return plain(parts, depth)
    if isinstance(answer, float):
        return float(answer)
    try:
        if hasattr(answer, "row") and hasattr(answer, "col"):
            answer = read_pair(answer, "", with_value=getattr(answer, "value", None) is not None)
        if depth:
            return [plain(part, depth - 1) for part in read_list(answer, "", "")]
    except Unusable:
        pass
    try:
        return to_fraction(answer, "binary")
    except InputError:
        return float("nan") if isinstance(answer, Real) else Foreign(type(answer).__name__)
