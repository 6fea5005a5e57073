"""The part of a table that holds its equilibria, built around mixes that are chosen first.

A mix is a list of whole weights. If every row earns the same against the weights q, and every
column the same against p, then (p, q) is an equilibrium. It remains to have no other.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise, permutations
from math import inf, lcm
from operator import le, mul
from random import Random

from ...base.deadline import tick
from ...model.game import Game
from ...strategic.nash.equilibria import equilibria
from ...strategic.profiles import Equilibrium
from .request import TableRequest

Cells = list[list[tuple[int, int]]]  # by rows, each cell with both players' payoffs

_TRIES_FOR_A_LINE = 100
_TRIES_FOR_A_LAST_ROW = 1000
_STEPS_FOR_A_CELL = 12
_STEPS_OF_A_WALK = 30


class DeadEndError(Exception):
    """The choices so far lead nowhere, and the game is to be started afresh."""


def as_game(cells: Cells) -> Game:
    return Game(*([[cell[player] for cell in row] for row in cells] for player in (0, 1)))


def transposed(cells: Cells) -> Cells:
    """The same game with the players' places exchanged."""
    return [[(b, a) for a, b in column] for column in zip(*cells, strict=True)]


def is_nice(found: Equilibrium, denominator: int) -> bool:
    return all(lcm(*(own.denominator for own in mix)) <= denominator for mix in found.strategies)


def count_ties(cells: Cells) -> int:
    """How many pure strategies have several best replies."""
    columns = (column for view in (cells, transposed(cells)) for column in zip(*view, strict=True))
    earnings = ([own for own, _ in column] for column in columns)
    return sum(own.count(max(own)) > 1 for own in earnings)


def _faults(cells: Cells, request: TableRequest, most: float = inf) -> float:
    """How far a game is from being nondegenerate, with no dominated line and the right number of
    nice equilibria. The count stops past `most`, which mostly spares solving the game."""
    earnings = ([[own for own, _ in row] for row in view] for view in (cells, transposed(cells)))
    pairs = (pair for rows in earnings for pair in permutations(rows, 2))
    faults = count_ties(cells) + sum(all(map(le, *pair)) for pair in pairs)
    # Every game here has a mixed equilibrium too.
    if faults + max(0, _count_pure(cells) + 1 - request.equilibria) > most:
        return inf
    found = equilibria(as_game(cells), certify=False)
    faults += abs(len(found) - request.equilibria)
    if request.equilibria > 1:
        faults += sum(not is_nice(own, request.denominator) for own in found)
    return faults or bool(found.is_degenerate)


def _count_pure(cells: Cells) -> int:
    """The number of pure equilibria."""
    best = [max(a for a, _ in column) for column in zip(*cells, strict=True)]
    return sum(
        (a, b) == (top, max(own for _, own in row))
        for row in cells
        for (a, b), top in zip(row, best, strict=True)
    )


def core_with_one(request: TableRequest, size: int, random: Random) -> Cells:
    """A square game whose only equilibrium uses every strategy."""
    payoffs = request.payoffs
    if size == 1:
        a, b = random.choices(payoffs[3:-2], k=2)
        return [[(a, -a if request.zero_sum else b)]]
    p, q = (_weights(size, request.denominator, random) for _ in range(2))
    if request.zero_sum:
        matrix = [[(a, -a) for a in row] for row in _zero_sum_matrix(p, q, payoffs, random)]
        if count_ties(matrix):
            raise DeadEndError
        return matrix
    u, v = (_middling_total(mix, payoffs, random) for mix in (q, p))

    def with_new_line(cells: Cells, player: int, k: int) -> Cells:
        view = transposed(cells) if player else [*cells]
        line = _line(p if player else q, v if player else u, payoffs, random)
        view[k] = [(own, other) for own, (_, other) in zip(line, view[k], strict=True)]
        return transposed(view) if player else view

    # Uneven weights may leave too few lines to choose from.
    for mix, total in (q, u), (p, v):
        if len({tuple(_line(mix, total, payoffs, random)) for _ in range(4 * size)}) < size:
            raise DeadEndError
    cells = [[(0, 0)] * size for _ in range(size)]
    for k in range(size):
        cells = with_new_line(with_new_line(cells, 0, k), 1, k)
    return _descend(
        cells,
        lambda cells: with_new_line(cells, random.randrange(2), random.randrange(size)),
        request,
    )


def core_with_several(request: TableRequest, earlier: Cells | None, random: Random) -> Cells:
    """A game with so many equilibria, all nice, and no dominated line. It lies a random walk away
    from an `earlier` one, if any, and its equilibria have supports of the same sizes."""

    def changed(cells: Cells) -> Cells:
        return _shifted(cells, request.payoffs, random, alone=random.random() < 3 / 4)

    cells = earlier or _descend(_coordination(request, random), changed, request)
    sizes = _support_sizes(cells)
    for _ in range(_STEPS_OF_A_WALK):
        step = _shifted(cells, request.payoffs, random)
        cells = changed(step)
        if _faults(cells, request, 0) or _support_sizes(cells) != sizes:
            cells = step
    return cells


def _support_sizes(cells: Cells) -> list[int]:
    return [len(found.row.support) for found in equilibria(as_game(cells), certify=False)]


def _descend(cells: Cells, changed: Callable[[Cells], Cells], request: TableRequest) -> Cells:
    """Keep each change that adds no faults, until there are none."""
    left = _faults(cells, request)
    for _ in range(_STEPS_FOR_A_CELL * len(cells) * len(cells[0]) * request.equilibria):
        tick()
        if not left:
            return cells
        step = changed(cells)
        if step != cells and (count := _faults(step, request, left)) <= left:
            cells, left = step, count
    raise DeadEndError


def _weights(size: int, denominator: int, random: Random) -> list[int]:
    """Positive weights. They are not all equal, which could be guessed, unless they must be."""
    while True:
        total = random.randint(size, min(denominator, 12 * size))
        cuts = [0, *sorted(random.sample(range(1, total), size - 1)), total]
        weights = [end - start for start, end in pairwise(cuts)]
        if len(set(weights)) > 1 or denominator == size:
            return weights


def _middling_total(weights: Sequence[int], payoffs: range, random: Random) -> int:
    """A weighted sum that many lines have."""
    margin = len(payoffs) // 3
    return random.randint(payoffs[margin] * sum(weights), payoffs[-1 - margin] * sum(weights))


def _line(weights: Sequence[int], total: int, payoffs: range, random: Random) -> list[int]:
    """Payoffs with this weighted sum."""
    tick()
    for _ in range(_TRIES_FOR_A_LINE):
        line = random.choices(payoffs, k=len(weights))
        k = random.randrange(len(weights))
        change, remainder = divmod(total - sum(map(mul, weights, line)), weights[k])
        line[k] += change
        if not remainder and line[k] in payoffs:
            return line
    raise DeadEndError


def _zero_sum_matrix(
    p: Sequence[int], q: Sequence[int], payoffs: range, random: Random
) -> list[list[int]]:
    """Every row earns the value against q. One row is worked out so that every column does against
    p, and it then earns the value too. The others are redrawn until it is whole and small."""
    row_total = _middling_total(q, payoffs, random)
    column_total, remainder = divmod(row_total * sum(p), sum(q))
    if remainder:
        raise DeadEndError
    last = p.index(max(p))
    others = [*p[:last], *p[last + 1 :]]
    rows = [_line(q, row_total, payoffs, random) for _ in others]
    for _ in range(_TRIES_FOR_A_LAST_ROW):
        gaps = [column_total - sum(map(mul, others, column)) for column in zip(*rows, strict=True)]
        if all(gap % p[last] == 0 and gap // p[last] in payoffs for gap in gaps):
            rows.insert(last, [gap // p[last] for gap in gaps])
            return rows
        rows[random.randrange(len(rows))] = _line(q, row_total, payoffs, random)
    raise DeadEndError


def _coordination(request: TableRequest, random: Random) -> Cells:
    """A start with about the right number of equilibria: d ways to coordinate give 2^d - 1."""
    rows, cols = request.core
    ways = random.choice(
        [(request.equilibria + 1).bit_length() - 1, request.equilibria.bit_length()]
    )
    cells = [[(random.randrange(7), random.randrange(7)) for _ in range(cols)] for _ in range(rows)]
    for i in range(min(ways, rows)):
        for j in range(min(ways, cols)):
            cells[i][j] = (6, 6) if i == j else (4, 4)
    return cells


def _shifted(cells: Cells, payoffs: range, random: Random, *, alone: bool = False) -> Cells:
    """All of a player's payoffs against one strategy move by the same amount, which keeps every
    equilibrium. Or else one of them moves `alone`."""
    player, shift = random.randrange(2), random.choice((-3, -2, -1, 1, 2, 3))
    view = transposed(cells) if player else [[*row] for row in cells]
    j = random.randrange(len(view[0]))
    for row in [random.choice(view)] if alone else view:
        own, other = row[j]
        if own + shift not in payoffs:
            return cells
        row[j] = own + shift, other
    return transposed(view) if player else view
