"""The grammar of answers: a corpus, our own output read back, and a fuzzer."""

import random
import re
from contextlib import suppress

import pytest

import exactgames as eg
from tests.support import DATA

GAME = eg.Game([[3, 0], [0, 1]], [[1, 0], [0, 2]], strategies=[["J", "K"], ["B", "D"]])
REDUCED = eg.Game([[0, -2, 6], [3, 4, 1], [-1, 1, -3]])


def corpus():
    for section in (DATA / "answers.txt").read_text("utf-8").split("\n## ")[1:]:
        heading, *lines = filter(None, section.splitlines())
        yield from ((*heading.split(": "), line) for line in lines)


def marked(keyword, text):
    if keyword == "pure":
        return eg.check(GAME, equilibria=text, pure=True)
    return eg.check(GAME, **{keyword: text})


@pytest.mark.parametrize(("keyword", "expected", "text"), list(corpus()))
def test_corpus(keyword, expected, text):
    if expected in ("right", "wrong"):
        assert marked(keyword, text).status == expected
    else:
        with pytest.raises(eg.InputError, match=expected):
            marked(keyword, text)


def test_mangled_answers_are_marked_or_refused():
    rng, cases = random.Random(1), list(corpus())
    pieces = [*'()[]{},;:=<|"#?%/ .\n-+*$\\01p≈', "", "", " or ", " if ", " for ", " and ", "  "]
    for _ in range(600):
        keyword, _, text = rng.choice(cases)
        for _ in range(rng.randint(1, 3)):
            k = rng.randrange(len(text) + 1)
            text = text[:k] + rng.choice(pieces) + text[k + rng.choice([0, 1, 1, 4]) :]
        with suppress(eg.InputError):
            assert marked(keyword, text).certificate, text


def test_a_letter_is_about_the_two_strategies_that_dominance_leaves():
    assert "p = 1/4" in str(eg.explain(REDUCED))
    assert eg.check(REDUCED, row="p=1/4")
    assert eg.check(REDUCED, profile="p = 1/4; 5/8 on C1, 3/8 on C3")
    assert not eg.check(REDUCED, row="p=3/4")
    shuffled = REDUCED.restrict([2, 0, 1], [0, 1, 2])
    assert "1/4 on R1, 3/4 on R2" in eg.check(shuffled, row="p=1/4").reason
    with pytest.raises(eg.InputError, match="which two of the 3"):
        eg.check(REDUCED, col="q=5/8")


@pytest.mark.parametrize("name", ["battle-of-the-sexes", "coordination", "prisoners-dilemma"])
def test_the_table_of_equilibria_is_read_back(name):
    game = eg.example(name)
    table = re.search(r"(?m)^.*  Payoffs\n(?:.+\n)+", str(eg.solve(game)))[0]
    assert eg.check(game, equilibria=table)
    assert not eg.check(game, equilibria=table.rstrip() + "1")


@pytest.mark.parametrize("game", [eg.example("guess-within-one"), REDUCED], ids=["sets", "weights"])
def test_optimal_strategies_and_the_value_are_read_back(game):
    text = str(eg.solve(game))
    row, col = re.findall(r"(?m)^- (\w+ plays .*)", text)
    value = re.search(r"(?m)^Value .*", text)[0]
    assert eg.check(game, row=row, col=col, value=value)
    assert eg.check(game, profile=f"{col}\n{row}")
    with pytest.raises(eg.InputError, match="give what"):
        eg.check(game, value=f"{eg.minimax(game).value} to {game.players[1]}")


def test_other_kinds_of_game_share_the_grammar():
    hawk_dove = eg.parse("param V, C\nassume C > V > 0\n H D\nH (V-C)/2,(V-C)/2 V,0\nD 0,V V/2,V/2")
    mix = "V/C on H, (C - V)/C on D"
    paid = "Payoffs V(C - V)/(2C), V(C - V)/(2C)"
    assert eg.check(hawk_dove, profile=f"Row plays {mix}; Column plays {mix}. {paid}")
    assert eg.check(hawk_dove, profile=r"p = q = \frac{2V}{2C} = V/C")
    entry = eg.example("entry-deterrence")
    assert eg.check(entry, profile=r"$\sigma_2 = \text{Share}, \sigma_1 = \text{In}$")
    assert eg.check(entry, profile="(Out, 2/3Fight + 1/3Share)", concept="nash")
    assert not eg.check(entry, profile="(Out, α = 2/6 = 1/3)", concept="nash")
    assert eg.check(GAME, profile=r"\frac12 (J,B) + \frac12 (K,D)", concept="correlated")


def test_a_parameter_is_not_taken_for_a_label():
    game = eg.parse("param c\nassume 0 < c < 1/2\n C D\nC 1-2c 0\nD 0 2c")
    assert eg.check(game, row="(2c, 1-2c)")


def test_formulas_and_signals_share_the_grammar():
    cournot = eg.example("cournot")
    assert eg.check(cournot, profile="(q1, q2) = ((a-c)/(3b), (2a-2c)/(6b) = (a-c)/(3b))")
    assert eg.check(cournot, profile=r"q_1^* = \frac{a-c}{3b} \text{ and } q_2^* = q_1")
    assert eg.check(cournot, best_reply="q1 = max(0, (a - c - b q2)/(2b))")
    with pytest.raises(eg.InputError, match="not equal"):
        eg.check(cournot, profile="q1 = q2 = (a-c)/(3b) = (a-c)/(2b)")
    beer = eg.example("beer-quiche")
    assert eg.check(beer, profile="Beer-Beer; Duel after Quiche and Pass after Beer")
    assert not eg.check(beer, profile="Beer-Beer; Pass after Quiche and Duel after Beer")
    three = eg.Game(*[[[[1, 0], [0, 0]], [[0, 0], [0, 2]]]] * 3)
    assert eg.check(three, profile="; ".join(["2 - √2 on 1, √2 - 1 on 2"] * 3), value="6 - 4√2")


def test_ranges_of_equilibria_are_read_back():
    rng, wrong = random.Random(2), 0
    for _ in range(60):
        game = eg.Game(*([[rng.randint(0, 2) for _ in "ab"] for _ in "ab"] for _ in "ab"))
        if listed := re.search(
            r"Infinitely many Nash equilibria:\n\n((?:.+\n)+)", str(eg.solve(game))
        ):
            assert eg.check(game, equilibria=listed[1]), listed[1]
            if (spoilt := re.sub(r"(Payoffs:\s+from\s+)", r"\1-1", listed[1])) != listed[1]:
                wrong += 1
                assert not eg.check(game, equilibria=spoilt)
    assert wrong
