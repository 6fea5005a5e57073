// The words of menus and fields. Which of them apply to a game is for the server to say.

export const KINDS = {
  table: "Tables",
  parametric: "Tables with parameters",
  tree: "Trees",
  "parametric tree": "Trees with parameters",
  "Bayesian game": "Bayesian games",
  continuous: "Formulas",
  "binary-choice game": "Many players",
};

export const CONCEPTS = {
  nash: "Nash equilibrium",
  "subgame-perfect": "Subgame perfect",
  "perfect-bayesian": "Perfect Bayesian",
  sequential: "Sequential",
  correlated: "Correlated",
  "coarse-correlated": "Coarse correlated",
  rationalizable: "Rationalizable",
  perfect: "Trembling-hand perfect",
  ess: "Evolutionarily stable",
};

export const METHODS = {
  saddle: "Saddle point",
  diagram: "Best-reply diagram",
  "best-replies": "Best replies",
  pareto: "Pareto efficiency",
};

const MIXES = "Write a strategy’s name, weights such as `1/4, 3/4`, or `1/4 Up + 3/4 Down`.";

// For each kind of claim: its name, a hint with examples in backquotes, and labels of its own.
export const CLAIMS = {
  strategies: ["An equilibrium", MIXES],
  optimal: [
    "Optimal strategies, or the value",
    `${MIXES} Fill in as much as you have.`,
    { value: "The value to {0}" },
  ],
  profile: ["An equilibrium", `Put a semicolon between the players. ${MIXES}`],
  plans: [
    "An equilibrium",
    "Give each player’s moves in order, with a semicolon between the players: `Left, Up; In`. " +
      "A mix is `1/4 Up + 3/4 Down`.",
    { beliefs: "Beliefs, such as Left: 1/4 on Weak (optional)" },
  ],
  choices: [
    "An equilibrium, or a best reply",
    "Write formulas such as `x = a/2, y = a/4`. One player’s choice alone claims a best reply.",
    { profile: "The choices" },
  ],
  actions: [
    "An equilibrium",
    "Say how many take an action, as in `5 Stay`, or give the mix that all play: `1/4, 3/4`.",
    { profile: "What the players do" },
  ],
  distribution: [
    "A distribution over outcomes",
    "Give the probabilities row by row: `1/8 1/8; 1/4 1/2`.",
    { profile: "The probabilities" },
  ],
  stable: ["A stable strategy", MIXES, { row: "The strategy" }],
  rationalizable: [
    "Rationalizable strategies",
    "Name a strategy, or several: `{Up, Down}`.",
    { row: "For {0}", col: "For {1}" },
  ],
  equilibria: [
    "All the equilibria",
    "Write one on each line, such as `(Up, Left)` or `p = 1/4, q = 2/3`.",
  ],
  count: ["The number of equilibria", "Write a number, or `infinite`."],
  "pure count": ["The number of pure equilibria", ""],
  best_reply: [
    "A best reply",
    "Name the reply to one strategy or mix. Or leave that out, and give all the cases: " +
      "`Up if q > 1/3, Down if q < 1/3, anything at 1/3`.",
  ],
  dominates: ["That one strategy dominates another", "The first may be a mix."],
  efficient: ["A Pareto efficient outcome", "Give a strategy for each player: `(Up, Left)`."],
  guarantees: ["What a strategy guarantees", `Give one player’s strategy. ${MIXES}`],
  threshold: [
    "The discount factors for grim trigger",
    "The game is repeated for ever. Write a range such as `δ >= 2/5` or `[2/5, 1)`, or `never`.",
  ],
};

// {0} and {1} stand for the first two players, and {all} for all of them.
export const FIELDS = {
  player: "Player",
  row: "{0} plays",
  col: "{1} plays",
  profile: "Strategies of {all}",
  beliefs: "Beliefs (optional)",
  equilibria: "The equilibria",
  count: "How many",
  against: "Against",
  best_reply: "The best reply",
  dominates: "The better strategy",
  dominated: "The dominated strategy",
  efficient: "The outcome",
  threshold: "Subgame perfect for",
  guarantees: "It guarantees",
  value: "Payoffs (optional)",
  tolerance: "Allow for rounding by (optional)",
  pure: "In pure strategies",
  weak: "Weakly",
  only: "There are no others",
};
