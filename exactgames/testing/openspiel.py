"""OpenSpiel's games and policies. They are known by their methods, so nothing is imported."""

from collections.abc import Hashable, Iterator
from itertools import product
from math import prod
from random import Random
from typing import Any, NamedTuple, cast

from ..base.errors import InputError, LimitError
from ..base.limits import MAX_NODES
from ..extensive.structure import CHANCE_NAMES
from ..extensive.tree import Tree
from ..model.arrays import check_cell_count, nest
from ..model.game import Game
from ..model.measured import normalize
from ..model.requirements import SomeGame

_PROBES, _PROBE_MARGIN = 20, 100


class _Action(NamedTuple):
    number: int
    label: str

    def __str__(self) -> str:
        return self.label


def openspiel_game(game: Any) -> SomeGame:
    """A `game` from `pyspiel`: a table if all move once and at once, and otherwise a tree, whose
    information sets are named by OpenSpiel's information state strings.
    """
    return cast(SomeGame, _table(game) if _is_table(game) else _tree(game))


def _tree(game: Any) -> Tree:
    players = [f"Player {player}" for player in range(game.num_players())]

    def mover(state: Any) -> str | None:
        if state.is_terminal():
            return None
        return CHANCE_NAMES[0] if state.is_chance_node() else players[state.current_player()]

    def moves(state: Any) -> Any:
        actions = _actions(state, state.current_player())
        if not state.is_chance_node():
            return actions
        chances = dict(state.chance_outcomes())
        return normalize({action: chances[action.number] for action in actions})

    return Tree.from_rules(
        start=game.new_initial_state(),
        after=lambda state, action: state.child(action.number),
        mover=mover,
        moves=moves,
        known=_known,
        payoffs=lambda state: state.returns(),
        players=players,
        title=str(game),
    )


def openspiel_profile(game: Any, policy: Any) -> list[Any]:
    """A `policy` for OpenSpiel's `game`, from Python or C++, as a profile of `openspiel_game`."""
    is_table = _is_table(game)
    if not hasattr(policy, "action_probabilities"):
        raise InputError(
            f"a policy, such as solver.average_policy(), is needed, not a {type(policy).__name__}"
        )
    players, root = range(game.num_players()), game.new_initial_state()
    if is_table:
        return [_mix(root, player, _chances_at_once(policy, root, player)) for player in players]
    profile: list[list[list[float]]] = [[] for _ in players]
    for state in _first_of_each_set(root):
        player = state.current_player()
        profile[player].append(_mix(state, player, policy.action_probabilities(state)))
    return profile


def _is_table(game: Any) -> bool:
    """Whether it becomes a table or a tree. One that can become neither is refused."""
    if not hasattr(game, "new_initial_state"):
        raise InputError(f"a game from pyspiel.load_game is needed, not a {type(game).__name__}")
    kind = game.get_type()
    if kind.dynamics.name == "SIMULTANEOUS":
        if kind.information.name == "ONE_SHOT":
            return True
        raise InputError(f"{game} has simultaneous moves: give pyspiel.convert_to_turn_based(game)")
    if kind.dynamics.name != "SEQUENTIAL" or kind.chance_mode.name == "SAMPLED_STOCHASTIC":
        raise InputError(f"{game} does not list all that can happen, so it has no tree")
    if (
        kind.information.name != "PERFECT_INFORMATION"
        and not kind.provides_information_state_string
    ):
        raise InputError(f"{game} does not say what its players know")
    if _estimated_leaves(game) > _PROBE_MARGIN * MAX_NODES:
        raise LimitError(
            f"by some random plays, {game} is far past the limit of {MAX_NODES:,} nodes"
        )
    return False


def _estimated_leaves(game: Any) -> int:
    """Knuth's estimate, so that chess is refused at once: the mean, over some random plays, of the
    product of the numbers of moves."""
    rng, total = Random(0), 0
    for _ in range(_PROBES):
        state, leaves = game.new_initial_state(), 1
        while not state.is_terminal() and leaves < MAX_NODES**2:
            leaves *= len(actions := state.legal_actions())
            state.apply_action(rng.choice(actions))
        total += leaves
    return total // _PROBES


def _table(game: Any) -> Game:
    root = game.new_initial_state()
    actions = [_actions(root, player) for player in range(game.num_players())]
    shape, cells = list(map(len, actions)), []
    check_cell_count(prod(shape))
    for profile in product(*actions):
        state = root.clone()
        state.apply_actions([action.number for action in profile])
        cells.append(state.returns())
    return Game(
        *(nest(own, shape, list) for own in zip(*cells, strict=True)),
        players=[f"Player {player}" for player in range(len(shape))],
        strategies=[list(map(str, own)) for own in actions],
        title=str(game),
    )


def _actions(state: Any, player: int) -> list[_Action]:
    return [_Action(k, state.action_to_string(player, k)) for k in state.legal_actions(player)]


def _known(state: Any) -> Hashable:
    """None if the game has no information states, so that every node stands alone."""
    has_strings = state.get_game().get_type().provides_information_state_string
    return state.information_state_string() if has_strings else None


def _first_of_each_set(root: Any) -> Iterator[Any]:
    """A state from each information set, in the order in which a tree numbers them."""
    waiting, seen = [root], set()
    while waiting:
        state = waiting.pop()
        if state.is_player_node():
            known = state.current_player(), _known(state)
            if known[1] is None or known not in seen:
                seen.add(known)
                yield state
        waiting += map(state.child, reversed(state.legal_actions()))


def _chances_at_once(policy: Any, state: Any, player: int) -> Any:
    """Where all move at once, the policies in C++ and in Python are asked in different ways."""
    if hasattr(policy, "get_state_policy"):
        return dict(policy.get_state_policy(state, player))
    return policy.action_probabilities(state, player)


def _mix(state: Any, player: int, chances: Any) -> list[float]:
    legal = state.legal_actions(player)
    if illegal := [action for action, chance in chances.items() if chance and action not in legal]:
        raise InputError(
            f"the policy plays the illegal action {illegal[0]} after the actions {state.history()}"
        )
    return [chances.get(action, 0) for action in legal]
