// A kiosk whose clock stands still until a test moves it.
export const KIOSK = "?kiosk=1&pace=instant&seed=maize";
/** One touch starts a game for two, and the countdown begins after 30 idle seconds. */
export const KIOSK_FOR_TWO = `${KIOSK}&idle=30&seats=human,human`;

/** Notes what the page asks of the device. Only the wake lock is granted. */
export function noteRequests() {
  window.requests = [];
  const request = async () => {
    window.requests.push("wake lock");
    return (window.heldLock = { released: false });
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  Element.prototype.requestFullscreen = async () => window.requests.push("full screen");
  window.AudioContext = class extends AudioContext {
    noted = window.requests.push("sound");
  };
}

export function kioskControls(page) {
  const wait = (seconds) => page.clock.runFor(seconds * 1000);
  const tap = (locator) => locator.click().then(() => wait(0.4));
  const attract = page.getByRole("button", { name: /Touch to play|Toca para jugar/ });
  return { wait, tap, attract, countdown: page.getByRole("dialog", { name: /anyone there|alguien/ }) };
}

export async function askForStaffCode({ page, wait }) {
  await page.mouse.move(30, 30);
  await page.mouse.down();
  await wait(4.1);
  await page.locator("#staff-code").waitFor();
  await page.mouse.up();
}

/** The code that a new kiosk shows its maker, who then says that they have noted it. */
export async function newStaffCode(page, { keepsCodeOnShow = false } = {}) {
  const code = await page.getByTestId("new-staff-code").textContent();
  if (!keepsCodeOnShow) await page.locator("#code-noted").evaluate((button) => button.click());
  return code;
}

export async function enterStaffPage(kiosk) {
  const { page, wait, code } = kiosk;
  await askForStaffCode(kiosk);
  await page.locator("#staff-code").fill(code);
  await wait(0.4);
}
