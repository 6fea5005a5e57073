"""The equilibria of a two-player game as a set: extreme points, convex sets and components.

Join a row strategy to a column strategy if together they are an extreme equilibrium. The maximal
convex sets of equilibria are this graph's maximal complete bipartite subgraphs, and the set's
connected components are the graph's.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..linear.vertices import members
from ..model.certificate import Certificate
from ..model.game import Game
from ..model.listing import Listing
from ..model.numbers import write_numbers
from ..model.strategy import MixedStrategy
from ..render import Displayable, Document
from .best_reply_polytope import Degeneracy
from .profiles import Equilibrium


@dataclass(frozen=True)
class ConvexSet:
    """Every mixture of `rows` with every mixture of `cols` is an equilibrium."""

    rows: tuple[MixedStrategy, ...]
    cols: tuple[MixedStrategy, ...]
    equilibria: tuple[Equilibrium, ...] = field(repr=False)


@dataclass(frozen=True)
class Component(Listing[Equilibrium]):
    """A connected set of equilibria, as the sequence of its extreme ones."""

    equilibria: tuple[Equilibrium, ...]
    convex_sets: tuple[ConvexSet, ...] = field(repr=False)

    def __len__(self) -> int:
        return len(self.equilibria)

    def _item(self, position: int) -> Equilibrium:
        return self.equilibria[position]


@dataclass(frozen=True, repr=False)
class Equilibria(Displayable, Listing[Equilibrium]):
    """Extreme equilibria: pure ones first, then by the size of the supports and by position.

    `complete` says that every extreme equilibrium is here; if a search ended early, `stopped` says
    why. `is_degenerate` is None if that was not settled.
    """

    game: Game
    extreme: tuple[Equilibrium, ...]
    complete: bool
    certificate: Certificate | None = field(compare=False)
    is_degenerate: bool | None = None
    degeneracy: Degeneracy | None = None
    stopped: str | None = None

    def __len__(self) -> int:
        return len(self.extreme)

    def _item(self, position: int) -> Equilibrium:
        return self.extreme[position]

    def __iter__(self) -> Iterator[Equilibrium]:
        return iter(self.extreme)

    @property
    def is_finite(self) -> bool:
        """Whether the listed equilibria are isolated from one another."""
        return len(self.convex_sets) == len(self.components) == len(self)

    @cached_property
    def convex_sets(self) -> tuple[ConvexSet, ...]:
        """The maximal ones. They may overlap."""
        rows = _numbered(item.row for item in self)
        cols = _numbered(item.col for item in self)
        places = {(rows[item.row], cols[item.col]): k for k, item in enumerate(self)}
        partners = [0] * len(rows)
        for row, col in places:
            partners[row] |= 1 << col
        # The column sides are the intersections of the rows' sets of partners.
        sides: set[int] = set()
        for own in set(partners):
            sides |= {own, *(own & side for side in sides)} - {0}
        groups = (
            sorted(
                places[row, col]
                for row, own in enumerate(partners)
                if own & side == side
                for col in members(side)
            )
            for side in sides
        )
        return tuple(convex_set([self[k] for k in group]) for group in sorted(groups))

    @cached_property
    def components(self) -> tuple[Component, ...]:
        position = {id(item): k for k, item in enumerate(self)}
        leader = list(range(len(self)))

        def find(k: int) -> int:
            while leader[k] != k:
                k = leader[k]
            return k

        for convex in self.convex_sets:
            roots = {find(position[id(item)]) for item in convex.equilibria}
            first = min(roots)
            for root in roots:
                leader[root] = first
        groups: dict[int, tuple[list[Equilibrium], list[ConvexSet]]] = {}
        for k, item in enumerate(self):
            groups.setdefault(find(k), ([], []))[0].append(item)
        for convex in self.convex_sets:
            groups[find(position[id(convex.equilibria[0])])][1].append(convex)
        return tuple(Component(tuple(items), tuple(sets)) for items, sets in groups.values())

    def structure_as_json(self) -> dict[str, Any]:
        """Sets of equilibria are lists of positions in this sequence."""
        position = {id(item): k for k, item in enumerate(self)}
        data: dict[str, Any] = {"degenerate": self.is_degenerate}
        if witness := self.degeneracy:
            data["degeneracy"] = {
                "player": witness.player,
                "strategy": write_numbers(witness.mix),
                "best_replies": witness.best_replies,
            }
        if self.complete:
            data["finite"] = self.is_finite
            for key, groups in ("convex_sets", self.convex_sets), ("components", self.components):
                data[key] = [[position[id(item)] for item in own.equilibria] for own in groups]
        return data

    def document(self) -> Document:
        from .equilibrium_views import equilibria_document

        return equilibria_document(self)

    def __repr__(self) -> str:
        shown = ", ".join([*map(repr, self[:4]), *["..."] * (len(self) > 4)])
        return f"<{len(self)} extreme equilibria, complete={self.complete}: {shown}>"


def convex_set(items: Sequence[Equilibrium]) -> ConvexSet:
    rows, cols = _numbered(item.row for item in items), _numbered(item.col for item in items)
    return ConvexSet(tuple(rows), tuple(cols), tuple(items))


def in_order(found: Iterable[Equilibrium]) -> tuple[Equilibrium, ...]:
    def key(item: Equilibrium) -> tuple[object, ...]:
        row, col = item.row.support, item.col.support
        return len(row) + len(col), row, col, tuple(item.row), tuple(item.col)

    return tuple(sorted(found, key=key))


def _numbered(mixes: Iterable[MixedStrategy]) -> dict[MixedStrategy, int]:
    return {mix: k for k, mix in enumerate(dict.fromkeys(mixes))}
