"""OpenSpiel's C++ Monte Carlo tree search for Lines of Action, as a UGI engine."""

import sys
from time import perf_counter

import pyspiel  # type: ignore[import-not-found]

_EXPLORATION, _MEMORY_MB = 1.4, 1000


def main() -> None:
    game = pyspiel.load_game("lines_of_action")
    evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
    moves: list[str] = []
    # Simulations per second. MCTSBot has no time limit, so each search calibrates the next.
    rate = 1000.0
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("ugiok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", *words]:
                moves = words[words.index("moves") + 1 :] if "moves" in words else []
            case ["go", "movetime", milliseconds]:
                state = _create_state(game, moves)
                simulations, started = round(rate * int(milliseconds) / 1000), perf_counter()
                bot = pyspiel.MCTSBot(
                    game, evaluator, _EXPLORATION, simulations, _MEMORY_MB, True, len(moves), False
                )
                action = bot.step(state)
                rate = min(1.5 * rate, simulations / (perf_counter() - started))
                print("bestmove", state.action_to_string(action), flush=True)
            case ["quit"]:
                return


def _create_state(game: pyspiel.Game, moves: list[str]) -> pyspiel.State:
    """OpenSpiel ends a game at a position's second occurrence, so cycles are removed."""
    states = [game.new_initial_state()]
    for move in moves:
        states.append(states[-1].child(states[-1].string_to_action(move)))
        if states[-1].is_terminal():
            boards = [str(state) for state in states]
            del states[boards.index(boards[-1]) + 1 :]
    return states[-1]


if __name__ == "__main__":
    main()
