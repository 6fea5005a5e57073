import json
import pickle
import random
from fractions import Fraction as F

import pytest

import exactgames as eg
from exactgames.extensive import ParametricTree, Tree
from exactgames.extensive.notations import growing
from exactgames.extensive.plans import plans
from tests.extensive.random_trees import expected_payoffs, pure_profiles, random_tree
from tests.support import COURSES, DATA, shared_folder

ENTRY = "Entrant\n  Out: 0, 2\n  In: Incumbent\n    Fight: -1, -1\n    Share: 1, 1\n"
FORGETFUL = (
    "A\n  l: A [h]\n    x: 1, 0\n    y: 0, 0\n  r: A [h]\n    x: 0, 0\n    y: B\n      z: 2, 2"
)
FORMATS = ("text", "json", "efg")


@pytest.mark.parametrize(
    "text",
    [
        ENTRY.replace("  ", "\t").replace("\n", "\r\n"),
        ENTRY.replace("  ", "\xa0 ").replace("-", "−"),
        "# A comment\n\nPlayers: Entrant; Incumbent\n" + ENTRY.replace("0, 2", "(0,2)  # stay out"),
        "```text\n    " + ENTRY.replace("\n", "\n    ").replace("1, 1", "1 1") + "\n```",
        "Entrant:\n  - Out: [0; 2]\n  - In: Incumbent:\n    - Fight:-1,-1\n    - Share: 1.0, 2/2",
        ENTRY.encode("utf-16"),
    ],
)
def test_an_outline_as_people_type_it(text):
    assert eg.parse(text) == eg.example("entry-deterrence")


@pytest.mark.parametrize("names", [("1", "2"), ("Entrant", "<i>B</i>")])
def test_a_mover_need_not_begin_with_a_letter(names):
    tree = eg.parse(ENTRY.replace("Entrant", names[0]).replace("Incumbent", names[1]))
    assert (type(tree), tree.players) == (Tree, names)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENTRY.replace("    Share", "   Share"), "line 5: the indentation does not line up"),
        (ENTRY.replace("    Share", "\t\t\tShare"), "line 5: the indentation mixes tabs"),
        (ENTRY.replace("    Share", "      Share"), "line 4: these are payoffs, so line 5"),
        (ENTRY + "Again: 1, 1", "line 6: a move must be indented"),
        (ENTRY + "  Wait 1, 1", "line 6: expected a move and a colon"),
        (ENTRY.replace("Fight:", "Fight"), "line 4: expected a move and a colon"),
        (ENTRY.replace("    ", "  "), "line 3: .* a mover needs moves indented"),
        (ENTRY.partition("\n    ")[0], "line 3: .* a mover needs moves indented"),
        (ENTRY + "  Wait:", "line 6: after the colon"),
        (ENTRY + "  Wait: 1, 2, 3", "line 6: 3 payoffs for 2 players"),
        (ENTRY + "  Wait: 1", "line 6: 1 payoff for 2 players"),
        (ENTRY + "  Wait: 1,5; 2", "line 6: .* decimal_comma=True"),
        (ENTRY + "  Wait: x, 1", "line 6: .*param x"),
        (ENTRY + "  Out: 1, 1", "line 1: two moves here are called 'Out'"),
        ("players: A, B\nA\n  x: B\n  y: 1, 1", "line 3: no moves are indented under B"),
        ("players: A, B\nA\nx: B\ny: 1, 1", "line 3: a move must be indented"),
        ("players: A, B\nA\n  x: C\n    y: 1, 1", "line 3: 'C' is not a player"),
        ("players: A, Nature\nA\n  x: 1, 1", "Nature makes the chance moves"),
        ("Nature\n  h (1/2): A\n    x: 1\n  t (1/3): 2", "line 1: the probabilities sum to 5/6"),
        ("Nature\n  h (0.33): A\n    x: 1\n  t (0.66): 2", "sum to 99/100"),
        ("Nature\n  h (3/2): A\n    x: 1\n  t (-1/2): 2", "-1/2 is negative"),
        ("Nature\n  h (1): A\n    x: 1\n  t: 2", "line 4: the chance move 't' needs"),
        ("param p\nNature\n  h (p): A\n    x: 1\n  t (p): 2", "line 2: .* whatever the parameters"),
        (FORGETFUL.replace("x: 0", "w: 0"), "line 5: the moves here are w, y, but those at line 2"),
        ('EFG 2 R "" { "A" }\np "" 1 1 "" { "x" "y" } 0\nt "" 0', "line 3: expected a node"),
        ('EFG 2 R "" { "A" }\nt "" 0\nt "" 0', "line 3: expected the end of the file"),
        ('EFG 2 R "" { "A" }\nt "" 4', "line 2: outcome 4 has been given no payoffs"),
        ('EFG 2 R "" { "A" }\np "" 2 1 "" { "x" } 0', "line 2: there is no player 2"),
        ('{"format": "exactgames-tree", "version": 2}', "this release reads version 1"),
    ],
)
def test_an_error_names_its_line(text, message):
    with pytest.raises(eg.InputError, match=message):
        eg.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "Title: A\n  U: 3 2\n  D: 1 6",
        "Title\n Up: 1 2\n  D: 3 4",
        "Game\nRows: Ann\n  A: 3 0\n  B: 4 1",
    ],
)
@pytest.mark.filterwarnings("ignore::exactgames.ReadingWarning")
def test_a_table_with_colons_is_still_a_table(text):
    assert eg.parse(text).shape == (2, 2)


def test_the_moves_of_a_set_may_come_in_any_order():
    swapped = FORGETFUL.replace("    x: 0, 0\n", "") + "\n    x: 0, 0"
    assert eg.parse(swapped) == eg.parse(FORGETFUL)


@pytest.mark.parametrize("third", ["0.3333333333333333", "0.333333"])
def test_rounded_thirds(third):
    with pytest.warns(eg.ReadingWarning, match="taken as 1/3, 1/3, 1/3"):
        tree = eg.parse("players: A\nNature\n" + "".join(f"  {k} ({third}): 1\n" for k in "abc"))
    assert tree.sets[0].probabilities == (F(1, 3),) * 3


@pytest.mark.parametrize("format", FORMATS)
def test_what_is_written_reads_back(format):
    rng = random.Random(0)
    odd = [
        "",
        " a",
        "a: b",
        "[x]",
        '"',
        "\\",
        "# c",
        "#1",
        "- d",
        "e (1/2)",
        "param x",
        "é\n",
        "1, 2",
    ]
    inner = {'"Nature" ["]"]': dict.fromkeys(odd, (1, "1/2"))}
    named = Tree(
        {"Chance": {(k, F(1, 13)): inner for k in odd}}, players=["Nature", "a, b"], title="#"
    )
    for tree in [named, *(random_tree(rng, players=rng.randint(1, 3)) for _ in range(60))]:
        again = eg.parse(eg.dumps(tree, format=format))
        assert (again, again.title) == (tree, tree.title)
    assert pickle.loads(pickle.dumps(named)) == named


@pytest.mark.filterwarnings("ignore::exactgames.ReadingWarning")
@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_file_is_read_or_refused(format):
    rng, text = random.Random(1), eg.dumps(eg.parse(COURSES["pku-5.5"]["text"]), format=format)
    refused = 0
    for _ in range(400):
        start = rng.randrange(len(text))
        piece = rng.choice([*'"{}[]():,-0 9\n', "", "", "null", "{}", "[]"])
        try:
            assert eg.parse(text[:start] + piece + text[start + rng.randrange(4) :]).players
        except eg.InputError:
            refused += 1
    assert 100 < refused < 400


def test_the_frozen_tree_files_open():
    folder = DATA / "frozen" / "tree-file-1"
    assert eg.read(folder / "kuhn-poker.json") == eg.example("kuhn-poker")
    assert eg.read(folder / "parameters.json").at(p="1/4", x=2).sets[0].probabilities[1] == F(3, 4)


@pytest.mark.parametrize("seed", range(40))
def test_the_strategic_forms_agree_with_brute_force(seed):
    tree = random_tree(random.Random(seed), players=2 + seed % 2)
    full, reduced = tree.strategic_form(), tree.strategic_form(reduced=True)
    cells = [expected_payoffs(tree, profile) for profile in pure_profiles(tree)]
    assert list(zip(*full.tables, strict=True)) == cells
    assert set(zip(*reduced.tables, strict=True)) == set(cells)
    assert tree.has_perfect_recall


def test_strategies_are_named_as_in_books():
    tree = eg.parse(COURSES["pku-5.1"]["text"])
    assert (
        list(map(list, tree.strategic_form().strategies))
        == COURSES["pku-5.1"]["answer"]["strategies"]
    )
    assert tree.strategic_form(reduced=True).strategies[0] == ("A", "BE", "BF")


def test_gambits_files():
    folder = shared_folder("efg")
    for facts in json.loads((folder / "expected.json").read_text()):
        tree = eg.read(folder / facts["file"])
        found = {
            "players": len(tree.players),
            "nodes": len(tree.nodes),
            "infosets": list(map(len, tree.own_sets)),
            "perfect_recall": tree.has_perfect_recall,
            "constant_sum": tree.constant_sum is not None,
        }
        if "reduced_shape" in facts:
            own = (plans(tree, player, reduced=True) for player in range(len(tree.players)))
            found["reduced_shape"] = [len(list(each)) for each in own]
        if "pure_equilibria" in facts and len(tree.players) > 1:
            found["pure_equilibria"] = len(eg.pure_equilibria(tree.strategic_form(reduced=True)))
        assert {**facts, **{key: found[key] for key in found if key in facts}} == facts
        assert eg.parse(eg.dumps(tree, format="efg")) == tree


def test_imperfect_recall_is_named(cli):
    assert "A cannot tell the node after l from the node after r" in " ".join(
        str(eg.parse(FORGETFUL)).split()
    )
    shown = json.loads(cli("show", "-", "--json", stdin=FORGETFUL).out)
    assert (shown["nodes"], shown["information_sets"], shown["perfect_recall"]) == (
        8,
        [2, 1],
        False,
    )
    assert cli("solve", "-", "--strategic", "reduced", stdin=FORGETFUL).status == 0


def test_parameters(cli):
    text = "assume x > 0\nparam p\nNature\n"
    text += "  h (p): A\n    l: x, 0\n    r: B\n      z: 0, 1/x\n  t (1 - p): 1, 1"
    tree = eg.parse(text)
    assert [eg.parse(eg.dumps(tree, format=format)) for format in FORMATS[:2]] == [tree, tree]
    point = {"p": "1/3", "x": 2}
    assert tree.strategic_form().at(point) == tree.at(point).strategic_form()
    assert isinstance(tree, ParametricTree)
    assert "breaks the assumption" in cli("show", "-", "--at", "p=2,x=1", stdin=text).err


def test_depth_is_no_limit_but_size_is(monkeypatch):
    rules = {
        "mover": lambda k: None if k < 0 or k == 10_000 else "AB"[k % 2],
        "moves": lambda k: ["Take", "Pass"],
        "after": lambda k, move: k + 1 if move == "Pass" else -1,
        "payoffs": lambda k: (1, 0),
    }
    tree = Tree.from_rules(start=0, **rules)
    assert eg.parse(eg.dumps(tree, format="json")) == tree
    with pytest.raises(eg.LimitError, match="more than 1,000,000 cells"):
        tree.strategic_form(reduced=True)
    monkeypatch.setattr(growing, "MAX_NODES", 1000)
    with pytest.raises(eg.LimitError, match="more than 1,000 nodes"):
        Tree.from_rules(start=0, **rules)


def test_questions_for_tables_say_how_to_get_one(cli):
    assert "--strategic full" in cli("eliminate", "centipede").err
    assert cli("eliminate", "centipede", "--strategic", "reduced", "--weak").status == 0
    assert "is for a tree" in cli("show", "coordination", "--strategic", "full").err
    with pytest.raises(eg.InputError, match="the node after In: a node is"):
        Tree({"A": {"Out": (1,), "In": {"x": 1}}})
