"""The result of marking a claim, about any kind of game."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..base.errors import UndecidedError
from ..base.printing import on_a_page
from ..render import Document, Inline, Paragraph, Strong
from ..render.text import inline_text
from .assurance import Conclusion, Statement
from .certificate import Certificate, Subject
from .certify import certify
from .result import Result


class Spoiler(list[Inline]):
    """Words of a reason that give away some of the solution, and what to say in their place."""

    def __init__(self, words: Inline, instead: Inline = "") -> None:
        super().__init__([words])
        self.instead = instead


def _unspoilt(words: Inline) -> Inline:
    if isinstance(words, Spoiler):
        return words.instead
    return list(map(_unspoilt, words)) if isinstance(words, list | tuple) else words


@dataclass(frozen=True, repr=False)
class Verdict(Result):
    """True if the claim is right and false if it is wrong. If it is undecided, `right` is None,
    there is no certificate, and asking for its truth raises UndecidedError."""

    right: bool | None
    words: Inline
    certificate: Certificate | None = field(default=None, compare=False)
    statements: tuple[Statement, ...] = field(default=(), compare=False)
    _others: tuple[Certificate, ...] = field(default=(), compare=False, kw_only=True)

    @property
    def certificates(self) -> tuple[Certificate, ...]:
        return (*super().certificates, *self._others)

    @property
    def status(self) -> str:
        return {True: "right", False: "wrong", None: "undecided"}[self.right]

    @property
    def reason(self) -> str:
        """Why, with every number as an exact fraction."""
        return inline_text(self.words)

    @property
    def printed_reason(self) -> str:
        """The reason for a person to read: in the game's decimals, and long numbers rounded."""
        return on_a_page(lambda _: inline_text(self.words), decimals=self._has_decimals())

    @property
    def is_settled(self) -> bool:
        return self.right is not None

    def as_json(self) -> dict[str, Any]:
        return {"verdict": self.status, "reason": self.reason} | super().as_json()

    def after(self, words: Inline) -> "Verdict":
        """The same verdict, with these words at the start of its reason."""
        return replace(self, words=[words, self.words])

    def assuming(self, words: str) -> "Verdict":
        """The same verdict, resting also on something that no certificate proves."""
        return replace(self, statements=(*self.statements, Statement(words)))

    def resting_also_on(self, results: Sequence[Result]) -> "Verdict":
        """The same verdict, with the statements and the certificates of these results too."""
        statements = (each for own in results for each in own._statements_with_subjects())
        proofs = [*self.certificates, *(c for own in results for c in own.certificates)]
        first = next(iter(proofs), None)
        stated = (*self.statements, *statements)
        return replace(self, certificate=first, statements=stated, _others=tuple(proofs[1:]))

    def without_solution(self) -> "Verdict":
        """The same verdict, whose reason says what is wrong but not what is right. Its certificate
        may still hold the solution."""
        return replace(self, words=_unspoilt(self.words))

    def document(self) -> Document:
        return Document([Paragraph([Strong(f"{self.status.capitalize()}."), " ", self.words])])

    def __bool__(self) -> bool:
        if self.right is None:
            raise UndecidedError(self.reason)
        return self.right

    def __repr__(self) -> str:
        return f"<Verdict {self.status}: {self.printed_reason}>"


def decided(
    right: bool,
    game: Subject,
    words: Inline,
    certificate: Certificate | None,
    claim: dict[str, Any] | None,
    inferred: str = "",
) -> Verdict:
    """A verdict, which counts as checked if the certificate makes this claim. See `Statement`."""
    clause = f"the claim is {'right' if right else 'wrong'}"
    conclusion = Conclusion(clause, claim, about=game, inferred=inferred)
    return Verdict(right, words, certificate, (conclusion,))


def not_proved(reason: object) -> Verdict:
    """The verdict on a claim that was neither refuted nor proved, for this reason."""
    return Verdict(None, f"Nothing refutes this, but it is not proved: {reason}.")


def confirmed(game: Subject, words: Inline, claim: dict[str, Any], /, **witness: object) -> Verdict:
    return decided(True, game, words, certify(game, claim, witness), claim)


def refuted(game: Subject, words: Inline, claim: dict[str, Any], /, **witness: object) -> Verdict:
    """The verdict "wrong". The `claim` that is certified is the one that refutes the answer."""
    return decided(False, game, words, certify(game, claim, witness), claim)
