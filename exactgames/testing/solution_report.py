"""The report on a solution of a tree, of several players, or of a correlated concept."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..api.questions import solve
from ..base.numbers import write_number, write_numbers
from ..base.words import plural
from ..extensive.drawing import drawn
from ..extensive.structure import CHANCE
from ..extensive.tree import Tree
from ..model.views import kind_of_game
from ..render import Block, Document, Inline, Paragraph, Unbroken
from ..render.document import joined
from ..render.text import inline_text
from .report import Report, answer_text, as_file, game_block, is_too_large_to_show

_MOST_NODES_DRAWN, _MOST_NODES_SHOWN = 30, 150


@dataclass(frozen=True, repr=False)
class SolutionReport(Report):
    """Its `problem` is the concept, and `exact` what `solve` says. No distance is measured."""

    game: Any  # a Game or a Tree

    @cached_property
    def exact(self) -> Any:
        return solve(self.game, concept=self.problem)

    def document(self) -> Document:
        game = self.game
        if isinstance(game, Tree):
            kind = f"tree of {plural(len(game.nodes), 'node')}"
            is_shown = len(game.nodes) <= _MOST_NODES_SHOWN
        else:
            kind, is_shown = inline_text(kind_of_game(game)), not is_too_large_to_show(game)
        blocks = self._opening(kind)
        if not is_shown:
            return Document(
                [*blocks, Paragraph(f"The game is too large to print: {as_file(game)}")]
            )
        blocks += _tree_blocks(game) if isinstance(game, Tree) else [game_block(game)]
        if self.answer is not None:
            blocks.append(Paragraph(f"Its answer: {answer_text(self.answer)}"))
        return Document(blocks)


def _tree_blocks(tree: Tree) -> list[Block]:
    players = joined([Unbroken(repr(name)) for name in tree.players])
    code = Paragraph(["game = Tree(", _node_as_code(tree, 0), ", players=[", players, "])"])
    return [*drawn(tree, tree.show), code] if len(tree.nodes) <= _MOST_NODES_DRAWN else [code]


def _node_as_code(tree: Tree, node: int) -> Inline:
    """The nested data of the subtree. No line may end inside a string."""
    if not tree.children[node]:
        payoffs = [
            str(x) if x.denominator == 1 else repr(write_number(x)) for x in tree.payoffs[node]
        ]
        return f"[{', '.join(payoffs)}]"
    number = tree.set_at[node]
    own = tree.sets[number]
    mover, keys = tree.mover(number), list(map(repr, own.moves))
    if own.player == CHANCE:
        keys = list(map(repr, zip(own.moves, write_numbers(own.probabilities), strict=True)))
    elif own.name or len(tree.members[number]) > 1:
        mover += f" [{own.name or f'set {number}'}]"
    branches: list[Inline] = [
        [Unbroken(key), ": ", _node_as_code(tree, child)]
        for key, child in zip(keys, tree.children[node], strict=True)
    ]
    return ["{", Unbroken(repr(mover)), ": {", joined(branches), "}}"]
