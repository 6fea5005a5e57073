"""A worked solution of a tree."""

from collections.abc import Callable
from contextlib import nullcontext

from ...base.deadline import Deadline
from ...base.errors import InputError
from ...base.options import option
from ...model.result import Result
from ...model.views import payoffs_in_brackets
from ...render import Displayable, Inline
from ...render.diagram import Diagram
from ...teaching.derivation import Derivation
from ...teaching.sheet import Sheet
from ..drawing import drawn
from ..parametric import ParametricTree
from ..solving import nash
from ..solving.equilibria import find_equilibria
from ..solving.listing import order_of_moves
from ..subgames import subgame_roots
from ..tree import Tree
from ..views import payoffs_order
from .backwards import MOST_SUBGAMES, work_backwards
from .tables import solve_among_movers

_MOST_OTHER_PATHS = 3


def explain(
    tree: Tree, *, method: str | None = None, time_limit: float | None = None
) -> Derivation:
    if method:
        table = option("--concept nash", 'concept="nash"')
        raise InputError(f"a tree is solved backwards; a method is for its table, with {table}")
    return worked(tree, lambda sheet: _subgame_perfect(sheet, tree), time_limit, redrawn=True)


def explain_nash(
    tree: Tree, *, method: str | None = None, time_limit: float | None = None
) -> Derivation:
    return worked(tree, lambda sheet: _nash(sheet, tree, method), time_limit)


def worked(
    game: Displayable,
    write: Callable[[Sheet], Result],
    time_limit: float | None,
    *,
    redrawn: bool = False,
) -> Derivation:
    """The game, the steps that `write` adds, and what was proved of the result that it returns.

    If the tree is `redrawn` by `write`, the brief sheet has that drawing alone.
    """
    sheet, shown = Sheet(), game.document()
    is_drawn_again = redrawn and any(isinstance(block, Diagram) for block in shown.blocks)
    with sheet.aside() if is_drawn_again else nullcontext():
        sheet.add(*shown.blocks)
    with Deadline(time_limit) as deadline:
        result = write(sheet)
    if deadline.stopped:
        return Derivation.unfinished(shown.title, sheet.blocks, deadline.stopped)
    if assurance := f"{result.proved} {result.unproved}".strip():
        sheet.remark(assurance)
    certificate = next(iter(result.certificates), None)
    return Derivation(shown.title, tuple(sheet.blocks), certificate, result.is_settled)


def _subgame_perfect(sheet: Sheet, tree: Tree) -> Result:
    found = find_equilibria(tree, "subgame-perfect")
    if not found.listed or len(subgame_roots(tree)) > MOST_SUBGAMES:
        with sheet.briefly():
            sheet.add(*drawn(tree, tree.show))
        sheet.say("The steps are not written out for a tree of this size.")
        sheet.add(*found.document().blocks)
        return found
    first = found.listed[0].behaviour
    with sheet.briefly():
        caption: Inline = ["The moves chosen. ", payoffs_order(tree)]
        sheet.add(*drawn(tree, tree.show, caption, played=dict(enumerate(first.weights))))
    work_backwards(sheet, tree, first, is_unique=found.count == 1)
    sheet.step("Answer")
    if found.count != 1:
        words = "Each other choice, at a tie or among a subgame's equilibria, is followed back"
        sheet.say(words, " in the same way.")
    sheet.add(*found.document().blocks)
    paths = {tuple(each.behaviour.reach.items()): each for each in reversed(found.listed)}
    others = [each for each in found.listed[1:] if each in paths.values()]
    for behaviour, payoffs in others[:_MOST_OTHER_PATHS]:
        caption = ["Another equilibrium, which pays ", payoffs_in_brackets(payoffs), "."]
        with sheet.aside():
            sheet.add(*drawn(tree, tree.show, caption, played=dict(enumerate(behaviour.weights))))
    return found


def _nash(sheet: Sheet, tree: Tree, method: str | None) -> Result:
    findings = nash.solve(tree)
    if len(tree.players) > 1:
        introduce_reduced_form(sheet, tree)
        solve_among_movers(sheet, tree, method)
    blocks = findings.blocks[len(tree.document().blocks) :]
    if findings.data.get("all_extreme") and nash.IN_THE_TREE in blocks:
        # The steps have given the table's equilibria already.
        sheet.step("Answer, in the tree")
        if not findings.data["finite"]:
            sheet.say("Of the infinitely many equilibria, these are the extreme ones.")
        blocks = blocks[blocks.index(nash.IN_THE_TREE) + 1 :]
    else:
        sheet.step("Answer")
    sheet.add(*blocks)
    return findings


def introduce_reduced_form(sheet: Sheet, tree: Tree | ParametricTree) -> None:
    sheet.step("The reduced strategic form")
    sheet.remark(
        "A strategy has a move for each information set of its player's. Where the player's own "
        "moves never lead it needs none. The table gives the expected payoffs."
    )
    sheet.add(*order_of_moves(tree))
