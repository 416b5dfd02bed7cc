"""The parts of a view model that several screens show."""
