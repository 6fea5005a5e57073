"""Where a profile fails: a subgame, a player, and better moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ...base.numbers import write_numbers
from ...base.words import abridged
from ...model.views import mix_in_words
from ...render import Inline, Name
from ...render.document import joined
from ..behaviour import Behaviour, at_set
from ..structure import CHANCE
from ..subgames import Stage, stages
from ..views import at_node

_MOST_MOVES_SHOWN = 6


@dataclass(frozen=True)
class Deviation:
    profile: Behaviour
    subgame: int  # its root
    player: int
    moves: dict[int, int]  # the player's new move at some sets
    payoff: Fraction  # what the player then gets in the subgame

    @property
    def before(self) -> Fraction:
        return self.profile.worth[self.subgame][self.player]

    @property
    def is_empty_threat(self) -> bool:
        """Whether the moves that are not best lie where play never arrives."""
        members, reach = self.profile.tree.members, self.profile.reach
        return not any(node in reach for number in self.moves for node in members[number])

    def as_json(self) -> dict[str, Any]:
        return {
            "subgame": self.subgame,
            "player": self.player,
            "sets": list(self.moves),
            "moves": list(self.moves.values()),
            "payoffs": write_numbers([self.before, self.payoff]),
        }

    def in_words(self) -> Inline:
        """Such as "in the subgame after In, Bob gets 1 instead of 0 by playing L, not R"."""
        tree = self.profile.tree

        def change(number: int) -> Inline:
            where: Inline = [" ", at_set(tree, number)]
            if tree.members[number] == (self.subgame,):
                where = "" if self.subgame else " at the start"
            elif tree.own_sets[self.player] == (number,) and len(tree.members[number]) > 1:
                where = ""  # the player moves nowhere else, and cannot tell these nodes apart
            now = mix_in_words(self.profile.mix_at(number))
            return [Name(tree.sets[number].moves[self.moves[number]]), where, ", not ", now]

        changes = joined(abridged(list(self.moves), change, _MOST_MOVES_SHOWN), "; ", "; and ")
        start = ["in the subgame ", at_node(tree, self.subgame), ", "] if self.subgame else ""
        name = tree.players[self.player]
        gain: Inline = [f"{name} gets ", self.payoff, " instead of ", self.before]
        return [start, gain, " by playing ", changes]


def find_deviation(profile: Behaviour, concept: str) -> Deviation | None:
    """One in the last subgame in which somebody can gain, or None in an equilibrium."""
    tree = profile.tree
    for stage in stages(tree, concept):
        for player in sorted({tree.sets[number].player for number in stage.sets} - {CHANCE}):
            reply = profile.best_reply(player, {stage.root: Fraction(1)}, stage.exits)
            if reply.payoff > profile.worth[stage.root][player]:
                moves = changed_moves(profile, stage, reply.moves)
                return Deviation(profile, stage.root, player, moves, reply.payoff)
    return None


def changed_moves(profile: Behaviour, stage: Stage, moves: dict[int, int]) -> dict[int, int]:
    """The new moves that differ from the old and are reached, in the order of sets."""
    tree, changed, waiting = profile.tree, {}, [stage.root]
    while waiting:
        number, children = tree.set_at[node := waiting.pop()], tree.children[node]
        if number in moves:
            waiting.append(children[moves[number]])
            if profile.weights[number][moves[number]] != 1:
                changed[number] = moves[number]
        elif children:
            waiting += [k for k, p in zip(children, profile.weights[number], strict=True) if p]
    return dict(sorted(changed.items()))


def deviations_claim(deviations: Sequence[Deviation]) -> dict[str, Any]:
    entries = [{"behaviour": each.profile.as_json(), **each.as_json()} for each in deviations]
    return {"kind": "tree-deviations", "deviations": entries}
