"""Yao's principle, worked out: the game for a tiny case, von Neumann, Loomis, then Yao."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..model.strategy import MixedStrategy
from ..model.views import MOST_COLUMNS, MOST_ROWS, mix_in_words
from ..render import Bullets, Equations, Heading, Inline, Math, Strong, Table
from ..render.document import joined
from ..render.mathematics import Expression, Over, Power, Root, Text, Under
from ..teaching.derivation import Derivation, confirm
from ..teaching.glossary import define
from ..teaching.sheet import Sheet, weighted_sum
from . import complete_trees, views
from .bounds import LowerBound, Solution, average, solve
from .complete_trees import GOLDEN_RATIO, LEAF_PROBABILITY, CompleteTree
from .problems import BooleanFunction, CostTable, Problem
from .trees import DecisionTree, Node

DECISION_TREE = define(
    "A *decision tree* says which variable to read next, given the values read so far, until they "
    "settle the answer."
)
RANDOMIZED_ALGORITHM = define(
    "A *randomised algorithm* tosses its coins first, and then runs the deterministic algorithm "
    "that they pick: it is a mix of deterministic algorithms."
)

# The least AND-OR tree on which tossing coins helps.
_TINY = "(a & b) | c"
_MOST_VARIABLES_LISTED = 3
_MOST_SUMMED = 6


def explain_yao(result: Solution | CompleteTree | LowerBound) -> Derivation:
    """The worked derivation. A problem too large to list comes after a tiny one that is listed."""
    sheet = Sheet()
    if isinstance(result, CompleteTree):
        sheet.add(complete_trees.introduction(result))
        solution = result.solution
    else:
        sheet.add(views.introduction(result.problem))
        solution = result if isinstance(result, Solution) else result.solution
    if isinstance(result, LowerBound):
        inputs = mix_in_words(result.distribution)
        sheet.pose("What lower bound on the randomised cost follows from the inputs ", inputs, "?")
    else:
        sheet.pose("Find the least worst-case cost, without and with randomisation.")
    listed = solution if solution and _can_be_listed(solution.problem) else solve(_TINY)

    sheet.step("The game" if listed is solution else "The game for a tiny tree")
    if listed is not solution:
        sheet.say(f"To see the whole game, start with the tree {_TINY}.")
    table, mix = _game(sheet, listed)
    _von_neumann(sheet)
    _loomis(sheet)
    _yao(sheet)
    _both_bounds(sheet, listed, table, mix)
    if solution and solution is not listed:
        _unlisted(sheet, solution)
    if isinstance(result, CompleteTree):
        _any_height(sheet, result)
        _classroom_bound(sheet, result)
    if isinstance(result, LowerBound):
        _given_distribution(sheet, result)
    return Derivation("Yao's principle", tuple(sheet.blocks), result.certificate)


def _can_be_listed(problem: Problem) -> bool:
    if isinstance(problem, CostTable):
        return len(problem.algorithms) <= MOST_ROWS and len(problem.inputs) <= MOST_COLUMNS
    return len(set(problem.truth_table)) == 2 and len(problem.variables) <= _MOST_VARIABLES_LISTED


def _game(sheet: Sheet, solution: Solution) -> tuple[CostTable, MixedStrategy]:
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
    from .subcubes import Subcubes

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


def _min_max(ours: str, theirs: str) -> Expression:
    """The cost if we choose first, and then the adversary does."""
    return [Under("min", ours), Under("max", theirs), f"C({ours}, {theirs})"]


def _max_min(ours: str, theirs: str) -> Expression:
    """The cost if the adversary chooses first, and then we do."""
    return [Under("max", theirs), Under("min", ours), f"C({ours}, {theirs})"]


def _von_neumann(sheet: Sheet) -> None:
    sheet.step("Von Neumann's minimax theorem")
    sheet.say(
        ["Let ", Math("p"), " be a mix of algorithms and ", Math("q"), " a distribution of "],
        "inputs. Drawn independently, they give the expected cost",
    )
    expected: Expression = [Under("∑", "A"), Under("∑", "x"), "p(A) q(x) C(A, x)"]
    sheet.add(Equations([("C(p, q)", "=", expected)]))
    sheet.say("In any finite zero-sum game, it does not matter who announces a mix first:")
    sheet.add(Equations([(_min_max("p", "q"), "=", _max_min("p", "q"))]))


def _loomis(sheet: Sheet) -> None:
    sheet.step("Loomis's theorem")
    sheet.say(
        ["Once ", Math("p"), " is fixed, ", Math("C(p, q)"), " is an average of the costs "],
        [Math("C(p, x)"), ", and an average never exceeds its largest term. So whoever moves "],
        "second needs no coins: the adversary can answer with one input, and in the same way we ",
        ["can answer ", Math("q"), " with one algorithm."],
    )
    sheet.add(Equations([(_min_max("p", "x"), "=", _max_min("A", "q"))]))
    sheet.say(
        "The left side is the randomised cost: the expected cost of the best randomised algorithm ",
        "on its worst input.",
    )


def _yao(sheet: Sheet) -> None:
    sheet.step("Yao's principle")
    sheet.say(
        ["Any one ", Math("q"), " gives at most the right side, and any one ", Math("p")],
        " at least the left side. So for every such pair,",
    )
    lower: Expression = [Under("min", "A"), "C(A, q)"]
    between: Expression = [Text("randomised cost"), "≤", Under("max", "x"), "C(p, x)"]
    sheet.add(Equations([(lower, "≤", between)]))
    sheet.say(
        "To bound every randomised algorithm from below, it is enough to pick one distribution ",
        "and to bound the deterministic algorithms on it. The best pair makes the two ends equal.",
    )


def _both_bounds(sheet: Sheet, solution: Solution, table: CostTable, mix: MixedStrategy) -> None:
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


def _unlisted(sheet: Sheet, solution: Solution) -> None:
    sheet.step("Back to the problem")
    if solution.trees:
        sheet.say(
            "The trees need not be listed. Against a distribution, the least expected cost from a ",
            "set of values already read is 0 if they settle the answer. Otherwise it is 1 for the ",
            "next read plus the average of what then remains, for the best choice of variable. ",
            "Solve the game for a few trees, add the best tree against the adversary's optimal ",
            "distribution, and repeat until no tree does better. Two bounds meet again:",
        )
    sheet.add(views.costs(solution.problem, solution.deterministic, solution.randomized))
    for block in solution.bound_blocks():
        sheet.add(replace(block, level=2) if isinstance(block, Heading) else block)
    sheet.say("The certificate holds both bounds, and the checker has confirmed them.")


def _given_distribution(sheet: Sheet, bound: LowerBound) -> None:
    solution = bound.solution
    confirm(bound.value <= solution.randomized, "a lower bound is at most the cost")
    sheet.step("The given distribution")
    sheet.say("Now let ", Math("q"), " be this distribution instead:")
    sheet.add(*views.distribution(bound.problem, bound.distribution))
    sheet.add(*views.best_reply(bound.best_reply))
    tight = bound.value == solution.randomized
    sheet.say(
        ["The least average cost on it is ", bound.value, ". By Yao's principle that is a "],
        [Strong(["lower bound of ", bound.value]), " for every randomised algorithm. It "],
        ["equals" if tight else "falls short of", " the randomised cost, ", solution.randomized],
        ".",
    )


def _any_height(sheet: Sheet, tree: CompleteTree) -> None:
    sheet.step("Trees of any height")
    sheet.say(
        "Evaluate a random child first, and the other only if it is needed. Call a gate hard if ",
        "it is an AND with value 1 or an OR with value 0, and easy otherwise. Let ",
        [Math("a(h)"), " and ", Math("b(h)"), " be the worst expected costs of a hard and an "],
        ["easy gate of height ", Math("h"), ". The two kinds of gate alternate, so:"],
    )
    sheet.add(
        Bullets(
            [
                "A hard gate has two easy children, and needs both.",
                "An easy gate is settled by a hard child. At worst its other child is easy, and is "
                "tried first, in vain, half of the time.",
            ]
        ),
        complete_trees.RECURRENCE,
    )
    heights = sorted({*range(min(tree.height, 5) + 1), min(tree.height, 20)})
    rows: list[Sequence[Inline]] = [[Math("h"), "leaves", Math("a(h)"), Math("b(h)")]]
    sheet.add(Table(rows + [[str(h), str(2**h), *tree.recurrence[h]] for h in heights]))
    sheet.say(
        ["Hard gates cost more, so the algorithm costs ", Math("a(h)")],
        [". Eliminating ", Math("b")],
        [" gives ", Math("2 a(h + 2) = a(h + 1) + 4 a(h)"), ", and the roots of "],
        [Math(2, Power("λ", 2), "= λ + 4"), " are ", Math(Over(["1 ±", Root(33)], 4)), "."],
    )
    sheet.add(*complete_trees.closed_form())
    if tree.solution:
        confirm(tree.recurrence[-1][0] == tree.randomized, "the recurrence agrees with the solver")
    sheet.say(f"For height {tree.height}:")
    sheet.add(views.costs(None, tree.deterministic, tree.randomized))
    sheet.say(complete_trees.what_costs_rest_on(tree))


def _classroom_bound(sheet: Sheet, tree: CompleteTree) -> None:
    sheet.step("The classroom bound")
    sheet.say(
        ["Let each leaf be 1 independently, with the probability ", Math("r = ", LEAF_PROBABILITY)],
        [", for which ", Math(Power("r", 2), "= 1 - r"), ". An AND gate above two leaves is then "],
        ["0 with probability ", Math("r"), ", an OR gate above two of those is 1 with "],
        ["probability ", Math("r"), ", and so on. So at every level the first child fails to "],
        ["settle its gate with probability ", Math("r"), ", and an algorithm that finishes one "],
        ["subtree before the other pays ", Math("1 + r =", GOLDEN_RATIO), " times as much "],
        f"for each level. By Yao's principle, at height {tree.height} the cost is at least",
    )
    sheet.add(*complete_trees.classroom_bound_blocks(tree))
    sheet.say(
        "It is weaker because independent leaves sometimes give a gate two children that each ",
        "settle it. A hardest distribution can avoid that.",
    )
