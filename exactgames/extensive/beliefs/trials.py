"""The values of a tree's parameters for which a profile is an equilibrium.

Each concept is a list of *trials*: a player, some nodes, and the plans that the player could follow
from them. A trial is passed if under some belief on the nodes no plan gains, and otherwise a mix of
plans gains at every node. For Nash the one node is the root, and for subgame perfection that of
each subgame. Perfect Bayesian adds the information sets. It needs no word on Bayes' rule, because
in a subgame-perfect profile the belief that follows from that rule passes.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from ...algebra.cases.oracles import Oracle
from ...algebra.polynomials import Condition, Polynomial, needed, total_of
from ...algebra.rational_functions import RationalFunction, over_one_denominator
from ...base.deadline import tick
from ...symbolic.analysis import TableQuestion
from ...symbolic.vertices import Vertices, squares
from ..behaviour import Behaviour
from ..parametric import ParametricTree
from ..structure import CHANCE
from ..subgames import stages
from .assessment import CONCEPT
from .continuations import Plans, continuations

Weights = tuple[Polynomial, ...]  # in proportion to probabilities
Lines = Sequence[Sequence[Polynomial]]


class Trial(NamedTuple):
    player: int
    nodes: tuple[int, ...]
    plans: Plans


class Outcome(NamedTuple):
    """A belief for each trial; or else the trial that `failed`, and one mix of its plans."""

    failed: int | None
    weights: tuple[Weights, ...]


class ProfileQuestion(TableQuestion[Outcome]):
    kind = "parametric-profile"
    is_exhaustive = False
    game: ParametricTree  # type: ignore[assignment]

    def __init__(self, tree: ParametricTree, profile: Behaviour, concept: str) -> None:
        super().__init__(tree)  # type: ignore[arg-type]
        self.profile, self.concept = profile, concept
        self._one = Polynomial.number(tree.parameters, 1)
        self.trials = list(self._trials())

    def landmarks(self) -> list[Polynomial]:
        return []

    def functions(self) -> Iterator[RationalFunction]:
        return chain(*self.game.payoffs)

    def answer(self, oracle: Oracle) -> Outcome | None:
        beliefs = []
        for position, trial in enumerate(self.trials):
            rows = list(trial.plans)
            if belief := self._vertex(rows, "<=", oracle):
                beliefs.append(belief)
                continue
            mix = self._vertex(list(zip(*rows, strict=True)), ">", oracle)
            return Outcome(position, (mix,)) if mix else None
        return Outcome(None, tuple(beliefs))

    def goals(self, answer: Outcome) -> list[Condition]:
        chances = (p.numerator for own in self.game.sets for p in own.probabilities)
        goals = [Condition.of(p, ">=") for p in chances]
        if answer.failed is not None:
            columns = list(zip(*self.trials[answer.failed].plans, strict=True))
            return needed(goals + _conditions(answer.weights[0], columns, ">"))
        for trial, belief in zip(self.trials, answer.weights, strict=True):
            goals += _conditions(belief, list(trial.plans), "<=")
        return needed(goals)

    def as_json(self, answer: Outcome) -> dict[str, Any]:
        if answer.failed is None:
            return {"fails": None, "weights": [list(map(str, own)) for own in answer.weights]}
        mix = zip(answer.weights[0], self.trials[answer.failed].plans, strict=True)
        used = [[str(weight), *map(str, gains)] for weight, gains in mix if weight]
        return {"fails": answer.failed, "weights": used}

    def about(self) -> dict[str, Any]:
        return {"concept": self.concept, "behaviour": self.profile.as_json()}

    def _vertex(self, lines: Lines, relation: str, oracle: Oracle) -> Weights | None:
        """Weights that give every line this sign. If any do, a vertex of the matrix game does."""
        vertices = Vertices(list(zip(*lines, strict=True)), self._one)
        for support, tight in squares(range(len(lines[0])), range(len(lines))):
            tick()
            if len(support) == 1 and tight != (0,):  # a pure vertex is the same for every line
                continue
            weights = tuple(vertices.vertex(support, tight).weights)
            for own in (weights, tuple(-weight for weight in weights)):
                if oracle.all(_conditions(own, lines, relation)):
                    return own
        return None

    def _trials(self) -> Iterator[Trial]:
        tree, zero = self.game, self._one - 1
        weights: list[Sequence[Any]] = [
            [p.numerator for p in own.probabilities] or played
            for own, played in zip(tree.sets, self.profile.weights, strict=True)
        ]
        # The payoffs are multiplied by the square of their common denominator.
        numerators, denominator = over_one_denominator(list(self.functions()))
        scaled = (numerator * denominator for numerator in numerators)
        worth = [[next(scaled) for _ in own] for own in tree.payoffs]
        for node in reversed(tree.nodes):
            if later := [worth[child] for child in tree.children[node]]:
                own = weights[tree.set_at[node]]
                worth[node] = [_weighted(column, own) for column in zip(*later, strict=True)]
        for stage in stages(tree, self.concept):
            chosen = [number for number in stage.sets if tree.sets[number].player != CHANCE]
            starts: list[tuple[int, tuple[int, ...]]]
            starts = [(k, (stage.root,)) for k in sorted({tree.sets[k].player for k in chosen})]
            if self.concept == CONCEPT:
                starts += [(tree.sets[number].player, tree.members[number]) for number in chosen]
            for player, nodes in dict.fromkeys(starts):
                plans = continuations(tree, weights, worth, player, nodes, set(stage.exits))
                yield Trial(player, nodes, {tuple(zero + g for g in k): plans[k] for k in plans})


def _weighted(values: Sequence[Polynomial], weights: Sequence[Any]) -> Polynomial:
    return total_of([value * weight for value, weight in zip(values, weights, strict=True)])


def _conditions(weights: Weights, lines: Lines, relation: str) -> list[Condition]:
    return [
        Condition.of(total_of(weights), ">"),
        *(Condition.of(weight, ">=") for weight in weights),
        *(Condition.of(_weighted(line, weights), relation) for line in lines),
    ]
