"""What `solve` reports, for each kind of game."""
