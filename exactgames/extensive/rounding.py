"""Marking a tree's profile within a tolerance. A certificate is always about exact numbers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice, product

from ..algebra.roots import simplest_between
from ..base.deadline import tick
from ..model.verdict import Verdict
from ..render import Inline
from .behaviour import Behaviour, Payoffs, Weights
from .solving.deviations import find_deviation
from .solving.equilibria import TreeEquilibria, find_equilibria
from .tree import Tree

_MOST_CORNERS = 1024


@dataclass(frozen=True)
class RoundedProfile:
    """A profile whose weights may add up to 1 only roughly, and what it is said to pay. Every right
    answer is an equilibrium of the `concept`. At `open_sets` the answer says nothing."""

    written: Behaviour
    payoffs: Payoffs
    tolerance: Fraction
    concept: str
    open_sets: Sequence[int] = ()

    def marked(self, mark: Callable[[Behaviour, Payoffs], Verdict]) -> tuple[Verdict, Behaviour]:
        """The verdict, and the exact profile that it is about."""
        tolerance = self.tolerance
        start = self.written.changed(
            {k: simplest_mix(own, tolerance) for k, own in self._mixes.items() if sum(own) != 1}
        )
        verdict = mark(start, self.payoffs)
        if not tolerance or (verdict.right and start == self.written):
            return verdict, start
        found = find_equilibria(Tree.of(start.tree), self.concept, all=True)
        for exact in dict.fromkeys(self._candidates(start, found)):
            paid = exact.payoffs[: len(self.payoffs)]
            if is_within(self.payoffs, paid, tolerance) and (near := mark(exact, paid)).right:
                return near.after(["This is within ", tolerance, " of a right answer. "]), exact
        is_listed = found.count == len(found.listed) and not self.open_sets
        if verdict.right is False and (is_listed or self._fails_throughout(start)):
            words = [verdict.words, " No right answer is within ", tolerance, " of it."]
            verdict = verdict.assuming("no right answer is within the tolerance")
            return replace(verdict, words=words), start
        doubt: Inline = [" It may be within ", tolerance, " of a right answer that was not found."]
        return Verdict(None, [verdict.words, doubt]), start

    @property
    def _mixes(self) -> dict[int, Weights]:
        """The weights at each set where the answer mixes."""
        numbers = (k for own in self.written.tree.own_sets for k in own)
        weights = self.written.weights
        return {k: weights[k] for k in numbers if sum(weights[k]) != 1 or 1 not in weights[k]}

    def _candidates(self, start: Behaviour, found: TreeEquilibria) -> Iterator[Behaviour]:
        """Profiles within the tolerance: with a known equilibrium's weights wherever those are
        close, and elsewhere the written ones or the simplest fractions."""
        simplest = {k: simplest_mix(own, self.tolerance) for k, own in self._mixes.items()}
        for base in (start, start.changed(simplest)):
            yield base
            for known in found.listed:
                tick()
                pairs = enumerate(zip(known.behaviour.weights, self.written.weights, strict=True))
                yield base.changed({k: a for k, (a, b) in pairs if is_within(a, b, self.tolerance)})

    def _fails_throughout(self, start: Behaviour) -> bool:
        """Whether all mixes within the tolerance fail for one reason. A payoff is linear in the
        weights at each set, so the corners of the range settle that."""
        mixes = self._mixes
        choices = product(*(_corners(own, self.tolerance) for own in mixes.values()))
        corners = [
            start.changed(dict(zip(mixes, own, strict=True)))
            for own in islice(choices, _MOST_CORNERS)
        ]
        if not mixes or len(corners) == _MOST_CORNERS:
            return not mixes
        for player, claimed in enumerate(self.payoffs):
            paid = [own.payoffs[player] for own in corners]
            if not min(paid) - self.tolerance <= claimed <= max(paid) + self.tolerance:
                return True
        if (deviation := find_deviation(start, self.concept)) is None:
            return False
        node, player = deviation.subgame, deviation.player
        return all(
            own.changed(deviation.moves).worth[node][player] > own.worth[node][player]
            for own in corners
        )


def is_within(first: Sequence[Fraction], second: Sequence[Fraction], tolerance: Fraction) -> bool:
    return all(abs(a - b) <= tolerance for a, b in zip(first, second, strict=True))


def simplest_mix(weights: Weights, tolerance: Fraction) -> Weights:
    """A distribution within the tolerance of weights that have one there, in simple fractions."""
    simple = [
        w and max(Fraction(0), simplest_between(w - tolerance, w + tolerance)) for w in weights
    ]
    for k in sorted(range(len(weights)), key=lambda k: -weights[k]):
        wanted = simple[k] + 1 - sum(simple)
        simple[k] = min(max(wanted, weights[k] - tolerance, Fraction(0)), weights[k] + tolerance)
    return tuple(simple)


def _corners(weights: Weights, tolerance: Fraction) -> Iterator[Weights]:
    """The corners of a box that holds every mix of the same moves within the tolerance. The largest
    weight takes what the others leave."""
    rest = weights.index(max(weights))
    ends = [
        {max(w - tolerance, Fraction(0)), w + tolerance} if w and k != rest else {Fraction(0)}
        for k, w in enumerate(weights)
    ]
    for corner in islice(product(*ends), _MOST_CORNERS):
        yield (*corner[:rest], 1 - sum(corner, Fraction(0)), *corner[rest + 1 :])
