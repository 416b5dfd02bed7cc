"""Actions, routes, messages, the reducer protocol and the operation table."""
