"""What a profile pays, and how far it is from an equilibrium, in the game's own units."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from operator import mul
from typing import Any, NoReturn

from ..base.errors import InputError, located
from ..base.numbers import write_number, write_numbers
from ..base.printing import approximately
from ..base.words import clip, plural
from ..formats.answers.labelled import in_players_order
from ..formats.answers.mixes import FractionReader, is_collection
from ..model.assurance import Statement
from ..model.frames import Labelled, named
from ..model.game import Game
from ..model.result import Result
from ..render import Block, Document, Inline, Name, Paragraph, Table
from .profiles import pure_payoffs

# Enough for a softmax in single precision.
_ROUNDING = Fraction(1, 10**6)


@dataclass(frozen=True, repr=False)
class Evaluation(Result, Labelled):
    """What each player expects from a profile, and would gain by a best reply to the others.

    A best reply is a strategy's position, or in a tree a move's position for each of the player's
    information sets. `adjustment` is the most by which a weight was changed to get distributions.
    """

    players: tuple[str, ...]
    payoffs: tuple[Fraction, ...]
    gains: tuple[Fraction, ...]
    best_replies: tuple[int | tuple[int, ...], ...]
    adjustment: Fraction

    @property
    def nash_conv(self) -> Fraction:
        """The sum of the gains, which is 0 exactly in a Nash equilibrium."""
        return sum(self.gains, Fraction(0))

    @property
    def exploitability(self) -> Fraction:
        """The sum of the gains over the number of players, as in OpenSpiel."""
        return self.nash_conv / len(self.players)

    @property
    def statements(self) -> tuple[Statement, ...]:
        return (Statement("the profile has these payoffs and gains"),)

    def to_dict(self) -> dict[str, Any]:
        return {
            "payoffs": named(self.players, self.payoffs),
            "gains": named(self.players, self.gains),
            "nash_conv": self.nash_conv,
            "exploitability": self.exploitability,
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "payoffs": write_numbers(self.payoffs),
            "gains": write_numbers(self.gains),
            "best_replies": [k if isinstance(k, int) else list(k) for k in self.best_replies],
            "nash_conv": write_number(self.nash_conv),
            "exploitability": write_number(self.exploitability),
            "adjustment": write_number(self.adjustment),
            **super().as_json(),
        }

    def document(self) -> Document:
        rows: list[list[Inline]] = [["Player", "Expects", "Gains by a best reply"]]
        for name, payoff, gain in zip(self.players, self.payoffs, self.gains, strict=True):
            rows.append([Name(name), payoff, gain])
        words: Inline = [
            ["The gains add up to ", self.nash_conv, " (NashConv). "],
            ["The exploitability, which is their mean, is ", self.exploitability, "."],
        ]
        blocks: list[Block] = [Table(rows), Paragraph(words)]
        if self.adjustment:
            most = approximately(self.adjustment)
            blocks.append(Paragraph(f"To add up to 1, weights were changed by at most {most}."))
        return Document(blocks)

    def __repr__(self) -> str:
        figure = f"about {approximately(self.exploitability)}" if self.exploitability else "0"
        return f"<Evaluation: exploitability {figure}>"


class RoundedMixes:
    """Reads mixes that rounding may have kept from being distributions, and repairs them.

    The largest weights make up the difference. Dividing by the sum would give each information set
    a denominator of its own, and a tree's payoffs thousands of digits.
    """

    def __init__(self) -> None:
        self.adjustment = Fraction(0)

    def read(self, source: object, labels: Sequence[str]) -> tuple[Fraction, ...]:
        given = FractionReader().mix(source, labels)
        if (least := min(given)) < -_ROUNDING:
            raise InputError(f"the weight of {clip(labels[given.index(least)])} is negative")
        weights = [max(weight, Fraction(0)) for weight in given]
        largest, total = max(weights), sum(weights, Fraction(0))
        change = (1 - total) / weights.count(largest)
        if abs(total - 1) > _ROUNDING or largest + change < 0:
            raise InputError(
                f"the weights add up to {approximately(total)}, which is further from 1 than "
                "rounding explains: divide them by their sum"
            )
        self.adjustment = max(self.adjustment, abs(change), -least)
        return tuple(weight + change if weight == largest else weight for weight in weights)


def is_ordered(given: object) -> bool:
    """Whether it can be read as a list."""
    return is_collection(given) and not isinstance(given, Set | Mapping)


def by_player(profile: Any, players: Sequence[str]) -> list[Any]:
    """Each player's part of a list, of a dict by name, or of an equilibrium that was found."""
    if hasattr(profile, "action_probabilities"):
        raise InputError("convert OpenSpiel's policy with exactgames.testing.openspiel_profile")
    profile = in_players_order(getattr(profile, "strategies", profile), players)
    listed = list(islice(profile, len(players) + 1)) if is_ordered(profile) else []
    if len(listed) == len(players):
        return listed
    raise InputError(
        f"a profile is a list or a dict with one strategy for each of "
        f"{plural(len(players), 'player')}: {', '.join(map(clip, players))}"
    )


def evaluate(game: Game, profile: Any = None) -> Evaluation:
    reader, mixes = RoundedMixes(), []
    parts = by_player(profile, game.players)
    for name, part, labels in zip(game.players, parts, game.strategies, strict=True):
        with located(clip(name)):
            mixes.append(reader.read(part, labels))
    return evaluate_mixes(game, mixes, reader.adjustment)


def evaluate_mixes(
    game: Game, mixes: Sequence[Sequence[Fraction]], adjustment: Fraction = Fraction(0)
) -> Evaluation:
    payoffs, gains, replies = [], [], []
    for player, mix in enumerate(mixes):
        earned = pure_payoffs(game, player, [*mixes[:player], *mixes[player + 1 :]])
        payoffs.append(sum(map(mul, mix, earned), Fraction(0)))
        gains.append(max(earned) - payoffs[-1])
        replies.append(earned.index(max(earned)))
    return Evaluation(game.players, tuple(payoffs), tuple(gains), tuple(replies), adjustment)


def refuse_parameters(game: object, profile: Any = None) -> NoReturn:
    raise InputError("evaluate needs numbers: give each parameter a value with game.at(...)")
