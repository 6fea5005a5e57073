"""Backward induction on sets of continuation payoffs.

A move can be played before a continuation just if neither player gains by taking a best reply now
and then that player's worst continuation. So the totals of the last t rounds give those of the last
t + 1. When they grow too many, a sample of them is carried on, with bounds on all the rest.
"""

from dataclasses import dataclass
from itertools import product

from ...base.deadline import Deadline, tick
from .horizon import Horizon, Stakes
from .payoff_sets import Pair, PayoffSet

MOST_PAYOFFS = 2_000_000
# A block holds one total or, if payoffs are small and whole, up to a thousand.
MOST_BLOCKS = 50_000
# A step tries a move before a block. So many can be verified without lifting the checker's limit.
MOST_STEPS = 3_000_000
_SAMPLED = 100
_DIRECTIONS = [
    (a, b) for a, b in product((-50, -2, -1, 1, 2, 50), repeat=2) if 1 in (abs(a), abs(b))
]


@dataclass(frozen=True)
class Subgame:
    """What is known of the equilibria from some round to the end."""

    totals: PayoffSet  # each is an equilibrium's
    complete: bool  # whether there are no others
    possible: list[int]  # the first moves that are not ruled out
    floor: Pair
    ceiling: Pair


def work_back(horizon: Horizon, deadline: Deadline) -> list[Subgame]:
    """A subgame for each round, and last the empty one after the end."""
    found = [Subgame(PayoffSet.of([(0, 0)]), True, [], (0, 0), (0, 0))]
    steps = 0
    with deadline:
        for stakes in reversed(horizon.stakes):
            later = found[-1].totals
            # Long numbers take longer.
            length = 2 * max(abs(x).bit_length() for x in (*found[-1].floor, *found[-1].ceiling))
            steps += len(stakes) * len(later.blocks) * (1 + length // 1024)
            if steps > MOST_STEPS:
                break
            possible, totals = _round_before(later, stakes)
            if len(totals.blocks) > MOST_BLOCKS or len(totals) > MOST_PAYOFFS:
                break
            bounds = (totals.least, totals.most) if totals else ((0, 0), (0, 0))
            found.append(Subgame(totals, True, possible, *bounds))
    for stakes in reversed(horizon.stakes[: horizon.rounds + 1 - len(found)]):
        found.append(_bounded(found[-1], stakes, in_haste=not deadline.remaining))
    return found[::-1]


def _round_before(later: PayoffSet, stakes: list[Stakes]) -> tuple[list[int], PayoffSet]:
    """The moves that can be played before one of these continuations, and the totals."""
    rewards = {}
    for k, own in enumerate(stakes if later else ()):
        tick()
        if enough := later.at_least(own.needs(later.least)):
            rewards[k] = enough, own.pays
    return list(rewards), PayoffSet.union(rewards.values())


def _bounded(later: Subgame, stakes: list[Stakes], *, in_haste: bool) -> Subgame:
    (x, y), (top_x, top_y) = later.floor, later.ceiling
    possible = [k for k, (_, (c, d)) in enumerate(stakes) if c <= top_x - x and d <= top_y - y]
    played = [stakes[k] for k in possible]
    # A player can always take a best reply now, and the floor from then on.
    a, b = (min((own.pays[i] + own.gains[i] for own in played), default=0) for i in (0, 1))
    c, d = (max((own.pays[i] for own in played), default=0) for i in (0, 1))
    sample = _extremes if in_haste else _sample
    _, totals = _round_before(sample(later.totals), stakes)
    return Subgame(totals, False, possible, (x + a, y + b), (top_x + c, top_y + d))


def _extremes(totals: PayoffSet) -> PayoffSet:
    """The two threats and one reward: all that is carried on once the time is up."""
    return PayoffSet.of([*totals.worst, max(totals.outline, key=sum)] if totals else ())


def _sample(totals: PayoffSet) -> PayoffSet:
    """The totals that make the strongest rewards and threats, and some spread among the others."""
    if len(totals.outline) <= _SAMPLED:
        return PayoffSet.of(totals.outline)
    pairs = sorted(totals.outline)
    corners = [max(pairs, key=lambda pair: a * pair[0] + b * pair[1]) for a, b in _DIRECTIONS]
    return PayoffSet.of([*totals.worst, *corners, *pairs[:: len(pairs) // _SAMPLED]])
