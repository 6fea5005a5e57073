"""The grammar's rules for a list of profiles, as people and programs write it."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from ...base.errors import InputError, located
from ...base.words import clip
from ...model.views import TableGame
from .mixes import N
from .names import player_named
from .numbers import Written, WrittenNumbers, read_number, values
from .plays import Answer, Family, Segment
from .profiles import ProfileReader, heading_words, without_heading
from .segments import read_segment, with_range
from .tokens import Phrase, plain

_BULLET = re.compile(r"(?:[-*•]|[0-9]+[.)])\s+(?:\([0-9]+\) (?=[^\W\d]))?")
_VARYING = re.compile(r"from (\S+) to (\S+)")
_NOTHING = re.compile(
    r"(?i)[,;\s]*|#(?![0-9]).*|∅|\{ ?\}|(?:there (?:is|are) )?"
    r"(?:none|no (?:pure[- ])?(?:strategy )?(?:nash )?(?:equilibri(?:a|um)|(?:PS?)?NE|ESS))\.?"
)
_LETTERS = re.compile(r"(\([p-r]\*?(?:, ?[p-r]\*?)+\)) ?(?:=|∈) ?")
_KIND = re.compile(
    r"(?i)(?:^|(?<=[,;.] ))(?:[MP]S?NEs?|(?:pure|mixed)(?: NEs?| equilibri(?:a|um))) ?[:=] ?"
    r"|(?:^|(?<=[,;.] ))(?:pure|mixed): (?=[({]|p ?=|none)"
)
_NONE_PURE = re.compile(
    r"(?i)\bno (?:pure|PS?NE)\b|\b(?:PS?NEs?|pure(?: NEs?| equilibri\w+)?) ?[:=] ?(?:none|∅)"
)
_PURE = {"pure", "pne", "psne", "pnes", "psnes"}

Entry = Answer | Family
T = TypeVar("T")


def read_listing(source: Any, profiles: ProfileReader[Written]) -> list[Entry]:
    """Profiles from JSON, from text with one or more on each line, or from Python objects."""
    if isinstance(source, str):
        source = _from_json(source, profiles.game) or source
    if isinstance(source, Mapping):
        if "equilibria" not in source:
            raise InputError('this JSON has no "equilibria"')
        listed, mixed = source["equilibria"], source.get("mixed")
        # That is where `solve` puts the mixed equilibria of three or more players.
        source = listed + mixed if isinstance(listed, list) and isinstance(mixed, list) else listed
    if isinstance(source, str):
        items: Iterable[tuple[str, Any]] = _lines(source, profiles.game)
    elif isinstance(source, Iterable):
        items = ((f"profile {number}", entry) for number, entry in enumerate(source, 1))
    else:
        raise InputError(f"expected a list of profiles, not {clip(source)}")
    entries = []
    for place, item in items:
        with located(place):
            found = _line(item, profiles) if isinstance(item, str) else [_item(item, profiles)]
            if any(None in _sides(entry) for entry in found):
                raise InputError("give a strategy for every player")
        entries += found
    if isinstance(source, str) and _NONE_PURE.search(source) and any(map(_is_pure, entries)):
        raise InputError("a profile is pure, but the list says that none is")
    return entries


def marked_entries(source: Any, mark: Callable[[Any], T]) -> list[tuple[Any, T]]:
    """Each entry of a list about any kind of game, with what `mark` makes of it. A line is cut in
    the first way whose pieces `mark` can all read."""
    if isinstance(source, str):
        source = _from_json(source) or source
    if isinstance(source, Mapping):
        source = source.get("equilibria")
    if not isinstance(source, Iterable):
        raise InputError("expected a list of profiles")
    if not isinstance(source, str):
        return [(entry, mark(entry)) for entry in source]
    entries = []
    for place, line in _lines(source):
        with located(place):
            entries += _marked_line(line, mark)
    return entries


def _marked_line(line: str, mark: Callable[[Any], T]) -> list[tuple[Any, T]]:
    phrase = without_heading(Phrase.of(plain(line)), ())
    listed = phrase.inside("{}") or phrase
    cuts = list(_lists(listed))
    if len(names := listed.split(",", "and")) > 1 and all(own.text[:1].isalpha() for own in names):
        cuts.append([own.text for own in names])
    readings, failures = [], []
    for texts in [[phrase.text], *cuts] if listed is phrase else [*cuts, [listed.text]]:
        try:
            readings.append([(text, mark(text)) for text in texts])
        except InputError as error:
            failures.append(error)
    if not readings:
        raise failures[-1 if listed is phrase and phrase[:1].inside() else 0]
    if listed is not phrase and listed[:1].inside() and len(readings) > 1:
        raise _one_or_several(line)
    return readings[0]


def _one_or_several(line: str) -> InputError:
    return InputError(
        f"'{clip(line)}' may be one profile or several: put each profile on a line of its own"
    )


def read_entry(source: Any, profiles: ProfileReader[Written]) -> Entry:
    """A profile, in which a player may have a range of mixes, with its payoffs if they follow."""
    (source, paid), given = with_payoffs(source, profiles), None
    if isinstance(source, str):
        phrase = Phrase.of(source)
        head, given = with_range(phrase.inside("{}") or phrase)
        source = head.text if given else source

    def side(part: Any, player: int) -> Segment | WrittenNumbers:
        return read_segment(profiles, part, player, given) or profiles.mix(part, player)

    sides = profiles.sides(source, side)
    mixes = tuple(own for own in sides if not isinstance(own, Segment))
    if _PURE & {*heading_words(source)}:
        _require_pure([Family(sides)])
    read = partial(profiles.reader.payoffs, players=profiles.game.players)
    if paid and _VARYING.search(paid) and len(mixes) < len(sides):
        return Family(sides, (), tuple(read(_VARYING.sub(end, paid)) for end in (r"\1", r"\2")))
    payoffs = read(paid)
    return Answer(mixes, payoffs) if len(mixes) == len(sides) else Family(sides, payoffs)


def with_payoffs(text: Any, profiles: ProfileReader[N]) -> tuple[Any, str | None]:
    """The profile and its payoffs, if those follow "pays" or "Payoffs", or end a row of a table."""
    if not isinstance(text, str):
        return text, None
    phrase = Phrase.of(plain(text, profiles.labels), profiles.labels)
    if halves := phrase.partition("pays", "Payoffs", "payoffs"):
        profile, paid = halves
        while profile.signs[-1:] in ([","], ["."], [";"], ["with"], ["which"]):
            profile = profile[:-1]
        return profile.text, (paid[1:] if paid.signs[0] in ":=" else paid).text
    *cells, paid = phrase.split("  ")
    count = len(profiles.game.players)
    if len(cells) == count + 1 and cells[0].text.isdigit():
        cells = cells[1:]
    if len(cells) == count == len(paid.split(",")) and any(
        c.text[0].isalpha() or "on" in c.signs for c in cells
    ):
        return "; ".join(cell.text for cell in cells), paid.text
    return phrase.text, None


def _sides(entry: Entry) -> tuple[Segment | WrittenNumbers | None, ...]:
    return entry.sides if isinstance(entry, Family) else entry.mixes


def _line(text: str, profiles: ProfileReader[Written]) -> list[Entry]:
    """One profile, or else several. Without braces, "(1, 0), (0, 1)" is one."""
    phrase = without_heading(Phrase.of(plain(text, profiles.labels)), profiles.labels)
    if _PURE & {*heading_words(text)} and phrase.text != plain(text, profiles.labels):
        _require_pure(pure := _line(phrase.text, profiles))
        return pure
    braced = phrase.inside("{}")
    listed = braced or phrase.inside() or phrase
    readings: list[list[Entry]] = []
    failures = []
    for texts in [[text], *([[braced.text]] if braced else []), *_lists(listed)]:
        try:
            entries = [read_entry(own, profiles) for own in texts]
        except InputError as error:
            failures.append(error)
            continue
        # Where positions are written, "(1, 1), (2, 2)" is two profiles, and not two bad mixes.
        is_doubtful = readings and not braced and not all(map(_is_pure, entries))
        if not is_doubtful:
            readings.append(entries)
        if not braced and all(map(_has_distributions, readings[0])):
            break
    if not readings:
        # Brackets round names are no mixes, so the fault is in one of several profiles.
        is_list = braced or (listed[:1].inside() and not re.search(r"(?<!\w)\d", listed[:1].text))
        raise failures[-1 if is_list else 0]
    sound = [own for own in readings if all(map(_has_distributions, own))] or readings[:1]
    if any(own != sound[0] for own in sound):
        raise _one_or_several(text)
    return sound[0]


def _lists(phrase: Phrase) -> Iterator[list[str]]:
    """The ways to cut a line into several profiles."""
    parts = phrase.split(",", ";", "and", "or", " ")
    if len(parts) > 1 and all(part.inside("()", "[]", "{}") for part in parts):
        yield [part.text for part in parts]
        return
    parts = phrase.split(",", ";", "and", "or")
    if len(parts) > 1 and all(part.text[:1].isalpha() and "/" in part.signs for part in parts):
        yield [part.text for part in parts]  # as in "U/L, D/R"
    for signs in ((";",), ("or",), ("and",), (";", "and", "or")):
        if len(parts := phrase.split(*signs)) > 1:
            yield [part.text for part in parts]


def _is_pure(entry: Entry) -> bool:
    return all(isinstance(side, tuple) and 1 in values(side) for side in _sides(entry))


def _require_pure(entries: Iterable[Entry]) -> None:
    sides = (side for entry in entries for side in _sides(entry) if side)
    if any(isinstance(side, Segment) or sum(map(bool, values(side))) > 1 for side in sides):
        raise InputError("a profile is mixed, but its heading says that it is pure")


def _has_distributions(entry: Entry) -> bool:
    """Whether the weights could be probabilities, if need be rounded ones."""
    mixes = [values(side) for side in _sides(entry) if isinstance(side, tuple)]
    return all(min(mix) >= 0 and 9 <= 10 * sum(mix) <= 11 for mix in mixes)


def _item(item: Any, profiles: ProfileReader[Written]) -> Entry:
    """A Python object, or an item of JSON."""
    payoffs = getattr(item, "payoffs", None)
    if isinstance(item, Mapping):
        if "strategies" not in item:
            raise InputError('it has no "strategies"')
        item, payoffs = item["strategies"], item.get("payoffs")
    if payoffs is None:
        return read_entry(item, profiles)
    return Answer(profiles.profile(item), profiles.reader.payoffs(payoffs, profiles.game.players))


def _from_json(text: str, game: TableGame | None = None) -> Mapping[str, Any] | None:
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        if re.match(r'\s*\{\s*"[^"]*"\s*:', text):
            raise InputError(f"this is not one JSON object: {error}") from None
        return None
    if isinstance(data, dict):
        return data
    # One profile on a line may happen to be JSON, but is not nested so deeply.
    if game and isinstance(data, list) and all(_is_json_profile(entry, game) for entry in data):
        return {"equilibria": data}
    return None


def _is_json_profile(entry: Any, game: TableGame) -> bool:
    if not isinstance(entry, list):
        return isinstance(entry, dict)
    return len(entry) == len(game.players) and not any(map(_is_number, entry))


def _is_number(part: Any) -> bool:
    try:
        return isinstance(part, str) and bool(read_number(part))
    except InputError:
        return False


def _lines(text: str, game: TableGame | None = None) -> Iterator[tuple[str, str]]:
    """Each line that holds a profile, without its bullet, after its place for messages."""
    lines: dict[int, str] = {}
    for number, line in enumerate(text.splitlines(), 1):
        last = next(reversed(lines), 0)
        # `solve` wraps a bullet's long line, and indents the rest.
        if (
            last
            and re.match(r"- (?=.* plays )", lines[last])
            and re.match(r"  \S", line)
            and not _BULLET.match(line.strip())
        ):
            lines[last] += line[1:]
        else:
            lines[number] = line
    for number, line in lines.items():
        line = line.strip()
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        for is_pure, part in _by_headings(line):
            if not (_NOTHING.fullmatch(part) or (game and _is_header(part, game))):
                yield f"line {number}", ("PSNE: " if is_pure and game else "") + part.rstrip(",; ")


def _by_headings(line: str) -> list[tuple[bool, str]]:
    """The lists in "PSNE: (U, L), (D, R); MSNE: none", each after whether it is headed as pure.
    The heading of "(p, q) = (1, 1), (0, 0)" goes with each entry."""
    if _KIND.match(line):
        lists = zip(_KIND.findall(line), _KIND.split(line)[1:], strict=True)
        return [(heading[0] in "Pp", part.strip(" ,;")) for heading, part in lists]
    if letters := _LETTERS.match(line):
        rest = Phrase.of(plain(line[letters.end() :]))
        entries = (rest.inside("{}") or rest).split(",", ";", "and", "or")
        if len(entries) > 1 and all(own.inside("()") for own in entries):
            return [(False, f"{letters[1]} = {own.text}") for own in entries]
    return [(False, line)]


def _is_header(line: str, game: TableGame) -> bool:
    """Whether the line names the players in order, and could not be a profile."""
    names = [name.strip() for name in re.split("[,;|\t]|  +", line.removesuffix("Payoffs").strip())]
    if any(name.lstrip("#").isdigit() or name in game.strategies[0] for name in names):
        return False
    return [player_named(name, game.players) for name in names] == list(range(len(game.players)))
