"""Answers as people write them, for every kind of game.

`tokens` cuts the text up, and the rules below say which piece is what. They read no number: a
`MixReader` does, so a weight may as well be a root or a formula. A label comes before any other
reading of the same text.

    listing   = [name "="] ("{" entries "}" | entries)                          listings.py
    entries   = entry {(newline | "," | ";" | "and" | "or") entry}
    entry     = profile [("for" | "where" | ",") range] ["pays" payoffs]
    profile   = "(" profile ")" | "<" profile ">" | label {"/" label}           profiles.py
              | side {(";" | "|" | "and" | "," | " ") side}
    side      = [player ("plays" | ":" | "=")] (mix | range) ["for" player]
    mix       = [symbol "="] (strategy | "(" mix ")" | set | terms | weights)   spelling.py
    set       = [amount "on each of"] "{" strategy {"," strategy} "}"
    terms     = term {("," | ";" | "and" | "+" | " ") term}
    term      = owner {"=" owner} ("=" | ":") amount
              | amount ["on" | "*" | "∘"] strategy | strategy ["with probability"] amount
    owner     = strategy | symbol "(" strategy ")" | symbol index | ["1" "-"] symbol
    weights   = amount {("," | ";" | "and" | " ") amount} | amount {":" amount}
    range     = bounds {"and" bounds} | symbol "∈" interval | "any" symbol      ranges.py
    bounds    = [amount relation] symbol [relation amount] | symbol "from" amount "to" amount
    replies   = case {"," case}                                                 replies.py
    case      = (mix {"or" mix} | range | "anything") ("if" (range | mix) | "otherwise")
    discounts = (range | interval | amount) {"or" (range | interval)}           discounts.py
    payoffs   = [name ("=" | "is")] (amount ["to" player] | "(" amount {"," amount} ")")
    amount    = number {("=" | "≈") number}                                     mixes.py

Wherever it stands, "(p, q) = (a, b)" is short for "p = a, q = b". `owners` sees to it that a
subscript which names a player is never dropped.
"""
