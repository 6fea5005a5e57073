"""Arguments in, exit status out. No mathematics."""

from .entry import main

__all__ = ["main"]
