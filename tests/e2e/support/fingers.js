/** Real touches, several at once if need be, which Playwright's own touchscreen cannot make. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type) => (...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return { press: send("touchStart"), slide: send("touchMove"), lift: send("touchEnd") };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
