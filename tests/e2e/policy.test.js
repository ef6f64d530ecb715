import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSite } from "./support/builds.js";
import { openApp } from "./support/page.js";
import { serveFor } from "./support/server.js";
import { until } from "./support/wait.js";

for (const address of ["", "teach.html", "patolli.html"]) {
  test(`the policy of ${address || "index.html"} refuses added scripts and styles, and other hosts`, async (t) => {
    const elsewhere = await serveFor(t);
    const { page, problems } = await openApp(t, address, { allow: [/^console/, /another host/] });
    assert.deepEqual(problems, []);
    await page.evaluate(async (url) => {
      const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
      add("script", { textContent: "window.added = true" });
      add("style", { textContent: "body { display: none }" });
      add("img", { src: `${url}icons/icon-192.png` });
      await fetch(url).catch(() => {});
    }, elsewhere.url);
    for (const directive of ["script-src-elem", "style-src-elem", "img-src", "connect-src"]) {
      await until(() => problems.some((problem) => problem.includes(`policy violation: ${directive}`)), directive);
    }
    assert.equal(await page.evaluate(() => window.added), undefined);
    assert.deepEqual(elsewhere.requests, []);
  });

  test(`the policy of ${address || "index.html"} allows style attributes, data images and saving a file`, async (t) => {
    const { page } = await openApp(t, address);
    const download = page.waitForEvent("download");
    const opacity = await page.evaluate(async () => {
      const holder = document.body.appendChild(document.createElement("div"));
      holder.innerHTML = '<svg><g style="opacity: 0.5"/></svg>';
      const src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
      await Object.assign(new Image(), { src }).decode();
      Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(["beans"])), download: "a.txt" }).click();
      return getComputedStyle(holder.querySelector("g")).opacity;
    });
    assert.equal(opacity, "0.5");
    assert.equal(readFileSync(await (await download).path(), "utf8"), "beans");
  });
}

test("a stylesheet may use a typeface of fonts/, in the single file too", async (t) => {
  const face = '@font-face { font-family: Trial; src: url("fonts/alegreya-bold.woff2") format("woff2"); }';
  const dist = buildSite((source) => writeFileSync(join(source, "style/trial.css"), face));
  for (const address of ["", "patolli.html"]) {
    const { page } = await openApp(t, address, { server: { dist } });
    assert.deepEqual(await page.evaluate(async () => (await document.fonts.load("1em Trial")).map((font) => font.status)), ["loaded"]);
  }
});
