import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ENGINES, openEngine } from "./support/engines.js";
import { DIST, screenshotPath } from "./support/paths.js";
import { serveFor } from "./support/server.js";

const weightsLength = async () => (await window.patolliHost.asset("weights.bin")).length;

for (const engine of ENGINES) {
  test(`${engine} starts the game, online, offline and from one file, and recovers from a crash`, async (t) => {
    const server = await serveFor(t);
    const tab = await openEngine(t, engine);
    await tab.open(`${server.url}?lang=es`);
    assert.equal(await tab.evaluate(() => document.documentElement.lang), "es");
    await tab.screenshot(screenshotPath(`${engine}-home`));

    await tab.evaluate(() => window.patolliHost.crashed());
    await tab.click("#reload");
    await tab.waitFor(() => window.patolliHost.phase === "running" && window.patolliHost.offlineReady);

    server.down = true;
    await tab.reload();
    const { length } = readFileSync(join(DIST, "weights.bin"));
    assert.equal(await tab.evaluate(weightsLength), length);

    await tab.open(pathToFileURL(join(DIST, "patolli.html")).href);
    assert.equal(await tab.evaluate(weightsLength), length);
  });
}
