"""Accessibility: labels, announcements, colour independence, motion and sound."""

import re

import pytest
from playwright.sync_api import expect

from tercet.play.match import Match
from tests.page.steps import (
    ATAXX,
    LOA,
    NEXT_FRAME_SCRIPT,
    REQUEST_SPY_SCRIPT,
    SPECTRA,
    expect_label,
    expect_move_count,
    get_pixel,
    play_first_move,
    play_first_turn,
    read_local_storage,
    wait_until_idle,
)
from tools.games import get_won_game
from tools.headless import HeadlessTab

COUNT_DRAWS_SCRIPT = """window.drawCount = 0;
{
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...rest) {
    drawCount++;
    drawImage.apply(this, rest);
  };
}"""
DRAWS_IN_FRAMES_SCRIPT = """async (frames) => {
  const before = drawCount;
  while (frames--) await new Promise(requestAnimationFrame);
  return drawCount - before;
}"""


def test_squares_are_labelled_and_moves_are_announced_and_repeated(tab):
    tab.resume_game("loa", [])
    expect_label(tab, "a2", "white")
    expect_label(tab, "b6", "empty")
    tab.play_move(Match(LOA), "c1xa3")
    announcements = tab.page.locator("[aria-live] p")
    expect_move_count(tab, 2)
    expect(announcements).to_contain_text(["c1 selected", "You: c1 to a3, taking a3.", "Chick: "])
    reply = announcements.last.text_content()
    tab.page.keyboard.press("m")
    expect(announcements.filter(has_text=reply)).to_have_count(2)


def test_the_canvas_follows_the_pixel_ratio(open_tab):
    tab = open_tab(device_scale_factor=2).visit("ataxx")
    canvas = tab.screen.locator(".board canvas")
    devtools = tab.page.context.new_cdp_session(tab.page)
    width = canvas.bounding_box()["width"]
    expect(canvas).to_have_attribute("width", str(round(2 * width)))
    metrics = {"width": 360, "height": 640, "deviceScaleFactor": 3, "mobile": False}
    devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    tab.page.emulate_media(media="print")  # An emulated ratio alone triggers no media query.
    tab.page.emulate_media(media="screen")
    expect(canvas).to_have_attribute("width", str(round(3 * width)))


def test_primaries_and_owners_differ_in_more_than_colour(tab):
    tab.resume_game(
        "spectra", [], "practice", start="rybPp2/7/7/7/7/7/7 x", ply=0, human=0, level=1
    )
    expect_label(tab, "e7", "purple, computer's")
    shapes = tab.page.evaluate(
        """async () => {
          await new Promise(requestAnimationFrame);
          const canvas = document.querySelector(".board canvas");
          const canvasBox = canvas.getBoundingClientRect();
          return [...document.querySelectorAll("[role=gridcell]")].slice(0, 5).map((cell) => {
            const { left, top, width } = cell.getBoundingClientRect();
            const offset = width / 2 - 8;
            const [x, y] = [left - canvasBox.left + offset, top - canvasBox.top + offset];
            const { data } = canvas.getContext("2d").getImageData(x, y, 16, 16);
            const greys = data.filter((_, index) => index % 4 === 1);
            const threshold = (Math.min(...greys) + Math.max(...greys)) / 2;
            return [...greys].map((grey) => grey > threshold);
          });
        }"""
    )
    for index, shape in enumerate(shapes):
        for other in shapes[:index]:
            assert sum(map(bool.__ne__, shape, other)) > 15


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_only_a_move_draws_and_with_reduced_motion_only_once(open_tab, motion):
    tab = open_tab(script=f"{COUNT_DRAWS_SCRIPT};{REQUEST_SPY_SCRIPT}", reduced_motion=motion)
    tab.resume_game("ataxx", [], "practice", ply=0, human=None, level=1)
    tab.wait_for_engine()
    tab.play_move(Match(ATAXX), "f2")
    tab.expect_status("Your turn, Blue")
    wait_until_idle(tab)  # The move's grade comes with a view of its own.
    if motion == "reduce":
        tab.page.evaluate(DRAWS_IN_FRAMES_SCRIPT, 2)
    else:
        assert any(tab.page.evaluate(DRAWS_IN_FRAMES_SCRIPT, 10) == 0 for _ in range(30))
    assert tab.page.evaluate(DRAWS_IN_FRAMES_SCRIPT, 20) == 0
    assert tab.page.evaluate("document.getAnimations().length") == 0


def test_sound_has_a_switch_and_the_theme_a_setting(open_tab):
    tone_spy_script = """window.toneCount = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => toneCount++;"""
    tab = open_tab(script=tone_spy_script)
    play_first_turn(tab)
    tab.click_controls("Settings")
    tab.page.get_by_label("Sound").uncheck()
    tab.page.get_by_label("Dark").check()
    assert tab.page.evaluate("toneCount") > 0
    assert (read_local_storage(tab)["tercet:sound"], read_local_storage(tab)["tercet:theme"]) == (
        "false",
        '"dark"',
    )
    tab.page.reload()
    play_first_move(tab.visit("loa"), LOA)
    expect_move_count(tab, 2)
    assert tab.page.evaluate("toneCount") == 0
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")
    theme_colours = tab.page.locator("meta[name=theme-color]").evaluate_all(
        "all => all.filter(({ media }) => matchMedia(media).matches).map(({ content }) => content)"
    )
    assert theme_colours == ["#14151d"]


def test_the_audio_device_is_opened_before_play_and_not_by_a_move(open_tab):
    context_spy_script = """window.audioContextCount = 0;
      window.AudioContext = class extends AudioContext { index = audioContextCount++; };"""
    tab = open_tab(script=context_spy_script)
    tab.visit("ataxx").wait_for_engine()
    tab.page.evaluate(NEXT_FRAME_SCRIPT)
    assert tab.page.evaluate("audioContextCount") == 1
    play_first_turn(tab)
    assert tab.page.evaluate("audioContextCount") == 1


def test_choices_still_show_when_the_system_forces_its_colours(open_tab):
    tab = open_tab(forced_colors="active").visit("spectra")
    expect(tab.get_control("Red")).to_have_css("outline-style", "solid")
    expect(tab.get_control("Blue")).to_have_css("outline-style", "none")
    tab.click_controls("Settings")
    expect(tab.page.locator("label", has_text="System")).to_have_css("outline-style", "solid")
    expect(tab.page.get_by_label("Sound")).to_have_css("background-image", re.compile("gradient"))


def test_the_current_move_stays_in_view_when_the_orientation_changes(open_tab):
    tab = open_tab(viewport={"width": 1024, "height": 768})
    tab.resume_game("spectra", get_won_game(SPECTRA)[:30], "practice", ply=30, human=None, level=1)
    current = tab.screen.locator(".moves [aria-current]")
    expect(current).to_be_in_viewport()
    tab.page.set_viewport_size({"width": 360, "height": 640})
    expect(current).to_be_in_viewport()


def test_a_hint_on_a_light_board_differs_from_its_square_in_more_than_hue(open_tab):
    tab = open_tab(device_scale_factor=3).visit("loa/practice")
    tab.expect_status("Your turn")
    tab.click_controls("Hint")
    tab.expect_status("This move")
    markers = HeadlessTab().open("loa/practice").click("Hint").view["board"]["markers"]
    target = markers[-1]["squares"][-1]
    lightness = [sum(get_pixel(tab, target, percent / 100)) for percent in range(1, 20)]
    assert max(lightness) > 3 * min(lightness)
