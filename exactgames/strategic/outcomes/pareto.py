"""Pareto-efficient outcomes, and the outcomes with the largest total, for any number of players.

Pure outcomes are compared with pure outcomes: a lottery over several may still be better for all.
"""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import compress, islice
from operator import ge
from typing import Any

from ...base.deadline import tick
from ...base.numbers import write_number
from ...base.words import abridged
from ...linear.scaling import Rational
from ...model.assurance import Conclusion, Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled
from ...model.game import Game
from ...model.listing import Listing
from ...model.requirements import GameLike, as_game
from ...model.result import Result
from ...render import Document, Paragraph
from ...render.document import joined
from ..cells import Outcome, named_outcome, outcome_list, outcome_name, scaled_tables

Payoffs = tuple[Rational, ...]


@dataclass(frozen=True)
class Pareto(Result, Listing[Outcome], Labelled):
    """A sequence of the efficient outcomes, each a position for every player. Those in
    `largest_total` are the ones whose payoffs add up to `total`, the most."""

    game: Game = field(repr=False)
    efficient: tuple[Outcome, ...]
    largest_total: tuple[Outcome, ...]
    total: Fraction
    certificate: Certificate = field(repr=False, compare=False)

    def __len__(self) -> int:
        return len(self.efficient)

    def _item(self, position: int) -> Outcome:
        return self.efficient[position]

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = _claim(self.efficient, self.largest_total, self.total)
        return (Conclusion("these are the efficient outcomes", claim),)

    def document(self) -> Document:
        game = self.game
        if len(self.largest_total) == len(game.tables[0]):
            words = "Every outcome is Pareto efficient, because the total is always "
            return Document([Paragraph([words, self.total, "."])])
        count = "One outcome is" if len(self) == 1 else f"{len(self)} outcomes are"
        shown = abridged(self.largest_total, lambda outcome: outcome_name(game, outcome))
        return Document(
            [
                Paragraph(f"{count} Pareto efficient:"),
                outcome_list(game, self.efficient),
                Paragraph(["The largest total is ", self.total, ", at ", joined(shown), "."]),
            ]
        )

    def to_dict(self) -> dict[str, Any]:
        return {"outcomes": [named_outcome(self.game, own) for own in self]}

    def as_json(self) -> dict[str, Any]:
        return {
            "pareto_efficient": [list(outcome) for outcome in self.efficient],
            "largest_total": [list(outcome) for outcome in self.largest_total],
        } | super().as_json()


def pareto(game: GameLike) -> Pareto:
    """The efficient outcomes of `game`, as a sequence of tuples with a position for each player."""
    game = as_game(game, "pareto")
    cells = list(zip(*scaled_tables(game), strict=True))
    distinct = dict.fromkeys(cells)
    better = _sweep(distinct) if len(game.shape) == 2 else _by_total(distinct)
    is_efficient = [cell not in better for cell in cells]
    efficient = tuple(compress(game.profiles(), is_efficient))
    frontier = list(compress(cells, is_efficient))
    most = max(map(sum, frontier))
    largest = tuple(compress(efficient, (sum(cell) == most for cell in frontier)))
    total = sum(game.payoff(*largest[0]), Fraction(0))
    claim = _claim(efficient, largest, total)
    place = {cell: k for k, cell in enumerate(frontier)}
    witness = {"better": [place[better[cell]] for cell in cells if cell not in place]}
    return Pareto(game, efficient, largest, total, certify(game, claim, witness))


def _claim(
    efficient: Iterable[Outcome], largest: Iterable[Outcome], total: Fraction
) -> dict[str, Any]:
    return {
        "kind": "pareto",
        "efficient": list(map(list, efficient)),
        "largest_total": list(map(list, largest)),
        "total": write_number(total),
    }


def _sweep(cells: Iterable[Payoffs]) -> dict[Payoffs, Payoffs]:
    """For each inefficient pair of payoffs, an efficient pair that improves on it."""
    # Only the best second payoff for each first one needs sorting.
    tops: dict[Rational, Rational] = {}
    for first, second in cells:
        if second > tops.setdefault(first, second):
            tops[first] = second
    leaders: dict[Rational, Payoffs] = {}
    leader = max(tops.items())
    for first in sorted(tops, reverse=True):
        if tops[first] > leader[1]:
            leader = first, tops[first]
        leaders[first] = leader
    return {cell: leaders[cell[0]] for cell in cells if cell != leaders[cell[0]]}


def _by_total(cells: Iterable[Payoffs]) -> dict[Payoffs, Payoffs]:
    """For each inefficient vector of payoffs, an efficient one that improves on it, which must have
    a larger total."""
    better: dict[Payoffs, Payoffs] = {}
    frontier: list[Payoffs] = []
    negated_totals: list[Rational] = []  # of the frontier; ascending, as bisect needs
    for cell in sorted(cells, key=sum, reverse=True):
        tick()
        larger = islice(frontier, bisect_left(negated_totals, -sum(cell)))
        if found := next((other for other in larger if all(map(ge, other, cell))), None):
            better[cell] = found
        else:
            frontier.append(cell)
            negated_totals.append(-sum(cell))
    return better
