"""What every question gives back.

A result's `document()` answers the question in a few lines. Whatever else is worth knowing it
returns from `further()`: blocks, or whole results. `more()`, which is what `solve --more` prints,
shows both. `Findings.of` and `Findings.add` pass on a result's further material, and
`findings.add(result, further=True)` makes all of a result further material. The JSON and the
certificates are the same either way, and the closing sentence says what was and was not proved of
whatever is shown.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from ..base.errors import InputError
from ..render import Block, Displayable, Document, Paragraph
from ..render.displayable import has_decimals, styled, with_decimals
from .assurance import Statement, checked, not_certified
from .certificate import Certificate
from .frames import Labelled
from .named_equilibria import named_equilibria

Further: TypeAlias = "Block | Result"


class Result(Displayable):
    """An answer as a `document()` and `as_json()`, with its certificates and what they prove.

    A front needs nothing else to show any answer. A subclass keeps its certificate in
    `certificate`, or else overrides `certificates`.
    """

    @property
    def certificates(self) -> tuple[Certificate, ...]:
        """The first is the one that --certificate saves."""
        certificate: Certificate | None = getattr(self, "certificate", None)
        return () if certificate is None else (certificate,)

    @property
    def statements(self) -> tuple[Statement, ...]:
        """What the document asserts. With none, the result does not say that it was checked."""
        return ()

    def _statements_with_subjects(self) -> tuple[Statement, ...]:
        """A statement is about the result's `game`, unless it names something else."""
        game = getattr(self, "game", None)
        return tuple(
            replace(each, about=game) if each.about is None else each for each in self.statements
        )

    def _has_decimals(self) -> bool:
        game = getattr(self, "game", None)
        subjects = [each.about for each in self.statements] if game is None else [game]
        return self._decimals or any(map(has_decimals, subjects))

    @property
    def proved(self) -> str:
        """A sentence on what the checker accepted."""
        return checked(self._statements_with_subjects(), self.certificates)

    @property
    def unproved(self) -> str:
        """A sentence on what was computed but not certified."""
        return not_certified(self._statements_with_subjects(), self.certificates)

    @property
    def is_settled(self) -> bool:
        """False if the work stopped early, or left something undecided."""
        return True

    def as_json(self) -> dict[str, Any]:
        return {"certified": [certificate.kind for certificate in self.certificates]}

    def further(self) -> Sequence[Further]:
        """What is shown only on request. A result here brings its statements with it."""
        return ()

    def more(self) -> "Findings":
        """The answer, and then the further material."""
        findings = Findings(self.document().title, is_settled=self.is_settled)
        findings.add(self)
        return with_decimals(findings.more(), self._has_decimals())

    def report(self) -> Document:
        """What a command prints: the document, and then what was and was not proved."""
        return self._assured(self.document())

    def _assured(self, document: Document) -> Document:
        if not (assurance := f"{self.proved} {self.unproved}".strip()):
            return styled(document, self)
        return styled(Document([*document.blocks, Paragraph(assurance)], document.title), self)


@dataclass(repr=False)
class Findings(Result, Labelled):
    """A result that is put together from several others, as that of `solve` is."""

    title: str = ""
    blocks: list[Block] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    certificates: tuple[Certificate, ...] = ()
    statements: tuple[Statement, ...] = ()
    is_settled: bool = True
    mixed: tuple[object, ...] = ()  # the isolated mixed equilibria of three or more players
    extras: list[Further] = field(default_factory=list)
    about: Displayable | None = None  # the game whose players and strategies `data` counts

    @classmethod
    def of(cls, result: Result, game: Displayable) -> "Findings":
        """The `game` and then one `result`, whose JSON must say whether it is `complete`."""
        shown = game.document()
        return cls(
            shown.title,
            [*shown.blocks, *result.document().blocks],
            result.as_json(),
            result.certificates,
            result._statements_with_subjects(),
            result.is_settled,
            extras=[*result.further()],
            about=game,
        )

    def add(self, result: Result, *, shown: bool = True, further: bool = False) -> None:
        """Take in a result, perhaps as `further` material. Its statements count if `shown`."""
        self.data |= result.as_json()
        self.certificates += result.certificates
        if shown and further:
            self.extras.append(result)
        elif shown:
            self.blocks += result.document().blocks
            self.statements += result._statements_with_subjects()
        if shown:
            self.extras += result.further()

    def further(self) -> Sequence[Further]:
        return self.extras

    def more(self) -> "Findings":
        whole = replace(self, blocks=[*self.blocks], extras=[])
        for extra in self.extras:
            if isinstance(extra, Result):
                whole.blocks += extra.document().blocks
                whole.statements += extra._statements_with_subjects()
            else:
                whole.blocks.append(extra)
        return with_decimals(whole, self._has_decimals())

    @property
    def complete(self) -> bool:
        """Whether every equilibrium is accounted for."""
        return bool(self.data["complete"])

    def to_dict(self) -> dict[str, Any]:
        """The `equilibria` that are listed, the `value`, and whether the list is `complete`."""
        if self.about is None:
            raise InputError("convert the result itself, and not its more()")
        return named_equilibria(self.data, self.about, self.mixed)

    def as_json(self) -> dict[str, Any]:
        return {**self.data, **super().as_json()}

    def document(self) -> Document:
        return self._assured(Document(self.blocks, self.title))

    def report(self) -> Document:
        return self.document()

    def __repr__(self) -> str:
        return str(self)
