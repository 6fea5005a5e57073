"""Complete AND-OR trees: the recurrence for any height, and the classroom bound."""

from collections.abc import Sequence

from ...render import Bullets, Inline, Math, Table
from ...render.mathematics import Over, Power, Root
from ...teaching.derivation import confirm
from ...teaching.sheet import Sheet
from .. import complete_trees, views
from ..complete_trees import GOLDEN_RATIO, LEAF_PROBABILITY, CompleteTree


def write_any_height(sheet: Sheet, tree: CompleteTree) -> None:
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


def write_classroom_bound(sheet: Sheet, tree: CompleteTree) -> None:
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
