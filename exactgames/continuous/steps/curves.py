"""The reaction curves of a game with two choices."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from ...algebra.cases.oracles import Part
from ...algebra.polynomials import Condition, Values
from ...algebra.roots import cuts
from ...render import Inline, Math
from ...render.figure import Axis, Curve, Figure, Point
from ..rules import Mover
from ..solving.optima import Optimum
from ..solving.solution import Equilibria
from ..wording import choice_words, name

_STEPS = 24
Pair = tuple[Fraction, Fraction]


def reaction_curves(found: Equilibria) -> list[Figure]:
    """The figure at one point of the first case, if each reply that it needs has formulas."""
    rules = found.game
    replies = list(zip(found.stages[0].step.movers, found.stages[0].replies, strict=True))
    cases = [(part.point, play) for part, play in found.cases if part.point is not None]
    is_plane = [len(mover.choices) for mover in rules.movers] == [1, 1] and not rules.options
    if not (is_plane and cases) or any(p.answer is None for _, own in replies for p in own):
        return []
    point, play = cases[0]
    x, y = (mover.choices[0] for mover in rules.movers)
    spots = [tuple(f.at(point) for _, f in own.at(own.member).choices) for own in play.outcomes]
    window = {
        k: _window(mover, point, [spot[n] for spot in spots])
        for n, (k, mover) in enumerate(zip((x, y), rules.movers, strict=True))
    }
    items: list[Curve | Point] = []
    for colour, (mover, parts) in enumerate(replies, 1):
        label: Inline = f"{rules.players[mover.player]}'s best reply"
        own, other = (x, y) if x in mover.choices else (y, x)
        for line in _lines(parts, point, own, other, window):
            items.append(
                Curve(line if own == y else [(b, a) for a, b in line], label, colour=colour)
            )
            label = ""
    items += [Point(a, b, Math("(", a, ",", b, ")")) for a, b in spots]
    values = tuple((k, rules.zero + point[k]) for k in range(len(rules.parameters)))
    at = [", drawn for ", choice_words(rules, values)] if values else ""
    caption = ["The reaction curves" if len(replies) > 1 else "The reaction curve", at, "."]
    return [Figure(caption, Axis(Math(name(rules, x))), Axis(Math(name(rules, y))), items, True)]


def _roots(conditions: Sequence[Condition], point: Values, choice: int) -> list[Fraction]:
    """Where the conditions change as one choice varies. Irrational places are rounded."""
    fixed = {k: value for k, value in enumerate(point) if k != choice}
    roots = cuts(c.polynomial.substitute(fixed).coefficients(choice) for c in conditions)
    return [root if isinstance(root, Fraction) else Fraction(float(root)) for root in roots]


def _window(mover: Mover, point: Values, marked: Sequence[Fraction]) -> Pair:
    """The range if it is bounded, and otherwise enough of it to show the equilibria."""
    choice = mover.choices[0]
    ends = _roots(mover.bounds, point, choice)
    reach = 7 * max(map(abs, [*marked, *ends]), default=Fraction(0)) / 2 or Fraction(1)
    inside = [v for v in (-reach, reach) if _hold(mover.bounds, point, {choice: v})]
    return min([*ends, *inside, *marked]), max([*ends, *inside, *marked])


def _hold(conditions: Sequence[Condition], point: Values, changes: dict[int, Fraction]) -> bool:
    return all(c.holds_at([changes.get(k, x) for k, x in enumerate(point)]) for c in conditions)


def _lines(
    parts: Sequence[Part[Optimum]], point: Values, own: int, other: int, window: dict[int, Pair]
) -> Iterator[list[Pair]]:
    """Stretches of the graph of a best reply, as pairs of the other's choice and the reply."""
    low, high = window[other]
    breaks = _roots([c for part in parts for c in part.when], point, other)
    stops = sorted({low, high, *(t for t in breaks if low < t < high)})
    for start, end in [*pairwise(stops), *zip(stops, stops, strict=True)]:
        here = {other: (start + end) / 2}
        part = next((part for part in parts if _hold(part.when, point, here)), None)
        for solution in part.answer.solutions if part and part.answer else ():
            if solution.values and start < end:
                fixed = {k: x for k, x in enumerate(point) if k != other}
                reply = solution.values[0][1].substitute(fixed)
                count = _STEPS if reply.numerator.degree > 1 or reply.denominator.degree else 1
                places = (start + (end - start) * n / count for n in range(count + 1))
                spots = ([t] * len(point) for t in places)
                yield [(t[0], reply.at(t)) for t in spots if reply.denominator.at(t)]
            elif not solution.values and start == end:
                there = [here.get(k, x) for k, x in enumerate(point)]
                ends = [*_roots(solution.where, there, own)]
                ends += [v for v in window[own] if _hold(solution.where, there, {own: v})]
                yield [(start, min(ends, default=start)), (start, max(ends, default=start))]
