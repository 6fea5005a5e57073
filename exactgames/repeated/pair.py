"""All that is known about one pair of strategies."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar

from ..base.deadline import all_or_nothing
from ..base.errors import InputError
from ..base.numbers import write_number
from ..model.assurance import Conclusion, Statement
from ..model.certificate import Certificate
from ..model.certify import certify
from ..model.game import Game
from ..model.requirements import GameLike
from ..model.result import Result
from ..render import Block, Bullets, Document, Inline, Math, Paragraph, Strong, Table
from ..render.document import joined
from .argument import Argument
from .built_in import automaton_of
from .conventions import Conventions
from .discounts import DiscountSet
from .functions import DiscountFunction, Value, read_discount, value_json
from .machines import Machine
from .numeric import discount_sets
from .parametric import parametric_sets
from .play import Play, Round
from .requirements import ParametricSet
from .stage import Stage, StageGame
from .views import (
    AtDiscount,
    deviation_in_words,
    deviation_line,
    path_blocks,
    strategies_in_words,
    value_in_words,
)

_ROUNDS_IN_JSON = 10


@dataclass(frozen=True)
class RepeatedPair(Result):
    """When two strategies are an equilibrium, and what they pay.

    `total`, `average` and `long_run` have an entry for each player.
    """

    kind: ClassVar[str] = "repeated"

    nash: DiscountSet | ParametricSet
    subgame_perfect: DiscountSet | ParametricSet
    total: tuple[DiscountFunction, ...]
    average: tuple[DiscountFunction, ...]
    long_run: tuple[Value, ...]
    discount: Fraction | None
    play: Play = field(repr=False)
    conventions: list[Inline] = field(repr=False, compare=False)
    certificate: Certificate = field(repr=False, compare=False)
    # The conventions without their reasons, which would give part of an exercise away.
    _terms: Sequence[Inline] = field(default=(), repr=False, compare=False)

    @property
    def game(self) -> StageGame:
        return self.play.stage.game

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = _claim(self.play, self.average, self.long_run, self.nash, self.subgame_perfect)
        return (Conclusion("these are the payoffs and discount factors", claim, about=self.game),)

    def path(self, rounds: int) -> list[Round]:
        """The first `rounds` of play."""
        if type(rounds) is not int or rounds < 0:
            raise InputError("the number of rounds must be a whole number, 0 or more")
        return self.play.rounds(rounds)

    def as_json(self) -> dict[str, Any]:
        sets = {"nash": self.nash, "subgame_perfect": self.subgame_perfect}
        cycle = self.play.cycle()
        data: dict[str, Any] = {
            "row": self.play.automata[0].name,
            "col": self.play.automata[1].name,
            **{key: found.as_json() for key, found in sets.items()},
            "deviations": {key: [d.as_json() for d in s.deviations] for key, s in sets.items()},
            "total": list(map(value_json, self.total)),
            "average": list(map(value_json, self.average)),
            "long_run": list(map(value_json, self.long_run)),
            "path": cycle and {"first": cycle[0], "cycle": cycle[1]},
            "rounds": [list(map(value_json, one.payoffs)) for one in self.path(_ROUNDS_IN_JSON)],
            **super().as_json(),
        }
        if self.discount is not None:
            data["at"] = {
                "discount": write_number(self.discount),
                "total": [value_json(f.at_discount(self.discount)) for f in self.total],
                "average": [value_json(f.at_discount(self.discount)) for f in self.average],
                **{key: found.json_at(self.discount) for key, found in sets.items()},
            }
        return data

    def document(self) -> Document:
        blocks: list[Block] = [
            Paragraph(joined([*strategies_in_words(self.play), *self.conventions], " ")),
            *argument_blocks(self),
        ]
        listed: list[Inline] = []
        for name, found in named_sets(self):
            blocks.append(Paragraph([Strong([name, " for ", found.in_words(), "."])]))
            if (lines := list(map(deviation_line, found.deviations))) and lines != listed:
                blocks.append(Bullets(listed := lines))
        blocks += [*path_blocks(self.play), totals_table(self), *verdict_blocks(self)]
        return Document(blocks, self.game.title)


def repeat(
    game: StageGame | GameLike,
    row: str | Machine,
    col: str | Machine | None = None,
    *,
    discount: Any = None,
    cooperate: Any = None,
    punish: Any = None,
    mix: Any = None,
    time_limit: float | None = None,
) -> RepeatedPair:
    """Two strategies in the infinitely repeated `game`. Without `col`, both players use `row`.

    The result has the discount factors at which they are `nash`, and `subgame_perfect`.
    A strategy is a Machine or a built-in name. `cooperate` is a pair of actions, `punish` a pair of
    actions or mixes, and `mix` what mix-until-win starts with. Text is read as on the command
    line. With `discount`, the result also shows what happens at that discount factor. If the
    work takes more than `time_limit` seconds, it raises UndecidedError.
    """
    conventions = Conventions(Stage.of(game), cooperate, punish, mix)
    with all_or_nothing("the search for best replies", time_limit):
        return analyse(conventions, row, row if col is None else col, discount)


def analyse(
    conventions: Conventions, row: str | Machine, col: str | Machine, discount: Any
) -> RepeatedPair:
    discount = None if discount is None else read_discount(discount)
    automata = automaton_of(row, conventions, 0), automaton_of(col, conventions, 1)
    conventions.require_mix_used()
    play = Play(conventions.stage, automata)
    total = play.total(0), play.total(1)
    average = tuple(function.averaged() for function in total)
    # In a finite chain the mean of the first n rounds tends to the same limit.
    long_run = tuple(function.at_discount(Fraction(1)) for function in average)
    game = play.stage.game
    nash, perfect, witness = (
        discount_sets(play) if isinstance(game, Game) else parametric_sets(play, game.point)
    )
    certificate = certify(game, _claim(play, average, long_run, nash, perfect), witness)
    words, terms = conventions.in_words(), conventions.in_words(reasons=False)
    return RepeatedPair(
        nash, perfect, total, average, long_run, discount, play, words, certificate, terms
    )


def _claim(
    play: Play,
    average: Sequence[DiscountFunction],
    long_run: Sequence[Value],
    nash: DiscountSet | ParametricSet,
    perfect: DiscountSet | ParametricSet,
) -> dict[str, Any]:
    return {
        "kind": "repeated" if isinstance(play.stage.game, Game) else "parametric-repeated",
        "machines": [automaton.as_json() for automaton in play.automata],
        "average": list(map(value_json, average)),
        "long_run": list(map(value_json, long_run)),
        "nash": nash.claim(),
        "subgame_perfect": perfect.claim(),
    }


def argument_blocks(pair: RepeatedPair) -> list[Block]:
    """The book's argument in short, if there is one."""
    argument = Argument.of(pair.play, pair.subgame_perfect)
    return [*argument.cooperation(), *argument.credibility()] if argument else []


def totals_table(pair: RepeatedPair) -> Table:
    rows: list[tuple[Inline, Sequence[Value]]] = [
        ("Discounted total", pair.total),
        ("Discounted average", pair.average),
        ("Long-run average", pair.long_run),
    ]
    if (discount := pair.discount) is not None:
        for name, functions in (("Total", pair.total), ("Average", pair.average)):
            heading: Inline = [name, " at ", Math("δ =", discount)]
            rows.append((heading, [function.at_discount(discount) for function in functions]))
    body = [[heading, *map(value_in_words, values)] for heading, values in rows]
    return Table([["", *pair.play.stage.players], *body])


def verdict_blocks(pair: RepeatedPair) -> list[Block]:
    if (discount := pair.discount) is None:
        return []
    lines: list[Inline] = []
    for name, found in named_sets(pair):
        line: list[Inline] = [name, ": ", found.verdict_at(discount), "."]
        if deviation := found.deviation_at(discount):
            gain = value_in_words(deviation.gain.at_discount(discount))
            line.append([" Indeed ", deviation_in_words(deviation, gain), "."])
        lines.append(line)
    return [AtDiscount.of(discount), Bullets(lines)]


def named_sets(pair: RepeatedPair) -> list[tuple[str, DiscountSet | ParametricSet]]:
    return [("A Nash equilibrium", pair.nash), ("Subgame perfect", pair.subgame_perfect)]
