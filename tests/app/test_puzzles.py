"""The puzzle trainer, the list of themes and the Today card."""

import json

import pytest

from tercet.coach.puzzles.library import load_puzzles, load_themes
from tercet.coach.puzzles.model import Goal
from tercet.games import GAMES
from tercet.play.scores import INITIAL_RATING
from tests.app.support import get_listed_moves
from tools.headless import Device, HeadlessTab


def get_number(tab):
    return tab.state["daily" if "day" in tab.route["query"] else "rated"]["number"]


def get_puzzle(tab):
    return load_puzzles(tab.route["game"])[get_number(tab)]


def get_rating(tab):
    return int(tab.view["statistics"][0]["value"].split()[0])


def get_marked_squares(tab):
    return [marker["squares"] for marker in tab.view["board"]["markers"]]


def solve_puzzle(tab):
    while tab.view["status"]["kind"] == "turn":
        tab.play(get_puzzle(tab).line[tab.view["ply"]])
    assert tab.status.startswith("Solved")
    return tab


def play_wrong_move(tab, **options):
    moves = [move["move"] for move in tab.view["board"]["moves"]]
    return tab.play(
        next(move for move in moves if move not in get_puzzle(tab).solutions), **options
    )


def test_a_solved_puzzle_is_marked_explained_and_linked(tab, game):
    tab.open(f"{game.id}/puzzles?n=40")
    puzzle, goal = get_puzzle(tab), tab.view["goal"]
    assert (goal, tab.view["is_solved"]) == (f"Win in {puzzle.within} moves", False)
    assert game.sides[game.parse_position(puzzle.position).turn] in tab.view["caption"]
    view = solve_puzzle(tab).view
    assert (view["goal"], view["is_solved"], tab.status) == (goal, True, "Solved at the first try")
    assert view["feedback"]["text"].startswith("This move ")
    assert view["feedback"]["chapter_href"] == f"#/{game.id}/learn?chapter={puzzle.theme}"
    assert tab.read(f"games/solved/{game.id}") == [puzzle.position]
    assert tab.get_events("offer_keep", "type")
    assert tab.dispatch("select_node", node=0).view["ply"] == 0
    assert get_listed_moves(tab.click("Analyse", settle=False)) == list(puzzle.line)
    assert tab.open(tab.view["back_href"]).status == "Solved at the first try"


@pytest.mark.slow
def test_every_solution_is_explained(game):
    for number in list(load_puzzles(game.id))[::9]:
        tab = solve_puzzle(HeadlessTab().open(f"{game.id}/puzzles?n={number}"))
        assert tab.view["feedback"]["title"] == load_themes(game.id)[get_puzzle(tab).theme].title


def test_a_wrong_move_is_refuted_on_the_board_and_costs_rating_once(tab):
    number = next(n for n, p in load_puzzles("loa").items() if p.goal is Goal.DEFEND)
    cells = tab.open(f"loa/puzzles?n={number}").view["board"]["cells"]
    play_wrong_move(tab)
    assert tab.view["ply"] >= 2
    assert (tab.view["feedback"]["title"], tab.view["board"]["moves"]) == ("Not this one", [])
    assert get_puzzle(tab).line[0] not in tab.view["feedback"]["text"]
    rating = get_rating(tab)
    assert rating < INITIAL_RATING
    assert tab.click("Try again").view["board"]["cells"] == cells
    play_wrong_move(tab).click("Try again")
    assert (solve_puzzle(tab).status, get_rating(tab)) == ("Solved", rating)


def test_a_move_that_only_draws_is_played_out_to_the_draw(tab):
    tab.open("spectra/puzzles?n=2").play("g1r")
    assert tab.view["feedback"]["text"].startswith("g1r only draws")
    assert tab.status.startswith("Draw")


def test_a_slower_win_costs_nothing_and_returns_to_the_last_correct_move(tab):
    tab.open("ataxx/puzzles?n=37")
    attempt = {"moves": ["d2b3", "f1d2"], "ply": 2, "correct_ply": 2}
    tab.write("tab/puzzles/ataxx", {"rated": {"number": 37, "attempt": attempt}}).open(
        "ataxx/puzzles?n=37"
    ).play("a4c2")
    assert "but not in the 2 moves left" in tab.view["feedback"]["text"]
    assert get_rating(tab) == INITIAL_RATING
    assert tab.click("Try again").view["ply"] == 2


def test_hints_give_the_idea_then_the_piece_then_the_move(tab):
    tab.open("loa/puzzles?n=1").click("Hint")
    assert tab.view["feedback"]["text"] == load_themes("loa")["connect"].hint
    assert get_marked_squares(tab) == []
    assert get_marked_squares(tab.click("Next hint")) == [["f6"]]
    assert get_rating(tab) == INITIAL_RATING
    assert get_marked_squares(tab.click("Show move")) == [["f6", "e5"]]
    assert not tab.get_control("Show move")["is_enabled"]
    tab.play(get_puzzle(tab).line[0])
    assert tab.view["status"] == {"text": "Shown", "kind": "neutral"}
    assert (tab.view["statistics"][0]["value"], tab.get_events("celebrate")) == ("700", [])


@pytest.mark.parametrize(
    ("path", "moves"), [("loa/puzzles?n=396", ["g7-h6"]), ("ataxx/puzzles?n=77", ["a2c3", "a5b3"])]
)
@pytest.mark.slow
def test_slower_win_that_the_evaluation_misses_is_no_mistake(tab, path, moves):
    tab.open(path)
    for move in moves:
        tab.play(move)
    assert "wins too" in tab.view["feedback"]["text"]
    assert get_rating(tab) == INITIAL_RATING


@pytest.mark.parametrize("path", ["loa/puzzles?n=1", "loa/puzzles?day=today"])
@pytest.mark.parametrize("is_new_tab", [False, True])
def test_hints_still_count_after_skip(tab, path, is_new_tab):
    tab.device.keeps_progress = True
    tab.open(path).click("Hint").click("Next hint").click("Skip")
    tab = HeadlessTab(tab.device) if is_new_tab else tab
    assert solve_puzzle(tab.open(path)).status == "Solved with a hint"
    entries = tab.read("games/attempts/loa") + (tab.read("games/daily/loa") or [])
    assert {entry.partition(":")[2] for entry in entries} == {"hinted"}


def test_daily_and_rated_puzzles_keep_their_own_attempts(tab):
    views = {
        path: tab.open(path).click("Hint").view for path in ("loa/puzzles", "loa/puzzles?day=today")
    }
    assert {path: tab.open(path).view["feedback"] for path in views} == {
        path: view["feedback"] for path, view in views.items()
    }


def test_a_spectra_hint_selects_the_colour(tab):
    tab.open("spectra/puzzles?n=1").click("Hint").click("Next hint")
    assert tab.get_events("select_colour", "colour") == [get_puzzle(tab).line[0][-1]]
    assert solve_puzzle(tab).status == "Solved with a hint"
    assert get_rating(tab) >= INITIAL_RATING


def test_hints_finish_a_puzzle_that_left_the_main_line(tab):
    tab.open("spectra/puzzles?n=40")
    tab.play(get_puzzle(tab).solutions[-1])
    while tab.view["status"]["kind"] == "turn":
        tab.play(tab.click("Hint").state["rated"]["attempt"]["hint_move"])
    assert tab.view["is_solved"]


def test_the_rating_picks_the_next_puzzle(tab, game):
    tab.open(f"{game.id}/puzzles")
    numbers, ratings = [], []
    for _ in range(6):
        numbers.append(get_number(tab))
        ratings.append(get_puzzle(tab).rating)
        assert abs(ratings[-1] - get_rating(tab)) <= 150
        solve_puzzle(tab).click("Next puzzle")
    assert len(set(numbers)) == 6
    assert [each["href"] for each in tab.view["recent_attempts"]] == [
        f"#/{game.id}/puzzles?n={number}" for number in numbers
    ]
    assert ratings[-1] > ratings[0] + 150


def test_skipping_stays_in_the_theme_and_costs_nothing(tab, game):
    for theme_id in load_themes(game.id):
        tab.open(f"{game.id}/puzzles?theme={theme_id}")
        puzzles = {get_puzzle(tab), *(get_puzzle(tab.click("Skip")) for _ in range(2))}
        assert [puzzle.theme for puzzle in puzzles] == [theme_id] * 3
    assert get_rating(tab) == INITIAL_RATING


def test_a_reload_keeps_the_moves_and_judges_a_pending_one(tab):
    tab.open("ataxx/puzzles?n=37").play("d2b3", settle=False)
    assert tab.open("ataxx/puzzles?n=37").view["ply"] == 2


@pytest.mark.parametrize("number", ["0", "9999", "x", "²", "9" * 5000])
def test_an_unknown_number_opens_the_trainer_with_a_message(tab, number):
    [message] = tab.open(f"loa/puzzles?n={number}").get_events("notify")
    assert message.startswith("There is no puzzle")
    assert tab.status.startswith("Your turn")


@pytest.mark.parametrize("name", ["solved", "attempts", "daily", "puzzles"])
@pytest.mark.parametrize("value", [7, {"number": 9999}, [[], "x:y", "9999:clean"]])
def test_a_damaged_document_is_survived(tab, name, value):
    tab.write(f"games/{name}/loa", value)
    assert solve_puzzle(tab.open("loa/puzzles?day=today")).open("").view["today"]["share"]


def test_an_explanation_gives_the_idea_and_a_drawn_result(tab):
    text = solve_puzzle(tab.open("loa/puzzles?n=78")).view["feedback"]["text"]
    assert text.startswith("This move ")
    text = solve_puzzle(tab.open("spectra/puzzles?n=243")).view["feedback"]["text"]
    assert text.endswith("the game is a draw.")
    assert sum(theme["solved_count"] for theme in tab.view["themes"]) == 1


def test_the_theme_list_counts_the_solved_list_of_release_1(tab, game):
    tab.write(f"games/solved/{game.id}", [load_puzzles(game.id)[n].position for n in range(1, 109)])
    view = tab.open(f"{game.id}/themes").view
    assert (view["solved_count"], view["rating"]) == (108, INITIAL_RATING)
    assert sum(theme["puzzle_count"] for theme in view["themes"]) == view["puzzle_count"]
    card = view["themes"][0]
    assert tab.open(card["href"]).view["board"]["cells"] == card["cells"]
    assert get_number(tab) > 108


def test_the_trainer_goes_on_when_all_are_solved(tab):
    tab.write("games/solved/loa", [puzzle.position for puzzle in load_puzzles("loa").values()])
    first_number = get_number(solve_puzzle(tab.open("loa/puzzles")))
    assert get_number(tab.click("Next puzzle")) != first_number
    assert (tab.view["is_solved"], get_rating(tab)) == (True, INITIAL_RATING)


def test_two_copies_of_the_progress_are_merged(tab):
    tab.device.local["games/attempts/loa"] = json.dumps(["1:missed", "2:clean"])
    tab.write("games/attempts/loa", ["1:clean", "3:clean"])
    merged = HeadlessTab().write("games/attempts/loa", ["1:clean", "3:clean", "2:clean"])
    assert tab.open("loa/themes").view["rating"] == merged.open("loa/themes").view["rating"]


def test_today_has_ticks_a_streak_and_a_result_without_moves():
    tab = HeadlessTab(Device(date="2027-01-01"))
    today = tab.open("").view["today"]
    assert (today["caption"], today["share"]) == ("1 January", None)
    solve_puzzle(tab.open(today["cards"]["loa"]["href"]))
    tab.device.date = "2027-01-02"
    cards = tab.open("").view["today"]["cards"]
    assert [card["is_solved"] for card in cards.values()] == [False] * len(GAMES)
    solve_puzzle(tab.open(cards["ataxx"]["href"]))
    solve_puzzle(tab.open(cards["spectra"]["href"]).click("Hint"))
    today = tab.open("").view["today"]
    assert [card["is_solved"] for card in today["cards"].values()] == [True, False, True]
    assert today["caption"] == "2 January · 2 days running"
    assert today["share"]["share"]["href"] == "#/ataxx/puzzles?day=2027-01-02"
    assert today["share"]["share"]["text"].splitlines() == [
        "Tercet puzzles, 2 January 2027",
        "🟩 Ataxx: first try",
        "⬜ Lines of Action: not yet",
        "🟨 Spectra: with a hint",
        "2 days running",
    ]


def test_an_open_puzzle_outlasts_midnight_and_counts_for_its_own_day(tab):
    href = tab.open("").view["today"]["cards"]["loa"]["href"]
    number = get_number(tab.open(href))
    tab.device.date = "2027-01-03"
    assert get_number(tab.open(href)) == number
    today = solve_puzzle(tab).open("").view["today"]
    assert today["caption"] == "3 January · 1 day running"
    assert not today["cards"]["loa"]["is_solved"]
    assert get_number(tab.open(today["cards"]["loa"]["href"])) != number


def test_link_to_an_earlier_day_opens_that_puzzle_and_does_not_count_for_it(tab):
    sender = HeadlessTab(Device(date="2026-05-05")).open("loa/puzzles?day=today")
    assert get_number(tab.open("loa/puzzles?day=2026-05-05")) == get_number(sender)
    assert solve_puzzle(tab).read("games/daily/loa") is None
    assert tab.open("loa/puzzles?day=2099-01-01").view["name"] == "2 January"


def test_solved_daily_leads_through_the_other_games(tab):
    tab.open("loa/puzzles?day=today")
    for label in ("Next: Ataxx", "Next: Spectra", "Next puzzle"):
        solve_puzzle(tab).click(label)
    assert tab.route == {"screen": "puzzles", "game": "spectra", "query": {}}


def test_rating_and_run_of_days_outlast_a_tab_that_keeps_nothing():
    device = Device()
    for device.date, game_id in [("2027-01-01", "loa"), ("2027-01-02", "ataxx")]:
        rating = get_rating(solve_puzzle(HeadlessTab(device).open(f"{game_id}/puzzles?day=today")))
    assert list(device.local) == ["scores"]
    assert HeadlessTab(device).open("ataxx/themes").view["rating"] == rating > INITIAL_RATING
    captions = []
    for device.date in ("2027-01-03", "2027-01-04"):
        captions.append(HeadlessTab(device).open("").view["today"]["caption"])
    assert captions == ["3 January · 2 days running", "4 January"]


def test_rating_and_run_of_days_of_release_2_move_to_the_score_record(tab):
    tab.write("games/attempts/loa", ["1:clean"]).write("games/daily/loa", ["2027-01-02:clean"])
    tab.write("games/daily/ataxx", ["2026-12-30:clean", "2027-01-01:missed"]).open("")
    assert tab.read("scores")["days"] == {"last": "2027-01-02", "count": 2}
    assert HeadlessTab(tab.device).open("loa/themes").view["rating"] > INITIAL_RATING


def test_missed_puzzle_comes_back_at_longer_intervals_until_it_is_solved_unaided(tab):
    def list_waiting(day):
        tab.device.date = f"2027-01-{day:02}"
        return [row["href"] for row in tab.open("").view["waiting"]]

    number = next(n for n, p in load_puzzles("loa").items() if p.goal is Goal.DEFEND)
    href = f"#/loa/puzzles?n={number}"
    solve_puzzle(play_wrong_move(tab.open(href)).click("Try again"))
    assert (list_waiting(2), list_waiting(3)) == ([], [href])
    assert solve_puzzle(tab.open(href).click("Hint")).status == "Solved with a hint"
    assert (list_waiting(5), list_waiting(6)) == ([], [href])
    assert solve_puzzle(tab.open(href)).status == "Solved at the first try"
    assert list_waiting(31) == []


def test_keep_is_offered_once_on_a_device(tab):
    assert solve_puzzle(tab.open("loa/puzzles?n=1")).get_events("offer_keep", "type")
    other = solve_puzzle(HeadlessTab(tab.device).open("loa/puzzles?n=2"))
    assert not other.get_events("offer_keep", "type")
