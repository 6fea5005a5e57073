"""Whose strategy a subscript or a letter says that it is. What says so is never just dropped."""

import re
from collections.abc import Callable, Sequence

from ...algebra.names import key
from ...base.errors import InputError
from ...base.words import clip
from .names import by_label, player_called
from .symbols import Symbol, read_symbol
from .tokens import Phrase, plain

# A symbol with a subscript, where it is given an argument or a value.
_INDEXED = re.compile(
    r"(?<![\w\\])\\?[^\W\d_]+?[*']?(?:_?[0-9₀-₉]+|_[^()=,;]+?)[*']?(?= ?[(\[]| ?= ?(?P<rest>.*))"
)
USUAL_PLAYER = dict.fromkeys("pxα", 0) | dict.fromkeys("qyβ", 1)


def player_indexed(subscript: str, players: Sequence[str]) -> int | None:
    """The player with this number or name, or the only one with this initial."""
    if (player := player_called(subscript, players)) is not None or not subscript.isalpha():
        return player
    return by_label(subscript, [name[:1] for name in players])


def require_player(name: str, subscript: str, players: Sequence[str], player: int) -> None:
    """Refuse a name whose subscript is not this player's. An i is anybody's."""
    named, ours = player_indexed(subscript, players), clip(players[player])
    if named is None and subscript not in ("", "i", "NE"):
        raise InputError(f"in '{clip(name)}', {clip(subscript)} is no player: this is for {ours}")
    if named not in (None, player):
        raise InputError(f"'{clip(name)}' is about {clip(players[named or 0])}, not {ours}")


def has_players_index(symbol: Symbol, rest: Phrase, labels: Sequence[str]) -> bool:
    """Whether the subscript in "symbol = rest" is a player's. In p1 = 1/4 it is a strategy's."""
    if symbol.is_greek or symbol.letter == "s" or symbol.argument:
        return True
    inner = rest.inside()
    return bool(
        (inner and len(inner.split(",", ";", ":", " ")) > 1)
        or rest.inside("{}", "[]")
        or "on" in rest.signs
        or any(by_label(word, labels) is not None for word in _words(inner or rest))
    )


def _words(phrase: Phrase) -> list[str]:
    """The words before any further equation."""
    return [own.sign for own in phrase.split("=")[0].tokens if own.kind in ("word", "name")]


def require_own(
    text: object,
    players: Sequence[str],
    player: int,
    labels: Sequence[str],
    is_number: Callable[[str], bool],
) -> None:
    """Refuse a player's strategy if a symbol anywhere in it, such as σ2(Up), is another's."""
    for match in _INDEXED.finditer(plain(text, labels) if isinstance(text, str) else ""):
        name, symbol = match[0], read_symbol(match[0])
        is_in_label = any(key(name).casefold() in key(own).casefold() for own in labels)
        if symbol is None or is_in_label or is_number(name):
            continue
        if match["rest"] is not None:
            rest = Phrase.of(match["rest"], labels).split(",", ";")[0]
            if "=" in rest.signs or is_number(rest.text):
                rest = rest[:0]
            if not has_players_index(symbol, rest, labels):
                continue
        require_player(name, symbol.subscript, players, player)


def letter_of(phrase: Phrase) -> str:
    """The letter of "q = 1/2" or of "0 < q < 1"."""
    phrase = phrase.inside("()") or phrase
    links = phrase.split("=", "≈", "<", "≤", "≥", ">", "∈", "any", "every", "all", "from")
    bare = (link[2:] if link.signs[:2] == ["1", "-"] else link for link in links[:2])
    symbols = (read_symbol(link.text) for link in bare if len(links) > 1)
    return next((own.letter for own in symbols if own and own.is_bare), "")


def crossed(letter: str, players: Sequence[str], player: int) -> InputError | None:
    """The error if the letter stands for this player's mix, but by custom is another's."""
    usual = USUAL_PLAYER.get(letter, player)
    if usual == player or usual >= len(players):
        return None
    return InputError(
        f"{letter} is usually the probability of {clip(players[usual])}, but here it stands for "
        f"that of {clip(players[player])}: name the player or the strategy"
    )
