"""A table of payoff texts laid out as text, CSV, Markdown or LaTeX. `comments` go with it."""

import csv
import io
import re
from collections.abc import Callable
from itertools import product

from ..model.labels import default_players
from .table import Table

_LATEX_WORDS = {
    "\\": "backslash",
    "~": "asciitilde",
    "^": "asciicircum",
    "|": "bar",
    "<": "less",
    ">": "greater",
}


def draw_text(table: Table[str], comments: list[str]) -> str:
    rows = _rows(table, str, str, " \\ ")
    names = (name for names in (table.players, *table.strategies) for name in names)
    spaces_suffice = len(table.shape) == 2 and not comments and all(map(str.isalnum, names))
    lines = _aligned(rows, "  " if spaces_suffice else " | ", _label_columns(table))
    title = [f"Title: {table.title}", ""] if table.title else []
    return "\n".join([*title, *lines, *(f"# {line}" for line in comments)]) + "\n"


def draw_csv(table: Table[str], comments: list[str]) -> str:
    def label(text: str) -> str:
        # A spreadsheet would run it as a formula.
        return f"'{text}" if re.match(r"[=@]|[-+](?![\d.]*$)", text) else text

    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(_rows(table, label, str, " \\ "))
    return output.getvalue() + "".join(f"# {line}\n" for line in comments)


def draw_markdown(table: Table[str], comments: list[str]) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|$&~]", r"\\\g<0>", text)

    rows = _rows(table, escaped, lambda text: text.replace("*", r"\*"), " \\ ")
    lead = _label_columns(table)
    header, *body = _aligned([[cell.ljust(2) for cell in rows[0]], *rows[1:]], " | ", lead)
    widths = [max(2, *map(len, column)) for column in zip(*rows, strict=True)]
    rule = " | ".join("-" * (width - 1) + "-:"[k >= lead] for k, width in enumerate(widths))
    lines = [f"Table: {escaped(table.title)}", ""] if table.title else []
    lines += [f"| {line} |" for line in (header, rule, *body)]
    return (
        "\n".join(lines + [""] * bool(comments) + [f"<!-- {line} -->" for line in comments]) + "\n"
    )


def draw_latex(table: Table[str], comments: list[str]) -> str:
    rows = _rows(table, _latex_label, _latex_payoff, r" $\backslash$ ")
    lead = _label_columns(table)
    for row in rows[1:]:
        row[lead:] = [f"${cell}$" for cell in row[lead:]]
    header, *body = (line + r" \\" for line in _aligned(rows, " & ", lead))
    lines = [
        *([f"% Title: {table.title}"] if table.title else []),
        *(f"% {line}" for line in comments),
        f"\\begin{{tabular}}{{{'l' * lead}|{'c' * (len(rows[0]) - lead)}}}",
        header + r" \hline",
        *body,
        r"\end{tabular}",
    ]
    return "\n".join(lines) + "\n"


def _latex_label(text: str) -> str:
    text = re.sub(
        r"[\\~^|<>&%$#_{}]",
        lambda m: f"\\text{_LATEX_WORDS[m[0]]}{{}}" if m[0] in _LATEX_WORDS else f"\\{m[0]}",
        text,
    )
    # After the \\ that ends a row, these would be its options.
    return "{}" + text if text.startswith(("[", "*")) else text


def _latex_payoff(text: str) -> str:
    return re.sub(r"\*\*(\w+)", r"^{\1}", text) if "*" in text else text


def _label_columns(table: Table[str]) -> int:
    return 1 if len(table.shape) == 2 else len(table.shape)


def _rows(
    table: Table[str], label: Callable[[str], str], payoff: Callable[[str], str], between: str
) -> list[list[str]]:
    """Rows by columns for two players; for more, a profile on each row."""
    shown = table.payoffs[:1] if table.matrix == "zero-sum" else table.payoffs
    cells = [payoff(", ".join(cell)) for cell in zip(*shown, strict=True)]
    players, *labels = ([label(name) for name in own] for own in (table.players, *table.strategies))
    if len(players) > 2:
        body = zip(product(*labels), cells, strict=True)
        return [[*players, "Payoffs"], *([*profile, cell] for profile, cell in body)]
    corner = "" if table.players == default_players(2) else between.join(players)
    width = table.shape[1]
    rows = [[name, *cells[k * width : (k + 1) * width]] for k, name in enumerate(labels[0])]
    return [[corner, *labels[1]], *rows]


def _aligned(rows: list[list[str]], between: str, lead: int) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        between.join(
            [*map(str.ljust, row[:lead], widths), *map(str.rjust, row[lead:], widths[lead:])]
        )
        for row in rows
    ]
