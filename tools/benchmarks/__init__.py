"""Measurements. Each module is a program that prints its part of docs/measurements.md."""

from collections.abc import Iterable


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: object) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def compute_percentile(values: Iterable[float], fraction: float) -> float:
    sorted_values = sorted(values)
    return sorted_values[min(len(sorted_values) - 1, int(fraction * len(sorted_values)))]
