"""From cells to payoffs. A comma may part two payoffs, start the decimals or group thousands;
which it does is settled once, for the whole table."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

from ...base.errors import InputError
from ...base.words import clip, plural
from ..records import flag
from .cells import BRACKETED_NUMBER, CellReader, undecorated
from .splitting.delimited import SPACED_THOUSANDS

_BEFORE, _AFTER = r"[^\d,;()]{0,5}", r"(?:[eE][-+]?\d+)?[^\d,;()]{0,4}"
_DECIMAL = re.compile(rf"{_BEFORE}(?:\d++|[1-9]\d{{0,2}}(?:[._' ]\d{{3}})++),\d++{_AFTER}")
THOUSANDS = re.compile(rf"{_BEFORE}[1-9]\d{{0,2}}(?:,\d{{3}})++(?:\.\d++)?{_AFTER}")
_ONE_NUMBER = re.compile(f"{_DECIMAL.pattern}|{THOUSANDS.pattern}")
_DOTTED = re.compile(rf"{_BEFORE}[1-9]\d{{0,2}}(?:\.\d{{3}})++(?:,\d++)?{_AFTER}")
_PAIR = re.compile(r"[-+−–－]?[\d.]++,(?!0\d)[\d.]++")
# With neither cents nor a currency sign, brackets could mark a cell, or hold a pair.
_ACCOUNTING = re.compile(r"\((\d{1,3}(?:,?\d{3})*+\.\d\d|[$£]\d{1,3}(?:,?\d{3})*+(?:\.\d++)?)\)")
LEADING_ZERO = re.compile(r"^[-+]?0\d++(?:\.\d++)?$", re.MULTILINE)
_ONLY_NUMBERS = re.compile(r"[-+0-9./eE\n]*+")
_SPLIT_NUMBER = "with a leading zero, as if a number had been split at a comma or a space in it"


def _look_like_decimals(cells: list[str]) -> bool:
    """Whether what follows the commas is unlike payoffs: `0,25 1,75`, `1,5 2,5` or `0,3 0,7`."""
    firsts, seconds = zip(*(cell.lstrip("-+−–－").split(",") for cell in cells), strict=True)
    if "." in "".join(cells):
        return False
    longest = max(map(len, firsts))
    longer = 2 * sum(len(second) > longest for second in seconds) >= len(cells)
    halves = set(seconds) <= {"0", "5", "25", "50", "75"} and not set(seconds) <= {"0", *firsts}
    return longer or halves or set(seconds) == {"5"} or set(firsts) == {"0"}


@dataclass
class CellSplitter:
    """Splits the cells of one table into payoffs, and remarks on what it took a comma for."""

    separator: str
    reader: CellReader
    place: Callable[[str], str]  # names the first cell with this text
    remarks: list[str] = field(default_factory=list)

    def split(self, cells: list[str]) -> list[list[str]]:
        """Each player's payoff texts; one list if each cell has one payoff."""
        dots_in_doubt = self.reader.commas == "decimal" or self.separator == ";"
        if not dots_in_doubt and _ONLY_NUMBERS.fullmatch(joined := "\n".join(["", *cells])):
            if re.search(r"\n[-+]?0[0-9]", joined) and (match := LEADING_ZERO.search(joined)):
                self._refuse(match[0], _SPLIT_NUMBER)
            return [cells]
        parts = {cell: self._parts(cell) for cell in dict.fromkeys(cells)}
        self._join_numbers(parts)
        self._rewrite_numbers(parts)
        sound = [cell for cell in parts if len(parts[cell]) > 1 or self.reader.payoffs(cell)]
        count = len(parts[sound[0]]) if sound else 1
        for cell in sound:
            if len(parts[cell]) != count:
                found = plural(len(parts[cell]), "payoff")
                self._refuse(cell, f"{found}, but '{clip(sound[0])}' has {count}")
        # What is no payoff is refused later, in the payoff reader's words.
        by_player = ({cell: own[k % len(own)] for cell, own in parts.items()} for k in range(count))
        return [[text_of[cell] for cell in cells] for text_of in by_player]

    def _parts(self, cell: str) -> list[str]:
        if match := _ACCOUNTING.fullmatch(cell):
            self._remark(f"{cell} was read as a negative amount")
            return ["-" + match[1].replace(",", "")]
        if BRACKETED_NUMBER.fullmatch(cell):
            self._refuse(cell, "in brackets: write a minus sign if it is negative, or drop them")
        return self.reader.parts(cell)

    def _join_numbers(self, parts: dict[str, list[str]]) -> None:
        """Take back the split of cells such as `3,5`, if they are single numbers."""
        if self.reader.commas == "pairs":
            return
        tight: dict[str, str] = {}
        for cell, own in parts.items():
            if len(own) > 1:
                text = undecorated(cell)
                starred = text != cell and "*" in cell
                if not starred and _ONE_NUMBER.fullmatch(text):
                    tight[cell] = text
                elif not self.reader.commas and self.reader.payoffs(cell):
                    return  # one sure pair makes them all pairs
        if tight and (self.reader.commas or self._are_numbers(tight, parts)):
            parts.update({cell: [text] for cell, text in tight.items()})

    def _are_numbers(self, tight: dict[str, str], parts: dict[str, list[str]]) -> bool:
        """Whether the `tight` cells, which have no space after the comma, are single numbers."""
        cell, text = next(iter(tight.items()))
        if not all(map(_PAIR.fullmatch, tight.values())):
            return True
        decimal = flag("decimal-comma")
        grouped = all(map(THOUSANDS.fullmatch, tight.values()))
        singles = [other for other in parts if other not in tight and self.reader.payoffs(other)]
        if not singles:
            if self.separator == ";":
                self._refuse(cell, f"a pair or a decimal: give {flag('pairs')} or {decimal}")
            # People type pairs so. Between tabs or in quotes, a spreadsheet may have saved them.
            typed = self.separator in " |" and not _look_like_decimals(list(tight.values()))
            if self.separator != "&" and (grouped or not typed):
                self._remark(
                    f"{text} was read as two payoffs; if it is one number, give {decimal}"
                    + (" (and without the commas, if they group thousands)" if grouped else "")
                )
            return False
        if self.separator == ";" or grouped:
            return True
        # A spreadsheet drops a final zero. Someone typing pairs may have dropped a payoff.
        saved = self.separator in "\t," and not any(text.endswith("0") for text in tight.values())
        if not (saved and len(singles) >= len(tight)):
            self._refuse(
                singles[0],
                f"one payoff, but '{clip(cell)}' has two; for decimals, give {decimal}",
            )
        return True

    def _rewrite_numbers(self, parts: dict[str, list[str]]) -> None:
        """Leave a decimal point as the only mark inside a number."""
        commas = self.reader.commas
        cell_of = {text: cell for cell, own in parts.items() for text in own}
        if match := LEADING_ZERO.search("\n".join(cell_of)):
            self._refuse(cell_of.get(match[0], next(iter(parts))), _SPLIT_NUMBER)
        marked = [t for t in cell_of if "," in t and _ONE_NUMBER.fullmatch(t)]
        dotted = [t for t in cell_of if "." in t and re.search(r"\.\d", t)]
        new: dict[str, str] = {}
        if commas == "decimal" or (marked and self._is_decimal(marked, dotted, cell_of)):
            for text in dotted:
                if not _DOTTED.fullmatch(text) and self.reader.payoffs(text):
                    self._refuse(cell_of[text], "a decimal point, in a table with decimal commas")
            new = {text: text.replace(".", "") for text in dotted if _DOTTED.fullmatch(text)}
            new |= {t: re.sub(r"\.|(?<=\d) (?=\d)", "", t).replace(",", ".") for t in marked}
        elif marked:
            new = {text: text.replace(",", "") for text in marked}
        elif self.separator == ";" and dotted and all(map(_DOTTED.fullmatch, dotted)):
            self._remark(
                f"{dotted[0]} was read as a decimal; for thousands, give {flag('decimal-comma')}"
            )
        spaced = [t for t in cell_of if " " in t and t not in new and SPACED_THOUSANDS.fullmatch(t)]
        if len(spaced) < len(cell_of) or any(" 0" in text for text in spaced):
            new |= {text: re.sub(r"(?<=\d) (?=\d)", "", text) for text in spaced}
        if new and not commas:
            text = max(new, key=lambda text: "," in text)
            self._remark(f"{text} was read as the one number {new[text]}")
        if new:
            parts.update({cell: [new.get(t, t) for t in own] for cell, own in parts.items()})

    def _is_decimal(self, marked: list[str], dotted: list[str], cell_of: dict[str, str]) -> bool:
        """Whether the commas in these numbers start the decimals, or else group thousands."""
        only_decimal = [text for text in marked if not THOUSANDS.fullmatch(text)]
        only_grouped = [text for text in marked if not _DECIMAL.fullmatch(text)]
        if only_decimal and only_grouped:
            other = clip(only_decimal[0])
            self._refuse(cell_of[only_grouped[0]], f"which has other commas than '{other}'")
        if only_decimal or only_grouped:
            return bool(only_decimal)
        if self.separator == ";":
            return True
        # Decimals that end in 0 come from a fixed format, which no cell would escape.
        padded = len(marked) < len(cell_of) and any(re.search(r"0\D*$", text) for text in marked)
        if not (padded or dotted or self.separator == "," or re.search("[$£]", marked[0])):
            self._refuse(
                cell_of[marked[0]],
                "in which the comma could group thousands or start the decimals: "
                f"take the commas out, or give {flag('decimal-comma')}",
            )
        return False

    def _remark(self, remark: str) -> None:
        if not self.remarks:
            self.remarks.append(remark)

    def _refuse(self, cell: str, why: str) -> NoReturn:
        raise InputError(f"{self.place(cell)} holds '{clip(cell)}', {why}")
