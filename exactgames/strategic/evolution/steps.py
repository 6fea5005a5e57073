"""Evolutionary stability worked out: Maynard Smith's two conditions, for each candidate."""

from collections.abc import Sequence
from fractions import Fraction

from ...base.words import abridged
from ...model.certificate import Certificate
from ...model.game import Game
from ...model.views import left_out, mix_in_words, name_set
from ...render import Bullets, Equations, Heading, Inline, Math, Name
from ...render.document import joined
from ...render.mathematics import Expression, Group, Power, Sub, Text, linear
from ...teaching.derivation import Derivation, confirm
from ...teaching.glossary import BEST_REPLY, EVOLUTIONARILY_STABLE, REPLICATOR_DYNAMICS
from ...teaching.sheet import Sheet
from ..concepts import conclude
from ..nash.steps.routes import find_candidates
from ..nash.views import mixes_in_words
from ..profiles import pure_payoffs
from ..steps.frame import worked
from .invasion import Invaded, Stable, earned
from .replicator import phase_portrait, rest_points
from .stable import MIXTURES_ARE_INVADED, stable_strategies

_MOST_EXAMINED = 10
_MOST_UNKNOWNS = 5


def explain(game: Game, *, time_limit: float | None = None) -> Derivation:
    return worked(game, _write, time_limit)


def state_conditions(sheet: Sheet) -> None:
    sheet.step("State the two conditions")
    sheet.say(
        ["Write ", Math("u(y, x)"), " for what a mix ", Math("y"), " earns against ", Math("x")],
        [". By Maynard Smith's test, ", Math("x"), " is ", EVOLUTIONARILY_STABLE],
        [" if every other mix ", Math("y"), ", the mutant, meets both of these:"],
    )
    first: Inline = ["First, ", Math("u(x, x) ≥ u(y, x)"), "."]
    second: Inline = ["Second, if those are equal, then ", Math("u(x, y) > u(y, y)"), "."]
    sheet.add(Bullets([first, second]))


def _write(sheet: Sheet, game: Game) -> Certificate | None:
    found = stable_strategies(game)
    find_candidates(sheet, game)
    state_conditions(sheet)
    sheet.step("Test each symmetric equilibrium")
    sheet.remark(
        ["The first condition says that ", Math("x"), " is a ", BEST_REPLY, " to itself. So the "],
        "candidates are the symmetric equilibria, in which both play the same mix. The mutants ",
        "that matter are the mixes of their best replies.",
    )
    for item in found.examined[:_MOST_EXAMINED]:
        sheet.add(Heading(mix_in_words(item.mix), level=2))
        _test(sheet, game, item)
    sheet.add(*left_out(len(found.examined) - _MOST_EXAMINED, "candidates"))
    if not found.symmetric.is_finite:
        sheet.say(MIXTURES_ARE_INVADED)
    if is_drawn := game.shape[0] in (2, 3):
        with sheet.aside():
            sheet.step("Draw the dynamics")
            sheet.say(
                ["Under the ", REPLICATOR_DYNAMICS, ", a population is at rest where all the "],
                "strategies in it earn the same. The rest points are:",
            )
            sheet.add(Bullets(list(map(mixes_in_words, rest_points(game)))))
            sheet.add(phase_portrait(game, [item.mix for item in found.stable]))
    sheet.step("Answer")
    sheet.add(*found.answer())
    extras = ["these are all the rest points"] if is_drawn else []
    return conclude(sheet, found, *extras)


def _test(sheet: Sheet, game: Game, item: Stable | Invaded) -> None:
    labels, payoffs = item.mix.labels, pure_payoffs(game, 0, [item.mix])
    best = max(payoffs)
    replies = [k for k, payoff in enumerate(payoffs) if payoff == best]
    confirm(earned(game, item.mix, item.mix) == best, "it is a best reply to itself")
    each: list[Inline] = [[Name(s), " earns ", x] for s, x in zip(labels, payoffs, strict=True)]
    against: Inline = ["Against it, ", joined(abridged(each, lambda part: part)), ". "]
    if len(replies) == 1:
        sheet.say(against, "Every mutant earns less than it does, so it is stable.")
        return
    against = [against, "Its best replies are the mixes of ", name_set(labels, replies), ". "]
    if isinstance(item, Invaded):
        sheet.say(against, item.in_words(game), " The second condition fails: it is not stable.")
    elif len(item.order) > _MOST_UNKNOWNS:
        sheet.say(against, "Each meets the second condition, so it is stable.")
    else:
        _advantage(sheet, item, against)


def _advantage(sheet: Sheet, item: Stable, opening: Inline) -> None:
    labels = item.mix.labels
    unknowns: list[Expression] = [Sub("d", Text(labels[k])) for k in item.order]
    changes: list[Inline] = [
        [Math(d), " more on ", Name(labels[k])] for d, k in zip(unknowns, item.order, strict=True)
    ]
    sheet.say(
        [opening, "Let the mutant put ", joined(changes, last=" and ")],
        [", at the expense of ", Name(labels[item.mix.support[-1]]), ". Then"],
    )
    terms = [(factor, _square(form, unknowns)) for factor, form in item.squares]
    unplayed = unknowns[len(item.squares) :]
    for i, row in enumerate(item.rest):
        terms.append((row[i], Power(unplayed[i], 2)))
        terms += [(2 * row[j], [unplayed[i], unplayed[j]]) for j in range(i + 1, len(row))]
    sheet.add(Equations([("u(x, y) - u(y, y)", "=", linear(terms))]))
    why: Inline = ""
    if unplayed[1:]:
        why = ["None of ", joined(list(map(Math, unplayed))), " can be negative. "]
    if item.proof:
        why = [why, "Where they add up to 1, the terms in them alone have a positive minimum. "]
    sheet.say(why, "So this is positive for every mutant, and the strategy is stable.")


def _square(form: Sequence[Fraction], unknowns: Sequence[Expression]) -> Expression:
    terms = [(factor, d) for factor, d in zip(form, unknowns, strict=True) if factor]
    return Power(terms[0][1] if len(terms) == 1 else Group(linear(terms)), 2)
