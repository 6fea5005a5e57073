"""The order of the steps: the game for a tiny case, the theorems, and the problem itself."""

from dataclasses import replace

from ...render import Heading, Math, Strong
from ...teaching.derivation import Derivation, confirm
from ...teaching.sheet import Sheet
from .. import complete_trees, views
from ..bounds import LowerBound, solve
from ..complete_trees import CompleteTree
from ..solution import Solution
from .any_height import write_any_height, write_classroom_bound
from .game import can_be_listed, write_both_bounds, write_game
from .theorems import write_theorems

# The least AND-OR tree on which tossing coins helps.
_TINY = "(a & b) | c"


def explain_yao(result: Solution | CompleteTree | LowerBound) -> Derivation:
    """The worked derivation. A problem too large to list comes after a tiny one that is listed."""
    sheet = Sheet()
    if isinstance(result, CompleteTree):
        sheet.add(complete_trees.introduction(result))
        solution = result.solution
    else:
        sheet.add(views.introduction(result.problem))
        solution = result if isinstance(result, Solution) else result.solution
    listed = solution if solution and can_be_listed(solution.problem) else solve(_TINY)

    sheet.step("The game" if listed is solution else "The game for a tiny tree")
    if listed is not solution:
        sheet.say(f"To see the whole game, start with the tree {_TINY}.")
    table, mix = write_game(sheet, listed)
    write_theorems(sheet)
    write_both_bounds(sheet, listed, table, mix)
    if solution and solution is not listed:
        _unlisted(sheet, solution)
    if isinstance(result, CompleteTree):
        write_any_height(sheet, result)
        write_classroom_bound(sheet, result)
    if isinstance(result, LowerBound):
        _given_distribution(sheet, result)
    return Derivation("Yao's principle", tuple(sheet.blocks), result.certificate)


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
