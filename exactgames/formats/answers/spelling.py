"""The grammar's rules for a mix: which piece of the text is the weight of which strategy."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...algebra.names import key
from ...base.errors import InputError
from ...base.words import clip, plural
from .names import by_label, by_name, read_strategy
from .symbols import read_symbol
from .tokens import Phrase, plain

_FRACTIONAL = re.compile(r"[0-9]*[./][0-9]+|[0-9.]+%")
# Positions of strategies, each with the text of its weight.
_Terms = list[tuple[int, str]]


class NoPairError(InputError):
    """A letter stands for the first of two strategies, but there are more."""


@dataclass(frozen=True)
class Spelling:
    """`weights` has text for some positions. If `is_ratio`, they are to be divided by their sum.
    The position `rest`, if any, takes what the others leave of 1."""

    weights: dict[int, str]
    is_ratio: bool = False
    rest: int | None = None


@dataclass(frozen=True)
class MixRules:
    """`is_number` tells a weight such as 2c, where c is a parameter, from 2 on the strategy C."""

    labels: Sequence[str]
    is_number: Callable[[str], bool]

    def mix(self, text: str) -> Spelling:
        if (pure := by_name(text, self.labels)) is not None:
            return Spelling({pure: "1"})
        text = " ".join(plain(text, self.labels).split())
        text = re.sub(r"(?<=[\d%]) of the time\b", "", text)
        if re.fullmatch(r'"[^"]*"', text):
            text = text[1:-1]
        phrase = self._without_symbol(Phrase.of(text, self.labels).distributed())
        if self._strategy(phrase) is None and (inner := phrase.inside()):
            phrase = inner
        if not phrase:
            raise InputError("the strategy is empty")
        if (pure := self._strategy(phrase)) is not None:
            return Spelling({pure: "1"})
        if (each := phrase.partition("on each of")) and (members := each[1].inside("{}")):
            return self._named([(k, each[0].text) for k in self.members(members)])
        braced = phrase.inside("{}")
        if terms := self._terms(braced or phrase):
            return self._named(terms)
        if braced is not None:
            return Spelling(self._once([(k, "1") for k in self.members(braced)]), is_ratio=True)
        return self._weights(self._with_points(phrase))

    def members(self, phrase: Phrase) -> list[int]:
        """The strategies in a list of names."""
        names = phrase.split(",", ";")
        if len(names) == 1 and self._strategy(phrase) is None:
            names = phrase.split(" ", "and", "or")
        found = zip(names, map(self._strategy, names), strict=True)
        return [read_strategy(name.text, self.labels) if k is None else k for name, k in found]

    def owner(self, name: Phrase) -> int | None:
        """The strategy whose weight is called Up, Pr(Up) or p2; or, of two, p and 1 - p."""
        if (found := by_name(name.text, self.labels)) is not None:
            return found
        is_subscripted = name.text[:2].lower() in ("p_", "q_")
        if is_subscripted and (found := by_name(name.text[2:], self.labels)) is not None:
            return found
        is_rest = name.signs[:2] == ["1", "-"]
        symbol = read_symbol(name[2:].text if is_rest else name.text)
        if symbol and symbol.is_bare and symbol.is_probability and len(self.labels) > 1:
            if len(self.labels) > 2:
                raise NoPairError(
                    f"no strategy is called '{clip(name.text)}', and a letter does not say which "
                    f"two of the {len(self.labels)} are mixed: name those played, as in "
                    f"{clip(self.labels[0])}=1/4, {clip(self.labels[1])}=3/4"
                )
            return int(is_rest)
        if symbol and not is_rest:
            is_latin = symbol.letter.lower() in "pqxyt"
            if symbol.argument and (is_latin or symbol.is_greek or symbol.letter == "s"):
                return self._strategy(Phrase.of(symbol.argument))
            # The index of a Greek letter is a player's, as in σ1.
            if is_latin and (found := by_name(symbol.subscript or "?", self.labels)) is not None:
                return found
        return self._strategy(name)

    def _strategy(self, name: Phrase) -> int | None:
        r"""As `by_name`, but R_1 may stand for R1, and \alpha for α."""
        found = by_name(name.text, self.labels)
        if found is None and len(name) == 1 and re.search(r"[_\\₀-₉]", name.text):
            return by_label(key(name.text), list(map(key, self.labels)))
        return found

    def _label(self, name: Phrase) -> int | None:
        """A strategy whose name cannot be taken for a number."""
        is_number = re.match(r"[\d.]++(?![^\W\d])|#\d|$", name.text)
        if re.fullmatch(r"[-+]\d+", name.text):
            return by_label(name.text, self.labels)
        return None if is_number else self._strategy(name)

    def _without_symbol(self, phrase: Phrase) -> Phrase:
        """The mix in "σ1 = (1/4, 3/4)" or "s = Up". In "p = 1/4" the symbol has to stay."""
        if not (halves := phrase.partition("=")):
            return phrase
        name, rest = halves
        symbol, listed = read_symbol(name.text), rest.inside("()", "[]", "{}")
        if not symbol or symbol.argument or (not listed and self.is_number(rest.text)):
            return phrase
        if symbol.letter.lower() in "pqxyt" and rest.inside("[]"):
            return rest
        is_label = by_label(name.text, self.labels) is not None
        if not (symbol.is_greek or symbol.letter.lower() in "pqrstxym"):
            return phrase
        if is_label and not listed:
            return phrase
        if listed:
            return phrase if self.is_number(listed.text) and len(listed.split(" ")) == 1 else rest
        is_mix = self._label(rest) is not None or ("=" not in rest.signs and self._terms(rest))
        return rest if is_mix else phrase

    def _terms(self, phrase: Phrase) -> _Terms:
        """The weights in "Up=1/4, Down=3/4" and the like; none if the phrase is not so."""
        items = self._with_points(phrase).split(";" if ";" in phrase.signs else ",")
        items = [item[1:] if item.signs[:1] == ["and"] and item[1:] else item for item in items]
        found = []
        for item in items:
            cuts = (item.split(" "), item.split("and", "+"), item.split("and"))
            for parts in [*(own for own in cuts if len(own) > 1), [item]]:
                if all(terms := [self._term(part) for part in parts]):
                    found.append([pair for term in terms for pair in term])
                    break
        if len(found) == len(items):
            return [pair for terms in found for pair in terms]
        for item in items:
            name = item.split("=")[0]
            is_named = len(name) < len(item) and by_label(item.text, self.labels) is None
            if is_named and self.owner(name) is not None:
                raise InputError(f"in '{clip(phrase.text)}', name every weight or none")
            if is_named and (name.text.isdigit() or not self.is_number(name.text)):
                read_strategy(name.text, self.labels)  # which says what strategies there are
        return []

    def _term(self, phrase: Phrase) -> _Terms:
        if not phrase or by_label(phrase.text, self.labels) is not None:
            return []
        if len(links := phrase.split("=", "≈")) > 1 and (terms := self._equation(phrase, links)):
            return terms
        if len(halves := phrase.split(":")) == 2:
            name, weight = halves
            # Even where 3 is a label, 3:1 is a ratio. With a space, 3: 1 is not.
            is_ratio = phrase.text[0].isdigit() and (
                not re.search(r"\S: ", phrase.text) or by_label(name.text, self.labels) is None
            )
            owner = None if is_ratio or not weight else self.owner(name)
            return [] if owner is None else [(owner, weight.text)]
        for sign, order in (("on", 1), ("∘", 1), ("w.p.", -1)):
            if pair := phrase.partition(sign):
                weight, name = pair[::order]
                if (k := self._strategy(name)) is not None and self._is_weight(weight):
                    return [(k, weight.text)]
        return [] if len(links) > 1 else self._side_by_side(phrase)

    def _equation(self, phrase: Phrase, links: Sequence[Phrase]) -> _Terms:
        """In "p1 = p3 = 2/4 = 1/2", the weight is all that follows the last name."""
        owners: list[int] = []
        start = 0
        for link in links[:-1]:
            # After a letter, as in "p = 1 = 2/2", a number is no strategy's position.
            symbol = read_symbol(links[0].text) if owners else None
            is_letter = symbol and symbol.is_bare and by_label(links[0].text, self.labels) is None
            is_amount = is_letter and self.is_number(link.text)
            if is_amount or (owner := self.owner(link)) is None:
                break
            owners.append(owner)
            start += len(link) + 1
        return [(k, phrase[start:].text) for k in owners] if links[-1] else []

    def _side_by_side(self, phrase: Phrase) -> _Terms:
        """A weight and a label, as in "2/3J", "(2/3)*J", "2/3 [J]" and "J 2/3"."""
        spaces = [k for k in range(len(phrase)) if phrase.gap(k)]
        times = [k + 1 for k, sign in enumerate(phrase.signs) if sign == "*"]
        cuts = {1, len(phrase) - 1, *spaces[:1], *spaces[-1:], *times[-1:]}
        for cut in sorted(cuts - {0, len(phrase)}):
            head, tail = phrase[:cut], phrase[cut:]
            is_times, is_spaced = head.signs[-1] == "*", phrase.gap(cut)
            weight, k = head[:-1] if is_times else head, self._label(tail)
            if k is None and (name := tail.inside()):
                k = self._label(name)
            is_product = not (is_times or is_spaced) and self.is_number(phrase.text)
            if k is not None and self._is_weight(weight) and not is_product:
                return [(k, weight.text)]
            is_apart = is_spaced or tail.inside()
            if is_apart and self._is_weight(tail) and (k := self._label(head)) is not None:
                return [(k, tail.text)]
        return []

    def _is_weight(self, phrase: Phrase) -> bool:
        """Whether it has the shape of one weight, which may yet turn out to be no number."""
        is_whole = len(phrase.split(" ")) == 1 and phrase and phrase.signs[-1] not in "+-*/^"
        return bool(is_whole) and self._label(phrase) is None

    def _with_points(self, phrase: Phrase) -> Phrase:
        """The phrase with a point for each comma that can only be a decimal comma."""
        text, count = phrase.text, len(self.labels)
        is_decimal = (
            ";" in phrase.signs
            or re.fullmatch(r"[^,;=]+= ?0,\d+|0,(?!1$)\d+", text)
            or re.fullmatch(r"[^,;=]+= ?0,\d+(?:,? [^,;=]+= ?0,\d+)+", text)
            or (text.count(",") + 1 != count and re.fullmatch(r"\d+,\d+%?(,? \d+,\d+%?)+", text))
            or (len(text.split()) == count and re.fullmatch(r"(?:(?:0,\d+|0)(?: |$))+", text))
        )
        return (
            Phrase.of(re.sub(r"(?<=\d),(?=\d)", ".", text), self.labels) if is_decimal else phrase
        )

    def _weights(self, phrase: Phrase) -> Spelling:
        """A list of weights, a ratio, or the probability of the first of two strategies."""
        text, labels = phrase.text, self.labels
        parts = phrase.split(";" if ";" in phrase.signs else ",", "and")
        is_ratio = len(parts) == 1 and ":" in phrase.signs
        if len(parts) == 1:
            parts = phrase.split(":" if is_ratio else " ")
        texts = [part.text for part in parts]
        if len(texts) == len(labels) > 1:
            if all(by_label(own, labels) is not None for own in texts) and text[0].isalpha():
                raise InputError(f"to mix strategies evenly, put them in braces: {{{clip(text)}}}")
            return Spelling(dict(enumerate(texts)), is_ratio)
        # Where labels are numbers, .5 is more likely a slip for the label 0.5 than a probability.
        is_near_label = (len(texts) == 1 and any(map(_FRACTIONAL.fullmatch, labels))) or (
            re.fullmatch(r"[0-9]+\.0*", text) and text.partition(".")[0] in labels
        )
        is_word = text[0].isalpha() and not re.search(r"[-+*/,;:]", text)
        if is_near_label or is_word or text.isdigit():
            read_strategy(text, labels)  # which says what strategies there are
        if len(texts) == 1 and len(labels) <= 2:
            return Spelling({0: text}, rest=1 if len(labels) == 2 else None)
        raise InputError(
            f"'{clip(text)}' has {plural(len(texts), 'weight')}, but there are "
            f"{len(labels)} strategies: give a weight for each, or name those played, as in "
            f"{clip(labels[0])}=1/4, or list in braces those to mix evenly"
        )

    def _named(self, terms: _Terms) -> Spelling:
        rest = 1 - terms[0][0] if len(self.labels) == 2 and len(terms) == 1 else None
        bare = [(k, (Phrase.of(text).inside() or Phrase.of(text)).text) for k, text in terms]
        return Spelling(self._once(bare), rest=rest)

    def _once(self, terms: _Terms) -> dict[int, str]:
        weights: dict[int, str] = {}
        for k, weight in terms:
            if k in weights:
                raise InputError(f"{clip(self.labels[k])} is given twice")
            weights[k] = weight
        return weights
