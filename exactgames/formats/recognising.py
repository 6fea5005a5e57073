"""Which reader a text is for, told by its content."""

from collections.abc import Callable
from dataclasses import replace

from .cell_text import Judge
from .declarations import take_declarations
from .latex import is_latex, read_latex
from .lists import is_list, read_lists
from .names import take_names, take_title, with_names
from .nfg import is_gambit_file, read_nfg
from .plain import read_text
from .table import Commas, Draft


def read_any(
    text: str, commas: Commas | None, cells: Callable[[str], object], separator: str | None
) -> Draft:
    """`separator` is given for a spreadsheet, whose cells are known."""
    if is_gambit_file(text):
        draft, comment = read_nfg(text)
        return with_names(draft, take_names(comment)[0])
    title, text = take_title(text)
    names, text = take_names(take_declarations(text)[1])
    judge = Judge(
        cells, spaced_pairs=commas == "pairs" and (bool(separator) or "\t" in text or "|" in text)
    )
    if not separator and is_latex(text):
        draft = read_latex(text, judge, commas, exact=bool(names))
    elif not separator and is_list(text):
        draft = read_lists(text, judge, commas)
    else:
        draft = read_text(text, judge, commas, separator, exact=bool(names))
    return replace(with_names(draft, names), title=title or draft.title)
