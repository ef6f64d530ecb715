import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSite } from "./support/builds.js";
import { expect, test } from "./support/test.js";

test("a syntax error in a script or a style fails the build, and names its file", () => {
  expect(() => buildSite((source) => appendFileSync(join(source, "public/boot.js"), "let = = 1"))).toThrow(/boot\.js/);
  expect(() => buildSite((source) => writeFileSync(join(source, "style/00-a.css"), "a..b { top: 0 }"))).toThrow(/00-a\.css/);
});

test("nesting is undone for old browsers, and their fallbacks stay", async ({ serve }) => {
  const css = "a { height: 100vh; height: 100dvh; & b { top: 0 } }";
  const server = await serve({ dist: buildSite((source) => writeFileSync(join(source, "style/00-a.css"), css)) });
  expect(await (await fetch(server.url)).text()).toContain("a{height:100vh;height:100dvh}a b{top:0}");
});
