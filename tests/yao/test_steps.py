import subprocess
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from exactgames import yao
from exactgames.render.formats import FORMATS
from exactgames.teaching.derivation import StepError
from exactgames.yao.steps.explain import explain_yao
from tests.support import program

RESULTS = {
    "leaf": lambda: yao.complete_tree(0),
    "tree": lambda: yao.complete_tree(3),
    "tall": lambda: yao.complete_tree(40),
    "constant": lambda: yao.solve("0"),
    "bound": lambda: yao.lower_bound("maj(a_1, b, c)", "uniform"),
    "table": lambda: yao.solve(yao.CostTable([[1, 3], [3, 1]], inputs=["<b>", r"\bye $"])),
    "wide": lambda: yao.lower_bound(yao.CostTable([range(30), range(30, 0, -1)]), "uniform"),
}


@pytest.mark.parametrize("name", RESULTS)
def test_the_steps_come_in_order_in_every_format(name):
    result = RESULTS[name]()
    derivation = explain_yao(result)
    assert derivation.certificate is result.certificate
    for format in FORMATS:
        text = derivation.render(format)
        places = [text.index(step) for step in ("The game", "Von Neumann", "Loomis", "bounds meet")]
        assert places == sorted(places)


def test_every_function_of_three_variables_is_worked_out():
    for values in product((0, 1), repeat=7):
        solution = yao.solve([1, *values] if 0 in values else [0, *values])
        text = str(explain_yao(solution))
        assert f"randomised cost is exactly {solution.randomized}." in text
        assert "tiny tree" not in text


def test_a_false_step_is_never_shown():
    with pytest.raises(StepError):
        explain_yao(replace(yao.solve("maj(a, b, c)"), randomized=Fraction(5, 2)))


@pytest.mark.parametrize("name", ["tree", "table"])
def test_latex_compiles(name, tmp_path):
    explain_yao(RESULTS[name]()).save(tmp_path / "yao.tex")
    command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "yao.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-2000:]
