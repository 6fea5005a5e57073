"""The title, and the exact names of a game whose table can only show something like them.

A label may be empty, or hold a line break or whatever else a format cannot show. The table then
shows what it can, and a comment has every name, percent-encoded:

    # names: Ann Bob / Up Down / a%7Cb %
"""

import re
from dataclasses import replace

from ..model.labels import default_players, default_strategies
from ..render.latex_text import LOOKALIKES
from .records import Draft, PayoffTable

_NAMES = re.compile(r'^"?(?:# |% |<!-- )?names: ([\w%/ ]++)(?:-->)?"?[,;\t]*+$', re.MULTILINE)
_TITLE = re.compile(r"^(?:[#%] )?(?:Title|Table): ([^\n]*+)$", re.MULTILINE)


def names_line(table: PayoffTable[str]) -> str:
    groups = (" ".join(map(_encoded, names)) for names in (table.players, *table.strategies))
    return "names: " + " / ".join(groups)


def take_names(text: str) -> tuple[list[list[str]], str]:
    """The players' names, then each one's labels; and the text without that comment."""
    if "names: " not in text or not (match := _NAMES.search(text)) or " / " not in match[1]:
        return [], text
    return [list(map(_decoded, group.split())) for group in match[1].split("/")], _without(match)


def take_title(text: str) -> tuple[str, str]:
    match = _TITLE.search(text, 0, max(text.find("\n", 5000), 0) or len(text))
    return (match[1].strip().rstrip(",;"), _without(match)) if match else ("", text)


def with_players(draft: Draft) -> Draft:
    """A line "players: Ann, Bob" above a table names them, as it does above a tree."""
    heading, _, listed = draft.title.partition(":")
    players = [name.strip() for name in listed.split(",")]
    is_one_each = all(players) and len(players) == len(set(players)) == len(draft.shape)
    if heading.lower() != "players" or not is_one_each or any(draft.players):
        return draft
    return replace(draft, players=players, title="")


def with_names(draft: Draft, names: list[list[str]]) -> Draft:
    """The draft with the comment's names, but for labels that were edited since it was written."""
    if list(map(len, names)) != [len(draft.shape), *draft.shape]:
        return draft
    defaults = [default_players(len(draft.shape)), *default_strategies(draft.shape)]
    players, *strategies = (
        [
            exact if label == default or _shows(label, exact) else label
            for label, exact, default in zip(own, group, usual, strict=True)
        ]
        for own, group, usual in zip(draft.names(), names, defaults, strict=True)
    )
    return replace(draft, players=players, strategies=strategies)


def _without(match: re.Match[str]) -> str:
    """The text with an empty comment in the place of the match, so that no line moves."""
    return match.string[: match.start()] + "%" + match.string[match.end() :]


def _shows(label: str, name: str) -> bool:
    """Whether the label has the name's ASCII letters and digits, which every format can show."""
    in_latex = name.translate(str.maketrans(LOOKALIKES))
    shown, *meant = (re.sub("[^A-Za-z0-9]", "", text) for text in (label, name, in_latex))
    return shown in meant


def _encoded(name: str) -> str:
    data = name.encode("utf-8", "surrogatepass")
    return re.sub(rb"\W", lambda match: b"%%%02X" % match[0][0], data).decode() or "%"


def _decoded(word: str) -> str:
    data = re.sub(
        rb"%([0-9A-F]{2})?", lambda m: bytes.fromhex((m[1] or b"").decode()), word.encode()
    )
    try:
        return data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return word
