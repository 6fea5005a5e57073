"""The worked solution of a repeated game: follow the strategy, or deviate and be answered."""

from ...render import Inline, Math, Strong
from ...render.document import joined
from ...teaching.derivation import Derivation
from ...teaching.glossary import define
from ...teaching.sheet import Sheet
from ..argument import Argument
from ..pair import RepeatedPair, verdict_blocks
from ..standard import StandardStrategies, table_blocks
from ..views import strategies_in_words
from .deviations import write_argument, write_nash, write_perfection
from .payoffs import write_feasible, write_following, write_machines

DISCOUNT_FACTOR = define(
    "The *discount factor* is what a payoff of 1 in the next round is worth in this one."
)


def explain_repeated(result: RepeatedPair | StandardStrategies) -> Derivation:
    """The worked solution of a pair. For the standard strategies: of grim, and then their table."""
    pair = result if isinstance(result, RepeatedPair) else result["grim"]
    sheet = Sheet()
    sheet.add(*pair.game.document().blocks)
    sheet.say(
        "It is repeated for ever, and both players see the actions of every round. ",
        ["They have the same ", DISCOUNT_FACTOR, " ", Math("δ"), ", with ", Math("0 ≤ δ < 1"), "."],
    )
    sheet.say(joined([*strategies_in_words(pair.play), *pair._terms], " "))
    argument = Argument.of(pair.play, pair.subgame_perfect)
    write_machines(sheet, pair.play, always=not argument)
    at: Inline = "" if pair.discount is None else [" Are they at ", Math("δ =", pair.discount), "?"]
    sheet.pose(
        ["For which ", Math("δ"), " are these strategies a Nash equilibrium, and for which are "],
        ["they subgame perfect?", at],
    )
    if argument:
        write_argument(sheet, pair, argument)
    else:
        write_following(sheet, pair)
        write_nash(sheet, pair)
        write_perfection(sheet, pair)
    sheet.step("Answer")
    nash, perfect = pair.nash.in_words(), pair.subgame_perfect.in_words()
    answer: Inline = ["a Nash equilibrium for ", nash, ", and subgame perfect for ", perfect]
    if pair.nash == pair.subgame_perfect:
        answer = ["a Nash equilibrium, and subgame perfect, for ", nash]
    is_sharp = argument and pair.nash == pair.subgame_perfect and pair.nash and pair.nash.deviations
    otherwise: Inline = [" For any other ", Math("δ"), ", a deviation pays."] if is_sharp else ""
    sheet.say(Strong(["The strategies are ", answer]), ".", otherwise)
    sheet.add(*verdict_blocks(pair))
    with sheet.aside():
        if isinstance(result, StandardStrategies):
            sheet.step("Other strategies")
            sheet.say("The same steps give this, when both players use a standard strategy:")
            sheet.add(*table_blocks(result))
        write_feasible(sheet, pair)
    return Derivation(pair.game.title, tuple(sheet.blocks), pair.certificate)
