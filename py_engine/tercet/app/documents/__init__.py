"""One class for each stored document, with its key, format and merge rule."""
