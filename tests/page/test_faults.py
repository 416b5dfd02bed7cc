"""The engine's download or start is slow or fails, or its worker crashes or hangs."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

from tercet.seeds import PACKAGE_DIRECTORY
from tercet.site.archives import build_zip, read_zip
from tests.page.steps import LOA, expect_move_count, play_first_move, play_first_turn

DOWNLOAD_PROGRESS = re.compile(r"Loading the engine: [1-9]\d%")
DOWNLOAD_PROBLEM = "The engine could not be downloaded"
# Records the messages in both directions. With `holdsWheel`, the wheel awaits `sendWheel()`.
MESSAGE_SPY_SCRIPT = """Object.assign(window, { messages: [], workerCount: 0 });
window.Worker = class extends Worker {
  constructor(url) {
    super(url);
    workerCount++;
    this.addEventListener("message", ({ data }) => messages.push(data));
  }
  postMessage(message) {
    const { type, id, text } = message;
    messages.push({ type, id, text });
    if (type === "wheel" && window.holdsWheel) window.sendWheel = () => super.postMessage(message);
    else super.postMessage(message);
  }
};"""
FAULTY_HANDLER_SOURCE = """
def handle_request(text, handle_normally=handle_request):
    if "FAULT" in text:
        {}
    yield from handle_normally(text)
"""


@pytest.fixture
def resume_download(host):
    """The wasm's download stops halfway until this function is called."""
    may_continue = Event()
    host.on_half_sent = lambda name: name.endswith(".wasm") and may_continue.wait(60)
    yield may_continue.set
    may_continue.set()


def wait_until(tab, expression):
    """Playwright's own `wait_for_function` needs `eval`, which the page's policy forbids."""
    while not tab.page.evaluate(expression):
        tab.page.wait_for_timeout(50)


def advance_clock_until(tab, text):
    while text not in tab.page.inner_text("body"):
        tab.page.clock.run_for(5000)


def inject_fault(host, statement):
    """Serve a wheel whose bridge runs `statement` for any request that contains "FAULT"."""
    [name] = [name for name in host.files if name.endswith(".whl")]
    old_wheel = host.files[name]
    files = {path: data for path, data in read_zip(old_wheel).items() if "/bridge." not in path}
    source = (PACKAGE_DIRECTORY / "bridge.py").read_text("utf-8")
    files["tercet/bridge.py"] = (source + FAULTY_HANDLER_SOURCE.format(statement)).encode()
    host.files[name] = build_zip(files)
    sizes = (f'"size": {len(wheel)},'.encode() for wheel in (old_wheel, host.files[name]))
    host.files["index.html"] = host.files["index.html"].replace(*sizes)


def test_first_move_is_accepted_before_python_starts(tab, host, resume_download, game):
    play_first_move(tab.visit(game.id), game)
    tab.expect_text(DOWNLOAD_PROGRESS)
    assert sum(size for name, size in host.responses if not name.startswith("engine/")) < 100_000
    assert not [name for name, _ in host.responses if name.endswith(".whl")]
    resume_download()
    expect_move_count(tab, 2)


def test_resignation_before_python_starts_survives_a_reload(tab, resume_download):
    play_first_move(tab.visit("ataxx"))
    tab.click_controls("Resign", "Resign")
    tab.expect_status("Resigning")
    tab.page.reload()
    resume_download()
    tab.expect_status("You resigned")
    expect_move_count(tab, 1)


@pytest.mark.parametrize("trigger", ["Try again", "online event", "timer"])
def test_failed_download_is_retried(tab, host, errors, trigger):
    def drop_connection(name):
        if name.endswith(".wasm"):
            raise ConnectionError

    host.on_half_sent = drop_connection
    if trigger == "timer":
        tab.page.clock.install()
    else:
        tab.page.add_init_script("window.setInterval = () => 0")
    play_first_move(tab.visit("ataxx"))
    tab.expect_text(DOWNLOAD_PROBLEM)
    host.on_half_sent = lambda name: None
    if trigger == "Try again":
        tab.click_controls("Try again")
    elif trigger == "online event":
        tab.page.context.set_offline(True)
        tab.page.context.set_offline(False)
    else:
        tab.page.clock.run_for(16_000)
    expect_move_count(tab, 2)
    expect(tab.page.get_by_text(DOWNLOAD_PROBLEM)).to_have_count(0)
    errors.clear()


def test_stalled_download_is_reported_and_can_still_finish(tab, resume_download):
    tab.page.clock.install()
    tab.visit("ataxx").expect_text(DOWNLOAD_PROGRESS)
    advance_clock_until(tab, DOWNLOAD_PROBLEM)
    resume_download()
    play_first_turn(tab)


def test_slow_start_is_reported_and_not_killed(open_tab):
    tab = open_tab(script=f"{MESSAGE_SPY_SCRIPT} window.holdsWheel = true;")
    tab.page.clock.install()
    play_first_move(tab.visit("ataxx"))
    wait_until(tab, "!!window.sendWheel")
    advance_clock_until(tab, "The engine is slow to start")
    tab.page.clock.run_for(120_000)
    tab.page.evaluate("sendWheel()")
    expect_move_count(tab, 2)
    expect(tab.get_control("Try again")).to_have_count(0)
    assert tab.page.evaluate("workerCount") == 1


def test_blocked_webassembly_is_reported_without_a_download(tab, host, errors):
    host.files["index.html"] = host.files["index.html"].replace(b" 'wasm-unsafe-eval'", b"")
    tab.visit("ataxx").expect_text("This browser blocks WebAssembly")
    assert not [name for name, _ in host.responses if name.startswith("engine/")]
    errors.clear()


def test_missing_asset_asks_for_a_reload(tab, host, errors):
    host.files = {name: data for name, data in host.files.items() if not name.endswith(".wasm")}
    tab.visit("ataxx").expect_text("missing from the site. Reload the page")
    errors.clear()


def test_wasm_that_does_not_compile_is_reported(tab, host):
    [name] = [name for name in host.files if name.endswith(".wasm")]
    host.files[name] = bytes(len(host.files[name]))
    tab.visit("ataxx").expect_text("The engine could not start in this browser")


@pytest.mark.parametrize("statement", ["close()", "throw new Error('crash')"])
def test_game_continues_when_an_idle_worker_stops(tab, statement, errors):
    tab.visit("ataxx").wait_for_engine()
    tab.page.workers[0].evaluate(f"() => {{ setTimeout(() => {{ {statement} }}, 20); }}")
    tab.page.wait_for_timeout(100)
    play_first_turn(tab)
    errors.clear()


@pytest.mark.parametrize(
    ("statement", "worker_count"),
    [("raise RuntimeError", 1), ("import os; os.abort()", 2), ("while True: pass", 2)],
    ids=["raises", "crashes", "hangs"],
)
def test_request_fails_alone_and_is_not_replayed_if_it(
    open_tab, host, errors, statement, worker_count
):
    inject_fault(host, statement)
    tab = open_tab(script=MESSAGE_SPY_SCRIPT, service_workers="block")
    tab.page.clock.install()
    tab.visit("ataxx/review?moves=FAULT")
    if statement.startswith("while"):
        wait_until(tab, "messages.some(({ type }) => type === 'running')")
        advance_clock_until(tab, "could not finish that")
    tab.expect_text("The engine could not finish that")
    play_first_turn(tab, LOA)
    assert tab.page.evaluate("messages.filter(({ text }) => text?.includes('FAULT')).length") == 1
    assert tab.page.evaluate("workerCount") == worker_count
    errors.clear()


def test_leaving_a_screen_cancels_its_search(open_tab):
    tab = open_tab(script=MESSAGE_SPY_SCRIPT)
    tab.resume_game("ataxx", ["f2"], "practice", ply=1, human=0, level=99)
    wait_until(tab, "messages.filter(({ text }) => text === '{}').length > 20")
    play_first_turn(tab, LOA)
    messages = tab.page.evaluate("messages.map(({ type, id }) => [type, id])")
    index, search_id = next((i, id_) for i, (kind, id_) in enumerate(messages) if kind == "cancel")
    running_ids = [id_ for kind, id_ in messages[index:] if kind == "running"]
    # Once the worker runs a request made after the cancellation, it has received the cancellation.
    first_later = next(i for i, id_ in enumerate(running_ids) if id_ > search_id)
    assert search_id not in running_ids[first_later:]
    assert tab.read_open_item("practice/ataxx")["moves"] == "f2"


def test_content_security_policy_binds_page_and_worker(either_tab, errors):
    either_tab.visit().wait_for_engine()
    page, [worker] = either_tab.page, either_tab.page.workers
    script = "Object.assign(document.createElement('script'), { text: 'ran = 1' })"
    page.evaluate(f"document.body.append({script})")
    assert page.evaluate("window.ran") is None
    try_eval = """() => new Promise((resolve) => setTimeout(() => {
      try { resolve(eval("'ran'")); } catch (error) { resolve(error.name); }
    }))"""
    assert worker.evaluate(try_eval) == "EvalError"
    policy = page.locator("meta[http-equiv]").get_attribute("content")
    assert "default-src 'none'" in policy
    assert not re.search(r"\*|https?:|'unsafe-", policy)
    errors.clear()


def test_traceback_of_a_defect_reaches_the_console(open_tab, host, errors):
    inject_fault(host, "OPERATIONS['dispatch'] = None")
    tab = open_tab(service_workers="block")  # The offline copy would report the altered wheel.
    tab.visit("ataxx/review?moves=FAULT").expect_text("Something went wrong")
    assert "Traceback" in errors.pop()
