"""One exercise, and the screens that differ only in its judge."""
