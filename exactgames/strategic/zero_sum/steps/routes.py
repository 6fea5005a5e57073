"""The route through a constant-sum game: the one a teacher would take, or the one asked for."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from ....base.errors import InputError
from ....base.printing import is_long
from ....base.words import MOST_LISTED
from ....linear.simplex import MatrixSolution, PivotError, simplex
from ....model.certificate import Certificate
from ....model.game import Game
from ....model.strategy import MixedStrategy
from ....model.views import MOST_ROWS, mix_in_words, shape_of, who_plays_what, with_decimal
from ....render import Bullets, Inline, Strong
from ....render.document import joined
from ....render.text import inline_text
from ....teaching.derivation import confirm
from ....teaching.glossary import OPTIMAL, VALUE
from ....teaching.sheet import Mixes, NotApplicableError, Sheet, lifted, require_at_most
from ...dominance.steps import cross_out, reductions, wrong_shape
from ...equalising import Support, equalising_mix
from ...profiles import expected_payoffs
from ...steps.proof import prove_value
from ..minimax import CLASSROOM_SIZE, Minimax, certified_minimax, minimax, other_optimum
from ..optimal_sets import optimal_sets
from ..permutations import symmetries
from ..saddle import saddle_points
from .graphical import by_graph
from .oddments import by_oddments
from .saddle import pure_bounds
from .simplex import by_simplex
from .symmetry import by_symmetry

# The most strategies each for which a method is chosen; asked for, it goes up to _MOST_ON_REQUEST.
_FEW_EQUATIONS, _MOST_EQUATIONS, _MOST_PIVOTED, _MOST_LINES = 4, 5, 6, 12
_MOST_ON_REQUEST = 12
# Beyond this, counting the extreme optimal strategies of a degenerate game can take long.
_MOST_COUNTED = 10

Route = Callable[[Sheet, Game], Mixes]


def explain_constant_sum(sheet: Sheet, game: Game, route: Route) -> Certificate:
    """Follow a route through the game as a zero-sum one, then write the answer and its proof."""
    zero_sum = game
    if not game.is_zero_sum:
        first, second = game.players
        sheet.say(
            ["The payoffs always add up to ", game.constant_sum or Fraction(0), f", so {second} "],
            f"does best by keeping {first}'s payoff low. From here on we write only {first}'s.",
        )
        zero_sum = Game(game.payoffs[0], players=game.players, strategies=game.strategies)
    row, col = mixes = route(sheet, zero_sum)
    value = expected_payoffs(zero_sum, mixes)[0]
    solution = certified_minimax(game, MatrixSolution(value, tuple(row), tuple(col)))
    _answer(sheet, solution)
    with sheet.aside():
        prove_value(sheet, zero_sum, mixes, value)
    return solution.certificate


def chosen_route(sheet: Sheet, game: Game) -> Mixes:
    """The route that a teacher would take."""
    if saddle := pure_bounds(sheet, saddle_points(game)):
        return saddle
    if len(game.tables[0]) > MOST_ROWS**2:
        return _summary(sheet, game)
    stages = reductions(game, weak=True, mixed=False, copies=True)
    return lifted(_without_dominance(sheet, cross_out(sheet, game, stages)), game)


def _without_dominance(sheet: Sheet, game: Game) -> Mixes:
    """The route through a game with no saddle point, where no pure strategy dominates another."""
    longer_side = max(game.shape)
    if longer_side > CLASSROOM_SIZE or any(map(_is_huge, game.tables[0])):
        return _summary(sheet, game)
    if min(game.shape) == 2 < longer_side <= _MOST_LINES:
        return by_graph(sheet, game)
    equalises = longer_side <= _MOST_EQUATIONS and _all_equalised(game)
    if equalises and longer_side <= _FEW_EQUATIONS:
        return _equalise(sheet, game, shifting=False)
    if (found := symmetries(game.matrix(0))).generators:
        return by_symmetry(sheet, game, found, chosen_route)
    if stages := reductions(game, weak=True, mixed=True):
        return lifted(_without_dominance(sheet, cross_out(sheet, game, stages)), game)
    if equalises:
        return _equalise(sheet, game, shifting=False)
    if longer_side <= _MOST_PIVOTED:
        return by_simplex(sheet, game, simplex(game.matrix(0)))
    return _summary(sheet, game)


def _summary(sheet: Sheet, game: Game) -> Mixes:
    sheet.step("Solve the linear program")
    sheet.say(
        ["The steps for this ", shape_of(game), " game are too long to write out. "],
        "Its linear program was solved exactly.",
    )
    sheet.remark("The proof below does not depend on how.")
    return minimax(game).strategies


def _equalising(game: Game, rows: Support, cols: Support) -> Mixes | None:
    """The one pair of mixes on these strategies that leaves both players indifferent among them."""
    part, everything = game.restrict(rows, cols), tuple(range(len(rows)))
    mixes = [equalising_mix(part, player, everything, everything) for player in (0, 1)]
    found = tuple(mix for mix in mixes if isinstance(mix, MixedStrategy) and min(mix) >= 0)
    return found if len(found) == 2 else None


def _all_equalised(game: Game) -> Mixes | None:
    """The one pair of fully mixed strategies that leaves both players indifferent, if any."""
    rows, cols = (tuple(range(count)) for count in game.shape)
    mixes = _equalising(game, rows, cols) if rows == cols else None
    return mixes if mixes and all(map(all, mixes)) else None


def _equalise(sheet: Sheet, game: Game, *, shifting: bool) -> Mixes:
    # Imported here, because it loads SymPy.
    from ...steps.indifference import by_indifference, by_shifting

    part = game
    if (mixes := _all_equalised(game)) is None:
        # An optimal basis is a square part whose equations have exactly one solution.
        final, width = simplex(game.matrix(0)).tableaux[-1], game.shape[1]
        rows = tuple(sorted(k - width for k in final.nonbasic if k >= width))
        cols = tuple(sorted(k for k in final.basic if k < width))
        part, mixes = game.restrict(rows, cols), _equalising(game, rows, cols)
    confirm(mixes is not None, "the optimal basis equalises")
    method = by_shifting if shifting else by_indifference
    return method(sheet, game, part, mixes or ())


def _reduced(sheet: Sheet, game: Game, until: Callable[[Game], object]) -> Game:
    """Remove dominated strategies, by ever stronger means, until the game suits a method."""
    stages = [] if until(game) else reductions(game, weak=True, mixed=True, copies=True)
    enough = next((k for k, stage in enumerate(stages, 1) if until(stage.game)), len(stages))
    return cross_out(sheet, game, stages[:enough])


def _require_no_saddle(sheet: Sheet, game: Game) -> None:
    if saddle := pure_bounds(sheet, saddle_points(game)):
        cell = ", ".join(mix.labels[mix.support[0]] for mix in saddle)
        raise NotApplicableError(f"({cell}) is a saddle point, so neither player needs to mix")


def saddle_route(sheet: Sheet, game: Game) -> Mixes:
    points = saddle_points(game)
    if saddle := pure_bounds(sheet, points):
        return saddle
    bounds: Inline = ["max min = ", points.maximin, " and min max = ", points.minimax]
    raise NotApplicableError(f"there is no saddle point, as {inline_text(bounds)}")


def dominance_route(sheet: Sheet, game: Game) -> Mixes:
    if not (stages := reductions(game, weak=True, mixed=True, copies=True)):
        raise NotApplicableError("no dominated strategy was found")
    reduced = cross_out(sheet, game, stages)
    if max(reduced.shape) == 1:
        return lifted([MixedStrategy.pure(0, labels) for labels in reduced.strategies], game)
    return lifted(chosen_route(sheet, reduced), game)


def equalising_route(sheet: Sheet, game: Game, *, shifting: bool) -> Mixes:
    require_at_most(game, MOST_ROWS)
    _require_no_saddle(sheet, game)
    reduced = _reduced(sheet, game, _all_equalised)
    require_at_most(reduced, _MOST_ON_REQUEST)
    return lifted(_equalise(sheet, reduced, shifting=shifting), game)


def oddments_route(sheet: Sheet, game: Game) -> Mixes:
    _require_no_saddle(sheet, game)
    reduced = _reduced(sheet, game, lambda part: part.shape == (2, 2))
    if reduced.shape != (2, 2):
        raise wrong_shape(game, reduced, "a 2x2 game")
    return lifted(by_oddments(sheet, reduced), game)


def graphical_route(sheet: Sheet, game: Game) -> Mixes:
    def suits(part: Game) -> bool:
        return 2 in part.shape and max(part.shape) <= _MOST_LINES

    reduced = _reduced(sheet, game, suits)
    if 2 not in reduced.shape:
        raise wrong_shape(game, reduced, "a player with two strategies")
    require_at_most(reduced, _MOST_LINES)
    return lifted(by_graph(sheet, reduced), game)


def symmetry_route(sheet: Sheet, game: Game) -> Mixes:
    require_at_most(game, MOST_ROWS)

    def classes(part: Game) -> int:
        return sum(map(len, symmetries(part.matrix(0)).orbits))

    # Dominance first only if symmetry then has something to do, and leaves less.
    stages = reductions(game, weak=True, mixed=False)
    reduced = stages[-1].game if stages else game
    if stages and classes(reduced) < min(sum(reduced.shape), classes(game)):
        cross_out(sheet, game, stages)
    else:
        reduced = game
    if not (found := symmetries(reduced.matrix(0))).generators:
        raise NotApplicableError("no reordering of rows and columns was found that keeps the table")
    return lifted(by_symmetry(sheet, reduced, found, chosen_route), game)


def simplex_route(
    sheet: Sheet, game: Game, *, shift: Fraction | None, pivots: Iterable[tuple[int, int]]
) -> Mixes:
    require_at_most(game, _MOST_ON_REQUEST)
    try:
        run = simplex(game.matrix(0), shift=shift, pivots=pivots)
    except PivotError as error:
        raise InputError(str(error)) from None
    return by_simplex(sheet, game, run)


def _answer(sheet: Sheet, solution: Minimax) -> None:
    game = solution.game
    first, second = game.players
    sheet.step("Answer")
    rest: Inline = [", which leaves ", with_decimal(solution.payoffs[1]), f" to {second}"]
    sheet.say(
        Strong(["The ", VALUE, " is ", with_decimal(solution.value)]),
        [f" to {first}", "" if game.is_zero_sum else rest, ". These strategies are ", OPTIMAL, ":"],
    )
    plays = who_plays_what(game.players, map(mix_in_words, solution.strategies))
    sheet.add(Bullets([[clause, "."] for clause in plays]))
    if any(len(mix.support) > MOST_LISTED for mix in solution.strategies):
        sheet.say("The certificate has all the weights.")
    if max(game.shape) <= MOST_ROWS:
        sheet.say(_uniqueness(game, solution.strategies))


def _uniqueness(game: Game, mixes: Sequence[MixedStrategy]) -> Inline:
    reference = minimax(game)
    others = [other_optimum(reference, player) for player in (0, 1)]
    corners = optimal_sets(game) if any(others) and max(game.shape) <= _MOST_COUNTED else None
    sentences: list[Inline] = []
    for player, (name, other) in enumerate(zip(game.players, others, strict=True)):
        known = reference.strategies[player]
        if other is None:
            confirm(known == mixes[player], "the only optimal strategy was found")
            sentences.append(f"{name} has no other optimal strategy.")
            continue
        example = mix_in_words(known if other == mixes[player] else other)
        sentences.append([f"{name} has other optimal strategies, such as ", example, "."])
        if corners:
            count = len((corners.rows, corners.cols)[player])
            sentences.append(f"In all they are the mixtures of {count:,} extreme ones.")
    return joined(sentences, " ") if any(others) else "Neither player has another optimal strategy."


def _is_huge(payoff: Fraction) -> bool:
    """Whether it has far more digits than a float, so that steps with it would be slow."""
    return any(is_long(Fraction(part)) for part in payoff.as_integer_ratio())
