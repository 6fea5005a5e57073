"""The sheet that sets a game as an exercise. It drops the title, which may hint at the answer."""

from ..model.kinds import default_concept_of, has_one_value, kind_of
from ..model.requirements import as_any_game
from ..render import Displayable, Paragraph, Strong
from .derivation import Derivation
from .parts import Only

ALL_EQUILIBRIA = "Find all Nash equilibria, pure and mixed."
VALUE_AND_STRATEGIES = "Find the value of the game, and an optimal strategy for each player."
_BY_CONCEPT = {
    "nash": ALL_EQUILIBRIA,
    "subgame-perfect": "Find the subgame-perfect equilibria.",
    "perfect-bayesian": "Find the perfect Bayesian equilibria, with their beliefs.",
    "correlated": "Find a correlated equilibrium with the largest total payoff.",
    "coarse-correlated": "Find a coarse correlated equilibrium with the largest total payoff.",
    "rationalizable": "Find each player's rationalizable strategies.",
    "perfect": "Find all Nash equilibria, and decide which are trembling-hand perfect.",
    "ess": "Find all evolutionarily stable strategies.",
}
# What Nash equilibrium comes to in the kinds of game that are not tables.
_BY_KIND = {
    "Bayesian game": "Find the Bayesian Nash equilibria.",
    "continuous": "Find the Nash equilibria in pure strategies.",
    "binary-choice game": "Find the pure Nash equilibria, and the symmetric mixed ones.",
}


def question_of(key: Derivation, game: object, concept: str | None) -> Derivation:
    """The sheet that `key` answers: the one that it poses itself, or else the usual one."""
    posed = Derivation("", key.parts, edition="question")
    if posed.blocks:
        return posed
    return question_sheet(as_any_game(game, "explain"), concept)


def question_sheet(game: Displayable, concept: str | None = None) -> Derivation:
    """The game, and the usual question about it under a solution concept."""
    question = Paragraph([Strong("Question."), " ", _usual_question(game, concept)])
    blocks = [*game.document().blocks, question]
    return Derivation("", [Only("question", each) for each in blocks], edition="question")


def _usual_question(game: Displayable, concept: str | None = None) -> str:
    kind = kind_of(game)
    concept = concept or default_concept_of(game)
    words = _BY_CONCEPT[concept]
    if concept == "nash":
        has_value = kind in ("table", "parametric") and has_one_value(game)
        words = VALUE_AND_STRATEGIES if has_value else _BY_KIND.get(kind, words)
    if getattr(game, "parameters", ()):
        words += " Say how the answer depends on the parameters."
    return words
