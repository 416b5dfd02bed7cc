"""Rules, evaluation, search and self-play, compiled by Numba.

A bitboard is a signed 64-bit integer, since Numba promotes mixed signedness to floating point.
"""
