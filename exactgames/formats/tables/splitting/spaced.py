"""Lines whose cells have only spaces between them.

The rows that come out are those that a spreadsheet would give: a cell for a label, an empty corner.
"""

import re
from itertools import groupby
from math import prod

from ...diagnosis import is_failed_payoff
from ..cells import BRACKETED_NUMBER, CellReader
from ..grid import PLAYER, Row, is_caption
from .lines import Line
from .tokens import GLUE, SplitLine, is_payoff, tokenise


def split_at_spaces(lines: list[Line], reader: CellReader, *, mixed_numbers: bool) -> list[Row]:
    parsed = [tokenise(line, reader, mixed_numbers) for line in lines]
    runs = [list(run) for _, run in groupby(parsed, lambda line: line.is_row)]
    rows: list[Row] = []
    for position, run in enumerate(runs):
        if run[0].is_row:
            above = runs[position - 1] if position else []
            rows += _table(above, run, reader, later=position > 1)
        elif position == len(runs) - 1:
            rows += [line.row(_loose_words(line, runs[position - 1])) for line in run]
    return rows


def _is_label(token: str, reader: CellReader) -> bool:
    return reader.is_word(token.replace(GLUE, " ")) or bool(BRACKETED_NUMBER.fullmatch(token))


def _leading_words(tokens: list[str], reader: CellReader) -> int:
    return next(k for k, token in enumerate(tokens) if not reader.is_word(token.replace(GLUE, " ")))


def _table(
    above: list[SplitLine], run: list[SplitLine], reader: CellReader, *, later: bool
) -> list[Row]:
    """Consecutive rows of payoffs, and the lines of words above them."""
    body = [_labelled(line, reader) for line in run]
    header = _header_line(above)
    if profiles := _profiles(header, run, reader):
        return [line.row(_loose_words(line, [])) for line in above if line is not header] + profiles
    if header and _wide_labels_fit(header, run, reader):
        body = [line.wide for line in run]
    top = header.tokens if header and len(header.tokens) == len(body[0]) - 2 else []
    absorb_numbers(body, numbered=len(top) > 1 and all(re.search(r"\0\d+$", t) for t in top))
    rows = []
    for line in above:
        cells = _header(line, run, body, reader) if line is header else None
        if cells is None and len(line.tokens) > 1 and line.indent > run[0].indent and header:
            # Perhaps the true header, if the line below it is a row of undeclared names.
            fits = len(line.tokens) == len(body[0]) - 1 and not is_caption(line.line.text)
            cells = ["", *line.tokens] if fits or "  " in line.text.strip() else None
        rows.append(line.row(cells or _loose_words(line, run if later else [])))
    if len(run) > 1 and _stands_over_payoffs(run[0], run[1:]) and len(body[0]) < len(body[-1]):
        body[0].insert(0, "")
    return rows + [line.row(cells) for line, cells in zip(run, body, strict=True)]


def _profiles(header: SplitLine | None, run: list[SplitLine], reader: CellReader) -> list[Row]:
    """The rows of a list such as `C D 0 5`, in which the words make every combination once."""
    first = run[0].tokens
    count = _leading_words(first, reader)
    payoffs = sum(reader.payoffs(token.replace(GLUE, " ")) for token in first[count:])
    if count < 2 or payoffs != count or any(len(line.tokens) != len(first) for line in run):
        return []
    profiles = {tuple(line.tokens[:count]) for line in run}
    sizes = [len(set(words)) for words in zip(*profiles, strict=True)]
    if min(sizes) < 2 or not prod(sizes) == len(profiles) == len(run):
        return []
    rows = [line.row([*line.tokens[:count], ", ".join(line.tokens[count:])]) for line in run]
    if header is None or is_caption(header.line.text):
        return rows
    for cells in (header.wide, header.tokens):
        if len(cells) == len(first) or (len(cells), cells[-1].lower()) == (count + 1, "payoffs"):
            return [header.row([*cells[:count], "Payoffs"]), *rows]
    # With a label for each number, it is a matrix whose rows have labels of several words.
    return []


def _header_line(above: list[SplitLine]) -> SplitLine | None:
    """The header: the last line, unless that is the row player's name under the header."""
    if len(above) > 1 and len(above[-1].tokens) == 1 and len(above[-2].tokens) > 1:
        named = above[-1].indent < above[-2].indent or "  " in above[-2].text.strip()
        if (named or PLAYER.fullmatch(above[-1].tokens[0])) and not above[-1].line.gap:
            return above[-2]
    return above[-1] if above else None


def _loose_words(line: SplitLine, neighbours: list[SplitLine]) -> list[str]:
    """The line as one cell of prose; or as cells, if it is as long as the rows next to it."""
    counts = {len(other.tokens) for other in neighbours if other.is_row}
    if len(line.tokens) in counts and not line.line.gap and not is_caption(line.text):
        return line.tokens
    prose = " ".join(line.tokens)
    return ["", prose] if line.indent > 3 else [prose]


def _labelled(line: SplitLine, reader: CellReader) -> list[str]:
    """The row's cells, with its first words as one label, or as a player's name and a label."""
    tokens = line.tokens
    count = _leading_words(tokens, reader)
    if count == 1 and BRACKETED_NUMBER.fullmatch(tokens[1]):
        count = 2
    if count < 2:
        return tokens
    words = tokens[:count]
    if PLAYER.fullmatch(words[0]) or BRACKETED_NUMBER.fullmatch(words[1]):
        return [words[0], " ".join(words[1:]), *tokens[count:]]
    if len(name := line.wide[0].split()) < count:
        return [" ".join(name), " ".join(words[len(name) :]), *tokens[count:]]
    return [" ".join(words), *tokens[count:]]


def absorb_numbers(body: list[list[str]], *, numbered: bool) -> None:
    """Join numbers to the labels that they belong to, as in `Row 1 ...` and `Row 2 ...`.

    Under a `numbered` header, such as `B 1 B 2`, one letter is enough for a label.
    """
    if len(body) < 2 or min(map(len, body)) < 3 or len({row[0] for row in body}) > 1:
        return
    if is_failed_payoff(body[0][0]):  # a column of NaN
        return
    numbers = {row[1] for row in body if re.fullmatch(r"\$?\d[\d.]*[%a-z]?", row[1])}
    if len(numbers) == len(body) and (
        numbered or re.fullmatch(r"(?:\w )?[^\W\d]{2}\D*", body[0][0])
    ):
        for row in body:
            row[:2] = [" ".join(row[:2])]


def _wide_labels_fit(header: SplitLine, run: list[SplitLine], reader: CellReader) -> bool:
    """Whether wide gaps alone give each row a label, and a payoff under each of the header's."""
    count = len(header.wide)
    return count > 1 and all(
        len(wide := line.wide) == count + 1
        and line.indent + len(wide[0]) <= header.indent
        and wide[1:] == line.tokens[-count:]
        and is_payoff(wide[-1], reader)
        for line in run
    )


def _stands_over_payoffs(header: SplitLine, run: list[SplitLine]) -> bool:
    """Whether the line starts to the right of every row's first cell."""
    return all(header.indent >= line.indent + len(line.tokens[0]) for line in run)


def _header(
    line: SplitLine, run: list[SplitLine], body: list[list[str]], reader: CellReader
) -> list[str] | None:
    """The line's labels, split so as to fit the rows below. None if it is a title or a name."""
    tokens, text = line.tokens, " ".join(line.tokens)
    if is_caption(text.replace(GLUE, " ")):
        return None
    # Without the row player's name, which one row may start with.
    rows = [row[1:] if row[1:] and _is_label(row[1], reader) else row for row in body]
    width, labels = max(map(len, rows)), [row[0] for row in rows]
    labelled = not all(is_payoff(label, reader) for label in labels)
    indented = _stands_over_payoffs(line, run)
    splits = [line.wide, tokens]
    if " ".join(labels) == text:
        splits.insert(0, labels)
    if len(tokens) % 2 == 0 and len(set(tokens[::2])) == 1 and len(tokens) > 2:
        splits.insert(0, [" ".join(two) for two in zip(tokens[::2], tokens[1::2], strict=True)])
    if width > 2 or not re.search(" [a-z]{2}", text):
        splits = [split for split in splits if len(split) > 1 or split == tokens]
    # A title is in sentence case, or apart from the table.
    prose = re.fullmatch(r"[A-Z][a-z'’]++(?: [a-z][-\w'’]*+)++", line.text.strip()) or (
        run[0].line.gap > line.line.gap and not indented and "  " not in line.text.strip()
    )
    if prose and not (labelled and not run[0].line.gap and len(tokens) == width - 1):
        return None
    if len(tokens) == width and labelled and " \\ " in tokens[0].replace(GLUE, " "):
        return tokens
    for split in splits:
        if len(split) == width - 1 and (labelled or indented):
            return ["", *split]
    for split in splits:
        # The last words of long labels could be a column of undeclared names.
        doubtful = indented or (all(" " in label for label in labels) and len(line.wide) == 1)
        if len(split) == width and not (doubtful and labelled):
            return split
        indented = indented or (len(split) == width and doubtful)
    # What looks like a header but does not fit is passed on, to be refused.
    short = all(len(token) <= 2 for token in tokens)
    if len(tokens) > 1 and (short or len(line.wide) > 1 or len(tokens) == width - 1):
        cells = line.wide if len(line.wide) > 1 else tokens
        return ["", *cells] if indented else cells
    return None
