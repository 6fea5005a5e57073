"""The base of results that are sequences."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar, overload

Item = TypeVar("Item")


class Listing(Sequence[Item]):
    """A subclass gives `__len__` and `_item`; slices and negative positions follow."""

    @abstractmethod
    def _item(self, position: int) -> Item: ...

    @overload
    def __getitem__(self, key: int) -> Item: ...
    @overload
    def __getitem__(self, key: slice) -> list[Item]: ...
    def __getitem__(self, key: int | slice) -> Item | list[Item]:
        if isinstance(key, slice):
            return [self._item(position) for position in range(len(self))[key]]
        return self._item(range(len(self))[key])
