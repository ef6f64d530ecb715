// Reads from Rust source the paths that may lead to another module, within macros too.

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|\bb?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/gu;
const PATH_STARTS = ["crate", "super", "patolli"];

/** The source with its comments and literals blanked, and every line where it was. */
export const withoutText = (source) => source.replace(COMMENT_OR_LITERAL, (text) => text.replace(/.+/g, " "));

/** Takes a path, or the tree of a `use`, from the front of `tokens`. Gives each leaf's `path` and the `name` that it goes by. */
function takeTree(tokens, path) {
  const token = tokens.shift();
  if (token === "::") return takeTree(tokens, path);
  if (token === "{") {
    const leaves = [];
    while (tokens.length && tokens[0] !== "}") {
      leaves.push(...takeTree(tokens, path));
      if (tokens[0] === ",") tokens.shift();
    }
    tokens.shift();
    return leaves;
  }
  const longer = token === "self" && path.length ? path : [...path, token];
  if (tokens[0] === "::") return takeTree(tokens, longer);
  return [{ path: longer, name: tokens[0] === "as" ? tokens.splice(0, 2)[1] : longer.at(-1) }];
}

/** Each `path`, as seen from the file's own module. One that a `use` brings into that module also has a `name`. */
export function pathsIn(source) {
  const tokens = withoutText(source).match(/::|\w+|\S/g) ?? [];
  const found = [];
  // For each open brace, whether it is that of an inline module.
  const braces = [];
  const fromFile = (path) => {
    const climbs = Math.min(braces.filter(Boolean).length, path.lastIndexOf("super") + 1);
    return climbs ? ["self", ...path.slice(climbs)] : path;
  };
  while (tokens.length) {
    const isUse = tokens[0] === "use" && tokens[1] !== "<";
    if (isUse || (PATH_STARTS.includes(tokens[0]) && tokens[1] === "::")) {
      if (isUse) tokens.shift();
      const isNamed = isUse && braces.length === 0;
      found.push(...takeTree(tokens, []).map(({ path, name }) => ({ path: fromFile(path), name: isNamed ? name : undefined })));
    } else if (tokens[0] === "mod" && tokens[2] === "{") {
      tokens.splice(0, 3);
      braces.push(true);
    } else {
      const token = tokens.shift();
      if (token === "{") braces.push(false);
      if (token === "}") braces.pop();
    }
  }
  return found;
}
