/** Runs in each page before its own scripts, and leaves `window.probe` for the benchmarks' functions that run there. */
export function installProbe() {
  const LIMIT_MS = 30_000;
  window.probe = {
    /** What a person may tap next, once the game waits for one. */
    PROMPT: "[data-testid=move], [data-testid=throw]:enabled, [data-testid=result]",

    /** The first element to match, as soon as there is one. */
    element: (selector) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`Timed out waiting for ${selector}`)), LIMIT_MS);
        const look = () => {
          const element = document.querySelector(selector);
          if (!element) return;
          observer.disconnect();
          clearTimeout(timer);
          resolve(element);
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        look();
      }),

    nextTask: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(0);
      }),

    /** The time at which the main thread has painted the next frame. */
    async paint() {
      await new Promise(requestAnimationFrame);
      await window.probe.nextTask();
      return performance.now();
    },

    painted: (selector) => window.probe.element(selector).then(window.probe.paint),

    /** Answers the prompt from script, and gives what it was: "throw", "move" or "result". */
    async answer() {
      const prompt = await window.probe.element(window.probe.PROMPT);
      if (prompt.dataset.testid !== "result") prompt.click();
      await window.probe.nextTask();
      return prompt.dataset.testid;
    },
  };
}
