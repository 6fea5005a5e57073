"""From a request to its reply: a result as HTML or as a file, or else a message."""

import json
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from ..api.files import dumps
from ..api.fronts import REFUSALS, message_of, with_notes
from ..api.parameters import discount_first
from ..base.errors import InputError, UndecidedError
from ..base.options import on_command_line
from ..exercises.quiz import Quiz
from ..export.translation import targets_for, translate
from ..formats.reading import Reading
from ..marking.marked_sheet import MarkedSheet
from ..model.result import Result
from ..model.verify import verify
from ..render import Paragraph
from ..render.formats import render
from ..render.html import to_bare_html
from . import games, questions
from .games import Reply
from .request import Request

_ABOUT_THE_TEXT = {
    "catalog": games.catalog,
    "text": games.text,
    "preview": games.preview,
    "case": questions.case,
}
_QUESTIONS = {
    "answer": questions.answer,
    "steps": questions.steps,
    "check": questions.check,
    "mark": questions.mark,
    "make": questions.make,
}


@on_command_line()  # so that advice names flags, of which the page makes buttons
def run(request: Request) -> Reply:
    try:
        if request.job in _ABOUT_THE_TEXT:
            return _ABOUT_THE_TEXT[request.job](request)
        reading = Reading(None) if request.job == "make" else games.read(request)
        result = _QUESTIONS[request.job](request, reading.game)
        if request.download:
            return _file(request, result, reading)
        return _shown(request, result, reading.game)
    except REFUSALS as error:
        return {"error": message_of(error), "settled": not isinstance(error, UndecidedError)}


def _shown(request: Request, result: Result, game: Any) -> Reply:
    document = result.report()
    if request.job == "answer" and not isinstance(game, Quiz):
        # The game stands beside the answer already, though not with values for its parameters.
        beside = [b for b in game.document().blocks if not request.at or isinstance(b, Paragraph)]
        blocks = list(dropwhile(lambda block: block in beside, document.blocks))
        document = discount_first(replace(document, blocks=blocks, title=""))
    kinds = [own.kind for own in result.certificates]
    return {
        "html": to_bare_html(document),
        "settled": result.is_settled,
        "stops": games.stops(game, result) if request.job == "answer" else {},
        "prover": next(iter(targets_for(kinds[0])), "") if kinds else "",
        "status": getattr(result, "status", ""),
    }


def _file(request: Request, result: Result, reading: Reading[Any]) -> Reply:
    form = request.download
    if form in ("html", "latex"):
        notes = () if request.edition else reading.notes
        return {"file": render(with_notes(result.report(), notes, name_flags=False), form)}
    if form == "json":
        return {"file": json.dumps(result.as_json())}
    if form == "csv" and isinstance(result, MarkedSheet):
        return {"file": result.to_csv(for_file=True)}
    if form == "txt" and isinstance(result, Quiz):
        return {"file": dumps(result)}
    if form in ("csv", "txt"):
        raise InputError(f"this result is not saved as {form}")
    if not result.certificates:
        raise InputError("this result has no certificate")
    first, *others = result.certificates
    which = f"The first of {len(others) + 1} certificates" if others else "The certificate"
    remarks = [f"{which} says: {verify(first)}"]
    if form == "certificate":
        return {"file": first.to_json(), "remarks": remarks}
    translation = translate(first, form)
    return {"file": translation.text, "remarks": [*remarks, *translation.warnings()]}
