"""The `Game` interface, and the parts from which a game package builds one."""
