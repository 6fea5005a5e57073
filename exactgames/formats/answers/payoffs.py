"""The grammar's rule for payoffs: "v = 1/2", "(8, 3)", "The value is 9/4 to Row"."""

import re
from collections.abc import Sequence

from ...base.errors import InputError
from ...base.words import clip
from .names import player_named
from .symbols import read_symbol
from .tokens import Phrase, plain

_HEADING = re.compile(r"(?i)(?:the )?(?:value|payoffs?)(?: of the game)?(?: is| are| ?[:=])? ")


def spell_payoffs(text: str, players: Sequence[str]) -> list[str]:
    """The text of the first player's payoff, or of each player's."""
    if re.fullmatch(r"[+-]?[0-9]+,[0-9]+", text := plain(text)):
        raise InputError(
            f"'{clip(text)}' may be one number or two: write "
            f"{clip(text.replace(',', '.'))} or ({clip(text.replace(',', ', '))})"
        )
    phrase, whose = Phrase.of(text, players), ""
    symbol = read_symbol(halves[0].text) if (halves := phrase.partition("=", "≈")) else None
    if halves and symbol and symbol.letter in "vVuUπE" and not symbol.argument:
        phrase, whose = halves[1], symbol.subscript
    elif words := _HEADING.match(text):
        phrase = Phrase.of(text[words.end() :], players)
    named = [own for part in phrase.split(",", "and") if (own := part.partition("to", "for"))]
    owners = [player_named(name.text, players) for _, name in named]
    if len(phrase.split(",", "and")) == len(players) and set(owners) == set(range(len(players))):
        return [named[owners.index(player)][0].text for player in range(len(players))]
    if halves := phrase.partition("to", "for"):
        phrase, whose = halves[0], halves[1].text
    # To a spreadsheet (1) is -1, so brackets round one number are not dropped.
    parts = [part.text for part in (phrase.inside() or phrase).split(",", ";", "and")]
    if whose and (player_named(whose, players) != 0 or len(parts) > 1):
        raise InputError(f"give what {clip(players[0])} gets, or in brackets what each player gets")
    return parts if len(parts) > 1 else [phrase.text]
