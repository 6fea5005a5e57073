"""A worked solution of a Bayesian game: the beliefs, the expanded table, and its equilibria."""

from fractions import Fraction
from itertools import chain
from typing import Any

from ...algebra.notation import expression_formula
from ...algebra.rational_functions import RationalFunction
from ...model.result import Result
from ...render import Bullets, Inline, Math
from ...render.document import joined
from ...render.mathematics import Expression, Group, Over, listed
from ...teaching.derivation import Derivation
from ...teaching.glossary import BAYES_RULE, BAYESIAN_NASH
from ...teaching.sheet import Sheet
from ..steps.explain import worked
from ..steps.tables import solve_table
from ..tree import Tree
from ..views import either_of
from .game import BayesianGame
from .solve import find
from .states import names_at

_MOST_STATES = 12


def explain(
    game: BayesianGame, *, method: str | None = None, time_limit: float | None = None
) -> Derivation:
    return worked(game, lambda sheet: _write(sheet, game, method), time_limit)


def _write(sheet: Sheet, game: BayesianGame, method: str | None) -> Result:
    is_small = len(game.prior) <= _MOST_STATES
    if is_small:
        beliefs = [_beliefs(game, number) for number in chain(*game.tree.own_sets)]
        sheet.step("Beliefs")
        with sheet.aside():
            sheet.say("Each type knows only itself, and believes what ", BAYES_RULE, " gives.")
            sheet.add(Bullets(beliefs))
        with sheet.briefly():
            sheet.say(joined(beliefs, " "))
    sheet.step("The expanded table")
    sheet.add(*game.strategies_in_words())
    table = game.strategic_form()
    if is_small:
        sheet.say("A cell is the average over the states. For the first: ", _first_cell(game), ".")
    sheet.remark(
        "The equilibria of this table are the ", BAYESIAN_NASH("Bayesian Nash equilibria"), "."
    )
    derivation = solve_table(sheet, table, method, is_restated=isinstance(game.tree, Tree))
    if not isinstance(game.tree, Tree):
        return derivation
    sheet.step("Answer")
    found = find(game, game.tree)
    with sheet.aside():
        sheet.add(*found.blocks())
    with sheet.briefly():
        sheet.add(*found.blocks(brief=True))
    return found


def _formula(number: Any) -> Expression:
    return expression_formula(number) if isinstance(number, RationalFunction) else Fraction(number)


def _beliefs(game: BayesianGame, number: int) -> Inline:
    player = game.tree.sets[number].player
    own_type = game.tree.own_sets[player].index(number)
    states = zip(game.positions, game.prior, strict=True)
    possible = [
        (own, prior) for own, prior in states if own[player] == own_type and not _is_zero(prior)
    ]
    if not possible:
        return [game.who(number), " never occurs."]
    total = sum((prior for _, prior in possible[1:]), possible[0][1])
    unknown = tuple(() if k == player else axis for k, axis in enumerate(game.axes))
    if len(possible) == 1:
        return [
            [game.who(number), " knows the state: "],
            either_of(names_at(game.axes, possible[0][0]), ", "),
            ".",
        ]

    def belief(position: tuple[int, ...], prior: Any) -> Inline:
        steps: list[Expression] = []
        if not _is_zero(total - 1):
            steps = [Over(_formula(prior), _formula(total)), "="]
        return [
            Math(*steps, _formula(prior / total)),
            " on ",
            either_of(names_at(unknown, position), " and "),
        ]

    return [game.who(number), " puts ", joined([belief(*own) for own in possible], "; "), "."]


def _is_zero(number: Any) -> bool:
    return bool(getattr(number, "constant", number) == 0)


def _first_cell(game: BayesianGame) -> Inline:
    """What the first player expects if every type makes its first move."""
    terms = [(p, table.payoffs[0][0]) for _, p, table in game.tables() if not _is_zero(p)]
    total = sum((p * x for p, x in terms[1:]), terms[0][0] * terms[0][1])

    def factor(number: Any) -> Expression:
        is_sum = isinstance(number, RationalFunction) and len(number.numerator.terms) > 1
        return Group(_formula(number)) if is_sum else _formula(number)

    products = listed([[factor(p), "·", factor(x)] for p, x in terms], "+")
    return [f"{game.players[0]} expects ", Math(products, "=", _formula(total))]
