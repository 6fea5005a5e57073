"""Mixed strategies."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import overload

from ..base.printing import shortened
from .frames import Labelled, named
from .labels import find

_ZERO = Fraction(0)


class MixedStrategy(Sequence[Fraction], Labelled):
    """A probability for each pure strategy: the `weights` of those with these `labels`.

    An int indexes it by position and a str by label. It equals any list or tuple of the same
    weights.
    """

    def __init__(self, weights: Iterable[Fraction], labels: Sequence[str]) -> None:
        self._weights = tuple(weights)
        self._labels = tuple(labels)

    @classmethod
    def on(cls, weights: Mapping[int, Fraction], labels: Sequence[str]) -> MixedStrategy:
        """The mix with these weights by position, and 0 elsewhere."""
        dense = [_ZERO] * len(labels)
        for k, weight in weights.items():
            dense[k] = weight
        return cls(dense, labels)

    @classmethod
    def pure(cls, strategy: int, labels: Sequence[str]) -> MixedStrategy:
        return cls.on({strategy: Fraction(1)}, labels)

    @property
    def labels(self) -> tuple[str, ...]:
        return self._labels

    @cached_property
    def support(self) -> tuple[int, ...]:
        """The positions of the strategies that are played."""
        return tuple(k for k, weight in enumerate(self._weights) if weight)

    def to_dict(self) -> dict[str, Fraction]:
        """The weight of each strategy, under its label."""
        return named(self._labels, self._weights)

    @overload
    def __getitem__(self, key: int | str) -> Fraction: ...
    @overload
    def __getitem__(self, key: slice) -> tuple[Fraction, ...]: ...
    def __getitem__(self, key: int | str | slice) -> Fraction | tuple[Fraction, ...]:
        return self._weights[find(key, self._labels, "strategy") if isinstance(key, str) else key]

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[Fraction]:
        return iter(self._weights)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, MixedStrategy | tuple | list):
            return self._weights == tuple(other)
        return NotImplemented

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Cached, because hashing a Fraction takes a modular inverse.
        return hash(self._weights)

    def __str__(self) -> str:
        return f"({', '.join(map(shortened, self._weights))})"

    def __repr__(self) -> str:
        played = (f"{self._labels[k]!r}: {shortened(self._weights[k])}" for k in self.support)
        return f"<MixedStrategy {', '.join(played)}>"
