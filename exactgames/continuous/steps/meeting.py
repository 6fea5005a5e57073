"""The step in which best replies meet: the system of first-order conditions, and its corners."""

from contextlib import nullcontext
from itertools import islice

from ...algebra.polynomials import Condition, needed
from ...algebra.rational_functions import RationalFunction
from ...algebra.signs.regions import Region
from ...algebra.substitution import (
    value_at,
    values_at,
)
from ...render import Bullets, Equations, Heading, Inline, Math
from ...render.document import joined
from ...render.mathematics import Expression
from ...teaching.derivation import confirm
from ...teaching.sheet import Sheet
from ..solving.corners import Candidate, LinearSlopes
from ..solving.induction import Stage
from ..wording import choice_words, formula, name, when_words

_MOST_PIECES, _MOST_CORNERS = 6, 8
_MOST_CHOICES = 12  # n choices have 2^n principal minors


class MeetingSteps:
    def __init__(self, sheet: Sheet, stage: Stage) -> None:
        self._sheet, self._step, self._rules = sheet, stage.step, stage.step.rules
        self._point = self._step.region().point

    def write(self) -> None:
        step, sheet = self._step, self._sheet
        has_options = any(k in self._rules.options for m in step.movers for k in m.choices)
        pieces = [] if has_options or len(step.after) > _MOST_PIECES else step.after
        now = {k for mover in step.movers for k in mover.choices}
        is_smooth = not any(c.polynomial.variables & now for piece in pieces for c in piece.when)
        systems = [LinearSlopes.of(step.movers, [piece]) for piece in pieces] if is_smooth else []
        if not systems or None in systems or len(now) > _MOST_CHOICES:
            sheet.say("The equilibria are the points that lie on every player's best replies.")
            return
        for piece, system in zip(pieces, systems, strict=True):
            if piece.when:
                sheet.add(Heading(["If ", when_words(self._rules, piece.when)], 2))
            if system:
                self._system(system, step.region(piece.when))

    def _system(self, system: LinearSlopes, region: Region) -> None:
        rules, sheet = self._rules, self._sheet
        sheet.say("If no choice is at an end of its range, every slope is 0:")
        sheet.add(Equations([(formula(slope), "=", 0) for slope in system.slopes.values()]))
        if not system.has_one_equilibrium(region):
            sheet.say(
                "These need not have just one solution, so the best replies are laid over each "
                "other case by case."
            )
            return
        interior, *corners = islice(system.candidates(), _MOST_CORNERS + 1)
        steps = list(system.eliminations())
        sheet.say("Solve each for its own choice, and put that into those that follow:")
        sheet.add(Equations([(name(rules, k), "=", self._formula(value)) for k, value in steps]))
        solved = values_at(tuple(system.slopes.items()), interior.values)
        confirm(not any(slope.numerator for _, slope in solved), "the first-order conditions")
        back = [(name(rules, k), "=", self._formula(x)) for k, x in reversed(interior.values[:-1])]
        sheet.say("Substituting back, ", joined([Math(*line) for line in back], last=" and "), ".")
        if corners:
            sheet.say("This point is ", self._verdict(interior, region, "inside the ranges"), ".")
            # The brief sheet needs the corners only if the equilibrium may be at one.
            is_inside = all(map(region.entails, interior.conditions))
            with sheet.aside() if is_inside else nullcontext():
                sheet.say("At a corner, a choice stays at an end unless its slope points inwards.")
                sheet.add(Bullets([self._corner(system, corner, region) for corner in corners]))
        sheet.remark(
            "The matrix of the slopes' coefficients, negated, has only positive principal minors, "
            "so there is exactly one equilibrium."
        )

    def _corner(self, system: LinearSlopes, corner: Candidate, region: Region) -> Inline:
        rules = self._rules
        rest = tuple(pair for pair in corner.values if pair not in corner.at_ends)
        others = [
            ", the other equations give ",
            choice_words(rules, rest, (), self._point),
            ", and",
        ]
        slopes: list[Inline] = [
            [
                Math(self._formula(value_at(system.slopes[k], corner.values))),
                " in ",
                Math(name(rules, k)),
            ]
            for k, _ in corner.at_ends
        ]
        return [
            ["With ", choice_words(rules, corner.at_ends), others if rest else ","],
            [" the slope is ", joined(slopes, last=" and "), ". This is "],
            [self._verdict(corner, region, "an equilibrium"), "."],
        ]

    def _verdict(self, candidate: Candidate, region: Region, what: str) -> Inline:
        if region.where(*candidate.conditions).contradiction is not None or any(
            region.entails(c.negation()) for c in candidate.conditions
        ):
            return f"not {what}"
        needs = [
            _without_known_factors(c, region) for c in candidate.conditions if not region.entails(c)
        ]
        return [what, " if ", when_words(self._rules, needed(needs))] if needs else what

    def _formula(self, function: RationalFunction) -> Expression:
        return formula(function, self._point)


def _without_known_factors(condition: Condition, region: Region) -> Condition:
    p = condition.polynomial
    for factor, power in p.factors:
        if (signs := region.signs(factor)) in ({1}, {-1}):
            p = p.exact_quotient((factor * max(signs)) ** power)
    return Condition.of(p, condition.signs)
