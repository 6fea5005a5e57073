"""Telling trees, Bayesian games and question files from tables, without loading their readers."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .declarations import take_declarations
from .decoding import tidy

HEADER = re.compile(r"(players|title)\s*:\s*(.*)", re.IGNORECASE)
TYPES = re.compile(
    r"""(?:types?\s+of\s+("(?:[^"\\]|\\.)*+"|[^:]*?)|states?) *: *(.+)""", re.IGNORECASE
)
_ENOUGH_TO_TELL = 20_000
_NO_ROW = r"[ \t]*+(?:#|%|grid|prior|types? of|(?!.*[|&]).* pays )"
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_NUMBER = r"[-−$]*+\d[\d./]*+[*%]?+"
_CELL = rf'(?>["(]?{_NUMBER}, ?{_NUMBER}[")]?|{_NUMBER})'
_CELLS = rf"(?:(?:[ \t|&]++{_CELL}){{2,30}}+|(?:[,;](?>{_NUMBER}|{_CELL})){{2,30}}+)[ |\\]*+$"


def has_table_rows(text: str, label_end: str = r"[^\W\d]") -> bool:
    """Whether there is a bracketed matrix, or two lines end in a label and then several cells."""
    start = tidy(text[:_ENOUGH_TO_TELL])
    rows = re.findall(rf"(?m)^(?!{_NO_ROW}).*?{label_end}{_CELLS}", start)
    return len(rows) > 1 or bool(re.search(r"(?m)^\[\[-?\d|\\begin\{\w?matrix", start))


def is_tree(text: str) -> bool:
    return is_efg(text) or is_tree_file(text) or _is_outline(text[:_ENOUGH_TO_TELL])


def may_be_tree(text: str) -> bool:
    """Whether it begins as an outline does, and has a move that seems to lead on. If it is no
    table, it is then a tree, though perhaps half typed or with a slip in it."""
    text = text[:_ENOUGH_TO_TELL]
    lines = [own[1:] for own in content_lines(tidy(text)) if not HEADER.fullmatch(own[2])]
    if len(lines) < 2 or has_table_rows(text):
        return False
    (margin, root), (first_indent, first) = lines[:2]
    if ":" in root or ":" not in first or len(first_indent) <= len(margin):
        return False
    return any(
        re.search(r":\s*[^\W\d]{3}[\w ]*$", line)
        or (re.search(r":[^,:]+$", line) and len(deeper) > len(indent))
        for (indent, line), (deeper, _) in pairwise([*lines[1:], ("", "")])
    )


def may_be_table(text: str) -> bool:
    """Whether an outline could also be a title and rows. No move leads on or has a probability,
    and they do not all have a payoff for each listed player, as a tree is written."""
    if len(text) > _ENOUGH_TO_TELL or is_efg(text) or is_tree_file(text):
        return False
    lines = [content for _, _, content in content_lines(tidy(text))]
    moves = [line for line in lines if not HEADER.fullmatch(line)][1:]
    players = re.search(r"(?im)^players\s*:(.*)", "\n".join(lines))
    commas = re.sub(_QUOTED, "", players[1]).count(",") if players else None
    leaves = [re.fullmatch(rf".*:( *{_NUMBER}(?:, *{_NUMBER})*)", move) for move in moves]
    if all(leaf and leaf[1].count(",") == commas for leaf in leaves):
        return False
    return all(re.fullmatch(r"[^(:]*:[\W\d]+", move) for move in moves)


def is_bayesian(text: str) -> bool:
    """Whether it opens with declarations of types or states."""
    start = text[:_ENOUGH_TO_TELL]
    if not re.search(r"(?i)types?\s+of|states? *:", start):
        return False
    lines = [content for _, _, content in content_lines(take_declarations(tidy(start))[1])]
    match = TYPES.fullmatch(next((line for line in lines if not HEADER.fullmatch(line)), ""))
    if not match:
        return False
    # A table may have a title such as "States: rain, sun", but then no state heads a line.
    rest = [line for line in lines if not (HEADER.fullmatch(line) or TYPES.fullmatch(line))]
    names = {name.strip() for name in match[2].split(",")}
    weighted = [line for line in rest if re.fullmatch(r"[^(]*\([^,;]*\):?", line)]
    if len(weighted) > 1 or any(re.search(r"\(\W*\d", line) for line in weighted):
        return True
    headings = (
        [line for line in rest if not re.search(_CELLS, line[-99:])] if match[1] else weighted
    )
    heads = (re.split("[(,:]", line)[0].strip() for line in headings)
    return any(head in names for head in heads) or not any(re.search(r"\d", own) for own in rest)


def is_question_file(text: str) -> bool:
    """Whether it opens as one, or has the heading of a question though that line was left out."""
    start = tidy(text[:_ENOUGH_TO_TELL])
    return bool(re.search(r"(?im)\A\s*exactgames\s+questions\b|^\[question(?: \w+)?\]\s*$", start))


def is_efg(text: str) -> bool:
    return re.match(r"\s*EFG\s+\d", tidy(text[:_ENOUGH_TO_TELL])) is not None


def is_tree_file(text: str) -> bool:
    is_object = re.match(r"\s*\{", text)
    return bool(is_object and re.search(r'"format"\s*:\s*"exactgames-tree"', text))


def content_lines(text: str) -> Iterator[tuple[int, str, str]]:
    """The number, indentation and content of each line that is not blank or a comment."""
    if "─" in text:  # a drawing's branches are indentation, and its dashed links repeat the names
        text = re.sub(r"(?m)^[ │├└─]+|[ ┄┊╮┤╯]+$", lambda match: " " * len(match[0]), text)
    for number, line in enumerate(text.split("\n"), 1):
        content = line.lstrip()
        # A move may be called #1.
        if content and not re.match(r"(?:#+|%+|//)(?:\s|[^:]*$)", content):
            indent = line[: len(line) - len(content)].replace("\xa0", " ")
            if "#" in content:
                content = re.sub(rf"({_QUOTED})|\s#\s.*", r"\1", content)
            yield number, indent, content.rstrip()


def _is_outline(start: str) -> bool:
    """A table too may have a title and then rows such as `Up: 3, 1`, so a tree must show itself:
    by a move that leads to a name, by Nature, or by a list of players."""
    is_json = re.match(r'\s*\{\s*"', start)
    if ":" not in start or is_json or has_table_rows(start):
        return False
    lines = [line[1:] for line in content_lines(take_declarations(tidy(start))[1])]
    lists_players = False
    while lines and (header := HEADER.fullmatch(lines[0][1])):
        lists_players |= header[1].lower() == "players"
        del lines[0]
    if len(lines) < 2 or ":" not in lines[1][1]:
        return False
    # A table may be headed Nature too, or have labels that are flush right.
    is_row = re.fullmatch(rf"[^(]*:{_CELLS}", lines[0 if lists_players else 1][1])
    is_rooted = not is_row and (lists_players or lines[0][1] == "Nature")
    if len(lines[1][0]) > len(lines[0][0]) and is_rooted:
        return True
    return any(
        re.search(r':\s*(?:[^\W\d]|")[^,;:]*:?$', line)
        and not re.match(r"(?i)(?:row|col|column)s? *:", line)  # a table's legend
        and ":" in following
        and (len(deeper) > len(indent) or lists_players)
        for (indent, line), (deeper, following) in pairwise(lines[1:])
    )
