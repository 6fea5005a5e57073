"""The least costs, where a mix of algorithms from above meets a distribution from below."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar

from ..base.numbers import write_number, write_numbers
from ..base.printing import shortened
from ..linear.matrix_game import solve_matrix_game
from ..model.assurance import Conclusion, Statement
from ..model.certificate import Certificate
from ..model.certify import certify
from ..model.result import Result
from ..model.strategy import MixedStrategy
from ..model.views import mix_in_words
from ..render import Block, Document, Heading, Inline, Paragraph
from . import views
from .problems import CostTable, Problem
from .trees import DecisionTree

OnHarder = Callable[[Sequence[int]], None]


@dataclass(frozen=True, repr=False)
class Solution(Result):
    """The least worst-case costs of a problem, without coins and with them.

    `mix` is over `trees`, or over a table's algorithms, and costs at most `randomized` on every
    input. On `distribution`, no algorithm costs less.
    """

    kind: ClassVar[str] = "yao"

    problem: Problem
    deterministic: Fraction
    randomized: Fraction
    mix: MixedStrategy
    trees: tuple[DecisionTree, ...]
    distribution: MixedStrategy
    certificate: Certificate = field(compare=False)

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim, witness = _bounds(
            self.deterministic, self.randomized, self.mix, self.trees, self.distribution
        )
        return (Conclusion("these are the least costs", claim, witness, about=self.problem),)

    def as_json(self) -> dict[str, Any]:
        return {
            "deterministic": write_number(self.deterministic),
            "randomized": write_number(self.randomized),
            "problem": self.problem.as_json(),
            "inputs": list(self.problem.inputs),
            **deepcopy(self.certificate["witness"]),
            **super().as_json(),
        }

    def document(self) -> Document:
        costs = views.costs(self.problem, self.deterministic, self.randomized)
        return Document([views.introduction(self.problem), costs, *self.bound_blocks()])

    def bound_blocks(self) -> list[Block]:
        value, algorithm = self.randomized, views.kind_of_algorithm(self.problem)
        upper: Inline = ["This mix costs at most ", value, " on average, on every input"]
        blocks: list[Block] = [Heading("Upper bound: an optimal randomised algorithm")]
        if self.trees:
            blocks += [Paragraph([upper, ". ", views.HOW_TO_FOLLOW])]
            blocks += views.mix_of_trees(self.mix, self.trees)
        else:
            blocks.append(Paragraph([upper, ": ", mix_in_words(self.mix), "."]))
        lower: Inline = [
            [f"No {algorithm} averages less than ", value, " on these inputs, so by Yao's"],
            " principle no randomised algorithm does better.",
        ]
        return [
            *blocks,
            Heading("Lower bound: a hardest distribution of inputs"),
            Paragraph(lower),
            *views.distribution(self.problem, self.distribution),
        ]

    def __repr__(self) -> str:
        deterministic, randomized = map(shortened, [self.deterministic, self.randomized])
        return f"Solution(deterministic={deterministic}, randomized={randomized})"


def solution_of(problem: Problem, on_harder: OnHarder | None = None) -> Solution:
    """The solution, however long it takes. See `solve_by_generation` for `on_harder`."""
    trees: tuple[DecisionTree, ...] = ()
    if isinstance(problem, CostTable):
        # The adversary maximises, and so takes the rows.
        game = solve_matrix_game(list(zip(*problem.costs, strict=True)))
        deterministic, value, hardest = min(map(max, problem.costs)), game.value, game.row
        mix = MixedStrategy(game.col, problem.algorithms)
    else:
        from .generation import solve_by_generation
        from .subcubes import Subcubes

        cubes = Subcubes(problem.truth_table)
        deterministic = Fraction(cubes.least_depth())
        value, weights, hardest = solve_by_generation(cubes, len(problem.truth_table), on_harder)
        roots = sorted(weights, key=lambda root: (-weights[root], str(root)))
        trees = tuple(DecisionTree(problem.variables, root) for root in roots)
        labels = [f"T{k + 1}" for k in range(len(roots))]
        mix = MixedStrategy([weights[root] for root in roots], labels)
    distribution = MixedStrategy(hardest, problem.inputs)
    claim, witness = _bounds(deterministic, value, mix, trees, distribution)
    certificate = certify(problem, claim, witness, key="problem")
    return Solution(problem, deterministic, value, mix, trees, distribution, certificate)


def _bounds(
    deterministic: Fraction,
    value: Fraction,
    mix: MixedStrategy,
    trees: Sequence[DecisionTree],
    hardest: MixedStrategy,
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The claim that these are the costs, and its witness."""
    claim = {
        "kind": "randomized-cost",
        "value": write_number(value),
        "deterministic": write_number(deterministic),
    }
    witness = {
        "algorithms": [tree.as_json() for tree in trees] or list(mix.support),
        "weights": write_numbers([weight for weight in mix if weight]),
        "distribution": write_numbers(hardest),
    }
    return claim, witness
