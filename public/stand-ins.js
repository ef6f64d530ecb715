// Marks the text that another language says for a partly translated one, so that a screen reader changes its voice.
// The app knows which text that is. Marking it here spares every view from having to.
{
  const MARK = "data-stand-in";

  /** @param {Element} element @param {Run | undefined} run */
  const setLanguage = (element, run) => {
    element.toggleAttribute(MARK, Boolean(run));
    if (run) element.setAttribute("lang", run[0]);
    else element.removeAttribute("lang");
  };

  /** The spans that each text was split into. Its own node stays, empty, since the app may write to it again. @type {WeakMap<Node, Element[]>} */
  const pieces = new WeakMap();

  window.patolliHost.markStandIns = (split) => {
    /** @param {Text} node */
    const mark = (node) => {
      const parent = node.parentElement;
      pieces.get(node)?.forEach((piece) => piece.remove());
      const root = document.documentElement;
      if (!parent || !node.data.trim() || parent.closest(`[lang]:not([${MARK}])`) !== root) return;
      const runs = split(node.data);
      const isBorrowed = runs.some(([code]) => code !== root.lang);
      if (runs.length === 1 && parent.textContent === node.data) return setLanguage(parent, isBorrowed ? runs[0] : undefined);
      if (parent.hasAttribute(MARK)) setLanguage(parent, undefined);
      if (!isBorrowed || !(parent instanceof HTMLElement)) return;
      const spans = runs.map((run) => {
        const span = Object.assign(document.createElement("span"), { textContent: run[1] });
        setLanguage(span, run[0] === root.lang ? undefined : run);
        return span;
      });
      pieces.set(node, spans);
      node.data = "";
      node.after(...spans);
    };

    const observer = new MutationObserver((changes) => {
      const changed = changes.flatMap((change) => (change.type === "characterData" ? [change.target] : Array.from(change.addedNodes)));
      const texts = new Set();
      /** @param {Node} node */
      const collect = (node) => (node instanceof Text ? texts.add(node) : node.childNodes.forEach(collect));
      changed.forEach(collect);
      texts.forEach(mark);
      // Its own changes need no second look.
      observer.takeRecords();
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  };
}
