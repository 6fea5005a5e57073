"""A game tree whose payoffs and probabilities are rational functions of parameters."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, Self

from ..algebra import inputs
from ..algebra.domain import Domain
from ..algebra.notation import expression_formula
from ..algebra.polynomials import Condition, Names, Values
from ..algebra.rational_functions import RationalFunction
from ..model.decimals import holds_decimals
from ..model.kinds import BaseGame
from ..render import Document, Inline, Math, Paragraph
from ..render.displayable import keeps_decimals, with_decimals
from ..symbolic.game import ParametricGame, parameter_names
from .notations.growing import Source, grow
from .notations.sources import from_nested
from .plans import strategic_form
from .structure import GameTree, InformationSet
from .tree import Tree
from .views import tree_blocks


class ParametricTree(BaseGame, GameTree[RationalFunction]):
    """Like `Tree`, with payoffs and probabilities in `data` that may be formulas such as "1 - p".

    `parameters` and `assume` declare the names, as for a `ParametricGame`. It is also assumed that
    no divisor is zero and no probability negative. `players` and `title` are as in `Tree`.
    """

    kind: ClassVar[str] = "parametric tree"
    default_concept: ClassVar[str] = "subgame-perfect"

    domain: Domain
    symbols: tuple[Any, ...]  # the SymPy symbols that the user gave

    def __init__(
        self,
        data: Any,
        *,
        parameters: str | Iterable[Any] | None = None,
        assume: Any = None,
        players: Iterable[object] | None = None,
        title: str = "",
    ) -> None:
        self._set(**vars(self.grown(from_nested(data, players, title), parameters, assume)))
        with_decimals(self, holds_decimals(data))

    @classmethod
    def grown(cls, source: Source[Any], parameters: Any, assume: Any) -> Self:
        listed, assumed = inputs.several(parameters), inputs.several(assume)
        names, symbols = parameter_names(listed, assumed), inputs.symbols_in([*listed, *assumed])
        structure = grow(source, partial(inputs.to_rational_function, names=names))
        weights = [weight for own in structure.sets for weight in own.probabilities]
        declared = inputs.all_assumed(symbols, assumed, names)
        declared += [Condition.of(w.numerator * w.denominator, ">=") for w in weights]
        functions = [*weights, *(payoff for payoffs in structure.payoffs for payoff in payoffs)]
        domain = Domain.of(names, declared, (d for each in functions for d in each.divisors))
        tree = cls.__new__(cls)
        tree._set(**vars(structure), domain=domain, symbols=tuple(symbols))
        return tree

    @property
    def parameters(self) -> Names:
        return self.domain.names

    @keeps_decimals
    def at(self, values: Mapping[Any, Any] | None = None, /, **named: Any) -> Tree:
        """The tree for these `values` of the parameters, or `named` ones: `at(x=2)`."""
        return self.at_point(self.domain.read_point([*(values or {}).items(), *named.items()]))

    def at_point(self, point: Values) -> Tree:
        sets = tuple(
            InformationSet(
                own.player, own.moves, tuple(p.at(point) for p in own.probabilities), own.name
            )
            for own in self.sets
        )
        payoffs = tuple(tuple(payoff.at(point) for payoff in own) for own in self.payoffs)
        return Tree.of(GameTree(self.players, sets, self.set_at, payoffs, self.title))

    @keeps_decimals
    def strategic_form(self, *, reduced: bool = False) -> ParametricGame:
        """The table of plans. If `reduced`, plans leave out where one's own moves never lead."""
        payoffs, strategies = strategic_form(self, reduced=reduced)
        return ParametricGame(
            *payoffs,
            parameters=[*self.symbols, *self.parameters],
            assume=list(map(str, self.domain.conditions)),
            players=self.players,
            strategies=strategies,
            title=self.title,
        )

    def as_json(self) -> dict[str, Any]:
        """The game as certificates hold it."""
        assumptions = sorted(map(str, self.domain.conditions))
        return {"parameters": list(self.parameters), "assumptions": assumptions} | self.written(str)

    @staticmethod
    def show(function: RationalFunction) -> Inline:
        """A payoff or a probability, as a document has it."""
        return Math(expression_formula(function))

    def parameters_in_words(self) -> list[Paragraph]:
        start = "The parameter is " if len(self.parameters) == 1 else "The parameters are "
        return [Paragraph([start, self.domain.names_in_words(), "."])]

    def document(self) -> Document:
        return Document([*tree_blocks(self, self.show), *self.parameters_in_words()], self.title)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ParametricTree) and self.as_json() == other.as_json()

    def __hash__(self) -> int:
        return hash(self.set_at)

    def __repr__(self) -> str:
        return f"<ParametricTree of {len(self.nodes):,} nodes in {', '.join(self.parameters)}>"
