"""Tells the games that are written in sentences from tables, without loading their readers."""

import re

from .decoding import tidy
from .game_file import is_game_file
from .outlines import has_table_rows

FORMAT = "exactgames-formulas"  # of the game file in JSON
VERB = r"(?:chooses?|picks?|sets?|selects?)"
AIM = r"(?:so\s+as\s+|in\s+order\s+)?to\s+(?P<aim>maxi|mini)mi[sz]e"
# The start of one of Gambit's files, or a row of numbers after at most a label.
_OF_A_TABLE = (
    r"\A\s*[NE]FG\s"
    r"|^[ \t|]*+(?!grid|else)\w*+[ \t|&,(]++-?\d[-\d \t|&,;()./\\]*+$|^-?[\d.]++[ \t,;]++-?\d"
)


def is_in_formulas(text: str) -> bool:
    """Whether somebody chooses something to maximise a formula. Prose over a table, such as
    "Row chooses a row to maximise his payoff", has no formula."""
    if not any(word in text for word in ("imise", "imize", "IMISE", "IMIZE")):
        return False
    if is_game_file(text):
        return f'"{FORMAT}"' in text
    if re.search(_OF_A_TABLE, text, re.MULTILINE) or has_table_rows(text, r"[\w:)]"):
        return False
    lines = rf"^(?![ \t]*(?:#|%|//))[^\n]{{0,200}}?\b{VERB}\s[^\n]{{0,500}}?\s+{AIM}\b.*"
    found = [match[0] for match in re.finditer(lines, text, re.IGNORECASE | re.MULTILINE)]
    formula = r"[<>≤≥∈*^+/]|\\[gl]e|[\w)]\(| - | in [\[(]| if .* else "
    formula += r"|\b(\w+) to m\w+ .*\b\1\b"  # the choice is in the payoff
    is_defining = re.search(r'^[ \t"]*let\s.*=', text, re.IGNORECASE | re.MULTILINE)
    return any(is_defining or re.search(formula, line) for line in found)


def has_choices_and_formulas(text: str) -> bool:
    """Whether text that could not be read may be meant as a game in formulas."""
    has_aim = re.search(rf"(?i)\b(?:{VERB}|max|min|m(?:ax|in)imi[sz]es?|profit|utility)\b", text)
    return bool(has_aim and re.search(r"[=:].*[^\W\d]\d? ?[-+*/^] ?\(?\w", text)) and (
        not has_table_rows(text)
    )


_ACTION = r'"(?:[^"\\]|\\.)*+"|[^"\n]{1,200}?'
BINARY_CHOICE = (
    r"(?i)(?P<count>\w+)(?: [^\W\d]+){1,3}? choose (?:between |either )?"
    rf"(?P<first>{_ACTION}) +(?:or|and) +(?P<second>{_ACTION})[.:]?"
)
BINARY_CHOICE_FORMAT = "exactgames-binary-choice"


def is_binary_choice(text: str) -> bool:
    """Whether some players choose one of two actions, and a line says what an action pays. For two
    players a colon will not do, since the line could be the title of a table."""
    start = tidy(text[:20_000]).replace("\xa0", " ")
    if BINARY_CHOICE_FORMAT in start and start.lstrip().startswith("{"):
        return True
    if " choose " not in start.lower() or has_table_rows(start):
        return False
    openings = (
        re.fullmatch(BINARY_CHOICE, line.partition(" # ")[0].strip()) for line in start.splitlines()
    )
    if not (opening := next(filter(None, openings), None)):
        return False
    is_crowd = opening["count"].isdigit() and opening["count"] != "2"
    actions = "|".join(map(re.escape, opening.group("first", "second")))
    paying = re.findall(rf"(?m)^\s*(?:{actions})(?:\s+pays\b{'| *:' if is_crowd else ''})", start)
    return len(paying) >= (1 if is_crowd else 2)
