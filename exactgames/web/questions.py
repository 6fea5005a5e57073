"""The jobs of the right side of the page. Each turns a request into calls of `api`."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..api import classes, questions
from ..api.parameters import case_at, domain_of
from ..api.table import ask
from ..base.errors import InputError
from ..formats.answers.numbers import with_decimal_point
from ..formats.answers.tokens import split
from ..marking.forms import NUMERIC, SWITCHES
from ..model.result import Findings, Result
from ..render.html import to_bare_html
from .games import Reply, read, stops
from .request import Request

_SECONDS_FOR_CASES = 5
_TYPED = (
    *("row", "col", "profile", "beliefs", "value", "guarantees", "count", "equilibria"),
    *("efficient", "best_reply", "player", "against", "threshold", "tolerance"),
)


def answer(request: Request, game: Any) -> Result:
    if request.repeat:
        return _repeated(request, game)
    findings = _solved(request, game, int(request.time_limit))
    return findings.more() if request.more else findings


def steps(request: Request, game: Any) -> Result:
    edition: dict[str, Any] = {own: request.edition == own for own in ("brief", "question")}
    if request.repeat:
        result = _repeated(request, game)
        has_steps = result.is_settled or request.repeat == "rounds"
        return questions.explain(result, **edition) if has_steps else result
    return questions.explain(
        game,
        concept=request.concept or None,
        method=request.method or None,
        time_limit=int(request.time_limit),
        **edition,
    )


def check(request: Request, game: Any) -> Result:
    if request.download:
        raise InputError("a verdict is not saved, since its certificate may hold the solution")
    claim: dict[str, Any] = {name: _typed(request, name) for name in _TYPED}
    pair = [own for name in ("dominates", "dominated") if (own := _typed(request, name))]
    if len(pair) == 1:
        raise InputError("fill in both strategies")
    if pair:
        claim["dominates"] = (claim.pop("player"), *pair)
    if not any(own for name, own in claim.items() if name not in ("player", "tolerance")):
        raise InputError("fill in your answer first")
    claim |= {name: getattr(request, name) for name in SWITCHES}
    return questions.check(
        game,
        concept=None if request.threshold else request.concept or None,
        hide_solution=True,
        time_limit=int(request.time_limit),
        **claim | _conventions(request, game),
    )


def mark(request: Request, game: Any) -> Result:
    return classes.mark(
        game,
        request.uploaded,
        asks=_typed(request, "asks"),
        concept=request.concept or None,
        tolerance=_typed(request, "tolerance"),
        time_limit=int(request.time_limit),
        **_conventions(request, game),
    )


def make(request: Request, _: None) -> Result:
    names = ("rounds", "equilibria", "support", "denominator", "count", "seed")
    numbers = {name: request.number(name) for name in names}
    given: dict[str, Any] = {name: own for name, own in numbers.items() if own is not None}
    quiz = classes.make(
        request.shape or "2x2",
        zero_sum=request.sort == "zero-sum",
        saddle=request.sort == "saddle",
        tree=request.sort == "tree",
        title=request.title,
        time_limit=int(request.time_limit),
        **given,
    )
    if request.download == "txt":
        return quiz
    if request.edition == "key":
        return questions.solve(quiz)
    return questions.explain(quiz, brief=True, question=request.edition != "brief")


def case(request: Request) -> Reply:
    """The case of the answer for all values in which the request's values lie."""
    game, findings = _for_all_values(replace(request, at=""))
    domain = domain_of(game)
    html = to_bare_html(case_at(findings, domain, request.at)) if domain else ""
    return {"html": html, "stops": stops(game, findings)}


@lru_cache(maxsize=1)  # since a slider asks again and again
def _for_all_values(request: Request) -> tuple[Any, Result]:
    game = read(request).game
    return game, _solved(request, game, _SECONDS_FOR_CASES)


def _solved(request: Request, game: Any, seconds: int) -> Findings:
    return questions.solve(
        game,
        concept=request.concept or None,
        pure=request.which == "pure",
        all=request.which == "all",
        certify=request.download in ("certificate", "lean", "smt2") or None,
        time_limit=seconds,
    )


def _repeated(request: Request, game: Any) -> Result:
    options = {"discount": _typed(request, "discount"), "time_limit": int(request.time_limit)}
    options |= _conventions(request, game)
    if request.repeat == "rounds":
        question = "repeat --rounds"
        options |= {"rounds": request.number("rounds") or 0, "mixed": request.mixed}
    elif request.strategy:
        question, options["row"] = "repeat --row", request.strategy
    else:
        question = "repeat"
    result: Result = ask(question, game, concept=None, **options)
    return result


def _conventions(request: Request, game: Any) -> dict[str, Any]:
    """For a table each is a pair, such as "Up, Left", or with mixes "1/2, 1/2; Left"."""
    given = {name: text for name in ("cooperate", "punish") if (text := _typed(request, name))}
    if game.kind == "continuous":
        return given
    return {name: split(text, ";" if ";" in text else ",") for name, text in given.items()}


def _typed(request: Request, name: str) -> Any:
    if not (text := getattr(request, name).strip()):
        return None
    return with_decimal_point(text) if request.commas == "decimal" and name in NUMERIC else text
