// Runs before the page, and records latencies in milliseconds, by kind.
const probe = { taps: [], cancels: [] };
window.probe = probe;

// From a tap until the next frame is presented. Event Timing reports it in steps of 8 ms, and only
// from this threshold up.
const THRESHOLD_MS = 16;
const tapIndexByTime = new Map();
addEventListener(
  "click",
  ({ timeStamp }) => tapIndexByTime.set(timeStamp, probe.taps.push(THRESHOLD_MS) - 1),
  true,
);
new PerformanceObserver((list) => {
  for (const { startTime, duration } of list.getEntriesByName("click")) {
    probe.taps[tapIndexByTime.get(startTime)] = duration;
  }
}).observe({ type: "event", durationThreshold: THRESHOLD_MS });

// Response times, by action type or operation, and the time that a cancellation takes.
window.Worker = class extends Worker {
  #requests = new Map();
  #cancelTimes = new Map();

  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data: { id, text } }) => {
      if (this.#cancelTimes.has(id)) {
        probe.cancels.push(performance.now() - this.#cancelTimes.get(id));
      }
      if (text?.startsWith('{"result"')) {
        const { name, startTime } = this.#requests.get(id);
        probe[name] ??= [];
        probe[name].push(performance.now() - startTime);
        this.#requests.delete(id);
      }
    });
  }

  postMessage(message, transfer) {
    const { type, id, text } = message;
    if (type === "request") {
      const name = (text.match(/"action":\{"type":"(\w+)"/) ?? text.match(/"op":"(\w+)"/))[1];
      this.#requests.set(id, { name, startTime: performance.now() });
    }
    if (type === "cancel") this.#cancelTimes.set(id, performance.now());
    super.postMessage(message, transfer);
  }
};
