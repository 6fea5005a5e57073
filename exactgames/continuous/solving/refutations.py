"""A better choice than one that was claimed to be best, at given values of the parameters."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from ...algebra.cases.proving import UnprovedError
from ...algebra.polynomials import Values
from ...algebra.signs.regions import Region
from ...algebra.substitution import Assignment, compared
from ...base.deadline import Deadline
from ...base.numbers import write_numbers
from ...model.certify import certify
from ...model.verdict import Spoiler, Verdict
from ...render import Inline, Math
from ..rules import Mover, Piece, Rules, choices_of
from ..wording import choice_words, range_words
from .certificates import steps_witness
from .goals import goals, prove
from .induction import Stage
from .replies import best_replies


def refute_at(
    rules: Rules,
    first: int,
    movers: Sequence[Mover],
    later: Sequence[Stage],
    start: Values,
    claimed: Assignment,
    deadline: Deadline,
) -> Verdict | None:
    """The verdict if some claimed choice is not best at this point. The choices are those of
    `movers` in the `first` stage, and perhaps of whole stages after it."""
    point = list(start)
    for k, value in claimed:
        point[k] = value.at(start)
    onward = [(s, mover) for s, own in enumerate(rules.stages) if s > first for mover in own]
    turns = [(first, mover) for mover in movers]
    turns += [(stage, mover) for stage, mover in onward if mover.choices[0] in dict(claimed)]
    for stage, mover in turns:
        if not all(c.holds_at(point) for c in mover.bounds):
            return _Refutation(rules, stage, mover, later, point).out_of_range()
    hint = ""
    if first or len(movers) < len(rules.stages[0]):
        hint = " This was marked as a best reply: for an equilibrium, give every choice."
    for stage, mover in sorted(turns, key=lambda turn: -turn[0]):
        refutation = _Refutation(rules, stage, mover, later, point)
        if (better := refutation.better_choice(deadline)) is not None:
            return refutation.verdict(better, hint)
    return None


def _piece(pieces: Sequence[Piece], point: Values) -> Piece:
    return next(piece for piece in pieces if all(c.holds_at(point) for c in piece.when))


class _Refutation:
    def __init__(
        self, rules: Rules, stage: int, mover: Mover, later: Sequence[Stage], point: Values
    ) -> None:
        self._rules, self._stage, self._mover, self._point = rules, stage, mover, point
        self._later = [own for own in later if own.step.stage > stage]
        self._after = self._later[-1].pieces if self._later else rules.pieces
        self._count = max(choices_of(rules.stages[stage])) + 1  # of the variables so far
        self._others = [k for k in range(self._count) if k not in mover.choices]

    def better_choice(self, deadline: Deadline) -> Values | None:
        """The point with the mover's best choice if that is known, or else with any better one."""
        rules, mover, point = self._rules, self._mover, self._point
        fixed = [compared(rules.variable(k) - point[k], "==") for k in self._others]
        played = self._numbers(mover.choices, point)
        outcome = _piece(self._after, point).outcome(played)
        try:
            for goal in goals(rules, [mover], outcome, self._after):
                if goal.start:
                    prove(Region(rules.names, fixed), goal)
        except UnprovedError as error:
            if error.point is None:
                return None
            found = {k: y.at(error.point) for k, y in rules.deviation(mover)}
        else:
            return None
        for part in best_replies(rules, self._stage, mover, self._after, deadline):
            if part.answer and all(c.holds_at(point) for c in part.when):
                for own in part.answer.solutions:
                    if len(own.values) == len(mover.choices):
                        found = {k: value.at(point) for k, value in own.values}
        better = [found.get(k, x) for k, x in enumerate(point)]
        return better if self._payoff(better) > self._payoff(point) else None

    def verdict(self, better: Values, hint: str) -> Verdict:
        rules, own = self._rules, self._mover.choices
        best: Inline = [
            Math(self._payoff(better)),
            " with ",
            choice_words(rules, self._numbers(own, better)),
        ]
        words: list[Inline] = [
            [self._opening(), "gets ", Math(self._payoff(self._point)), " with "],
            [choice_words(rules, self._numbers(own, self._point)), ", but "],
            Spoiler(best, "more with another choice"),
        ]
        if not all(stage.is_all for stage in self._later):
            rest = ", if later ties are broken as in the solution. Another rule was not tried."
            return Verdict(None, [words, rest])
        return self._certified([words, ".", hint], write_numbers([better[k] for k in own]))

    def out_of_range(self) -> Verdict:
        chosen = choice_words(self._rules, self._numbers(self._mover.choices, self._point))
        allowed = range_words(self._rules, self._mover)
        return self._certified(
            [self._opening(), "would choose ", chosen, ", but needs ", allowed, "."], None
        )

    def _opening(self) -> Inline:
        player = self._rules.players[self._mover.player]
        if not self._others:
            return f"{player} "
        return [
            "At ",
            choice_words(self._rules, self._numbers(self._others, self._point)),
            f", {player} ",
        ]

    def _numbers(self, positions: Sequence[int], point: Values) -> Assignment:
        return tuple((k, self._rules.zero + point[k]) for k in positions)

    def _payoff(self, point: Values) -> Fraction:
        return _piece(self._after, point).payoffs[self._mover.player].at(point)

    def _certified(self, words: Inline, better: Any) -> Verdict:
        rules, steps = self._rules, [stage.step for stage in self._later]
        claim = {
            "kind": "better-choice",
            "steps": [step.as_json() for step in steps],
            "mover": rules.stages[self._stage].index(self._mover),
            "point": write_numbers(self._point[: self._count]),
            "better": better,
        }
        return Verdict(False, words, certify(rules, claim, steps_witness(rules, steps)))
