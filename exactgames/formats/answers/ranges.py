"""The grammar's rule for a range of one number: "1/3 <= q < 1", "δ ∈ [1/2, 1)", "any q"."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

from ...base.errors import InputError
from ...base.words import clip
from .tokens import Phrase

RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "≤": operator.le,
    "=": operator.eq,
    "≥": operator.ge,
    ">": operator.gt,
}
_REVERSED = {"<": ">", "≤": "≥", "≥": "≤", ">": "<"}
_ANY = ("any", "every", "all")


class Range(NamedTuple):
    """Each bound is a relation and the text of a number, with the subject on their left."""

    subject: Phrase
    bounds: tuple[tuple[str, str], ...]

    @property
    def is_point(self) -> bool:
        return any(relation == "=" for relation, _ in self.bounds)


def spell_range(phrase: Phrase, is_subject: Callable[[Phrase], bool]) -> Range | None:
    """The range, or None if the phrase is none."""
    clauses = [_clause(part, is_subject) for part in phrase.split("and", ",")]
    found = [own for own in clauses if own is not None]
    if len(found) < len(clauses) or len({own.subject.text for own in found}) > 1:
        return None
    return Range(found[0].subject, tuple(bound for own in found for bound in own.bounds))


def interval_bounds(phrase: Phrase) -> tuple[tuple[str, str], ...]:
    """The bounds of "[a, b)" or the like; none if the phrase is no interval."""
    inner = phrase.inside("[]", "[)", "(]", "()")
    if not inner or len(ends := inner.split(";" if ";" in inner.signs else ",")) != 2:
        return ()
    after, before = "≥" if phrase.text[0] == "[" else ">", "≤" if phrase.text[-1] == "]" else "<"
    return (after, ends[0].text), (before, ends[1].text)


def _clause(phrase: Phrase, is_subject: Callable[[Phrase], bool]) -> Range | None:
    if phrase[:1].text == "for":
        phrase = phrase[1:]
    if phrase[:1].text.lower() in _ANY and phrase[1:]:
        phrase = phrase[1:]
        if is_subject(phrase):
            return Range(phrase, ())
    if (halves := phrase.partition("from")) and (ends := halves[1].partition("to")):
        is_range = is_subject(halves[0]) and ";" not in phrase.signs
        return Range(halves[0], (("≥", ends[0].text), ("≤", ends[1].text))) if is_range else None
    if (halves := phrase.partition("∈")) and (bounds := interval_bounds(halves[1])):
        return Range(halves[0], bounds) if is_subject(halves[0]) else None
    links, signs = phrase.split(*_REVERSED), [sign for sign in phrase.signs if sign in _REVERSED]
    if not signs:
        halves = phrase.partition("=", "≈")
        return (
            Range(halves[0], (("=", halves[1].text),)) if halves and is_subject(halves[0]) else None
        )
    k = next((k for k, link in enumerate(links) if link and is_subject(link)), None)
    if k is None or not all(links) or k > 1 or len(links) > k + 2:
        return None
    if len({sign in "<≤" for sign in signs}) > 1:
        raise InputError(f"in '{clip(phrase.text)}' the signs point both ways")
    before = [(_REVERSED[signs[0]], links[0].text)] if k else []
    after = [(signs[k], links[k + 1].text)] if k < len(signs) else []
    return Range(links[k], (*before, *after))
