"""One module for each kind of claim.

Its `check(game, claim, witness)` takes the certificate's raw JSON parts, and either raises through
`require` or returns the sentence that it proved. A claim about something other than a game sets
`SUBJECT = "problem"`, the key under which that is found.
"""
