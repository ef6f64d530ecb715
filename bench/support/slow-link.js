// A slow network as a proxy in front of the test server. Chromium's own throttle is set for each page,
// and would let a service worker's requests by.
import { once } from "node:events";
import { connect, createServer } from "node:net";

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const LATENCY_MS = 150;
const PACKET_BYTES = 1460;

/** Gives `{ url, close }`. Every answer starts late, and all connections share the bandwidth. */
export async function slowLink(site) {
  const sockets = new Set();
  const queues = new Set();
  let freeAt = 0;
  let timer;

  // Connections take turns, a packet each.
  function pump() {
    for (;;) {
      const queue = [...queues].find((packets) => packets[0]?.readyAt <= performance.now());
      if (!queue) break;
      const sentAt = Math.max(freeAt, queue[0].readyAt) + queue[0].bytes.length / BYTES_PER_MS;
      if (sentAt > performance.now()) break;
      freeAt = sentAt;
      queue.shift().deliver();
      queues.delete(queue);
      if (queue.length > 0) queues.add(queue);
    }
    clearTimeout(timer);
    if (queues.size > 0) timer = setTimeout(pump, 2);
  }

  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect(new URL(site.origin).port, "127.0.0.1");
    const queue = [];
    const send = (bytes, deliver) => {
      queues.add(queue);
      queue.push({ bytes, deliver, readyAt: performance.now() + LATENCY_MS });
    };
    browser.pipe(server);
    server.on("data", (data) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES) {
        const packet = data.subarray(at, at + PACKET_BYTES);
        send(packet, () => browser.write(packet));
      }
      pump();
    });
    server.on("close", () => {
      send([], () => browser.end());
      pump();
    });
    browser.on("close", () => {
      server.destroy();
      queue.length = 0;
      queues.delete(queue);
    });
    for (const socket of [browser, server]) {
      sockets.add(socket);
      socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    }
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  return {
    url: `http://127.0.0.1:${proxy.address().port}${site.base}`,
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
}
