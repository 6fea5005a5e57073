"""Imported once by the process from which workers are forked, so that each starts at once.

matplotlib is left for the first figure: on its first run it searches for fonts, which is slow.
"""

from importlib import import_module

from ..api.table import ANSWERS

for _place in {"web.jobs", "web.worker", "formats.tables.guess", *ANSWERS.values()}:
    import_module(f"..{_place.partition(':')[0]}", __package__)
