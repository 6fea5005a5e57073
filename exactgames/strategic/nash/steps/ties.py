"""Every equilibrium of a degenerate game, by supports of any sizes.

Fix the support I of one player, the leader. The other's mixes to which all of I are best replies
form a polytope. For each support J in it, the leader needs a mix of exactly I to which all of J are
best replies, and those form a polytope too. Any two such mixes are an equilibrium. The corners of
these polytopes all solve square systems of indifference equations, so they are found once.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ....model.game import Game
from ....model.strategy import MixedStrategy
from ....model.views import mix_in_brackets, name_set
from ....render import Bullets, Equations, Inline, Math, Name, Strong
from ....render.document import Equation
from ....render.mathematics import Expression, Sub, Text, listed
from ....teaching.derivation import confirm
from ....teaching.equations import Unknowns
from ....teaching.glossary import BEST_REPLY, DEGENERATE, NASH_EQUILIBRIUM, SUPPORT
from ....teaching.sheet import Sheet
from ...equalising import Support, equalising_mix
from ...profiles import Equilibrium, pure_payoffs
from ..equilibrium_set import Equilibria
from ..support_enumeration import candidate

Pair = tuple[MixedStrategy, MixedStrategy]  # the leader's mix first


def by_ties(sheet: Sheet, complete: Equilibria) -> None:
    """Derive the equilibria that are not pure, and check the steps against the `complete` list."""
    game = complete.game
    leader = 0 if game.shape[0] <= game.shape[1] else 1
    own, other = _Player(game, leader), _Player(game, 1 - leader)
    sheet.step("Write the expected payoffs")
    sheet.remark(
        ["In a ", NASH_EQUILIBRIUM, ", every strategy in a player's ", SUPPORT, " is a "],
        [BEST_REPLY, ". ", _why_degenerate(complete), ". So the supports may differ in size, and "],
        "the equilibria need not be isolated.",
    )
    for mixer, replier in ((own, other), (other, own)):
        sheet.say(
            ["Suppose that ", mixer.unknowns.introduction()],
            f". Then {replier.name}'s strategies earn",
        )
        sheet.add(replier.payoffs(mixer.unknowns))
    sheet.step(f"Go through {own.name}'s supports")
    sheet.remark(
        "A pure strategy with only one best reply is settled by the marked table. In each case, ",
        f"if a support of {other.name}'s fails, then so does any that contains it.",
    )
    found = {_as_led(item, leader) for item in complete if item.is_pure}
    for support in _subsets(range(game.shape[leader])):
        if len(support) == 1:
            found |= _pure_case(sheet, own, other, support[0])
        else:
            found |= _mixed_case(sheet, own, other, support)
    confirm(found == {_as_led(item, leader) for item in complete}, "the cases give the equilibria")


def _as_led(item: Equilibrium, leader: int) -> Pair:
    return item.strategies[leader], item.strategies[1 - leader]


def _subsets(items: Sequence[int]) -> Iterator[Support]:
    for size in range(1, len(items) + 1):
        yield from combinations(items, size)


def _played(mixes: Iterable[MixedStrategy]) -> Support:
    return tuple(sorted({k for mix in mixes for k in mix.support}))


class _Player:
    def __init__(self, game: Game, player: int) -> None:
        self.game, self.player = game, player
        self.name, self.labels = game.players[player], game.strategies[player]
        self.unknowns = Unknowns(game, player)
        self._earnings = [Sub("uv"[player], Text(index)) for index in self.unknowns.indices()]
        # The corners of the player's polytopes, each with the other's best replies to it.
        self.corners = dict(self._corners())

    def _corners(self) -> Iterator[tuple[MixedStrategy, Support]]:
        for own in _subsets(range(len(self.labels))):
            for replies in combinations(range(self.game.shape[1 - self.player]), len(own)):
                mix = equalising_mix(self.game, self.player, own, replies)
                if isinstance(mix, MixedStrategy) and min(mix) >= 0:
                    earned = pure_payoffs(self.game, 1 - self.player, [mix])
                    if earned[replies[0]] == max(earned):
                        yield mix, tuple(k for k, x in enumerate(earned) if x == max(earned))

    def making_best(self, replies: Support, within: Iterable[int]) -> list[MixedStrategy]:
        """The corners of the mixes `within` some strategies to which all `replies` are best."""
        allowed = set(within)
        return [
            mix
            for mix, best in self.corners.items()
            if set(mix.support) <= allowed and set(replies) <= set(best)
        ]

    def payoffs(self, mix: Unknowns) -> Equations:
        lines: list[Equation] = [
            (name, "=", mix.written(mix.average(row)), ["from ", Name(label)])
            for name, row, label in zip(
                self._earnings, self.game.matrix(self.player), self.labels, strict=True
            )
        ]
        return Equations(lines)

    def are_best(self, support: Support) -> Math:
        """Such as u_1 = u_2 ≥ u_3, u_4."""
        rest = [name for k, name in enumerate(self._earnings) if k not in support]
        bound: Expression = ["≥", listed(rest)] if rest else ""
        return Math(listed([self._earnings[k] for k in support], "="), bound)

    def plays(self, support: Support) -> Inline:
        if len(support) == 1:
            return [f"{self.name} plays ", Name(self.labels[support[0]])]
        return [f"{self.name} mixes ", name_set(self.labels, support)]


def _why_degenerate(complete: Equilibria) -> Inline:
    if not (witness := complete.degeneracy):
        return ["This game may be ", DEGENERATE]
    game, other = complete.game, 1 - witness.player
    return [
        ["This game is ", DEGENERATE, ": against ", mix_in_brackets(witness.mix)],
        f", {game.players[other]} has the {len(witness.best_replies)} best replies ",
        name_set(game.strategies[other], witness.best_replies),
    ]


def _pure_case(sheet: Sheet, own: _Player, other: _Player, strategy: int) -> set[Pair]:
    pure = MixedStrategy.pure(strategy, own.labels)
    if len(tied := own.corners[pure]) == 1:
        return set()
    replies = other.making_best((strategy,), tied)
    outcome: Inline = "No such mix does, so there is no equilibrium."
    if replies:
        outcome = ["So there is an equilibrium with ", other.unknowns.between(replies), "."]
    sheet.say(
        [Strong([own.plays((strategy,)), "."]), f" {other.name} may mix "],
        [name_set(other.labels, tied), ", but must keep ", own.are_best((strategy,)), ". "],
        outcome,
    )
    return {(pure, mix) for mix in replies}


def _mixed_case(sheet: Sheet, own: _Player, other: _Player, support: Support) -> set[Pair]:
    replies = other.making_best(support, range(len(other.labels)))
    opening: Inline = [Strong([own.plays(support), "."]), " That needs ", own.are_best(support)]
    if not replies:
        everything = tuple(range(len(other.labels)))
        never: Inline = [", which holds for no ", Math(other.unknowns.letter)]
        sheet.say(opening, _obstacle(other, own, everything, support) or never, ".")
        return set()
    found: set[Pair] = set()
    failed: list[Support] = []
    lines: list[Inline] = []
    for answer in _subsets(_played(replies)):
        face = other.making_best(support, answer)
        if _played(face) != answer or any(set(each) <= set(answer) for each in failed):
            continue
        mixes = own.making_best(answer, support)
        if _played(mixes) == support:
            found |= {(x, y) for x in mixes for y in face}
            outcome: Inline = [
                [", which holds for ", own.unknowns.between(mixes), ". With "],
                [other.unknowns.between(face), " this is an ", Strong("equilibrium"), "."],
            ]
        else:
            failed.append(answer)
            never = f", which no such mix of {own.name}'s gives"
            outcome = [_obstacle(own, other, support, answer) or never, "."]
        lines.append(["If ", other.plays(answer), ", we need ", other.are_best(answer), outcome])
    opening = [opening, ", which holds for ", other.unknowns.between(replies), ". "]
    if len(lines) == 1:
        sheet.say(opening, lines[0])
    else:
        sheet.say(opening)
        sheet.add(Bullets(lines))
    return found


def _obstacle(own: _Player, other: _Player, support: Support, answer: Support) -> Inline:
    """Why no mix of exactly the `support` has all of the `answer` as best replies, if the
    equations have one solution to show it."""
    tried = candidate(own.game, own.player, support, answer)
    confirm(tried.failure is not None, "the equations have no solution that will do")
    if tried.mix is None:
        return ""
    solved: Inline = [". Equality gives ", own.unknowns.between([tried.mix])]
    if min(tried.mix) < 0:
        return [solved, ", which is no mix"]
    earned = pure_payoffs(own.game, other.player, [tried.mix])
    if max(earned) > earned[answer[0]]:
        return [solved, ", but then ", Name(other.labels[earned.index(max(earned))]), " earns more"]
    return [solved, ", which leaves out ", Name(own.labels[tried.culprit])]
