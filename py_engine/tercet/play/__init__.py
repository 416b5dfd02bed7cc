"""Playing over the game interface: matches, the opponent, runs and scores."""
