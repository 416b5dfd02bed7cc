from tercet.games.ataxx import ATAXX
from tests.support import get_lost_game
from tools.games import get_won_game


def get_statistics(tab):
    return {item["label"]: item["value"] for item in tab.view["statistics"]}


def get_scores(tab, game=ATAXX):
    return tab.read("scores")["games"][game.id]


def get_listed_moves(tab):
    return [move["text"] for row in tab.view["move_list"]["rows"] for move in row["moves"]]


def play_any_move(tab):
    return tab.play(tab.view["board"]["moves"][0]["move"])


def set_run_moves(tab, moves, game=ATAXX):
    """Replace the moves of the run's current game, and keep its token."""
    key = f"games/run/{game.id}"
    token = (tab.read(key) or {}).get("ticket")
    return tab.write(key, {"moves": moves, "ticket": token})


def win_run_game(tab, game=ATAXX, settle=True):
    return set_run_moves(tab, get_won_game(game), game).open(game.id, settle=settle)


def lose_run_game(tab, game=ATAXX, settle=True):
    return set_run_moves(tab, get_lost_game(game), game).open(game.id, settle=settle)
