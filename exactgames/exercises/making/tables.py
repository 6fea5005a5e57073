"""Tables made to order: a core with the equilibria, and around it the strategies that go unused."""

from collections.abc import Iterator
from contextlib import suppress
from operator import mul
from random import Random

from ...base.deadline import tick
from ...formats.writing import dumps
from ...marking.reasons import profile_words
from ...model.game import Game
from ...strategic.dominance.reduction import Reduction
from ...strategic.nash.equilibria import equilibria
from ...strategic.profiles import Equilibrium
from .candidate import Candidate
from .cores import (
    Cells,
    DeadEndError,
    as_game,
    core_with_one,
    core_with_several,
    count_ties,
    is_nice,
    transposed,
)
from .request import TableRequest

_TRIES_FOR_A_LINE = 60
# How far a line may fall below the one that dominates it. Small gaps leave room for more rounds.
_GAPS = (3, 4, 6, 12)
# No label is a number, or a letter that stands for a weight or a value in an answer.
_ROWS = {2: "UD", 3: "UMD"}
_COLUMNS = {2: "LR", 3: "LCR"}


def tables(request: TableRequest, random: Random) -> Iterator[Candidate]:
    """Games without end. The solver has found each to be as requested, and its equilibria to have
    supports of the same sizes as those of the first."""
    model: Cells | None = None
    sizes = [request.support] if request.support else None
    while True:
        tick()
        with suppress(DeadEndError):
            if request.support:
                core = core_with_one(request, request.support, random)
            else:
                core = core_with_several(request, model, random)
            cells = _shuffled(_surrounded(core, request, random), random)
            game = _labelled(cells)
            found = equilibria(game)
            own_sizes = [len(each.row.support) for each in found]
            if (
                len(found) == request.equilibria
                and found.is_degenerate is False
                and own_sizes == (sizes or own_sizes)
                and all(is_nice(each, request.denominator) for each in found)
                and _dominance(game) == (request.rounds, request.core)
            ):
                model, sizes = core, own_sizes
                plays = [(profile_words(game, each.strategies), each.payoffs) for each in found]
                yield Candidate(dumps(game), [cell for row in cells for cell in row], plays)


def _surrounded(core: Cells, request: TableRequest, random: Random) -> Cells:
    """The core with lines added, starting with the one that dominance removes last."""
    cells, left = core, (len(core), len(core[0]))
    missing = [size - own for size, own in zip(request.shape, left, strict=True)]
    first = random.randrange(2) if missing[0] == missing[1] else missing.index(max(missing))
    players = [(first + k) % 2 for k in range(request.rounds)]
    players += [p for p in (0, 1) for _ in range(missing[p] - players.count(p))]
    if not request.rounds:
        random.shuffle(players)
        found = equilibria(as_game(core), certify=False)[0]
        for player in players:
            cells = _with_unused_line(cells, player, found, request, random)
        return cells
    for added, player in enumerate(players, 1):
        wanted = min(added, request.rounds), left
        cells = _with_dominated_line(cells, player, wanted, request, random)
    return cells


def _with_dominated_line(
    cells: Cells, player: int, wanted: object, request: TableRequest, random: Random
) -> Cells:
    """`wanted` is what `_dominance` must give afterwards."""
    for _ in range(_TRIES_FOR_A_LINE):
        better = random.choice(transposed(cells) if player else cells)
        if all(own > request.payoffs[0] for own, _ in better):
            gap = random.choice(_GAPS)
            line = [random.randrange(max(request.payoffs[0], own - gap), own) for own, _ in better]
            larger = _with_line(cells, player, line, request, random)
            if not count_ties(larger) and _dominance(as_game(larger)) == wanted:
                return larger
    raise DeadEndError


def _with_unused_line(
    cells: Cells, player: int, found: Equilibrium, request: TableRequest, random: Random
) -> Cells:
    """The new line earns less than the equilibrium does, but it neither dominates a line nor is
    dominated, if the other player has two strategies yet."""
    lines = [[own for own, _ in row] for row in (transposed(cells) if player else cells)]
    against = list(found.strategies[1 - player])
    for _ in range(_TRIES_FOR_A_LINE * len(lines)):
        line = random.choices(request.payoffs, k=len(lines[0]))
        gaps = [[a - b for a, b in zip(line, other, strict=True)] for other in lines]
        is_apart = len(line) == 1 or all(min(own) < 0 < max(own) for own in gaps)
        if is_apart and sum(map(mul, line, against)) < found.payoffs[player]:
            larger = _with_line(cells, player, line, request, random)
            if not count_ties(larger):
                return larger
    raise DeadEndError


def _with_line(
    cells: Cells, player: int, line: list[int], request: TableRequest, random: Random
) -> Cells:
    """The game with a new strategy that has these payoffs for its own player."""
    new = [(own, -own if request.zero_sum else random.choice(request.payoffs)) for own in line]
    return transposed([*transposed(cells), new]) if player else [*cells, new]


def _dominance(game: Game) -> tuple[int, tuple[int, ...]] | None:
    """The number of rounds of strict dominance, and the shape that they leave. None if weak
    dominance would go another way, since a student may use either."""
    strict, weak = Reduction(game), Reduction(game)
    rounds = 0
    later = weak.rounds(weak=True, mixed=False)
    for _ in strict.rounds(weak=False, mixed=False):
        rounds += 1
        next(later, None)
        if weak.left != strict.left:
            return None
    return None if next(later, None) else (rounds, tuple(map(len, strict.left)))


def _shuffled(cells: Cells, random: Random) -> Cells:
    for _ in range(2):
        cells = transposed(random.sample(cells, len(cells)))
    return cells


def _labelled(cells: Cells) -> Game:
    rows, cols = len(cells), len(cells[0])
    if max(rows, cols) <= 3:
        labels = list(_ROWS[rows]), list(_COLUMNS[cols])
    else:
        labels = list("ABCDE"[:rows]), list("JKLMN"[:cols])
    return Game(*as_game(cells).payoffs, strategies=labels)
