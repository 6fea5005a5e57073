"""For teachers: making exercises, reading a question file, its sheets, and marking a class."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ..base.deadline import Deadline
from ..base.errors import InputError, located
from ..base.words import clip
from ..exercises import keys
from ..exercises.question_file import read_questions
from ..exercises.quiz import Question, Quiz
from ..exercises.scores import score_sheet
from ..formats.reading import Reading
from ..formats.records import ReadOptions
from ..marking.asks import read_asks
from ..marking.marked_sheet import MarkedSheet
from ..marking.reading import read_tolerance
from ..marking.sheets import mark_sheet
from ..marking.solutions import sharing_solutions
from ..model.kinds import players_of
from ..model.requirements import GameLike, as_any_game
from . import questions
from .catalog import example_text
from .reading import AnyGame, read_game
from .table import CONCEPTS, ask

if TYPE_CHECKING:
    from ..model.result import Findings, Result
    from ..teaching.derivation import Derivation

SECONDS_FOR_A_GAME = 10


def make(
    shape: str | Sequence[int] = "2x2",
    *,
    zero_sum: bool = False,
    saddle: bool = False,
    tree: bool = False,
    rounds: int | None = None,
    equilibria: int | None = None,
    support: int | None = None,
    denominator: int | None = None,
    count: int = 1,
    seed: int | None = None,
    title: str = "",
    time_limit: float | None = SECONDS_FOR_A_GAME,
) -> Quiz:
    """A question with `count` different games of one structure, whose answers come out well.

    A table of this `shape` may be `zero_sum`, or have a `saddle` point. After `rounds` of strict
    dominance it has so many `equilibria`: by default one, in which each player uses `support`
    strategies. No mix needs a larger `denominator` than 12, or than the one given. For a `tree`,
    the shape gives the moves at each turn. The same `seed` gives the same games. If one game takes
    longer than `time_limit` seconds, UndecidedError is raised.

    The result has the `title`, and is a sequence of the games. `explain`, `solve`, `write` and
    `mark` also take it whole.
    """
    from ..exercises.making.make import make

    text = make(
        shape,
        zero_sum=bool(zero_sum),
        saddle=bool(saddle),
        tree=bool(tree),
        rounds=rounds,
        equilibria=equilibria,
        support=support,
        denominator=denominator,
        count=count,
        seed=new_seed() if seed is None else seed,
        title=str(title),
        time_limit=time_limit,
    )
    return read_quiz(text, ReadOptions()).game


def new_seed() -> int:
    return secrets.randbelow(10**6)


def mark(
    subject: AnyGame | GameLike | Quiz,
    answers: bytes | str,
    *,
    name: str = "",
    asks: Any = None,
    concept: str | None = None,
    tolerance: Any = None,
    player: Any = None,
    against: Any = None,
    cooperate: Any = None,
    punish: Any = None,
    pure: bool = False,
    weak: bool = False,
    only: bool = False,
    hide_solution: bool = False,
    time_limit: float | None = 60,
) -> MarkedSheet:
    """Mark a class's answers about a `subject`, which is one game or a question file.

    `answers` is the contents of a CSV or .xlsx file, whose `name` is for messages. `asks`,
    `concept`, `tolerance`, `player`, `against`, `cooperate`, `punish`, `pure`, `weak`, `only`,
    `hide_solution` and `time_limit` are as for `check`, and apply to every row.
    """
    if not isinstance(answers, bytes | str):
        raise InputError(f"the answers are a file's text or bytes, not {clip(answers)}")
    # A fault in these would otherwise be blamed on each student.
    read_tolerance(tolerance)
    Deadline(time_limit)
    options = {"asks": asks, "concept": concept, "tolerance": tolerance, "time_limit": time_limit}
    options |= {"pure": pure, "weak": weak, "only": only, "hide_solution": hide_solution}
    context = {"player": player, "against": against, "cooperate": cooperate, "punish": punish}
    if isinstance(subject, Quiz):
        if pure or only or any(own is not None for own in (asks, concept, *context.values())):
            raise InputError("a question file says itself what each question asks for")
        with sharing_solutions(), located(name):
            return score_sheet(subject, questions.check, answers, options)
    game = as_any_game(subject, "mark")
    if asks is not None:
        read_asks(asks, players_of(game))
    with sharing_solutions(), located(name):
        return mark_sheet(game, partial(questions.check, game), answers, options | context)


def read_quiz(text: str, options: ReadOptions) -> Reading[Quiz]:
    def read_one(text: str, settings: Mapping[str, str]) -> Reading[AnyGame]:
        matrix: Any = settings.get("matrix", options.matrix)
        if matrix not in (None, "zero-sum", "common", "symmetric"):
            raise InputError(f"matrix is zero-sum, common or symmetric, not {clip(matrix)}")
        if settings.get("concept", "nash") not in CONCEPTS:
            raise InputError(f"the concept is one of {', '.join(CONCEPTS)}")
        return read_game(
            example_text(settings["game"]) if "game" in settings else text,
            replace(options, matrix=matrix),
            at=[settings["at"]] if "at" in settings else (),
        )

    return read_questions(text, read_one)


def solve_quiz(quiz: Quiz, *, time_limit: float | None = None) -> Findings:
    return keys.answer_key(quiz, partial(_answer, time_limit=time_limit))


def explain_quiz(
    quiz: Quiz,
    *,
    brief: bool,
    question: bool,
    title: str | None = None,
    time_limit: float | None = None,
) -> Derivation:
    if question:
        return keys.question_sheet(quiz, quiz.title if title is None else title)
    key = keys.worked_key(quiz, partial(_working, brief=brief, time_limit=time_limit), brief=brief)
    return key if title is None else replace(key, title=title)


def _answer(question: Question, game: Any, time_limit: float | None) -> Result:
    options = question.options
    if question.asks_for("threshold"):
        given = {name: options.get(name) for name in ("cooperate", "punish")}
        if game.kind != "continuous":
            given["row"] = options.get("row", "grim")
        repeated: Result = ask(
            "repeat --row" if "row" in given else "repeat", game, **given, time_limit=time_limit
        )
        return repeated
    if question.asks_for("best_reply"):
        replies = keys.best_reply_key(game, options) if game.kind == "table" else None
        return questions.explain(game, brief=True) if replies is None else replies
    # The other concepts have no search for pure strategies alone, and their key lists everything.
    can_be_pure = options.get("concept") in (None, "nash", "subgame-perfect", "perfect-bayesian")
    pure = can_be_pure and any(item.kind == "pure" for item in question.items)
    every = question.asks_for("equilibria", "count") and not pure
    found = questions.solve(
        game, concept=options.get("concept"), pure=pure, all=every, time_limit=time_limit
    )
    return found.more() if question.asks_for("guarantees", "dominates", "efficient") else found


def _working(question: Question, game: Any, brief: bool, time_limit: float | None) -> Result:
    if question.asks_for("threshold"):
        return questions.explain(_answer(question, game, time_limit), brief=brief)
    if question.asks_for("best_reply", "guarantees", "dominates", "efficient"):
        return _answer(question, game, time_limit)
    concept = question.options.get("concept")
    return questions.explain(game, concept=concept, brief=brief, time_limit=time_limit)


def dumps_quiz(quiz: Quiz, *, format: str = "text") -> str:
    if format != "text":
        raise InputError(f"a question file is text, and cannot be written as {clip(format)}")
    return quiz.source
