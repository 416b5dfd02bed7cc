"""The screens, each with its actions, state, update and view."""
