"""The letters that stand for a probability or a mix: p, q*, α, σ₁, p_2, Pr(Up), σ_Row(Up)."""

import re
import unicodedata
from typing import NamedTuple

from ...algebra.names import key

_SYMBOL = re.compile(
    r"(?P<letter>\\?[^\W\d_]+)[*']?(?:_?(?P<number>[0-9]+)|_(?P<name>[^()]*?[^()*']))?[*']?"
    r" ?(?:[(\[](?P<argument>.+)[)\]])?"
)


class Symbol(NamedTuple):
    letter: str
    subscript: str
    argument: str

    @property
    def is_greek(self) -> bool:
        return "α" <= self.letter <= "ω"

    @property
    def is_probability(self) -> bool:
        """Other letters are more likely short for a strategy, as D is for Down."""
        return self.is_greek or self.letter in ("p", "q", "r", "t", "x", "y")

    @property
    def is_bare(self) -> bool:
        return not (self.subscript or self.argument)


def read_symbol(text: str) -> Symbol | None:
    """One letter, which may be spelt out as in alpha or Pr, with its index and its argument."""
    text = re.sub("[₀-₉]", lambda match: unicodedata.normalize("NFKC", match[0]), text)
    if not (match := _SYMBOL.fullmatch(text)):
        return None
    letter = "p" if match["letter"].lower() in (r"\pr", "pr", "prob") else key(match["letter"])
    index = match["number"] or match["name"] or ""
    return Symbol(letter, index, match["argument"] or "") if len(letter) == 1 else None
