"""The one reader of mixes and payoffs, given as text or as Python objects.

`MixReader` follows the grammar. A subclass says what a number is: here a rational, with or without
the slack of its rounding, and in `symbolic` an expression in a game's parameters.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from fractions import Fraction
from numbers import Integral
from typing import Any, Generic, TypeGuard, TypeVar

from ...algebra.parser import names_in, parse_expression
from ...base.errors import InputError
from ...base.numbers import to_fraction
from ...base.words import clip
from ...model.measured import advice_on_sum
from ...model.strategy import MixedStrategy
from .labelled import in_order, in_players_order
from .names import by_label, read_strategy
from .numbers import Written, read_number, values
from .payoffs import spell_payoffs
from .spelling import MixRules, Spelling
from .tokens import Phrase, plain

N = TypeVar("N")


class MixReader(ABC, Generic[N]):
    """Reads mixes and payoffs whose entries are numbers of type N."""

    # What messages call the things that are mixed.
    noun, nouns = "strategy", "strategies"

    @abstractmethod
    def number(self, source: object) -> N:
        """One weight or payoff, from text or from a Python number."""

    @abstractmethod
    def complement(self, weight: N) -> N:
        """One minus the weight."""

    @abstractmethod
    def shares(self, ratio: Sequence[N]) -> Sequence[N]:
        """The terms of a ratio, each divided by their sum."""

    def exact(self, number: N) -> Any:
        """The number alone, without anything on how it was written."""
        return number

    def is_number(self, text: str) -> bool:
        try:
            self._link(text)
        except InputError:
            return False
        return True

    def amount(self, source: object) -> N:
        """A number, or a chain such as "12/18 = 2/3 ≈ 0.67", every link of which must hold."""
        if not isinstance(source, str):
            return self.number(source)
        chain = Phrase.of(source := plain(source) if "\\" in source else source)
        if len(texts := [link.text for link in chain.split("=", "≈")]) == 1:
            return self.number(source)
        signs = ["=", *(sign for sign in chain.signs if sign in ("=", "≈"))]
        numbers = list(map(self._link, texts))
        for k, text in enumerate(texts[1:], 1):
            first, own = self.exact(numbers[0]), self.exact(numbers[k])
            is_near = _is_rounded(text, own, first)
            if own != first and not (is_near and "≈" in signs[: k + 1]):
                advice = ": write ≈ before a rounded number" if is_near else ""
                raise InputError(f"{clip(texts[0])} is not equal to {clip(text)}{advice}")
        return numbers[0]

    def _link(self, text: str) -> N:
        """In a chain a number may be worked out, as in (3 - 0)/(8 + 3). Alone it may not, since a
        spreadsheet's date would pass for a sum."""
        try:
            return self.number(text)
        except InputError:
            if names_in(text):
                raise
            return self.number(parse_expression(text, ()).constant)

    def rules(self, labels: Sequence[str]) -> MixRules:
        return MixRules(labels, self.is_number)

    def position(self, name: object, labels: Sequence[str]) -> int:
        """The strategy that a key of a dict, or a member of a set, names."""
        return read_strategy(name, labels, self.noun)

    def mix(self, source: object, labels: Sequence[str]) -> tuple[N, ...]:
        """A weight for each label. They need not be a distribution: marking says if they are."""
        if isinstance(source, str):
            return self._spelt(self.rules(labels).mix(source), len(labels))
        source = in_order(source, labels, self.noun)
        if isinstance(source, Integral):
            source = {source}
        if isinstance(source, Set):
            source = {name: Fraction(1, len(source)) for name in source}
        if isinstance(source, Mapping):
            given = {self.position(name, labels): weight for name, weight in source.items()}
            if len(given) < len(source):
                raise InputError(f"the same {self.noun} is given twice")
            source = [given.get(k, 0) for k in range(len(labels))]
        if not is_collection(source):
            raise InputError(
                f"a mix is text, a list of weights, a dict or a set, not {clip(source)}"
            )
        weights = tuple(map(self.number, source))
        if len(weights) != len(labels):
            raise InputError(f"{len(weights)} weights are given for {len(labels)} {self.nouns}")
        return weights

    def mixes(self, source: object, labels: Sequence[str]) -> list[tuple[N, ...]]:
        """One mix; or several, as "A or B" or as a list of lists, dicts or sets."""
        several: Sequence[object] = [source]
        if isinstance(source, str) and by_label(source, labels) is None:
            several = [own.text for own in Phrase.of(source, labels).split("or")]
            several = several if all(several) else [source]
        elif isinstance(source, Sequence) and source and all(map(is_collection, source)):
            several = source
        return [self.mix(one, labels) for one in several]

    def payoffs(self, source: object, players: Sequence[str]) -> tuple[N, ...]:
        """The first player's payoff, or one for each player; or none, if the source is None."""
        if (source := in_players_order(source, players)) is None:
            return ()
        if isinstance(source, str):
            source = spell_payoffs(source, players)
        payoffs = tuple(map(self.amount, source if is_collection(source) else [source]))
        if len(payoffs) not in (1, len(players)):
            raise InputError(f"give one number, or one for each of the {len(players)} players")
        return payoffs

    def _spelt(self, spelling: Spelling, count: int) -> tuple[N, ...]:
        weights: Sequence[N] = [self.amount(text) for text in spelling.weights.values()]
        if spelling.is_ratio:
            weights = self.shares(weights)
        given = dict(zip(spelling.weights, weights, strict=True))
        if spelling.rest is not None:
            given[spelling.rest] = self.complement(*weights)
        zero = self.number(0)
        return tuple(given.get(k, zero) for k in range(count))


class WrittenReader(MixReader[Written]):
    """Reads rationals, and keeps how far each may have been rounded."""

    def number(self, source: object) -> Written:
        return read_number(source)

    def exact(self, number: Written) -> Any:
        return number.value

    def complement(self, weight: Written) -> Written:
        return Written(1 - weight.value, weight.slack)

    def shares(self, ratio: Sequence[Written]) -> Sequence[Written]:
        if (total := sum(values(ratio))) <= 0:
            return ratio  # which will be found to be no distribution
        return [Written(term.value / total, term.slack / total) for term in ratio]

    def mix(self, source: object, labels: Sequence[str]) -> tuple[Written, ...]:
        if isinstance(source, Set | Mapping) and not source:
            raise InputError("name at least one strategy")
        return super().mix(source, labels)


class FractionReader(MixReader[Fraction]):
    """Reads rationals, and takes them as exact."""

    def number(self, source: object) -> Fraction:
        return read_number(source).value if isinstance(source, str) else to_fraction(source)

    def complement(self, weight: Fraction) -> Fraction:
        return 1 - weight

    def shares(self, ratio: Sequence[Fraction]) -> Sequence[Fraction]:
        total = sum(ratio)
        return [term / total for term in ratio] if total > 0 else ratio


def as_distribution(weights: Sequence[Fraction], labels: Sequence[str]) -> MixedStrategy:
    """The weights as a mixed strategy, or an InputError that says why they are none."""
    for label, weight in zip(labels, weights, strict=True):
        if weight < 0:
            raise InputError(f"the weight of {clip(label)} is negative")
    if (total := sum(weights)) != 1:
        raise InputError(f"the weights add up to {clip(total)}, not 1{advice_on_sum(total)}")
    return MixedStrategy(weights, labels)


def is_collection(source: object) -> TypeGuard[Iterable[object]]:
    is_scalar = isinstance(source, str) or getattr(source, "ndim", 1) == 0
    return isinstance(source, Iterable) and not is_scalar


def _is_rounded(text: str, own: Any, exact: Any) -> bool:
    """Whether the text, whose number is `own`, is a decimal for the exact number."""
    try:
        slack = read_number(text).slack
        return bool(own - slack <= exact <= own + slack)
    except (InputError, TypeError):  # one of them is a formula
        return False
