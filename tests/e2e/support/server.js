import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "./paths.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a built site under a sub-path, on a free loopback port. Every option can be changed on the
 * result while it runs:
 *
 * - `dist`: the folder. `base`: the sub-path. `others`: more folders, by their sub-paths.
 * - `brotli`: compress. `wasmType`: the Content-Type of wasm. `maxAge`: seconds that browsers may keep a file.
 * - `hold`: paths that match this pattern get no answer until `release()`; `/./` is a network that never answers.
 * - `cut`: paths that match get half their bytes. `down`: every connection is dropped.
 * - `headers`: sent with every file. `append`: added to the end of all HTML.
 * - `instead(path, request)`: may give `{ status, headers, body }` to answer with. The path is without `base`.
 *
 * The result also has `url`, `origin`, `requests` (the paths asked for, without `base`) and `close()`.
 */
export async function serve(options = {}) {
  const held = [];
  const compressed = new Map();
  const site = {
    dist: DIST,
    base: "/school/games/patolli/",
    others: {},
    wasmType: TYPES[".wasm"],
    maxAge: 0,
    requests: [],
    ...options,
    release() {
      site.hold = undefined;
      for (const resume of held.splice(0)) resume();
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };

  function fileAt(path) {
    const folders = [...Object.entries(site.others), [site.base, site.dist]];
    const [base, folder] = folders.find(([base]) => path.startsWith(base)) ?? [];
    return folder && join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
  }

  async function answer(request, response) {
    const path = new URL(request.url, site.origin).pathname;
    const within = path.replace(site.base, "");
    site.requests.push(within);
    if (site.down) return request.destroy();
    if (site.hold?.test(path)) await new Promise((resume) => held.push(resume));

    const other = site.instead?.(within, request);
    if (other) return response.writeHead(other.status ?? 200, other.headers).end(other.body);

    for (const [name, value] of Object.entries(site.headers ?? {})) response.setHeader(name, value);
    const file = fileAt(path);
    let body = file && (await readFile(file).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    if (site.append && extname(file) === ".html") body = Buffer.concat([body, Buffer.from(site.append)]);
    const type = extname(file) === ".wasm" ? site.wasmType : TYPES[extname(file)];
    response.setHeader("Content-Type", type ?? "application/octet-stream");
    response.setHeader("Cache-Control", `max-age=${site.maxAge}`);
    if (site.brotli && request.headers["accept-encoding"]?.includes("br")) {
      if (!compressed.has(file)) compressed.set(file, brotliCompressSync(body));
      body = compressed.get(file);
      response.setHeader("Content-Encoding", "br");
    }
    response.setHeader("Content-Length", body.length);
    if (site.cut?.test(path)) response.write(body.subarray(0, body.length >> 1), () => request.destroy());
    else response.end(body);
  }

  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.url = site.origin + site.base;
  return site;
}
