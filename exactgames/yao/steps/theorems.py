"""From von Neumann's minimax theorem, by Loomis's, to Yao's principle."""

from ...render import Equations, Math
from ...render.mathematics import Expression, Text, Under
from ...teaching.sheet import Sheet


def write_theorems(sheet: Sheet) -> None:
    _von_neumann(sheet)
    _loomis(sheet)
    _yao(sheet)


def _min_max(ours: str, theirs: str) -> Expression:
    """The cost if we choose first, and then the adversary does."""
    return [Under("min", ours), Under("max", theirs), f"C({ours}, {theirs})"]


def _max_min(ours: str, theirs: str) -> Expression:
    """The cost if the adversary chooses first, and then we do."""
    return [Under("max", theirs), Under("min", ours), f"C({ours}, {theirs})"]


def _von_neumann(sheet: Sheet) -> None:
    sheet.step("Von Neumann's minimax theorem")
    sheet.say(
        ["Let ", Math("p"), " be a mix of algorithms and ", Math("q"), " a distribution of "],
        "inputs. Drawn independently, they give the expected cost",
    )
    expected: Expression = [Under("∑", "A"), Under("∑", "x"), "p(A) q(x) C(A, x)"]
    sheet.add(Equations([("C(p, q)", "=", expected)]))
    sheet.say("In any finite zero-sum game, it does not matter who announces a mix first:")
    sheet.add(Equations([(_min_max("p", "q"), "=", _max_min("p", "q"))]))


def _loomis(sheet: Sheet) -> None:
    sheet.step("Loomis's theorem")
    sheet.say(
        ["Once ", Math("p"), " is fixed, ", Math("C(p, q)"), " is an average of the costs "],
        [Math("C(p, x)"), ", and an average never exceeds its largest term. So whoever moves "],
        "second needs no coins: the adversary can answer with one input, and in the same way we ",
        ["can answer ", Math("q"), " with one algorithm."],
    )
    sheet.add(Equations([(_min_max("p", "x"), "=", _max_min("A", "q"))]))
    sheet.say(
        "The left side is the randomised cost: the expected cost of the best randomised algorithm ",
        "on its worst input.",
    )


def _yao(sheet: Sheet) -> None:
    sheet.step("Yao's principle")
    sheet.say(
        ["Any one ", Math("q"), " gives at most the right side, and any one ", Math("p")],
        " at least the left side. So for every such pair,",
    )
    lower: Expression = [Under("min", "A"), "C(A, q)"]
    between: Expression = [Text("randomised cost"), "≤", Under("max", "x"), "C(p, x)"]
    sheet.add(Equations([(lower, "≤", between)]))
    sheet.say(
        "To bound every randomised algorithm from below, it is enough to pick one distribution ",
        "and to bound the deterministic algorithms on it. The best pair makes the two ends equal.",
    )
