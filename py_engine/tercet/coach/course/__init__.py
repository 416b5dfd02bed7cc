"""The strategy course: chapters of steps, each a position with a goal that a move must meet."""
