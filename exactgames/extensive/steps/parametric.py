"""A worked solution of a tree with parameters: backward induction in each case."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import reduce
from itertools import chain
from operator import add, mul

from ...model.result import Result
from ...render import Block, Bullets, Inline, Name, Paragraph, Strong
from ...render.diagram import Diagram
from ...render.document import joined
from ...symbolic.steps import run_together
from ...teaching.derivation import Derivation
from ...teaching.glossary import SUBGAME_PERFECT
from ...teaching.sheet import Sheet
from ..behaviour import surely
from ..drawing import drawn
from ..parametric import ParametricTree
from ..solving.cases import TreeCase, TreeCases, form_in_words, solve, tree_cases
from ..solving.listing import order_of_moves
from ..subgames import subgame_roots
from .backwards import MOST_SUBGAMES, sentence_start
from .explain import introduce_reduced_form, worked
from .tables import solve_table


class _WorkedCases(TreeCases):
    def _describe(self, case: TreeCase) -> list[Block]:
        tree = self.game
        moves = dict(zip(chain(*tree.own_sets), chain(*case.answer[0]), strict=True))
        played = {k: surely(move, len(tree.sets[k].moves)) for k, move in moves.items()}
        steps: list[Block] = [Bullets(list(_backwards(tree, moves)))]
        picture = drawn(tree, tree.show, "The moves chosen.", played=played)
        if len(case.answer) > 1:
            steps.append(Paragraph("Each other choice at a tie is followed back in the same way."))
        return [*steps, *picture]


def explain(tree: ParametricTree, *, time_limit: float | None = None) -> Derivation:
    if not tree.has_perfect_information and subgame_roots(tree) == [0]:
        return explain_nash(tree, time_limit=time_limit)

    def write(sheet: Sheet) -> Result:
        if not tree.has_perfect_information:
            return solve(tree)  # which says why it cannot
        found = tree_cases(tree)
        sheet.remark(
            ["We seek ", SUBGAME_PERFECT("subgame-perfect"), " equilibria, from the last move "],
            "back to the first. The cases are those in which each comparison comes out one way.",
        )
        if len(tree.sets) <= MOST_SUBGAMES:
            sheet.step("Working backwards")
            for block in _WorkedCases(**vars(found)).cases_in_words():
                with sheet.aside() if isinstance(block, Diagram) else nullcontext():
                    sheet.add(block)
        sheet.step("Answer")
        sheet.add(*order_of_moves(tree), *run_together(found.cases_in_words()))
        return found

    return worked(tree, write, time_limit)


def explain_nash(tree: ParametricTree, *, time_limit: float | None = None) -> Derivation:
    def write(sheet: Sheet) -> Result:
        introduce_reduced_form(sheet, tree)
        form, start = tree.strategic_form(reduced=True), len(sheet.blocks)
        derivation = solve_table(sheet, form, is_last=True)
        if sum(map(bool, tree.own_sets)) == 1:
            sheet.blocks[start : start + len(form.document().blocks)] = form_in_words(tree, form)
        return derivation

    return worked(tree, write, time_limit)


def _backwards(tree: ParametricTree, moves: dict[int, int]) -> Iterator[Inline]:
    worth = list(tree.payoffs)
    for node in reversed(tree.nodes):
        if not (later := [worth[child] for child in tree.children[node]]):
            continue
        number, start = tree.set_at[node], sentence_start(tree, node)
        own = tree.sets[number]
        if own.probabilities:
            columns = zip(*later, strict=True)
            worth[node] = tuple(reduce(add, map(mul, own.probabilities, paid)) for paid in columns)
            yield [
                start,
                ", chance gives on average ",
                joined(list(map(tree.show, worth[node]))),
                ".",
            ]
            continue
        worth[node] = later[moves[number]]
        pairs = zip(later, own.moves, strict=True)
        options: list[Inline] = [
            [tree.show(paid[own.player]), " from ", Name(move)] for paid, move in pairs
        ]
        choice: Inline = [", and plays ", Strong(Name(own.moves[moves[number]])), "."]
        yield [start, f", {tree.mover(number)} gets ", joined(options, last=" or "), choice]
