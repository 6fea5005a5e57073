"""The guesser: from a table as people type, paste or save it, to its labels and payoff texts.

The way in is `guess.guess_table`. There one of the `notations` turns the text into a `grid` of
cells, for plain text by `splitting` its lines. Then `drafting` finds the `blocks` of payoffs, drops
any `margins`, finds the labels (`layout`), and settles what the `commas` mean. Each asks `cells`
what is a payoff. Last comes the `audit`, which holds that guess against the input.
"""
