"""Helpers for the tests of the analysis screen."""

# Black's capture connects White, so the last move is a proven blunder.
BLUNDER_LINK = "loa/review?start=6oo/8/8/8/8/8/x1o5/1x5x+x&moves=a2xc2"


def format_tree(tab):
    """The move list as text, with one pair of brackets for each level of variation."""
    return " ".join(
        "(" * row["depth"] + " ".join(move["text"] for move in row["moves"]) + ")" * row["depth"]
        for row in tab.view["move_list"]["rows"]
    )


def play_moves(tab, text):
    for move in text.split():
        tab.play(move)
    return tab


def set_comment(tab, text):
    return tab.send(tab.view["comment_action"] | {"text": text})


def list_work(tab, game_id="ataxx"):
    """The rows of the analyses and practice games in My games."""
    sections = tab.open(f"history?game={game_id}", settle=False).view["sections"]
    return [row for section in sections for row in section["rows"]]


def play_line(tab, line, index, settle=True):
    arguments = {"parent": line["parent"], "moves": line["moves"], "index": index}
    return tab.dispatch("play_line", settle=settle, **arguments)


def export_game(tab):
    return tab.request("export_game", **tab.route)


def import_game(tab, text, index=None, offset=0):
    return tab.request("import_game", text=text, index=index, offset=offset)
