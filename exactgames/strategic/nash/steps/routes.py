"""The route to the equilibria of any game: the one a teacher would take, or the one asked for."""

from collections.abc import Iterable, Sequence

from ....base.errors import LimitError
from ....base.words import MOST_LISTED
from ....model.assurance import Quality, not_certified
from ....model.certificate import Certificate
from ....model.game import Game
from ....model.views import shape_in_words
from ....render import Strong
from ....teaching.glossary import EXTREME_EQUILIBRIUM, NASH_EQUILIBRIUM
from ....teaching.sheet import NotApplicableError, Sheet, letters, lifted, spelled_count
from ...dominance.steps import cross_out, is_strict, reductions, wrong_shape
from ...outcomes.pure_equilibria import PureEquilibria, pure_equilibria
from ...outcomes.steps import compare_outcomes, star_best_replies
from ...profiles import Equilibrium, certify_equilibria
from ...steps.proof import prove_equilibria
from ..equilibria import equilibria
from ..equilibrium_set import Equilibria
from ..lemke_howson import one_equilibrium
from ..sizes import CLASSROOM_VERTICES, vertex_bound
from ..support_enumeration import count_trials
from ..views import listing_of, sets_in_words
from .diagram import best_reply_diagram
from .envelope import MOST_LINES, by_envelope, has_envelope, plot_payoffs

# Pairs of supports: a 3x4 game has 22, and a 5x5 game 226.
_FEW_TRIALS, _MOST_TRIALS = 22, 226
_BY_SEARCH = "A complete search, too long to write out, settles the whole game. "


def chosen_route(sheet: Sheet, game: Game, *, needs_dominance: bool = False) -> Certificate:
    """The route that a teacher would take. With `needs_dominance` it must begin with that."""
    stages = reductions(game, weak=False, mixed=True)
    left = stages[-1].game if stages else game
    # Weak dominance can lose equilibria, so it is used only where nothing else would do.
    if needs_dominance or (len(game.players) == 2 and not _is_worked(left)):
        stages += reductions(left, weak=True, mixed=needs_dominance)
    if needs_dominance and not stages:
        raise NotApplicableError("no dominated strategy was found")
    left = cross_out(sheet, game, stages)
    if has_envelope(left) and left.shape != (2, 2):
        with sheet.aside():  # the envelope's cases find the pure equilibria too
            star_best_replies(sheet, left)
    elif max(left.shape) > 1:
        star_best_replies(sheet, left)
    if len(game.players) > 2:
        pure = pure_equilibria(game)
        is_solved = max(left.shape) == 1 and is_strict(stages)
        if game.shape == (2, 2, 2) and not is_solved:
            _three_by_supports(sheet, game)
            with sheet.aside():
                compare_outcomes(sheet, game, pure.profiles)
            return pure.certificate
        _pure_answer(sheet, pure, only=is_solved)
        with sheet.aside():
            compare_outcomes(sheet, game, pure.profiles)
            _prove_pure(sheet, pure)
        return pure.certificate
    _find_mixed(sheet, left)
    if left.shape == (2, 2):
        with sheet.aside():
            best_reply_diagram(sheet, equilibria(left, certify=False), with_working=False)
            plot_payoffs(sheet, left)
    return _conclude(sheet, game, left, keeps_all=is_strict(stages), with_pareto=True)


def find_candidates(sheet: Sheet, game: Game) -> None:
    """The steps that find every equilibrium of two players, for a refinement to choose among."""
    stages = reductions(game, weak=False, mixed=True)
    if not _is_worked(stages[-1].game if stages else game):
        sheet.step("Find the equilibria")
        sheet.say("A complete search, too long to write out, finds the candidates below.")
    elif max((left := cross_out(sheet, game, stages)).shape) > 1:
        star_best_replies(sheet, left)
        _find_mixed(sheet, left)


def _find_mixed(sheet: Sheet, game: Game) -> None:
    if min(game.shape) == 1 < max(game.shape):
        chooser = game.players[game.shape.index(max(game.shape))]
        sheet.say(f"Only {chooser} has a choice, and may mix the best replies freely.")
    elif min(game.shape) > 1 and _is_worked(game):
        complete, is_smallest = equilibria(game, certify=False), game.shape == (2, 2)
        if has_envelope(game) and (complete.is_degenerate or not is_smallest):
            by_envelope(sheet, complete, drawn=not is_smallest)
        else:
            _by_supports(sheet, complete)


def _is_worked(game: Game) -> bool:
    """Whether the chosen route derives the equilibria of a game of two players."""
    return has_envelope(game) or count_trials(game) <= _FEW_TRIALS


def _by_supports(sheet: Sheet, complete: Equilibria) -> None:
    # Imported here, because they load SymPy.
    from .supports import by_supports
    from .ties import by_ties

    method = by_supports if complete.is_degenerate is False else by_ties
    method(sheet, complete)


def _three_by_supports(sheet: Sheet, game: Game) -> Certificate:
    # Imported here, because it loads NumPy and FLINT.
    from ...many_players.steps import by_supports

    return by_supports(sheet, game).certificate


def supports_route(sheet: Sheet, game: Game) -> Certificate:
    if game.shape == (2, 2, 2):
        star_best_replies(sheet, game)
        return _three_by_supports(sheet, game)
    if min(game.shape) == 1:
        raise NotApplicableError("a player has only one strategy")
    stages = []
    if count_trials(game) > _FEW_TRIALS:
        # As much as leaves something to mix.
        stages = [s for s in reductions(game, weak=False, mixed=True) if min(s.game.shape) > 1]
    left = stages[-1].game if stages else game
    if count_trials(left) > _MOST_TRIALS:
        raise LimitError(
            f"a {shape_in_words(left)} game has too many pairs of supports to write out "
            f"(the limit is {_MOST_TRIALS}): with no method you get a summary"
        )
    star_best_replies(sheet, cross_out(sheet, game, stages))
    _by_supports(sheet, equilibria(left, certify=False))
    return _conclude(sheet, game, left, keeps_all=True, is_derived=True)


def graphical_route(sheet: Sheet, game: Game) -> Certificate:
    stages = [] if has_envelope(game) else reductions(game, weak=False, mixed=True)
    left = stages[-1].game if stages else game
    if not has_envelope(left):
        wanted = f"a player with two strategies against 2 to {MOST_LINES}"
        raise wrong_shape(game, left, wanted, "strict dominance")
    by_envelope(sheet, equilibria(cross_out(sheet, game, stages), certify=False))
    return _conclude(sheet, game, left, keeps_all=True)


def diagram_route(sheet: Sheet, game: Game) -> Certificate:
    stages = [] if game.shape == (2, 2) else reductions(game, weak=False, mixed=True)
    left = stages[-1].game if stages else game
    if left.shape != (2, 2):
        raise wrong_shape(game, left, "a 2x2 game", "strict dominance")
    cross_out(sheet, game, stages)
    best_reply_diagram(sheet, equilibria(left, certify=False), with_working=True)
    return _conclude(sheet, game, left, keeps_all=True)


def best_replies_route(sheet: Sheet, game: Game) -> Certificate:
    pure = star_best_replies(sheet, game)
    sheet.say("The marks do not show equilibria in mixed strategies.")
    with sheet.aside():
        _prove_pure(sheet, pure)
    return pure.certificate


def pareto_route(sheet: Sheet, game: Game) -> Certificate:
    pure = star_best_replies(sheet, game)
    result = compare_outcomes(sheet, game, pure.profiles)
    with sheet.aside():
        _prove_pure(sheet, pure)
    return result.certificate


def _prove_pure(sheet: Sheet, pure: PureEquilibria) -> None:
    if pure:
        prove_equilibria(sheet, pure.game, pure)
    else:
        sheet.step("Proof")
        sheet.say(
            "Every outcome lacks a mark for some player, who gains by changing to a best reply. ",
            "So none of them is an equilibrium.",
        )


def _pure_answer(sheet: Sheet, pure: PureEquilibria, *, only: bool) -> None:
    sheet.step("Answer")
    if only:
        sheet.say(Strong(["The game has exactly one ", NASH_EQUILIBRIUM]), ", mixed ones included:")
    else:
        count = NASH_EQUILIBRIUM(spelled_count(len(pure), "Nash equilibrium", "Nash equilibria"))
        sheet.say(
            Strong(["The game has ", count, " in pure strategies"]),
            ". Mixed ones are worked out only for three players with two strategies each.",
        )
    sheet.add(*listing_of(pure.game.players, pure))


def _conclude(
    sheet: Sheet,
    game: Game,
    left: Game,
    *,
    keeps_all: bool,
    with_pareto: bool = False,
    is_derived: bool = False,
) -> Certificate:
    """The answer and its proof. `left` is what dominance left of the two-player `game`."""
    sheet.step("Answer")
    certificate, is_derived = None, is_derived or _is_worked(left)
    if vertex_bound(game.shape) <= CLASSROOM_VERTICES:
        complete = equilibria(game, certify=True)
        found, certificate = _all_of_them(sheet, complete, left, is_derived), complete.certificate
    elif keeps_all and vertex_bound(left.shape) <= CLASSROOM_VERTICES:
        complete = equilibria(left, certify=True)
        found = _lifted(_all_of_them(sheet, complete, left, is_derived), game)
        # The certificate that there are no others is about the smaller game.
        sheet.say(not_certified([Quality("completeness")], []))
    else:
        found = [*pure_equilibria(game)[:MOST_LISTED]] or _lifted(one_equilibrium(left), game)
        these = "this Nash equilibrium" if len(found) == 1 else "these Nash equilibria"
        sheet.say(
            "The game is too large to go through here. ",
            [Strong(["It has ", NASH_EQUILIBRIUM(these)]), ", and may have others:"],
        )
        sheet.add(*listing_of(game.players, found))
    with sheet.aside():
        if with_pareto:
            mixed = [item for item in found if not item.is_pure]
            compare_outcomes(sheet, game, pure_equilibria(game).profiles, mixed)
        prove_equilibria(sheet, game, found)
    return certificate or certify_equilibria(game, found)


def _lifted(found: Iterable[Equilibrium], game: Game) -> list[Equilibrium]:
    return [Equilibrium.of(game, lifted(item.strategies, game)) for item in found]


def _all_of_them(
    sheet: Sheet, complete: Equilibria, left: Game, is_derived: bool
) -> list[Equilibrium]:
    """List the equilibria, and return them with those that survived dominance first."""
    game = complete.game

    def survives(item: Equilibrium) -> bool:
        pairs = zip(item.strategies, left.strategies, strict=True)
        return all(mix.labels[k] in own for mix, own in pairs for k in mix.support)

    found = sorted(complete, key=lambda item: not survives(item))
    kept = sum(map(survives, found))
    by_search = not is_derived or kept < len(found)
    opening = _BY_SEARCH if by_search else ""
    if complete.is_finite:
        count = NASH_EQUILIBRIUM(spelled_count(len(found), "Nash equilibrium", "Nash equilibria"))
        sheet.say(opening, Strong(["The game has exactly ", count]), ".")
        _list_extreme(sheet, game, found, kept)
        return found
    many = Strong(["The game has infinitely many ", NASH_EQUILIBRIUM("Nash equilibria")])
    sheet.say(opening, many, ":")
    sheet.add(*sets_in_words(game.players, complete.convex_sets, letters(game)))
    with sheet.aside():
        sheet.say(f"Of these, {len(found):,} are ", EXTREME_EQUILIBRIUM("extreme"), ".")
        _list_extreme(sheet, game, found, kept)
    return found


def _list_extreme(sheet: Sheet, game: Game, found: Sequence[Equilibrium], kept: int) -> None:
    """The first `kept` are those that survived dominance."""
    if len(found) > MOST_LISTED:
        sheet.say("Among them are:")
        sheet.add(*listing_of(game.players, found[: min(kept, MOST_LISTED // 2)]))
        return
    sheet.add(*listing_of(game.players, found))
    if kept < len(found):
        first = f"the first {kept}" if kept > 1 else "the first"
        sheet.say(f"Weak dominance kept {first}, and lost the rest.")
