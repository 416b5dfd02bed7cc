"""Trains the networks of Ataxx and Lines of Action by self-play. See docs/training.md."""
