"""Hypothesis, driven outside a test: a seeded sample of a strategy, and shrinking within it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import seed as with_seed
from hypothesis.strategies import SearchStrategy

# Many draws repeat an earlier game.
_DRAWS_PER_EXAMPLE = 5


class Enough(BaseException):
    """Ends a search at once. Hypothesis would take an Exception for a failure."""


class _Found(Exception):
    pass


def search(
    strategy: SearchStrategy[Any], examples: int, seed: int, wanted: Callable[[Any], bool]
) -> None:
    """Show `wanted` the seed's draws until it accepts one, and then ever simpler ones."""

    @with_seed(seed)
    @settings(
        max_examples=examples * _DRAWS_PER_EXAMPLE,
        phases=[Phase.generate, Phase.shrink],
        database=None,
        deadline=None,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    @given(strategy)
    def probe(item: Any) -> None:
        if wanted(item):
            raise _Found

    with suppress(_Found, Enough):
        probe()
