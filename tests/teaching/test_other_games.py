"""The sheets of games that are not tables of numbers: their type, their length, their questions."""

import re
from functools import cache

import pytest

import exactgames as eg
from exactgames.binary_choice import BinaryChoiceGame
from exactgames.continuous import collusion
from exactgames.repeated import Machine, finitely_repeated, repeat, standard_strategies
from exactgames.yao import CostTable, complete_tree, lower_bound, solve
from tests.render.pages import compile_latex
from tests.render.prose import left_in_prose
from tests.support import COURSES

PBE = "perfect-bayesian"
LABELS = [["Zq1", "Zq2"]] * 2
DILEMMA = eg.Game([[3, 0], [5, 1]], matrix="symmetric", strategies=LABELS)
REWARD = eg.Game(
    [[1, 5, 0], [0, 4, 0], [0, 0, 3]], matrix="symmetric", strategies=[["Zq1", "Zq2", "Zq3"]] * 2
)
DICE = Machine(
    {"ZqA": {"play": ["1/2", "1/2"], "next": [{"other": 1, "to": "ZqB"}]}, "ZqB": {"play": 1}}
)
ENTRY = "A\n  Out: 0, 2\n  In: B\n    Fight: -1, x\n    Share: 1, 1\n"
INVEST = """Ann chooses ZqA or ZqB to maximise y if ZqA else 1
then
Bob chooses 0 <= y <= 2 to maximise y*(2 - y)
"""


def relabelled(game, labels):
    """The game with these labels marked, so that they can be told from words."""
    text = game if isinstance(game, str) else eg.dumps(game)
    text = re.sub(r"(?m)^title:.*\n", "", text)
    return eg.parse(re.sub(rf"\b({'|'.join(labels.split())})\b", r"Zq\1", text))


def signal(name, labels):
    return lambda: (relabelled(eg.example(name), labels), PBE)


SUBJECTS = {
    "tree": lambda: (relabelled(eg.example("centipede"), "Take Pass"), None),
    "information sets": lambda: (relabelled(COURSES["cardiff-3.3c"]["text"], "A B C D H T"), None),
    "tree's table": lambda: (relabelled(ENTRY.replace("x", "0"), "Out In Fight Share"), "nash"),
    "tree with parameters": lambda: (relabelled("param x\n" + ENTRY, "Out In Fight Share"), None),
    "beliefs": lambda: (relabelled(COURSES["pku-11.1"]["text"], "A B C L R"), PBE),
    "Bayesian": lambda: (
        relabelled(eg.example("bayesian-battle-of-the-sexes"), "B S Meet Avoid"),
        None,
    ),
    "signalling": signal("beer-quiche", "Strong Weak Beer Quiche Duel Pass"),
    "semi-separating": signal("job-market", "High Low Degree None Manager Clerk"),
    "parameters": lambda: (relabelled(eg.example("hawk-dove"), "Hawk Dove"), None),
    "Cournot": lambda: (eg.example("cournot"), None),
    "Stackelberg": lambda: (eg.example("stackelberg"), None),
    "options": lambda: (eg.parse(INVEST), None),
    "volunteers": lambda: (relabelled(eg.example("volunteers-dilemma"), "Report Quiet"), None),
    "entry": lambda: (BinaryChoiceGame(3, {"Zq1": [88, 13, -12], "Zq2": 0}), None),
    "grim": lambda: (standard_strategies(DILEMMA, discount="1/2"), None),
    "tit for tat": lambda: (repeat(DILEMMA, "tit-for-tat"), None),
    "a machine": lambda: (repeat(DILEMMA, DICE), None),
    "two rounds": lambda: (finitely_repeated(REWARD, 2), None),
    "unravelling": lambda: (finitely_repeated(DILEMMA, 5), None),
    "cartel": lambda: (collusion(eg.example("cournot"), discount="1/2"), None),
    "Yao": lambda: (solve("(Zq1 & Zq2) | Zq3"), None),
    "Yao's tree": lambda: (complete_tree(2), None),
    "Yao's table": lambda: (
        lower_bound(
            CostTable([[1, 3], [4, 2]], algorithms=LABELS[0], inputs=["Zq3", "Zq4"]), "uniform"
        ),
        None,
    ),
}


@cache
def sheets(name):
    """The subject, its worked solution, and its question."""
    subject, concept = SUBJECTS[name]()
    return subject, *(eg.explain(subject, concept=concept, question=own) for own in (False, True))


@pytest.mark.parametrize("name", SUBJECTS)
def test_nothing_is_left_in_prose(name):
    subject, sheet, question = sheets(name)
    is_result = hasattr(subject, "report")
    answer = subject if is_result else eg.solve(subject, concept=SUBJECTS[name]()[1])
    shown = [
        sheet.document(),
        sheet.brief().document(),
        question.document(),
        answer.more().report(),
    ]
    assert {text for each in shown for text in left_in_prose(each, ["Zq"])} == set()


@pytest.mark.parametrize("name", SUBJECTS)
def test_the_brief_sheet_has_no_proof_and_the_question_no_answer(name):
    _, sheet, question = sheets(name)
    assert "certificate was checked" not in " ".join(str(sheet.brief()).split())
    setting, asked = " ".join(str(question).split()).split("Question. ")
    assert not re.search(r"stage equilibrium|equilibria|δ ≥|▶|\*|cost \d", setting)
    assert asked.endswith((".", "?"))


@pytest.mark.parametrize(
    "name", ["information sets", "Bayesian", "signalling", "tit for tat", "cartel"]
)
def test_a_brief_sheet_fits_one_page(name, tmp_path):
    source = sheets(name)[1].brief().render("latex").replace("Zq", "")
    assert "(1 page," in compile_latex(source, tmp_path)
