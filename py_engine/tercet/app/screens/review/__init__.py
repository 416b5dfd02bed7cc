"""The guided review."""
