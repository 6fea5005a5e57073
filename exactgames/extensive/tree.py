"""A game in extensive form, with exact rational payoffs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self

from ..base.memory import without_collection
from ..base.numbers import to_fraction, write_number
from ..model.decimals import holds_decimals
from ..model.game import Game
from ..model.kinds import BaseGame
from ..render import Document, Inline, Paragraph
from ..render.displayable import keeps_decimals, with_decimals
from .notations.growing import grow
from .notations.sources import from_nested, from_rules
from .plans import strategic_form
from .structure import GameTree
from .views import tree_blocks


class Tree(BaseGame, GameTree[Fraction]):
    """An immutable game tree, with a `title`, from nested `data` that reads like the outline:

        Tree({"Ann": {"Out": (0, 2), "In": {"Bob": {"Fight": (-1, -1), "Share": (1, 1)}}}})

    "Bob [saw it]" is in an information set, and Nature's moves are "Heads (1/2)" or ("Heads", 0.5).
    `players` fixes the order of payoffs, which is otherwise the order of first moves.
    """

    kind: ClassVar[str] = "tree"
    default_concept: ClassVar[str] = "subgame-perfect"

    def __init__(
        self, data: Any, *, players: Iterable[object] | None = None, title: str = ""
    ) -> None:
        self._set(**vars(grow(from_nested(data, players, title), to_fraction)))
        with_decimals(self, holds_decimals(data))

    @classmethod
    def of(cls, structure: GameTree[Fraction]) -> Self:
        """The tree with a `structure` that is known to be well formed."""
        tree = cls.__new__(cls)
        tree._set(**vars(structure))
        return tree

    @classmethod
    def from_rules(
        cls,
        *,
        mover: Callable[[Any], object],
        moves: Callable[[Any], Iterable[Any]],
        payoffs: Callable[[Any], Iterable[Any]],
        known: Callable[[Any], Hashable] | None = None,
        start: Any = (),
        after: Callable[[Any, Any], Any] | None = None,
        players: Iterable[object] | None = None,
        title: str = "",
    ) -> Self:
        """The tree of a game's rules. Each function takes the history, a tuple of the moves so far.

        `mover` gives a name, "Nature", or None at the end, where `payoffs` gives a number for each
        player. `moves` gives a list, or for Nature a dict of probabilities. A player cannot tell
        apart histories at which the same is `known`. For states of your own in place of histories,
        give the `start`, and `after(state, move)`. `players` and `title` are as in `Tree`.
        """
        source = from_rules(mover, moves, payoffs, known, start, after, players, title)
        return cls.of(grow(source, to_fraction))

    @cached_property
    def constant_sum(self) -> Fraction | None:
        """What the payoffs add up to at every leaf, if that is the same."""
        totals = (sum(payoffs, Fraction(0)) for payoffs in self.payoffs if payoffs)
        first = next(totals)
        return first if all(total == first for total in totals) else None

    @keeps_decimals
    def strategic_form(self, *, reduced: bool = False) -> Game:
        """The table of plans. If `reduced`, plans leave out where one's own moves never lead."""
        payoffs, strategies = strategic_form(self, reduced=reduced)
        return Game(*payoffs, players=self.players, strategies=strategies, title=self.title)

    @without_collection()
    def as_json(self) -> dict[str, Any]:
        """The game as certificates hold it."""
        return self.written(write_number)

    @staticmethod
    def show(number: Fraction) -> Inline:
        """A payoff or a probability, as a document has it."""
        return number

    def parameters_in_words(self) -> list[Paragraph]:
        return []

    def document(self) -> Document:
        return Document(tree_blocks(self, self.show), self.title)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Without this, Hypothesis prints every field of a failing example."""
        printer.text(repr(self))

    def __repr__(self) -> str:
        return f"<Tree of {len(self.nodes):,} nodes for {', '.join(self.players)}>"
