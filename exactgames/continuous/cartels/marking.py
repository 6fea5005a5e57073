"""Marking the discount factors at which grim trigger sustains a cartel."""

from fractions import Fraction
from typing import Any

from ...algebra.intervals import Interval
from ...algebra.names import key
from ...algebra.parser import names_in
from ...algebra.signs.regions import Region
from ...algebra.substitution import compared, variable
from ...base.errors import InputError
from ...marking.reading import read_tolerance
from ...model.verdict import Verdict
from ...render import Inline, Math
from ...render.document import joined
from ...repeated.functions import DELTA
from ...repeated.thresholds import Threshold
from ...symbolic.game import give_values
from ..game import ContinuousGame
from ..wording import formula
from .solve import collusion


def check(
    game: ContinuousGame,
    *,
    threshold: Any,
    cooperate: Any = None,
    tolerance: Any = None,
    time_limit: float | None = None,
) -> Verdict:
    """`cooperate` is as for `collusion`."""
    found, rules = collusion(game, cooperate=cooperate, time_limit=time_limit), game.rules
    bounds, parameters = found.binding, game.parameters
    words: Inline = ["no ", Math("δ")]
    if bounds is not None:
        point = rules.region().point
        words = joined([Math("δ ≥", formula(own, point)) for own in bounds], last=" and ")
    asked = Threshold(found, "Keeping the agreement by grim trigger", "subgame perfect", words)
    constants = [own.constant for own in bounds or () if own.constant is not None]
    has_formula = {*map(key, names_in(str(threshold)))} & {*map(key, parameters)}
    if len(constants) == len(bounds or ()) and not has_formula:
        true = [Interval(max(constants), Fraction(1), (True, False))] if constants else []
        return asked.mark(threshold, true, read_tolerance(tolerance))
    if tolerance is not None:
        raise InputError(f"'tolerance' needs numbers: {give_values()}")
    if key(DELTA) in map(key, parameters):
        raise InputError("δ is the discount factor here: rename that parameter")
    names = (*parameters, DELTA)
    delta, assumed = variable(names, -1), [own.over(names) for own in rules.assumptions]
    region = Region(names, [*assumed, compared(delta, ">="), compared(delta - 1, "<")])
    conditions = (
        None if bounds is None else [compared(delta - own.over(names), ">=") for own in bounds]
    )
    return asked.mark_formulas(threshold, conditions, region, parameters)
