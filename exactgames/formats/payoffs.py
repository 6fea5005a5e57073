"""The last stage: from each payoff's text to its value."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice, product
from math import gcd
from typing import TypeVar

from ..base.errors import InputError, LimitError
from ..base.number_text import has_decimal_point
from ..base.options import option
from ..base.words import clip
from ..model.payoffs import second_table
from .records import Draft, Payoff, PayoffTable, ReadOptions, flag

P = TypeVar("P", bound=Payoff)

KEPT_AS_TYPED = "is kept exactly as typed"

_MEANINGS = {
    "zero-sum": "{1} gets the opposite of {0}'s payoff",
    "common": "both players get the payoff shown",
    "symmetric": "it holds {0}'s payoffs, and its transpose holds {1}'s",
}
_LONG_DECIMAL = re.compile(r"[+-]?[0-9]{0,9}\.([0-9]{3,30})")
_MOST_EXAMINED = 2000


def read_payoffs(
    draft: Draft, options: ReadOptions, read_payoff: Callable[[str], P]
) -> PayoffTable[P]:
    """The draft with each payoff read. A lone matrix stays alone: `matrix` says what it means."""
    players, *strategies = draft.names()
    read = (lambda text: -read_payoff(text)) if options.costs else read_payoff
    try:
        payoffs = [_read_all(texts, read) for texts in draft.texts]
    except InputError:
        _refuse_first_fault(draft, read_payoff)
        raise
    sample = dict.fromkeys(islice(chain.from_iterable(draft.texts), 10 * _MOST_EXAMINED))
    notes, matrix = [], None
    if len(payoffs) == 1:
        matrix = options.matrix or "zero-sum"
        others = option("--matrix common or symmetric", 'matrix="common" or "symmetric"')
        how = flag("matrix", matrix) if options.matrix else f"{others} changes that"
        meaning = _MEANINGS[matrix].format(*players)
        notes.append(f"The lone matrix was taken as {matrix}: {meaning} ({how}).")
    elif options.matrix and not _agrees(payoffs, draft.shape, options):
        raise InputError(
            f"{flag('matrix', options.matrix)} says what a lone matrix means, "
            "but this game has payoffs for each player"
        )
    if options.costs:
        notes.append(
            f"The table was read as costs and negated ({flag('costs')}): all payoffs are gains."
        )
    rounded = islice(_rounded_fractions(sample), 1)
    remarks = (*options.remarks, *draft.remarks, *rounded, *_slashed_pairs(sample, matrix))
    decimals = has_decimal_point(" ".join(sample))
    return PayoffTable(
        players,
        tuple(strategies),
        tuple(payoffs),
        draft.title,
        tuple(notes),
        remarks,
        matrix,
        decimals,
    )


def _read_all(texts: Sequence[str], read: Callable[[str], P]) -> tuple[P, ...]:
    """The texts' values. Most large tables repeat a few payoffs, and then each is read once."""
    sample = texts[::16]
    if len(set(sample)) > 0.95 * len(sample) > 1000:
        return tuple(map(read, texts))
    values = {text: read(text) for text in dict.fromkeys(texts)}
    return tuple([values[text] for text in texts])


def _refuse_first_fault(draft: Draft, read_payoff: Callable[[str], object]) -> None:
    """Raise the error for the first text that is no payoff, naming its cell."""
    from .diagnosis import diagnose

    for text in dict.fromkeys(chain.from_iterable(draft.texts)):
        try:
            read_payoff(text)
        except LimitError as error:
            raise LimitError(f"{_place(draft, text)}: {error}") from None
        except InputError as error:
            raise InputError(_place(draft, text) + diagnose(text, str(error))) from None


def _agrees(payoffs: list[tuple[P, ...]], shape: tuple[int, ...], options: ReadOptions) -> bool:
    """Whether the second player's payoffs are what --matrix would make of the first's."""
    if len(payoffs) != 2 or (options.matrix == "symmetric" and shape[0] != shape[1]):
        return False
    return payoffs[1] == second_table(payoffs[0], shape, options.matrix or "zero-sum")


def _place(draft: Draft, text: str) -> str:
    """The line and labels of the first cell that holds this text."""
    which, texts = next(item for item in enumerate(draft.texts) if text in item[1])
    position = texts.index(text)
    labels = map(clip, next(islice(product(*draft.names()[1:]), position, None)))
    line = f"line {draft.line(which, position)}: " if draft.line else ""
    return f"{line}the cell ({', '.join(labels)})"


def _slashed_pairs(texts: Iterable[str], matrix: str | None) -> Iterator[str]:
    """A remark if a lone matrix has a slash in every cell, and one like 3/1 is no real fraction."""
    pattern = r"[-+−–]?([\d.]{1,9}) ?/ ?([-+−–]?[\d.]{1,9})"
    found = [re.fullmatch(pattern, text) for text in islice(texts, _MOST_EXAMINED)]
    if matrix and all(found):
        for match in filter(None, found):
            plain = " " not in match[0] and (match[1] + match[2]).isdigit()
            if not plain or int(match[2]) <= 1 or gcd(int(match[1]), int(match[2])) > 1:
                yield f"{match[0]} was read as a fraction; write a pair of payoffs as (3, 1)"
                return


def _rounded_fractions(texts: Iterable[str]) -> Iterator[str]:
    """A remark for each decimal, such as 0.333, that looks like a rounded fraction."""
    for text in islice(texts, _MOST_EXAMINED):
        if match := _LONG_DECIMAL.fullmatch(text):
            number, digits = Fraction(text), len(match[1])
            # With larger denominators, most decimals would be near some fraction.
            near = number.limit_denominator(min(1000, int(10 ** (digits / 3.1))))
            # Rounding is off by half a unit at most, and cutting short makes a number smaller.
            excess = (abs(number) - abs(near)) * 10 ** min(digits, 15)
            if 10**digits % near.denominator and -1 < excess <= (0.5 if digits < 15 else 1):
                yield f"{text} {KEPT_AS_TYPED}; if {near} is meant, write {near}"
