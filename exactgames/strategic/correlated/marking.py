"""Marking the claim that a distribution over outcomes is a correlated equilibrium."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from fractions import Fraction
from functools import partial
from numbers import Integral
from operator import contains
from typing import Any

from ...base.deadline import Deadline
from ...base.errors import InputError, located
from ...base.numbers import write_numbers
from ...formats.answers.mixes import FractionReader, as_distribution
from ...formats.answers.names import by_label, read_strategy
from ...formats.answers.numbers import with_decimal_point
from ...formats.answers.tokens import plain, split
from ...model.arrays import flat_position, flatten
from ...model.game import Game
from ...model.labels import sized
from ...model.payoffs import cells_of, is_keyed
from ...model.strategy import MixedStrategy
from ...model.verdict import Spoiler, Verdict, decided, refuted
from ...model.views import payoffs_in_brackets, shape_in_words
from ...render import Inline
from ..cells import outcome_in_words
from ..profiles import averages
from .equilibria import certify_correlated
from .incentives import Correlation, Deviation, Incentives


class DistributionReader(FractionReader):
    """Reads a table of probabilities, or a mix whose strategies are outcomes such as (Up, Left)."""

    noun, nouns = "outcome", "outcomes"

    def __init__(self, game: Game) -> None:
        self._game = game

    def position(self, name: object, labels: Sequence[str]) -> int:
        if not isinstance(name, tuple):
            return super().position(self._tidied(name) if isinstance(name, str) else name, labels)
        named = sized(name, len(self._game.shape), "an outcome's strategies")
        return flat_position(map(read_strategy, named, self._game.strategies), self._game.shape)

    def mix(self, source: object, labels: Sequence[str]) -> tuple[Fraction, ...]:
        if isinstance(source, str):
            text = self._tidied(plain(source, labels))
            named = self._spelt_outcome(split(text, ",", ";"))
            source = named or self._rows(text, labels) or text.replace("\n", "; ")
        elif isinstance(source, Mapping):
            source = source.get("distribution", source)
        elif hasattr(source, "columns") or is_keyed(source):
            source = self._by_outcome(source)
        if isinstance(source, Iterable) and not isinstance(source, str | Mapping | Set | Integral):
            shape, source = flatten(source)
            if len(shape) > 1 and shape != self._game.shape:
                given = "x".join(map(str, shape))
                raise InputError(
                    f"the table is {given}, but the game is {shape_in_words(self._game)}"
                )
        return super().mix(source, labels)

    def _by_outcome(self, given: Any) -> Mapping[Any, Any]:
        """A data frame, or a Series by outcome, as a dict by labels or else by positions."""
        cells = cells_of(given.stack() if hasattr(given, "columns") else given)
        named = {tuple(map(str, outcome)): weight for outcome, weight in cells.items()}
        known = self._game.strategies
        return named if all(all(map(contains, known, own)) for own in named) else cells

    def _spelt_outcome(self, names: Sequence[str]) -> str:
        """The label of the outcome with these strategies, or nothing if they name none."""
        found = list(map(by_label, names, self._game.strategies))
        outcome = tuple(k for k in found if k is not None)
        is_named = len(outcome) == len(names) == len(self._game.shape)
        return outcome_in_words(self._game, outcome) if is_named else ""

    def _tidied(self, text: str) -> str:
        """The text, with outcomes such as (up,left), or UL for single letters, spelt as labels."""

        def tidy(match: re.Match[str]) -> str:
            names = split(match[1], ",") if match[1] else _letters(match[0])
            return self._spelt_outcome(names) or match[0]

        return re.sub(r"\(([^()]*)\)|\b[^\W\d_]+\b", tidy, text)

    def _rows(self, text: str, labels: Sequence[str]) -> list[list[str]]:
        """The entries of a table of numbers, by rows; none if the text is no such table."""
        if len(self._game.shape) > 2 or text in labels:
            return []
        lines = [line.strip("[](), \t\r") for line in re.split(r"[;\n]|[\])]\s*,?\s*[\[(]", text)]
        lines = self._without_names([line for line in lines if line])
        if len(lines) < 2 or re.search(r"[^\W\d]|[=:{]", " ".join(lines)):
            return []
        return [_entries(line, self._game.shape[1]) for line in lines]

    def _without_names(self, lines: list[str]) -> list[str]:
        """A table's lines, less its margins if those are the strategies' names in order."""
        rows, cols = self._game.strategies
        if len(lines) != len(rows) + 1 or lines[0].split() != " ".join(cols).split():
            return lines
        pairs = list(zip(lines[1:], rows, strict=True))
        if not all(line.startswith((f"{name} ", f"{name}\t")) for line, name in pairs):
            raise InputError("the rows of the table must have the game's names, in its order")
        return [line.removeprefix(name).strip() for line, name in pairs]


def _entries(line: str, count: int) -> list[str]:
    """Where spaces alone part the right number of entries, a comma between digits is decimal."""
    line = re.sub(r" ?/ ?", "/", line)
    if len(line.split()) == count:
        return [with_decimal_point(entry.rstrip(",")) for entry in line.split()]
    return re.split(r",?\s+|,", line)


def _letters(word: str) -> Sequence[str]:
    """A word in capitals may name an outcome. One such as "on" is part of the notation."""
    return word if word.isupper() else ()


def check(
    game: Game,
    *,
    coarse: bool = False,
    profile: object = None,
    value: object = None,
    time_limit: float | None = None,
) -> Verdict:
    """`profile` is the distribution, and `value` what it is said to pay."""
    Deadline(time_limit)  # It refuses a bad limit, but this check is too quick to need one.
    incentives, reader = Incentives(game, coarse), DistributionReader(game)
    if profile is None:
        raise InputError("give a probability for each outcome, as 'profile'")
    with located("profile"):
        mix = as_distribution(reader.mix(profile, incentives.outcomes), incentives.outcomes)
    with located("value"):
        claimed = reader.payoffs(value, game.players)
    gains = [averages(row, mix)[0] for row in incentives.gains]
    if max(gains, default=0) > 0:
        return _disobeyed(incentives, mix, incentives.deviations[gains.index(max(gains))])
    return _obeyed(incentives, incentives.correlation(mix), claimed)


check_coarse = partial(check, coarse=True)


def _obeyed(incentives: Incentives, found: Correlation, claimed: Sequence[Fraction]) -> Verdict:
    is_right = found.payoffs[: len(claimed)] == tuple(claimed)
    why = "ignoring the recommendations" if incentives.coarse else "disobeying a recommendation"
    paid = [" It pays " if is_right else " But it pays ", payoffs_in_brackets(found.payoffs), "."]
    words: Inline = [
        f"This is a {incentives.name} equilibrium: nobody gains by {why}.",
        Spoiler(paid, "" if is_right else " But it does not pay what the answer says."),
    ]
    certificate = certify_correlated(incentives, [found], [], "some")
    return decided(is_right, incentives.game, words, certificate, incentives.claim([found]))


def _disobeyed(incentives: Incentives, mix: MixedStrategy, deviation: Deviation) -> Verdict:
    game, changes = incentives.game, incentives.changes(deviation)
    name, labels = game.players[deviation.player], game.strategies[deviation.player]
    chance = sum((mix[position] for position, _, _ in changes), Fraction(0))
    obeying = sum(mix[position] * payoff for position, payoff, _ in changes) / chance
    deviating = sum(mix[position] * payoff for position, _, payoff in changes) / chance
    witness = {"player": deviation.player, "instead": deviation.instead}
    who, instead = name, f"always playing {labels[deviation.instead]}"
    if deviation.told is not None:
        witness["told"] = deviation.told
        who, instead = (
            f"When told to play {labels[deviation.told]}, {name}",
            labels[deviation.instead],
        )
    words: Inline = [
        [f"This is not a {incentives.name} equilibrium. {who} expects ", obeying],
        [" from obeying, but ", deviating, f" from {instead}."],
    ]
    weights = write_numbers(mix)
    claim = {"kind": "not-correlated", "concept": incentives.concept, "distribution": weights}
    return refuted(game, words, claim, **witness)
