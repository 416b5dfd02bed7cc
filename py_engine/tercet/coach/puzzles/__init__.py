"""Puzzles: their data, the judging rule, the daily schedule and the player's progress."""
