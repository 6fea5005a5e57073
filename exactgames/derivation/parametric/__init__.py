"""Worked solutions and marking for games with parameters."""

from .marking import check
from .working import explain

__all__ = ["check", "explain"]
