import json
import pickle
from importlib import import_module

import pytest

import exactgames as eg
from exactgames.api.table import ANSWERS


@pytest.mark.parametrize("name", ["guess-within-one", "up-down", "coordination", "hawk-dove"])
@pytest.mark.parametrize("option", [None, "all", "one"])
def test_solve_returns_what_the_command_prints(cli, name, option):
    result = eg.solve(eg.example(name), **({option: True} if option else {}))
    command = ["solve", name, *([f"--{option}"] if option else [])]
    assert str(result).replace("all=True", "--all").split() == cli(*command).out.split()
    printed = json.loads(cli(*command, "--json").out)
    assert json.loads(json.dumps(result.as_json())) == printed
    assert result.complete == printed["complete"]
    assert [eg.verify(own).kind for own in result.certificates] == printed["certified"]
    assert str(pickle.loads(pickle.dumps(result))) == str(result)


def test_every_row_of_the_table_names_a_function():
    for place in ANSWERS.values():
        module, name = place.split(":")
        assert callable(getattr(import_module(f"exactgames.{module}"), name))


def test_an_option_that_does_not_apply_is_refused_and_never_ignored():
    grim = eg.repeated.repeat(eg.example("prisoners-dilemma"), row="grim")
    with pytest.raises(eg.InputError, match="explain takes no `shift`"):
        eg.explain(grim, shift=0)


@pytest.mark.parametrize("question", [eg.solve, eg.explain, eg.check, eg.eliminate, eg.minimax])
def test_what_is_no_game_is_refused(question):
    with pytest.raises(eg.InputError, match="takes a Game, not a str"):
        question("dilemma")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hawk-dove", "a table with parameters"),
        ("centipede", "a tree"),
        ("bayesian-battle-of-the-sexes", "a Bayesian game"),
        ("cournot", "a game in formulas"),
        ("market-entry", "a game of many players with two actions"),
    ],
)
def test_a_refusal_names_the_kind_of_game_in_plain_words(cli, name, words):
    assert cli("solve", name, "--best-for", "1").err.strip().endswith(f"--best-for for {words}")
