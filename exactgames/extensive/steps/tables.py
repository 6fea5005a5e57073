"""A table's worked solution, as one step of a tree's."""

from ...model.game import Game
from ...render import Heading
from ...strategic.explain import explain
from ...symbolic.game import ParametricGame
from ...teaching.derivation import Derivation
from ...teaching.parts import Only, Step
from ...teaching.sheet import Sheet


def solve_table(
    sheet: Sheet, table: Game | ParametricGame, method: str | None = None
) -> Derivation:
    """Add the table and its steps, under headings of the second level."""
    if isinstance(table, Game):
        derivation = explain(table, method=method)
    else:
        from ...symbolic.steps import explain as explain_parametric

        derivation = explain_parametric(table, method=method)
    # Efficiency is beside the point, and only a value's steps leave their proof to the end.
    left_out = ["Compare the outcomes", *([] if table.is_constant_sum else ["Proof"])]
    is_kept = True
    for part in derivation.parts:
        edition, block = (part.edition, part.part) if isinstance(part, Only) else (None, part)
        if isinstance(block, Heading) and block.level == 1:
            block = Step(block.content)
        if isinstance(block, Step):
            is_kept = block.title not in left_out
            block = Heading("The table's solution" if block.title == "Answer" else block.title, 2)
        if is_kept and edition != "question":
            sheet.blocks.append(Only(edition, block) if edition else block)
    return derivation
