"""The way into the guesser: a guess by content, and then its audit."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ...base.errors import InputError, LimitError
from ..declarations import take_declarations
from ..name_comment import take_names, take_title, with_names, with_players
from ..records import Draft, ReadOptions
from .audit.accounts import refuse_transpose, refuse_units, transposes, unaccounted
from .audit.asides import without_asides
from .audit.labels import with_labels_audited
from .audit.side_by_side import one_below_another
from .audit.summaries import with_margins_audited
from .audit.three_players import read_three_players
from .cells import CellReader
from .drafting import read_grid
from .grid import Grid
from .notations.boxes import as_profiles
from .notations.latex import is_latex, latex_grid, read_latex
from .notations.lists import is_list, read_lists, tuple_of_matrices
from .notations.plain import check_extent, loose_grids, read_at_wide_gaps, read_text
from .notations.web import html_grid, is_html
from .splitting.lines import respelt
from .units import without_units

_B_BEFORE_A = re.compile(r"\bB *+(?:=|<-)[^=<]*+(?:(?<=\bA)|(?<=\bA ))(?:=|<-)")


def guess_table(text: str, options: ReadOptions, read_payoff: Callable[[str], object]) -> Draft:
    if not text or text.isspace():
        raise InputError("the input is empty: expected a table of payoffs")
    text = as_profiles(text) or text
    has_walls = bool(options.separator) or "\t" in text or "|" in text
    reader = CellReader(read_payoff, options.commas, has_walls=has_walls)
    check_extent(text, reader)
    title, text = take_title(text)
    names, text = take_names(take_declarations(text)[1])
    draft = _Guesser(reader, options.separator, labels_known=bool(names)).read(text)
    if len(draft.texts) == 2 and _B_BEFORE_A.search(text):
        raise InputError("B comes before A: put the row player's matrix first")
    if not names:
        draft = with_margins_audited(with_labels_audited(draft, options), text)
        draft.remarks += list(transposes(draft))
        draft.remarks += list(unaccounted(draft, reader))
    draft = with_names(draft, names) if names else with_players(draft)
    return replace(draft, title=title or draft.title)


@dataclass(frozen=True)
class _Guesser:
    reader: CellReader
    separator: str | None
    labels_known: bool

    def read(self, text: str) -> Draft:
        """The first reading that is a whole table. If none is, the fault is that of the first."""
        try:
            draft = self._guess(text)
        except LimitError:
            raise
        except InputError:
            if other := self._reread(text):
                return other
            raise
        return draft if self._is_whole(draft) else self._reread(text) or draft

    def _guess(self, text: str) -> Draft:
        if not self.separator:
            if is_html(text) and not self.labels_known:
                return read_grid(html_grid(text), self.reader)
            if is_latex(text):
                return read_latex(text, self.reader, labels_known=self.labels_known)
            if is_list(text := tuple_of_matrices(text)):
                return read_lists(text, self.reader)
        return read_text(text, self.reader, self.separator, labels_known=self.labels_known)

    def _reread(self, text: str) -> Draft | None:
        if (plainer := respelt(text)) != text:
            return self.read(plainer)
        refuse_units(text)
        for found in self._grids(text):
            grid = replace(without_units(found, self.reader), labels_known=self.labels_known)
            trimmed = without_asides(grid, self.reader)
            stacked = one_below_another(trimmed or grid, self.reader)
            if draft := read_three_players(stacked or grid, self.reader):
                return draft
            if stacked and len((draft := read_grid(stacked, self.reader)).texts) == 2:
                return draft
            if trimmed and not stacked:
                with suppress(InputError):
                    if self._is_whole(draft := read_grid(trimmed, self.reader)):
                        return draft
        refuse_transpose(text)
        spaced = "  " in text and not (self.separator or re.search(r"[\t|&<]", text))
        draft = read_at_wide_gaps(text, self.reader) if spaced else None
        return draft if draft and self._is_whole(draft) else None

    def _grids(self, text: str) -> Iterator[Grid]:
        """The ways to split the text into cells, with no layout in mind."""
        with suppress(InputError):
            if not self.separator and is_html(text):
                yield html_grid(text)
            elif not self.separator and is_latex(text):
                yield latex_grid(text)
            else:
                yield from loose_grids(text, self.reader, self.separator)

    def _is_whole(self, draft: Draft) -> bool:
        """Whether there are payoffs all along the edges, where another layout would show."""
        width = draft.shape[-1]
        edges = (own[:width] + own[-width:] + own[width - 1 :: width] for own in draft.texts)
        return all(map(self.reader.payoffs, {text for edge in edges for text in edge}))
