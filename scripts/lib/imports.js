// Finds the imports of the Rust code that point the wrong way. docs/architecture.md gives the layout.
import { pathsIn } from "./rust-paths.js";

const LIBRARIES = ["patolli-rules", "patolli-ai", "patolli-game", "patolli-present", "patolli-flow"];
const upTo = (last) => LIBRARIES.slice(0, LIBRARIES.indexOf(last) + 1);

/** What each crate may depend on, within the workspace. */
const CRATES = {
  ...Object.fromEntries(LIBRARIES.map((name, index) => [name, LIBRARIES.slice(0, index)])),
  "patolli-bindgen": [],
  "patolli-compat": upTo("patolli-game"),
  "patolli-lab": upTo("patolli-game"),
  "patolli-site": upTo("patolli-present"),
  patolli: LIBRARIES,
};

/** What each folder of `src/` may import. */
const APP_FOLDERS = {
  platform: [],
  ui: ["platform"],
  game: ["platform", "ui"],
  teach: ["platform", "ui"],
  bin: ["game", "teach"],
};

const HERE = "scripts/lib/imports.js";

/** `packages` are as `cargo metadata` lists them. */
export function crateFaults(packages) {
  const members = packages.map(({ name }) => name);
  return packages.flatMap(({ name, dependencies }) => {
    if (!CRATES[name]) return [`${name} has no place in the order of crates: give it one in ${HERE}`];
    const wrong = dependencies.filter((used) => members.includes(used.name) && !CRATES[name].includes(used.name));
    return wrong.map((used) => `${name} may not depend on ${used.name}`);
  });
}

// A module is known by its path without the ending: `crates/ai/src/net` for `crates/ai/src/net/mod.rs`.
const moduleOf = (file) => file.replace(/(\/(mod|lib|main))?\.rs$/, "");
const parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** Each use of one module by another, as `{ file, from, to }`. A re-exported name counts where it is defined. */
function importsOf(sources) {
  const files = Object.keys(sources);
  const modules = new Set(files.map(moduleOf));
  const roots = files.filter((file) => /\/(lib|main)\.rs$/.test(file)).map(moduleOf);
  const uses = files.flatMap((file) => pathsIn(sources[file]).map((use) => ({ ...use, file, from: moduleOf(file) })));
  const rootOf = (module) => (!module || roots.includes(module) ? module : rootOf(parentOf(module)));

  function descend(module, [name, ...rest], followed) {
    if (modules.has(`${module}/${name}`)) return descend(`${module}/${name}`, rest, followed);
    const source = uses.find((use) => use.from === module && name && use.name === name && !followed.includes(use));
    return source ? resolve(module, [...source.path, ...rest], [...followed, source]) : module;
  }

  function resolve(module, [first, ...rest], followed) {
    if (first === "super") return resolve(parentOf(module), rest, followed);
    if (first === "crate") return descend(rootOf(module), rest, followed);
    // How the binaries name their own package's library.
    if (first === "patolli") return descend("src", rest, followed);
    if (first === "self") return (rest[0] === "super" ? resolve : descend)(module, rest, followed);
    // Whatever is not a child is of another crate.
    return modules.has(`${module}/${first}`) ? descend(module, [first, ...rest], followed) : undefined;
  }

  return uses.map((use) => ({ file: use.file, from: use.from, to: resolve(use.from, use.path, []) })).filter(({ to }) => to);
}

/** An import as one between the two siblings that hold its ends; nothing if one end holds the other. */
function betweenSiblings({ file, from, to }) {
  const [left, right] = [from.split("/"), to.split("/")];
  const depth = left.findIndex((part, index) => part !== right[index]) + 1;
  if (depth === 0 || depth > right.length) return [];
  return [{ file, from: left.slice(0, depth).join("/"), to: right.slice(0, depth).join("/") }];
}

/** The shortest run of imports that leads from a module back to it. */
function circleThrough(start, imports) {
  const routes = new Map([[start, []]]);
  for (const [module, route] of routes) {
    for (const step of imports.filter(({ from }) => from === module)) {
      if (step.to === start) return [...route, step];
      if (!routes.has(step.to)) routes.set(step.to, [...route, step]);
    }
  }
  return undefined;
}

/** `sources` holds the text of each Rust file of a `src` folder, by its path from the project's root. */
export function moduleFaults(sources) {
  const files = Object.keys(sources);
  const imports = importsOf(sources).flatMap(betweenSiblings);
  const folders = new Set(files.flatMap((file) => file.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"))));
  const appFolder = (module) => (folders.has(module) && parentOf(module) === "src" ? module.slice("src/".length) : undefined);
  const faults = [];

  for (const folder of folders) {
    const circle = circleThrough(folder, imports);
    if (circle) faults.push(`${folder} is in a circle: ${circle.map(({ file, to }) => `${file} imports ${to}`).join("; ")}`);
    if (appFolder(folder) && !APP_FOLDERS[appFolder(folder)]) faults.push(`${folder} has no place in the order of src/: give it one in ${HERE}`);
  }
  for (const { file, from, to } of imports) {
    const allowed = APP_FOLDERS[appFolder(from)];
    if (allowed && appFolder(to) && !allowed.includes(appFolder(to))) faults.push(`${file} may not import ${to}`);
  }
  return [...new Set(faults)];
}
