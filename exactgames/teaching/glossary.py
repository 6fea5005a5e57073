"""The terms of game theory, each with the line that defines it at its first use.

Put one in a block's text, as it is or in another form: `["one ", NASH_EQUILIBRIUM, ", two ",
NASH_EQUILIBRIUM("equilibria")]`. `define` makes more. docs/reference/glossary.md repeats them.
"""

from ..render import Math, Strong, Term


def define(sentence: str) -> Term:
    """From a sentence in which the term stands between asterisks. A $formula$ may follow it."""
    before, name, after = sentence.split("*")
    rest = [Math(part) if k % 2 else part for k, part in enumerate(after.split("$"))]
    return Term(name[0].lower() + name[1:] if not before else name, [before, Strong(name), rest])


MIXED_STRATEGY = define(
    "A *mixed strategy*, or mix, picks a pure strategy at random, with given probabilities."
)
SUPPORT = define("The *support* of a mix is the set of strategies that it plays at all.")
VALUE = define(
    "The *value* is the payoff that the row player can guarantee on average, and that the column "
    "player can keep the row player from exceeding."
)
OPTIMAL = define("A strategy is *optimal* if it secures the value whatever the opponent does.")
SADDLE_POINT = define(
    "A *saddle point* is an entry that is the least in its row and the greatest in its column."
)
STRICTLY_DOMINATED = define(
    "A strategy is *strictly dominated* by one that pays more, whatever the others do."
)
WEAKLY_DOMINATED = define(
    "A strategy is *weakly dominated* by one that never pays less and sometimes pays more."
)
DOMINANT = define("A strategy is *dominant* if it dominates each of the player's other strategies.")
BEST_REPLY = define(
    "A *best reply* is a strategy that pays the most against what the others are playing."
)
NASH_EQUILIBRIUM = define(
    "A *Nash equilibrium* is a strategy for each player such that nobody gains by changing alone."
)
EXTREME_EQUILIBRIUM = define(
    "An *extreme equilibrium* is a corner of a convex set of equilibria; an isolated one counts."
)
PARETO_EFFICIENT = define(
    "An outcome is *Pareto efficient* if no other pays someone more and nobody less."
)
DEGENERATE = define(
    "A game is *degenerate* if some mix of $k$ strategies has more than $k$ pure best replies."
)
SYMMETRY = define(
    "A *symmetry* is a reordering of the rows and the columns that changes no entry of the table."
)
SUBGAME = define(
    "A *subgame* is all of the tree from some node on, if that cuts no player's information set."
)
SUBGAME_PERFECT = define(
    "An equilibrium is *subgame perfect* if it is a Nash equilibrium of every subgame, whether "
    "play gets there or not."
)
INFORMATION_SET = define(
    "An *information set* holds nodes that the player who moves there cannot tell apart."
)
BAYES_RULE = define(
    "By *Bayes' rule*, a state's probability given what is known is its prior probability, divided "
    "by that of all the states that fit what is known."
)
BAYESIAN_NASH = define(
    "In a *Bayesian Nash equilibrium* each type of each player makes a best reply, on average over "
    "what that type believes."
)
CORRELATED_EQUILIBRIUM = define(
    "A *correlated equilibrium* is a distribution over outcomes such that no player, on hearing "
    "their own part of the outcome, gains by playing something else."
)
COARSE_CORRELATED_EQUILIBRIUM = define(
    "A *coarse correlated equilibrium* is a distribution over outcomes such that no player gains "
    "by choosing, before the draw, to play one strategy whatever is drawn."
)
EVOLUTIONARILY_STABLE = define(
    "A mix is *evolutionarily stable* if, in a population that plays it, any small enough group "
    "of mutants earns less than the rest."
)
REPLICATOR_DYNAMICS = define(
    "In the *replicator dynamics*, each strategy's share of a population grows at the rate by "
    "which its payoff exceeds the average."
)
PERFECT = define(
    "An equilibrium is *trembling-hand perfect* if its strategies are best replies to mixes that "
    "play everything, and that come as near to it as we like."
)
RATIONALIZABLE = define(
    "A strategy is *rationalizable* if it is a best reply to a belief about the others in which "
    "they play only rationalizable strategies."
)
