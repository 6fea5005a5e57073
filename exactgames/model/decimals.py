"""Whether a game is given in decimals, so that it should be printed in them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..base.number_text import has_decimal_point
from ..render import Displayable
from ..render.displayable import has_decimals
from .arrays import parts_of

_MOST_EXAMINED = 10_000


def holds_decimals(given: Any) -> bool:
    """Whether nested lists, arrays or dicts have a float, or text, such as 2.8 near their start."""
    waiting = [given]
    for _ in range(_MOST_EXAMINED):
        if not waiting:
            break
        item = waiting.pop()
        parts = list(item.values()) if isinstance(item, Mapping) else parts_of(item)
        if parts is not None:
            waiting += reversed(parts)
        elif _is_decimal(item):
            return True
    return False


def _is_decimal(item: object) -> bool:
    if isinstance(item, Displayable):
        return has_decimals(item)
    return not (isinstance(item, int | Fraction) or callable(item)) and has_decimal_point(str(item))
