"""What a question asks for, and the verdict on an answer that may give only some of it."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from ..base.errors import InputError, located
from ..base.numbers import write_number
from ..base.words import clip
from ..formats.answers.names import by_label
from ..model.verdict import Verdict
from .forms import KEYWORDS, OPTIONS, form_of

PARTLY_RIGHT = "partly right"
# The keywords of `check` that hold an answer, for any kind of game.
ANSWER_KEYWORDS = (*KEYWORDS, "beliefs", "threshold")
# Those that belong to the question: whose reply, to what, and what a repeated game sustains.
CONTEXT = ("player", "against", "cooperate", "punish")
STRATEGIES = ("row", "col", "profile")

_ALIASES = {
    "best_replies": "best_reply",
    "best_response": "best_reply",
    "best_responses": "best_reply",
    "column": "col",
    "guarantee": "guarantees",
    "equilibrium": "profile",
    "payoff": "value",
    "payoffs": "value",
}
_WITH_A_KIND = {"mixed": STRATEGIES, "pure": (*STRATEGIES, "equilibria", "count")}


class Item(NamedTuple):
    """One thing that is asked for. Its answer is given under the `keyword` of `check`."""

    keyword: str
    noun: str  # as the teacher called it
    kind: str = ""  # "pure", "mixed", or nothing

    @property
    def name(self) -> str:
        return f"{self.kind} {self.noun}".strip()

    @property
    def is_every_reply(self) -> bool:
        return self.keyword == "best_reply" and self.noun.endswith("s")


def keyword_named(name: str, players: Sequence[str]) -> str | None:
    """The keyword for a heading such as "Value", "Row's strategy" or a player's name."""
    bare = re.sub(r"^--|(?:['’]s)?[ _](?:player|strategy|mix)$", "", name, flags=re.IGNORECASE)
    word = re.sub("[ -]", "_", bare.lower())
    if (keyword := _ALIASES.get(word, word)) in ANSWER_KEYWORDS:
        return keyword
    for spelling in (name, bare) if len(players) == 2 else ():
        if (player := by_label(spelling, players)) is not None:
            return ("row", "col")[player]
    return None


def options_for(claim: Collection[str], options: Mapping[str, Any]) -> dict[str, Any]:
    """The options, without those that only claims with other keywords take."""
    form = form_of(claim)
    taken = ("cooperate", "punish", "tolerance") if "threshold" in claim else form and form.options
    return {
        k: own for k, own in options.items() if k in (taken or ()) or k not in (*OPTIONS, *CONTEXT)
    }


def read_asks(source: object, players: Sequence[str]) -> tuple[Item, ...]:
    """From text such as "mixed equilibrium, payoffs", or from a list of its parts."""
    if isinstance(source, str):
        source = re.split(r"[,;]|\band\b", source)
    with located("asks"):
        if not isinstance(source, Iterable):
            raise InputError(f"give words such as 'equilibrium, value', not {clip(source)}")
        items = [_item(words, players) for part in source if (words := str(part).strip())]
        keywords = [item.keyword for item in items]
        if not items:
            raise InputError("say what the question asks for, such as 'equilibrium, value'")
        if len(set(keywords)) < len(keywords) or (
            "profile" in keywords and {"row", "col"} & {*keywords}
        ):
            raise InputError("one thing is asked for twice: make two questions of it")
    return tuple(items)


def as_pure(items: Sequence[Item]) -> tuple[Item, ...]:
    """What is asked for with the option `pure`, which is as if each item said so."""
    if any(item.kind == "mixed" for item in items):
        raise InputError("'pure' does not go with a question that asks for a mixed equilibrium")
    can_be = _WITH_A_KIND["pure"]
    return tuple(item._replace(kind="pure") if item.keyword in can_be else item for item in items)


def _item(words: str, players: Sequence[str]) -> Item:
    bare = re.sub(r"(?i)^(?:(?:an?|the|all|one)\s+)+|\bnash\s+", "", " ".join(words.split()))
    kind, _, noun = bare.partition(" ")
    if (kind := kind.lower()) not in _WITH_A_KIND:
        kind, noun = "", bare
    noun = noun or "equilibrium"
    if (keyword := keyword_named(noun, players)) is None:
        known = ["equilibrium", "payoffs", *(own for own in ANSWER_KEYWORDS if own != "profile")]
        raise InputError(f"'{clip(words)}' is not one of {', '.join(known)}")
    if kind and keyword not in _WITH_A_KIND[kind]:
        raise InputError(f"'{kind}' does not go with '{clip(noun)}'")
    return Item(keyword, "equilibrium" if keyword == "profile" else noun.lower(), kind)


@dataclass(frozen=True, repr=False)
class Graded(Verdict):
    """The verdict on an answer to a question. `credit` runs from 0 to 1, and `right` is true only
    at 1. Each part that was marked brings its own certificate."""

    credit: Fraction | None = None

    @property
    def status(self) -> str:
        return PARTLY_RIGHT if self.credit and self.credit < 1 else super().status

    def as_json(self) -> dict[str, Any]:
        credit = None if self.credit is None else write_number(self.credit)
        return super().as_json() | {"credit": credit}
