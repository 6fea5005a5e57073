"""The worked solution of a game in formulas, from the last stage back."""

from collections.abc import Sequence
from contextlib import nullcontext

from ...algebra.cases.oracles import Part
from ...algebra.rational_functions import RationalFunction
from ...algebra.substitution import (
    by_powers,
    compared,
    derivative,
    root_of,
    value_at,
    variables_in,
)
from ...base.words import and_more
from ...render import Equations, Inline, Math, Paragraph
from ...render.document import Equation, joined
from ...render.mathematics import Expression, Over, Power, Sub
from ...teaching.derivation import Derivation, confirm
from ...teaching.glossary import BEST_REPLY, NASH_EQUILIBRIUM
from ...teaching.sheet import Sheet
from ..game import ContinuousGame
from ..rules import Mover, Piece, is_pointless
from ..solving.induction import Stage
from ..solving.optima import Optimum
from ..solving.outcomes import later_play
from ..solving.solution import find_equilibria
from ..wording import by_cases, cases_in_words, choice_words, formula, name, when_words
from .curves import reaction_curves
from .meeting import MeetingSteps

_MOST_PIECES, _MOST_IN_A_SENTENCE = 6, 2


def explain(game: ContinuousGame, *, time_limit: float | None = None) -> Derivation:
    found, sheet = find_equilibria(game.rules, time_limit), Sheet()
    sheet.add(*game.document().blocks)
    if len(game.rules.stages) == 1:
        sheet.remark("In a ", NASH_EQUILIBRIUM, " each choice is a ", BEST_REPLY, " to the others.")
    else:
        sheet.remark(
            "We work backwards. In each stage, each choice must be a ",
            BEST_REPLY,
            " after every history, given how play will then go on.",
        )
    for stage in found.stages:
        _StageSteps(sheet, stage).write()
    sheet.step("Answer")
    sheet.add(*found.conclusion())
    with sheet.aside():
        sheet.add(*reaction_curves(found))
    sheet.remark(f"{found.proved} {found.unproved}".strip())
    return Derivation(game.title, tuple(sheet.blocks), found.certificate, found.is_settled)


class _StageSteps:
    def __init__(self, sheet: Sheet, stage: Stage) -> None:
        self._sheet, self._stage, self._step, self._rules = (
            sheet,
            stage,
            stage.step,
            stage.step.rules,
        )
        self._during = f" in stage {self._step.stage + 1}" if len(self._rules.stages) > 1 else ""
        self._point = self._step.region().point

    def write(self) -> None:
        sheet, step = self._sheet, self._step
        is_alone = len(step.movers) == 1
        if not is_alone:
            with sheet.briefly():
                sheet.step(f"The best replies{self._during}")
        for mover, parts in zip(step.movers, self._stage.replies, strict=True):
            with nullcontext() if is_alone else sheet.aside():
                sheet.step(f"The best choice of {self._rules.players[mover.player]}{self._during}")
            self._payoff(mover)
            self._replies(mover, parts)
        if len(step.movers) > 1:
            sheet.step(f"Where the best replies meet{self._during}")
            MeetingSteps(sheet, self._stage).write()
            if step.stage:
                sheet.say("So play in this stage is as follows.")
                sheet.add(later_play(self._stage))

    def _payoff(self, mover: Mover) -> None:
        rules, sheet = self._rules, self._sheet
        is_later = self._step.stage + 1 < len(rules.stages)
        start = "With the later choices put in, the payoff is" if is_later else "The payoff is"
        pieces = [
            own for own in self._step.after if not is_pointless(rules, mover.choices, own.when)
        ]
        if len({piece.payoffs[mover.player] for piece in self._step.after}) == 1:
            pieces = [pieces[0]._replace(when=())] if pieces else []
        for piece in pieces[:_MOST_PIECES]:
            where = ["If ", when_words(rules, piece.when), ", ", start[0].lower(), start[1:]]
            with sheet.aside():
                sheet.say(where if piece.when else start)
                self._derivatives(mover, piece)
            with sheet.briefly():
                sheet.say(self._in_short(mover, piece))
        for rest in and_more(len(pieces) - _MOST_PIECES, "pieces"):
            sheet.say(f"These {rest} are treated alike.")

    def _in_short(self, mover: Mover, piece: Piece) -> Inline:
        """The payoff and its slopes, in a sentence."""
        rules, payoff = self._rules, piece.payoffs[mover.player]
        u = Sub("u", mover.player + 1)
        slopes = [
            Math(["∂", u, "/ ∂", name(rules, k)], "=", formula(derivative(payoff, k)))
            for k in mover.choices
            if k not in rules.options
        ]
        return [
            ["If ", when_words(rules, piece.when), ", "] if piece.when else "",
            [f"{rules.players[mover.player]} gets ", Math(u, "=", formula(payoff))],
            [", so ", joined(slopes, last=" and "), "."] if slopes else ".",
        ]

    def _derivatives(self, mover: Mover, piece: Piece) -> None:
        rules, payoff = self._rules, piece.payoffs[mover.player]
        u = Sub("u", mover.player + 1)
        numbers = [k for k in mover.choices if k not in rules.options]
        lines: list[Equation] = [(u, "=", formula(payoff))]
        for k in numbers:
            slope, x = derivative(payoff, k), name(rules, k)
            lines.append((Over(["∂", u], ["∂", x]), "=", formula(slope)))
            if k in variables_in(slope):
                second = Over([Power("∂", 2), u], ["∂", Power(x, 2)])
                lines.append((second, "=", formula(derivative(slope, k))))
        self._sheet.add(Equations(lines))
        if len(mover.choices) == len(numbers) == 1:
            self._sheet.say(self._shape(mover, piece, numbers[0]))

    def _shape(self, mover: Mover, piece: Piece, choice: int) -> Inline:
        rules, x = self._rules, name(self._rules, choice)
        slope = derivative(piece.payoffs[mover.player], choice)
        region = self._step.region([*rules.allowed(self._step.movers), *piece.when])
        if choice not in variables_in(slope):
            return ["It is linear in ", Math(x), ", so the sign of the slope decides."]
        curvature = derivative(slope, choice)
        if region.entails(compared(curvature, ">=")):
            return "It is convex, so it is greatest at an end."
        zeros = [
            root_of(f, choice) for f, _ in slope.numerator.factors if len(by_powers(f, choice)) == 2
        ]
        for zero in zeros:
            confirm(
                not value_at(slope.numerator, ((choice, zero),)).numerator, "a zero of the slope"
            )
        at = joined([Math(x, "=", self._formula(zero)) for zero in zeros], last=" and at ")
        where = [" The slope is 0 at ", at, "."] if zeros else ""
        if not region.entails(compared(curvature, "<")):
            return ["It is greatest at an end, or where the slope is 0.", where]
        is_bounded = bool(mover.bounds or piece.when) and bool(zeros)
        rest = " That point is best if it is in range, and otherwise the nearest end is."
        return [
            "The second derivative is negative, so it is concave.",
            where,
            rest if is_bounded else "",
        ]

    def _replies(self, mover: Mover, parts: Sequence[Part[Optimum]]) -> None:
        rules, own = self._rules, mover.choices
        if any(part.answer is None for part in parts):
            self._sheet.say(
                "No formula in fractions was found for the best reply. So the first-order "
                "conditions give candidates, and each is tested against every other choice."
            )
            return
        items = []
        for part in parts:
            if part.answer and not is_pointless(rules, own, part.when):
                options = [
                    choice_words(
                        rules,
                        tuple((k, dict(s.values).get(k, rules.variable(k))) for k in own),
                        s.where,
                        part.point,
                    )
                    for s in part.answer.solutions
                ]
                what = joined(options, "; or ") if options else "there is none"
                items.append((part.when, what))
        lead = "So the best choice is"
        if len(self._step.after) > 1:
            lead = "Comparing the pieces, the best choice is"
        cases = cases_in_words(rules, items)
        if len(cases) <= _MOST_IN_A_SENTENCE:
            clauses: list[Inline] = [
                [what, [" if ", where] if where else ""] for where, what in cases
            ]
            self._sheet.say(lead, " ", joined(clauses, "; ", "; and "), ".")
        else:
            self._sheet.add(Paragraph(f"{lead}:"), by_cases(rules, items))

    def _formula(self, function: RationalFunction) -> Expression:
        return formula(function, self._point)
