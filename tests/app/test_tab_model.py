"""A property test of the tab model: nothing is lost, doubled or brought back.

A tab that receives no request is frozen, so every interleaving here includes frozen tabs. Each
acts on the view that it last saw, however old that is.
"""

import json
import re
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tercet.coach.puzzles.library import load_puzzles
from tercet.core.errors import TercetError
from tercet.games.ataxx import ATAXX
from tests.app.analysis_support import export_game, list_work, set_comment
from tests.app.support import get_listed_moves, get_scores, win_run_game
from tools.headless import Device, HeadlessTab

pytestmark = pytest.mark.usefixtures("fast_review")

MAX_TABS = 4
indices = st.integers(0, 11)
SHORT_PUZZLES = [n for n, puzzle in load_puzzles(ATAXX.id).items() if puzzle.goal != "win"][:12]


def choose_move(tab, index):
    moves = tab.view["board"]["moves"]
    return moves[index % len(moves)]["move"]


class TabModel(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.device = Device()
        self.tabs = [HeadlessTab(self.device)]
        self.backups = []
        self.comments = set()  # Each is unique, and is typed once.
        self.deleted_revisions = set()
        self.practice_lines = set()
        self.solved_positions = set()
        self.results = Counter()
        self.streak = self.comment_count = 0

    def get_tab(self, index, path=None):
        tab = self.tabs[index % len(self.tabs)]
        is_open = path and path == f"{tab.route.get('game')}/{tab.route.get('screen')}"
        return tab if is_open or not path else tab.open(path, settle=False)

    @precondition(lambda self: len(self.tabs) < MAX_TABS)
    @rule(index=indices, is_duplicate=st.booleans())
    def open_tab(self, index, is_duplicate):
        self.tabs.append(
            self.get_tab(index).duplicate() if is_duplicate else HeadlessTab(self.device)
        )

    @rule(index=indices, path=st.sampled_from(["", "ataxx", "ataxx/analysis", "ataxx/practice"]))
    def reload_tab(self, index, path):
        self.get_tab(index).open(path, settle=False)

    @rule(index=indices, listener_count=indices)
    def switch_keep(self, index, listener_count):
        tab = self.get_tab(index)
        listeners = [other for other in self.tabs if other is not tab][: listener_count % MAX_TABS]
        tab.set_keeps_progress(not self.device.keeps_progress, *listeners)

    @rule(index=indices)
    def create_backup(self, index):
        self.backups.append(self.get_tab(index).create_backup())

    @precondition(lambda self: self.backups)
    @rule(index=indices, backup_index=indices)
    def restore_backup(self, index, backup_index):
        backup = self.backups[backup_index % len(self.backups)]
        self.get_tab(index).request("restore_backup", backup=backup)

    @rule(index=indices, move_index=indices, is_new=st.booleans())
    def add_comment(self, index, move_index, is_new):
        tab = self.get_tab(index, "ataxx/analysis")
        tab.dispatch("new_analysis" if is_new else "refresh").play(choose_move(tab, move_index))
        self.comment_count += 1
        text = f"note{self.comment_count}x"
        set_comment(tab, f"{tab.view['comment_action']['text']} {text}")
        self.comments.add(text)

    @rule(index=indices, is_forward=st.booleans())
    def step_through_analysis(self, index, is_forward):
        self.get_tab(index, "ataxx/analysis").dispatch("step", is_forward=is_forward)

    @rule(index=indices, row_index=indices)
    def delete_analysis(self, index, row_index):
        tab = self.get_tab(index)
        if rows := [row for row in list_work(tab) if row["title"] == "Analysis"]:
            row = rows[row_index % len(rows)]
            self.comments -= set(read_comments(tab.send(row["open_action"])))
            self.deleted_revisions.add(row["open_action"]["revision"])
            tab.open("history", settle=False).send(row["control"]["action"], settle=False)

    @rule(index=indices, move_index=indices, is_new=st.booleans())
    def play_practice_move(self, index, move_index, is_new):
        tab = self.get_tab(index, "ataxx/practice")
        if is_new or tab.view["opponent"]:
            tab.dispatch("new_game", side=None, level=1, start=None)
        try:
            tab.play(choose_move(tab, move_index))
        except TercetError:  # The view was outdated, and the move does not fit the game.
            tab.dispatch("refresh")
        self.practice_lines.add(tuple(get_listed_moves(tab)))

    @rule(index=indices, move_index=indices, ending=st.sampled_from([None, "win", "loss"]))
    def play_run(self, index, move_index, ending):
        tab = self.get_tab(index).open("ataxx")
        tab.dispatch("new_run", saves_result=True).dispatch("restart_game")
        if ending == "win":
            win_run_game(tab)
            self.streak += 1
        else:
            tab.play(choose_move(tab, move_index))
        if ending == "loss":
            tab.click("Resign", settle=False)
            self.streak = 0
        self.results[ending] += bool(ending)

    @rule(index=indices, number=st.sampled_from(SHORT_PUZZLES))
    def solve_puzzle(self, index, number):
        puzzle = load_puzzles(ATAXX.id)[number]
        self.get_tab(index).open(f"ataxx/puzzles?n={number}").play(puzzle.line[0])
        self.solved_positions.add(puzzle.position)

    @invariant()
    def check_streak(self):
        scores = self.tabs[0].read("scores") and get_scores(self.tabs[0])
        assert (scores["run"]["streak"] if scores else 0) == self.streak

    def teardown(self):
        """Once every tab has run with Keep on, a new tab has everything, once."""
        self.tabs[0].set_keeps_progress(True)
        for tab in self.tabs:
            tab.open("", settle=False)
        tab = HeadlessTab(self.device)
        revisions = [row["open_action"]["revision"] for row in list_work(tab)]
        assert self.results == Counter(row["result"] for row in tab.view["rows"])
        assert sorted(tab.read("games/solved/ataxx") or []) == sorted(self.solved_positions)
        assert not any(old.startswith(new) for old in self.deleted_revisions for new in revisions)
        comments, practice_lines, contents = set(), [], []
        for revision in revisions:
            tab.open("history?game=ataxx", settle=False)
            tab.dispatch("open_work", revision=revision, settle=False)
            if tab.route["screen"] == "practice":
                practice_lines.append(tuple(get_listed_moves(tab)))
            else:
                comments.update(found := read_comments(tab))
                contents.append(frozenset(found))
                assert len(found) == len(contents[-1])
        assert comments >= self.comments
        assert not any(
            a <= b for i, a in enumerate(contents) for b in contents[:i] + contents[i + 1 :]
        )
        for line in self.practice_lines - {()}:
            assert any(kept[: len(line)] == line for kept in practice_lines), json.dumps(line)


def read_comments(tab):
    return re.findall(r"note\d+x", export_game(tab)["pgn"])


TestTabModel = TabModel.TestCase
TestTabModel.settings = settings(max_examples=40, stateful_step_count=30)
