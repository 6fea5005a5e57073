"""Working backwards through a tree, subgame by subgame, along one subgame-perfect equilibrium."""

from collections import defaultdict
from typing import Any

from ...base.words import clip
from ...model.views import payoffs_in_brackets
from ...render import Bullets, Inline, Math, Name, Strong
from ...render.document import joined
from ...teaching.derivation import confirm
from ...teaching.glossary import INFORMATION_SET, NASH_EQUILIBRIUM, SUBGAME, SUBGAME_PERFECT
from ...teaching.sheet import Sheet, spelled_count, weighted_sum
from ..behaviour import Behaviour, Weights
from ..drawing import drawn
from ..plans import count_plans
from ..solving.listing import profile_in_words
from ..solving.stage_games import SolvedStage, solved_stages
from ..structure import CHANCE, GameTree
from ..tree import Tree
from ..views import at_node, capitalised, either_of
from .tables import solve_among_movers

MOST_SUBGAMES = 40
_MOST_DRAWINGS = 3
_MOST_PLANS_IN_A_TABLE = 9


def work_backwards(sheet: Sheet, tree: Tree, profile: Behaviour, *, is_unique: bool) -> None:
    rounds = _rounds(profile)
    count = sum(map(len, rounds))
    sheet.remark(
        ["The game has ", spelled_count(count, "subgame"), ", counting itself. We seek "]
        if count > 1
        else "The only subgame is the whole game, so all its Nash equilibria count. We seek ",
        [SUBGAME_PERFECT("subgame-perfect"), " equilibria. "],
        ["We solve the last ", SUBGAME("subgames"), " first, and put in their payoffs for them."]
        if count > 1
        else "",
    )
    with sheet.briefly():
        sheet.step("Working backwards")
    played: dict[int, Weights] = {}
    brief: list[Inline] = []  # The brief sheet lists the moves of several rounds together.
    for number, solved in enumerate(rounds, 1):
        is_last = number == len(rounds)
        title = "The last subgames" if len(solved) > 1 else "The last subgame"
        with sheet.aside():
            sheet.step("The whole game" if is_last else title if number == 1 else "One step back")
        if moves := [_one_move(tree, own) for own in solved if own.stage.is_one_move]:
            with sheet.aside():
                sheet.add(Bullets(moves))
            brief += moves
        if is_last or len(moves) < len(solved):
            with sheet.briefly():
                sheet.add(*([Bullets(brief)] if brief else []))
            brief = []
        for own in solved:
            played |= zip(own.stage.sets, own.chosen.weights, strict=True)
            if not own.stage.is_one_move:
                _several_moves(sheet, tree, own, is_unique=is_unique)
        if is_last or len(rounds) <= _MOST_DRAWINGS:
            caption = "The moves chosen." if is_last else "The moves chosen so far."
            with sheet.aside():
                sheet.add(*drawn(tree, tree.show, caption, played=played))


def _rounds(profile: Behaviour) -> list[list[SolvedStage]]:
    """The subgames, each in the round after the last of those inside it."""
    heights: dict[int, int] = {}
    rounds: dict[int, list[SolvedStage]] = defaultdict(list)
    for solved in solved_stages(profile):
        height = 1 + max(heights.get(node, 0) for node in solved.stage.exits)
        heights[solved.stage.root] = height
        rounds[height].insert(0, solved)
    return [rounds[height] for height in sorted(rounds)]


def sentence_start(tree: GameTree[Any], node: int) -> Inline:
    """Such as "After In"."""
    return capitalised(at_node(tree, node))


def _one_move(tree: Tree, solved: SolvedStage) -> Inline:
    own, worth = solved.game.sets[0], solved.chosen.payoffs
    exits, weights = solved.game.payoffs[1:], solved.chosen.weights[0]
    if own.player == CHANCE:
        sums: list[Inline] = [
            [Math(weighted_sum(weights, column), "=", total), f" for {name}"]
            for name, total, column in zip(
                tree.players, worth, zip(*exits, strict=True), strict=True
            )
        ]
        return [
            [sentence_start(tree, solved.stage.root), ", chance gives on average "],
            joined(sums, last=" and "),
            ".",
        ]
    name, earned = tree.players[own.player], [payoffs[own.player] for payoffs in exits]
    confirm(worth[own.player] == max(earned), "the move pays its player the most")
    options: list[Inline] = [
        [x, " from ", Name(move)] for x, move in zip(earned, own.moves, strict=True)
    ]
    taken = Strong(solved.chosen.in_words(own.player))
    best = [move for move, x in zip(own.moves, earned, strict=True) if x == max(earned)]
    choice: Inline = [", and plays ", taken]
    if len(best) > 1:
        choice = [". Any of ", either_of(best, " and "), ", or a mix, is best; we follow ", taken]
    start = [sentence_start(tree, solved.stage.root), f", {name} gets "]
    return [
        start,
        joined(options, last=" or "),
        choice,
        ". That pays ",
        payoffs_in_brackets(worth),
        ".",
    ]


def _several_moves(sheet: Sheet, tree: Tree, solved: SolvedStage, *, is_unique: bool) -> None:
    game, most = solved.game, _MOST_PLANS_IN_A_TABLE + 1
    sizes = [count_plans(game, k, reduced=True, most=most) for k in range(len(game.players))]
    has_later = any(tree.children[node] for node in solved.stage.exits)
    start: Inline = [
        [sentence_start(tree, solved.stage.root), ", an "],
        INFORMATION_SET,
        " ties the moves together",
    ]
    if max(sizes) < most:
        later = ", with the later subgames' payoffs put in" if has_later else ""
        way = (
            "solve them as a table" if sum(map(bool, game.own_sets)) > 1 else "compare whole plans"
        )
        sheet.say(start, f", so we {way}{later}.")
        solve_among_movers(sheet, game, is_restated=is_unique)
    else:
        sheet.say(start, ", and they have too many strategies for a table on a page.")
    for player, name in enumerate(game.players):
        best = solved.chosen.best_reply(player).payoff
        confirm(best == solved.chosen.payoffs[player], f"{clip(name)} gains nothing by deviating")
    sheet.say(
        [
            "We have this " if is_unique else "We follow this ",
            NASH_EQUILIBRIUM,
            " of the subgame: ",
        ],
        [
            Strong(profile_in_words(solved.chosen)),
            ". That pays ",
            payoffs_in_brackets(solved.chosen.payoffs),
            ".",
        ],
    )
