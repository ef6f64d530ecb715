// Finds the declarations of the Rust code that get round its layout: hidden items, and state that any screen can reach.
import { withoutText } from "./rust-paths.js";

const MOST_STATICS = 4;

/** `sources` holds the text of each Rust file, by its path from the project's root. */
export function hiddenFaults(sources) {
  const hides = (file) => /\bdoc\s*\([^)]*\bhidden\b/.test(withoutText(sources[file]));
  return Object.keys(sources).filter(hides).map((file) => `${file} hides an item from the documentation`);
}

/** A static's comment stands right above it, or above its attributes or the `thread_local!` that it opens. */
function staticsIn(file, source) {
  const lines = source.split("\n");
  const isExplained = (index) => {
    const above = lines.slice(0, index).findLast((line) => !/^\s*(#\[.*\]|(\w+::)?thread_local!\s*[{(])\s*$/.test(line));
    return /^\s*\/\/\/?\s*\w/.test(above ?? "");
  };
  return withoutText(source).split("\n").flatMap((line, index) => {
    const declared = [...line.matchAll(/(?<!')\bstatic\s+(?:mut\s+|ref\s+)?(\$?\w+)\s*:/g)];
    return declared.map(([, name]) => ({ place: `${name} (${file}:${index + 1})`, explained: isExplained(index) }));
  });
}

/** The apps keep their state in Leptos's context, so each static in `src/` needs a reason. */
export function staticFaults(sources) {
  const statics = Object.entries(sources).flatMap(([file, source]) => (file.startsWith("src/") ? staticsIn(file, source) : []));
  const faults = statics.filter(({ explained }) => !explained).map(({ place }) => `${place} needs a comment that says why it is static`);
  if (statics.length <= MOST_STATICS) return faults;
  return [...faults, `src/ may have ${MOST_STATICS} statics, and has ${statics.length}: ${statics.map(({ place }) => place).join(", ")}`];
}
