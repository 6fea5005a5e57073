"""From a game to text that reads back as the same game."""

from .declarations import Declarations
from .game_file import write_game_file
from .table import Table


def write_table(table: Table[str], format: str, declared: Declarations) -> str:
    """`table` holds each payoff's text."""
    return write_game_file(table, declared)
