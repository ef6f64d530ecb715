import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { findProgram, scratchFolder } from "./paths.js";
import { LIMIT_MS, until } from "./wait.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** WebKitWebDriver on a display of its own, with nothing written to the user's home. */
async function startDriver() {
  const program = findProgram("PATOLLI_WEBKIT", ["WebKitWebDriver"]);
  const screen = spawn(findProgram("PATOLLI_XVFB", ["Xvfb"]), ["-displayfd", "1", "-screen", "0", "2000x1400x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = String(await once(screen.stdout, "data")).trim();
  const [port, home] = [await freePort(), scratchFolder()];
  const env = { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11", XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].forEach((child) => child.kill());
  process.once("exit", stop);

  async function send(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(2 * LIMIT_MS) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  return { send, stop };
}

async function startSession({ send, stop }, viewport) {
  await until(() => send("GET", "/status"), "WebKitWebDriver to start");
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const command = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const evaluate = (script, ...args) => command("/execute/sync", { script: `return (${script})(...arguments)`, args });

  const frame = await evaluate(() => ({ width: outerWidth - innerWidth, height: outerHeight - innerHeight }));
  await command("/window/rect", { width: viewport.width + frame.width, height: viewport.height + frame.height });

  return {
    open: (url) => command("/url", { url }),
    reload: () => command("/refresh"),
    evaluate,
    async click(selector) {
      const element = await command("/element", { using: "css selector", value: selector });
      await command(`/element/${Object.values(element)[0]}/click`);
    },
    screenshot: async (path) => writeFile(path, await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
  };
}

/** WebKitGTK, the engine of Safari, over WebDriver. See engines.js for the interface. */
export async function launchWebKit(viewport) {
  const driver = await startDriver();
  try {
    return await startSession(driver, viewport);
  } catch (error) {
    driver.stop();
    throw error;
  }
}
