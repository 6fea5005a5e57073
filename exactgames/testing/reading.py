"""What the oracles are given, read exactly: games, tolerances and a solver's strategies.

A solver's output is not read as a person's answer is. Its floats mean their binary values, and
anything but a list of numbers, such as text, is a fault to report.
"""

import math
import warnings
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from numbers import Real
from typing import Any, NamedTuple

from ..base.errors import InputError, ReadingWarning, located
from ..base.numbers import Floats, to_fraction
from ..base.printing import approximately
from ..linear.scaling import Rational, integers
from ..model.arrays import flatten
from ..model.game import Game
from ..model.payoffs import has_tuple_cells
from ..model.requirements import as_game, require_two_players
from ..render import Displayable

TOLERANCE = 1e-9
SIDES = ("row", "col")
# A generator that never ends must not fill the memory.
_MOST_ITEMS = 1_000_000
_PAIR_OR_ROWS = (
    "this list was read as [A, B], and not as two rows with a pair of payoffs in each cell: "
    "give Game(A, B) for the first, or Game(rows) for the second"
)


class Fault(NamedTuple):
    """One thing that is wrong with a solver's answer."""

    kind: str
    message: str


class Unusable(Exception):
    """Part of an answer cannot be judged any further."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(kind, message)
        self.fault = Fault(kind, message)


@dataclass(frozen=True)
class Foreign:
    """Stands for a part of an answer that is neither a list nor a number."""

    name: str

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Tolerances(NamedTuple):
    """How far weights may be from a distribution, and what share of the range regret may be."""

    weights: Fraction
    regret: Fraction

    @classmethod
    def read(cls, tol: Any, regret_tol: Any = None) -> "Tolerances":
        weights = read_tolerance(tol)
        regret = weights if regret_tol is None else read_tolerance(regret_tol, "regret_tol")
        return cls(weights, regret)

    def exceeded_by(self, amount: Fraction, share: Fraction) -> str:
        """A regret in words, beside the argument that it was held against."""
        name = "tol" if self.regret == self.weights else "regret_tol"
        limit = f"{name} is {short(self.regret)}"
        return f"{short(amount)}, which is {short(share)} of the range ({limit})"


class Weights(NamedTuple):
    """A mixed strategy in whole numbers, which multiply far faster than Fractions."""

    parts: list[int]
    total: int


def as_fractions(mixes: Mapping[int, Weights]) -> tuple[tuple[Fraction, ...], ...]:
    return tuple(tuple([Fraction(n, total) for n in parts]) for parts, total in mixes.values())


def read_table(given: Any, floats: Floats = "binary") -> Game:
    """A Game, a zero-sum matrix, or an array for each player."""
    if isinstance(given, Displayable | str | Mapping):
        return as_game(given, "this oracle", floats)
    shape, _ = flatten(given)
    is_by_player = len(shape) > 2 and shape[0] == len(shape) - 1
    if type(given) is list and shape[-1:] == shape[:1] and has_tuple_cells(given, len(shape) - 1):
        # Rows, with a tuple of payoffs in each cell. But a list of two has always been [A, B].
        is_by_player = is_by_player and len(given) == 2
        if is_by_player:
            warnings.warn(_PAIR_OR_ROWS, ReadingWarning, stacklevel=2)
    return Game(*(given if is_by_player else [given]), floats=floats)


def read_game(given: Any, floats: Floats = "binary") -> Game:
    """A table of two players."""
    return require_two_players(read_table(given, floats), "this oracle")


def game_of(item: object) -> object:
    """The game of a planted triple, or else the item itself."""
    return getattr(item, "game", item)


def read_tolerance(tolerance: Any, name: str = "tol") -> Fraction:
    with located(name):
        exact = to_fraction(tolerance, "binary")
    if not 0 <= exact < 1:
        raise InputError(f"{name} must be at least 0 and less than 1, not {short(exact)}")
    return exact


def read_number(number: Any, place: str) -> Fraction:
    if type(number) is float and math.isfinite(number):
        return Fraction(number)
    if isinstance(number, Real) and (number != number or abs(number) == math.inf):
        raise Unusable("nan", f"{place} is {number}")
    try:
        return to_fraction(number, "binary")
    except InputError:
        raise Unusable("shape", f"{place} is {_described(number)}, not a number") from None


def read_list(items: Any, place: str, expected: str) -> list[Any]:
    parts = items.tolist() if hasattr(items, "tolist") else items
    if not isinstance(parts, str | bytes | Mapping | Set) and hasattr(parts, "__iter__"):
        listed = list(islice(parts, _MOST_ITEMS + 1))
        if len(listed) > _MOST_ITEMS:
            raise Unusable("shape", f"{place} has more than {_MOST_ITEMS:,} items")
        return listed
    raise Unusable("shape", f"{place} is {_described(items)}, not {expected}")


def _described(item: Any) -> str:
    if item is None:
        return "None"
    return f"of type {item.name if isinstance(item, Foreign) else type(item).__name__}"


def read_pair(answer: Any, place: str, *, with_value: bool = False) -> list[Any]:
    """(row, col), or an object with those attributes. `with_value` allows a third part."""
    most = 3 if with_value else 2
    if hasattr(answer, "row") and hasattr(answer, "col"):
        return [answer.row, answer.col, getattr(answer, "value", None)][:most]
    expected = "(row, col) or (row, col, value)" if with_value else "a pair (row, col)"
    parts = read_list(answer, place, expected)
    if not 2 <= len(parts) <= most:
        raise Unusable("shape", f"{place} has length {len(parts)}, but must be {expected}")
    return parts


def read_numbers(mix: Any, count: int, place: str) -> list[Fraction]:
    weights = read_list(mix, place, f"a list of {count} weights")
    if len(weights) != count:
        raise Unusable(
            "shape", f"{place} has length {len(weights)}, but the player has {count} strategies"
        )
    return [read_number(weight, f"{place}[{k}]") for k, weight in enumerate(weights)]


def read_profile(
    game: Game, pair: Sequence[object], tolerance: Fraction, prefix: str = ""
) -> tuple[dict[int, Weights], list[Fault]]:
    """The mixes that can be used, by player, and a fault for each of the others."""
    mixes, faults = {}, []
    for player, (mix, count) in enumerate(zip(pair, game.shape, strict=True)):
        try:
            mixes[player] = read_mix(mix, count, prefix + SIDES[player], tolerance)
        except Unusable as error:
            faults.append(error.fault)
    return mixes, faults


def read_mix(mix: Any, count: int, place: str, tolerance: Fraction) -> Weights:
    """Within the tolerance, negative weights become 0 and the rest are scaled to sum to 1."""
    parts, scale = integers(read_numbers(mix, count, place))
    slack = tolerance.numerator * scale // tolerance.denominator
    if (least := min(parts)) < -slack:
        weight = short(Fraction(least, scale))
        raise Unusable("negative", f"{place}[{parts.index(least)}] is negative: {weight}")
    if abs(excess := sum(parts) - scale) > slack:
        gap = f"{'+' if excess > 0 else '-'} {short(Fraction(abs(excess), scale))}"
        is_rounding = tolerance and abs(excess) * 10**6 < scale
        advice = "; single precision needs tol=1e-6" if is_rounding else ""
        raise Unusable("sum", f"the weights of {place} add up to 1 {gap}{advice}")
    parts = [max(part, 0) for part in parts]
    return Weights(parts, sum(parts))


def short(number: Rational) -> str:
    """The number to six significant digits."""
    exact = Fraction(number)
    fits_a_double = not exact or 1e-300 < abs(exact) < 1e300
    return f"{float(exact):.6g}" if fits_a_double else approximately(exact)


def is_double(number: Fraction) -> bool:
    try:
        return number == float(number)
    except OverflowError:
        return False
