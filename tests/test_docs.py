"""The manual's examples run, page by page, each page in an empty folder.

- ```console: `$ exactgames ...` lines run, and what follows is their stderr, then their stdout.
  `...` stands for anything. `$ echo $?` shows the exit status; without it that must be 0.
- ```pycon is a doctest, and ```python is run. A page's blocks share their variables.
- A block marked `title="name"` is saved as that file for the examples after it.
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
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@each_page
def test_examples(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "__main__"}
    for language, name, body in BLOCK.findall(page.read_text(encoding="utf-8")):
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


@each_page
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", re.sub(r"`[^`\n]*`", "", prose))
    assert [target for target in targets if not (page.parent / target).exists()] == []
