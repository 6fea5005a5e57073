"""Exact probabilities from measured ones: weights, and the win rates of agents against each other.

Everywhere else a float is the decimal that it prints as. Here its last digits are taken for noise,
since 0.7 and 1 - 0.3 must count as equal, or the exact answer would turn on their difference.
"""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import chain, combinations, product
from numbers import Rational, Real
from typing import Any, TypeVar, overload

from ..base.errors import InputError, ReadingWarning, located
from ..base.numbers import to_fraction
from ..base.options import option
from ..base.words import clip
from .arrays import check_cell_count, flatten, is_series, nest
from .interop import unpack
from .payoffs import cells_of, is_keyed

Key = TypeVar("Key")
_HALF = Fraction(1, 2)
_WHICH_WAY = (
    "rates[a][b] was read as how often a beats b. A data frame's to_dict() has the columns first, "
    "which makes the losers win: give the data frame itself"
)


@overload
def normalize(weights: Mapping[Key, Any]) -> dict[Key, Fraction]: ...  # type: ignore[overload-overlap]
@overload
def normalize(weights: Iterable[Any]) -> Sequence[Fraction]: ...
def normalize(weights: Any) -> Any:
    """Exact probabilities in proportion to the `weights`, such as `np.ones(3)/3` or some counts.

    Labels and a table's shape are kept. Floats lose their noise: each share becomes a fraction with
    a denominator up to 10,000 if one is within 1e-12, and is otherwise rounded to 12 places.
    """
    if isinstance(weights, Mapping):
        return dict(zip(weights, normalize(list(weights.values())), strict=True))
    if is_series(weights):
        return type(weights)(normalize(list(weights.array)), weights.index, name=weights.name)
    if hasattr(weights, "columns"):
        return type(weights)(list(normalize(weights.to_numpy())), weights.index, weights.columns)
    is_scalar = isinstance(weights, str) or getattr(weights, "ndim", 1) == 0
    if is_scalar or not isinstance(weights, Iterable):
        raise InputError(f"normalize takes a list or a dict, not a {type(weights).__name__}")
    if not (given := list(weights)):
        raise InputError("there are no weights")
    shape, given = flatten(given)
    shares, places = _shares(list(map(to_fraction, given))), _places(given)
    shares = [_without_noise(share, places) for share in shares]
    if min(shares) < 0:
        raise InputError(f"the weight {clip(str(given[shares.index(min(shares))]))} is negative")
    return nest(_shares(shares), shape)


def advice_on_sum(total: Fraction | int) -> str:
    """The end of a message about weights whose total is not 1, if floats may be to blame."""
    if abs(Fraction(total) - 1) > Fraction(1, 10**6):
        return ""
    return f". That looks like rounding: {option('give fractions', 'give normalize(weights)')}"


def _shares(weights: Sequence[Fraction]) -> list[Fraction]:
    if (total := sum(weights)) <= 0:
        raise InputError("the weights must add up to more than 0")
    return [weight / total for weight in weights]


def _places(numbers: Iterable[object]) -> int | None:
    """How many decimal places the least precise float has beyond doubt; None if all are exact."""
    floats = [x for x in numbers if isinstance(x, Real) and not isinstance(x, Rational)]
    return min((12 if getattr(x, "itemsize", 8) >= 8 else 6 for x in floats), default=None)


def _without_noise(number: Fraction, places: int | None) -> Fraction:
    if places is None:
        return number
    simple = number.limit_denominator(10 ** (places // 3))
    return simple if abs(simple - number) * 10**places <= 1 else round(number, places)


def square_of(rates: Any) -> tuple[Sequence[Sequence[Any]], Sequence[object] | None]:
    """The rows of a table of win rates, and the agents if it names them. A gap is None or NaN."""
    if is_keyed(rates):
        cells = cells_of(rates)
        if set(map(len, cells)) != {2}:
            raise InputError("a dict of win rates is {(a, b): rate} or {a: {b: rate}}")
        named = list(dict.fromkeys([a for a, _ in cells] + [b for _, b in cells]))
        check_cell_count(len(named) ** 2)
        # A data frame's dict has every pair, even an agent against itself.
        if len(cells) == len(named) ** 2 > len(rates):
            warnings.warn(_WHICH_WAY, ReadingWarning, stacklevel=3)
        return [[cells.get((a, b)) for b in named] for a in named], named
    source = unpack([rates])
    shape, entries = flatten(source.payoffs[0])
    if len(shape) != 2 or len(source.payoffs) != 1:
        raise InputError("win rates are one table, with a row and a column for each agent")
    rows, (agents, opponents) = nest(entries, shape), source.strategies or (None, None)
    if shape[0] != shape[1] and all(isinstance(row[0], str) for row in rows) and agents is not None:
        raise InputError(
            "the first column of the data frame holds names: move them to the index with "
            "set_index, or if each row is one pairing, make a table with pivot"
        )
    if agents is not None and opponents is not None and list(agents) != list(opponents):
        return _matched_by_name(rows, list(agents), list(opponents))
    if shape[0] != shape[1]:
        raise InputError(f"a table of win rates is square, not {shape[0]}x{shape[1]}")
    return rows, agents


def _matched_by_name(
    rows: Sequence[Sequence[Any]], agents: list[object], opponents: list[object]
) -> tuple[Sequence[Sequence[Any]], Sequence[object] | None]:
    """A pivot table may list its columns in another order, or lack an agent's row or column."""
    tops, sides = list(map(str, opponents)), list(map(str, agents))
    if len(set(tops)) < len(tops) or len(set(sides)) < len(sides) or not {*tops} & {*sides}:
        raise InputError("the rows and the columns of win rates must name the same agents, once")
    return square_of(dict(zip(product(sides, tops), chain(*rows), strict=True)))


def consistent_rates(
    rows: Sequence[Sequence[Any]], agents: Sequence[str], tolerance: Fraction
) -> list[list[Fraction]]:
    """A matrix with W[i][j] + W[j][i] = 1, from the average of the two figures for each pair."""
    rates = [[_HALF] * len(rows) for _ in rows]
    for i, j in combinations(range(len(rows)), 2):
        with located(f"{clip(agents[i])} against {clip(agents[j])}"):
            rates[i][j] = _agreed_rate(rows[i][j], rows[j][i], tolerance)
        rates[j][i] = 1 - rates[i][j]
    return rates


def _agreed_rate(won: Any, lost: Any, tolerance: Fraction) -> Fraction:
    figures = [_rate(won)] if _is_given(won) else []
    figures += [1 - _rate(lost)] if _is_given(lost) else []
    if not figures:
        raise InputError("neither has a win rate: fill in 0.5 to call it even")
    places = _places(filter(_is_given, (won, lost)))
    if _without_noise(max(figures) - min(figures), places) > tolerance:
        raise InputError(
            f"the win rates {clip(str(won))} and {clip(str(lost))} do not add up to 1: "
            "tolerance=1 averages them, which counts a draw as half a win"
        )
    return _without_noise(sum(figures, Fraction(0)) / len(figures), places)


def _is_given(rate: Any) -> bool:
    return rate is not None and str(rate) not in ("nan", "<NA>")


def _rate(given: Any) -> Fraction:
    rate = to_fraction(given)
    if not (0 <= rate <= 1 or 0 <= (rate := _without_noise(rate, _places([given]))) <= 1):
        advice = "divide percentages by 100, and wins by the games played"
        if rate < 0:
            advice = "give margins of victory to Game(A), as a zero-sum game"
        raise InputError(f"a win rate is from 0 to 1, not {clip(str(given))}: {advice}")
    return rate
