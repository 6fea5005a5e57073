"""The whole table of algorithms against inputs, and the two bounds summed on it."""

from collections.abc import Sequence
from fractions import Fraction

from ...model.strategy import MixedStrategy
from ...model.views import MOST_COLUMNS, MOST_ROWS, mix_in_words
from ...render import Equations, Inline, Math, Strong, Table
from ...render.document import joined
from ...teaching.derivation import confirm
from ...teaching.glossary import define
from ...teaching.sheet import Sheet, weighted_sum
from ..bounds import average
from ..problems import BooleanFunction, CostTable, Problem
from ..solution import Solution
from ..trees import DecisionTree, Node

DECISION_TREE = define(
    "A *decision tree* says which variable to read next, given the values read so far, until they "
    "settle the answer."
)
RANDOMIZED_ALGORITHM = define(
    "A *randomised algorithm* tosses its coins first, and then runs the deterministic algorithm "
    "that they pick: it is a mix of deterministic algorithms."
)

_MOST_VARIABLES_LISTED = 3
_MOST_SUMMED = 6


def can_be_listed(problem: Problem) -> bool:
    if isinstance(problem, CostTable):
        return len(problem.algorithms) <= MOST_ROWS and len(problem.inputs) <= MOST_COLUMNS
    return len(set(problem.truth_table)) == 2 and len(problem.variables) <= _MOST_VARIABLES_LISTED


def write_game(sheet: Sheet, solution: Solution) -> tuple[CostTable, MixedStrategy]:
    """The whole table of costs, and the optimal mix over its rows."""
    if isinstance(solution.problem, CostTable):
        table, mix = solution.problem, solution.mix
    else:
        table, mix = _all_trees(sheet, solution.problem, solution)
    sheet.say(
        ["We pick a deterministic algorithm ", Math("A"), ", an adversary picks an input "],
        [Math("x"), ", and we pay the cost "],
        [Math("C(A, x)"), ". That is a zero-sum game, in which we minimise:"],
    )
    rows: list[Sequence[Inline]] = [["", *table.inputs, "worst"]]
    rows += [
        [name, *row, max(row)] for name, row in zip(table.algorithms, table.costs, strict=True)
    ]
    sheet.add(Table(rows, margin_columns=1))
    confirm(min(map(max, table.costs)) == solution.deterministic, "the deterministic cost")
    sheet.say(
        "An adversary who knows our row picks its worst input. The least of these worst cases is ",
        ["the ", Strong(["deterministic cost, ", solution.deterministic]), ". A "],
        [RANDOMIZED_ALGORITHM, " keeps the adversary from knowing the row."],
    )
    return table, mix


def _all_trees(
    sheet: Sheet, function: BooleanFunction, solution: Solution
) -> tuple[CostTable, MixedStrategy]:
    from ..subcubes import Subcubes

    names = function.variables
    roots = Subcubes(function.truth_table).all_trees()
    labels = [f"A{k + 1}" for k in range(len(roots))]
    sheet.say(
        ["A deterministic algorithm for it is a ", DECISION_TREE, ". Reading a variable that can "],
        "no longer matter never helps, which leaves these. An input lists the values of ",
        f"{', '.join(names)}.",
    )
    rows: list[Sequence[Inline]] = [["", "First", "If it is 0", "If it is 1"]]
    for label, root in zip(labels, roots, strict=True):
        if isinstance(root, tuple):
            branches = [_small_tree_in_words(branch, names) for branch in root[1:]]
            rows.append([label, f"read {names[root[0]]}", *branches])
    sheet.add(Table(rows, align="llll"))
    costs = [[DecisionTree(names, root).run(x)[1] for x in function.inputs] for root in roots]
    weights = {roots.index(t.root): p for t, p in zip(solution.trees, solution.mix, strict=True)}
    table = CostTable(costs, algorithms=labels, inputs=function.inputs)
    return table, MixedStrategy.on(weights, labels)


def _small_tree_in_words(node: Node, names: Sequence[str]) -> str:
    """What a tree on at most two variables does."""
    if isinstance(node, int):
        return f"answer {node}"
    later = [branch for branch in node[1:] if isinstance(branch, tuple)]
    if not later:
        return f"read {names[node[0]]}"
    both = f"read {names[node[0]]}, then {names[later[0][0]]}"
    return f"{both} if needed" if len(later) == 1 else both


def write_both_bounds(
    sheet: Sheet, solution: Solution, table: CostTable, mix: MixedStrategy
) -> None:
    value, inputs = solution.randomized, solution.distribution
    columns = list(zip(*table.costs, strict=True))
    sheet.step("The two bounds meet")
    sheet.say(
        [Strong("Upper bound."), " Let ", Math("p"), " be ", mix_in_words(mix), ". "],
        ["It costs at most ", value, " on every input:"],
    )
    upper = _averages(sheet, mix, columns, [f"on {name}" for name in table.inputs])
    sheet.say(
        [Strong("Lower bound."), " Let ", Math("q"), " be ", mix_in_words(inputs), ". "],
        ["On it, every algorithm costs at least ", value, ":"],
    )
    lower = _averages(sheet, inputs, table.costs, [f"for {name}" for name in table.algorithms])
    confirm(max(upper) == value == min(lower), "the two bounds meet")
    sheet.say("So the ", Strong(["randomised cost is exactly ", value]), ".")


def _averages(
    sheet: Sheet, mix: MixedStrategy, lines: Sequence[Sequence[Fraction]], notes: Sequence[str]
) -> list[Fraction]:
    totals = [average(mix, line) for line in lines]
    parts = zip(lines, totals, notes, strict=True)
    if 1 < len(mix.support) <= _MOST_SUMMED:
        sheet.add(Equations([(weighted_sum(mix, line), "=", t, note) for line, t, note in parts]))
    else:
        sheet.say(joined([[total, f" {note}"] for _, total, note in parts]), ".")
    return totals
