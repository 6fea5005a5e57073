"""Mixes and profiles as people write them."""

from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import exactgames as eg
from exactgames.formats.answers.listings import read_listing
from exactgames.formats.answers.mixes import WrittenReader
from exactgames.formats.answers.numbers import values
from exactgames.formats.answers.plays import given_mixes
from exactgames.formats.answers.profiles import ProfileReader
from tests.support import fractions

read_mix = WrittenReader().mix

TWO, DIGITS = ("Up", "Down"), tuple("0123")
QUARTER = fractions(["1/4", "3/4"])


@pytest.mark.parametrize(
    "source",
    [
        *("1/4, 3/4", "(1/4,3/4)", "[.25 .75]", "1 / 4  3 / 4", "25%, 75 %", "1/4; 3/4"),
        *("0,25; 0,75", "0,25 0,75", "0,25", "1:3", "1 : 3", ".25", "25%", "1/4"),
        *("p=1/4", "q = 25%", "p=1/4, 1-p=3/4", "p = (1/4, 3/4)", "P(Up)=1/4", "p2=3/4"),
        *("Up=1/4", "down=3/4", "Up: 1/4", "Down=3/4 Up=1/4", "(Up: 1/4, Down: 3/4)"),
        *("{Up: 1/4, Down: 3/4}", "1/4 Up + 3/4 Down", "1/4 on Up and 3/4 on Down", "2=3/4"),
        *("Up 25%, Down 75%", "Up with probability 1/4", "1/4*Up + 3/4*Down"),
        *([0.25, 0.75], np.array([0.25, 0.75]), {"Down": "3/4", 0: Fraction(1, 4)}),
    ],
    ids=str,
)
def test_a_quarter_on_the_first_of_two(source):
    assert values(read_mix(source, TWO)) == QUARTER


@pytest.mark.parametrize(
    ("source", "labels", "odds"),
    [
        ("2", TWO, "01"),
        ("0.1(6), 0.8(3)", TWO, "15"),
        ("0.333... .66…", TWO, "12"),
        ("p=0.(142857)", TWO, "16"),
        ("Up=0.1818...", TWO, "29"),
        (1, TWO, "01"),
        ("0,1", TWO, "01"),
        ("p=0", TWO, "01"),
        ("{up down}", TWO, "11"),
        ("2", DIGITS, "0010"),
        ("#2", DIGITS, "0100"),
        ("{1,3}", DIGITS, "0101"),
        ({"1", "3"}, DIGITS, "0101"),
        ("1/2 on each of {1, 3}", DIGITS, "0101"),
        ("p1 = p3 = 1/2", DIGITS, "0101"),
        ("1: 1/2, 3: 1/2", DIGITS, "0101"),
        ("0:1:2:3", DIGITS, "0123"),
        ("1:3", ("0", "1"), "13"),
        ("1: 3/4", ("0", "1"), "13"),
        ("p=1/4", ("q", "p"), "31"),
        ("(0,1)", ("(0,1)", "(1,0)"), "10"),
        ("(1,0)=3/4, (0,1)=1/4", ("(0,1)", "(1,0)"), "13"),
        ('{"a, b", c}', ("a, b", "c", "d"), "110"),
        ("a", ("A", "a"), "01"),
        ("1", ("",), "1"),
    ],
)
def test_labels_positions_and_weights_are_told_apart(source, labels, odds):
    total = sum(map(int, odds))
    assert values(read_mix(source, labels)) == tuple(Fraction(int(k), total) for k in odds)


@pytest.mark.parametrize(
    ("source", "labels", "message"),
    [
        ("", TWO, "empty"),
        ("0", TWO, "no strategy"),
        ("4", DIGITS, "no strategy"),
        (".5", ("0.25", "0.5"), "no strategy"),
        ("Left", TWO, "no strategy is called 'Left'"),
        ("D=1/4", TWO, "no strategy is called 'D'"),
        ("C1=1/4", ("R1", "R2"), "no strategy"),
        ("p=1/4", DIGITS, "no strategy"),
        ("Up, Down", TWO, "braces"),
        ("1, 3", DIGITS, "2 weights, but there are 4"),
        ("Up=1/4, Up=3/4", TWO, "twice"),
        ("{Up, Up}", TWO, "twice"),
        ("Up=1/4, 3/4", TWO, "every weight or none"),
        ("1/0, 1", TWO, "zero"),
        ("a", ("a", "a"), "more than one"),
        (set(), TWO, "at least one"),
        (0.5, TWO, "a mix is"),
    ],
)
def test_what_is_refused(source, labels, message):
    with pytest.raises(eg.InputError, match=message):
        read_mix(source, labels)


@pytest.mark.parametrize(
    "text",
    [
        "1/4, 3/4; Left",
        "(1/4, 3/4), (1, 0)",
        "((1/4, 3/4), (1, 0))",
        "(1/4,3/4) (1,0)",
        "[[0.25, 0.75], [1, 0]]",
        "[[[0.25, 0.75], [1, 0]]]",
        "1/4 3/4 | 1 0",
        "q=1, p=1/4",
        "col: Left; row: 1:3",
        "Row plays 1:3 and Column plays Left",
        "# mine\n\n1. 1:3 Left",
        "- (1/4 Up + 3/4 Down, Left)",
        'row,col\n"1/4, 3/4",Left',
        "NE,1/4,3/4,1,0",
        '{"equilibria": [{"strategies": [["1/4", "3/4"], [1, 0]]}]}',
    ],
)
def test_one_profile(text):
    (answer,) = read_listing(text, ProfileReader(eg.example("up-down"), WrittenReader()))
    assert given_mixes(answer) == {0: QUARTER, 1: (1, 0)}


PIECES = [*'()[]{},;:=|"#?%/ .\n-+*012p', "Up", "Left", " or ", " on ", "row", "²"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_marked_or_refused(text):
    game = eg.example("up-down")
    for name in ("row", "profile", "equilibria", "dominates", "efficient", "count", "guarantees"):
        with suppress(eg.InputError):
            assert eg.verify(eg.check(game, **{name: text}).certificate, game=game)


@pytest.mark.parametrize("text", ["(1/4)Up+(3/4)Down", "0.25Up+0.75Down", "p=0,25", "Down = 0,75"])
def test_sums_and_decimal_commas(text):
    assert tuple(values(read_mix(text, TWO))) == QUARTER


def test_decimal_commas_beside_a_zero():
    assert tuple(values(read_mix("0,6 0,4 0", "abc"))) == fractions(["3/5", "2/5", 0])


def test_p1_and_p2_for_two_players_is_refused():
    with pytest.raises(eg.InputError, match="second player's p"):
        eg.check(eg.example("battle-of-the-sexes"), row="p1=8/11", col="p2=3/11")


def test_dots_after_digits_that_do_not_repeat_mean_rounding():
    game = eg.Game([[4, 0], [0, 3]])
    assert eg.check(game, row="0.(428571)").right
    assert not eg.check(game, row="0.4285...").right
    assert "3/7" in str(eg.check(game, row="0.4285..."))
    assert eg.check(eg.Game([[-1, 0], [0, -2]]), value="-0.666...").right
