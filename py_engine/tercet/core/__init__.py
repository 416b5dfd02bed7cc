"""The vocabulary that every game and every layer above it shares."""
