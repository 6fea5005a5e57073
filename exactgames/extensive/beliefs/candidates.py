"""The pure equilibria of a signalling game as books find them: one way to signal at a time."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

from ...render import Bullets, Inline, Name, Paragraph, Strong
from ...render.document import joined
from ...teaching.derivation import confirm
from ...teaching.sheet import Sheet
from ..behaviour import Behaviour, surely
from ..views import capitalised, either_of
from .assessment import Assessment, Region, belief_or_mix, expected, places, region_of
from .continuations import undominated
from .signalling import Signalling
from .wording import (
    at_place,
    belief_in_words,
    play_in_words,
    region_in_words,
    signals_in_words,
)

_MOST_CANDIDATES, _MOST_PLANS_OF_REPLIES = 32, 256

Regions = dict[int, dict[int, Region]]  # by the receiver's set, for each reply that can be best


def can_be_listed(game: Signalling) -> bool:
    tree = game.tree
    counts = [prod(len(tree.sets[k].moves) for k in own) for own in tree.own_sets]
    return (
        counts[game.sender] <= _MOST_CANDIDATES and counts[game.receiver] <= _MOST_PLANS_OF_REPLIES
    )


def go_through_candidates(sheet: Sheet, game: Signalling, found: Sequence[Assessment]) -> None:
    tree = game.tree
    sender, receiver = tree.players[game.sender], tree.players[game.receiver]
    regions = {number: _best_replies(game, number) for number in tree.own_sets[game.receiver]}
    sheet.step(f"{receiver}'s best replies")
    sheet.remark(
        f"This is a signalling game: {sender} knows the type, and {receiver} sees only the "
        f"message. What {receiver} should do depends on the belief about the type."
    )
    sheet.add(Bullets([_replies_in_words(game, number, own) for number, own in regions.items()]))

    numbers = tree.own_sets[game.sender]
    candidates = [
        Behaviour.of(tree, dict(zip(numbers, moves, strict=True)))
        for moves in product(*(range(len(tree.sets[number].moves)) for number in numbers))
    ]
    count = 0
    for kind in ("separating", "pooling", "partly separating", "semi-separating"):
        if own := [candidate for candidate in candidates if game.kind(candidate) == kind]:
            sheet.step(f"{kind.capitalize()} candidates")
            count += sum(_try(sheet, game, candidate, regions) for candidate in own)
    confirm(count == len(found), "the candidates give all the pure equilibria")


def _best_replies(game: Signalling, number: int) -> dict[int, Region]:
    tree, regions = game.tree, {}
    columns = list(zip(*(tree.children[node] for node in tree.members[number]), strict=True))
    paid = [[tree.payoffs[leaf][game.receiver] for leaf in column] for column in columns]
    for reply, own in enumerate(paid):
        gains = [tuple(a - b for a, b in zip(other, own, strict=True)) for other in paid]
        if belief_or_mix(gains)[0]:
            regions[reply] = region_of(undominated({g: {number: k} for k, g in enumerate(gains)}))
    return regions


def _replies_in_words(game: Signalling, number: int, regions: dict[int, Region]) -> Inline:
    tree, clauses = game.tree, list[Inline]()
    for reply, move in enumerate(tree.sets[number].moves):
        if reply in regions:
            clauses.append(
                [Name(move), " is best with ", region_in_words(tree, number, regions[reply])]
            )
        else:
            clauses.append([Name(move), " is never best"])
    return [capitalised(at_place(tree, number)), ", ", joined(clauses, "; "), "."]


def _try(sheet: Sheet, game: Signalling, candidate: Behaviour, regions: Regions) -> int:
    """Write out one strategy of the sender, and count the equilibria that have it."""
    tree, replies, words = game.tree, {}, list[Inline]()
    reached = {k: bayes for k, _, bayes in places(candidate) if k in regions and bayes}
    for number in sorted(
        k for k in reached if not candidate.reach.keys().isdisjoint(tree.members[k])
    ):
        belief, moves = reached[number], tree.sets[number].moves
        replies[number] = [
            reply
            for reply, region in regions[number].items()
            if all(expected(belief, gains) <= 0 for gains in region.conditions)
        ]
        words += [" Bayes' rule gives ", belief_in_words(tree, number, belief)]
        best = either_of(moves[reply] for reply in replies[number])
        words.append([" ", at_place(tree, number), ", so the reply is ", best, "."])
    count, outcomes = 0, list[Inline]()
    for chosen in product(*replies.values()):
        play = dict(zip(replies, chosen, strict=True))
        found, reasons = _deviations(game, candidate.changed(play), regions)
        if any(len(own) > 1 for own in replies.values()):
            sure = {k: surely(move, len(tree.sets[k].moves)) for k, move in play.items()}
            reasons = ["Take ", play_in_words(tree, sure, -1), ". ", reasons]
        outcomes.append(reasons)
        count += found
    start: Inline = [Strong(["Suppose that ", signals_in_words(game, candidate), "."]), words]
    if len(outcomes) == 1:
        sheet.say(start, " ", outcomes)
    else:
        sheet.add(Paragraph(start), Bullets(outcomes))
    return count


def _deviations(game: Signalling, profile: Behaviour, regions: Regions) -> tuple[int, Inline]:
    """How many choices of replies to the unsent messages keep every type in line, and why."""
    tree, sender = game.tree, game.sender
    name = dict(zip(game.types, map(Name, tree.sets[0].moves), strict=True))
    now = {own: profile.worth[own][sender] for own in game.types}
    unsent = [k for k in regions if profile.reach.keys().isdisjoint(tree.members[k])]

    def temptation(node: int, payoff: Fraction) -> Inline:
        own = tree.parents[node]
        words: Inline = [
            ["type ", name[own], " gets "],
            payoff,
            [" from ", Name(tree.history(node)[-1]), ", more than "],
        ]
        return [words, now[own]] if payoff > now[own] else ""

    for node in (k for own in game.types for k in tree.children[own]):
        if tree.set_at[node] not in unsent and (
            why := temptation(node, profile.worth[node][sender])
        ):
            return 0, ["Then ", why, ". So this is no equilibrium."]
    paid = joined([["type ", name[own], " gets ", now[own]] for own in game.types], last=" and ")
    count, words = 1, list[Inline](["Then ", paid, "."])
    for number in unsent:
        clauses: list[Inline] = []
        deterring = 0
        for reply, region in regions[number].items():
            leaves = [(node, tree.children[node][reply]) for node in tree.members[number]]
            whys = (temptation(node, tree.payoffs[leaf][sender]) for node, leaf in leaves)
            move = Name(tree.sets[number].moves[reply])
            if why := next(filter(None, whys), ""):
                clauses.append([" If the reply is ", move, ", ", why, "."])
            else:
                held = region_in_words(tree, number, region)
                clauses.append(
                    [" The reply ", move, " tempts no type, and is best with ", held, "."]
                )
                deterring += 1
        message = Name(tree.history(tree.members[number][0])[-1])
        words += [" Nobody sends ", message, ", so the belief after it is free.", clauses]
        if not (count := count * deterring):
            return 0, [words, " So this is no equilibrium."]
    return count, [words, " No type gains by another message: ", Strong("an equilibrium"), "."]
