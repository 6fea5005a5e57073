"""One step of case analysis in integers. It settles any case, ties and all."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from ....linear.faces import Deduction, Face
from ....linear.vertices import Matrix, mask, members, weights_at
from .tree import Case, Step, Tree, Variable, Vertices, pairs_of, replaced


class ExactCase(NamedTuple):
    """A case, with a face for each side that holds it, once those have been made."""

    case: Case
    faces: tuple[Face, ...] = ()


class ExactSplitter:
    def __init__(self, sides: Sequence[Matrix], tree: Tree) -> None:
        self._sides, self._tree, self._pairs = sides, tree, pairs_of(sides)

    def narrow(self, case: Case, faces: tuple[Face, ...]) -> ExactCase | None:
        """Close the case's variables in the faces, and draw the conclusions. None if it ends."""
        if not faces and (vertices := self._only_equilibrium(case)):
            self._tree.listed[case.path] = vertices
            return None
        for side, matrix in enumerate(self._sides):
            if side == len(faces):
                played = [k for k in range(len(matrix[0])) if not case.closed[side] >> k & 1]
                if not played:
                    self._tree.steps.append(Step(case.path, "refute", side, [0] * len(matrix)))
                    return None
                faces += (Face.of(matrix, played),)
            if not case.closed[side] & ~faces[side].closed:
                continue
            face = faces[side].copy()
            faces = replaced(faces, side, face)
            while waiting := case.closed[side] & ~face.closed:
                if deduction := face.close(waiting.bit_length() - 1):
                    if not (narrower := self._deduce(case, side, deduction)):
                        return None
                    case = narrower
            for k in members(case.positive[side] & ~mask(face.values())):
                if deduction := face.vanishing(1 << k):
                    self._deduce(case, side, deduction)
                    return None
        return ExactCase(case, faces)

    def split(self, case: Case, faces: tuple[Face, ...]) -> list[ExactCase]:
        """The cases that are left of a narrowed one after a step."""
        values = [face.values() for face in faces]
        if pair := self._undecided(case, values):
            return [ExactCase(own, faces) for own in self._tree.split(case, *pair)]
        # The vertices are an equilibrium. Any other extreme one lacks a variable of theirs.
        for side, face in enumerate(faces):
            support = mask(values[side])
            zeros = (1 << face.width + len(self._sides[side])) - 1 & ~support & ~case.closed[side]
            if zeros and (deduction := face.vanishing(zeros)):
                narrower = self._deduce(case, side, deduction)
                return [ExactCase(narrower, faces)] if narrower else []
            if zeros and (unknown := support & ~case.positive[side]):
                variable = side, members(unknown)[0]
                (partner,) = (set(pair) - {variable} for pair in self._pairs if variable in pair)
                return [ExactCase(own, faces) for own in self._tree.split(case, variable, *partner)]
        self._tree.listed[case.path] = tuple(face.weights() for face in faces)
        return []

    def _only_equilibrium(self, case: Case) -> Vertices | None:
        """The case's one point, if that is an equilibrium with no tie. So end most of the cases
        that the floats hand over, and solving for it takes far less than pivoting to it."""
        closed, vertices = case.closed, []
        if not all((closed[a] >> k | closed[b] >> j) & 1 for (a, k), (b, j) in self._pairs):
            return None
        for matrix, zeros in zip(self._sides, closed, strict=True):
            weights = weights_at(matrix, ~zeros)
            earned = [sum(map(mul, row, weights)) for row in matrix]
            best = max(earned)
            values = [*weights, *(best - own for own in earned)]
            if min(weights) < 0 or mask(k for k, x in enumerate(values) if not x) != zeros:
                return None
            vertices.append(weights)
        return tuple(vertices) if all(map(any, vertices)) else None

    def _undecided(
        self, case: Case, values: list[dict[int, int]]
    ) -> tuple[Variable, Variable] | None:
        """A variable that is positive at the vertices and whose partner is open, with that partner.
        The pair with the largest product is the farthest from an equilibrium."""
        chosen, largest = None, -1
        for weight, shortfall in self._pairs:
            (side, k), (other, j) = weight, shortfall
            if not (case.closed[side] >> k | case.closed[other] >> j) & 1:
                first, second = values[side].get(k, 0), values[other].get(j, 0)
                if (first or second) and first * second > largest:
                    chosen = (weight, shortfall) if first else (shortfall, weight)
                    largest = first * second
        return chosen

    def _deduce(self, case: Case, side: int, deduction: Deduction) -> Case | None:
        closed, weights = case.closed[side] | deduction.zeros, (1 << len(self._sides[side][0])) - 1
        is_refuted = closed & case.positive[side] or not weights & ~closed
        kind = "refute" if is_refuted else "deduce"
        self._tree.steps.append(Step(case.path, kind, side, deduction.multipliers))
        if is_refuted:
            return None
        return Case(case.path + "0", replaced(case.closed, side, closed), case.positive)
