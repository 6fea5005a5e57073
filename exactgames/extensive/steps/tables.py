"""A tree's table and its worked solution, as one step of the tree's."""

from fractions import Fraction

from ...model.arrays import nest
from ...model.game import Game
from ...render import Heading, Inline, Name
from ...render.document import joined
from ...render.figure import Figure
from ...strategic.explain import explain
from ...symbolic.game import ParametricGame
from ...teaching.derivation import Derivation
from ...teaching.parts import Only, Step
from ...teaching.sheet import Sheet
from ..plans import payoff_tables, plan_labels
from ..tree import Tree


def solve_among_movers(
    sheet: Sheet, tree: Tree, method: str | None = None, *, is_restated: bool = False
) -> None:
    """The reduced strategic form without the players who never move. For one, it is a sentence."""
    movers = [player for player, numbers in enumerate(tree.own_sets) if numbers]
    plans, tables = payoff_tables(tree, reduced=True)
    labels = [plan_labels(tree, player, plans[player]) for player in movers]
    if len(movers) > 1:
        payoffs = (nest(tables[player], list(map(len, labels))) for player in movers)
        names = [tree.players[player] for player in movers]
        solve_table(
            sheet, Game(*payoffs, players=names, strategies=labels), method, is_restated=is_restated
        )
    elif movers:
        earned = zip(tables[movers[0]], labels[0], strict=True)
        options: list[Inline] = [[Fraction(x), " from ", Name(label)] for x, label in earned]
        name = tree.players[movers[0]]
        sheet.say(f"Only {name} moves, and expects ", joined(options, last=" or "), ".")


def solve_table(
    sheet: Sheet,
    table: Game | ParametricGame,
    method: str | None = None,
    *,
    is_restated: bool = False,
    is_last: bool = False,
) -> Derivation:
    """Add the table and its steps, under headings of the second level.

    If its solution `is_restated` for the tree, the brief sheet has it only there. Nor has it
    the plots, for which a tree's page has no room. If it `is_last`, its answer is the tree's.
    """
    if isinstance(table, Game):
        derivation = explain(table, method=method)
    else:
        from ...symbolic.steps import explain as explain_parametric

        derivation = explain_parametric(table, method=method)
    # Efficiency is beside the point, and only a value's steps leave their proof to the end.
    left_out = ["Compare the outcomes", *([] if table.is_constant_sum else ["Proof"])]
    is_kept, is_aside = True, False
    for part in derivation.parts:
        edition, block = (part.edition, part.part) if isinstance(part, Only) else (None, part)
        if isinstance(block, Heading) and block.level == 1:
            block = Step(block.content)
        if isinstance(block, Step):
            is_kept = block.title not in left_out
            is_aside = is_restated and block.title == "Answer"
            if block.title != "Answer":
                block = Heading(block.title, 2)
            elif not is_last:
                block = Heading("The table's solution", 2)
        is_full = is_aside or isinstance(block, Figure)
        if not is_kept or edition == "question" or (is_full and edition == "brief"):
            continue
        edition = "full" if is_full else edition
        sheet.blocks.append(Only(edition, block) if edition else block)
    return derivation
