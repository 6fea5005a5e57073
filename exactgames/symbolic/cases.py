"""What every result with parameters has: a sequence of cases, and the regions left undecided."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, overload

from ..algebra.cases.analysis import analyse
from ..algebra.cases.oracles import Answer, Part
from ..algebra.cases.wording import CaseHeading, PartWording
from ..algebra.intervals import Interval
from ..algebra.names import in_python
from ..algebra.notation import condition_text
from ..algebra.to_sympy import sympy_relation
from ..base.errors import UndecidedError
from ..model.assurance import Statement
from ..model.certificate import Certificate
from ..model.result import Result
from ..render import Block, Bullets, Document, Heading, Paragraph
from .analysis import TableQuestion, cases_claim
from .game import ParametricGame


@dataclass(frozen=True, repr=False)
class BaseCase(Generic[Answer]):
    game: ParametricGame
    part: Part[Answer]
    answer: Answer

    @property
    def when(self) -> tuple[Any, ...]:
        """SymPy relations. The case applies where they all hold, and the assumptions do."""
        return _relations(self.part, self.game)

    @property
    def interval(self) -> Interval | None:
        """With one parameter, the interval that has this answer."""
        return self.part.interval

    def as_json(self) -> dict[str, Any]:
        return {"when": list(map(condition_text, self.part.when))}

    def __repr__(self) -> str:
        return f"<Case: {', '.join(map(condition_text, self.part.when)) or 'always'}>"


C = TypeVar("C", bound=BaseCase[Any])


@dataclass(frozen=True, repr=False)
class Cases(Result, Sequence[C]):
    """The decided cases, in order. `certificate` is None only if no case was decided."""

    game: ParametricGame
    cases: tuple[C, ...]
    open_parts: tuple[Part[Any], ...]
    certificate: Certificate | None = field(compare=False)

    @property
    def undecided(self) -> tuple[tuple[Any, ...], ...]:
        """The `when` of each region in which the answer was not found."""
        return tuple(_relations(part, self.game) for part in self.open_parts)

    def case_at(self, values: Mapping[Any, Any] | None = None, /, **named: Any) -> C:
        """The first case that applies at these `values` of the parameters, or `named` ones."""
        point = self.game.domain.read_point([*(values or {}).items(), *named.items()])
        for case in self.cases:
            if all(condition.holds_at(point) for condition in case.part.when):
                return case
        raise UndecidedError(f"the answer at {self.game.domain.point_text(point)} was not decided")

    def as_json(self) -> dict[str, Any]:
        data = {
            "parameters": list(self.game.parameters),
            "assumptions": list(map(condition_text, self.game.domain.conditions)),
            "cases": [case.as_json() for case in self.cases],
            "undecided": [list(map(condition_text, part.when)) for part in self.open_parts],
        }
        return {**in_python(data), **super().as_json()}

    @property
    def is_settled(self) -> bool:
        return not self.open_parts

    def _throughout(
        self, holds: str, kind: str, answers: Sequence[dict[str, Any]]
    ) -> tuple[Statement, ...]:
        """The statements that each case has its answer, and that no value is overlooked."""
        if not self:
            return ()
        decided = zip((case.part for case in self), answers, strict=True)
        claim = cases_claim(kind, decided, self.open_parts)
        cover = "the cases and the undecided regions" if self.open_parts else "the cases"
        return (
            Statement(f"{holds} throughout its case", claim),
            Statement(f"{cover} cover all allowed values", claim),
        )

    def _case_by_case(
        self, gist: Callable[[C], Hashable], describe: Callable[[C], list[Block]]
    ) -> Document:
        """A heading and a description for each case. Those with the same `gist` share them."""
        wording = PartWording(self.game.domain, [*(case.part for case in self), *self.open_parts])
        groups: dict[Hashable, list[C]] = {}
        for case in self:
            groups.setdefault(gist(case), []).append(case)
        blocks: list[Block] = []
        for cases in groups.values():
            where = wording.of(parts := [case.part for case in cases])
            alone = len(groups) == 1 and not self.open_parts
            always = "For all allowed values" if self.game.domain.conditions else "For all values"
            blocks.append(
                CaseHeading.of(where, parts) if where and not alone else Heading(always, 2)
            )
            # A case's point chooses between a - b and b - a. If the cases disagree, none does.
            own = describe(cases[0])
            if any(describe(case) != own for case in cases[1:]):
                own = describe(replace(cases[0], part=replace(cases[0].part, point=None)))
            blocks += own
        if len(self.game.parameters) > 1 and any(case.part.point is None for case in self):
            words = "For some cases no values were found that meet the conditions"
            blocks.append(Paragraph(f"{words}; they may be empty."))
        if self.open_parts:
            blocks.append(Heading("Undecided", 2))
            blocks.append(Paragraph("Time ran out, or the signs could not be settled, where:"))
            blocks.append(Bullets([wording.of([p]) or "anywhere" for p in self.open_parts]))
        return Document([*blocks, *wording.notes()])

    @overload
    def __getitem__(self, key: int) -> C: ...
    @overload
    def __getitem__(self, key: slice) -> tuple[C, ...]: ...
    def __getitem__(self, key: int | slice) -> C | tuple[C, ...]:
        return self.cases[key]

    def __len__(self) -> int:
        return len(self.cases)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {len(self)} decided, {len(self.open_parts)} undecided>"


def find_cases(
    question: TableQuestion[Any], case: type[C], time_limit: float | None
) -> tuple[ParametricGame, tuple[C, ...], tuple[Part[Any], ...], Certificate | None]:
    """The fields of `Cases` that answer the question."""
    parts, cover = analyse(question, time_limit)
    cases = tuple(case(question.game, p, p.answer) for p in parts if p.answer is not None)
    open_parts = tuple(part for part in parts if part.answer is None)
    return question.game, cases, open_parts, question.certificate(parts, cover)


def _relations(part: Part[Any], game: ParametricGame) -> tuple[Any, ...]:
    return tuple(sympy_relation(condition, game.symbols) for condition in part.when)
