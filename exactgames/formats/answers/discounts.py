"""The grammar's rule for discount factors: "δ >= 1/2", "[1/2, 1)", "δ = 0 or δ ≥ 1/4", "never"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...algebra.names import key
from ...base.errors import InputError
from ...base.words import clip
from .ranges import interval_bounds, spell_range
from .symbols import read_symbol
from .tokens import Phrase, plain

_NEVER = re.compile(r"(?i)never|none|(?:for )?no (?:δ|\\?delta)|∅|\\emptyset")


class Discounts(NamedTuple):
    """The δ within all of `bounds`, if the `provisos`, which are about parameters, hold."""

    bounds: list[tuple[str, str]]
    provisos: list[str]


def spell_discounts(text: str, parameters: Sequence[str]) -> list[Discounts]:
    """The pieces of a union. A number alone is taken as "δ = number"."""

    def is_discount(name: Phrase) -> bool:
        symbol = read_symbol(name.text)
        if not symbol or symbol.letter not in "δdβ":
            return False
        if {symbol.letter, key(name.text)} & {*map(key, parameters)}:
            return False
        if symbol.subscript not in ("", "min", "crit") or symbol.argument:
            raise InputError(
                f"'{clip(name.text)}' may be one player's: all have the same δ, so give its range"
            )
        return True

    if _NEVER.fullmatch(text := plain(text)):
        return []
    text = re.sub(r"(?i)^(?:δ |delta )?(?:is |must be )?at least ", "δ ≥ ", text)
    if text.lower() == "always":
        return [Discounts([], [])]
    if re.fullmatch(r"[^,]*\b0,\d+[^,([]*", text) and not re.search(r"[([]", text):
        text = text.replace(",", ".")
    pieces = []
    for piece in Phrase.of(text).split("or"):
        pieces.append(own := Discounts([], []))
        for clause in (clauses := piece.split("and", ",", "if")):
            if found := spell_range(clause, is_discount):
                own.bounds.extend(_one_by_one(found.bounds))
            elif bounds := interval_bounds(clause):
                own.bounds.extend(bounds)
            elif clause and len(clauses) == 1 and not {*clause.signs} & {*"<≤≥>∈"}:
                own.bounds.append(("=", clause.text))
            elif parameters and clause:
                own.provisos.append(clause.text)
            else:
                raise InputError(f"'{clip(text)}' is no range of δ, such as δ >= 1/2 or [1/2, 1)")
    return pieces


def _one_by_one(bounds: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The bounds, with δ ≥ max(a, b) as δ ≥ a and δ ≥ b, and likewise for min."""
    for relation, text in bounds:
        phrase = Phrase.of(text)
        extreme = "max" if relation in ">≥" else "min" if relation in "<≤" else None
        listed = phrase[1:].inside("()", "{}")
        if listed and phrase[:1].text.lstrip("\\").lower() == extreme:
            yield from ((relation, part.text) for part in listed.split(","))
        else:
            yield relation, text
