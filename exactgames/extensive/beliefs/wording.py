"""Beliefs and the arguments about them, in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import takewhile
from math import gcd, lcm
from typing import Any

from ...base.words import abridged, clip
from ...model.strategy import MixedStrategy
from ...model.views import mix_in_brackets
from ...render import Inline, Math, Name
from ...render.document import joined
from ...render.mathematics import Expression, Group, Text, linear
from ...render.text import inline_text
from ...teaching.sheet import distinct_labels
from ..behaviour import MOST_SETS_SHOWN, Behaviour, at_set
from ..solving import equilibria
from ..structure import GameTree
from ..views import either_of, last_move
from .assessment import Assessment, Belief, Objection, Region, expected
from .signalling import Signalling, Unsent

NAMES = equilibria.NAMES | {"perfect-bayesian": "perfect Bayesian", "sequential": "sequential"}
DEFINITIONS = {
    "perfect-bayesian": "Perfect Bayesian here means that in every subgame beliefs follow Bayes' "
    "rule where play arrives, and each player's plan is best at each information set.",
    "sequential": "Sequential here means, as for Kreps and Wilson, that each player's plan is best "
    "at each information set, and the beliefs are a limit of those of fully mixed strategies.",
}
_MOST_CHANGES_SHOWN = 6


def node_labels(tree: GameTree[Any], number: int) -> tuple[str, ...]:
    """A name for each node of a set: the moves that tell it from the others, such as Weak."""
    histories = [tree.history(node) for node in tree.members[number]]
    if len(histories) == 1:
        return ("-".join(histories[0][:1]),)
    start = _shared_start(histories)
    end = _shared_start([own[start:][::-1] for own in histories])
    if any(len(own) == start + end for own in histories):
        start, end = 0, 0
    return distinct_labels(["-".join(own[start : len(own) - end]) for own in histories])


def _shared_start(histories: Sequence[Sequence[str]]) -> int:
    columns = zip(*histories, strict=False)
    return len(list(takewhile(lambda moves: len(set(moves)) == 1, columns)))


def at_place(tree: GameTree[Any], number: int) -> Inline:
    """Such as "after Quiche", or else as `at_set` has it."""
    move = last_move(tree, number) if len(tree.members[number]) > 1 else None
    return ["after ", Name(clip(move))] if move else at_set(tree, number)


def place_in_words(tree: GameTree[Any], number: int) -> str:
    """`at_place` as plain text, for a message."""
    return inline_text(at_place(tree, number))


def belief_in_words(tree: GameTree[Any], number: int, belief: Belief) -> Inline:
    """Such as "9/10 on Strong, 1/10 on Weak"."""
    held = [(p, name) for p, name in zip(belief, node_labels(tree, number), strict=True) if p]
    return joined(abridged(held, lambda each: [each[0], " on ", Name(each[1])]))


def region_in_words(tree: GameTree[Any], number: int, region: Region) -> Inline:
    """Such as "at least 1/2 on Weak", or "any belief with μ(A) ≤ 2μ(B)"."""
    labels = node_labels(tree, number)
    if not region.conditions:
        return "any belief"
    if len(labels) > 2:
        conditions = [Math(_inequality(gains, labels)) for gains in region.conditions]
        return ["any belief with ", joined(conditions, last=" and ")]
    low, high = region.interval
    if low == high:
        return ["exactly ", belief_in_words(tree, number, (low, 1 - low))]
    if low == 0:
        return ["at least ", 1 - high, " on ", Name(labels[1])]
    bounds: Inline = ["at least ", low] if high == 1 else ["from ", low, " to ", high]
    return [bounds, " on ", Name(labels[0])]


def _probability_of(label: str) -> Expression:
    return ["μ", Group(Text(label))]


def _inequality(gains: Sequence[Fraction], labels: Sequence[str]) -> Expression:
    """That the expected gain is not positive, in whole numbers."""
    scale = Fraction(lcm(*(g.denominator for g in gains)), gcd(*(g.numerator for g in gains)))
    terms = [(gain * scale, _probability_of(k)) for gain, k in zip(gains, labels, strict=True)]
    left, right = ([(abs(c), p) for c, p in terms if c * side > 0] for side in (1, -1))
    return [linear(left), "≤", linear(right)] if right else [linear(left), "= 0"]


def beliefs_in_words(own: Assessment) -> list[Inline]:
    """A sentence on the beliefs that are fixed, and one on those that are free."""
    tree = own.profile.tree
    shared = sorted(number for number, belief in own.beliefs.items() if len(belief) > 1)

    def clause(number: int) -> Inline:
        if number in own.regions:
            held = region_in_words(tree, number, own.regions[number])
        else:
            held = belief_in_words(tree, number, own.beliefs[number])
        return [held, " ", at_place(tree, number)]

    groups = {
        "Beliefs: ": [number for number in shared if number not in own.regions],
        "Off the path: ": [number for number in shared if number in own.regions],
    }
    return [
        [start, joined(abridged(numbers, clause, MOST_SETS_SHOWN), "; "), "."]
        for start, numbers in groups.items()
        if numbers
    ]


def play_in_words(tree: GameTree[Any], play: Mapping[int, Sequence[Fraction]], at: int) -> Inline:
    """Moves at some sets, each with its place, except at the set `at`."""

    def clause(number: int) -> Inline:
        mix = mix_in_brackets(MixedStrategy(play[number], tree.sets[number].moves))
        return mix if number == at else [mix, " ", at_place(tree, number)]

    return joined(abridged(list(play), clause, _MOST_CHANGES_SHOWN), last=" and ")


def objection_in_words(objection: Objection) -> Inline:
    """Such as "after Beer, Bob gets more from Pass than from Duel, whatever Bob believes"."""
    profile, number, belief = objection.profile, objection.number, objection.belief
    tree = profile.tree
    name, player = tree.mover(number), tree.sets[number].player
    new = play_in_words(tree, objection.play, number)
    old = play_in_words(tree, {k: profile.weights[k] for k in objection.play}, number)
    start = [at_place(tree, number), ", "]
    if belief is None:
        return [start, f"{name} gets more from ", new, " than from ", old, ", whatever the belief"]
    before, after = (
        expected(belief, [own.worth[node][player] for node in tree.members[number]])
        for own in (profile, profile.changed(objection.play))
    )
    held: Inline = ["believing ", belief_in_words(tree, number, belief), ", "]
    gain: Inline = [f"{name} gets ", after, " from ", new, " and only ", before, " from ", old]
    return [start, held if len(belief) > 1 else "", gain]


def signals_in_words(game: Signalling, profile: Behaviour) -> Inline:
    """Such as "Strong sends Beer; Weak sends Quiche"."""
    tree = game.tree
    mixes = [profile.mix_at(tree.set_at[node]) for node in game.types]
    if all((mix.labels, tuple(mix)) == (mixes[0].labels, tuple(mixes[0])) for mix in mixes):
        return [
            "both types send " if len(mixes) == 2 else "all types send ",
            mix_in_brackets(mixes[0]),
        ]
    clauses: list[Inline] = [
        ["type ", Name(name), " sends ", mix_in_brackets(mix)]
        for name, mix in zip(tree.sets[0].moves, mixes, strict=True)
    ]
    return joined(clauses, last=" and ")


def intuition_in_words(
    game: Signalling, profile: Behaviour, tests: Sequence[Unsent], *, argued: bool = True
) -> Inline:
    """The verdict of the intuitive criterion, and perhaps its argument."""
    if not argued:
        return (
            f"It {'fails' if any(t.tempted for t in tests) else 'passes'} the intuitive criterion."
        )
    if not tests:
        return "It passes the intuitive criterion, since no belief is free."
    if failed := next((test for test in tests if test.tempted), None):
        return ["It fails the intuitive criterion. ", _argument(game, profile, failed)]
    arguments = abridged(tests, lambda test: _argument(game, profile, test), _MOST_CHANGES_SHOWN)
    return ["It passes the intuitive criterion. ", joined(arguments, " ")]


def _argument(game: Signalling, profile: Behaviour, test: Unsent) -> Inline:
    tree, nodes = game.tree, game.tree.members[test.number]
    message, receiver = Name(clip(tree.history(nodes[0])[-1])), tree.players[game.receiver]
    name = {node: Name(tree.history(node)[0]) for node in nodes}
    now = {node: profile.worth[tree.parents[node]][game.sender] for node in nodes}
    if not test.ruled_out:
        return ["Every type might do as well with ", message, ", so none is ruled out."]
    if len(test.ruled_out) == len(nodes):
        return ["Every type would lose by sending ", message, "."]
    losses: list[Inline] = [
        ["type ", name[node], " gets ", now[node], " and could get at most ", most]
        for node, most in test.ruled_out.items()
    ]
    left = joined([name[node] for node in nodes if node not in test.ruled_out], " or ")
    replies = either_of(tree.sets[test.number].moves[reply] for reply in test.replies)
    words: list[Inline] = [
        [message, " can come only from type ", left, ", since ", joined(losses, last=", and ")],
        [f" by sending it. {receiver} would then reply ", replies],
    ]
    for node, least in list(test.tempted.items())[:1]:
        gain: Inline = ["at least " if len(test.replies) > 1 else "", least]
        return [
            words,
            ", and type ",
            name[node],
            " would get ",
            gain,
            " instead of ",
            now[node],
            ".",
        ]
    return [words, ", and no type is sure to gain from that."]
