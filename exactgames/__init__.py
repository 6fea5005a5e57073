"""Solve finite games exactly, with certificates that a small independent checker accepts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .catalog import example as example
    from .checker import CertificateError as CertificateError
    from .derivation.explain import explain as explain
    from .derivation.marking import check as check
    from .export import export_certificate as export_certificate
    from .files import dumps as dumps
    from .files import parse as parse
    from .files import read as read
    from .files import write as write
    from .formats.reading import ReadingWarning as ReadingWarning
    from .model.algebraic import Algebraic as Algebraic
    from .model.certificate import Certificate as Certificate
    from .model.certificate import verify as verify
    from .model.errors import InputError as InputError
    from .model.errors import LimitError as LimitError
    from .model.errors import UndecidedError as UndecidedError
    from .model.game import Game as Game
    from .model.strategy import MixedStrategy as MixedStrategy
    from .questions import eliminate as eliminate
    from .questions import equilibria as equilibria
    from .questions import minimax as minimax
    from .solvers.best_replies import best_replies as best_replies
    from .solvers.dominant import dominance as dominance
    from .solvers.lemke_howson import one_equilibrium as one_equilibrium
    from .solvers.pareto import pareto as pareto
    from .solvers.pure_equilibria import pure_equilibria as pure_equilibria
    from .solvers.saddle import saddle_points as saddle_points
    from .solvers.security import security as security
    from .solvers.symmetric import symmetric_equilibria as symmetric_equilibria

# Each name's module is imported on first use, so that the command line starts quickly.
_HOMES = {
    "Algebraic": "model.algebraic",
    "Certificate": "model.certificate",
    "CertificateError": "checker",
    "Game": "model.game",
    "InputError": "model.errors",
    "LimitError": "model.errors",
    "MixedStrategy": "model.strategy",
    "ReadingWarning": "formats.reading",
    "UndecidedError": "model.errors",
    "best_replies": "solvers.best_replies",
    "check": "derivation.marking",
    "dominance": "solvers.dominant",
    "dumps": "files",
    "eliminate": "questions",
    "equilibria": "questions",
    "example": "catalog",
    "explain": "derivation.explain",
    "export_certificate": "export",
    "minimax": "questions",
    "one_equilibrium": "solvers.lemke_howson",
    "pareto": "solvers.pareto",
    "parse": "files",
    "pure_equilibria": "solvers.pure_equilibria",
    "read": "files",
    "saddle_points": "solvers.saddle",
    "security": "solvers.security",
    "symmetric_equilibria": "solvers.symmetric",
    "verify": "model.certificate",
    "write": "files",
}
_PACKAGES = ("checker", "repeated", "symbolic", "testing", "yao")
__all__ = list(_HOMES)


def __dir__() -> list[str]:
    return [*__all__, *_PACKAGES, "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in _PACKAGES:
            return import_module(f".{name}", __name__)
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return value
