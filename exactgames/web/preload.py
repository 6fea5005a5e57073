"""Imported once by the process from which workers are forked, so that each starts at once."""

import signal
from contextlib import suppress
from importlib import import_module

from ..api.table import ANSWERS

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server

for _place in {"web.jobs", "web.worker", "formats.tables.guess", *ANSWERS.values()}:
    import_module(f"..{_place.partition(':')[0]}", __package__)
for _library in ("sympy", "highspy", "matplotlib.figure", "matplotlib.backends.backend_svg"):
    with suppress(ImportError):
        import_module(_library)
