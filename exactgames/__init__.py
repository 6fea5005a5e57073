"""Solve games exactly, with certificates that a small independent checker accepts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from . import binary_choice as binary_choice
    from . import checker as checker
    from . import continuous as continuous
    from . import extensive as extensive
    from . import repeated as repeated
    from . import symbolic as symbolic
    from . import testing as testing
    from . import yao as yao
    from .algebra.algebraic import Algebraic as Algebraic
    from .api.catalog import example as example
    from .api.classes import make as make
    from .api.classes import mark as mark
    from .api.files import dumps as dumps
    from .api.files import parse as parse
    from .api.files import read as read
    from .api.files import write as write
    from .api.questions import check as check
    from .api.questions import evaluate as evaluate
    from .api.questions import explain as explain
    from .api.questions import solve as solve
    from .api.table_questions import eliminate as eliminate
    from .api.table_questions import equilibria as equilibria
    from .api.table_questions import minimax as minimax
    from .api.table_questions import symmetric_equilibria as symmetric_equilibria
    from .base.errors import InputError as InputError
    from .base.errors import LimitError as LimitError
    from .base.errors import ReadingWarning as ReadingWarning
    from .base.errors import UndecidedError as UndecidedError
    from .exercises.quiz import Quiz as Quiz
    from .export import export_certificate as export_certificate
    from .marking.marked_sheet import MarkedSheet as MarkedSheet
    from .model.certificate import Certificate as Certificate
    from .model.game import Game as Game
    from .model.measured import normalize as normalize
    from .model.result import Findings as Findings
    from .model.result import Result as Result
    from .model.strategy import MixedStrategy as MixedStrategy
    from .model.verdict import Verdict as Verdict
    from .model.verify import CertificateError as CertificateError
    from .model.verify import verify as verify
    from .strategic.dominance.dominated import Dominance as Dominance
    from .strategic.dominance.dominated import dominance as dominance
    from .strategic.dominance.elimination import Elimination as Elimination
    from .strategic.evaluation import Evaluation as Evaluation
    from .strategic.nash.equilibrium_set import Equilibria as Equilibria
    from .strategic.nash.lemke_howson import one_equilibrium as one_equilibrium
    from .strategic.nash.symmetric import SymmetricEquilibria as SymmetricEquilibria
    from .strategic.outcomes.best_replies import BestReplies as BestReplies
    from .strategic.outcomes.best_replies import RepliesToMix as RepliesToMix
    from .strategic.outcomes.best_replies import best_replies as best_replies
    from .strategic.outcomes.pareto import Pareto as Pareto
    from .strategic.outcomes.pareto import pareto as pareto
    from .strategic.outcomes.pure_equilibria import PureEquilibria as PureEquilibria
    from .strategic.outcomes.pure_equilibria import pure_equilibria as pure_equilibria
    from .strategic.profiles import Equilibrium as Equilibrium
    from .strategic.zero_sum.minimax import Minimax as Minimax
    from .strategic.zero_sum.saddle import SaddlePoints as SaddlePoints
    from .strategic.zero_sum.saddle import saddle_points as saddle_points
    from .strategic.zero_sum.security import Security as Security
    from .strategic.zero_sum.security import security as security
    from .teaching.derivation import Derivation as Derivation

# Each name's module is imported on first use, so that the command line starts quickly.
_HOMES = {
    "Algebraic": "algebra.algebraic",
    "BestReplies": "strategic.outcomes.best_replies",
    "Certificate": "model.certificate",
    "CertificateError": "model.verify",
    "Derivation": "teaching.derivation",
    "Dominance": "strategic.dominance.dominated",
    "Elimination": "strategic.dominance.elimination",
    "Equilibria": "strategic.nash.equilibrium_set",
    "Equilibrium": "strategic.profiles",
    "Evaluation": "strategic.evaluation",
    "Findings": "model.result",
    "Game": "model.game",
    "InputError": "base.errors",
    "LimitError": "base.errors",
    "Minimax": "strategic.zero_sum.minimax",
    "MarkedSheet": "marking.marked_sheet",
    "MixedStrategy": "model.strategy",
    "Pareto": "strategic.outcomes.pareto",
    "PureEquilibria": "strategic.outcomes.pure_equilibria",
    "Quiz": "exercises.quiz",
    "ReadingWarning": "base.errors",
    "RepliesToMix": "strategic.outcomes.best_replies",
    "Result": "model.result",
    "SaddlePoints": "strategic.zero_sum.saddle",
    "Security": "strategic.zero_sum.security",
    "SymmetricEquilibria": "strategic.nash.symmetric",
    "UndecidedError": "base.errors",
    "Verdict": "model.verdict",
    "best_replies": "strategic.outcomes.best_replies",
    "check": "api.questions",
    "dominance": "strategic.dominance.dominated",
    "dumps": "api.files",
    "eliminate": "api.table_questions",
    "equilibria": "api.table_questions",
    "evaluate": "api.questions",
    "example": "api.catalog",
    "explain": "api.questions",
    "export_certificate": "export",
    "make": "api.classes",
    "mark": "api.classes",
    "minimax": "api.table_questions",
    "normalize": "model.measured",
    "one_equilibrium": "strategic.nash.lemke_howson",
    "pareto": "strategic.outcomes.pareto",
    "parse": "api.files",
    "pure_equilibria": "strategic.outcomes.pure_equilibria",
    "read": "api.files",
    "saddle_points": "strategic.zero_sum.saddle",
    "security": "strategic.zero_sum.security",
    "solve": "api.questions",
    "symmetric_equilibria": "api.table_questions",
    "verify": "model.verify",
    "write": "api.files",
}
_PACKAGES = (
    "binary_choice",
    "checker",
    "continuous",
    "extensive",
    "repeated",
    "symbolic",
    "testing",
    "yao",
)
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
