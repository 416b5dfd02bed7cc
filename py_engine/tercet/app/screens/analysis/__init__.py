"""The analysis screen: a game tree, with the review, retry, engine lines and editor on top."""
