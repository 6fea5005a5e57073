"""The pure equilibria of a game in formulas, case by case."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ...algebra.cases.analysis import DEFAULT_SECONDS
from ...algebra.cases.oracles import Part
from ...algebra.cases.wording import CaseHeading
from ...algebra.names import in_python
from ...algebra.polynomials import Condition
from ...base.deadline import Deadline
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.result import Findings, Result
from ...render import Block, Bullets, Document, Heading, Paragraph
from ...render.text import inline_text
from ..game import ContinuousGame
from ..rules import Outcome, Rules
from ..wording import (
    either_words,
    when_words,
)
from .certificates import best_choices, certified_in_part
from .induction import Stage, backwards
from .outcomes import condition_texts, later_play, outcome_json, outcome_words, replies_json
from .stages import Play


@dataclass(frozen=True, repr=False)
class Equilibria(Result):
    """`stages` run from the last. They stop short of the first if a later one was not decided."""

    game: Rules
    stages: Sequence[Stage]
    certificate: Certificate | None = field(compare=False)
    stopped: str | None = None

    @property
    def parts(self) -> Sequence[Part[Play]]:
        if self.stages[-1].step.stage or not any(part.answer for part in self.stages[-1].parts):
            return [Part((), None, None, [])]
        return self.stages[-1].parts

    @property
    def cases(self) -> list[tuple[Part[Play], Play]]:
        """Along the line for one parameter, and otherwise with interior equilibria first."""
        found = [(part, part.answer) for part in self.parts if part.answer is not None]
        if len(self.game.parameters) == 1:
            return sorted(found, key=lambda case: list(case[0].point or ()))

        def corners(play: Play) -> int:
            return sum(x.constant is not None for own in play.outcomes for _, x in own.choices)

        return sorted(found, key=lambda case: corners(case[1]))

    @property
    def undecided(self) -> list[Part[Play]]:
        """Where equilibria may be missing, whether or not some were found."""
        return [part for part in self.parts if part.answer is None or not part.answer.is_all]

    @property
    def is_settled(self) -> bool:
        return not self.undecided

    @property
    def complete(self) -> bool:
        return self.is_settled and not self._has_ties

    @property
    def _has_ties(self) -> bool:
        return not all(stage.is_all for stage in self.stages[:-1])

    @property
    def noun(self) -> str:
        return "Nash equilibrium" if len(self.game.stages) == 1 else "subgame-perfect outcome"

    @property
    def statements(self) -> tuple[Statement, ...]:
        found = []
        if any(play.outcomes for _, play in self.cases):
            claim = best_choices([stage.step for stage in self.stages])
            words = "no player can gain by any other choice"
            words += ", after any history" if len(self.stages) > 1 else ""
            if self.certificate and (unproved := self._unproved_cases(claim, self.certificate)):
                where = inline_text(either_words(self.game, unproved))
                steps = [*claim["steps"][:-1], self.certificate["claim"]["steps"][-1]]
                found.append(Statement(f"{words}, except if {where}", claim | {"steps": steps}))
                found.append(Statement("the same holds there too", claim))
            else:
                found.append(Statement(words, claim))
                if self.game.parameters:
                    rest = " and the undecided regions" if len(self.cases) < len(self.parts) else ""
                    found.append(Statement(f"the cases{rest} cover all allowed values", claim))
        if not self._has_ties and any(play.is_all for _, play in self.cases):
            where = " outside the undecided regions" if self.undecided else ""
            found.append(Statement(f"no pure equilibrium is missing{where}"))
        return tuple(found)

    def _unproved_cases(
        self, claim: dict[str, Any], certificate: Certificate
    ) -> list[Sequence[Condition]]:
        """The conditions of the cases that a certificate of the other cases leaves out."""
        pairs = zip(self.parts, claim["steps"][-1], certificate["claim"]["steps"][-1], strict=True)
        return [part.when for part, shown, proved in pairs if shown != proved]

    def as_json(self) -> dict[str, Any]:
        rules = self.game
        data = {
            "parameters": list(rules.parameters),
            "assumptions": condition_texts(rules.assumptions),
            "cases": [
                {
                    "when": condition_texts(part.when),
                    "equilibria": [outcome_json(rules, own, part.point) for own in play.outcomes],
                }
                for part, play in self.cases
            ],
            "undecided": [condition_texts(part.when) for part in self.undecided],
            "best_replies": [
                replies_json(rules, mover, parts)
                for stage in reversed(self.stages)
                for mover, parts in zip(stage.step.movers, stage.replies, strict=True)
            ],
        }
        named = {
            "players": list(rules.players),
            "concept": "nash" if len(rules.stages) == 1 else "subgame-perfect",
        }
        return {**named, **in_python(data), "complete": self.complete, **super().as_json()}

    def document(self) -> Document:
        later = self.later_stages()
        is_headed = any(isinstance(block, Heading) for block in self.conclusion())
        return Document([*later, *self.conclusion()] if is_headed else [*self.conclusion(), *later])

    def later_stages(self) -> list[Block]:
        """The play after every history, which is part of a subgame-perfect equilibrium."""
        blocks: list[Block] = []
        for stage in self.stages:
            if stage.step.stage:
                blocks += [Paragraph(f"Play in stage {stage.step.stage + 1}:"), later_play(stage)]
        return blocks

    def conclusion(self) -> list[Block]:
        rules = self.game
        blocks: list[Block] = []
        groups: dict[tuple[Outcome, ...], list[Part[Play]]] = {}
        for part, play in self.cases:
            groups.setdefault(play.outcomes, []).append(part)
        for outcomes, parts in groups.items():
            if len(parts) < len(self.parts):
                where = either_words(rules, [own.when for own in parts])
                blocks.append(CaseHeading.of(where, parts))
            items = [outcome_words(rules, outcome, parts[0].point) for outcome in outcomes]
            if not items:
                proviso = " with this later play" if self._has_ties else ""
                blocks.append(Paragraph(f"There is no pure {self.noun}{proviso}."))
            elif len(items) == 1 and not outcomes[0].member:
                article = "The" if self.complete else "One"
                blocks.append(Paragraph([f"{article} {self.noun} is ", items[0]]))
            else:
                blocks += [Paragraph(f"Each of these is a {self.noun}:"), Bullets(items)]
        if any(part.point is None for part, _ in self.cases):
            words = "For some cases no values were found that meet the conditions"
            blocks.append(Paragraph(f"{words}; they may be empty."))
        if self.cases and self._has_ties:
            blocks.append(Paragraph(_TIES))
        if self.undecided:
            regions = [when_words(rules, part.when) or "anywhere" for part in self.undecided]
            cause = f"The search stopped, as {self.stopped}" if self.stopped else _BEYOND_FRACTIONS
            blocks.append(Heading("Undecided", 2))
            if regions == ["anywhere"]:
                return [*blocks, Paragraph(f"{cause}, so equilibria may be missing.")]
            blocks += [Paragraph(f"{cause}, so equilibria may be missing:"), Bullets(regions)]
        return blocks


_TIES = (
    "After some histories a later stage has, or may have, several equilibria. The one that suits "
    "the player who moved before was taken; another rule may give other outcomes."
)
_BEYOND_FRACTIONS = "A choice may need a root, such as √2, or a sign could not be settled"


def find_equilibria(rules: Rules, time_limit: float | None = None) -> Equilibria:
    """The proofs get as long again as the search."""
    seconds = DEFAULT_SECONDS if time_limit is None else time_limit
    stages = backwards(rules, deadline := Deadline(seconds))
    steps = [stage.step for stage in stages]
    certificate = None if steps[-1].stage else certified_in_part(steps, Deadline(seconds))
    return Equilibria(rules, stages, certificate, deadline.stopped)


def solve(
    game: ContinuousGame, *, pure: bool = False, all: bool = False, time_limit: float | None = None
) -> Findings:
    """`pure` and `all` change nothing, since all pure equilibria are always sought."""
    return Findings.of(find_equilibria(game.rules, time_limit), game)
