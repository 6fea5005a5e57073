"""From a certificate to the text of a file for a prover."""

from dataclasses import dataclass
from typing import Any

from ..base.errors import InputError, LimitError
from ..base.words import clip
from ..checker import CertificateError, verify
from ..checker.certificate import read_kind, read_parts
from ..checker.tables.games import read_game
from ..checker.work import in_proportion_to
from ..model.verify import load_certificate
from . import continuous, parametric
from .comments import Notes
from .kinds import KINDS
from .lean import Lean
from .limits import check_length
from .smt import Smt

TARGETS = {"lean": Lean, "smt2": Smt}
# The kinds of claim in real arithmetic, which go to SMT-LIB alone.
_IN_FORMULAS: dict[str, type[parametric.Cases | continuous.Choices]] = {
    **dict.fromkeys(parametric.KINDS, parametric.Cases),
    **dict.fromkeys(continuous.KINDS, continuous.Choices),
}


@dataclass(frozen=True)
class Translation:
    """`omitted` has the parts of the claim that the file does not prove."""

    certificate: Any
    text: str
    omitted: list[str]

    def warnings(self) -> list[str]:
        """What the user should know before handing the file to a prover."""
        found = [f"the file does not prove {part}" for part in self.omitted]
        try:
            verify(self.certificate)
        except CertificateError as error:
            found.insert(0, f"exported as it stands, but the checker rejects it: {error}")
        return found


def translate(source: Any, to: str) -> Translation:
    if to not in list(TARGETS):
        raise InputError(f"cannot export to {clip(to)}: choose lean or smt2")
    try:
        certificate = load_certificate(source)
        notes = Notes(_exportable_kind(certificate, to))
        game, claim, witness = read_parts(certificate, notes.kind)
        if notes.kind in _IN_FORMULAS:
            with in_proportion_to(certificate):
                text = _IN_FORMULAS[notes.kind](game, notes).translate(claim, witness)
        else:
            target = TARGETS[to](read_game(game), notes)
            KINDS[notes.kind](target, claim, witness)
            text = target.text()
    except CertificateError as error:
        if error.rule == "work":
            raise LimitError("the certificate's algebra is too long to export") from None
        raise InputError(f"the certificate is malformed: {error}") from None
    check_length(len(text))
    return Translation(certificate, text, notes.omitted)


def export_certificate(certificate: Any, *, to: str) -> str:
    """A certificate's claim as a file for another prover: `to` is "lean" or "smt2".

    `certificate` is a Certificate, its JSON text or a path. It is not checked: the prover rejects
    the file if the claim is false. Raises InputError if the certificate is malformed or the
    prover does not cover its kind, and LimitError if it is too large for the prover.
    """
    return translate(certificate, to).text


def targets_for(kind: str) -> list[str]:
    """The provers that cover a kind of claim."""
    return [*TARGETS] if kind in KINDS else ["smt2"] if kind in _IN_FORMULAS else []


def _exportable_kind(certificate: Any, to: str) -> str:
    try:
        kind = read_kind(certificate)
    except CertificateError as error:
        raise InputError(error.args[0]) from None
    if kind in _IN_FORMULAS and to == "lean":
        raise InputError(f"the export to Lean does not cover the kind {kind}; that to smt2 does")
    if not targets_for(kind):
        raise InputError(
            f"a certificate of kind {kind} cannot be exported: only claims about values, optimal "
            "strategies, Nash equilibria and dominance can. `exactgames verify` checks it"
        )
    return kind
