import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromiumOptions } from "./support/chromium.js";
import { FRIENDS, play, shows } from "./support/game.js";
import { finishLesson } from "./support/lesson.js";
import { visit } from "./support/page.js";
import { scratchFolder } from "./support/paths.js";
import { expect, test } from "./support/test.js";

const CLASS = "teach.html#/class";
const FRAMES_A_CODE = 60;
/** How each pair's tablet looks to the camera, as CSS. */
const SHOTS = {
  Tilted: "transform: perspective(1100px) rotateY(24deg) rotateX(12deg) rotate(17deg)",
  Blurred: "filter: blur(2.5px)",
  Dim: "filter: brightness(0.16) blur(1px); transform: rotate(-8deg)",
};

async function frameOf(page, code, style) {
  await page.setContent(`<body style="margin:0;height:100vh;display:grid;place-items:center;background:#161412"><div style="width:520px;${style}">${code}</div>`);
  return page.screenshot({ type: "jpeg", quality: 60 });
}

test("the camera reads tilted, blurred and dim codes one after another, each with a sign and a sound", async ({ startGame, newVisitor, newKillable }) => {
  const { page, server } = await startGame(`${FRIENDS}&class=5A`);
  const { page: studio } = await newVisitor({ server, viewport: { width: 1280, height: 720 } });
  const frames = [];
  const film = async (name) => frames.push(await frameOf(studio, await page.getByTestId("qr").innerHTML(), SHOTS[name]));
  await play(page);
  await page.getByTestId("hand-in").click();
  await page.fill("#team", "Blurred");
  await film("Blurred");
  await visit(page, `${server.url}teach.html?class=5A#/task/beans`);
  for (const team of ["Tilted", "Dim"]) {
    await finishLesson(page, { team, words: "They look fair to us, since about half of them showed a hole." });
    await film(team);
    await page.press("#next-pair", "Enter");
    await page.locator("#next").waitFor();
  }
  const video = join(scratchFolder(), "codes.mjpeg");
  writeFileSync(video, Buffer.concat(frames.flatMap((frame) => Array(FRAMES_A_CODE).fill(frame))));

  const fakes = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", `--use-file-for-fake-video-capture=${video}`];
  const { page: teacher } = await newKillable({ server, args: [...chromiumOptions().args, ...fakes] });
  await teacher.addInitScript(() => {
    window.sounds = 0;
    for (const kind of [AudioBufferSourceNode, AudioScheduledSourceNode]) {
      const play = kind.prototype.start;
      kind.prototype.start = function (...when) {
        window.sounds++;
        play.apply(this, when);
      };
    }
  });
  await visit(teacher, server.url + CLASS);
  await teacher.getByTestId("scan").click();
  await shows(teacher.getByTestId("scanned"), /✓\s*\w+ · One added\./);
  await expect(teacher.locator("#class-summary")).toHaveText(/^3 pairs/, { timeout: 120_000 });
  expect(await teacher.evaluate(() => window.sounds)).toBeGreaterThanOrEqual(3);
  const track = await teacher.evaluateHandle(() => document.querySelector("video").srcObject.getTracks()[0]);
  await teacher.getByTestId("scan").click();
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe("ended");

  await visit(page, server.url + CLASS);
  await page.setInputFiles("#file", frames.map((buffer, index) => ({ name: `${index}.jpg`, mimeType: "image/jpeg", buffer })));
  await expect(page.locator(".receipt")).toHaveText("3 added.", { timeout: 60_000 });
});

for (const [cause, name, said] of [["plain http", "", /http:\/\//], ["no camera", "NotFoundError", /No camera/], ["a refusal", "NotAllowedError", /not allowed/]]) {
  test(`with ${cause}, Scan says why and offers the other ways`, async ({ openApp }) => {
    const { page } = await openApp(CLASS);
    await page.evaluate((name) => {
      if (name) return void (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name)));
      delete Navigator.prototype.mediaDevices;
      Object.defineProperty(window, "isSecureContext", { value: false });
    }, name);
    await page.getByTestId("scan").click();
    await shows(page.locator("#no-camera"), said);
    await shows(page.locator("#no-camera"), /paste the links, choose the pairs’ files/);
    await expect(page.locator("video")).toHaveCount(0);
  });
}
