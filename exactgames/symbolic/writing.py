"""Games with parameters as text that reads back as the same game."""

from functools import partial

from ..algebra.notation import condition_text, expression_text
from ..formats.declarations import Declarations
from ..formats.records import PayoffTable
from ..formats.writing import keeps_typed, write_table
from .game import ParametricGame


def dumps(game: ParametricGame, *, format: str = "text") -> str:
    write = partial(expression_text, decimals=keeps_typed(game, format))
    texts = tuple(tuple(map(write, table)) for table in game.tables)
    lone = len(texts) == 2 and game.tables[1] == tuple(-payoff for payoff in game.tables[0])
    table = PayoffTable(
        game.players, game.strategies, texts, game.title, matrix="zero-sum" if lone else None
    )
    declared = Declarations(game.parameters, tuple(map(condition_text, game.conditions)))
    return write_table(table, format, declared)
