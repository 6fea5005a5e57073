"""Choosing games for a class, so that no student can copy from another."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...render import Inline
from ...render.document import joined
from ...render.text import inline_text

# Some requests have fewer answers than a class has students.
_TRIES_FOR_A_NEW_ANSWER = 5


class Candidate(NamedTuple):
    text: str  # the game, as a file has it
    outcomes: Sequence[tuple[int, int]]  # the payoffs of each cell or leaf
    equilibria: Sequence[tuple[Inline, Sequence[Fraction]]]  # who plays what, and the payoffs

    @property
    def answer(self) -> str:
        each = ([play, ", which pays ", joined(paid)] for play, paid in self.equilibria)
        return inline_text(joined(list(each), "; or "))


def all_different(candidates: Iterator[Candidate]) -> Iterator[Candidate]:
    """Games of which no two have the same outcomes, in any order and for either player. So none is
    a relabelling of another. Their answers differ too, for as long as new ones are easily found."""
    games: set[Hashable] = set()
    answers: set[Hashable] = set()
    passed_over = 0
    for candidate in candidates:
        outcomes, answer = (
            candidate.outcomes,
            inline_text([play for play, _ in candidate.equilibria]),
        )
        key = tuple(min(sorted(outcomes), sorted((b, a) for a, b in outcomes)))
        if key in games:
            continue
        if answer in answers and passed_over < _TRIES_FOR_A_NEW_ANSWER:
            passed_over += 1
            continue
        games.add(key)
        answers.add(answer)
        passed_over = 0
        yield candidate
