"""Sets of equilibria in words and tables."""

from collections.abc import Sequence

from ...base.words import MOST_LISTED, abridged, plural
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ...model.views import (
    equilibrium_table,
    left_out,
    mix_in_brackets,
    mix_in_words,
    name_set,
    who_plays_what,
    with_decimal,
)
from ...render import Block, Bullets, Inline, Math, Name, Paragraph, Strong
from ...render.document import joined
from ..profiles import Equilibrium
from .convex_sets import Component, ConvexSet
from .degeneracy import Degeneracy

_MOST_SETS = 12
_MOST_CORNERS = 3


def listing_of(
    players: Sequence[str], equilibria: Sequence[Equilibrium], *, numbered: bool = False
) -> list[Block]:
    """A table of the first few equilibria. One name in `players` stands for two who play alike."""
    rows = [
        [*map(mix_in_words, item.strategies[: len(players)]), joined(item.payoffs)]
        for item in equilibria[:MOST_LISTED]
    ]
    table = equilibrium_table(players, rows, numbered=numbered)
    return [table, *left_out(len(equilibria) - len(rows))] if rows else []


def mixes_in_words(corners: Sequence[MixedStrategy], letter: str = "p") -> Inline:
    """All mixtures of the corners, as in "p on Up and 1 - p on Down, for any p from 1/4 to 1/2"."""
    if len(corners) == 1:
        return mix_in_words(corners[0])
    labels = corners[0].labels
    played = sorted({k for mix in corners for k in mix.support})
    if all(len(mix.support) == 1 for mix in corners):
        return ["any mix of ", name_set(labels, played)]
    if len(played) == 2:
        low, high = sorted(mix[played[0]] for mix in corners)
        first, second = (Name(labels[k]) for k in played)
        mix: Inline = [Math(letter), " on ", first, " and ", Math("1 -", letter), " on ", second]
        return [mix, ", for any ", Math(letter), " from ", low, " to ", high]
    shown = abridged(corners, mix_in_brackets, _MOST_CORNERS)
    return ["any mixture of ", joined(shown, last=" " if corners[_MOST_CORNERS:] else " and ")]


def convex_set_in_words(
    players: Sequence[str], convex: ConvexSet, letters: Sequence[str] = "pq"
) -> Inline:
    """Who plays what in a convex set. One name in `players` stands for two who play alike."""
    if len(players) == 1:
        return [f"{players[0]} play ", mixes_in_words(convex.rows, letters[0])]
    plays = map(mixes_in_words, (convex.rows, convex.cols), letters)
    return joined(who_plays_what(players, plays), "; ")


def sets_in_words(
    players: Sequence[str], sets: Sequence[ConvexSet], letters: Sequence[str] = "pq"
) -> list[Block]:
    """The first few maximal convex sets, with their payoffs."""
    lines = [_with_payoffs(convex, players, letters) for convex in sets[:_MOST_SETS]]
    return [Bullets(lines), *left_out(len(sets) - len(lines), "sets")]


def components_in_words(players: Sequence[str], components: Sequence[Component]) -> list[Block]:
    """Which maximal convex sets touch, if some do and some do not."""
    sets = tuple(convex for component in components for convex in component.convex_sets)
    if len(components) in (1, len(sets)):
        return []
    groups = [component.convex_sets for component in components[:_MOST_SETS]]
    each = _MOST_SETS if len(sets) <= _MOST_SETS else _MOST_SETS // len(groups)
    blocks: list[Block] = []
    for number, group in enumerate(groups, 1):
        part = f", {each} shown" if len(group) > each else ""
        blocks.append(Paragraph(f"Component {number} ({plural(len(group), 'set')}{part}):"))
        blocks.append(Bullets([convex_set_in_words(players, convex) for convex in group[:each]]))
    return [*blocks, *left_out(len(sets) - sum(len(group[:each]) for group in groups), "sets")]


def _with_payoffs(convex: ConvexSet, players: Sequence[str], letters: Sequence[str]) -> Inline:
    ranges: list[Inline] = []
    for payoffs in zip(*(item.payoffs for item in convex.equilibria), strict=True):
        low, high = min(payoffs), max(payoffs)
        ranges.append(low if low == high else ["from ", low, " to ", high])
    if len(players) == 2 and any(isinstance(own, list) for own in ranges):
        ranges = [[own, f" for {player}"] for own, player in zip(ranges, players, strict=True)]
    return [convex_set_in_words(players, convex, letters), ". Payoffs: ", joined(ranges), "."]


def optimal_sets_in_words(game: Game, convex: ConvexSet) -> list[Block]:
    """The value of a constant-sum game, and the one convex set that its equilibria form."""
    value = Strong(["Value ", with_decimal(convex.equilibria[0].payoffs[0])])
    blocks: list[Block] = [Paragraph([value, f" to {game.players[0]}"])]
    for player, corners in zip(game.players, (convex.rows, convex.cols), strict=True):
        if len(corners) == 1:
            lead = f"{player} has one optimal strategy: "
            blocks.append(Paragraph([lead, mix_in_words(corners[0]), "."]))
        elif len({k for mix in corners for k in mix.support}) == 2:
            lead = f"{player} has 2 extreme optimal strategies, and may play "
            blocks.append(Paragraph([lead, mixes_in_words(corners), "."]))
        else:
            lead = (
                f"{player} has {len(corners)} extreme optimal strategies, and may mix them freely:"
            )
            blocks += [Paragraph(lead), Bullets(abridged(corners, mix_in_words))]
    if len(convex.equilibria) > 1:
        blocks.append(Paragraph("The equilibria are all the pairs of optimal strategies."))
    return blocks


def degeneracy_in_words(game: Game, witness: Degeneracy) -> Inline:
    own, other = game.players[witness.player], game.players[1 - witness.player]
    replies = name_set(game.strategies[1 - witness.player], witness.best_replies)
    count = len(witness.mix.support)
    uses = "a pure strategy" if count == 1 else f"a mix of only {count} strategies"
    return [
        [f"The game is degenerate: if {own} plays ", mix_in_words(witness.mix)],
        [f", {uses}, {other} has {len(witness.best_replies)} best replies, ", replies, "."],
    ]
