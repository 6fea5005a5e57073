"""Which column of a class's sheet holds which answer, from headings as forms write them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..base.errors import InputError
from ..base.words import clip
from ..marking.asks import STRATEGIES, keyword_named
from ..model.kinds import players_of
from .question_file import plain_name
from .quiz import Question, Quiz

VERSION = "version"

_VERSION = re.compile(r"(?i)(?:your |sheet )?version(?: number| no\.?)?\W*")
_HEADING = re.compile(
    r"(?:(response|answer)|question|problem|exercise|q)?[\s.#_]*([^\W_]+)[\s.:)_\-–]*(.*)",
    re.IGNORECASE | re.DOTALL,
)
# What a form, or an earlier run, adds beside an answer.
_NO_ANSWER = re.compile(
    r"(?i)(?:verdict|score|reason|/[\d.,]+|.*\[(?:score|feedback)\])", re.DOTALL
)


class Column(NamedTuple):
    """Of the columns that may hold one answer, the one with the least `doubt` does."""

    question: str
    keyword: str
    doubt: int


def version_columns(header: Sequence[str], quiz: Quiz) -> list[int]:
    """Those headed "Version", or else such as "Which version did you get?"."""
    plain = [k for k, cell in enumerate(header) if _VERSION.fullmatch(cell)]
    asking = (k for k, cell in enumerate(header) if re.search(r"(?i)\bversion\b", cell))
    return plain or [k for k in asking if not column_of(header[k], quiz)]


def column_of(heading: str, quiz: Quiz) -> Column | None:
    """For a heading such as "Q2 value", "Response 2", or "2. Find all equilibria"."""
    if match := _HEADING.fullmatch(heading):
        name = plain_name(match[2])
        question = next((own for own in quiz.questions if plain_name(own.name) == name), None)
        if question and not _NO_ANSWER.fullmatch(rest := match[3]):
            if keyword := _keyword(rest, question):
                return Column(question.name, keyword, 0)
            if not rest:
                return Column(question.name, _main_keyword(question), 0 if match[1] else 1)
            if len(question.items) == 1:
                return Column(question.name, _main_keyword(question), 2)
            if keyword := _only_mentioned(rest, question):
                return Column(question.name, keyword, 2)
    if len(quiz.questions) == 1:
        (question,) = quiz.questions
        is_answer = heading.lower() in ("answer", "response")
        if keyword := _main_keyword(question) if is_answer else _keyword(heading, question):
            return Column(question.name, keyword, 1)
    return None


def _keyword(words: str, question: Question) -> str | None:
    players = players_of(next(iter(question.games.values())))
    return keyword_named(words.strip(" ()[]?:."), players)


def _only_mentioned(words: str, question: Question) -> str | None:
    """The one thing asked for that a form's own wording names, as "What are the payoffs?" does."""
    asked = {item.keyword for item in question.items}
    named = {_keyword(word, question) for word in re.findall(r"\w+", words)}
    mentioned = named & (asked | {"profile"} if {"row", "col"} <= asked else asked)
    return mentioned.pop() if len(mentioned) == 1 else None


def _main_keyword(question: Question) -> str:
    """What a column holds if it names only the question: the first thing asked for."""
    keywords = [item.keyword for item in question.items]
    return "profile" if keywords[0] in STRATEGIES and {"row", "col"} <= {*keywords} else keywords[0]


def answer_columns(header: Sequence[str], quiz: Quiz) -> dict[str, dict[str, int]]:
    """For each question, the position of the column for each keyword."""
    found = [(own, k) for k, cell in enumerate(header) if (own := column_of(cell, quiz))]
    chosen: dict[str, dict[str, int]] = {question.name: {} for question in quiz.questions}
    doubts = {}
    for (name, keyword, doubt), k in sorted(found):
        if keyword not in chosen[name]:
            chosen[name][keyword], doubts[name, keyword] = k, doubt
        elif doubt == doubts[name, keyword]:
            raise InputError(
                f"'{clip(header[chosen[name][keyword]])}' and '{clip(header[k])}' may both hold "
                f"the answer to question {name}: head one of them otherwise"
            )
    for question in quiz.questions:
        places = chosen[question.name]
        if places.keys() & {"row", "col"} and doubts.get((question.name, "profile")):
            del places["profile"]  # a column that only repeats the question
        _require_columns(question, places)
    return chosen


def _require_columns(question: Question, keywords: dict[str, int]) -> None:
    """A missing column would cost every student the marks, so it is refused."""
    has_profile = "profile" in keywords or {"row", "col"} <= keywords.keys()
    for item in question.items:
        if item.keyword not in keywords and not (has_profile and item.keyword in STRATEGIES):
            raise InputError(
                f"no column holds the {item.noun} of question {question.name}: head one "
                f"'Q{question.name} {item.noun}'"
            )
