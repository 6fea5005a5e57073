"""The built-in games. Each is an ordinary game file in games/, of any kind, in UTF-8."""

from pathlib import Path
from typing import cast

from ..base.errors import InputError
from ..formats.records import ReadOptions
from ..model.requirements import SomeGame
from ..model.result import Result
from ..render import Document, Table
from .reading import AnyGame, read_game

_FOLDER = Path(__file__).with_name("games")


class Catalog(Result):
    """The name, size and title of each built-in game."""

    def __init__(self) -> None:
        games = {name: example(name) for name in example_names()}
        self.entries = [
            {"name": name, "size": _size(game), "title": game.title} for name, game in games.items()
        ]

    def as_json(self) -> dict[str, object]:
        return {"games": self.entries}

    def document(self) -> Document:
        rows = [list(entry.values()) for entry in self.entries]
        return Document([Table([["Name", "Size", "Game"], *rows], align="lll")])


def example(name: str) -> SomeGame:
    """The built-in game with this `name`. `exactgames catalog` lists them."""
    return cast(SomeGame, read_game(example_text(name), ReadOptions()).game)


def example_names() -> list[str]:
    return sorted(_files())


def example_text(name: str) -> str:
    if name not in example_names():
        raise InputError(f"no built-in game is called {name!r}{suggestion(name)}")
    return _files()[name].read_text("utf-8")


def suggestion(name: object) -> str:
    """The end of a message about a name that no built-in game has."""
    from difflib import get_close_matches

    close = get_close_matches(str(name), example_names(), n=1)
    return f"; did you mean {close[0]}?" if close else "; `exactgames catalog` lists them"


def _files() -> dict[str, Path]:
    return {path.stem: path for path in _FOLDER.glob("[a-z]*.*")}


def _size(game: AnyGame) -> str:
    """Such as "2x3". A game that is no table is described by its kind."""
    return "x".join(map(str, getattr(game, "shape", ()))) or game.kind
