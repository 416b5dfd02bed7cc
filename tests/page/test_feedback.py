"""What a tap gives back: a tip, a reason, a sound and a vibration."""

from playwright.sync_api import expect

from tercet.play.match import Match
from tests.page.steps import ATAXX, expect_move_count, play_first_turn

SPY_SCRIPT = """window.spy = { contexts: [], noteCount: 0, vibrationCount: 0 };
  window.AudioContext = class extends AudioContext { index = spy.contexts.push(this); };
  OscillatorNode.prototype.start = () => spy.noteCount++;
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => spy.vibrationCount++;"""


def test_tip_follows_the_selection_and_a_refused_tap_says_why(tab):
    tab.visit("ataxx").get_cell("g7").click()
    expect(tab.screen.locator(".board-tooltip")).to_contain_text("You are moving red.")
    expect(tab.status).to_contain_text("Tap a red piece", use_inner_text=True)
    tab.get_cell("g1").click()
    expect(tab.screen.locator(".board-tooltip")).to_be_hidden()
    expect(tab.status).to_contain_text("green dot", use_inner_text=True)
    tab.get_cell("c4").click()
    expect(tab.screen.locator(".board-tooltip")).to_contain_text("one or two steps")


def test_refusal_outlasts_a_view_of_the_same_position(tab):
    tab.visit("ataxx/practice").wait_for_engine()
    tab.get_cell("g7").click()
    tab.click_controls("Threats")
    tab.expect_status("Nothing is threatened")
    expect(tab.screen.locator(".board-tooltip")).to_be_visible()


def test_each_capture_adds_a_note_and_one_setting_silences_all(open_tab):
    tab, moves = open_tab(script=SPY_SCRIPT), ["f2", "b2", "e2", "c2"]
    tab.resume_game("ataxx", moves, "practice", ply=4, human=None)
    tab.play_move(Match(ATAXX, None, moves), "d2")
    expect_move_count(tab, 5)
    assert tab.page.evaluate("[spy.noteCount, spy.vibrationCount]") == [2, 1]
    tab.click_controls("Settings")
    tab.page.get_by_label("Sound and vibration").uncheck()
    tab.click_controls("Close")
    tab.play_move(Match(ATAXX, None, [*moves, "d2"]), "f6")
    expect_move_count(tab, 6)
    assert tab.page.evaluate("[spy.noteCount, spy.vibrationCount]") == [2, 1]


def test_interrupted_audio_context_is_replaced(open_tab):
    tab = open_tab(script=SPY_SCRIPT).visit("ataxx")
    tab.wait_for_engine()
    tab.page.evaluate(
        "void Object.defineProperty(spy.contexts[0], 'state', {value: 'interrupted'})"
    )
    play_first_turn(tab)
    assert tab.page.evaluate("spy.contexts.length") == 2
