"""Draw docs/images/strength.svg from the tables in docs/measurements.md."""

import re
from itertools import takewhile
from math import nan

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

from tercet.seeds import SOURCE_DIRECTORY

_DOCS_DIRECTORY = SOURCE_DIRECTORY / "docs"
_COLOURS = {"Ataxx": "#bd2438", "Lines of Action": "#0c6b4a", "Spectra": "#7035c4"}


def _read_table(first_columns: str) -> list[dict[str, str]]:
    text = (_DOCS_DIRECTORY / "measurements.md").read_text("utf-8")
    lines = takewhile(bool, text[text.index(first_columns) :].splitlines())
    heading, _, *rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
    return [dict(zip(heading, row, strict=True)) for row in rows]


def _parse_number(cell: str) -> float:
    return float(re.findall(r"[\d.]+", cell)[0])


def _draw_matches(axes: Axes) -> None:
    rows = _read_table("| Game | Against |")[::-1]
    names = [f"{row['Game']}\n{row['Against']}" for row in rows]
    scores = [_parse_number(row["Score"]) for row in rows]
    bars = axes.barh(names, scores, height=0.6, color=[_COLOURS[row["Game"]] for row in rows])
    # A short bar has no room for its label.
    inner_labels = [f"{score:g}%" * (score >= 15) for score in scores]
    axes.bar_label(bars, inner_labels, label_type="center", color="white", weight="bold")
    axes.bar_label(bars, [f"{score:g}%" * (score < 15) for score in scores], padding=3)
    for name, row in zip(names, rows, strict=True):
        if row["Target"] != "None":
            target = _parse_number(row["Target"])
            axes.scatter([target], [name], marker="|", s=500, color="black", clip_on=False)
    axes.set(title="Score against other players, and the target", xlim=(0, 100))


def _draw_ladder(axes: Axes) -> None:
    rows = [row for row in _read_table("| Level | Against |") if "level" in row["Against"]]
    levels = [int(row["Level"]) for row in rows]
    axes.fill_between([2, 5], 62, 76, color="#ebe5d8", label="Target")
    for game, marker in (("Ataxx", "o"), ("Lines of Action", "s")):
        scores = [_parse_number(row[game]) if "%" in row[game] else nan for row in rows]
        axes.plot(levels, scores, marker=marker, color=_COLOURS[game], label=game)
    axes.set(title="Score against the level below, %", xlabel="Level", xticks=levels)
    axes.set_ylim(50, 100)
    axes.legend(frameon=False, loc="upper left", ncols=3)


def main() -> None:
    plt.rcParams.update({"svg.hashsalt": "tercet", "svg.fonttype": "none", "font.size": 9})
    figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
    _draw_matches(left)
    _draw_ladder(right)
    for axes in (left, right):
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(
        _DOCS_DIRECTORY / "images" / "strength.svg", metadata={"Date": None, "Creator": None}
    )


if __name__ == "__main__":
    main()
