"""Questions for a class, each with a game, or with a version of one for each student."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from ..base.numbers import write_number
from ..base.words import plural
from ..marking.asks import Item
from ..model.listing import Listing
from ..model.result import Result
from ..render import Block, Document, Heading, Paragraph, Strong
from ..render.displayable import has_decimals


@dataclass(frozen=True)
class Question:
    """`games` has a game for each version, or else one under the name "". `options` are keywords
    of `check`, with `asks` among them, and `items` is what that asks for."""

    name: str
    games: Mapping[str, Any]
    items: Sequence[Item]
    options: Mapping[str, Any]
    points: Fraction
    text: str
    hint: str

    @property
    def heading(self) -> str:
        points = f"{float(self.points):g} point{'' if self.points == 1 else 's'}"
        return f"Question {self.name} ({points})"

    def asks_for(self, *keywords: str) -> bool:
        return any(item.keyword in keywords for item in self.items)

    def game(self, version: str) -> Any:
        return self.games[version if version in self.games else ""]

    @property
    def wording(self) -> Paragraph:
        return Paragraph([self.text, [" ", Strong("Hint."), " ", self.hint] if self.hint else ""])


@dataclass(frozen=True, repr=False)
class Quiz(Result, Listing[Any]):
    """What a question file holds. As a sequence it has all the games, question by question."""

    title: str
    questions: tuple[Question, ...]
    source: str  # the text of the file

    kind: ClassVar[str] = "question file"

    @property
    def versions(self) -> list[str]:
        """Their names, or just "" if everybody has the same games."""
        return next(([*own.games] for own in self.questions if "" not in own.games), [""])

    @cached_property
    def _games(self) -> list[Any]:
        return [game for question in self.questions for game in question.games.values()]

    def __len__(self) -> int:
        return len(self._games)

    def _item(self, position: int) -> Any:
        return self._games[position]

    def document(self) -> Document:
        return self.question_sheet(self.title)

    def question_sheet(self, title: str) -> Document:
        """Each version starts a page, and has the `title`."""
        blocks: list[Block] = []
        for version in self.versions:
            if version:
                words = f"{title}: version {version}" if title else f"Version {version}"
                blocks.append(Heading(words, new_page=bool(blocks)))
                blocks.append(Paragraph(f"With your answers, say that yours is version {version}."))
            for number, question in enumerate(self.questions):
                game, level = question.game(version), 2 if version else 1
                words, decimals = question.heading, has_decimals(game)
                heading = Heading(Strong(words), level, unbroken=number > 0, decimals=decimals)
                blocks += [heading, *game.document().blocks, question.wording]
        return Document(blocks, "" if self.versions[0] else title)

    def as_json(self) -> dict[str, Any]:
        questions = [
            {
                "name": question.name,
                "asks": [item.name for item in question.items],
                "points": write_number(question.points),
                "versions": [name for name in question.games if name],
            }
            for question in self.questions
        ]
        return {"title": self.title, "questions": questions}

    def __repr__(self) -> str:
        return f"<Quiz of {plural(len(self.questions), 'question')}, {plural(len(self), 'game')}>"
