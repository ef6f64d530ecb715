// These run in the page, in any engine.

/** Moves the clock on after each click, so that no tap is taken for the second of a double and no test need sleep. */
export function beUnhurried() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  // The game's own guard listens on the window, and so has seen the click by now.
  document.addEventListener("click", () => (skipped += 1000), true);
  addEventListener("click", () => (window.awaitingClick = false), true);
}

/**
 * What a spendthrift would tap next, which keeps games short: its `kind` (throw, move, stone, landing or result),
 * its `selector` and place, and whether it is `reachable` there. Nothing while nobody is being asked.
 */
export function nextTarget(onBoard) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  if (all("[data-testid=result]").length) return { kind: "result" };
  const moves = all("[data-testid=move]");
  const move = moves.find((move) => /Pay|Run out|Paga|sin cuentas/.test(move.textContent)) ?? moves[0];
  const selector = move ? `#${move.id}` : "[data-testid=throw]:enabled";
  let [element] = all(selector);
  if (!element) return null;
  let [kind, within] = [move ? "move" : "throw", element];
  if (move && onBoard) {
    // Each move on offer is drawn as a ring round its stone, the two strokes of the stalks to its signs, and its landing.
    within = all("[data-testid=board]")[0];
    const [ring, , , landing] = within.querySelector(`.offer[data-from="${move.dataset.from}"]`).children;
    [kind, element] = move.dataset.from % 2 ? ["landing", landing] : ["stone", ring];
  }
  const box = element.getBoundingClientRect();
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  window.awaitingClick = true;
  return { kind, selector, x, y, from: move?.dataset.from, reachable: within.contains(document.elementFromPoint(x, y)) };
}
