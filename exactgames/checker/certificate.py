"""The envelope: strict JSON, the format's version, and the function that checks the claim."""

import json
from contextlib import nullcontext
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from .kinds import KINDS
from .reading import fields
from .rules import require
from .work import in_proportion_to

FORMAT = "exactgames-certificate"
VERSION = 1


@dataclass(frozen=True)
class Claim:
    """What was proved: its kind, a sentence, and the certificate's own `claim` object.

    `statement` is on one line. `lines` has the same words, broken where a case starts.
    """

    kind: str
    statement: str
    details: dict[str, Any] = field(repr=False)
    lines: tuple[str, ...] = field(default=(), repr=False, compare=False)

    @property
    def undecided(self) -> list[Any]:
        """The parts of the question that were left open: regions, supports or first moves."""
        claim = self.details
        parts = [*claim.get("undecided", ()), *(claim.get("unsettled") or ())]
        if self.kind == "best-choices":
            parts += [case["when"] for case in claim["steps"][-1] if not case["outcomes"]]
        if self.kind == "parametric-binary-choice":
            parts += [case["when"] for case in claim["cases"] if case["mixed"] is None]
        return parts

    @property
    def verdict(self) -> str:
        return "valid, but PARTLY UNDECIDED" if self.undecided else "valid"

    def __str__(self) -> str:
        return self.statement


def verify(certificate: Any, *, unlimited: bool = False) -> Claim:
    """The claim that `certificate` proves. Raises CertificateError if it does not, or, unless
    `unlimited`, if finding out would take far longer than its size warrants."""
    kind = read_kind(certificate)
    module = import_module(f".{KINDS[kind]}", __package__)
    check = getattr(module, f"check_{kind.replace('-', '_')}")
    subject, claim, witness = read_parts(certificate, kind)
    with nullcontext() if unlimited else in_proportion_to(certificate):
        lines = check(subject, claim, witness).split("\n")
    return Claim(kind, " ".join(lines), claim, tuple(lines))


def read_kind(certificate: Any) -> str:
    """The kind of claim, if this is a certificate of a known version and kind."""
    require(
        isinstance(certificate, dict) and certificate.get("format") == FORMAT,
        "format",
        'this is not a certificate: its "format" must be "{}"',
        FORMAT,
    )
    version = certificate.get("version")
    require(
        type(version) is int and version == VERSION,
        "version",
        "this checker reads certificates whose version is the integer {}",
        VERSION,
    )
    claim = certificate.get("claim")
    kind = claim.get("kind") if isinstance(claim, dict) else None
    known = isinstance(kind, str) and kind in KINDS
    require(known, "kind", "the kind of claim is unknown: {}", kind or "none is given")
    return str(kind)


def read_parts(certificate: Any, kind: str) -> list[Any]:
    """The subject, the claim and the witness."""
    subject = "problem" if KINDS[kind].startswith("yao.") else "game"
    keys = "format", "version", subject, "claim", "witness"
    return fields(certificate, "the certificate", *keys)[2:]


def loads(data: str | bytes) -> Any:
    """Parse a certificate's text, `data`, refusing what two JSON readers could take differently."""
    faults: list[str] = []

    def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result = dict(pairs)
        require(len(result) == len(pairs), "duplicate-key", "an object has the same key twice")
        return result

    def integer(digits: str) -> int:
        return not_an_index(digits) if len(digits) > 18 or digits == "-0" else int(digits)

    def not_an_index(token: str) -> int:
        faults.append(token)
        return 0

    parsed, problem = None, ""
    try:
        parsed = json.loads(
            data,
            object_pairs_hook=unique_keys,
            parse_int=integer,
            parse_float=not_an_index,
            parse_constant=not_an_index,
        )
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        problem = str(error)
    except RecursionError:
        problem = "it is nested too deeply"
    require(not problem, "json", "this is not JSON: {}", problem)
    require(not faults, "bare-number", "{} must be an index, or else a string", *faults[:1])
    return parsed
