"""What an oracle found. The exact answer and the distance to it are worked out only if asked for,
so that a test that passes, or is being shrunk, does not pay for them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from hashlib import sha256
from tempfile import mkdtemp
from typing import Any

from ..api.files import dumps
from ..base.files import write_atomically
from ..base.numbers import write_number
from ..base.printing import is_long
from ..base.words import MOST_LISTED, abridged
from ..extensive.tree import Tree
from ..model.arrays import nest
from ..model.game import Game
from ..model.views import kind_of_game
from ..render import Block, Bullets, Displayable, Document, Paragraph
from ..render.text import inline_text
from ..strategic.nash.equilibria import equilibria
from ..strategic.nash.equilibrium_set import Equilibria
from ..strategic.nash.lemke_howson import one_equilibrium
from ..strategic.nash.nearest import nearest_equilibrium
from ..strategic.nash.sizes import CLASSROOM_VERTICES, vertex_bound
from ..strategic.profiles import Equilibrium
from ..strategic.zero_sum.minimax import CLASSROOM_SIZE, Minimax, minimax
from .reading import Fault, Weights, as_fractions, is_double, short

LINE_NAMES = ("row", "column")
_MOST_ENTRIES_SHOWN, _MOST_PAYOFFS_SHOWN = 100, 400


@dataclass(frozen=True, repr=False)
class Report(Displayable):
    """An oracle's verdict on one answer. It is true if there is no fault.

    `answer` is the solver's, as plain lists. `regret` is the largest that was measured, as a share
    of the player's range of payoffs.
    """

    game: Game
    problem: str
    answer: Any
    faults: tuple[Fault, ...]
    regret: Fraction | None = None
    _profiles: Sequence[Mapping[int, Weights]] = field(default=(), compare=False)
    _solved: Minimax | Equilibria | None = field(default=None, compare=False)

    @property
    def ok(self) -> bool:
        return not self.faults

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fault.kind for fault in self.faults))

    @cached_property
    def exact(self) -> Minimax | Equilibria:
        if self._solved is not None:
            return self._solved
        if self.problem == "minimax":
            return minimax(self.game)
        return equilibria(self.game) if self._is_small() else one_equilibrium(self.game)

    @cached_property
    def distance(self) -> Fraction | None:
        """The distance from the answer, or a list's furthest entry, to the set of solutions."""
        targets = {as_fractions(mixes) for mixes in self._profiles if len(mixes) == 2}
        return max((nearest_equilibrium(self.game, own).distance for own in targets), default=None)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<Report: {', '.join(self.kinds) or 'no fault'}>"

    def document(self) -> Document:
        is_shown = not is_too_large_to_show(self.game)
        is_degenerate = is_shown and isinstance(self.exact, Equilibria) and self.exact.is_degenerate
        kind = ("degenerate " if is_degenerate else "") + inline_text(kind_of_game(self.game))
        blocks = self._opening(kind)
        blocks.append(game_block(self.game))
        if not is_shown:
            rest = Paragraph("The report has the solver's `answer` and the `exact` one.")
            return Document([*blocks, rest])
        if self.answer is not None:
            blocks.append(Paragraph(f"Its answer: {answer_text(self.answer)}"))
        blocks += self._exact_blocks()
        is_affordable = self._is_small() and len(self._profiles) <= MOST_LISTED
        is_relevant = self.ok or "regret" in self.kinds or "spurious" in self.kinds
        if is_affordable and is_relevant and self.distance:
            blocks.append(Paragraph(f"Distance to the set of solutions: {short(self.distance)}"))
        return Document(blocks)

    def _opening(self, kind: str) -> list[Block]:
        """The verdict on a game of this kind, and the faults."""
        if self.ok:
            return [Paragraph(f"No fault was found in this {kind}:")]
        faults = Bullets(abridged(self.faults, ": ".join))
        return [Paragraph(f"The solver fails on this {kind}:"), faults]

    def _is_small(self) -> bool:
        if self.problem == "minimax":
            return max(self.game.shape) <= CLASSROOM_SIZE
        return vertex_bound(self.game.shape) <= CLASSROOM_VERTICES

    def _exact_blocks(self) -> list[Block]:
        exact = self.exact
        if isinstance(exact, Minimax):
            answer = f"{profile_text(exact)}, value {_numbers_text([exact.value])}"
            return [Paragraph(f"Exact answer: {answer}")]
        if not exact.complete or len(exact) == 1:
            which = "The only equilibrium" if exact.complete else "An exact equilibrium"
            return [Paragraph(f"{which}: {profile_text(exact[0])}")]
        which = "equilibria" if exact.is_finite else "extreme equilibria, of infinitely many"
        return [Paragraph(f"The {len(exact)} {which}:"), Bullets(abridged(exact, profile_text))]


class WrongAnswerError(AssertionError):
    """An oracle found a fault in the solver's answer. `report` says which."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report


def raise_if_wrong(report: Report) -> Report:
    __tracebackhide__ = True
    if not report.ok:
        raise WrongAnswerError(report)
    return report


def all_payoffs(game: Game | Tree) -> list[Fraction]:
    return [
        payoff
        for own in (game.tables if isinstance(game, Game) else game.payoffs)
        for payoff in own
    ]


def complexity(report: Report) -> tuple[int, int, Fraction]:
    """Orders reports by their game: fewest payoffs, then shortest numbers, then smallest."""
    payoffs = all_payoffs(report.game)
    bits = sum(part.bit_length() for payoff in payoffs for part in payoff.as_integer_ratio())
    return len(payoffs), bits, sum(map(abs, payoffs), Fraction(0))


def is_too_large_to_show(game: Game) -> bool:
    return sum(map(len, _written_tables(game))) > _MOST_PAYOFFS_SHOWN


def _written_tables(game: Game) -> Sequence[Sequence[Fraction]]:
    return game.tables[:1] if game.is_zero_sum and len(game.shape) == 2 else game.tables


def game_block(game: Game) -> Paragraph:
    lead = "The game is too large to print:" if is_too_large_to_show(game) else "game ="
    return Paragraph(f"{lead} {as_code(game)}")


def as_code(game: Game) -> str:
    """Python that builds the game, or reads a large one from the file that this saves it to.

    Doubles are written as floats, so that the arrays can go to the solver as they are.
    """
    if is_too_large_to_show(game):
        return as_file(game)
    tables = _written_tables(game)
    all_doubles = all(is_double(payoff) for table in game.tables for payoff in table)

    def literal(payoff: Fraction) -> int | float | str:
        if payoff.denominator == 1 and not is_long(payoff):
            return int(payoff)
        return float(payoff) if all_doubles else write_number(payoff)

    literals = [list(map(literal, table)) for table in tables]
    arrays = [nest(own, game.shape, list) for own in literals]
    has_floats = any(type(entry) is float for own in literals for entry in own)
    option = ', floats="binary"' if has_floats else ""
    return f"Game({', '.join(map(repr, arrays))}{option})"


def as_file(game: Game | Tree) -> str:
    """Python that reads the game from the file that this saves it to."""
    try:
        # With no space in it, no line ends inside the string.
        return f"exactgames.read({_saved(game)!r})".replace(" ", r"\x20")
    except OSError as error:  # which must not hide the solver's fault
        return f"report.game  # it could not be saved: {error}"


def _saved(game: Game | Tree) -> str:
    """The path of a file that holds the game. However often it is printed, it has one file."""
    text = dumps(game, format="json")
    path = os.path.join(_folder(), f"{sha256(text.encode()).hexdigest()[:12]}.json")
    write_atomically(path, text)
    return path


@cache
def _folder() -> str:
    return mkdtemp(prefix="exactgames-")


def profile_text(item: Equilibrium | Minimax) -> str:
    return f"row ({_numbers_text(item.row)}), col ({_numbers_text(item.col)})"


def _numbers_text(numbers: Sequence[Fraction]) -> str:
    def text(number: Fraction) -> str:
        if is_long(number):
            return f"≈ {short(number)}"
        return write_number(number) + (f" ≈ {short(number)}" if number.denominator > 10**6 else "")

    return ", ".join(map(text, numbers))


def answer_text(answer: object) -> str:
    if isinstance(answer, list):
        parts = abridged(answer, answer_text, _MOST_ENTRIES_SHOWN)
        return f"[{', '.join(parts)}]"
    if isinstance(answer, dict):
        items = abridged(
            list(answer), lambda key: f"{key!r}: {answer_text(answer[key])}", _MOST_ENTRIES_SHOWN
        )
        return f"{{{', '.join(items)}}}"
    return write_number(answer) if isinstance(answer, int | Fraction) else repr(answer)
