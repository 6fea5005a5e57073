"""The order of the steps: the game for a tiny case, the theorems, and the problem itself."""

from contextlib import nullcontext

from ...model.views import mix_in_words
from ...render import Math, Strong
from ...render.document import demoted
from ...teaching.derivation import Derivation, confirm
from ...teaching.sheet import Sheet
from .. import complete_trees, views
from ..bounds import LowerBound, solve
from ..complete_trees import CompleteTree
from ..problems import CostTable
from ..solution import Solution
from .any_height import write_any_height, write_classroom_bound
from .game import can_be_listed, cost_table, write_both_bounds, write_game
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
    _pose(sheet, result)
    listed = solution if solution and can_be_listed(solution.problem) else solve(_TINY)

    with nullcontext() if listed is solution else sheet.aside():
        sheet.step("The game" if listed is solution else "The game for a tiny tree")
        if listed is not solution:
            sheet.say(
                "To see the whole game, start with the tree ", views.as_mathematics(_TINY), "."
            )
        table, mix = write_game(sheet, listed)
        with sheet.aside():
            write_theorems(sheet)
        write_both_bounds(sheet, listed, table, mix)
    if solution and solution is not listed:
        with sheet.aside() if isinstance(result, CompleteTree) else nullcontext():
            _unlisted(sheet, solution)
    if isinstance(result, CompleteTree):
        write_any_height(sheet, result)
        with sheet.aside():
            write_classroom_bound(sheet, result)
    if isinstance(result, LowerBound):
        _given_distribution(sheet, result)
    return Derivation("Yao's principle", tuple(sheet.blocks), result.certificate)


def _pose(sheet: Sheet, result: Solution | CompleteTree | LowerBound) -> None:
    """The question, with the table of costs if nothing else gives them."""
    if not isinstance(result, CompleteTree) and isinstance(result.problem, CostTable):
        sheet.add(*([cost_table(result.problem)] if can_be_listed(result.problem) else []))
    if isinstance(result, LowerBound):
        inputs = mix_in_words(result.distribution)
        sheet.pose("What lower bound on the randomised cost follows from the inputs ", inputs, "?")
    else:
        sheet.pose("Find the least worst-case cost, without and with randomisation.")


def _unlisted(sheet: Sheet, solution: Solution) -> None:
    with sheet.aside():
        sheet.step("Back to the problem")
    if solution.trees:
        sheet.remark(
            "The trees need not be listed. Against a distribution, the least expected cost from a ",
            "set of values already read is 0 if they settle the answer. Otherwise it is 1 for the ",
            "next read plus the average of what then remains, for the best choice of variable. ",
            "Solve the game for a few trees, add the best tree against the adversary's optimal ",
            "distribution, and repeat until no tree does better. Two bounds meet again:",
        )
    sheet.add(views.costs(solution.problem, solution.deterministic, solution.randomized))
    for block in solution.bound_blocks():
        sheet.add(demoted(block))
    sheet.remark("The certificate holds both bounds, and the checker has confirmed them.")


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
