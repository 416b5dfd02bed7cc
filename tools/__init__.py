"""Development tools: training, puzzle making and benchmarks. Run each with `python -m`."""
