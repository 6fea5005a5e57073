"""One step of case analysis for many cases at once, guided by floating point."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....linear.centres import Centre, Centres
from ....linear.vertices import Matrix
from .tree import Case, Step, Tree, pairs_of, replaced


class GuidedCase(NamedTuple):
    """A case, with each side's last centre. The `moved` sides have closed a variable since."""

    case: Case
    centres: tuple[Centre | None, ...]
    moved: tuple[int, ...]


class GuidedSplitter:
    def __init__(self, sides: Sequence[Matrix], tree: Tree) -> None:
        self._tree, self._pairs = tree, pairs_of(sides)
        self._centres = [Centres(matrix) for matrix in sides]
        count = len(sides[0]) + len(sides[0][0])
        self._columns = np.array([[side * count + k for side, k in pair] for pair in self._pairs])

    def start(self, case: Case) -> GuidedCase:
        sides = len(self._centres)
        return GuidedCase(case, (None,) * sides, tuple(range(sides)))

    def advance(self, cases: list[GuidedCase]) -> tuple[list[GuidedCase], list[Case]]:
        """Refute or split each case. Gives the new ones, and those that need exact arithmetic."""
        hard: list[Case] = []
        for side in range(len(self._centres)):
            cases = self._locate(side, cases, hard)
        if not cases:
            return [], hard
        # The strategy whose two variables have the least room: deciding it narrows the case most.
        room = np.array([[centre.room for centre in own.centres if centre] for own in cases])
        # Differences above 1/10 count for little, which was measured to give the fewest cases.
        factors = np.where(np.isinf(room), np.inf, 1 / (1 + 0.1 / np.maximum(room, 1e-6)))
        scores = factors.reshape(len(cases), -1)[:, self._columns].prod(2)
        children = []
        choices = zip(cases, scores.argmin(1).tolist(), np.isfinite(scores.min(1)), strict=True)
        for (case, centres, _), strategy, is_undecided in choices:
            if is_undecided:
                weight, shortfall = self._pairs[strategy]
                unplayed, played = self._tree.split(case, weight, shortfall)
                children.append(GuidedCase(unplayed, centres, weight[:1]))
                children.append(GuidedCase(played, centres, shortfall[:1]))
            else:
                hard.append(case)
        return children, hard

    def _locate(self, side: int, cases: list[GuidedCase], hard: list[Case]) -> list[GuidedCase]:
        """The cases that are left when this side's centres have been brought up to date."""
        moved = [own for own in cases if side in own.moved]
        left = [own for own in cases if side not in own.moved]
        if not moved:
            return left
        closed, near = (
            [own.case.closed[side] for own in moved],
            [own.centres[side] for own in moved],
        )
        for own, outcome in zip(moved, self._centres[side].locate(closed, near), strict=True):
            if isinstance(outcome, Centre):
                left.append(GuidedCase(own.case, replaced(own.centres, side, outcome), own.moved))
            elif outcome is None:
                hard.append(own.case)
            else:
                self._tree.steps.append(Step(own.case.path, "refute", side, outcome))
        return left
