"""Build a game's opening book, seeds/GAME/book.json."""

import argparse
import heapq
import json
import shelve
from collections import defaultdict, deque
from collections.abc import Iterable, MutableMapping
from math import exp
from pathlib import Path
from typing import Generic, TypeAlias

from tqdm import tqdm

from tercet.coach.book import Book, get_book_key, group_equivalent_moves
from tercet.coach.pgn import GameRecord, read_games
from tercet.core.multipv import analyse_lines
from tercet.core.rules import Move, P
from tercet.games import GAMES
from tercet.games.base.game import Game, ScoreType
from tercet.records.tags import get_players
from tercet.seeds import SEEDS_DIRECTORY

# By position key and move name: the mover's score in each game.
Statistics: TypeAlias = dict[str, dict[str, list[float]]]
SearchCache: TypeAlias = MutableMapping[str, list[tuple[Move, float]]]

_FULL_WIDTH_PLIES = 2  # Every legal move of these plies is in the book.
_CANDIDATE_COUNT = 4  # The engine's moves in each later position.
_MIN_GAME_COUNT = 2  # A move of this many archive games is a candidate too.
_MIN_GAME_PLIES = 10  # A shorter game was abandoned.
_TEMPERATURE = 0.02  # A move that loses this much win probability is e times less likely.
_ENGINE_GAME_COUNT = 8  # The weight of the engine's preference against the archive's games.
_FIRST_SIDE_SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


def select_games(records: Iterable[GameRecord], excluded_players: set[str]) -> list[GameRecord]:
    """The distinct games that have a result and none of `excluded_players`."""
    return [
        *{
            (str(record.match.positions[0]), *record.match.notation): record
            for record in records
            if record.result in _FIRST_SIDE_SCORES
            and len(record.match.moves) >= _MIN_GAME_PLIES
            and excluded_players.isdisjoint(get_players(record.tags))
        }.values()
    ]


def count_moves(records: Iterable[GameRecord], max_plies: int = 12) -> Statistics:
    statistics: Statistics = defaultdict(lambda: defaultdict(list))
    for record in records:
        match, score = record.match, _FIRST_SIDE_SCORES[record.result]
        for position, move in zip(match.positions, match.moves[:max_plies], strict=False):
            scores = statistics[get_book_key(match.game.grid, position)]
            for name, moves in group_equivalent_moves(match.game.grid, position).items():
                if move in moves:
                    scores[name].append(1 - score if position.turn else score)
    return statistics


class BookBuilder(Generic[P]):
    """Expands positions in order of the probability that a game reaches them."""

    def __init__(
        self, game: Game[P], statistics: Statistics, nodes: int, cache: SearchCache
    ) -> None:
        self._game = game
        self._engine = game.new_engine()
        self._statistics = statistics
        self._nodes = nodes
        self._cache = cache
        self._children: dict[str, dict[str, str]] = {}  # By key and move name: the child's key.

    def build_book(self, position_count: int) -> Book:
        start = get_book_key(self._game.grid, self._game.parse_position(self._game.start))
        queue = [(False, -1.0, 0, start)]
        with tqdm(total=position_count) as progress:
            while queue and len(self._children) < position_count:
                is_selective, priority, ply, key = heapq.heappop(queue)
                if key not in self._children and not self._game.parse_position(key).outcome():
                    self._children[key] = self._select_children(key, is_selective)
                    for child, probability in self._estimate_probabilities(key).items():
                        entry = ply + 1 >= _FULL_WIDTH_PLIES, priority * probability, ply + 1, child
                        heapq.heappush(queue, entry)
                    progress.update()
        return {key: self._create_rows(key) for key in self._children}

    def _select_children(self, key: str, is_selective: bool) -> dict[str, str]:
        position, grid = self._game.parse_position(key), self._game.grid
        groups = group_equivalent_moves(grid, position)
        if is_selective:
            lines = self._search(key, 1) + self._search(key, _CANDIDATE_COUNT)
            groups = {
                name: moves
                for name, moves in groups.items()
                if any(move in moves for move, _ in lines)
                or len(self._get_scores(key, name)) >= _MIN_GAME_COUNT
            }
        return {name: get_book_key(grid, position.play(moves[0])) for name, moves in groups.items()}

    def _estimate_probabilities(self, key: str) -> dict[str, float]:
        """For each child, a softmax of the values, blended with the archive's frequencies."""
        children = self._children[key]
        weights = {
            name: exp(-self._evaluate(child, {key}) / _TEMPERATURE)
            for name, child in children.items()
        }
        scale = _ENGINE_GAME_COUNT / sum(weights.values())
        counts = {
            name: weights[name] * scale + len(self._get_scores(key, name)) for name in weights
        }
        return {children[name]: count / sum(counts.values()) for name, count in counts.items()}

    def _evaluate(self, key: str, ancestors: set[str]) -> float:
        """Negamax over the book. A leaf or a repeated position has the value of its search."""
        if key in self._children and key not in ancestors:
            children = self._children[key].values()
            return max(1 - self._evaluate(child, ancestors | {key}) for child in children)
        position = self._game.parse_position(key)
        outcome = position.outcome()
        return outcome.get_score(position.turn) if outcome else self._search(key, 1)[0][1]

    def _search(self, key: str, line_count: int) -> list[tuple[Move, float]]:
        cache_key = f"{self._game.id} {self._nodes} {line_count} {key}"
        if cache_key not in self._cache:
            position = self._game.parse_position(key)
            among = [m[0] for m in group_equivalent_moves(self._game.grid, position).values()]
            search = analyse_lines(
                self._engine, [position], line_count, nodes=self._nodes, among=among
            )
            self._cache[cache_key] = [(line.move, line.value) for line in deque(search, 1).pop()]
        return self._cache[cache_key]

    def _get_scores(self, key: str, name: str) -> list[float]:
        return self._statistics.get(key, {}).get(name, [])

    def _create_rows(self, key: str) -> list[tuple[str, float, int, float]]:
        rows = []
        for name, child in self._children[key].items():
            scores = self._get_scores(key, name)
            rows.append(
                (name, round(1 - self._evaluate(child, {key}), 3), len(scores), sum(scores))
            )
        return sorted(rows, key=lambda row: -row[1])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    game_ids = [game.id for game in GAMES.values() if game.score_type is ScoreType.WIN_PROBABILITY]
    parser.add_argument("game", choices=game_ids)
    parser.add_argument("cache", help="a file of search results; delete it after retraining")
    parser.add_argument("--positions", type=int, default=120)
    parser.add_argument("--nodes", type=int, default=60_000, help="for each move")
    parser.add_argument("--archive", type=Path, nargs="+", default=[], help="Latin-1 SGF files")
    parser.add_argument("--exclude", nargs="+", default=[], help="players that are programs")
    options = parser.parse_args()
    game = GAMES[options.game]
    texts = [path.read_text("latin-1") for path in options.archive]
    records = [record for text in texts for record in read_games(text, game)]
    statistics = count_moves(select_games(records, set(options.exclude)))
    with shelve.open(options.cache) as cache:
        book = BookBuilder(game, statistics, options.nodes, cache).build_book(options.positions)
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(rows)}" for key, rows in book.items())
    (SEEDS_DIRECTORY / game.id / "book.json").write_text(f"{{\n{lines}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
