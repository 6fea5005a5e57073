"""The result of a search for the Nash equilibria of a two-player game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from ...base.deadline import Deadline
from ...base.numbers import write_numbers
from ...base.options import option
from ...base.words import abridged, plural
from ...model.assurance import Quality, Statement
from ...model.certificate import Certificate
from ...model.frames import Labelled
from ...model.game import Game
from ...model.listing import Listing
from ...model.result import Result
from ...render import Block, Document, Inline, Paragraph, Strong
from ..profiles import Equilibrium, certify_equilibria, count_inferred, equilibria_as_json
from .convex_sets import Component, ConvexSet, components_of
from .degeneracy import Degeneracy, Ties, all_ties, ties_in_sight
from .sizes import EXAMINABLE_VERTICES, is_searchable
from .views import (
    components_in_words,
    degeneracy_in_words,
    listing_of,
    optimal_sets_in_words,
    sets_in_words,
)


@dataclass(frozen=True, repr=False)
class Equilibria(Result, Listing[Equilibrium], Labelled):
    """Extreme equilibria: pure ones first, then by the size of the supports and by position.

    `complete` says that every extreme equilibrium is here; if a search ended early, `stopped` says
    why.
    """

    game: Game
    extreme: tuple[Equilibrium, ...]
    complete: bool
    certificate: Certificate | None = field(compare=False)
    stopped: str | None = None
    # The time that a large game's degeneracy may take to settle, if it is asked for.
    _spare_seconds: float = field(default=0, compare=False)

    complete_kind: ClassVar[str] = "all-equilibria"  # the claim that none is missing

    def __len__(self) -> int:
        return len(self.extreme)

    def _item(self, position: int) -> Equilibrium:
        return self.extreme[position]

    def __iter__(self) -> Iterator[Equilibrium]:
        return iter(self.extreme)

    @property
    def is_degenerate(self) -> bool | None:
        """Whether the game is degenerate, or None if that is not settled."""
        return self._ties.is_degenerate

    @property
    def degeneracy(self) -> Degeneracy | None:
        return self._ties.witness

    @cached_property
    def _ties(self) -> Ties:
        ties = self._quick_ties
        is_affordable = self._spare_seconds and is_searchable(self.game.shape, EXAMINABLE_VERTICES)
        if ties.is_degenerate is None and is_affordable:
            with Deadline(self._spare_seconds):
                ties = all_ties(self.game)
        return ties

    @cached_property
    def _quick_ties(self) -> Ties:
        # Worked out only when asked for, since it can take longer than finding the equilibria.
        if not self.complete and not self.stopped:
            return Ties()
        if self.complete and is_searchable(self.game.shape):
            return all_ties(self.game)
        return ties_in_sight(self.game, self)

    @property
    def is_finite(self) -> bool:
        """Whether the listed equilibria are isolated from one another."""
        return len(self.components) == len(self)

    @cached_property
    def convex_sets(self) -> tuple[ConvexSet, ...]:
        """The maximal ones. They may overlap."""
        return tuple(convex for component in self.components for convex in component.convex_sets)

    @cached_property
    def components(self) -> tuple[Component, ...]:
        return components_of(self)

    @property
    def statements(self) -> tuple[Statement, ...]:
        listed = {"equilibria": [item.as_json() for item in self]}
        which = "this" if len(self) == 1 and not self.complete else "each"
        kinds = "equilibria", self.complete_kind
        each = Statement(f"{which} is an equilibrium", {"kind": kinds, **listed})
        if not self.complete:
            return (each,) if self else ()
        advice = f"{option('--certificate FILE', 'certify=True')} certifies it"
        claim = {"kind": self.complete_kind, **listed}
        count = count_inferred(len(self) if self.is_finite else None)
        inferred = count if self.complete_kind == "all-equilibria" else ""
        return each, Quality("completeness", claim, advice=advice, inferred=inferred)

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    def to_dict(self) -> dict[str, Any]:
        return {"complete": self.complete, "equilibria": [item.to_dict() for item in self]}

    def as_json(self) -> dict[str, Any]:
        """A convex set or a component is a list of positions in `equilibria`."""
        position = {id(item): k for k, item in enumerate(self)}
        data = equilibria_as_json(self.game, self) | {"complete": self.complete}
        data |= super().as_json() | {"stopped": self.stopped, "degenerate": self.is_degenerate}
        if witness := self.degeneracy:
            data["degeneracy"] = {
                "player": witness.player,
                "strategy": write_numbers(witness.mix),
                "best_replies": list(witness.best_replies),
            }
        if self.complete:
            data["finite"] = self.is_finite
            for key, groups in ("convex_sets", self.convex_sets), ("components", self.components):
                data[key] = [[position[id(item)] for item in own.equilibria] for own in groups]
        return data

    def document(self) -> Document:
        blocks = self._answer() if self else []
        if self.stopped:
            blocks.append(Paragraph([Strong("The search is incomplete"), f": {self.stopped}."]))
        return Document(blocks)

    def further(self) -> list[Block]:
        """How the equilibria hang together, and whether the game is degenerate."""
        blocks: list[Block] = []
        if self.complete and not self.is_finite:
            pure = sum(item.is_pure for item in self)
            sets = plural(len(self.convex_sets), "maximal convex set")
            components = plural(len(self.components), "connected component")
            extreme = f"There are {len(self)} extreme equilibria ({pure} pure)"
            blocks.append(Paragraph(f"{extreme}, which span {sets} in {components}."))
            blocks += components_in_words(self._players, self.components)
        is_degenerate, witness = self._quick_ties
        if witness:
            blocks.append(Paragraph(degeneracy_in_words(self.game, witness)))
        elif is_degenerate is False:
            blocks.append(Paragraph("The game is not degenerate."))
        elif self.complete:
            blocks.append(Paragraph("Whether the game is degenerate was not examined in full."))
        return blocks

    @property
    def _players(self) -> Sequence[str]:
        return self.game.players

    def _answer(self) -> list[Block]:
        if self.complete and self.game.is_constant_sum:
            (convex,) = self.convex_sets
            return optimal_sets_in_words(self.game, convex)
        return self._listing("Nash")

    def _listing(self, adjective: str) -> list[Block]:
        """A count, and then the equilibria: in a table, or as sets if they are infinitely many."""
        noun = f"{adjective} equilibrium" if len(self) == 1 else f"{adjective} equilibria"
        pure = sum(item.is_pure for item in self)
        count: Inline
        if not self.complete:
            count = [Strong(f"Found {len(self)} {noun}"), ". There may be others."]
        elif self.is_finite:
            kinds = "pure" if pure else "mixed"
            if 0 < pure < len(self):
                kinds = f"{pure} pure and {len(self) - pure} mixed"
            count = [Strong(f"Exactly {len(self)} {noun}"), f": {kinds}."]
        else:
            count = [Strong(f"Infinitely many {noun}"), ":"]
            return [Paragraph(count), *sets_in_words(self._players, self.convex_sets)]
        return [Paragraph(count), *listing_of(self._players, self, numbered=True)]

    def __repr__(self) -> str:
        shown = ", ".join(abridged(self, repr, 4))
        noun = "equilibrium" if len(self) == 1 else "equilibria"
        return f"<{len(self)} extreme {noun}, complete={self.complete}: {shown}>"


def in_order(found: Iterable[Equilibrium]) -> tuple[Equilibrium, ...]:
    def key(item: Equilibrium) -> tuple[object, ...]:
        row, col = item.row.support, item.col.support
        return len(row) + len(col), row, col, tuple(item.row), tuple(item.col)

    return tuple(sorted(found, key=key))


def certify_some(game: Game, found: Sequence[Equilibrium]) -> Certificate | None:
    """A certificate that each is an equilibrium, unless none was found."""
    return certify_equilibria(game, found) if found else None
