"""A worked solution for perfect Bayesian equilibria, which goes through the candidates."""

from ...base.words import abridged
from ...model.views import payoffs_in_brackets
from ...render import Bullets, Inline, Name, Paragraph, Strong
from ...render.document import joined
from ...teaching.derivation import Derivation, confirm
from ...teaching.sheet import Sheet, spelled_count
from ..behaviour import MOST_SETS_SHOWN, surely
from ..drawing import drawn
from ..solving.listing import order_of_moves, profile_in_words
from ..steps.explain import worked
from ..tree import Tree
from ..views import capitalised
from .assessment import CONCEPT, Assessment, expected
from .candidates import can_be_listed, go_through_candidates
from .equilibria import PerfectBayesian, perfect_bayesian
from .mixing import Mixing, can_be_derived, mixing_sets
from .search import path
from .wording import (
    DEFINITIONS,
    NAMES,
    at_place,
    belief_in_words,
    beliefs_in_words,
    node_labels,
    objection_in_words,
    play_in_words,
    region_in_words,
)

_MOST_CANDIDATES, _MOST_MIXED, _MOST_DRAWN = 16, 4, 4


def explain(tree: Tree, *, time_limit: float | None = None) -> Derivation:
    return worked(tree, lambda sheet: _write(sheet, tree), time_limit)


def _write(sheet: Sheet, tree: Tree) -> PerfectBayesian:
    found = perfect_bayesian(tree)
    if found.signalling:
        sheet.pose(
            "Find the perfect Bayesian equilibria, with their beliefs. Which are separating, and "
            "which pooling? Which pass the intuitive criterion?"
        )
    sheet.remark(DEFINITIONS[CONCEPT])
    if found.signalling and can_be_listed(found.signalling) and not found.pure.gaps:
        go_through_candidates(sheet, found.signalling, found.pure.found)
    else:
        _go_through_equilibria(sheet, found)
    if found.mixed and found.mixed.found:
        sheet.step("Mixed strategies")
        sheet.remark(
            "A player may mix only between moves that pay the same, and that fixes how the others "
            "must mix. These profiles give outcomes that no pure equilibrium has."
        )
        for own in found.mixed.found[:_MOST_MIXED]:
            _write_mixed(sheet, found, own)
    sheet.step("Answer")
    sheet.add(Paragraph(found.summary()), *found.listing(argued=True))
    outcomes: dict[object, Assessment] = {}
    for own in found.listed:
        outcomes.setdefault(path(own.profile), own)
    for own in list(outcomes.values())[:_MOST_DRAWN]:
        caption: Inline = [
            "An equilibrium that pays ",
            payoffs_in_brackets(own.profile.payoffs),
            ".",
        ]
        with sheet.aside():
            sheet.add(*drawn(tree, tree.show, caption, played=dict(enumerate(own.profile.weights))))
    return found


def _go_through_equilibria(sheet: Sheet, found: PerfectBayesian) -> None:
    among, kept, rejected = NAMES[found.pure.among], found.pure.found, found.pure.rejected
    count = spelled_count(len(kept) + len(rejected), f"pure {among} equilibrium", "such equilibria")
    sheet.step("Pure strategies")
    sheet.say(
        f"A perfect Bayesian equilibrium is a {among} equilibrium, so the candidates are those. ",
        f"{'We look at' if found.pure.gaps else 'The tree has'} {count.replace('such', 'pure')}.",
    )
    if not kept and not rejected:
        return
    sheet.remark(
        "Where play arrives, Bayes' rule fixes the belief, and the plan is best under it. What "
        "is left to ask is whether some belief makes the plan best where play never arrives."
    )
    lines = [_supported(own) for own in kept[:_MOST_CANDIDATES]]
    lines += [
        [profile_in_words(own.profile), " fails: ", objection_in_words(own), "."]
        for own in rejected[:_MOST_CANDIDATES]
    ]
    sheet.add(Bullets(abridged(lines, lambda line: line, total=len(kept) + len(rejected), most=99)))
    sheet.add(
        *order_of_moves(found.game, [own.profile for own in kept] + [o.profile for o in rejected])
    )


def _supported(own: Assessment) -> Inline:
    """What each plan that could gain off the path asks of the belief."""
    tree, words = own.profile.tree, [profile_in_words(own.profile), " passes."]
    for number, region in list(own.regions.items())[:MOST_SETS_SHOWN]:
        labels = node_labels(tree, number)
        words.append([" Play never arrives ", at_place(tree, number), ". "])
        for gains, moves in region.conditions.items():
            play = {k: surely(moves[k], len(tree.sets[k].moves)) for k in sorted(moves)}
            at_nodes = [
                [gain, " at ", Name(label)] for gain, label in zip(gains, labels, strict=True)
            ]
            words += ["Playing ", play_in_words(tree, play, number), " instead would gain "]
            words += [joined(at_nodes, last=" and "), ". "]
        words += [
            f"So {tree.mover(number)}'s plan is best with ",
            region_in_words(tree, number, region),
        ]
        words.append(".")
    return words


def _write_mixed(sheet: Sheet, found: PerfectBayesian, own: Assessment) -> None:
    """The equations that give the probabilities, and then that no other move is better."""
    profile, tree = own.profile, own.profile.tree
    numbers = sorted(number for number in own.beliefs if len(profile.weights[number]) > 1)
    if len(numbers) > MOST_SETS_SHOWN:
        sheet.say(profile_in_words(profile), ". ", joined(beliefs_in_words(own), " "))
        return
    lines = {number: _best_moves(own, number) for number in numbers}
    if can_be_derived(own):
        mixing, mixed = Mixing(sheet, own), mixing_sets(own)
        kind = f"a {found.signalling.kind(profile)} equilibrium" if found.signalling else "a mix"
        sure = {k: profile.weights[k] for k in numbers if k not in mixed}
        rest = [" Elsewhere play is ", play_in_words(tree, sure, -1), "."] if sure else ""
        sheet.say(Strong(f"Try {kind}."), " Suppose that ", mixing.supposition(), ".", rest)
        mixing.write()
        lines = {k: line for k, line in lines.items() if 0 in profile.weights[k]}
        lead: Inline = "The moves that are not played are no better."
    else:
        paid = payoffs_in_brackets(profile.payoffs)
        lead = ["In the one that pays ", paid, ", each move played is best."]
    if lines:
        sheet.say(lead, " ", joined(list(lines.values()), " "))


def _best_moves(own: Assessment, number: int) -> Inline:
    """The belief at a set, and what each move pays under it."""
    profile, tree = own.profile, own.profile.tree
    belief, nodes = own.beliefs[number], tree.members[number]
    player, moves = tree.sets[number].player, tree.sets[number].moves
    paid = [
        expected(belief, [profile.worth[tree.children[node][move]][player] for node in nodes])
        for move in range(len(moves))
    ]
    confirm(expected(profile.weights[number], paid) == max(paid), "the moves played are best")
    held: Inline = ["believes ", belief_in_words(tree, number, belief), ", and so "]
    earned: list[Inline] = [[x, " from ", Name(move)] for move, x in zip(moves, paid, strict=True)]
    return [
        [capitalised(at_place(tree, number)), f", {tree.mover(number)} "],
        [held if len(nodes) > 1 else "", "expects ", joined(earned, last=" and "), "."],
    ]
