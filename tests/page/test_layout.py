"""The shared layout: fit, the board's position, and the Keep offer."""

import pytest
from playwright.sync_api import expect

from tercet.coach.course.model import load_course
from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.model import Goal
from tercet.play.match import Match
from tests.app.analysis_support import BLUNDER_LINK
from tests.page.steps import (
    LOA,
    NEXT_FRAME_SCRIPT,
    SPECTRA,
    find_overflows,
    play_first_turn,
    resign_game,
    win_game,
)
from tests.support import ROOT
from tools.tour import VIEWPORTS, WIDE_FONT_SCRIPT, visit_screens

AXE_SOURCE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
RUN_AXE_SCRIPT = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
  ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
SCROLL_EXTENT_SCRIPT = "document.documentElement.scrollHeight - innerHeight"
FIND_COVERED_CONTROLS_SCRIPT = """() => [...document.querySelectorAll("main :is(a, button, input)")]
  .filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = width && document.elementFromPoint(x + width / 2, y + height / 2);
    return hit && !control.contains(hit);
  }).map((control) => control.outerHTML)"""
UNSCROLLED_SCREENS = ("run", "run over")
# Returns the selectors whose first element has its centre covered, clipped or out of view.
FIND_HIDDEN_SCRIPT = """(selectors) => selectors.filter((selector) => {
  const element = document.querySelector(selector);
  const { x, y, width, height } = element.getBoundingClientRect();
  return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
# Returns the board, the message and the controls needed to move, if any is clipped or covered.
FIND_OBSCURED_SCRIPT = """() => [...document.querySelectorAll(
  `.board-area, .palette .button, .status-row, .exercise > *, .puzzle-feedback, .control-bar > *`)]
  .filter((element) => {
    const { x, top, bottom, width } = element.getBoundingClientRect();
    if (!width || getComputedStyle(element).clipPath !== "none") return false;
    return [top + 2, bottom - 2].some(
      (y) => !element.contains(document.elementFromPoint(x + width / 2, y)));
  }).map((element) => element.outerHTML.slice(0, 80))"""
VISIBLE_SELECTORS = {
    "review": [".review-graph", ".moves [aria-current]", ".analysis-card > p"],
    "engine lines": [".moves [aria-current]", ".engine-card .line:last-child .chip"],
}
# Returns the height in px between the control bar and the lowest content above it.
PANEL_GAP_SCRIPT = """() => {
  const boxes = [...document.querySelectorAll(".panel :is(.card, .moves, .error-counts)")];
  const bottom = Math.max(...boxes.map((box) => box.getBoundingClientRect().bottom));
  return document.querySelector(".control-bar").getBoundingClientRect().top - bottom;
}"""
MAX_PANEL_GAP = 60
# Puts each headline and text in the lesson's card, and returns those that do not fit.
FIND_OBSCURED_STEPS_SCRIPT = f"""(steps) => steps.filter((texts) => {{
  const elements = document.querySelector(".exercise").children;
  texts.forEach((text, index) => {{ elements[index].textContent = text; }});
  return ({FIND_OBSCURED_SCRIPT})().length;
}})"""


def test_every_screen_fits_keeps_the_board_in_position_and_passes_axe(open_tab, game):
    tab = open_tab(reduced_motion="reduce", script=f"{AXE_SOURCE};{WIDE_FONT_SCRIPT}")
    grid = tab.screen.locator(".board-area [role=grid]")
    faults, board_boxes = {}, {}
    for screen in visit_screens(tab, game.id):
        for viewport in VIEWPORTS:
            tab.page.set_viewport_size(viewport)
            tab.page.evaluate("scrollTo(0, 0)")
            width = viewport["width"]
            faults[screen, width] = find_overflows(tab)
            if screen in UNSCROLLED_SCREENS:
                faults[screen, width, "scroll"] = tab.page.evaluate(SCROLL_EXTENT_SCRIPT)
            if width < viewport["height"] and not tab.page.locator("dialog").count():
                faults[screen, width, "obscured"] = tab.page.evaluate(FIND_OBSCURED_SCRIPT)
            if selectors := VISIBLE_SELECTORS.get(screen):
                tab.page.evaluate(NEXT_FRAME_SCRIPT)
                faults[screen, width, "hidden"] = tab.page.evaluate(FIND_HIDDEN_SCRIPT, selectors)
            if grid.count() and viewport == VIEWPORTS[-1]:
                tab.page.evaluate(NEXT_FRAME_SCRIPT)
                faults[screen, "panel gap"] = tab.page.evaluate(PANEL_GAP_SCRIPT) > MAX_PANEL_GAP
            if grid.count():
                box = grid.bounding_box()
                faults[screen, width, "board"] = board_boxes.setdefault(width, box) != box
        for theme, viewport in [("dark", VIEWPORTS[-1]), ("light", VIEWPORTS[0])]:
            tab.page.set_viewport_size(viewport)
            tab.page.emulate_media(color_scheme=theme)
            faults[screen, theme] = tab.page.evaluate(RUN_AXE_SCRIPT)
    report = "\n".join(f"{key}: {fault}" for key, fault in faults.items() if fault)
    assert not report, report
    assert board_boxes[360]["width"] >= 315  # The squares, without the frame and its coordinates.


def test_the_keep_offer_covers_no_control_and_does_not_move_the_board(tab):
    grid = tab.visit("spectra").page.get_by_role("grid")
    expected_box = grid.bounding_box()
    win_game(tab, SPECTRA)
    play_first_turn(tab, SPECTRA)
    resign_game(tab)
    assert grid.bounding_box() == expected_box
    for viewport in VIEWPORTS[:3]:
        tab.page.set_viewport_size(viewport)
        for name in ("Keep", "Save", "New run"):
            expect(tab.get_control(name)).to_be_in_viewport(ratio=1)
        assert tab.page.evaluate(FIND_COVERED_CONTROLS_SCRIPT) == [], viewport


def test_the_keep_offer_leaves_a_solved_puzzles_controls_and_board_in_view(tab):
    number, puzzle = next(
        item for item in load_puzzles(LOA.id).items() if item[1].goal is Goal.DEFEND
    )
    tab.visit(f"loa/puzzles?n={number}").expect_text("Find the defence")
    tab.play_move(Match(LOA, puzzle.position), puzzle.line[0])
    for name in ("Keep", "Next puzzle"):
        expect(tab.get_control(name)).to_be_in_viewport(ratio=1)
    expect(tab.page.get_by_role("grid")).to_be_in_viewport(ratio=1)


def test_the_reason_for_an_unreachable_square_is_in_view_and_off_the_board(tab):
    tab.visit("loa").expect_status("Your turn")
    for square in ("b1", "b5"):
        tab.get_cell(square).click()
    tooltip, board = (tab.screen.locator(name) for name in (".board-tooltip", ".board"))
    for viewport in VIEWPORTS:
        tab.page.set_viewport_size(viewport)
        expect(tooltip).to_be_in_viewport(ratio=1)
        box, board_box = tooltip.bounding_box(), board.bounding_box()
        is_above = box["y"] + box["height"] <= board_box["y"]
        assert is_above or box["x"] >= board_box["x"] + board_box["width"], viewport


def test_every_step_of_the_course_fits_on_a_phone(tab, game):
    steps = [step for chapter in load_course(game) for step in chapter.steps]
    texts = [[step.instruction, step.detail] for step in steps]
    texts += [["Solved", step.explanation] for step in steps]
    tab.visit(f"{game.id}/learn").expect_status("Your turn")
    for viewport in VIEWPORTS[:3]:
        tab.page.set_viewport_size(viewport)
        assert tab.page.evaluate(FIND_OBSCURED_STEPS_SCRIPT, texts) == [], viewport


def test_a_full_side_panel_does_not_move_the_board(open_tab):
    tab = open_tab(viewport={"width": 1280, "height": 610}).visit(BLUNDER_LINK)
    board = tab.screen.locator(".board")
    expected_box = board.bounding_box()
    tab.screen.locator(".panel").evaluate("panel => { panel.style.minHeight = '200vh'; }")
    assert board.bounding_box() == expected_box


@pytest.mark.parametrize(("opener", "last"), [("New", "Start"), ("Share", "Download")])
def test_a_dialogs_last_button_needs_no_scrolling(tab, opener, last):
    tab.visit("ataxx/practice").click_controls(opener)
    for viewport in VIEWPORTS:
        tab.page.set_viewport_size(viewport)
        expect(tab.get_control(last)).to_be_in_viewport(ratio=1)
