import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSite } from "./support/builds.js";
import { expect, test } from "./support/test.js";
import { until } from "./support/wait.js";

for (const address of ["", "teach.html", "patolli.html"]) {
  test(`the policy of ${address || "index.html"} refuses added scripts and styles, and other hosts`, async ({ serve, openApp }) => {
    const elsewhere = await serve();
    const { page, problems } = await openApp(address, { allow: [/^console/, /another host/] });
    expect(problems).toStrictEqual([]);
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
    expect(await page.evaluate(() => window.added)).toBeUndefined();
    expect(elsewhere.requests).toStrictEqual([]);
  });

  test(`the policy of ${address || "index.html"} allows style attributes, data images and saving a file`, async ({ openApp }) => {
    const { page } = await openApp(address);
    const download = page.waitForEvent("download");
    const opacity = await page.evaluate(async () => {
      const holder = document.body.appendChild(document.createElement("div"));
      holder.innerHTML = '<svg><g style="opacity: 0.5"/></svg>';
      const src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
      await Object.assign(new Image(), { src }).decode();
      Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob(["beans"])), download: "a.txt" }).click();
      return getComputedStyle(holder.querySelector("g")).opacity;
    });
    expect(opacity).toBe("0.5");
    expect(readFileSync(await (await download).path(), "utf8")).toBe("beans");
  });
}

test("a stylesheet may use a typeface of fonts/, in the single file too", async ({ openApp }) => {
  const face = '@font-face { font-family: Trial; src: url("fonts/alegreya-bold.woff2") format("woff2"); }';
  const dist = buildSite((source) => writeFileSync(join(source, "style/trial.css"), face));
  for (const address of ["", "patolli.html"]) {
    const { page } = await openApp(address, { server: { dist } });
    expect(await page.evaluate(async () => (await document.fonts.load("1em Trial")).map((font) => font.status))).toStrictEqual(["loaded"]);
  }
});
