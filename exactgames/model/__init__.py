"""Games, mixed strategies, exact numbers, certificates as data, errors and limits."""
