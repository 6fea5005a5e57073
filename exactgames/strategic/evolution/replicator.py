"""The replicator dynamics of two or three strategies: exact rest points, and a picture of the flow.

Each share grows at the rate by which its strategy's payoff exceeds the average. So a population is
at rest where all the strategies in it earn the same. Only the drawn paths use floating point.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from math import dist
from operator import mul, sub
from typing import Literal

from ...model.game import Game
from ...model.strategy import MixedStrategy
from ...render import Name
from ...render.figure import Axis, Curve, Figure, Point, Polygon

Place = Sequence[float]
Corners = tuple[MixedStrategy, ...]

_STEP, _STEPS = 0.008, 110
_ARROWHEAD = 0.022
_STARTS = [(1, 1, 6), (1, 6, 1), (6, 1, 1), (1, 4, 4), (4, 1, 4), (4, 4, 1), (3, 2, 2), (2, 3, 4)]


def rest_points(game: Game) -> list[Corners]:
    """Convex sets, each by its corners: a point, or in a game with ties a segment or everything."""
    matrix, labels = game.payoffs[0], game.strategies[0]
    pure = [MixedStrategy.pure(k, labels) for k in range(len(labels))]
    found: list[Corners] = [(mix,) for mix in pure]
    for i, j in combinations(range(len(labels)), 2):
        gaps = list(map(sub, matrix[i], matrix[j]))
        if gaps[i] == gaps[j] == 0:
            found.append((pure[i], pure[j]))
        found += [(mix,) for mix in _crossing(gaps, i, j, labels)]
    if len(labels) == 3:
        found += _inside([list(map(sub, row, matrix[2])) for row in matrix[:2]], pure)
    return [own for own in found if not any(set(own) < set(other) for other in found)]


def _crossing(gaps: Sequence[Fraction], i: int, j: int, labels: Sequence[str]) -> Corners:
    """The mix strictly between two strategies at which the expected gap is 0, if it is alone."""
    if gaps[i] * gaps[j] >= 0:
        return ()
    share = gaps[j] / (gaps[j] - gaps[i])
    return (MixedStrategy.on({i: share, j: 1 - share}, labels),)


def _inside(gaps: Sequence[Sequence[Fraction]], pure: Sequence[MixedStrategy]) -> list[Corners]:
    """The rest points with all three strategies, at which both expected gaps are 0."""
    (a, b), labels = gaps, pure[0].labels
    normal = [a[k - 2] * b[k - 1] - a[k - 1] * b[k - 2] for k in range(3)]
    if any(normal):
        is_inside = min(normal) > 0 or max(normal) < 0
        return [(MixedStrategy([w / sum(normal) for w in normal], labels),)] if is_inside else []
    line = a if any(a) else b
    if any(line) and not min(line) < 0 < max(line):
        return []
    ends = [mix for i, j in combinations(range(3), 2) for mix in _crossing(line, i, j, labels)]
    return [(*(mix for mix, gap in zip(pure, line, strict=True) if not gap), *ends)]


def phase_portrait(game: Game, stable: Sequence[MixedStrategy]) -> Figure:
    resting, labels = rest_points(game), game.strategies[0]
    points = list(dict.fromkeys(mix for corners in resting for mix in corners))
    axes = [
        Axis(["share of ", Name(label)], list(dict.fromkeys(mix[k] for mix in points)))
        for k, label in enumerate(labels[:-1])
    ]
    items: list[Curve | Polygon | Point]
    if len(labels) == 2:
        axes.append(Axis("its rate of change"))
        items = list(_flow_on_line(game, sorted(mix[0] for mix in points)))
    else:
        items = [Curve([(0, 0), (1, 0), (0, 1), (0, 0)], colour=0), *_flow_in_triangle(game)]

    def place(mix: MixedStrategy) -> tuple[Fraction, Fraction]:
        return mix[0], mix[1] if len(labels) == 3 else Fraction(0)

    for corners in resting:
        if len(corners) == 2:
            items.append(Curve(list(map(place, corners)), style="bold", colour=2))
        elif len(corners) == 3:
            items.append(Polygon(list(map(place, corners)), colour=2))
    for mix in points:
        # The ticks give a mix's exact shares, and a label would hide the paths round it.
        label = Name(labels[mix.support[0]]) if 1 in mix else ""
        side: Literal["above", "right"] = "above" if place(mix)[1] == 0 else "right"
        items.append(Point(*place(mix), label, "dot" if mix in stable else "open", side))
    caption = (
        "The replicator dynamics. Dots are evolutionarily stable, and open circles are the other "
        "rest points."
    )
    if max(map(len, resting)) > 1:
        caption += " Everything on a thick line, or in a shaded part, is at rest."
    return Figure(caption, axes[0], axes[1], items, square=len(labels) == 3)


def _flow_on_line(game: Game, resting: Sequence[Fraction]) -> Iterator[Curve]:
    a, b, c, d = game.tables[0]

    def rate(share: Fraction) -> Fraction:
        return share * (1 - share) * ((a - c) * share + (b - d) * (1 - share))

    graph = [(share, rate(share)) for share in (Fraction(k, 50) for k in range(51))]
    yield Curve([(0, 0), (1, 0)], colour=0)
    yield Curve(graph, colour=1)
    height = max(abs(y) for _, y in graph) / 20
    for low, high in pairwise(resting):
        if speed := rate(tip := (low + high) / 2):
            tail = tip - Fraction(1 if speed > 0 else -1, 50)
            yield Curve([(tail, height), (tip, 0), (tail, -height)], colour=1)


def _flow_in_triangle(game: Game) -> Iterator[Curve]:
    # Shifting and scaling the payoffs changes no path, and brings them within a float's range.
    least, spread = min(game.tables[0]), max(game.tables[0]) - min(game.tables[0]) or 1
    matrix = [[float((payoff - least) / spread) for payoff in row] for row in game.payoffs[0]]
    for start in _STARTS:
        path = _path(matrix, [weight / sum(start) for weight in start])
        if len(path) > 4:
            yield Curve([(x, y) for x, y, _ in path], colour=1)
            middle = min(len(path) // 2, 12)
            yield _arrowhead(path[middle - 1], path[middle])


def _path(matrix: Sequence[Place], shares: Place) -> list[Place]:
    """Steps of equal length along the flow, by the midpoint method, until it nears a rest point."""

    def moved(start: Place, at: Place, length: float) -> Place:
        payoffs = [sum(map(mul, row, at)) for row in matrix]
        average = sum(map(mul, payoffs, at))
        rates = [share * (payoff - average) for share, payoff in zip(at, payoffs, strict=True)]
        speed = max(dist(rates, (0, 0, 0)), 1e-9)
        return [max(0, x + length * rate / speed) for x, rate in zip(start, rates, strict=True)]

    path = [shares]
    for _ in range(_STEPS):
        following = moved(path[-1], moved(path[-1], path[-1], _STEP / 2), _STEP)
        if dist(following, path[max(0, len(path) - 2)]) < _STEP * 0.9:
            break
        path.append(following)
    return path


def _arrowhead(before: Place, tip: Place) -> Curve:
    scale = _ARROWHEAD / dist(before[:2], tip[:2])
    (x, y), (dx, dy) = tip[:2], ((tip[k] - before[k]) * scale for k in (0, 1))
    wings = [(x - dx + side * dy, y - dy - side * dx) for side in (0.5, -0.5)]
    return Curve([wings[0], (x, y), wings[1]], colour=1)
