"""Trains the networks of Ataxx and Lines of Action by self-play."""

import os

# The matrices are small, and the self-play workers need the cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
