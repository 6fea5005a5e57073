"""The jobs of the left side of the page: getting a game's text, and showing how it is read."""

import json
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..api import choices
from ..api.catalog import example, example_names, example_text
from ..api.files import dumps
from ..api.parameters import PROBABILITIES, domain_of, values_to_try
from ..api.reading import in_strategic_form, read_game
from ..base.errors import InputError
from ..base.numbers import write_number
from ..base.printing import write_decimal
from ..formats.game_file import is_game_file
from ..formats.reading import Reading, as_text
from ..formats.records import ReadOptions
from ..model.kinds import players_of
from ..model.result import Result
from ..render.displayable import has_decimals, styled
from ..render.html import to_bare_html
from .request import Request

Reply = dict[str, Any]

_LARGEST_GRID = 10


def read(request: Request) -> Reading[Any]:
    separator = "\t" if request.tabs else None
    reading = read_game(
        request.game,
        ReadOptions(request.matrix or None, request.costs, request.commas or None, separator),
        parameters=request.param.strip() or None,
        assume=request.assume.strip() or None,
        at=[request.at] if request.at else [],
    )
    return in_strategic_form(reading, request.strategic) if request.strategic else reading


def catalog(request: Request) -> Reply:
    games = {name: example(name) for name in example_names()}
    listed = [{"name": name, "kind": own.kind, "title": own.title} for name, own in games.items()]
    return {"games": listed}


def text(request: Request) -> Reply:
    """What to put in the text area for a built-in game, the grid's game file, or an upload."""
    if request.example or request.game:
        source = example_text(request.example) if request.example else request.game
        if not is_game_file(source):
            return {"text": source}
        game = read(replace(request, game=source)).game
        return {"text": dumps(game), "grid": _grid(game)}
    contents, options = as_text(request.uploaded, ReadOptions())
    return {"text": contents, "tabs": options.separator == "\t", "remarks": options.remarks}


def preview(request: Request) -> Reply:
    reading = read(replace(request, at=""))
    game, domain = reading.game, domain_of(reading.game)
    discounts = list(map(write_number, PROBABILITIES))
    reply: Reply = {
        # A notebook too shows the corner of a table that is too large to show.
        "html": to_bare_html(styled(game._in_notebook(), game)),
        "notes": reading.notes,
        "remarks": reading.remarks,
        "grid": _grid(game),
        "choices": _choices(game),
        "discounts": {"forever": discounts[:-1], "rounds": discounts[1:]},
        "parameters": [],
    }
    if domain:
        start = dict(zip(domain.names, domain.point, strict=True))
        with suppress(InputError):  # which is told once the values are asked for
            reply["choices_at_values"] = _choices(game.at(start))
        reply["parameters"] = [
            {"name": name, "start": write_number(start[name]), "stops": row}
            for name, row in stops(game).items()
        ]
    return reply


def stops(game: Any, answer: Result | None = None) -> dict[str, list[str]]:
    """Where each parameter's slider may stand."""
    rows = values_to_try(domain, answer) if (domain := domain_of(game)) else {}
    return {name: list(map(write_number, row)) for name, row in rows.items()}


def _choices(game: Any) -> Reply:
    concepts = {own: choices.concepts_for(own, game) for own in ("solve", "explain", "check")}
    return {
        "kind": game.kind,
        "players": list(players_of(game)),
        "concepts": concepts,
        "which": {own: choices.extents(game, own) for own in concepts["solve"]},
        "methods": {own: choices.methods(game, own) for own in concepts["explain"]},
        "claims": {own: choices.claims(game, own) for own in concepts["check"]},
        "repeat": choices.can_repeat(game),
    }


def _grid(game: Any) -> Reply | None:
    """The game file of a small table of two players."""
    shape = game.shape if game.kind in ("table", "parametric") else ()
    if len(shape) != 2 or max(shape) > _LARGEST_GRID:
        return None
    file: Reply = json.loads(dumps(game, format="json"))
    if game.kind == "table" and has_decimals(game):
        file["payoffs"] = [
            [[write_decimal(Fraction(cell)) for cell in row] for row in own] for own in game.payoffs
        ]
    return {"file": file, "zero_sum": game.is_zero_sum}
