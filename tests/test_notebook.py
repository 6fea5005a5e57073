"""The example notebook runs, and its saved outputs are those of today's code.

After a change that is meant, run this with EXACTGAMES_UPDATE_SNAPSHOTS=1 and read the diff.
"""

import os
import sys
from importlib import import_module
from importlib.util import find_spec

import nbformat
from bs4 import BeautifulSoup
from nbclient import NotebookClient

from tests.support import ROOT, unavailable

PATH = ROOT / "docs" / "tutorials" / "research.ipynb"


def shown(notebook):
    """Each cell's output as words. Cells tagged "varies" depend on other packages' versions."""
    cells = [cell for cell in notebook.cells if "varies" not in cell.metadata.get("tags", ())]
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    texts = [
        own.get("text") or own.data.get("text/html", own.data["text/plain"]) for own in outputs
    ]
    return [BeautifulSoup(text, "html.parser").get_text(" ").split() for text in texts]


def test_the_notebook_runs_as_saved(tmp_path, monkeypatch):
    if find_spec("pyspiel") is None:
        unavailable("needs OpenSpiel: pip install open_spiel")
    import_module("matplotlib.font_manager")  # or else a cell may say that it builds its cache
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    saved, fresh = (nbformat.read(PATH, as_version=4) for _ in range(2))
    NotebookClient(fresh, timeout=300, record_timing=False).execute(cwd=tmp_path)
    if os.environ.get("EXACTGAMES_UPDATE_SNAPSHOTS"):
        del fresh.metadata["language_info"]
        nbformat.write(fresh, PATH)
    else:
        assert shown(fresh) == shown(saved)
    outputs = [output for cell in fresh.cells for output in cell.get("outputs", ())]
    assert [own.text for own in outputs if own.get("name") == "stderr"] == []
    assert not any(str(place) in str(outputs) for place in (ROOT, tmp_path, sys.prefix))
