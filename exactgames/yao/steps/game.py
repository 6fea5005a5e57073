"""The whole table of algorithms against inputs, and the two bounds summed on it."""

from collections.abc import Sequence
from contextlib import nullcontext
from fractions import Fraction

from ...model.strategy import MixedStrategy
from ...model.views import MOST_COLUMNS, MOST_ROWS, mix_in_words
from ...render import Equations, Inline, Math, Name, Strong, Table
from ...render.document import joined
from ...teaching.derivation import confirm
from ...teaching.glossary import define
from ...teaching.sheet import Sheet, weighted_sum
from ..bounds import average
from ..problems import BooleanFunction, CostTable, Problem
from ..solution import Solution
from ..trees import DecisionTree, Node
from ..views import variables_in_words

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


def cost_table(table: CostTable, *, worst: bool = False) -> Table:
    """A row for each algorithm, and perhaps its worst case in the margin."""
    rows: list[list[Inline]] = [["", *map(Name, table.inputs), "worst"]]
    named = zip(table.algorithms, table.costs, strict=True)
    rows += [[Name(name), *row, max(row)] for name, row in named]
    return Table(rows, margin_columns=1) if worst else Table([row[:-1] for row in rows])


def write_game(sheet: Sheet, solution: Solution) -> tuple[CostTable, MixedStrategy]:
    """The whole table of costs, and the optimal mix over its rows."""
    if isinstance(solution.problem, CostTable):
        table, mix = solution.problem, solution.mix
    else:
        table, mix = _all_trees(sheet, solution.problem, solution)
    sheet.say(
        ["We pick a deterministic algorithm ", Math("A"), ", an adversary picks an input "],
        [Math("x"), ", and we pay the cost "],
        [Math("C(A, x)"), ". That is a zero-sum game, in which we minimise."],
    )
    with sheet.aside() if table is solution.problem else nullcontext():
        sheet.add(cost_table(table, worst=True))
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
        [variables_in_words(names), "."],
    )
    rows: list[Sequence[Inline]] = [["", "First", "If it is 0", "If it is 1"]]
    for label, root in zip(labels, roots, strict=True):
        if isinstance(root, tuple):
            branches = [_small_tree_in_words(branch, names) for branch in root[1:]]
            rows.append([Name(label), ["read ", Name(names[root[0]])], *branches])
    sheet.add(Table(rows, align="llll"))
    costs = [[DecisionTree(names, root).run(x)[1] for x in function.inputs] for root in roots]
    weights = {roots.index(t.root): p for t, p in zip(solution.trees, solution.mix, strict=True)}
    table = CostTable(costs, algorithms=labels, inputs=function.inputs)
    return table, MixedStrategy.on(weights, labels)


def _small_tree_in_words(node: Node, names: Sequence[str]) -> Inline:
    """What a tree on at most two variables does."""
    if isinstance(node, int):
        return f"answer {node}"
    later = [branch for branch in node[1:] if isinstance(branch, tuple)]
    first: Inline = ["read ", Name(names[node[0]])]
    if not later:
        return first
    return [first, ", then ", Name(names[later[0][0]]), " if needed" if len(later) == 1 else ""]


def write_both_bounds(
    sheet: Sheet, solution: Solution, table: CostTable, mix: MixedStrategy
) -> None:
    value, inputs = solution.randomized, solution.distribution
    columns = list(zip(*table.costs, strict=True))
    sheet.step("The two bounds meet")
    with sheet.briefly():
        sheet.say(
            "By Yao's principle, the randomised cost is at most what a mix of algorithms costs on ",
            "its worst input, and at least what the best algorithm costs on a distribution.",
        )
    sheet.say(
        [Strong("Upper bound."), " Let ", Math("p"), " be ", mix_in_words(mix), ". "],
        ["It costs at most ", value, " on every input:"],
    )
    upper = _averages(sheet, mix, columns, [["on ", Name(x)] for x in table.inputs])
    sheet.say(
        [Strong("Lower bound."), " Let ", Math("q"), " be ", mix_in_words(inputs), ". "],
        ["On it, every algorithm costs at least ", value, ":"],
    )
    lower = _averages(sheet, inputs, table.costs, [["for ", Name(a)] for a in table.algorithms])
    confirm(max(upper) == value == min(lower), "the two bounds meet")
    sheet.say("So the ", Strong(["randomised cost is exactly ", value]), ".")


def _averages(
    sheet: Sheet, mix: MixedStrategy, lines: Sequence[Sequence[Fraction]], notes: Sequence[Inline]
) -> list[Fraction]:
    totals = [average(mix, line) for line in lines]
    parts = list(zip(lines, totals, notes, strict=True))
    is_summed = 1 < len(mix.support) <= _MOST_SUMMED
    if is_summed:
        with sheet.aside():
            sheet.add(Equations([(weighted_sum(mix, row), "=", t, note) for row, t, note in parts]))
    with sheet.briefly() if is_summed else nullcontext():
        sheet.say(joined([[total, " ", note] for _, total, note in parts]), ".")
    return totals
