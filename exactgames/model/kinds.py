"""What the kinds of game share, and what can be asked of one without knowing its kind."""

from typing import Any, ClassVar

from ..render import Displayable


class BaseGame(Displayable):
    """A game of any kind. It is immutable, so a constructor sets its attributes with `_set`."""

    kind: ClassVar[str]  # by which api/table.py finds who answers a question

    def _set(self, **attributes: object) -> None:
        vars(self).update(attributes)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a {type(self).__name__} is immutable")


def kind_of(subject: object) -> str:
    """The kind of a game, of a question file or of a result with worked steps, and else ""."""
    return getattr(type(subject), "kind", "")


def default_concept_of(game: object) -> str:
    """What `solve` finds if no concept is named."""
    return getattr(game, "default_concept", "nash")


def players_of(game: object) -> tuple[str, ...]:
    """The players' names. A symmetric game of many players has none."""
    return getattr(game, "players", ())


def as_played(game: object) -> Any:
    """The tree of a Bayesian game, and any other game as it is."""
    return getattr(game, "tree", game)


def has_one_value(game: object) -> bool:
    """Whether two players have a constant sum, in a table or a tree."""
    return len(players_of(game)) == 2 and getattr(game, "constant_sum", None) is not None
