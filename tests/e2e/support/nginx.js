// A real nginx with its usual settings, which knows a changed file only by its date and length.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { findProgram, scratchFolder } from "./paths.js";
import { until } from "./wait.js";
import { unpack } from "./zip.js";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Serves an empty folder. The result has `origin`, `url`, `unzip(path)`, which unpacks over what is there, and `close()`. */
export async function startNginx() {
  const [home, port] = [scratchFolder(), await freePort()];
  const folder = join(home, "www/patolli");
  mkdirSync(folder, { recursive: true });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const settings = `daemon off; master_process off; pid nginx.pid; error_log error.log; user ${userInfo().username}; events {}
    http { access_log off; ${temporary.join(" ")}
      types { text/html html; text/javascript js; application/wasm wasm; image/svg+xml svg; }
      server { listen 127.0.0.1:${port}; root www; } }`;
  writeFileSync(join(home, "nginx.conf"), settings);
  const nginx = spawn(findProgram("PATOLLI_NGINX", ["nginx"]), ["-p", home, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
  const origin = `http://127.0.0.1:${port}`;
  await until(() => fetch(origin).then(Boolean, () => false), "nginx to start");
  return { origin, url: `${origin}/patolli/`, unzip: (path) => unpack(path, folder), close: () => nginx.kill() };
}
