"""Mixes and payoffs whose entries may be expressions in a game's parameters."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from numbers import Integral
from operator import sub, truediv
from typing import Any

from ..algebra.inputs import to_rational_function
from ..algebra.parser import combine
from ..algebra.polynomials import Names
from ..algebra.rational_functions import RationalFunction
from ..base.errors import InputError
from ..formats.answers.mixes import MixReader
from ..formats.answers.names import by_name
from ..formats.answers.numbers import ENDLESS_DECIMAL, read_number
from ..formats.answers.tokens import inside


class ExpressionReader(MixReader[RationalFunction]):
    """Reads rational functions of the parameters."""

    def __init__(self, parameters: Names) -> None:
        self._parameters = parameters

    def number(self, source: object) -> RationalFunction:
        if isinstance(source, str):
            source = text = inside(source.strip()) or source.strip()
            if text.endswith("%") or ENDLESS_DECIMAL.fullmatch(text):
                source = read_number(text).value
        return to_rational_function(source, self._parameters)

    def exact(self, number: RationalFunction) -> Any:
        return number if number.constant is None else number.constant

    def complement(self, weight: RationalFunction) -> RationalFunction:
        return combine(sub, self.number(1), weight)

    def shares(self, ratio: Sequence[RationalFunction]) -> Sequence[RationalFunction]:
        total = sum(ratio, self.number(0))
        return [combine(truediv, term, total) for term in ratio]

    def mix(self, source: object, labels: Sequence[str]) -> tuple[RationalFunction, ...]:
        """Of two strategies, one expression alone is the weight of the first."""
        if not isinstance(source, Iterable | Integral):
            weight = self.number(source)
            source = [weight, self.complement(weight)] if len(labels) == 2 else [weight]
        if isinstance(source, str) and len(labels) == 2 and by_name(source, labels) is None:
            with suppress(InputError):
                if (weight := self.number(source)).constant is None:
                    return weight, self.complement(weight)
        return super().mix(source, labels)
