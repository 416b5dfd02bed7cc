"""Layouts are valid under the rules."""

import tomllib

from tercet.play.match import Match
from tercet.seeds import read_seed


def test_layouts_are_distinct_and_ready_to_play(game):
    layouts = tomllib.loads(read_seed(game.id, "game.toml"))["layouts"].values()
    assert len(set(layouts)) == {"ataxx": 8, "loa": 2, "spectra": 0}[game.id]
    for layout in layouts:
        position = Match(game, layout).position
        assert (str(position), position.outcome()) == (layout, None)
        assert len(set(position.get_counts()["pieces"])) == 1
