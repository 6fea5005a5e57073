"""Marking the discount factors at which a pair of strategies is an equilibrium."""

from functools import partial
from typing import Any

from ..base.errors import InputError
from ..marking.reading import read_tolerance
from ..model.verdict import Verdict
from ..symbolic.game import give_values
from .discounts import DiscountSet
from .pair import repeat
from .stage import StageGame
from .thresholds import Threshold


def check(
    game: StageGame,
    *,
    threshold: Any,
    row: Any = "grim",
    col: Any = None,
    cooperate: Any = None,
    punish: Any = None,
    tolerance: Any = None,
    nash: bool = False,
    time_limit: float | None = None,
) -> Verdict:
    """`row`, `col`, `cooperate` and `punish` are as for `repeat`."""
    pair = repeat(game, row, col, cooperate=cooperate, punish=punish, time_limit=time_limit)
    found = pair.nash if nash else pair.subgame_perfect
    first, second = (automaton.name for automaton in pair.play.automata)
    subject = f"The pair of {first} and {second}" if first != second else f"Both playing {first}"
    quality = "a Nash equilibrium" if nash else "subgame perfect"
    asked = Threshold(pair, subject, quality, found.in_words())
    if isinstance(found, DiscountSet):
        return asked.mark(threshold, found.intervals, read_tolerance(tolerance))
    if tolerance is not None:
        raise InputError(f"'tolerance' needs numbers: {give_values()}")
    true = None if found.requirements is None else [own.condition for own in found.requirements]
    return asked.mark_formulas(threshold, true, found.stage.region, found.stage.names[:-1])


check_nash = partial(check, nash=True)
