/** Runs in a page, and times each touch to the next paint, as Chromium's Event Timing reports it. */
export function watchTaps() {
  // Quicker events are not reported, so they count as this.
  const FLOOR_MS = 16;
  const [presses, events] = [[], []];
  addEventListener("pointerdown", ({ timeStamp }) => presses.push(timeStamp), true);
  const observer = new PerformanceObserver((list) => events.push(...list.getEntries()));
  observer.observe({ type: "event", durationThreshold: FLOOR_MS });

  // The first paint may show no more than the press, so what the tap asked for is timed too.
  window.outcomes = [];
  addEventListener("click", ({ timeStamp }) => {
    const changes = new MutationObserver(async () => {
      changes.disconnect();
      window.outcomes.push((await window.probe.paint()) - timeStamp);
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  }, true);

  // A tap's delay is that of the slowest of its press, release and click.
  window.tapDelays = () => {
    const delays = presses.map(() => FLOOR_MS);
    for (const { interactionId, startTime, duration } of [...events, ...observer.takeRecords()]) {
      const index = presses.findLastIndex((time) => time <= startTime + 1);
      if (interactionId) delays[index] = Math.max(delays[index], duration);
    }
    return delays;
  };
}
