"""Mines, rates and verifies the puzzles in `seeds/`."""
