"""Ranges of a player's mixes: "1/3 <= q <= 1", or "(q, 1 - q) for q >= 1/3"."""

from collections.abc import Sequence
from fractions import Fraction

from ...base.errors import InputError
from ...base.words import clip
from .numbers import Written
from .plays import Segment
from .profiles import ProfileReader
from .ranges import Range, spell_range
from .spelling import NoPairError
from .symbols import read_symbol
from .tokens import Phrase, plain


def is_probability(name: Phrase) -> bool:
    """Whether it is called as a probability is: q, 1 - q, q1 or Pr(Up)."""
    return read_symbol((name[2:] if name.signs[:2] == ["1", "-"] else name).text) is not None


def with_range(phrase: Phrase) -> tuple[Phrase, Range | None]:
    """The two parts of "(Up, (q, 1 - q)) for q >= 1/3"; or else the phrase and None."""
    if halves := phrase.partition("for", "where", "with", "if", ",", ":", "|"):
        found = spell_range(halves[1], is_probability)
        if found and not found.is_point and _has_complement(halves[0].text, found.subject.text):
            return halves[0], found
    return phrase, None


def read_segment(
    profiles: ProfileReader[Written], source: object, player: int, given: Range | None = None
) -> Segment | None:
    """The player's segment, or None if the source is no range. A `given` range is of a letter that
    the source may have among its weights."""
    labels = profiles.game.strategies[player]
    if not isinstance(source, str) or source in labels:
        return None
    phrase = Phrase.of(plain(profiles.own_part(source, player), labels), labels)
    if phrase.signs[:3] in (["any", "mix", "of"], ["any", "mixture", "of"]):
        return _every_mix(profiles, player, phrase[3:])
    phrase, given = (phrase, given) if given else with_range(phrase)
    if given and _has_complement(phrase.text, given.subject.text):
        return segment_of(profiles, player, given, _lettered(profiles, phrase, labels, given))
    found = spell_range(phrase.inside("()") or phrase, is_probability)
    return None if found is None or found.is_point else segment_of(profiles, player, found)


def segment_of(
    profiles: ProfileReader[Written], player: int, found: Range, pair: Sequence[int] = ()
) -> Segment:
    """The range as one of mixes. Without a `pair`, its subject says whose weight it is."""
    profiles.require_own(f"{found.subject.text} = 0", player)
    pair = pair or _pair(profiles, player, found.subject)
    lows, highs = [(Fraction(0), False)], [(Fraction(1), True)]
    for relation, text in found.bounds:
        if not 0 <= (end := profiles.reader.amount(text).value) <= 1:
            raise InputError(f"{clip(text)} is no probability")
        if relation in ">≥=":
            lows.append((end, relation == ">"))
        if relation in "<≤=":
            highs.append((end, relation != "<"))
    (low, is_open), (high, is_closed) = max(lows), min(highs)
    if low > high or (low == high and (is_open or not is_closed)):
        raise InputError(f"no {clip(found.subject.text)} is within these bounds")
    return Segment(
        (pair[0], pair[1]), profiles.game.shape[player], low, high, (not is_open, is_closed)
    )


def _every_mix(profiles: ProfileReader[Written], player: int, names: Phrase) -> Segment:
    labels = profiles.game.strategies[player]
    pair = set()
    if members := names.inside("{}") or ("(" not in names.text and names):
        pair = set(profiles.reader.rules(labels).members(members))
    if len(pair) != 2:
        raise InputError("a range mixes two strategies: for any other set, list the extreme ones")
    return Segment((min(pair), max(pair)), len(labels), Fraction(0), Fraction(1), (True, True))


def _pair(profiles: ProfileReader[Written], player: int, subject: Phrase) -> Sequence[int]:
    labels = profiles.game.strategies[player]
    pair: Sequence[int] = (0, 1)
    if len(labels) != 2:
        problem = f"'{clip(subject.text)}' does not say which two strategies are mixed"
        pair = profiles.pair(player, NoPairError(f"{problem}: write as in (q, 1-q, 0) for q > 1/3"))
    symbol = read_symbol(subject.text)
    # A position counts among all the strategies, and not among the two.
    is_position = len(labels) > 2 and symbol and (symbol.argument or symbol.subscript).isdigit()
    first = profiles.reader.rules([labels[k] for k in pair]).owner(subject)
    if first is None or is_position:
        raise InputError(
            f"say whose weight '{clip(subject.text)}' is, as in Pr({clip(labels[pair[0]])})"
        )
    return pair[::-1] if first else pair


def _lettered(
    profiles: ProfileReader[Written], mix: Phrase, labels: Sequence[str], given: Range
) -> tuple[int, int]:
    """The strategies whose weights are q and 1 - q."""
    letter, spelling = given.subject.text, profiles.reader.rules(labels).mix(mix.text)
    weights = {k: "".join(Phrase.of(text).signs) for k, text in spelling.weights.items()}
    played = {text: k for k, text in weights.items() if text != "0"}
    if sorted(own for own in weights.values() if own != "0") != sorted([letter, f"1-{letter}"]):
        raise InputError(
            f"in a range of mixes, the weights are {clip(letter)}, 1-{clip(letter)} and 0"
        )
    return played[letter], played[f"1-{letter}"]


def _has_complement(text: str, letter: str) -> bool:
    return f"1-{letter}" in text.replace(" ", "").replace("−", "-")
