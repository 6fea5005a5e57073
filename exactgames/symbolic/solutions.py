"""The value and the equilibria of a game with parameters, case by case."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from ..algebra.notation import expression_formula, expression_text
from ..algebra.polynomials import Values
from ..algebra.to_sympy import sympy_expression
from ..base.errors import InputError
from ..model.assurance import Statement
from ..model.frames import Labelled
from ..model.named_equilibria import named_equilibria
from ..model.result import Findings
from ..model.views import profile_in_brackets, who_plays_what
from ..render import Block, Bullets, Document, Inline, Math, Paragraph, Strong
from ..render.document import joined
from .cases import BaseCase, Cases, find_cases
from .equilibrium_search import (
    EquilibriumQuestion,
    ExtremeEquilibria,
    MixPair,
    MixPairs,
    OptimalPair,
    convex_sets,
    pairs_as_json,
)
from .game import ParametricGame, require_parametric
from .pure import pure_equilibria

if TYPE_CHECKING:
    from ..render.figure import Figure


@dataclass(frozen=True)
class Equilibrium:
    """An equilibrium and its payoffs, in SymPy expressions."""

    row: tuple[Any, ...]
    col: tuple[Any, ...]
    payoffs: tuple[Any, ...]

    @property
    def strategies(self) -> tuple[tuple[Any, ...], ...]:
        return self.row, self.col

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        return iter(self.strategies)


class Case(BaseCase[MixPairs]):
    @property
    def equilibria(self) -> tuple[Equilibrium, ...]:
        write = partial(sympy_expression, symbols=self.game.symbols)
        return tuple(Equilibrium(*map(tuple, pair.written(write))) for pair in self.answer)

    @property
    def value(self) -> Any:
        """The row player's value, or None unless the game is constant-sum."""
        return self.equilibria[0].payoffs[0] if self.game.is_constant_sum else None

    @property
    def row(self) -> tuple[Any, ...]:
        return self.equilibria[0].row

    @property
    def col(self) -> tuple[Any, ...]:
        return self.equilibria[0].col

    def as_json(self) -> dict[str, Any]:
        write = partial(expression_text, point=self.part.point)
        pairs = (pair.written(write) for pair in self.answer)
        listed = [{"strategies": mixes, "payoffs": payoffs} for *mixes, payoffs in pairs]
        value = write(self.answer[0].payoffs[0]) if self.game.is_constant_sum else None
        return super().as_json() | {"value": value, "equilibria": listed}


@dataclass(frozen=True, repr=False)
class Solution(Cases[Case], Labelled):
    """A sequence of cases. `complete` if they list every extreme equilibrium everywhere."""

    is_exhaustive: bool
    is_symmetric: bool = False

    @property
    def complete(self) -> bool:
        return self.is_exhaustive and not self.is_symmetric and not self.open_parts

    @property
    def value(self) -> Any:
        """The cases' values as one SymPy expression, or None unless the game is constant-sum."""
        import sympy

        if not self.game.is_constant_sum or not self.cases:
            return None
        return sympy.Piecewise(*((case.value, sympy.And(*case.when)) for case in self.cases))

    @property
    def statements(self) -> tuple[Statement, ...]:
        holds = "each is an equilibrium"
        if self.game.is_constant_sum:
            holds = "each value and strategy is right"
        listed = [pairs_as_json(self.game, case.answer) for case in self]
        statements = self._throughout(holds, "parametric-cases", listed)
        if not (self.is_exhaustive and self):
            return statements
        if any(pair.links for case in self for pair in case.answer):
            rest = "the mixtures are equilibria, and that there are no others,"
            return *statements, Statement(rest)
        return *statements, Statement("there are no others")

    def plot(self) -> Figure:
        """The value against the one parameter. It shows itself in a notebook, and has `save`."""
        from .plot import value_figure

        if len(self.game.parameters) != 1 or not self.game.is_constant_sum or not self.cases:
            raise InputError("a plot needs the value of a constant-sum game with one parameter")
        return value_figure(self.game, [(case.part, case.answer[0].payoffs[0]) for case in self])

    def to_dict(self) -> dict[str, Any]:
        return named_equilibria(self.as_json(), self.game)

    def as_json(self) -> dict[str, Any]:
        data = super().as_json()
        if self.is_exhaustive:
            for entry, case in zip(data["cases"], self.cases, strict=True):
                sets = convex_sets(case.answer)
                entry |= {"finite": max(map(len, sets)) == 1, "convex_sets": sets}
        return data | {"complete": self.complete}

    def document(self) -> Document:
        def gist(case: Case) -> Hashable:
            return tuple((pair.probabilities, pair.payoffs, pair.links) for pair in case.answer)

        return self._case_by_case(gist, self._describe)

    def _describe(self, case: Case) -> list[Block]:
        game, point, pairs = self.game, case.part.point, case.answer
        words: list[Inline] = []
        if game.is_constant_sum:
            value = Math(expression_formula(pairs[0].payoffs[0], point))
            words += [Strong(["Value ", value]), f" to {game.players[0]}"]
            if not self.is_exhaustive:
                return [Paragraph(words), Bullets(_plays(game, pairs[0], point))]
            words.append(". ")
        kind = "symmetric " if self.is_symmetric else ""
        sets = [group for group in convex_sets(pairs) if len(group) > 1]
        if not self.is_exhaustive:
            words.append("One equilibrium is:")
        elif len(pairs) == 1:
            words.append(f"There is one {kind}equilibrium:")
        elif sets:
            words.append(f"There are infinitely many {kind}equilibria. The extreme ones are:")
        else:
            words.append(f"There are {len(pairs)} {kind}equilibria:")
        lines: list[Inline] = []
        for k, pair in enumerate(pairs, 1):
            plays = joined(_plays(game, pair, point), "; ")
            if all(len(mix.support) == 1 for mix in pair.mixes):
                named = zip(game.strategies, pair.mixes, strict=True)
                plays = profile_in_brackets(labels[mix.support[0]] for labels, mix in named)
            elif self.is_symmetric or len(set(zip(pair.mixes, game.strategies, strict=True))) == 1:
                plays = ["Both play ", pair.mixes[0].in_words(game.strategies[0], point)]
            payoffs = joined([Math(expression_formula(entry, point)) for entry in pair.payoffs])
            lines.append([f"({k}) " if sets else "", plays, ", with payoffs (", payoffs, ")"])
        blocks: list[Block] = [Paragraph(words), Bullets(lines)]
        if sets:
            groups = [["of ", joined([f"({k + 1})" for k in own], last=" and ")] for own in sets]
            mixtures = joined(groups, "; and ")
            blocks.append(Paragraph(["The others are all the mixtures ", mixtures, "."]))
        return blocks


def minimax(game: ParametricGame, *, time_limit: float | None = None) -> Solution:
    """A sequence of cases, each with the `value` of a constant-sum `game`, and `row` and `col`.

    What is not settled after `time_limit` seconds is listed as `undecided`.
    """
    require_parametric(game, "minimax")
    if not game.is_constant_sum:
        raise InputError("minimax needs a constant-sum game, but the payoffs' sum varies by cell")
    return _solution(OptimalPair(game), time_limit)


def equilibria(game: ParametricGame, *, time_limit: float | None = None) -> Solution:
    """A sequence of cases, each with `when` it applies and all the extreme `equilibria` of `game`.

    What is not settled after `time_limit` seconds is listed as `undecided`.
    """
    return _solution(ExtremeEquilibria(game), time_limit)


def symmetric_equilibria(game: ParametricGame, *, time_limit: float | None = None) -> Solution:
    """All extreme equilibria in which both play the same mix."""
    return _solution(ExtremeEquilibria(game, symmetric=True), time_limit)


def solve(
    game: ParametricGame,
    *,
    pure: bool = False,
    all: bool = False,
    one: bool = False,
    symmetric: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> Findings:
    """The game and its cases. `certify` changes nothing: all that can be certified is."""
    if pure:
        return Findings.of(pure_equilibria(game, time_limit), game)
    if game.is_constant_sum and len(game.players) == 2 and not (all or symmetric):
        solution = minimax(game, time_limit=time_limit)
    else:
        solution = _solution(ExtremeEquilibria(game, first=one, symmetric=symmetric), time_limit)
    return Findings.of(solution, game)


def _solution(question: EquilibriumQuestion, time_limit: float | None) -> Solution:
    fields = find_cases(question, Case, time_limit)
    return Solution(*fields, question.is_exhaustive, question.symmetric)


def _plays(game: ParametricGame, pair: MixPair, point: Values | None) -> list[Inline]:
    mixes = zip(pair.mixes, game.strategies, strict=True)
    return who_plays_what(game.players, [mix.in_words(labels, point) for mix, labels in mixes])
