"""The findings about a finitely repeated game, as pieces of documents."""

from collections.abc import Sequence
from fractions import Fraction

from ...base.options import option
from ...base.printing import approximately
from ...base.words import MOST_LISTED, abridged, plural
from ...model.game import Game
from ...model.views import left_out, payoffs_in_brackets, with_decimal
from ...render import Block, Bullets, Inline, Math, Paragraph, Strong, Table
from ...render.document import joined
from .horizon import Horizon, Move
from .plans import Plan

_MOST_ROUNDS_SHOWN = 3


def amount(number: Fraction) -> Inline:
    """Discounting soon makes a fraction too long to read. The JSON has it in full."""
    if number.denominator >= 10**6:
        return f"about {approximately(number)}"
    return with_decimal(number)


def amounts(numbers: Sequence[Fraction]) -> Inline:
    return joined(list(map(amount, numbers)))


def in_brackets(numbers: Sequence[Fraction]) -> Inline:
    return payoffs_in_brackets(list(map(amount, numbers)))


def moves_in_words(moves: Sequence[Move], last: str = " and ") -> Inline:
    shown = abridged(moves, Move.in_words)
    return joined(shown, last=last if len(moves) <= MOST_LISTED else None)


def setting(horizon: Horizon) -> Paragraph:
    return Paragraph([rounds_in_words(horizon), " We take ", equilibria_in_words(horizon)])


def rounds_in_words(horizon: Horizon) -> Inline:
    discount: Inline = "with no discount"
    if horizon.discount != 1:
        discount = ["with the discount factor ", Math("δ =", horizon.discount)]
    return [f"The game is played for {plural(horizon.rounds, 'round')}, ", discount, "."]


def equilibria_in_words(horizon: Horizon) -> Inline:
    kind: Inline = "in pure strategies."
    if horizon.mixed:
        kind = [
            "that play in each round either pure actions or the mixed stage equilibrium ",
            [moves_in_words(horizon.mixed, " or "), ", whose outcome is then ignored."],
        ]
    return ["the subgame-perfect equilibria ", kind]


def no_equilibrium() -> Paragraph:
    return Paragraph(
        "There is none: the last round must be an equilibrium of the stage game, which has no "
        f"pure one. With {option('--mixed', 'mixed=True')} its mixed ones may be played."
    )


def each_payoff(plans: Sequence[Plan]) -> list[Block]:
    rows: list[list[Inline]] = [["Totals", "A path of play"]]
    rows += [[amounts(plan.payoffs), plan.in_words()] for plan in plans]
    lead = f"The equilibria give {plural(len(plans), 'pair')} of totals:"
    return [Paragraph(lead), Table(rows, header_columns=0, align="ll")]


def in_short(first: Sequence[Plan], paying: Sequence[Plan]) -> list[Block]:
    """The outcomes of the first round, and the totals."""
    moves = moves_in_words([plan.move for plan in first], " or ")
    totals = joined([in_brackets(plan.payoffs) for plan in paying], last=" or ")
    return [
        Paragraph(["The first round is ", Strong(moves), ". The totals are ", Strong(totals), "."])
    ]


def worst_totals(game: Game, worst: Sequence[tuple[Fraction, Fraction]]) -> Paragraph:
    clauses = [
        [amount(low) if low == high else ["between ", amount(low), " and ", amount(high)], " for "]
        for low, high in worst
    ]
    named = [[clause, player] for clause, player in zip(clauses, game.players, strict=True)]
    return Paragraph(["The worst total is ", joined(named, ", and "), "."])


def first_rounds(
    plans: Sequence[Plan], undecided: Sequence[Move], *, complete: bool
) -> list[Block]:
    rows: list[list[Inline]] = [["First round", "Totals", "Then"]]
    for plan in plans[:MOST_LISTED]:
        rest = plan.following.in_words() if plan.following else "the game ends"
        rows.append([plan.move.in_words(), amounts(plan.payoffs), rest])
    best = "a plan whose totals have the largest sum" if complete else "a plan"
    blocks: list[Block] = [
        Paragraph(f"These can be played in the first round, each with {best}:"),
        Table(rows, header_columns=0, align="lll"),
        *left_out(len(plans) - MOST_LISTED),
    ]
    if undecided:
        blocks.append(
            Paragraph(["Undecided for the first round: ", moves_in_words(undecided), "."])
        )
    return blocks


def punishments(horizon: Horizon, by_round: Sequence[Sequence[Plan]]) -> list[Block]:
    """The answers to deviations: in one sentence if each repeats one move, else round by round."""
    if not by_round:
        return []
    players = horizon.game.players
    used = [{move for own in by_round for move in own[i].path} for i in (0, 1)]
    if all(len(moves) == 1 for moves in used):
        first, second = (moves.pop().in_words() for moves in used)
        words: Inline = ["After a deviation, they play ", first, " to the end."]
        if first != second:
            words = [
                [f"After a deviation by {players[0]} they play ", first, " to the end, "],
                [f"and after one by {players[1]} they play ", second, "."],
            ]
        return [Paragraph(words)]
    items = [
        [f"{player} deviates in round {k}: ", plan.in_words(), "."]
        for k, own in enumerate(by_round[:_MOST_ROUNDS_SHOWN], 1)
        for player, plan in zip(players, own, strict=True)
    ]
    lead = "A deviation, even from a punishment, is answered by the deviator's worst plan:"
    return [
        Paragraph(lead),
        Bullets(items),
        *left_out(len(by_round) - _MOST_ROUNDS_SHOWN, "rounds"),
    ]
