"""Exit statuses, and the errors that lead to each."""

from enum import IntEnum

from ..api.fronts import REFUSALS, message_of
from ..base.errors import UndecidedError
from ..model.verify import CertificateError


class Status(IntEnum):
    DONE = 0
    WRONG = 1
    BAD_INPUT = 2
    STOPPED = 3


EXPECTED_ERRORS = (*REFUSALS, OSError)


def describe_error(error: BaseException) -> tuple[str, Status]:
    """The line and the exit status for one of EXPECTED_ERRORS."""
    if isinstance(error, UndecidedError):
        return message_of(error), Status.STOPPED
    if isinstance(error, CertificateError):
        return message_of(error), Status.WRONG
    if isinstance(error, OSError):
        return f"{error.filename or 'cannot write the output'}: {error.strerror}", Status.BAD_INPUT
    return message_of(error), Status.BAD_INPUT


def worst(statuses: list[Status]) -> Status:
    """The status of a run over several inputs."""
    order = (Status.BAD_INPUT, Status.WRONG, Status.STOPPED)
    return next((status for status in order if status in statuses), Status.DONE)
