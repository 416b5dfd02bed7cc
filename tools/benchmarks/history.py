"""The cost of a full My games: CPU time of requests in CPython, with 0 and 100 stored games."""

from collections.abc import Callable
from statistics import median
from time import process_time

from tercet.app.documents.played import MAX_GAMES, Drill, Grading, PlayedGame
from tercet.codec import encode
from tercet.core.rules import Side
from tools.benchmarks import print_heading, print_row
from tools.benchmarks.inputs import get_typical_game
from tools.headless import HeadlessTab

_REPETITIONS = 21
_REQUESTS: dict[str, Callable[[HeadlessTab], object]] = {
    "Opening home": lambda tab: tab.open("", settle=False),
    "Opening a run": lambda tab: tab.open("ataxx", settle=False),
    "Opening My games": lambda tab: tab.open("history", settle=False),
    "Opening the blunders": lambda tab: tab.open("ataxx/blunders", settle=False),
    "Exporting as PGN": lambda tab: tab.request("export_history", game="ataxx"),
}


def create_tab(game_count: int) -> HeadlessTab:
    moves = tuple(get_typical_game("ataxx"))
    grading = Grading(accuracy=70, error_themes=("holes",) * 3, drills=(Drill(10, moves[10]),))
    games = [
        PlayedGame(
            id=str(index),
            game_id="ataxx",
            timestamp=index,
            date="2027-01-01",
            is_run=True,
            level=index % 10 + 1,
            side=Side.FIRST,
            start=None,
            moves=moves,
            result="0-1",
            grading=grading,
        )
        for index in range(game_count)
    ]
    return HeadlessTab().write("games/played", encode(games))


def measure_request(tab: HeadlessTab, send: Callable[[HeadlessTab], object]) -> str:
    durations = []
    for _ in range(_REPETITIONS):
        start = process_time()
        send(tab)
        durations.append(process_time() - start)
    return f"{1000 * median(durations):.1f} ms"


def main() -> None:
    tabs = [create_tab(0), create_tab(MAX_GAMES)]
    print_heading("Request", "No games", f"{MAX_GAMES} games")
    for name, send in _REQUESTS.items():
        print_row(name, *(measure_request(tab, send) for tab in tabs))
    print_row("Stored", *(f"{len(tab.session['games/played']) / 1000:.0f} kB" for tab in tabs))


if __name__ == "__main__":
    main()
