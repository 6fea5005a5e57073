"""A quiz's key: the answers alone, or with their working."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, cast

from ..marking.claims import BestReply
from ..marking.forms import read_claim
from ..model.game import Game
from ..model.result import Findings, Result
from ..render import Heading
from ..render.displayable import has_decimals
from ..render.document import demoted
from ..strategic.outcomes.best_replies import best_replies
from ..teaching.derivation import Derivation
from ..teaching.parts import Only, Part
from .quiz import Question, Quiz


def _each(quiz: Quiz) -> Iterator[tuple[Heading, Question, str]]:
    """Each game's heading, question and version."""
    for question in quiz.questions:
        for version, game in question.games.items():
            words = f"Question {question.name}, version {version}" if version else question.heading
            yield Heading(words, decimals=has_decimals(game)), question, version


def answer_key(quiz: Quiz, answer: Callable[[Question, Any], Result]) -> Findings:
    """Each answer keeps its own sentence on what was checked."""
    key = Findings(f"{quiz.title}: key" if quiz.title else "Key")
    solutions: list[dict[str, Any]] = []
    for heading, question, version in _each(quiz):
        found = answer(question, question.game(version))
        key.blocks += [heading, *found.report().blocks]
        key.certificates += found.certificates
        key.is_settled &= found.is_settled
        solutions.append({"question": question.name, "version": version or None, **found.as_json()})
    key.data = {"solutions": solutions, "complete": all(own.get("complete") for own in solutions)}
    return key


def worked_key(quiz: Quiz, work: Callable[[Question, Any], Result], *, brief: bool) -> Derivation:
    """The worked solutions, each on a page of its own if there are versions to hand back."""
    parts: list[Part] = []
    is_settled = True
    for heading, question, version in _each(quiz):
        worked = work(question, question.game(version))
        parts.append(replace(heading, new_page=bool(parts and quiz.versions[0])))
        blocks = worked.blocks if isinstance(worked, Derivation) else worked.report().blocks
        parts += [question.wording, *map(demoted, blocks)]
        is_settled &= worked.is_settled
    title = f"{quiz.title}: solutions" if quiz.title else "Solutions"
    return Derivation(title, parts, is_settled=is_settled, edition="brief" if brief else "full")


def question_sheet(quiz: Quiz, title: str) -> Derivation:
    sheet = quiz.question_sheet(title)
    parts = [Only("question", block) for block in sheet.blocks]
    return Derivation(sheet.title, parts, edition="question")


def best_reply_key(game: Game, options: Mapping[str, Any]) -> Result | None:
    """The best replies to the mix that a question names, if it names one."""
    if "against" not in options:
        return None
    context = {name: options.get(name) for name in ("player", "against")}
    claim = cast("BestReply", read_claim(game, best_reply="#1", **context))
    mixes = list(claim.against.values())
    return best_replies(game, player=claim.player, against=mixes[0] if len(mixes) == 1 else mixes)
