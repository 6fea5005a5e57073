"""The grammar's rules for a profile: which piece of the text is whose strategy."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from ...base.errors import InputError, located
from ...base.words import clip
from ...model.labels import sized
from ...model.views import TableGame
from .labelled import in_players_order
from .mixes import MixReader, N
from .names import by_label, player_called, player_named
from .owners import has_players_index, letter_of, player_indexed, require_own
from .spelling import NoPairError
from .symbols import read_symbol
from .tokens import Phrase, plain, split

T = TypeVar("T")

_SEPARATORS = ((";",), ("|",), ("\t",), ("and", "vs"), (",",), (" ",), ("  ",), ("\n",), ("with",))
_NOT_GIVEN = "?"
# The letters that by custom go with the players, in their order.
_CUSTOMARY = ("pqr", "xyz", "αβγ")
# No player's name, with the sign after it, has more tokens.
_LONGEST_NAME = 8
_EQUILIBRIUM = re.compile(
    r"(?i)(?:(?:the|an?|one|pure|mixed|strategy|nash|bayesian|subgame|perfect)[- ])*"
    r"(?:(?:[MP]S?|SP|B)?NEs?|SPE|PBE|equilibri(?:a|um))"
)


@dataclass(frozen=True)
class ProfileReader(Generic[N]):
    """Reads the strategies of a table's players. `survivors` gives the positions that dominance
    leaves a player: if those are two, a letter such as p is the weight of the first."""

    game: TableGame
    reader: MixReader[N]
    survivors: Callable[[int], Sequence[int]] | None = None

    @cached_property
    def labels(self) -> list[str]:
        """Every label of any player's, once."""
        return list(dict.fromkeys(label for own in self.game.strategies for label in own))

    def mixes(self, source: Any, player: int) -> list[tuple[N, ...]]:
        """One mix of this player's, or several as `MixReader.mixes` takes them."""
        return self._among(self.reader.mixes, source, player)

    def mix(self, source: Any, player: int) -> tuple[N, ...]:
        return self._among(lambda *given: [self.reader.mix(*given)], source, player)[0]

    def profile(self, source: Any) -> tuple[tuple[N, ...] | None, ...]:
        """A mix for each player; None for one whose part is a question mark."""
        return self.sides(source, self.mix)

    def sides(self, source: Any, read: Callable[[Any, int], T]) -> tuple[T | None, ...]:
        """What `read` makes of each player's part, by the first way to cut the text that works."""
        players = self.game.players

        def each(parts: Sequence[Any]) -> Iterator[T | None]:
            for player, part in enumerate(parts):
                with located(clip(players[player])):
                    is_given = part is not None and not (
                        isinstance(part, str) and part == _NOT_GIVEN
                    )
                    yield read(part, player) if is_given else None

        if isinstance(source, Mapping) and "strategies" not in players:
            source = source.get("strategies", source)
        if not isinstance(source, str):
            source = in_players_order(source, players)
            return tuple(
                each(sized(getattr(source, "strategies", source), len(players), "strategies"))
            )
        failure = None
        for parts in self._cuts(plain(source, self.labels)):
            try:
                found = tuple(each(parts := self._in_order(parts)))
            except InputError as error:
                failure = failure or error
            else:
                if self.game.shape[1:2] == (2,):
                    refuse_p1_and_p2(*parts[:2])
                return found
        raise failure or InputError(
            f"'{clip(source.strip())}' is not a profile: give a strategy for each of the "
            f"{len(players)} players, with semicolons between"
        )

    def own_part(self, text: str, player: int) -> str:
        """The text without the words that say that it is this player's."""
        if by_label(text, self.game.strategies[player]) is not None:
            return text
        named, rest = whose(
            Phrase.of(plain(text, self.labels), self.labels), self.game.players, self.labels
        )
        is_weight = re.match(r"[pqxy]_?\d ?=", text) and self.reader.is_number(rest.text)
        if is_weight and not rest.inside():  # as in p1 = c, where C is a label and c a parameter
            return text
        if named not in (None, player):
            theirs, ours = (clip(self.game.players[k]) for k in (named or 0, player))
            raise InputError(f"'{clip(text)}' is a strategy of {theirs}, not of {ours}")
        self.require_own(text, player)
        name = split(plain(text), "=")[0] if named else ""
        is_label = name and by_label(rest.text, self.labels) is not None
        is_symbol = read_symbol(name) and player_named(name, self.game.players) is None
        if is_symbol and not is_label and self.reader.is_number(split(rest.text, "=", "≈")[0]):
            raise InputError(
                f"{clip(name)} could be a player's probability, or the weight of a later "
                "strategy: give all the weights in brackets, or name the strategy"
            )
        return text if named is None else rest.text

    def require_own(self, text: object, player: int) -> None:
        require_own(text, self.game.players, player, self.labels, self.reader.is_number)

    def pair(self, player: int, error: NoPairError) -> Sequence[int]:
        """The two strategies that a letter is about, or else the error."""
        if self.survivors is None or len(kept := self.survivors(player)) != 2:
            raise error
        return kept

    def _among(
        self, read: Callable[[Any, Sequence[str]], list[tuple[N, ...]]], source: Any, player: int
    ) -> list[tuple[N, ...]]:
        labels = self.game.strategies[player]
        source = self.own_part(source, player) if isinstance(source, str) else source
        try:
            return read(source, labels)
        except NoPairError as error:
            kept, zero = self.pair(player, error), self.reader.number(0)
        mixes = (
            dict(zip(kept, own, strict=True)) for own in read(source, [labels[k] for k in kept])
        )
        return [tuple(mix.get(k, zero) for k in range(len(labels))) for mix in mixes]

    def _cuts(self, text: str) -> Iterator[list[str]]:
        """The ways to cut the text into a part for each player, the likeliest first."""
        count, phrase = len(self.game.players), without_heading(Phrase.of(text), self.labels)
        phrase = (phrase.inside() or phrase).distributed()
        whole = Phrase.of(phrase.text, self.labels)
        cuts = [own.split(*signs) for own in (phrase, whole) for signs in _SEPARATORS]
        cuts.append(by_speaker(whole, self.game.players, self.labels))
        texts = [[part.text for part in parts] for parts in cuts] + [phrase.text.split()]
        yield from map(list, dict.fromkeys(tuple(own) for own in texts if len(own) == count))
        links = phrase.split("=")
        if len(links) > count and all(read_symbol(link.text) for link in links[:count]):
            shared = " = ".join(link.text for link in links[count:])  # as in p = q = 1/2
            yield [f"{link.text} = {shared}" for link in links[:count]]
        names = [name.strip() for name in phrase.text.split("/")]  # as in U/L, but not in 1/2
        if len(names) == count and by_label(phrase.text, self.labels) is None:
            found = map(by_label, names, self.game.strategies)
            if None not in found and all(name[:1].isalpha() for name in names):
                yield names
        letters = phrase.text  # as in UL
        if len(letters) == count and letters.isalpha() and by_label(letters, self.labels) is None:
            yield list(letters)
        # All the weights in one list, as Gambit and spreadsheets give them.
        flat = re.split(r"\s*[,;\t]\s*|\s+", phrase.text.removeprefix("NE,"))
        if len(flat) == sum(self.game.shape):
            weights = iter(flat)
            yield [", ".join(next(weights) for _ in range(size)) for size in self.game.shape]

    def _in_order(self, parts: list[str]) -> list[str]:
        """The parts in the players' order, if they say whose they are: "col: Left; row: Up", or
        "q=1/2, p=1/4"."""
        phrases = [Phrase.of(part, self.labels) for part in parts]
        named = [whose(phrase, self.game.players, self.labels)[0] for phrase in phrases]
        # Alone, "#2: Up" would be a weight of the second strategy.
        numbered = dict(re.findall(r"(?m)^#(\d) ?[:=] ?(.+)", "\n".join(parts)))
        if sorted(numbered) == [str(k + 1) for k in range(len(parts))]:
            return [numbered[k] for k in sorted(numbered)]
        if set(named) == set(range(len(parts))):
            return [parts[named.index(player)] for player in range(len(parts))]
        letters = list(map(letter_of, phrases))
        if any(sorted(letters) == list(own[: len(parts)]) for own in _CUSTOMARY):
            return [part for _, part in sorted(zip(letters, parts, strict=True))]
        return parts


def refuse_p1_and_p2(*texts: object) -> None:
    """For two players' parts, of whom the second has two strategies."""
    pattern = r"\s*([pqxy])\*?_?([12₁₂])\*?\s*=\s*[-\d.\\][^;]*"
    first, second = (re.fullmatch(pattern, own) if isinstance(own, str) else None for own in texts)
    if not first or not second or first[1] != second[1] or first[2] == second[2]:
        return
    if not any(re.search(r"[pqxy]", own.string[own.end(1) :]) for own in (first, second)):
        raise InputError(
            f"{first[1]}2 could be the second player's {first[1]}, or the weight of the second "
            "strategy: write p and q for the weights of the first row and column, or name the "
            "strategy"
        )


def whose(
    phrase: Phrase, players: Sequence[str], labels: Sequence[str]
) -> tuple[int | None, Phrase]:
    """The player and the strategy in "Row plays Up", "Up for Row" or "σ1 = Up". If the phrase
    names no player, None and the phrase."""
    if (halves := phrase.partition(":", "=", "plays")) and halves[0].text not in labels:
        name, rest = halves
        is_position = name.text[0] in "#0123456789" or by_label(name.text, labels) is not None
        if not is_position and (player := player_called(name.text, players)) is not None:
            return player, rest
        symbol, alone = read_symbol(name.text), rest[:0] if "=" in rest.signs else rest
        if symbol and symbol.subscript and has_players_index(symbol, alone, labels):
            is_label = by_label(name.text, labels) is not None
            player = None if is_label else player_indexed(symbol.subscript, players)
            return player, phrase if symbol.argument or player is None else rest
    if (halves := phrase.partition("for")) and (
        player := player_called(halves[1].text, players)
    ) is not None:
        return player, halves[0]
    return None, phrase


def by_speaker(phrase: Phrase, players: Sequence[str], labels: Sequence[str]) -> list[Phrase]:
    """The phrase, cut wherever a clause starts by naming another player."""
    parts, start, speaker = [], 0, whose(phrase[:_LONGEST_NAME], players, labels)[0]
    for k in range(1, len(phrase) if speaker is not None else 0):
        is_sign = phrase.tokens[k - 1].sign in (",", ";", ".", "and")
        if is_sign or "\n" in phrase.gap(k):
            named = whose(phrase[k : k + _LONGEST_NAME], players, labels)[0]
            if named not in (None, speaker):
                parts.append(phrase[start : k - is_sign])
                start, speaker = k, named
    parts.append(phrase[start:])
    return [part[:-1] if part.signs[-1:] == [","] else part for part in parts]


def without_heading(phrase: Phrase, labels: Sequence[str]) -> Phrase:
    """The phrase without a first "NE =" or "σ* =", which only names it."""
    halves = phrase.partition("=", ":", "is", "are")
    if halves and by_label(halves[0].text, labels) is None:
        name, rest = halves
        symbol = read_symbol(name.text)
        is_symbol = symbol and symbol.is_bare and symbol.letter in "σsS" and len(rest) == 1
        if is_symbol or _EQUILIBRIUM.fullmatch(name.text):
            return rest
    return phrase


def heading_words(text: object) -> list[str]:
    """The words of a first "pure NE =" or the like, in small letters."""
    phrase = Phrase.of(plain(text) if isinstance(text, str) else "")
    halves = phrase.partition("=", ":", "is", "are")
    is_heading = halves and _EQUILIBRIUM.fullmatch(halves[0].text)
    return re.split("[- ]", halves[0].text.lower()) if halves and is_heading else []


def refuse_refined_heading(text: object) -> None:
    """Where Nash equilibria of a tree are marked, "SPE = ..." claims more than is checked."""
    for line in text.splitlines() if isinstance(text, str) else ():
        if {*heading_words(line)} & {"spe", "spne", "spnes", "subgame", "pbe"}:
            raise InputError("its heading claims more than the Nash equilibrium that is marked")


def require_profile_alone(row: object, col: object) -> None:
    if row is not None or col is not None:
        raise InputError("'profile' has every player's strategy: leave out 'row' and 'col'")
