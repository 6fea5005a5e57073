"""Verifying a certificate that a user brings."""

from __future__ import annotations

import os
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import prod
from typing import Any

from .. import checker
from ..base.errors import InputError, LimitError, located
from ..base.limits import MAX_FILE_BYTES
from ..checker import CertificateError as CertificateError
from ..checker.reading import read_names
from ..checker.tables.games import read_game, read_labels, read_tables
from ..checker.wording import OwnName, show
from ..render import Document, Table
from ..render.formats import render
from .certificate import Subject
from .labels import default_players, default_strategies
from .requirements import GameLike, as_game
from .views import payoff_rows

_MOST_CELLS_SHOWN = 36


def load_certificate(source: Any) -> Any:
    """A certificate's JSON object, from that object, its text or a path. It is not yet checked."""
    if isinstance(source, bytes) or (isinstance(source, str) and source.lstrip().startswith("{")):
        return checker.loads(source)
    if not isinstance(source, str | os.PathLike):
        return source
    with located(os.fspath(source)):
        data = read_bytes(source)
    return checker.loads(data)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A certificate's file. An error leaves it to the caller to name the path."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(error.strerror) from None
    if len(data) > MAX_FILE_BYTES:
        raise LimitError(f"the file is over {MAX_FILE_BYTES >> 20} MiB, the limit")
    return data


def verify(
    certificate: Any, *, game: Subject | GameLike | None = None, unlimited: bool = False
) -> checker.Claim:
    """The claim that a certificate proves; raises CertificateError if it does not.

    `certificate` is a Certificate, its JSON text or a path. Given `game`, it must be about that,
    and the claim is told in that game's names. `unlimited` lifts the rule `work`, which refuses a
    check out of proportion to the certificate.
    """
    certificate = load_certificate(certificate)
    difference = None
    if game is not None and isinstance(certificate, dict):
        given = (game if hasattr(game, "as_json") else as_game(game, "verify")).as_json()
        difference = _difference(certificate.get("game"), given)
        if not difference and _is_table(given):
            certificate = {**certificate, "game": certificate["game"] | _own_names(given)}
    claim = checker.verify(certificate, unlimited=unlimited)
    if difference == "the payoffs differ" and _differ_by_rounding(certificate["game"], given):
        difference += (
            ", but only as rounding does. Game reads floats as decimals, and exactgames.testing by "
            'their binary values: give Game floats="binary", or solve_many floats="decimal"'
        )
    if difference:
        raise CertificateError(f"the certificate is about another game: {difference}", "same-game")
    return claim


@dataclass(frozen=True)
class Verification:
    """The checker's verdict on one certificate: the claim that it proves, or why it does not."""

    verdict: str  # "valid", "INVALID", or "NOT CHECKED" if the check would take too long
    text: str  # the verdict and its reason, perhaps on several lines
    details: dict[str, Any]

    def as_json(self) -> dict[str, Any]:
        return {"valid": self.verdict == "valid", **self.details}

    def __str__(self) -> str:
        return self.text


def verification(
    certificate: Any, *, game: Subject | None, game_name: str | None, unlimited: bool
) -> Verification:
    """Like `verify`, but a rejection is an answer and not an error."""
    try:
        certificate = load_certificate(certificate)
        claim = verify(certificate, game=game, unlimited=unlimited)
    except CertificateError as error:
        verdict = "NOT CHECKED" if error.rule == "work" else "INVALID"
        fault = {"rule": error.rule, "error": error.args[0]}
        return Verification(verdict, f"{verdict}. {error}", fault)
    text = f"{claim.verdict}. " + "\n  ".join(claim.lines)
    if game is None:
        text += "".join(f"\n  {line}" for line in _small_table(certificate))
    else:
        text += f" The certificate's game is {game_name}."
    details = {"kind": claim.kind, "statement": claim.statement, "undecided": claim.undecided}
    return Verification("valid", text, details)


def _is_table(subject: Any) -> bool:
    """Whether this JSON has payoffs, and names its players and each one's strategies."""
    keys = set(subject) if isinstance(subject, dict) else set()
    if keys - {"parameters", "assumptions"} != {"players", "strategies", "payoffs"}:
        return False
    players, strategies = subject["players"], subject["strategies"]
    return isinstance(strategies, list) and all(
        isinstance(names, list) and all(isinstance(name, str) for name in names)
        for names in (players, *strategies)
    )


def _differ_by_rounding(certified: dict[str, Any], given: dict[str, Any]) -> bool:
    """Whether two tables of numbers agree to the precision of a single float."""
    if "parameters" in certified or "parameters" in given:
        return False
    ours, theirs = read_game(certified), read_game(given)
    return ours.shape == theirs.shape and all(
        abs(Fraction(a) - b) * 2**23 <= abs(Fraction(a))
        for a, b in zip(chain(*ours.payoffs), chain(*theirs.payoffs), strict=True)
    )


def _own_names(game: dict[str, Any]) -> dict[str, Any]:
    return {
        "players": list(map(OwnName, game["players"])),
        "strategies": [list(map(OwnName, own)) for own in game["strategies"]],
    }


def _small_table(certificate: dict[str, Any]) -> list[str]:
    """The lines that show a valid certificate's table, with the names that the checker uses."""
    game, problem = certificate.get("game"), certificate.get("problem", {})
    if game is not None and _is_table(game):
        labels = read_labels(game["players"], game["strategies"])
        if prod(labels.shape) > _MOST_CELLS_SHOWN:
            return []
        players = list(map(show, labels.players))
        tables = read_tables(game["payoffs"], labels, lambda payoff, _: show(payoff))
        cells = [", ".join(cell) for cell in zip(*tables, strict=True)]
        rows = payoff_rows(players, [list(map(show, own)) for own in labels.strategies], cells)
        first = f"{players[0]} picks the row, and " if len(players) == 2 else ""
        heading = f"In the certificate's game {first}the payoffs are to {', '.join(players)}:"
    elif "costs" in problem and sum(map(len, problem["costs"])) <= _MOST_CELLS_SHOWN:
        algorithms, inputs = (read_names(problem[key], key) for key in ("algorithms", "inputs"))
        body = ([name, *costs] for name, costs in zip(algorithms, problem["costs"], strict=True))
        rows = [["", *map(show, inputs)], *(list(map(show, row)) for row in body)]
        heading = "The certificate's costs, with a row for each algorithm:"
    else:
        return []
    return [heading, *render(Document([Table(rows)]), "text").splitlines()]


def _difference(certified: Any, given: dict[str, Any]) -> str | None:
    """How the certificate's game differs from the given one, or None if it is the same."""
    if certified is None:
        return "it holds no table of payoffs"
    if not (_is_table(certified) and _is_table(given)):
        return None if certified == given else "the two are not written alike"
    for key in sorted((certified.keys() | given.keys()) - {"players", "strategies"}):
        if certified.get(key) != given.get(key):
            return f"the {key} differ"
    counts = [[len(own["players"]), *map(len, own["strategies"])] for own in (certified, given)]
    if counts[0] != counts[1]:
        return "the strategies differ"
    # Default names say nothing, but two sets of chosen names could put a claim on the wrong rows.
    shape = tuple(map(len, given["strategies"]))
    defaults = [list(own) for own in (default_players(len(shape)), *default_strategies(shape))]
    reserved = {name for own in defaults for name in own}
    for ours, theirs, default in zip(
        [certified["players"], *certified["strategies"]],
        [given["players"], *given["strategies"]],
        defaults,
        strict=True,
    ):
        # So could a default name that has been moved.
        moved = any(a != b and {a, b} <= reserved for a, b in zip(ours, theirs, strict=True))
        if moved or (ours != theirs and default not in (ours, theirs)):
            return "the payoffs are the same, but the names differ"
    return None
