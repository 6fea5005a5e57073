"""Marking an answer against what was asked. Each thing asked for has an equal share of the credit.

Nothing is judged here: every part goes to `check`, and the verdicts are only added up.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ..base.errors import InputError
from ..formats.answers.names import read_player
from ..marking.asks import (
    ANSWER_KEYWORDS,
    STRATEGIES,
    Graded,
    Item,
    as_pure,
    options_for,
    read_asks,
)
from ..marking.claims import has_value
from ..marking.forms import given_keywords
from ..marking.reading import read_tolerance
from ..marking.solutions import sharing_solutions
from ..model.kinds import has_one_value, players_of
from ..model.requirements import as_any_game
from ..model.verdict import Spoiler, Verdict
from ..render import Inline
from ..render.document import joined
from . import extent
from .known import known_equilibria, payoffs_in_formulas
from .lists import tally

Check = Callable[..., Verdict]  # `eg.check`

_HALF = Fraction(1, 2)
_MOST_TRIED = 50
_SHARE = "the list has this share of the equilibria"
_WITH_TOLERANCE = (None, "nash", "subgame-perfect")
_IN_FORMULAS = ("continuous", "parametric", "parametric tree")


class Part(NamedTuple):
    """The share that one thing earns, the words for it, and the verdicts that they rest on."""

    credit: Fraction
    words: Inline = ""
    verdicts: Sequence[Verdict] = ()


def grade(game: Any, check: Check, asks: object, keywords: Mapping[str, object]) -> Verdict:
    game = as_any_game(game, "check")
    items = read_asks(asks, players_of(game))
    if keywords.get("pure"):
        items = as_pure(items)
    with sharing_solutions():
        return _Marker(game, check, items, given_keywords(**keywords)).graded()


class _Marker:
    def __init__(
        self, game: Any, check: Check, items: Sequence[Item], keywords: Mapping[str, object]
    ) -> None:
        self.game, self._check, self.items = game, check, {item.keyword: item for item in items}
        self.given = {k: own for k, own in keywords.items() if k in ANSWER_KEYWORDS}
        self.options = {k: own for k, own in keywords.items() if k not in ANSWER_KEYWORDS}
        self.kind = next(
            (item.kind for item in items if item.keyword in STRATEGIES and item.kind), ""
        )
        self.tolerance = read_tolerance(self.options.get("tolerance")) or Fraction(0)
        self.concept = self.options.get("concept")
        self.is_table = game.kind == "table" and self.concept in (None, "nash")
        if self.is_table and "profile" in self.given and "value" in self.items.keys() - self.given:
            self.given |= extent.parted(game, self.given["profile"])
        self.strategies = {k: self.given[k] for k in STRATEGIES if k in self.given}
        self.used: set[str] = set()
        self.blank: list[str] = []
        self.is_equilibrium = False  # whether the strategies are one, of the kind asked for
        self.is_refuted = False

    def graded(self) -> Verdict:
        if not self.given:
            raise InputError("no answer is given")
        asked = [keyword for keyword in self.items if keyword in STRATEGIES]
        parts = [self._strategies(asked)] if asked and "guarantees" not in self.items else []
        weights = [len(asked)] * len(parts)
        for item in self.items.values():
            if item.keyword not in STRATEGIES:
                parts.append(self._item(item))
                weights.append(1)
        earned = sum(weight * part.credit for weight, part in zip(weights, parts, strict=True))
        return self._verdict(parts, Fraction(earned) / sum(weights))

    def _verdict(self, parts: Sequence[Part], credit: Fraction) -> Verdict:
        sentences = [part.words for part in parts if part.words]
        if self.blank:
            sentences.append(f"Left blank: {', '.join(self.blank)}.")
        if unasked := [keyword for keyword in self.given if keyword not in self.used]:
            sentences.append(f"Not asked for, and not marked: {', '.join(unasked)}.")
        verdicts = [verdict for part in parts for verdict in part.verdicts]
        words = joined(sentences, " ")
        if not all(verdict.is_settled for verdict in verdicts):
            return Graded(None, words)
        # The one certificate that is saved is about the first part that is not right, if any is.
        verdicts.sort(key=lambda verdict: bool(verdict.right))
        graded = Graded(credit == 1, words, credit=credit)
        return graded.resting_also_on(verdicts)

    def check(self, **claim: object) -> Verdict:
        """The verdict on one claim, with those of the options that it takes."""
        self.used |= claim.keys()
        options = options_for(claim, self.options)
        if self.game.kind in _IN_FORMULAS or self.concept not in _WITH_TOLERANCE:
            options.pop("tolerance", None)  # which is for the other questions of a sheet
        return self._check(self.game, **options | claim)

    def _item(self, item: Item) -> Part:
        if item.keyword == "equilibria" and item.keyword not in self.given and self.strategies:
            return self._list(item, [self._as_profile()])
        if (answer := self.given.get(item.keyword)) is None:
            self.blank.append(item.name)
            return Part(Fraction(0))
        if item.keyword == "value":
            return self._payoffs(item, answer)
        if item.keyword == "equilibria":
            return self._list(item, answer)
        if item.keyword == "best_reply" and self.game.kind == "continuous":
            self.used.add(item.keyword)  # there, one player's formula alone claims a best reply
            player = read_player(self.options.get("player", 0), self.game.players[:2])
            return _all_or_nothing(self.check(**{("row", "col")[player]: answer}))
        claim = {item.keyword: answer} | ({"pure": True} if item.kind else {})
        if item.is_every_reply:
            claim["only"] = True
        if item.keyword in ("guarantees", "beliefs", "threshold"):
            if not self.strategies and self.items.keys() & STRATEGIES:
                self.used.add(item.keyword)
                return Part(Fraction(0), f"The {item.name} cannot be marked without strategies.")
            claim |= self.strategies
        verdict = self.check(**claim)
        if item.keyword == "beliefs" and verdict.right is False and self.is_refuted:
            return Part(Fraction(0), "No beliefs make it one.", [verdict])
        is_guaranteed = item.keyword == "guarantees" and verdict.right
        if is_guaranteed and not extent.is_security_level(self.game, claim, self.options):
            verdict = verdict.assuming("more can be guaranteed")
            return Part(Fraction(0), [verdict.words, " But more can be guaranteed."], [verdict])
        return _all_or_nothing(verdict)

    def _as_profile(self) -> object:
        self.used |= self.strategies.keys()
        if self.concept == "ess":
            return next(iter(self.strategies.values()))
        return self.given.get("profile", (self.given.get("row"), self.given.get("col")))

    def _strategies(self, asked: Sequence[str]) -> Part:
        """An equilibrium of the wrong kind earns half, and so does one player's part of one."""
        players = [k for k, side in enumerate(("row", "col")) if {side, "profile"} & {*asked}]
        sides = {("row", "col")[player] for player in players}
        given = {k: own for k, own in self.strategies.items() if k in (*sides, "profile")}
        if not given:
            self.blank += [self.items[keyword].name for keyword in asked]
            return Part(Fraction(0))
        if self.concept == "ess" and given.keys() == {"profile"}:  # which is one strategy
            self.used.add("profile")
            given = {"row": given["profile"]}
        verdict = self.check(**given)
        if self.is_table and (mixes := extent.two_mixes(self.game, given)):
            return self._two_mixes(verdict, mixes, players)
        missing = extent.missing(self.game, given, self.concept) if len(players) > 1 else []
        if missing and verdict.right is False and self.game.kind == "continuous":
            raise InputError(f"without {', '.join(missing)}, the rest cannot be marked")
        self.blank += missing
        self.is_refuted = verdict.right is False
        if not verdict.right:
            return _all_or_nothing(verdict)
        self.is_equilibrium = not missing
        part = Part(_HALF if missing else Fraction(1), verdict.words, [verdict])
        if self.is_table and extent.is_range(self.game, given):
            return self._of_the_wrong_kind(part) if self.kind == "pure" else part
        if self.kind and extent.pure_or_mixed(self.game, given, verdict) != self.kind:
            return self._of_the_wrong_kind(part)
        return part

    def _two_mixes(self, verdict: Verdict, mixes: extent.Mixes, players: Sequence[int]) -> Part:
        named = [player for player in players if mixes[player]]
        self.blank += [f"{self.game.players[k]}'s strategy" for k in players if k not in named]
        is_mixed = {k: max(mixes[k]) < 1 - self.tolerance for k in named}
        if verdict.right:
            self.is_equilibrium = all(mixes)
            part = Part(Fraction(len(named), len(players)), verdict.words, [verdict])
            kind = "mixed" if any(is_mixed.values()) else "pure"
            return part if self.kind in ("", kind) else self._of_the_wrong_kind(part)
        # A pure strategy is part of some equilibrium too easily to earn anything by that.
        for player in named if all(mixes) and verdict.is_settled else ():
            kind = "mixed" if is_mixed[player] else "pure"
            if self.kind in ("", kind) and (is_mixed[player] or has_value(self.game)):
                alone = self.check(**{("row", "col")[player]: mixes[player]}, only=False)
                if alone.right is not False:
                    whose = f" {self.game.players[player]}'s strategy is right by itself."
                    words = [verdict.words, whose if alone.right else [" ", alone.words]]
                    return Part(Fraction(1, len(players)), words, [verdict, alone])
        return _all_or_nothing(verdict)

    def _of_the_wrong_kind(self, part: Part) -> Part:
        self.is_equilibrium = False
        words = [part.words, f" But the question asks for a {self.kind} equilibrium."]
        return Part(part.credit / 2, words, part.verdicts)

    def _payoffs(self, item: Item, value: object) -> Part:
        """Without right strategies, payoffs are right if an equilibrium of the kind pays them."""
        self.used.add("value")
        if has_one_value(self.game):
            return _all_or_nothing(self.check(value=value, only=False))
        if self.game.kind == "continuous":
            return self._payoffs_in_formulas(item, value)
        if self.is_equilibrium:
            verdicts = [self.check(**self.strategies, value=value)]
        else:
            known = known_equilibria(self.game, self.kind, self.options)
            is_few = known.has_all_payoffs and len(known.profiles) <= _MOST_TRIED
            profiles = known.profiles if is_few else []
            verdicts = [self.check(profile=own, value=value, only=False) for own in profiles]
        if not verdicts:
            raise InputError("the payoffs can be marked only together with a right equilibrium")
        if not (paying := [verdict for verdict in verdicts if verdict.right is not False]):
            if self.is_equilibrium:
                return _all_or_nothing(verdicts[0])
            return Part(Fraction(0), "The payoffs are not those of the equilibrium.", verdicts)
        if item.noun == "payoffs" and extent.is_one_payoff(self.game, value):
            self.blank.append("the other payoffs")
            return Part(_HALF, "The first player's payoff is right.", paying[:1])
        words = "The payoffs are right." if paying[0].right else paying[0].words
        return Part(Fraction(1), words, paying[:1])

    def _payoffs_in_formulas(self, item: Item, value: object) -> Part:
        is_right, count = payoffs_in_formulas(self.game, value, self.options)
        words = f"the payoffs are {'' if is_right else 'not '}those of the equilibrium"
        verdict = Verdict(is_right, f"{words.capitalize()}.").assuming(words)
        if is_right and item.noun == "payoffs" and count < len(self.game.players):
            self.blank.append("the other payoffs")
            return Part(_HALF, "The first player's payoff is right.", [verdict])
        return _all_or_nothing(verdict)

    def _list(self, item: Item, listed: object) -> Part:
        """A list earns the share of the equilibria that it has. A wrong entry counts as one more
        that was missed, so that listing every guess does not pay."""
        if not self.is_table:
            return self._list_by_entries(item, listed)
        pure = bool(item.kind)
        verdict = self.check(equilibria=listed, pure=pure)
        if verdict.right is not False:
            return _all_or_nothing(verdict)
        found, total, checked = extent.of_list(self.game, listed, pure, self._entry, self.options)
        wrong = sum(own.right is False for own in checked)
        if not 0 < found < total + wrong:
            return _all_or_nothing(verdict)
        words = f"the list has {found} of the {total} equilibria"
        verdict = verdict.assuming(_SHARE)
        reason = [verdict.words, Spoiler(f" In all, {words}.")]
        return Part(Fraction(found, total + wrong), reason, [verdict, *checked])

    def _list_by_entries(self, item: Item, listed: object) -> Part:
        self.used.add("equilibria")
        verdicts, found, known = tally(self.game, listed, item.kind, self._entry, self.options)
        faults = list({own.reason: own for own in verdicts if not own.right}.values())
        total = len(known.profiles)
        noun = "stable strategies" if self.concept == "ess" else f"{item.kind} equilibria".strip()
        words = f"the list has {found} of the {total} {noun}"
        counted = Verdict(found == total, "").assuming(
            "the list lacks none" if found == total else _SHARE
        )
        if found == total and not faults:
            reason: Inline = f"These are all the {noun}: their number is {total}."
            return Part(Fraction(1), reason, [*verdicts, counted])
        lack = "" if found == total else " The list is not complete."
        reason = [
            faults[0].words
            if faults
            else "No entry is wrong."
            if verdicts
            else "The list is empty.",
            Spoiler(f" In all, {words}.", lack),
        ]
        return Part(Fraction(found, total + len(faults)), reason, [*verdicts, counted])

    def _entry(self, entry: object) -> Verdict:
        return self.check(**{"row" if self.concept == "ess" else "profile": entry})


def _all_or_nothing(verdict: Verdict) -> Part:
    return Part(Fraction(bool(verdict.right)), verdict.words, [verdict])
