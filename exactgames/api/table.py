"""The one table from a question and a kind of game to the function that answers it.

Whatever can be asked about says its `kind`. A function's module is imported on first use, so that
no command pays for a subject that it does not need.

A question about a solution concept is "solve correlated", and so on. The plain "solve" is about the
game's `default_concept`, which is Nash equilibrium unless it names another.
"""

from collections.abc import Callable
from importlib import import_module
from inspect import getfullargspec
from typing import Any

from ..base.errors import InputError
from ..base.options import option
from ..base.words import clip
from ..model.kinds import default_concept_of, kind_of
from ..model.requirements import as_any_game
from ..render.displayable import has_decimals, with_decimals

CONCEPTS = (
    "nash",
    "subgame-perfect",
    "perfect-bayesian",
    "sequential",
    "correlated",
    "coarse-correlated",
    "rationalizable",
    "perfect",
    "ess",
)

_KINDS = {
    "table": "a table",
    "parametric": "a table with parameters",
    "tree": "a tree",
    "parametric tree": "a tree with parameters",
    "Bayesian game": "a Bayesian game",
    "continuous": "a game in formulas",
    "binary-choice game": "a game of many players with two actions",
    "repeated": "a repeated game",
    "finitely repeated": "a finitely repeated game",
    "collusion": "a repeated game in formulas",
    "yao": "a problem for Yao's principle",
}

ANSWERS = {
    # Tables of numbers
    ("solve", "table"): "strategic.solve:solve",
    ("explain", "table"): "strategic.explain:explain",
    ("check", "table"): "marking.check:check",
    ("eliminate", "table"): "strategic.dominance.elimination:eliminate",
    ("minimax", "table"): "strategic.zero_sum.minimax:minimax",
    ("most_even", "table"): "strategic.zero_sum.most_even:most_even",
    ("equilibria", "table"): "strategic.nash.equilibria:equilibria",
    ("symmetric_equilibria", "table"): "strategic.nash.symmetric:symmetric_equilibria",
    ("dumps", "table"): "formats.writing:dumps",
    # Tables with parameters
    ("solve", "parametric"): "symbolic.solutions:solve",
    ("explain", "parametric"): "symbolic.steps:explain",
    ("check", "parametric"): "symbolic.marking:check",
    ("eliminate", "parametric"): "symbolic.elimination:eliminate",
    ("minimax", "parametric"): "symbolic.solutions:minimax",
    ("equilibria", "parametric"): "symbolic.solutions:equilibria",
    ("symmetric_equilibria", "parametric"): "symbolic.solutions:symmetric_equilibria",
    ("dumps", "parametric"): "symbolic.writing:dumps",
    # Other solution concepts of tables
    ("solve correlated", "table"): "strategic.correlated.equilibria:solve",
    ("explain correlated", "table"): "strategic.correlated.steps:explain",
    ("check correlated", "table"): "strategic.correlated.marking:check",
    ("solve coarse-correlated", "table"): "strategic.correlated.equilibria:solve_coarse",
    ("explain coarse-correlated", "table"): "strategic.correlated.steps:explain_coarse",
    ("check coarse-correlated", "table"): "strategic.correlated.marking:check_coarse",
    ("solve ess", "table"): "strategic.evolution.stable:solve",
    ("explain ess", "table"): "strategic.evolution.steps:explain",
    ("check ess", "table"): "strategic.evolution.stable:check",
    ("solve perfect", "table"): "strategic.perfection.perfect:solve",
    ("explain perfect", "table"): "strategic.perfection.steps:explain",
    ("check perfect", "table"): "strategic.perfection.perfect:check",
    ("solve rationalizable", "table"): "strategic.rationalizable.strategies:solve",
    ("explain rationalizable", "table"): "strategic.rationalizable.steps:explain",
    ("check rationalizable", "table"): "strategic.rationalizable.strategies:check",
    ("solve ess", "parametric"): "symbolic.stability:solve",
    ("explain ess", "parametric"): "symbolic.stability:explain",
    ("check ess", "parametric"): "symbolic.stability:check",
    # Trees
    ("solve", "tree"): "extensive.solving.solve:solve",
    ("solve nash", "tree"): "extensive.solving.nash:solve",
    ("explain", "tree"): "extensive.steps.explain:explain",
    ("explain nash", "tree"): "extensive.steps.explain:explain_nash",
    ("check", "tree"): "extensive.marking:check",
    ("check nash", "tree"): "extensive.marking:check_nash",
    ("solve", "parametric tree"): "extensive.solving.cases:solve",
    ("solve nash", "parametric tree"): "extensive.solving.cases:solve_nash",
    ("explain", "parametric tree"): "extensive.steps.parametric:explain",
    ("explain nash", "parametric tree"): "extensive.steps.parametric:explain_nash",
    ("dumps", "tree"): "extensive.writing:dumps",
    ("dumps", "parametric tree"): "extensive.writing:dumps",
    ("preview", "tree"): "extensive.writing:preview",
    ("preview", "parametric tree"): "extensive.writing:preview",
    # Beliefs, and the parameters' values for which a profile is an equilibrium
    ("solve perfect-bayesian", "tree"): "extensive.beliefs.equilibria:solve",
    ("explain perfect-bayesian", "tree"): "extensive.beliefs.steps:explain",
    ("check perfect-bayesian", "tree"): "extensive.beliefs.marking:check",
    ("check sequential", "tree"): "extensive.beliefs.marking:check_sequential",
    ("check", "parametric tree"): "extensive.beliefs.parametric:check",
    ("check nash", "parametric tree"): "extensive.beliefs.parametric:check_nash",
    ("check perfect-bayesian", "parametric tree"): "extensive.beliefs.parametric:check_bayesian",
    # Bayesian games. A claim about one is marked as a claim about its tree.
    ("solve", "Bayesian game"): "extensive.bayesian.solve:solve",
    ("explain", "Bayesian game"): "extensive.bayesian.steps:explain",
    ("dumps", "Bayesian game"): "extensive.bayesian.notation:dumps",
    # What a profile pays, and what deviations gain
    ("evaluate", "table"): "strategic.evaluation:evaluate",
    ("evaluate", "tree"): "extensive.evaluation:evaluate",
    ("evaluate", "Bayesian game"): "extensive.evaluation:evaluate",
    ("evaluate", "parametric"): "strategic.evaluation:refuse_parameters",
    ("evaluate", "parametric tree"): "strategic.evaluation:refuse_parameters",
    # Games in formulas
    ("solve", "continuous"): "continuous.solving.solution:solve",
    ("solve subgame-perfect", "continuous"): "continuous.solving.solution:solve",
    ("explain", "continuous"): "continuous.steps.explain:explain",
    ("check", "continuous"): "continuous.marking:check",
    ("repeat", "continuous"): "continuous.cartels.solve:collusion",
    ("dumps", "continuous"): "continuous.files:dumps",
    # Many players with two actions
    ("solve", "binary-choice game"): "binary_choice.solve:solve",
    ("explain", "binary-choice game"): "binary_choice.steps:explain",
    ("check", "binary-choice game"): "binary_choice.marking:check",
    ("dumps", "binary-choice game"): "binary_choice.notation:dumps",
    # Tables that are repeated: by the standard strategies, by one pair, or for some rounds
    ("repeat", "table"): "repeated.standard:standard_strategies",
    ("repeat", "parametric"): "repeated.standard:standard_strategies",
    ("repeat --row", "table"): "repeated.pair:repeat",
    ("repeat --row", "parametric"): "repeated.pair:repeat",
    ("repeat --rounds", "table"): "repeated.finite.solve:finitely_repeated",
    ("repeat --rounds", "parametric"): "repeated.finite.solve:finitely_repeated",
    ("check --threshold", "table"): "repeated.marking:check_nash",
    ("check --threshold", "parametric"): "repeated.marking:check_nash",
    ("check --threshold subgame-perfect", "table"): "repeated.marking:check",
    ("check --threshold subgame-perfect", "parametric"): "repeated.marking:check",
    ("check --threshold", "continuous"): "continuous.cartels.marking:check",
    ("check --threshold subgame-perfect", "continuous"): "continuous.cartels.marking:check",
    # Question files, which hold games of any kind
    ("solve", "question file"): "api.classes:solve_quiz",
    ("explain", "question file"): "api.classes:explain_quiz",
    ("dumps", "question file"): "api.classes:dumps_quiz",
    # Results that have worked steps of their own
    ("explain", "repeated"): "repeated.steps.explain:explain_repeated",
    ("explain", "finitely repeated"): "repeated.finite.steps:explain_finite",
    ("explain", "collusion"): "continuous.cartels.steps:explain_collusion",
    ("explain", "yao"): "yao.steps.explain:explain_yao",
}


def ask(question: str, subject: object, /, *, concept: str | None = None, **options: object) -> Any:
    """The answer, from the function for this kind of subject.

    A function declares only the options that it honours. Any other is refused, unless it is None
    or False. Without `certify`, a function is taken to certify all that it can, and
    without `executor` it works in this process.
    """
    subject = as_any_game(subject, question)
    if (tree := getattr(subject, "tree", None)) and question == "check":
        subject, concept = with_decimals(tree, has_decimals(subject)), concept or "nash"
    function = _function(question, subject, concept)
    given = {name: value for name, value in options.items() if value is not None}
    declared = getfullargspec(function)
    for name in (
        [] if declared.varkw else sorted(given.keys() - {*declared.args[1:], *declared.kwonlyargs})
    ):
        if given.pop(name) is not False and name not in ("certify", "executor"):
            shown = option(f"--{name.replace('_', '-')}", f"`{name}`")
            about = f"the concept {concept}" if concept else _in_words(subject)
            raise InputError(f"{question} takes no {shown} for {about}")
    return function(subject, **given)


def concepts(question: str, subject: object) -> list[str]:
    """The concepts in whose sense the question can be asked of this kind of subject."""
    kind, default = kind_of(subject), default_concept_of(subject)
    return [own for own in CONCEPTS if own == default or (f"{question} {own}", kind) in ANSWERS]


def options_of(question: str, subject: object, concept: str | None) -> list[str]:
    """The names of those that the answering function declares."""
    declared = getfullargspec(_function(question, subject, concept))
    return [*declared.args[1:], *declared.kwonlyargs]


def _in_words(subject: object) -> str:
    """Such as "a tree with parameters"."""
    return _KINDS.get(kind_of(subject), f"a {type(subject).__name__}")


def _function(question: str, subject: object, concept: str | None) -> Callable[..., Any]:
    kind, default = kind_of(subject), default_concept_of(subject)
    if (question, kind) not in ANSWERS and hasattr(subject, "strategic_form"):
        table = option("--strategic full", "its strategic_form()")
        raise InputError(
            f"{question} is for tables, and this is {_in_words(subject)}: give {table}"
        )
    if (question, kind) not in ANSWERS and kind == "question file":
        marking = option("check --answers", "mark")
        raise InputError(
            f"{question} is for one game. A question file goes to solve, explain or {marking}"
        )
    if (question, kind) not in ANSWERS and kind == "continuous":
        raise InputError(f"{question} is for tables: a line such as 'grid 1/2' makes one")
    if (question, kind) not in ANSWERS and kind == "parametric":
        values = option("--at", "game.at(...)")
        raise InputError(f"{question} needs numbers: give the parameters values with {values}")
    if (question, kind) not in ANSWERS:
        raise InputError(f"{question} takes a Game, not {_in_words(subject)}")
    asked = question if concept in (None, default) else f"{question} {concept}"
    if kind == "continuous" and asked == f"{question} nash":
        raise InputError(
            "with stages, only subgame-perfect equilibria are found, and each is a Nash "
            "equilibrium: leave out the concept. For those that rest on empty threats, type a tree "
            "with a few of the choices. For choices made at once, take out the 'then' lines"
        )
    if not (place := ANSWERS.get((asked, kind))):
        raise InputError(
            f"{question} has no concept '{clip(concept)}' for {_in_words(subject)}, "
            f"only {', '.join(concepts(question, subject))}"
        )
    module, _, name = place.partition(":")
    function: Callable[..., Any] = getattr(import_module(f"..{module}", __package__), name)
    return function
