"""The grammar's rule for payoffs: "v = 1/2", "(8, 3)", "The value is 9/4 to Row"."""

import re
import unicodedata
from collections.abc import Sequence

from ...base.errors import InputError
from ...base.words import clip
from .names import player_called, player_named
from .symbols import read_symbol
from .tokens import Phrase, plain

_HEADING = re.compile(r"(?i)^(?:the )?(?:value|payoffs?)(?: of the game)?(?: is| are| ?[:=])? ")
_GETS = ("=", ":", "gets", "get", "earns", "earn", "receives", "expects")
# Such as u1, EU_2, E[u1], π2* and u(Row).
_PAYOFF_OF = re.compile(r"(?:E[ \[(]?)?(?:[uUvVπΠE]|\\?pi)\*?[_(]?([^()\]*]+)[)\]]*\*?")


def spell_payoffs(text: str, players: Sequence[str]) -> list[str]:
    """The text of the first player's payoff, or of each player's."""
    if re.fullmatch(r"[+-]?[0-9]+,[0-9]+", text := plain(text)):
        raise InputError(
            f"'{clip(text)}' may be one number or two: write "
            f"{clip(text.replace(',', '.'))} or ({clip(text.replace(',', ', '))})"
        )
    if each := _each_by_name(Phrase.of(_HEADING.sub("", text, 1), players).distributed(), players):
        return each
    phrase, whose = Phrase.of(text, players), ""
    symbol = read_symbol(halves[0].text) if (halves := phrase.partition("=", "≈")) else None
    if halves and symbol and symbol.letter in "vVuUπE" and not symbol.argument:
        phrase, whose = halves[1], symbol.subscript
    elif words := _HEADING.match(text):
        phrase = Phrase.of(text[words.end() :], players)
    if not whose and (each := _each_by_name(phrase, players)):
        return each
    if halves := phrase.partition("to", "for"):
        if whose and player_named(whose, players) != player_named(halves[1].text, players):
            raise InputError(f"'{clip(text)}' names two players for one payoff")
        phrase, whose = halves[0], halves[1].text
    # To a spreadsheet (1) is -1, so brackets round one number are not dropped.
    parts = [part.text for part in (phrase.inside() or phrase).split(",", ";", "and")]
    if whose and (player_named(whose, players) != 0 or len(parts) > 1):
        raise InputError(f"give what {clip(players[0])} gets, or in brackets what each player gets")
    return parts if len(parts) > 1 else [phrase.text]


def _each_by_name(phrase: Phrase, players: Sequence[str]) -> list[str]:
    """The payoffs in the players' order, if the phrase says of each whose it is; or else none."""
    found: list[tuple[int, str]] = []
    for clause in filter(None, phrase.split(",", ";", "and", "\n")):
        if not (own := _clause(clause, players)):
            return []
        found += own
    is_one_each = sorted(player for player, _ in found) == list(range(len(players)))
    return [amount for _, amount in sorted(found)] if is_one_each else []


def _clause(phrase: Phrase, players: Sequence[str]) -> list[tuple[int, str]]:
    """Who gets what, in "3 to Row", "Row gets 3", "Row: 3", "u1 = u2 = 3" or "each gets 3"."""
    if halves := phrase.partition("to", "for"):
        return [(k, halves[0].text) for k in _owners(halves[1].text, players)]
    if phrase.signs[-1] == "each" and phrase[:-1]:
        return [(k, phrase[:-1].text) for k in range(len(players))]
    owners: list[int] = []
    while (halves := phrase.partition(*_GETS)) and not halves[0].text[0].isdigit():
        if not (more := _owners(halves[0].text, players)):
            break
        owners, phrase = [*owners, *more], halves[1]
    return [(k, phrase.text) for k in owners]


def _owners(name: str, players: Sequence[str]) -> Sequence[int]:
    if name.lower() in ("each", "both", "each player", "both players"):
        return range(len(players))
    symbol = _PAYOFF_OF.fullmatch(unicodedata.normalize("NFKC", name))
    for own in [name, *([symbol[1]] if symbol else [])]:
        if (player := player_called(own, players)) is not None:
            return [player]
    return []
