"""Names, moves, values and results in words."""
