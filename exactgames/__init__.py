"""Solve finite games exactly, with certificates that a small independent checker accepts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .catalog import example as example
    from .checker import CertificateError as CertificateError
    from .model.certificate import Certificate as Certificate
    from .model.certificate import verify as verify
    from .model.errors import InputError as InputError
    from .model.errors import LimitError as LimitError
    from .model.errors import UndecidedError as UndecidedError
    from .model.game import Game as Game
    from .model.strategy import MixedStrategy as MixedStrategy
    from .solvers.elimination import eliminate as eliminate
    from .solvers.minimax import minimax as minimax
    from .solvers.saddle import saddle_points as saddle_points

# Each name's module is imported on first use, so that the command line starts quickly.
_HOMES = {
    "Certificate": "model.certificate",
    "CertificateError": "checker",
    "Game": "model.game",
    "InputError": "model.errors",
    "LimitError": "model.errors",
    "MixedStrategy": "model.strategy",
    "UndecidedError": "model.errors",
    "best_replies": "solvers.best_replies",
    "check": "derivation.marking",
    "eliminate": "solvers.elimination",
    "equilibria": "solvers.equilibria",
    "example": "catalog",
    "explain": "derivation.explain",
    "minimax": "solvers.minimax",
    "one_equilibrium": "solvers.lemke_howson",
    "symmetric_equilibria": "solvers.symmetric",
    "dominance": "solvers.dominant",
    "pareto": "solvers.pareto",
    "parse": "formats.reading",
    "pure_equilibria": "solvers.pure_equilibria",
    "read": "formats.reading",
    "saddle_points": "solvers.saddle",
    "security": "solvers.security",
    "verify": "model.certificate",
}
__all__ = list(_HOMES)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return value
