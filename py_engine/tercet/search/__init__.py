"""Alpha-beta search and a learned evaluation, for any game that has a `SearchAdapter`."""
