"""The builder of the site and of the single file."""
