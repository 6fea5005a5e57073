"""The manual's examples run, page by page, each page in an empty folder.

- ```console: `$ exactgames ...` lines run, and what follows is their stderr, then their stdout.
  `...` stands for anything. `$ echo $?` shows the exit status; without it that must be 0.
- ```pycon is a doctest, and ```python is run. A page's blocks share their variables.
- A block marked `title="name"` is saved as that file for the examples after it.
- On the page of a course's topics, each row's command must print the words beside it.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support import ROOT

PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *ROOT.glob("*/README.md")])
PAGES = [page for page in PAGES if not page.parent.name.startswith(".")]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
ROW = re.compile(r"\| `(exactgames [^`]+)` \| ([^|\n]+) \|$", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@each_page
def test_examples(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "__main__"}
    text = page.read_text(encoding="utf-8")
    for language, name, body in BLOCK.findall(text):
        if name:
            Path(name).write_text(body, encoding="utf-8")
        elif language == "console":
            run_commands(body, cli)
        elif language == "python":
            exec(compile(body, page.name, "exec"), variables)  # noqa: S102
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, variables, page.name, str(page), 0)
            report = []
            runner = doctest.DocTestRunner(optionflags=FLAGS, verbose=False)
            runner.run(test, out=report.append, clear_globs=False)
            assert not report, "".join(report)
            variables = test.globs
    if page.name == "courses.md":
        rows = ROW.findall(text)
        assert len(rows) == text.count("`exactgames ")
        for command, words in rows:
            run_commands(f"$ {command}\n...{words}...\n", cli)


def run_commands(body, cli):
    status = 0
    for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        name, *arguments = shlex.split(command, comments=True)
        if command == "echo $?":
            output, status = f"{status}\n", 0
        else:
            assert status == 0, f"the command before `{command}` failed"
            if name == "cat":
                output = Path(*arguments).read_text(encoding="utf-8")
            else:
                assert name == "exactgames"
                run = cli(*arguments)
                output, status = run.err + run.out, run.status
        assert doctest.OutputChecker().check_output(expected, output, FLAGS), f"{command}\n{output}"
    assert status == 0


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def links(page):
    """The file that each link leads to, and its anchor, which may be empty."""
    found = LINK.findall(re.sub(r"`[^`\n]*`", "", prose(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@each_page
def test_links_lead_somewhere(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_from_another():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    kept = [path for path in (ROOT / "docs").rglob("*") if path.suffix in {".md", ".png", ".svg"}]
    assert [path for path in kept if path.resolve() not in linked] == []
