"""The lesson screen and the chapter list."""

import pytest

from tercet.coach.course.model import find_chapter, load_course
from tercet.games.ataxx import ATAXX
from tercet.games.spectra import SPECTRA
from tools.headless import Device, HeadlessTab


def get_markers(tab, kind):
    return [marker for marker in tab.view["board"]["markers"] if marker["kind"] == kind]


def solve_step(tab):
    while tab.status.startswith("Your turn"):
        tab.click("Hint").play(tab.state["attempt"]["hint_move"])
    assert tab.view["tone"] == "good"


def solve_chapter(tab, chapter):
    for number, step in enumerate(chapter.steps, start=1):
        assert tab.view["title"] == f"{chapter.title} · {number} of {len(chapter.steps)}"
        assert (tab.view["headline"], tab.view["text"]) == (step.instruction, step.detail)
        solve_step(tab)
        assert tab.view["text"] == step.explanation
        if step is not chapter.steps[-1]:
            tab.click("Next")


def test_hints_lead_through_the_whole_course(tab, game):
    chapters = load_course(game)
    tab.open(f"{game.id}/learn")
    for chapter in chapters:
        solve_chapter(tab, chapter)
        assert bool(tab.get_events("offer_keep", "type")) == (chapter is chapters[0])
        if chapter is not chapters[0]:
            expected = f"#/{game.id}/puzzles?theme={chapter.puzzle_theme}"
            assert tab.get_control("Puzzles on this")["href"] == expected
        if chapter is not chapters[-1]:
            tab.click("Next chapter")
    assert tab.get_events("celebrate") == ["Course complete"]
    assert (
        tab.click("Chapters").view["summary"] == f"{len(chapters)} of {len(chapters)} chapters done"
    )


def test_named_squares_are_marked(tab):
    tab.open("ataxx/learn?chapter=safe-pieces")
    assert [marker["squares"] for marker in get_markers(tab, "named_squares")] == [["a1"]]


def test_wrong_move_is_taken_back_and_its_reason_joins_the_instruction(tab):
    start = tab.open("ataxx/learn").view
    tab.play("c4e4")
    assert (tab.status, tab.view["board"]["cells"]) == ("Your turn", start["board"]["cells"])
    assert tab.view["reason"] == "That is a jump, which adds no piece."
    assert (tab.view["headline"], tab.view["text"]) == (start["headline"], start["text"])


def test_wrong_colour_is_named_as_the_cause(tab):
    text = tab.open("spectra/learn").play("c4y").view["reason"]
    assert text == "That takes no pieces. Like colours do not mix."


def test_refutation_stays_on_the_board_until_try_again(tab):
    tab.open("loa/learn?chapter=stop-connection").play("g4-e4")
    assert tab.view["reason"] == "Your opponent moves b1 to b4 and wins."
    assert (tab.view["board"]["last_move"]["move"], tab.view["board"]["moves"]) == ("b1-b4", [])
    assert (tab.click("Try again").view["ply"], tab.view["tone"]) == (0, "neutral")


def test_later_wrong_move_returns_to_the_last_accepted_position(tab):
    tab.write("games/chapters/spectra", {"chains": 3}).open("spectra/learn?chapter=chains")
    tab.play("c4r")
    colour = tab.view["board"]["last_move"]["colour"]
    assert tab.play(f"e4{colour}").view["reason"] == "That ends the game, and it is a draw."
    assert (tab.view["ply"], tab.status) == (2, "Your turn")


def test_opponents_pass_is_explained(tab):
    tab.write("games/chapters/ataxx", {"endgame-count": 2}).open("ataxx/learn?chapter=last-squares")
    assert tab.play("f6").view["text"] == "Your opponent has no move, and has passed."


def test_hint_selects_its_colour_also_after_a_reload(tab):
    solve_step(tab.open("spectra/learn"))
    assert tab.click("Next").click("Hint").get_events("select_colour", "colour") == ["b"]
    assert tab.open("spectra/learn").get_events("select_colour", "colour") == ["b"]
    assert [marker["squares"] for marker in get_markers(tab, "move")] == [["d4"]]


def test_third_wrong_move_shows_the_hint(tab):
    tab.open("ataxx/learn").play("c4e4").play("c4e4")
    assert not get_markers(tab, "move")
    assert get_markers(tab.play("c4e4"), "move")


@pytest.mark.parametrize("path", ["ataxx/learn", "ataxx/learn?chapter=holes"])
def test_reload_keeps_the_step(tab, path):
    solve_step(tab.open("ataxx/learn?chapter=holes"))
    solved_view = tab.view
    assert tab.open(path).view == solved_view
    next_view = tab.click("Next").view
    assert tab.open(path).view == next_view


def test_second_next_and_a_stale_move_are_ignored(tab):
    solve_step(tab.open("ataxx/learn"))
    action = tab.get_control("Next")["action"]
    view = tab.send(action).view
    assert tab.send(action).dispatch("play_move", move="b2d3", ply=1).view == view


def test_only_reached_steps_can_be_opened(tab):
    solve_step(tab.open("ataxx/learn"))
    assert [row["control"]["is_enabled"] for row in tab.view["steps"]] == [True, True, False, False]
    assert tab.dispatch("open_step", index=3).view["title"] == "The rules · 1 of 4"
    assert tab.dispatch("open_step", index=1).view["title"] == "The rules · 2 of 4"
    assert tab.dispatch("open_step", index=0).status == "Your turn"


def test_learn_continues_after_a_finished_chapter_and_a_link_restarts_it(tab):
    first, second, *_ = load_course(ATAXX)
    solve_chapter(tab.open("ataxx/learn"), first)
    assert tab.open("ataxx/learn").view["headline"] == second.steps[0].instruction
    assert tab.open("ataxx/learn?chapter=rules").view["headline"] == first.steps[0].instruction
    solve_step(tab)
    assert tab.open("ataxx/course").view["chapters"][0]["progress_label"] == "Done"


def test_unknown_chapter_is_reported(tab):
    assert tab.open("ataxx/learn?chapter=x").get_events("notify") == [
        "The course has no such chapter."
    ]


def test_kept_progress_reaches_a_new_tab():
    device = Device(keeps_progress=True)
    solve_step(HeadlessTab(device).open("spectra/learn?chapter=parity"))
    rows = HeadlessTab(device).open("spectra/course").view["chapters"]
    assert [row["progress_label"] for row in rows if row["solved_count"]] == ["1 of 4 steps"]
    assert [row["is_next"] for row in rows].index(True) == 0


def test_state_of_a_changed_step_is_discarded_silently(tab):
    state = {
        "chapter": "dominoes",
        "step": 0,
        "position": SPECTRA.start,
        "attempt": {"moves": ["a1r"], "ply": 1},
    }
    tab.write("tab/learn/spectra", state).open("spectra/learn?chapter=dominoes")
    expected = find_chapter(load_course(SPECTRA), "dominoes").steps[0]
    assert (tab.view["headline"], tab.get_events("notify")) == (expected.instruction, [])
    assert len(get_markers(tab, "area")) == len(expected.dominoes)


@pytest.mark.parametrize("document", [[], "text", {"rules": "many"}, {"rules": -1}])
def test_malformed_progress_counts_as_none(tab, document):
    rows = tab.write("games/chapters/ataxx", document).open("ataxx/course").view["chapters"]
    assert not any(row["solved_count"] for row in rows)


def test_progress_documents_merge_by_maximum():
    key = "games/chapters/loa"
    tab = HeadlessTab(Device({key: '{"walls": 3, "centre": 2}'}, keeps_progress=True))
    merged = tab.write(key, {"rules": 4, "walls": 1}).open("").read(key)
    assert merged == {"rules": 4, "walls": 3, "centre": 2}


def test_lead_in_is_played_move_by_move_resumes_and_can_be_skipped(tab):
    step = find_chapter(load_course(ATAXX), "whole-game").steps[0]
    tab.open("ataxx/learn?chapter=whole-game", settle=False).run_next_action()
    assert [move["move"] for move in tab.get_events("move", "move")] == ["f2"]
    assert ("Your turn" in tab.status, tab.view["board"]["moves"]) == (False, [])
    assert "f2" in tab.open("ataxx/learn", settle=False).view["board"]["cells"]
    tab.click("Skip", settle=False)
    assert (tab.status, tab.view["headline"]) == ("Your turn", step.instruction)
    assert tab.response["next_action"] is None
