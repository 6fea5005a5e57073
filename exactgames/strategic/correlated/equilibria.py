"""The best correlated equilibrium, each player's range of payoffs, and the extreme equilibria."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from ...base.deadline import Deadline
from ...base.errors import LimitError, located
from ...base.numbers import write_numbers
from ...base.options import option
from ...base.printing import alike
from ...base.words import MOST_LISTED, plural
from ...formats.answers.names import read_player
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.game import Game
from ...model.result import Findings, Result
from ...model.views import (
    equilibrium_table,
    fits_on_screen,
    left_out,
    matrices,
    mix_in_words,
    with_decimal,
)
from ...render import Block, Bullets, Document, Inline, Paragraph, Strong
from ...render.document import joined
from ..concepts import findings
from .incentives import Correlation, Incentives
from .polytope import Maximum, maximum, vertices

_MOST_OUTCOMES_FOR_VERTICES = 64


@dataclass(frozen=True, repr=False)
class CorrelatedEquilibria(Result):
    """`maxima` has the best equilibrium, and then the least and the most for each player in turn.
    It is shorter if the work `stopped`. `vertices` is None unless all were found."""

    incentives: Incentives
    best_for: int | None
    maxima: Sequence[Maximum]
    vertices: Sequence[Correlation] | None
    stopped: str | None
    certificate: Certificate | None

    @property
    def game(self) -> Game:
        return self.incentives.game

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    @property
    def complete(self) -> bool:
        return self.vertices is not None

    @property
    def listed(self) -> Sequence[Correlation]:
        return _listed(self.maxima, self.vertices)

    @property
    def ranges(self) -> list[tuple[Fraction, Fraction]]:
        pairs = zip(self.maxima[1::2], self.maxima[2::2], strict=False)
        return [(-least.value, most.value) for least, most in pairs]

    @property
    def statements(self) -> tuple[Statement, ...]:
        if not self.maxima:
            return ()
        claim = self.incentives.claim(self.listed)
        which = "each" if self.vertices else "this"
        bounds = claim | {"maxima": [own.as_claim() for own in self.maxima]}
        statements = [
            Statement(f"{which} is a {self.incentives.name} equilibrium", claim),
            Statement("none does better", bounds),
        ]
        if self.ranges:
            statements.append(Statement("each player's range of payoffs is exact", bounds))
        if self.complete:
            statements.append(Statement("no vertex is missing", claim | {"scope": "vertices"}))
        return tuple(statements)

    def as_json(self) -> dict[str, Any]:
        shape = self.game.shape
        return super().as_json() | {
            "equilibria": [item.as_json(shape) for item in self.listed],
            "complete": self.complete,
            "best": self.maxima[0].at.as_json(shape) if self.maxima else None,
            "ranges": list(map(write_numbers, self.ranges)),
            "stopped": self.stopped,
        }

    def document(self) -> Document:
        blocks = self.best_in_words() if self.maxima else []
        if self.vertices:
            count = Strong(f"Exactly {plural(len(self.vertices), 'vertex', 'vertices')}")
            lead: Inline = [count, f". The {self.incentives.name} equilibria are their mixtures."]
            shown = self.vertices[:MOST_LISTED]
            rows = [[mix_in_words(item.distribution), joined(item.payoffs)] for item in shown]
            blocks += [Paragraph(lead), equilibrium_table(["Distribution"], rows, numbered=True)]
            blocks += left_out(len(self.vertices) - len(rows))
        return Document(blocks)

    def further(self) -> list[Block]:
        return self.ranges_in_words()

    def best_in_words(self) -> list[Block]:
        game, best = self.game, self.maxima[0]
        aim = "total" if self.best_for is None else f"payoff to {game.players[self.best_for]}"
        lead: Inline = [
            Strong(
                [
                    f"The largest {aim} in a {self.incentives.name} equilibrium is ",
                    with_decimal(best.value),
                ]
            ),
            [". One that reaches it pays (", joined(list(map(with_decimal, best.at.payoffs))), ")"],
        ]
        distribution = best.at.distribution
        if len(game.players) > 2 or not fits_on_screen(game) or len(distribution.support) == 1:
            return [Paragraph([lead, ". It recommends ", mix_in_words(distribution), "."])]
        table = matrices(game.players, game.strategies, alike(list(distribution)))
        return [Paragraph([lead, ", and has these probabilities:"]), table]

    def ranges_in_words(self) -> list[Block]:
        lines: list[Inline] = [
            [f"{name} gets ", with_decimal(least)]
            if least == most
            else [f"{name} gets from ", with_decimal(least), " to ", with_decimal(most)]
            for name, (least, most) in zip(self.game.players, self.ranges, strict=False)
        ]
        lead = Paragraph(f"Over all {self.incentives.name} equilibria:")
        return [lead, Bullets(lines)] if lines else []


def solve(
    game: Game,
    *,
    coarse: bool = False,
    all: bool = False,
    best_for: int | str | None = None,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> Findings:
    """`certify` changes nothing: everything is certified."""
    with located("the player"):
        player = None if best_for is None else read_player(best_for, game.players)
    incentives, deadline = Incentives(game, coarse), Deadline(time_limit)
    return findings(correlated_equilibria(incentives, deadline, player, all), game)


solve_coarse = partial(solve, coarse=True)


def correlated_equilibria(
    incentives: Incentives,
    deadline: Deadline,
    best_for: int | None = None,
    with_vertices: bool = False,
) -> CorrelatedEquilibria:
    if with_vertices and len(incentives.outcomes) > _MOST_OUTCOMES_FOR_VERTICES:
        raise LimitError(
            f"vertices are listed for up to {_MOST_OUTCOMES_FOR_VERTICES} outcomes, and this game "
            f"has {len(incentives.outcomes):,}: leave out {option('--all', 'all')}"
        )
    players = range(len(incentives.game.players))
    aims = [tuple(int(best_for in (None, k)) for k in players)]
    aims += [tuple(sign * int(k == own) for k in players) for own in players for sign in (-1, 1)]
    maxima = deadline.gather(maximum(incentives, weights) for weights in aims)

    corners = None
    if with_vertices and not deadline.stopped:
        try:
            with deadline:
                corners = vertices(incentives)
        except LimitError as error:
            deadline.stopped = str(error)
    certificate = None
    if maxima:
        scope = "vertices" if corners else "some"
        certificate = certify_correlated(incentives, _listed(maxima, corners), maxima, scope)
    return CorrelatedEquilibria(
        incentives, best_for, maxima, corners, deadline.stopped, certificate
    )


def certify_correlated(
    incentives: Incentives, listed: Sequence[Correlation], maxima: Sequence[Maximum], scope: str
) -> Certificate:
    claim = incentives.claim(listed) | {"scope": scope, "maxima": [m.as_claim() for m in maxima]}
    return certify(incentives.game, claim, {"maxima": [own.as_witness() for own in maxima]})


def _listed(
    maxima: Sequence[Maximum], corners: Sequence[Correlation] | None
) -> Sequence[Correlation]:
    return corners or [best.at for best in maxima[:1]]
