// Checks of what a page looks like. Each runs in the page, in any engine, and lists what is wrong.

/** Controls under 44 px either way. A field counts with the label round it; links within a sentence are exempt. */
export function smallControls() {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...scope.querySelectorAll("button, select, summary, input, a[href]")]
    .filter((control) => control.checkVisibility() && !(control.matches("a") && getComputedStyle(control).display === "inline"))
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
    .map(([control, box]) => `${control.id || control.name || control.textContent}: ${box.width} × ${box.height}`);
}

export function sidewaysScroll() {
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide in ${clientWidth}`] : [];
}

/** Whatever would need scrolling in play: the page itself, or words and controls that are off screen, cut off or covered. */
export function outOfSight() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push(`the page is ${scrollWidth} × ${scrollHeight}`);
  const over = document.querySelector("[data-testid=result]");
  for (const element of document.querySelectorAll("main :is(button, p, h2, [data-testid=board])")) {
    const [box, name] = [element.getBoundingClientRect(), element.id || element.textContent.slice(0, 60) || "the board"];
    if (box.width < 2 || box.height < 2 || getComputedStyle(element).visibility === "hidden") continue;
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) faults.push(`off screen: ${name}`);
    for (let holder = element; holder !== document.body; holder = holder.parentElement) {
      const clips = getComputedStyle(holder).overflowY !== "visible" && !holder.matches("main");
      if (clips && holder.scrollHeight > holder.clientHeight + 2) faults.push(`cut off: ${name}`);
    }
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    const wanted = element.matches("button:enabled") && (!over || over.contains(element));
    if (wanted && !element.contains(onTop)) faults.push(`covered: ${name}`);
  }
  return faults;
}

/**
 * Every control of the screen, or of the dialog over it, that is off screen, covered, clipped or under 44 px, and
 * whatever lies over the board. With `scrolls`, a control may be scrolled to. With `wholeWords`, no word may break in two.
 */
export function unfit({ scrolls, wholeWords }) {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const scope = dialog ?? document.body;
  const { scrollWidth, scrollHeight, clientWidth } = document.documentElement;
  const faults = [];
  const nameOf = (element) => element.id || element.name || element.textContent.trim().slice(0, 40) || element.className;
  const isWithin = (box, left, top, right, bottom) => box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
  const isOnScreen = (box) => isWithin(box, 0, 0, clientWidth, innerHeight);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const textsOf = (element) => {
    const [walker, texts] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return texts.filter(({ parentElement }) => isShown(parentElement) && !parentElement.closest("svg, select, .unseen") && getComputedStyle(parentElement).clipPath === "none");
  };
  const linesOf = (text, start = 0, end = text.length) => {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter((line) => line.width > 0);
  };

  scrollTo(0, 0);
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} px wide`);
  if (dialog && dialog.scrollWidth > dialog.clientWidth) faults.push("the dialog scrolls sideways");
  if (!scrolls && !dialog && scrollHeight > innerHeight + 1) faults.push(`the page is ${scrollHeight} px high`);

  const board = !dialog && document.querySelector("[data-testid=board]")?.getBoundingClientRect();
  if (board) {
    if (!scrolls && !isOnScreen(board)) faults.push("the board is cropped");
    for (const other of document.querySelectorAll("main :is(button, p, h2, .seat)")) {
      const box = other.getBoundingClientRect();
      const overlap = Math.min(box.right - board.left, board.right - box.left, box.bottom - board.top, board.bottom - box.top);
      if (isShown(other) && box.width > 2 && overlap > 1) faults.push(`over the board: ${nameOf(other)}`);
    }
  }

  for (const text of wholeWords ? textsOf(scope).filter((text) => !text.parentElement.closest(".address, .leaf, code")) : []) {
    for (const word of text.data.matchAll(/[+\p{L}\p{N}]{2,}/gu)) {
      if (new Set(linesOf(text, word.index, word.index + word[0].length).map((line) => line.top)).size > 1) faults.push(`broken in two: ${word[0]}`);
    }
  }

  for (const field of scope.querySelectorAll("button, select, summary, input, textarea, a[href]")) {
    if (!isShown(field) || (field.matches("a") && getComputedStyle(field).display === "inline")) continue;
    const control = field.closest("label") ?? field;
    const isOnTop = () => {
      const box = field.getBoundingClientRect();
      return field.matches(":disabled") || control.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
    };
    if ((scrolls || dialog) && !(isOnScreen(field.getBoundingClientRect()) && isOnTop())) field.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    if (box.height <= innerHeight && !isOnScreen(field.getBoundingClientRect())) faults.push(`off screen: ${nameOf(field)}`);
    else if (!isOnTop()) faults.push(`covered: ${nameOf(field)}`);
    if (Math.min(box.width, box.height) < 43.9) faults.push(`too small: ${nameOf(field)}`);
    // A line's box may stand a little proud of a button's, where its letters do not.
    const spills = (line) => !isWithin(line, box.left, box.top - line.height / 4, box.right, box.bottom + line.height / 4);
    if (textsOf(control).some((text) => linesOf(text).some(spills))) faults.push(`clipped: ${nameOf(field)}`);
  }
  return faults;
}
