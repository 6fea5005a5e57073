"""A solution sheet being written, and the ways of writing that its methods share.

A subject writes one sheet, and knows nothing of `--brief`, `--question` or `--title`, which
`api.explain` applies to the finished `Derivation`:

    sheet.step("Best replies")            # numbered afresh in each edition
    sheet.say("In every edition.")
    sheet.remark("Why this works.")       # a paragraph that the brief sheet leaves out
    with sheet.aside():                   # the same for anything, whole steps included
        sheet.step("Proof")
    with sheet.briefly():                 # only in the brief sheet, in place of an aside
        sheet.say("The short way to say it.")
    sheet.pose("For which δ is ...?")     # the question sheet is what stands so far, and this

The brief sheet also has no definitions and no `Note`. Without `pose`, the question sheet is the
game and the usual question of `questions.py`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from fractions import Fraction

from ..base.errors import InputError, LimitError
from ..base.printing import alike
from ..base.words import plural
from ..model.game import Game
from ..model.strategy import MixedStrategy
from ..model.views import shape_in_words
from ..render import Block, Bullets, Inline, Math, Name, Paragraph, Strong, Table
from ..render.mathematics import Expression, Group, linear, listed
from .parts import Edition, Only, Part, Step, blocks_of

Mixes = tuple[MixedStrategy, ...]

_SMALL_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class NotApplicableError(InputError):
    """The message says why a method does not fit a game."""


class Sheet:
    def __init__(self) -> None:
        self.blocks: list[Part] = []
        self._edition: Edition | None = None

    def step(self, title: Inline) -> None:
        self.add(Step(title))

    def say(self, *content: Inline) -> None:
        self.add(Paragraph(content))

    def remark(self, *content: Inline) -> None:
        """Say something that the brief sheet leaves out."""
        with self.aside():
            self.say(*content)

    def aside(self) -> AbstractContextManager[None]:
        """What is written within is left out of the brief sheet."""
        return self._only("full")

    def briefly(self) -> AbstractContextManager[None]:
        """What is written within is on the brief sheet alone."""
        return self._only("brief")

    def redraw(self, plain: Table, marked: Table) -> None:
        """Add a table that shows all that an earlier one did. The brief sheet drops that one."""
        earlier = replace(plain, ruled=True)
        if self._edition is None:
            self.blocks = [Only("full", earlier) if own == earlier else own for own in self.blocks]
        self.add(marked)

    def pose(self, *question: Inline) -> None:
        """Make the question sheet: what has been written so far, and then the question."""
        blocks = [*blocks_of(self.blocks, "brief"), Paragraph([Strong("Question."), " ", question])]
        self.blocks += [Only("question", block) for block in blocks]

    @contextmanager
    def _only(self, edition: Edition) -> Iterator[None]:
        outer, start = self._edition, len(self.blocks)
        self._edition = edition
        try:
            yield
        finally:
            self._edition = outer
            if outer not in (None, edition):  # the brief form of part of an aside is never seen
                del self.blocks[start:]

    def add(self, *blocks: "Block | Step") -> None:
        for block in blocks:
            # Labels are often numbers, which would be lost among the payoffs without rules.
            part = replace(block, ruled=True) if isinstance(block, Table) else block
            self.blocks.append(Only(self._edition, part) if self._edition else part)

    def add_item(self, content: Inline) -> None:
        """Add an item to the list at the end of the sheet, or start a list with it."""
        items: Sequence[Inline] = ()
        last = self.blocks[-1]
        edition, last = (last.edition, last.part) if isinstance(last, Only) else (None, last)
        if isinstance(last, Bullets) and edition == self._edition:
            items = last.items
            self.blocks.pop()
        self.add(Bullets([*items, content]))


def require_at_most(game: Game, most: int) -> None:
    if max(game.shape) > most:
        raise LimitError(
            f"this method is written out for up to {most} strategies each, not for a "
            f"{shape_in_words(game)} game: with no method you get a summary"
        )


def distinct_labels(labels: Sequence[str]) -> tuple[str, ...]:
    """Empty and repeated labels get their positions, so that every step names one strategy."""
    labels = tuple(labels)
    while len(set(labels)) < len(labels) or not all(map(str.strip, labels)):
        labels = tuple(
            label if label.strip() and labels.count(label) == 1 else f"{label} #{k}".lstrip()
            for k, label in enumerate(labels, 1)
        )
    return labels


def lifted(mixes: Iterable[MixedStrategy], game: Game) -> Mixes:
    """Mixes of a part of the game as mixes of the whole. Labels must be distinct."""
    return tuple(
        MixedStrategy.on({labels.index(mix.labels[k]): mix[k] for k in mix.support}, labels)
        for mix, labels in zip(mixes, game.strategies, strict=True)
    )


def letters(game: Game) -> tuple[str, str]:
    """The letters for the players' probabilities: p and q, or the players' own, such as P and T."""
    first, second = (name.lower() for name in game.players)
    if first != second and {first, second} <= set("abcghmnpqrstz"):
        return first, second
    return "p", "q"


def vector(numbers: Iterable[Fraction]) -> Expression:
    """The weights of a mix, in brackets."""
    return Group(listed(alike(list(numbers))))


def span(letter: str, low: Fraction, high: Fraction) -> Math:
    """Such as 0 ≤ p ≤ 1/2, or p = 1/2 if the ends are the same."""
    return Math(letter, "=", low) if low == high else Math(low, "≤", letter, "≤", high)


def weighted_sum(weights: Iterable[Fraction], payoffs: Iterable[Fraction]) -> Expression:
    """Such as 1/4 · 2 + 3/4 · (-1). Strategies that are not played are left out."""
    terms = zip(alike(list(weights)), payoffs, strict=True)
    return listed([[w, "·", a] for w, a in terms if w], "+")


def average_of_two(letter: str, first: Fraction, second: Fraction) -> Expression:
    """Such as 3p - 2(1 - p)."""
    return linear([(first, letter), (second, Group(["1 -", letter]))])


def straight_line(letter: str, start: Fraction, slope: Fraction) -> Expression:
    """Such as 5p - 2, or 2 - 5p."""
    terms: list[tuple[Fraction, Expression]] = [(slope, letter), (start, "")]
    return linear(terms[::-1] if slope < 0 < start else terms)


def simplified_average(letter: str, first: Fraction, second: Fraction) -> Expression:
    """Such as 3p - 2(1 - p) = 5p - 2."""
    simple = straight_line(letter, second, first - second)
    return [average_of_two(letter, first, second), "=", simple] if second else simple


def two_way_mix(game: Game, player: int, letter: str) -> Inline:
    """Such as "Row plays Up with probability p and Down with probability 1 - p"."""
    first, second = game.strategies[player]
    return [
        [f"{game.players[player]} plays ", Name(first), " with probability ", Math(letter)],
        [" and ", Name(second), " with probability ", Math("1 -", letter)],
    ]


def spelled_count(count: int, one: str, many: str = "") -> str:
    """As `plural`, but with a count below ten as a word: "no pairs", "one pair", "12 pairs"."""
    digits, noun = plural(count, one, many).split(" ", 1)
    return f"{_SMALL_COUNTS[count] if count < len(_SMALL_COUNTS) else digits} {noun}"
