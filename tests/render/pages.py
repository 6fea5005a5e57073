"""Setting LaTeX with pdflatex and loading HTML in Chromium, for any test of what is rendered."""

import os
import re
import subprocess
from html.parser import HTMLParser

from tests.support import program

HOSTILE = [
    "& % _ $ < >",
    r"\input{x}",
    "<script>document.title='run'</script>",
    "Zoë Łukasz à Nîmes",
    "中文 Жук 🎲",
    "$x$ #1 ^~ }{ ^^5c",
    "[a] * `b` | --",
    "\x1b[31m\n\x00\u202e\ud800",
    '"><img src=x onerror=alert(1)>',
    "W" * 90,
]


def compile_latex(source, folder):
    """The log of a run without errors, in which nothing sticks out of the page's margins."""
    (folder / "page.tex").write_text(source, encoding="ascii")
    command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error"]
    run = subprocess.run(
        [*command, "-no-shell-escape", "-recorder", "page.tex"], cwd=folder, capture_output=True
    )
    log = (folder / "page.log").read_text(encoding="latin-1")
    assert run.returncode == 0, log[-2000:]
    assert "Missing character" not in log
    overfull = re.findall(r"Overfull \\[hv]box \(([0-9.]+)pt too \w+\)(.*)", log)
    assert all(float(points) < 20 for points, _ in overfull), overfull
    return log


def load_html(source, folder):
    """The page as Chromium has it after loading."""
    page = folder / "page.html"
    page.write_text(source, encoding="utf-8")
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync"
    flags += " --disable-background-networking --disable-component-update --window-size=900,900"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    command = [program("chromium"), *flags.split(), f"--user-data-dir={folder / 'profile'}"]
    run = subprocess.run([*command, "--dump-dom", page.as_uri()], capture_output=True, timeout=120)
    assert run.returncode == 0, run.stderr[-2000:]
    return Page(run.stdout.decode())


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    @property
    def is_inert(self):
        """Whether it runs nothing and fetches nothing."""
        active = {"script", "img", "link", "iframe", "object", "embed", "image"}
        return not active & set(self.tags) and not any(
            name.startswith("on") or name == "src" or (name.endswith("href") and value[0] != "#")
            for name, value in self.attributes
        )
