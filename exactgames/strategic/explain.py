"""A worked solution of a game, by the route that a teacher would take or by a given method."""

from collections.abc import Callable, Iterable
from functools import partial
from numbers import Integral
from typing import Any

from ..base.errors import InputError, located
from ..base.numbers import to_fraction
from ..model.certificate import Certificate
from ..model.game import Game
from ..model.requirements import require_constant_sum, require_two_players
from ..teaching.derivation import Derivation
from ..teaching.questions import ALL_EQUILIBRIA, VALUE_AND_STRATEGIES
from ..teaching.sheet import NotApplicableError, Sheet
from .cells import is_matrix_game
from .nash.steps import routes as general_sum
from .steps.frame import worked
from .zero_sum.steps import routes as constant_sum

_FOR_CONSTANT_SUM: dict[str, constant_sum.Route] = {
    "saddle": constant_sum.saddle_route,
    "dominance": constant_sum.dominance_route,
    "indifference": partial(constant_sum.equalising_route, shifting=False),
    "shifting": partial(constant_sum.equalising_route, shifting=True),
    "symmetry": constant_sum.symmetry_route,
    "oddments": constant_sum.oddments_route,
    "graphical": constant_sum.graphical_route,
}
_FOR_TWO: dict[str, Callable[[Sheet, Game], Certificate]] = {
    "indifference": general_sum.supports_route,
    "supports": general_sum.supports_route,
    "graphical": general_sum.graphical_route,
    "diagram": general_sum.diagram_route,
}
_FOR_ALL: dict[str, Callable[[Sheet, Game], Certificate]] = {
    "dominance": partial(general_sum.chosen_route, needs_dominance=True),
    "best-replies": general_sum.best_replies_route,
    "pareto": general_sum.pareto_route,
}
METHODS = tuple(dict.fromkeys([*_FOR_CONSTANT_SUM, "simplex", *_FOR_TWO, *_FOR_ALL]))
_HOW = {
    "saddle": "Look for a saddle point.",
    "dominance": "Begin by removing dominated strategies.",
    "indifference": "Use the indifference conditions.",
    "shifting": "Argue by shifting weight between strategies.",
    "symmetry": "Use the game's symmetry.",
    "oddments": "Use the method of oddments.",
    "graphical": "Use the graphical method.",
    "simplex": "Use the simplex method.",
    "supports": "Go through the possible supports.",
    "diagram": "Draw the best replies.",
}


def explain(
    game: Game,
    *,
    method: str | None = None,
    shift: Any = None,
    pivots: Iterable[tuple[int, int]] | None = None,
    time_limit: float | None = None,
) -> Derivation:
    """A worked solution. A `method` that does not apply raises InputError, which says why.

    `shift` and `pivots` make the simplex method follow a book. A pivot is a row and a column of the
    tableau, counted from 1 as books do.
    """
    if method is not None and method not in METHODS:
        raise InputError(f"no method is called {method!r}: there are {', '.join(METHODS)}")
    if shift is not None or pivots is not None:
        if method not in (None, "simplex"):
            raise InputError(f"a shift and pivots are for the simplex method, not for {method}")
        method = "simplex"
    try:
        return worked(game, partial(_write, method=method, shift=shift, pivots=pivots), time_limit)
    except NotApplicableError as error:
        raise InputError(f"the method {method} does not apply: {error}") from None


def methods_for(players: int, *, constant_sum: bool) -> list[str]:
    """The methods for such games. Whether one suits the payoffs shows only on trying it."""
    if players != 2:
        return [*_FOR_ALL]
    return [own for own in METHODS if constant_sum or own in _FOR_TWO or own in _FOR_ALL]


def _write(sheet: Sheet, game: Game, method: str | None, shift: Any, pivots: Any) -> Certificate:
    sheet.pose(_question(game, method))
    if method is None:
        if is_matrix_game(game):
            return constant_sum.explain_constant_sum(sheet, game, constant_sum.chosen_route)
        return general_sum.chosen_route(sheet, game)
    if not (is_matrix_game(game) and method in _FOR_CONSTANT_SUM):
        if method in _FOR_ALL:
            return _FOR_ALL[method](sheet, game)
        if method in _FOR_TWO:
            if method in ("diagram", "graphical") or game.shape != (2, 2, 2):
                require_two_players(game, f"the method {method}")
            return _FOR_TWO[method](sheet, game)
    require_constant_sum(game, f"the method {method}")
    if method == "simplex":
        with located("the shift"):
            amount = None if shift is None else to_fraction(shift)
        route = partial(constant_sum.simplex_route, shift=amount, pivots=_positions(pivots))
        return constant_sum.explain_constant_sum(sheet, game, route)
    return constant_sum.explain_constant_sum(sheet, game, _FOR_CONSTANT_SUM[method])


def _question(game: Game, method: str | None) -> str:
    """What the steps will answer."""
    if method == "pareto":
        return "Find the Nash equilibria in pure strategies, and the Pareto-efficient outcomes."
    if method == "best-replies" or (len(game.players) > 2 and game.shape != (2, 2, 2)):
        return "Find the Nash equilibria in pure strategies."
    has_value = is_matrix_game(game) and method not in ("supports", "diagram")
    words = VALUE_AND_STRATEGIES if has_value else ALL_EQUILIBRIA
    return f"{words} {_HOW[method]}" if method else words


def _positions(pivots: Any) -> list[tuple[int, int]]:
    """A user's pivots, which count from 1, as positions from 0."""
    try:
        pairs = [(row, col) for row, col in (() if pivots is None else pivots)]
        if all(isinstance(number, Integral) for pair in pairs for number in pair):
            return [(int(row) - 1, int(col) - 1) for row, col in pairs]
    except (TypeError, ValueError):
        pass
    raise InputError("pivots are pairs of a row and a column, such as [(1, 1), (2, 2)]")
