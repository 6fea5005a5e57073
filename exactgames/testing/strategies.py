"""Hypothesis strategies that draw games. Hypothesis is imported when one is called."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Integral
from typing import TYPE_CHECKING, Any

from ..base.errors import InputError
from ..model.game import Game

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

    from .families import Planted


def games(
    *, shape: Any = None, entries: Any = None, family: str = "plain", symmetric: bool = False
) -> SearchStrategy[Game]:
    """A Hypothesis strategy for two-player games, which may be `symmetric`.

    `shape` is (rows, columns); it, or either side, may be a strategy. `entries` is a strategy for
    numbers. `family` is "plain", "degenerate", "nondegenerate", "planted", "badly-scaled" or
    "nearly-tied".
    """
    return _strategy_for(family, shape, entries, False, symmetric)


def zero_sum_games(
    *, shape: Any = None, entries: Any = None, family: str = "plain", symmetric: bool = False
) -> SearchStrategy[Game]:
    """A Hypothesis strategy for zero-sum games. A `symmetric` one has A = -A.T.

    `shape`, `entries` and `family` are as in `games`.
    """
    return _strategy_for(family, shape, entries, True, symmetric)


def planted_games(
    *, shape: Any = None, entries: Any = None, zero_sum: bool = False, symmetric: bool = False
) -> SearchStrategy[Planted]:
    """A Hypothesis strategy for triples (game, row, col): a game built around this equilibrium.

    It may be `zero_sum`. `shape`, `entries` and `symmetric` are as in `games`.
    """
    return _strategy_for("planted", shape, entries, zero_sum, symmetric, triples=True)


def for_all(
    *strategies: SearchStrategy[Any], **settings: Any
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Hypothesis's `given`, without the deadline and health checks that a JIT or lazy import fails.

    It draws from the `strategies`. Keywords are those of its `settings`, such as `max_examples`.
    """
    import hypothesis

    patient = hypothesis.settings(deadline=None, suppress_health_check=list(hypothesis.HealthCheck))
    configure = hypothesis.settings(patient, **settings)
    return lambda test: configure(hypothesis.given(*strategies)(test))


def _strategy_for(
    family: str, shape: Any, entries: Any, zero_sum: bool, symmetric: bool, *, triples: bool = False
) -> SearchStrategy[Any]:
    hypothesis_strategies(entries)
    from hypothesis import strategies as st

    from .families import FAMILIES, Draft, planted

    if family not in FAMILIES:
        raise InputError(f"family must be one of {', '.join(FAMILIES)}, not {family!r}")
    if family == "degenerate" and shape in ((1, 1), [1, 1]):
        raise InputError("no 1x1 game is degenerate")
    parts = shape if isinstance(shape, tuple | list) else [shape]
    if shape is not None and not any(isinstance(part, st.SearchStrategy) for part in parts):
        _require_shape(shape, symmetric)

    @st.composite
    def drawn_games(draw: st.DrawFn) -> Game | Planted:
        def draw_if_strategy(option: Any) -> Any:
            return draw(option) if isinstance(option, st.SearchStrategy) else option

        sides = draw_if_strategy(shape)
        if isinstance(sides, tuple | list) and len(sides) == 2:
            height = draw_if_strategy(sides[0])
            width_is_height = symmetric and isinstance(sides[1], st.SearchStrategy)
            sides = height, height if width_is_height else draw_if_strategy(sides[1])
        if shape is not None:
            _require_shape(sides, symmetric)
        draft = Draft(draw, sides, entries, zero_sum, symmetric)
        return planted(draft) if triples else FAMILIES[family](draft)

    return drawn_games()


def hypothesis_strategies(entries: Any) -> Any:
    """`hypothesis.strategies`, once it is known to be installed, and `entries` to be usable."""
    try:
        from hypothesis import strategies as st
    except ImportError:
        raise ImportError(
            'drawing games needs Hypothesis: pip install "exactgames[testing]"', name="hypothesis"
        ) from None
    if entries is not None and not isinstance(entries, st.SearchStrategy):
        raise InputError(f"entries must be a strategy, such as integers(0, 9), not {entries!r}")
    return st


def _require_shape(shape: Any, symmetric: bool) -> None:
    is_pair = isinstance(shape, tuple | list) and len(shape) == 2
    if not is_pair or not all(isinstance(side, Integral) and int(side) > 0 for side in shape):
        raise InputError(f"shape must be two positive whole numbers, such as (3, 4), not {shape!r}")
    if symmetric and shape[0] != shape[1]:
        raise InputError(f"a symmetric game is square, not {shape[0]}x{shape[1]}")
