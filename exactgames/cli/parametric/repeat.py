"""exactgames repeat, for a game with parameters: the same call serves both kinds of game."""

from ..commands.repeat import answer

__all__ = ["answer"]
