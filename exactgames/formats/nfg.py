"""Gambit's .nfg files. There the first player's strategy changes fastest; here the last's."""

import re
from collections.abc import Sequence
from math import prod

from ..base.errors import InputError
from ..base.words import clip
from .gambit import Tokens, listed, quoted
from .name_comment import take_names, with_names
from .records import Draft, PayoffTable, check_size


def is_gambit_file(text: str) -> bool:
    return re.match(r'\s*+NFG\s++\d++\s++[A-Za-z]\s*+"', text) is not None


def read_nfg(text: str) -> Draft:
    tokens = Tokens(text)
    title, players = tokens.header("NFG", "1")
    if len(players) < 2:
        raise InputError(f"a game needs at least 2 players, and this file has {len(players)}")
    tokens.expect("{", "the players' strategies in braces")
    counted = "a number of strategies, or their labels in braces"
    given = [tokens.strings() if tokens.next == "{" else tokens.count(counted) for _ in players]
    tokens.expect("}", f"'}}' after the strategies of {len(players)} players")
    shape = tuple(own if isinstance(own, int) else len(own) for own in given)
    check_size(shape)
    if not all(shape):
        raise InputError("every player must have a strategy")
    comment = tokens.string() if tokens.next.startswith('"') else ""
    count, size = len(players), prod(shape)
    if tokens.next == "{":
        cells = _outcomes(tokens, count, size)
        tables = [[cell[k] for cell in cells] for k in range(count)]
    else:
        payoffs = tokens.rest(size * count, "payoffs")
        tables = [payoffs[k::count] for k in range(count)]
    order = _reversed_order(shape)
    strategies = [
        [str(k + 1) for k in range(own)] if isinstance(own, int) else own for own in given
    ]
    texts = [list(map(table.__getitem__, order)) for table in tables]
    return with_names(Draft(shape, texts, players, strategies, title), take_names(comment)[0])


def write_nfg(table: PayoffTable[str], comment: str) -> str:
    cells = list(map(" ".join, zip(*table.payoffs, strict=True)))
    ordered = [cells[k] for k in _reversed_order(table.shape[::-1])]
    run = table.shape[0]
    lines = [
        f"NFG 1 R {quoted(table.title)} {listed(table.players)}",
        f"{{ {' '.join(map(listed, table.strategies))} }}",
        quoted(comment),
        "",
        *("  ".join(ordered[start : start + run]) for start in range(0, len(ordered), run)),
    ]
    return "\n".join(lines) + "\n"


def _reversed_order(shape: Sequence[int]) -> list[int]:
    """For each profile, last index fastest, its position when the first index is fastest."""
    positions, stride = [0], 1
    for count in shape:
        steps = range(0, count * stride, stride)
        positions = [position + step for position in positions for step in steps]
        stride *= count
    return positions


def _outcomes(tokens: Tokens, count: int, size: int) -> list[list[str]]:
    """The payoffs at each of `size` profiles, from a list of outcomes and then their numbers."""
    outcomes = {"0": ["0"] * count}
    tokens.take()
    while tokens.next != "}":
        tokens.expect("{", "an outcome in braces")
        tokens.string()
        outcomes[str(len(outcomes))] = [
            tokens.word("a payoff for each player") for _ in range(count)
        ]
        tokens.expect("}", f"'}}' after the payoffs of {count} players")
    tokens.take()
    cells = []
    for number in tokens.rest(size, "outcome numbers"):
        if (outcome := outcomes.get(number.lstrip("0") or "0")) is None:
            raise InputError(
                f"expected an outcome from 0 to {len(outcomes) - 1}, found '{clip(number)}'"
            )
        cells.append(outcome)
    return cells
