"""For each command, `answer(game, args)` for a game with parameters."""
