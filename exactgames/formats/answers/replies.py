"""The grammar's rules for best replies: "T or B", and "T if q > 1/3, B if q < 1/3, else any"."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from ...base.errors import InputError
from ...base.words import clip
from .mixes import as_distribution
from .names import by_label
from .numbers import Written, values
from .owners import crossed, letter_of, require_player
from .plays import Segment
from .profiles import ProfileReader
from .ranges import spell_range
from .segments import is_probability, read_segment, segment_of
from .symbols import read_symbol
from .tokens import Phrase, plain, split

_IF = ("if", "when", "for", "at", "against", "to")
_OTHERWISE = ("otherwise", "else")
_ANYTHING = re.compile(
    r"(?i)any(?:thing| mix(?:ture)?| strategy)?|both|either|all|indifferent|\[0 ?, ?1\]"
)
_HEADING = re.compile(
    r"(?i)(?<!\w)(?:BR?|best repl(?:y|ies)|best responses?)(?:_(?P<name>\w+)|(?P<index>\w))?"
    r"(?: ?\((?P<to>[^()]*)\))? ?[=:] ?"
)
_JOINT = re.compile(r"(?:[,;\s]|\band\b)+$")


class ReplyCase(NamedTuple):
    """All the best replies to some mixes of the other player's; with None, to all that no other
    case is about."""

    replies: frozenset[int]
    against: Segment | tuple[Fraction, ...] | None


def read_replies(
    source: object,
    profiles: ProfileReader[Written],
    player: int,
    against: Mapping[int, tuple[Fraction, ...]],
) -> list[tuple[Fraction, ...]]:
    """The mixes in "T", "T or B", "T, B", "{T, B}", "1/2 T + 1/2 B" or "anything"."""
    if isinstance(source, str) and by_label(source, profiles.game.strategies[player]) is None:
        source, to = _without_heading(source, profiles, player)
        if to:
            _require_against(to, profiles, against)
        _require_usual_letter(Phrase.of(source, profiles.labels), profiles, player)
        if (named := _strategies(Phrase.of(source, profiles.labels), profiles, player)) is not None:
            return [values(profiles.mix(k, player)) for k in sorted(named)]
    return list(map(values, profiles.mixes(source, player)))


def read_reply_cases(
    source: object, profiles: ProfileReader[Written], player: int
) -> list[ReplyCase]:
    if len(profiles.game.players) != 2 or not isinstance(source, str):
        raise InputError("say what it is a reply to, as 'against'")
    phrase = Phrase.of(_as_cases(source, profiles, player), profiles.labels)
    cases = []
    for reply, condition in (clauses := list(_clauses(phrase.inside("{}") or phrase))):
        _require_usual_letter(reply, profiles, player)
        if (replies := _strategies(reply, profiles, player)) is None:
            profiles.mix(reply.text, player)  # which may name the fault
            raise InputError(f"for '{clip(reply.text)}', name all the best replies, as in 'A or B'")
        against = None if condition is None else _condition(condition, profiles, 1 - player)
        cases.append(ReplyCase(replies, against))
    letters = {token.sign for _, own in clauses if own for token in own.tokens} - {*profiles.labels}
    if len(letters := letters & {*"pqrxyαβ"}) > 1:
        raise InputError(f"the cases are about {' and '.join(sorted(letters))}: use one letter")
    if sum(case.against is None for case in cases) > 1:
        raise InputError("only one case may be for 'otherwise'")
    return cases


def _without_heading(text: str, profiles: ProfileReader[Written], player: int) -> tuple[str, str]:
    """The U and the L of "BR1(L) = U". A heading that is another player's is refused."""
    text = plain(text, profiles.labels)
    heading = _HEADING.match(text)
    if not heading or by_label(heading[0].strip(" =:"), profiles.labels) is not None:
        return text, ""
    subscript = normalize("NFKC", heading["name"] or heading["index"] or "")
    require_player(heading[0].strip(" =:"), subscript, profiles.game.players, player)
    return text[heading.end() :], (heading["to"] or "").strip()


def _is_variable(text: str, profiles: ProfileReader[Written], other: int) -> bool:
    """Whether it is a name for any mix of the other player's, as in BR(q) or BR(σ2)."""
    if by_label(text, profiles.labels) is not None:
        return False
    name = re.sub(r"^(\w+), ?1 ?- ?\1$", r"\1", text)
    symbol = read_symbol(name)
    if symbol is None or not (symbol.is_probability or symbol.letter in "sa"):
        return text in ("·", ".")
    if symbol.letter not in "pq" and symbol.subscript not in ("j", "-i", "{-i}"):
        require_player(name, symbol.subscript, profiles.game.players, other)
    _require_usual_letter(Phrase.of(f"{name} = 0"), profiles, other)
    return True


def _require_against(
    text: str, profiles: ProfileReader[Written], against: Mapping[int, tuple[Fraction, ...]]
) -> None:
    """Refuse a heading that is about other mixes than the question is."""
    parts = [text] if len(against) == 1 else split(text, ",", ";")
    for part, other in zip(parts, against, strict=False):
        _require_usual_letter(Phrase.of(part, profiles.labels), profiles, other)
    if len(parts) != len(against) or not all(
        _is_variable(part, profiles, other) or values(profiles.mix(part, other)) == mix
        for part, (other, mix) in zip(parts, against.items(), strict=True)
    ):
        raise InputError(f"this is a reply to '{clip(text)}', which is not what it is against")


def _require_usual_letter(phrase: Phrase, profiles: ProfileReader[Written], player: int) -> None:
    """Where players share labels, only the letter shows that a reply is the other player's."""
    is_shared = len(profiles.labels) < sum(profiles.game.shape)
    letter = letter_of(phrase)
    error = crossed(letter, profiles.game.players, player)
    if error and is_shared and letter not in profiles.labels:
        raise error


def _as_cases(text: str, profiles: ProfileReader[Written], player: int) -> str:
    """Without its heading. With several, "BR(L) = U, BR(R) = D" is "U if L; D if R"."""
    text = plain(text, profiles.labels)
    starts = [own.start() for own in _HEADING.finditer(text) if own["to"]]
    if len(starts) < 2 or starts[0]:
        rest, to = _without_heading(text, profiles, player)
        if to and not _is_variable(to, profiles, 1 - player):
            raise InputError(
                f"this is a reply to '{clip(to)}' alone: give that as 'against', or give every case"
            )
        return rest
    cases = (_without_heading(text[a:b], profiles, player) for a, b in pairwise([*starts, None]))
    return "; ".join(f"{_JOINT.sub('', reply)} if {to}" for reply, to in cases)


def _clauses(phrase: Phrase) -> Iterator[tuple[Phrase, Phrase | None]]:
    """Each reply with its condition. A part with no condition belongs to the next, as in "T, B
    if q = 1/3"."""
    starts = {token.start: k for k, token in enumerate(phrase.tokens)}
    waiting = None
    for item in filter(None, phrase.split(",", ";", "\n")):
        if not {*item.signs} & {*_IF, *_OTHERWISE} and waiting:
            continue
        part = phrase[starts[(waiting or item).tokens[0].start] : starts[item.tokens[-1].start] + 1]
        part, waiting = part[1:] if part.signs[0] == "and" else part, None
        if part and part.signs[-1] in _OTHERWISE:
            yield part[:-1], None
        elif part and part.signs[0] in _OTHERWISE:
            yield part[1:], None
        elif halves := part.partition(*_IF):
            yield halves[0][:-1] if halves[0].signs[-1] == "," else halves[0], halves[1]
        else:
            waiting = part
    if waiting or not phrase:
        raise InputError(
            f"say what '{clip((waiting or phrase).text)}' is a reply to: as 'against', or in cases "
            "such as 'Up if q > 1/3, Down if q < 1/3, anything if q = 1/3'"
        )


def _strategies(
    phrase: Phrase, profiles: ProfileReader[Written], player: int
) -> frozenset[int] | None:
    """The pure strategies that are listed, or whose mixes are all meant; or else None."""
    labels = profiles.game.strategies[player]
    if phrase.signs[:1] == ["play"] and phrase[1:]:
        phrase = phrase[1:]
    if (k := by_label(phrase.text, labels)) is not None:
        return frozenset({k})
    if _ANYTHING.fullmatch(phrase.text):
        return frozenset(range(len(labels)))
    if segment := read_segment(profiles, phrase.text, player):
        if segment.high - segment.low < 1 or not all(segment.closed):
            raise InputError(f"'{clip(phrase.text)}' is neither one strategy nor every mix of two")
        return frozenset(segment.pair)
    parts = (phrase.inside("{}") or phrase).split(",", "or", "and")
    # Numbers with commas between them are weights.
    if "," in phrase.signs and any(part.text[:1].isdigit() for part in parts):
        return None
    try:
        mixes = [values(profiles.mix(part.text, player)) for part in parts]
    except InputError:
        return None
    is_pure = all(sorted(mix) == [0] * (len(mix) - 1) + [1] for mix in mixes)
    return frozenset(mix.index(1) for mix in mixes) if is_pure else None


def _condition(
    phrase: Phrase, profiles: ProfileReader[Written], other: int
) -> Segment | tuple[Fraction, ...]:
    """A range of the other player's mixes, or one mix."""
    profiles.require_own(phrase.text, other)
    _require_usual_letter(phrase, profiles, other)
    if profiles.game.shape[other] == 2 and by_label(phrase.text, profiles.labels) is None:
        if found := spell_range(phrase, is_probability):
            return segment_of(profiles, other, found)
        if phrase.text in ("0", "1"):
            raise InputError(f"'{phrase.text}' may be a strategy or a probability: write q = ...")
    mix = values(profiles.mix(phrase.text, other))
    return tuple(as_distribution(mix, profiles.game.strategies[other]))
