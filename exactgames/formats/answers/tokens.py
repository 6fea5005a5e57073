"""The tokens of an answer. Whatever stands in brackets or in double quotes is one token."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

_TOKEN = (
    r'(?P<name>"[^"]*")|(?P<number>\d+(?:\.\d+)?|\.\d+|[¼-¾⅐-⅞])'
    r"|(?P<sign>(?:with prob(?:ability|\.)?|w\.p\.|w/p|on each of|each on|vs\.?)(?![^\W\d])"
    r"|in(?= ?[\[(])|[<>=]=|->)|(?P<word>\\[A-Za-z]+(?:_\w+)?|[^\W\d]\w*)|(?P<other>\S)"
)
_SPELLINGS = {
    "*": r"· ⋅ × ∗ • \cdot \times",
    "∘": r"◦ ○ ° \circ",
    "+": r"⊕ \oplus",
    "-": "− –",
    "=": "==",
    "≈": r"≃ ≅ ~ \approx \simeq",
    "≤": r"<= ⩽ ≦ \le \leq \leqslant",
    "≥": r">= ⩾ ≧ \ge \geq \geqslant",
    "<": r"\lt",
    ">": r"\gt",
    "∈": r"\in",
    "→": r"-> \to \rightarrow \mapsto",
    "|": r"\mid",
    "or": r"∪ \cup",
    "and": "&",
    "vs": "vs.",
    "on each of": "each_on",
    "w.p.": "w/p with_probability with_prob with_prob.",
}
_SIGNS = {own.replace("_", " "): sign for sign, all_ in _SPELLINGS.items() for own in all_.split()}
# A space beside one of these parts nothing.
_BINDING = frozenset("/=≈:∘≤≥<>∈")
# The punctuation of East Asian keyboards.
_NARROW = str.maketrans("（）［］｛｝，；：＝", "()[]{},;:=")
_IS_DRESSED = re.compile(r"[\\$^{<⟨〈（）［］｛｝，；：＝]|\.$")
_BRACED = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
# LaTeX that only dresses the answer, and what is left of it.
_DRESS = (
    (r"\$\$?([^$]+)\$\$?(?![\d(])", r"\1"),
    (rf"\\(?:text(?:bf|it|rm)?|math(?:rm|it|bf|sf)|mbox|operatorname|boxed) ?{_BRACED}", r"\1"),
    (r"\\\\", ";"),
    (r"\\(?:left|right|[bB]igg?[lr]?|displaystyle)(?![A-Za-z])|\\[][()!]", ""),
    (r"\\[,;: ]|\\q?quad(?![A-Za-z])|&(?=.*\\end)", " "),
    (r"\\begin\{[pb]matrix\}", "("),
    (r"\\end\{[pb]matrix\}", ")"),
    (r"\\(?:begin|end)\{cases\}", ""),
    (r"(\\[a-z]*frac) ?(?:(\d)|\{([^{}]*)\}) ?(?:(\d)|\{([^{}]*)\})", r"\1{\2\3}{\4\5}"),
    (r"\^(?:\{(?:\*|\\ast|\\star)\}|\*|\\ast|\\star)", "*"),
    (r"(?<=[])])\^(?:T|\\top|\{(?:T|\\top)\})(?![\w\\])", ""),
    (r"_\{(\w+)\}", r"_\1"),
    (r"\\([{}%#])", r"\1"),
    (r"(?:⟨|〈|\\langle) ?(.*?) ?(?:⟩|〉|\\rangle)", r"(\1)"),
    # Only where nothing stands before or after them can < and > be no comparisons.
    (
        r"(?m)(^|[,;:{(=] ?|\b(?:and|or) )<([^<>\n]+[,;][^<>\n]+)>"
        r"(?= ?(?:$|[,;.})]|and |or |pays ))",
        r"\1(\2)",
    ),
)


class Token(NamedTuple):
    kind: str  # number, word, name, sign, other or group
    sign: str  # one spelling for all that mean the same; of a group, its two brackets
    start: int
    end: int


@dataclass(frozen=True)
class Phrase:
    """A run of tokens, which still knows its text."""

    source: str
    tokens: tuple[Token, ...]
    labels: tuple[str, ...] = ()

    @classmethod
    def of(cls, text: str, labels: Iterable[str] = ()) -> Phrase:
        """A label of several words, such as "Bet on red", is one token."""
        folded = text.casefold()
        whole = tuple(own for own in labels if own.casefold() in folded and _is_compound(own))
        return cls(text, tuple(_grouped(_tokens(text, whole))), whole)

    @property
    def text(self) -> str:
        return self.source[self.tokens[0].start : self.tokens[-1].end] if self.tokens else ""

    @property
    def signs(self) -> list[str]:
        return [token.sign for token in self.tokens]

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> Phrase:
        return Phrase(self.source, self.tokens[part], self.labels)

    def gap(self, k: int) -> str:
        """The white space before the token at this position."""
        return self.source[self.tokens[k - 1].end : self.tokens[k].start] if k else ""

    def split(self, *separators: str) -> list[Phrase]:
        """The parts between these signs, or between a line break, a tab, two spaces or one."""
        spaces = [own for own in separators if own.isspace()]
        parts, start = [], 0
        for k, token in enumerate(self.tokens):
            before = self.tokens[k - 1].sign if k else ""
            is_unary = token.sign == "+" and (k == start or before in ("=", ":"))
            if token.sign in separators and not is_unary:
                has_comma = token.sign in ("and", "or") and before == ","  # as in "a, and b"
                if not (has_comma and k == start):
                    parts.append(self[start : k - 1 if has_comma else k])
                start = k + 1
            elif k > start and any(self._is_parted(k, space) for space in spaces):
                parts.append(self[start:k])
                start = k
        return [*parts, self[start:]]

    def partition(self, *separators: str) -> tuple[Phrase, Phrase] | None:
        """What stands on each side of the first of these signs that has something on each."""
        inner = (k for k in range(1, len(self) - 1) if self.tokens[k].sign in separators)
        return None if (k := next(inner, None)) is None else (self[:k], self[k + 1 :])

    def inside(self, *brackets: str) -> Phrase | None:
        """What one pair of brackets round the whole phrase holds: by default, round or square."""
        if len(self) != 1 or self.tokens[0].sign not in (brackets or ("()", "[]")):
            return None
        return Phrase.of(self.text[1:-1], self.labels)

    def distributed(self) -> Phrase:
        """The phrase "(p, q) = (a, b)" as "p = a, q = b", and any other as it is."""
        names, values = self[:1].inside(), self[2:].inside()
        if not (names and values and self.tokens[1].sign == "="):
            return self
        left, right = names.split(",", ";"), values.split(",", ";")
        if len(left) != len(right) or len(left) < 2 or names.tokens[0].kind == "number":
            return self
        pairs = zip(left, right, strict=True)
        return Phrase.of(", ".join(f"{a.text} = {b.text}" for a, b in pairs), self.labels)

    def _is_parted(self, k: int, space: str) -> bool:
        gap = self.gap(k)
        if space != " ":
            return space in gap or (space == "  " and "\t" in gap)
        before, after = self.tokens[k - 1].sign, self.tokens[k].sign
        is_bound = before in _BINDING or after in _BINDING or after == "%"
        return bool(gap) and not (is_bound or self._is_operator(k - 1) or self._is_operator(k))

    def _is_operator(self, k: int) -> bool:
        """Whether it is the sign of "1 - p", and not that of "1 -2"."""
        is_inner = 0 < k < len(self) - 1 and self.tokens[k].sign in ("+", "-", "*")
        return is_inner and bool(self.gap(k) and self.gap(k + 1))


def plain(text: str, labels: Iterable[str] = ()) -> str:
    """The text without LaTeX's dress or a sentence's full stop. Labels are left as they are."""
    folded = text.casefold()
    kept = [own for own in labels if own.casefold() in folded and _IS_DRESSED.search(own)]
    pieces = re.split(f"(?i)({_either(kept)})", text) if kept else [text]
    for k in range(0, len(pieces), 2):
        pieces[k] = pieces[k].translate(_NARROW)
        for pattern, left in _DRESS if _IS_DRESSED.search(pieces[k]) else ():
            pieces[k] = re.sub(pattern, left, pieces[k])
    if re.search(r"[^\W\d]|[])}]", text):  # "0." alone is a number
        pieces[-1] = re.sub(r"(?<!\.)(?<!\b0)\.$", "", pieces[-1].rstrip())
    return "".join(pieces).strip()


def split(text: str, *separators: str) -> list[str]:
    """The texts between these separators, where those are not in brackets or quotes."""
    return [part.text for part in Phrase.of(text).split(*separators)]


def inside(text: str, *brackets: str) -> str | None:
    """The text that one pair of brackets round the whole holds."""
    inner = Phrase.of(text).inside(*brackets)
    return None if inner is None else inner.text


def _is_compound(label: str) -> bool:
    """Whether the label has a word and more. One with a comma has to be quoted."""
    is_word = re.fullmatch(r"[^\W\d]\w*", label)
    return not is_word and bool(re.search(r"[^\W\d]", label)) and not re.search('[,;"]', label)


def _either(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


def _tokens(text: str, labels: tuple[str, ...]) -> Iterator[Token]:
    label = rf"(?P<label>(?i:{_either(labels)})(?![\w/]|\.\d))|" if labels else ""
    for match in re.finditer(label + _TOKEN, text):
        kind = "name" if match.lastgroup == "label" else str(match.lastgroup)
        sign = "∈" if (kind, match[0]) == ("sign", "in") else _SIGNS.get(match[0], match[0])
        yield Token(kind, sign, *match.span())


def _grouped(tokens: Iterable[Token]) -> list[Token]:
    """Any bracket closes any other, as in [0, 1). One without a partner stays a sign."""
    found: list[Token] = []
    opened: list[int] = []
    for token in tokens:
        if token.sign in (")", "]", "}") and opened:
            first = found[k := opened.pop()]
            found[k:] = [Token("group", first.sign + token.sign, first.start, token.end)]
            continue
        if token.sign in ("(", "[", "{"):
            opened.append(len(found))
        found.append(token)
    return found
