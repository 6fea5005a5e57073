"""Backward induction over the stages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...algebra.cases.oracles import Part
from ...algebra.polynomials import Condition
from ...algebra.rational_functions import RationalFunction
from ...algebra.signs.regions import Region
from ...algebra.substitution import Assignment
from ...base.deadline import Deadline
from ...base.errors import InputError
from ...base.words import clip
from ...render.text import inline_text
from ..rules import Mover, Outcome, Piece, Rules, choices_of
from ..wording import when_words
from .certificates import Step
from .corners import LinearSlopes
from .optima import Optimum
from .replies import best_replies
from .stages import OnlyEquilibrium, Play, StageQuestion


@dataclass(frozen=True)
class Stage:
    """A solved stage: each mover's best replies, and the cases of its equilibria."""

    step: Step
    replies: Sequence[Sequence[Part[Optimum]]]
    parts: Sequence[Part[Play]]

    @property
    def is_all(self) -> bool:
        return all(part.answer is not None and part.answer.is_all for part in self.parts)

    @property
    def pieces(self) -> list[Piece]:
        return [Piece(tuple(w), own[0].payoffs, own[0].choices) for w, own in self.step.cases]


def backwards(rules: Rules, deadline: Deadline, *, down_to: int = 0) -> list[Stage]:
    """The stages from the last. If one is not decided, those before it are left out."""
    solved: list[Stage] = []
    for stage in reversed(range(down_to, len(rules.stages))):
        after, movers = solved[-1].pieces if solved else rules.pieces, rules.stages[stage]
        replies = [best_replies(rules, stage, mover, after, deadline) for mover in movers]
        for mover, own in zip(movers, replies, strict=True):
            if all(part.answer and not part.answer.solutions for part in own):
                raise InputError(_no_maximum(rules, mover, own))
        only = _only_equilibrium(rules, stage, after, deadline)
        parts, cover = (only or StageQuestion(rules, stage, after, replies)).analysed(deadline)
        parts = parts if stage else [_simplified(rules, part) for part in parts]
        cases = [(part.when, part.answer.outcomes if part.answer else ()) for part in parts]
        solved.append(Stage(Step(rules, stage, movers, after, cases, cover), replies, parts))
        for part in parts if stage else ():
            if part.answer and not part.answer.outcomes and part.point is not None:
                where = inline_text(when_words(rules, part.when)) if part.when else ""
                raise InputError(
                    f"stage {stage + 1} has no pure equilibrium{where and ' if '}{where}, so the "
                    "game cannot be solved backwards: narrow the ranges or the assumptions"
                )
        if not all(outcomes for _, outcomes in cases):
            break
    return solved


def _simplified(rules: Rules, part: Part[Play]) -> Part[Play]:
    """The part with its equations used, so that where g = 2 no formula has g."""
    reduce = Region(rules.names, part.when).reduce

    def each(values: Assignment) -> Assignment:
        return tuple((k, RationalFunction.of(*map(reduce, value))) for k, value in values)

    def simple(own: Outcome) -> Outcome:
        payoffs = tuple(RationalFunction.of(*map(reduce, payoff)) for payoff in own.payoffs)
        where = tuple(Condition.of(reduce(c.polynomial), c.signs) for c in own.where)
        return Outcome(each(own.choices), payoffs, where, each(own.member))

    if part.answer is None or part.point is None:
        return part
    return replace(part, answer=Play(tuple(map(simple, part.answer.outcomes)), part.answer.is_all))


def _only_equilibrium(
    rules: Rules, stage: int, after: Sequence[Piece], deadline: Deadline
) -> OnlyEquilibrium | None:
    movers = rules.stages[stage]
    if rules.options.keys().isdisjoint(choices_of(movers)):
        with deadline:
            slopes = LinearSlopes.of(movers, after)
            if slopes and slopes.has_one_equilibrium(
                Region(rules.names, rules.given(stage, movers))
            ):
                return OnlyEquilibrium(rules, stage, after[0], slopes)
    return None


def _no_maximum(rules: Rules, mover: Mover, parts: Sequence[Part[Optimum]]) -> str:
    names = ", ".join(rules.names[k] for k in mover.choices)
    start = f"the payoff of {clip(rules.players[mover.player])} has no maximum in {names}"
    if all(part.answer and part.answer.value is None for part in parts):
        return f"{start}: it grows without limit. Check its signs, or bound the range"
    return f"{start}: it comes ever closer to a value that it does not reach"
