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
