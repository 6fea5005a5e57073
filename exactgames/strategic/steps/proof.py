"""What a full sheet ends with: the payoff against every pure reply, in the whole game."""

from collections.abc import Sequence
from fractions import Fraction

from ...base.numbers import write_number, write_numbers
from ...base.words import MOST_LISTED
from ...model.assurance import Statement, assurance
from ...model.certify import certify
from ...model.game import Game
from ...model.result import Result
from ...model.strategy import MixedStrategy
from ...model.views import MOST_ROWS, mix_in_words, who_plays_what
from ...render import Equations, Inline, Name, Strong, Table
from ...render.document import Equation, joined
from ...teaching.derivation import confirm
from ...teaching.glossary import NASH_EQUILIBRIUM, OPTIMAL, VALUE
from ...teaching.sheet import Mixes, Sheet, weighted_sum
from ..cells import outcome_name
from ..profiles import Equilibrium, certify_equilibria, equilibria_claim, pure_payoffs

_MOST_PROVED = 5
# Up to this many terms and replies, the sums are written out.
_MOST_SUMMED = 5
_MOST_IN_A_SENTENCE, _MOST_IN_A_ROW = 3, 10


def prove_value(sheet: Sheet, game: Game, mixes: Mixes, value: Fraction) -> None:
    """Show that both mixes guarantee the value of a zero-sum game."""
    first, second = game.players
    floors = [-payoff for payoff in pure_payoffs(game, 1, [mixes[0]])]
    ceilings = pure_payoffs(game, 0, [mixes[1]])
    confirm(min(floors) == value == max(ceilings), "both strategies guarantee the value")
    sheet.step("Proof")
    columns = list(zip(*game.matrix(0), strict=True))
    claim = f"In the whole game, {first}'s strategy earns at least "
    sheet.say(claim, value, " against every column", _ending(floors))
    _against(sheet, game.strategies[1], mixes[0], columns, floors, first)
    sheet.say(
        f"{second}'s strategy concedes at most ", value, " against every row", _ending(ceilings)
    )
    _against(sheet, game.strategies[0], mixes[1], game.matrix(0), ceilings, first)
    sheet.say(
        "A mixed reply yields an average of these, so it can do no better. Hence the ",
        [VALUE, " is ", value, " and both strategies are ", OPTIMAL, "."],
    )
    if max(game.shape) > MOST_ROWS:
        minimax = {"kind": "minimax", "value": write_number(value)}
        witness = {"row": write_numbers(mixes[0]), "col": write_numbers(mixes[1])}
        both = Statement("these strategies guarantee the value", minimax, witness)
        proof = certify(game, minimax, witness)
        sheet.say("The payoffs are too many to show. ", assurance([both], [proof]))


def _ending(payoffs: Sequence[Fraction]) -> str:
    """A sentence's end: a colon if the payoffs will be shown."""
    return ":" if len(payoffs) <= MOST_ROWS else "."


def _against(
    sheet: Sheet,
    replies: Sequence[str],
    mix: MixedStrategy,
    payoffs: Sequence[Sequence[Fraction]],
    totals: Sequence[Fraction],
    payee: str,
) -> None:
    if 1 < len(mix.support) <= _MOST_SUMMED and len(replies) <= _MOST_SUMMED:
        lines: list[Equation] = [
            (weighted_sum(mix, entries), "=", total, ["against ", Name(label)])
            for label, entries, total in zip(replies, payoffs, totals, strict=True)
        ]
        sheet.add(Equations(lines))
    elif len(replies) <= MOST_ROWS:
        _in_rows(sheet, [["against", *map(Name, replies)], [f"{payee} gets", *totals]])


def _in_rows(sheet: Sheet, rows: Sequence[Sequence[Inline]]) -> None:
    for start in range(1, len(rows[0]), _MOST_IN_A_ROW):
        sheet.add(Table([[row[0], *row[start : start + _MOST_IN_A_ROW]] for row in rows]))


def prove_equilibria(sheet: Sheet, game: Game, found: Sequence[Equilibrium]) -> None:
    """Write out the proof for the first few of `found`, and leave the rest to a certificate."""
    sheet.step("Proof")
    sheet.say(
        "Here is what each pure strategy of the whole game earns when the others keep to theirs. ",
        "Every strategy that is played earns the most, and a mix earns an average. So nobody ",
        ["gains by changing, and we have a ", NASH_EQUILIBRIUM, "."],
    )
    is_short = len(found) <= MOST_LISTED and max(game.shape) <= _MOST_IN_A_ROW
    shown = found[: _MOST_PROVED if is_short else 1]
    for item in shown:
        line: list[Inline] = [Strong([_in_words(game, item), "."])]
        if max(game.shape) > _MOST_IN_A_SENTENCE:
            sheet.say(line)
        for player, (name, mix) in enumerate(zip(game.players, item.strategies, strict=True)):
            others = [*item.strategies[:player], *item.strategies[player + 1 :]]
            earnings, payoff = pure_payoffs(game, player, others), item.payoffs[player]
            confirm(max(earnings) == payoff, "no deviation gains")
            if len(mix) > MOST_ROWS:
                sheet.say(f"None of {name}'s {len(mix):,} strategies earns more than ", payoff, ".")
            elif max(game.shape) > _MOST_IN_A_SENTENCE:
                _in_rows(sheet, [[name, *map(Name, mix.labels)], ["earns", *earnings]])
            else:
                parts: list[Inline] = [
                    [earned, " from ", Name(label)]
                    for earned, label in zip(earnings, mix.labels, strict=True)
                ]
                line += [f" {name} earns ", joined(parts, last=" and "), "."]
        if max(game.shape) <= _MOST_IN_A_SENTENCE:
            sheet.add_item(line)
    if others_count := len(found) - len(shown):
        rest = "last one" if others_count == 1 else f"other {others_count:,}"
        sheet.say(f"The same holds for the {rest}. ", _all_checked(game, found))


def _all_checked(game: Game, found: Sequence[Equilibrium]) -> str:
    if isinstance(found, Result):
        # There may be millions of pure ones, which have their certificate.
        return assurance(found.statements, found.certificates)
    each = Statement("each is an equilibrium", equilibria_claim(found))
    return assurance([each], [certify_equilibria(game, found)])


def _in_words(game: Game, item: Equilibrium) -> Inline:
    if item.is_pure:
        return outcome_name(game, tuple(mix.support[0] for mix in item.strategies))
    return joined(who_plays_what(game.players, map(mix_in_words, item.strategies)), "; ")
