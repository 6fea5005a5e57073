"""Certificates as the solvers make them, and as users save and verify them."""

from __future__ import annotations

import json
import os
from typing import Any, Protocol

from .. import checker
from ..checker.certificate import FORMAT, VERSION
from ..render.files import write_atomically
from .errors import InputError, LimitError
from .labels import default_players, default_strategies
from .limits import MAX_FILE_BYTES

# The checker's rules that limit size. Breaking one of these is not a solver's fault.
_SIZE_RULES = ("digits", "common-denominator", "degree")


class Subject(Protocol):
    def as_json(self) -> dict[str, Any]: ...


class Certificate(dict[str, Any]):
    """A certificate's JSON object."""

    @property
    def kind(self) -> str:
        return str(self["claim"]["kind"])

    def to_json(self) -> str:
        """One line for each of the five parts, so that the claim can be found by eye."""
        parts = (
            f" {json.dumps(key)}: {json.dumps(part, separators=(',', ':'))}"
            for key, part in self.items()
        )
        return "{\n" + ",\n".join(parts) + "\n}\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(path, self.to_json())

    def __repr__(self) -> str:
        return f"<Certificate of kind {self.kind!r}>"


def certify(
    subject: Subject, claim: dict[str, Any], witness: dict[str, Any], *, key: str = "game"
) -> Certificate:
    """The only way in which solvers make a certificate: it has passed the checker."""
    certificate = Certificate(
        {
            "format": FORMAT,
            "version": VERSION,
            key: subject.as_json(),
            "claim": claim,
            "witness": witness,
        }
    )
    try:
        checker.verify(certificate, unlimited=True)
    except checker.CertificateError as error:
        if error.rule in _SIZE_RULES:
            raise LimitError(f"the answer is too large to certify: {error}") from None
        raise
    return certificate


def load_certificate(source: Any) -> Any:
    """A certificate's JSON object, from that object, its text or a path. It is not yet checked."""
    if isinstance(source, bytes) or (isinstance(source, str) and source.lstrip().startswith("{")):
        return checker.loads(source)
    if not isinstance(source, str | os.PathLike):
        return source
    try:
        with open(source, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{os.fspath(source)}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise LimitError(f"{os.fspath(source)} is over {MAX_FILE_BYTES >> 20} MiB, the limit")
    return checker.loads(data)


def verify(
    certificate: Any, *, game: Subject | None = None, unlimited: bool = False
) -> checker.Claim:
    """The claim that a certificate proves; raises CertificateError if it does not.

    `certificate` is a Certificate, its JSON text or a path. Given `game`, it must be about that.
    `unlimited` lifts the rule `work`, which refuses a check out of proportion to the certificate.
    """
    certificate = load_certificate(certificate)
    claim = checker.verify(certificate, unlimited=unlimited)
    if game is not None and (difference := _difference(certificate.get("game"), game.as_json())):
        raise checker.CertificateError(
            f"the certificate is about another game: {difference}", "same-game"
        )
    return claim


def _difference(certified: dict[str, Any] | None, given: dict[str, Any]) -> str | None:
    if certified is None:
        return "it holds no table of payoffs"
    for key in sorted((certified.keys() | given.keys()) - {"players", "strategies"}):
        if certified.get(key) != given.get(key):
            return f"the {key} differ"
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
