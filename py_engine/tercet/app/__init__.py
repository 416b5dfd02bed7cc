"""The application: what the page stores, shows and does. See docs/architecture.md."""
