"""Learning from games: reading and writing them, reviews, hints and puzzles."""
