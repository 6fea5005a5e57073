"""The sentence that sets a question, made from what it asks for, so that the two agree."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..formats.answers.names import read_player
from ..marking.asks import Item
from ..model.kinds import default_concept_of, has_one_value, players_of

_ADJECTIVES = {
    "nash": "Nash",
    "perfect-bayesian": "perfect Bayesian",
    "coarse-correlated": "coarse correlated",
    "perfect": "trembling-hand perfect",
}
_NOT_EQUILIBRIA = {
    "ess": "an evolutionarily stable strategy",
    "rationalizable": "a rationalizable strategy for each player",
}
_OTHERS = {
    "guarantees": "the most that can be guaranteed",
    "dominates": "a strategy that dominates another",
    "efficient": "a Pareto efficient outcome",
    "beliefs": "the beliefs that go with it",
}


def usual_asks(game: Any, concept: str | None) -> str:
    """What a question asks for if it does not say."""
    if game.kind != "table" or len(game.players) > 2 or concept not in (None, "nash"):
        return "equilibrium"
    return "row, col, value" if has_one_value(game) else "equilibria"


def prompt(game: Any, items: Sequence[Item], options: Mapping[str, Any]) -> str:
    """Such as "Find a mixed Nash equilibrium, and each player's payoff in it."."""
    sides = [item for item in items if item.keyword in ("row", "col")]
    if len(sides) == 2:
        both = Item("profile", "equilibrium", sides[0].kind or sides[1].kind)
        items = [both, *(item for item in items if item not in sides)]
    *first, last = (_noun(game, item, options) for item in items)
    return f"Find {', '.join([*first, f'and {last}']) if first else last}."


def _noun(game: Any, item: Item, options: Mapping[str, Any]) -> str:
    concept = options.get("concept") or default_concept_of(game)
    adjective = f"{item.kind} {_ADJECTIVES.get(concept, concept)}".strip()
    is_optimal = has_one_value(game) and game.kind != "tree" and concept == "nash"
    optimal = f"an optimal {item.kind} strategy".replace("  ", " ")
    players = (*players_of(game), "a player", "another player")
    match item.keyword:
        case "profile" if is_optimal:
            return f"{optimal} for each player"
        case "profile":
            return _NOT_EQUILIBRIA.get(concept, f"a {adjective} equilibrium")
        case "row" | "col":
            player = players[0 if item.keyword == "row" else 1]
            return (
                f"{optimal} for {player}"
                if is_optimal
                else f"{player}'s strategy in a {adjective} equilibrium"
            )
        case "value" if has_one_value(game):
            return f"the value of the game to {players[0]}"
        case "value":
            whose = "each player" if item.noun == "payoffs" else players[0]
            return f"{whose}'s payoff in equilibrium"
        case "equilibria" if concept == "ess":
            return f"all {item.kind} evolutionarily stable strategies".replace("  ", " ")
        case "equilibria":
            return f"all {adjective} equilibria{'' if item.kind else ', pure and mixed'}"
        case "count":
            return f"the number of {adjective} equilibria"
        case "best_reply":
            player = players[read_player(options.get("player", 0), players)]
            against = options.get("against", "whatever the other player does")
            return f"{player}'s best {'replies' if item.is_every_reply else 'reply'} to {against}"
        case "threshold":
            strategy = options.get("strategy", "grim trigger")
            outcome = f" sustains ({options['cooperate']}) as" if "cooperate" in options else " is"
            adjective = _ADJECTIVES.get(options.get("concept", ""), "subgame-perfect")
            return (
                f"the discount factors δ for which {strategy}{outcome} a {adjective} equilibrium "
                "when this game is repeated for ever"
            )
    return _OTHERS.get(item.keyword, f"the {item.noun}")
