"""The game whose strategies are numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, ClassVar, cast

from ..algebra import inputs
from ..algebra.domain import Domain
from ..algebra.names import declare
from ..algebra.notation import condition_text
from ..algebra.polynomials import Names, combined
from ..base.errors import InputError
from ..base.numbers import write_number
from ..model.decimals import holds_decimals
from ..model.kinds import BaseGame
from ..model.requirements import SomeGame
from ..render import Document
from ..render.displayable import keeps_decimals, with_decimals
from .grids import on_grid
from .notation.arguments import stage_lines, written
from .notation.building import Builder
from .notation.lines import Draft, line_kind, read_draft
from .rules import Rules
from .wording import describe


class ContinuousGame(BaseGame):
    """Each of the `stages` is text in the notation, or a dict {player: (choices, payoff), ...}.

    The choices are text, a SymPy symbol or relation, or a list of these. The payoff is text or a
    SymPy expression. Symbols that nobody chooses are parameters, as are `parameters` and the names
    in `assume`.
    """

    kind: ClassVar[str] = "continuous"

    draft: Draft
    rules: Rules
    symbols: tuple[Any, ...]  # the SymPy symbols that the user gave

    def __init__(
        self,
        *stages: str | Mapping[str, tuple[Any, Any]],
        parameters: str | Iterable[Any] | None = None,
        assume: Any = None,
    ) -> None:
        lines, given = stage_lines(stages)
        listed, assumed = inputs.several(parameters), inputs.several(assume)
        symbols = inputs.symbols_in([*given, *listed, *assumed])
        names = [name for item in listed for name in str(item).replace(",", " ").split()]
        lines += [f"param {', '.join(declare(names))}"] if names else []
        lines += [f"assume {written(item)}" for item in assumed]
        draft = read_draft(lines)
        chosen = [name for move in draft.moves for name in move.choices]
        if fixed := [symbol for symbol in symbols if str(symbol) not in chosen]:
            own = declare(map(str, fixed))
            signs = combined(c for symbol in fixed for c in inputs.declared_signs(symbol, own))
            lines += [f"param {', '.join(own)}", *(f"assume {condition_text(c)}" for c in signs)]
            draft = read_draft(lines)
        self._set(draft=draft, rules=Builder(draft).rules(), symbols=tuple(symbols))
        with_decimals(self, holds_decimals(stages))

    @property
    def title(self) -> str:
        return self.draft.title

    @property
    def players(self) -> tuple[str, ...]:
        """In the order of the payoffs. Each type of a player counts as one."""
        return self.rules.players

    @property
    def parameters(self) -> Names:
        return self.rules.parameters

    @property
    def default_concept(self) -> str:
        return "subgame-perfect" if len(self.rules.stages) > 1 else "nash"

    @cached_property
    def domain(self) -> Domain:
        """The values that the parameters may take."""
        if not (names := self.parameters):
            raise InputError("this game has no parameters")
        return Domain.of(names, [c.over(names) for c in self.rules.assumptions])

    @keeps_decimals
    def at(self, values: Mapping[Any, Any] | None = None, /, **named: Any) -> ContinuousGame:
        """The game for these `values` of the parameters, or `named` ones: `at(a=10, c=1)`."""
        point = self.domain.read_point([*(values or {}).items(), *named.items()])
        pairs = zip(self.parameters, point, strict=True)
        fixed = [f"let {name} = {write_number(value)}" for name, value in pairs]
        rest = [line for line in self.draft.lines if line_kind(line) != "param"]
        return ContinuousGame("\n".join([*fixed, *rest]))

    def grid(self, step: Any = None, /, **steps: Any) -> SomeGame:
        """The table in which each choice moves by `step`, or by the one named for it in `steps`."""
        return cast(SomeGame, on_grid(self.rules, self.title, {"": step, **steps}))

    def as_json(self) -> dict[str, Any]:
        """The game as certificates hold it."""
        return self.rules.as_json()

    def document(self) -> Document:
        return Document(describe(self.rules, bool(self.draft.types)), self.title)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ContinuousGame) and self.rules == other.rules

    def __hash__(self) -> int:
        return hash(self.rules.pieces)

    def __repr__(self) -> str:
        text = "\n".join(self.draft.lines)
        return f"ContinuousGame({text!r})"
