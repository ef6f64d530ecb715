// Fetches a museum's folder, keeps it for offline use, and notices when it changes. The app reads what is in the files.
// It runs in the head, so that the answer is usually here before the wasm. The single file has no exhibit.
{
  const MAIN = "exhibit.json";
  const MOST_LANGUAGES = 8;
  const MOST_KEPT_BYTES = 5 * 1024 * 1024;
  const REQUEST_LIMIT_MS = 60000;
  /** How long a site that is known to have an exhibit waits for it, with a kept copy to fall back on and without. */
  const PATIENCE_MS = { withCopy: 1000, without: 5000 };
  const KIOSK_CHECK_MS = 5 * 60 * 1000;

  const host = window.patolliHost;
  const root = document.documentElement;
  const folder = host.address("exhibit/");
  // public/sw.js serves the pictures from this cache.
  const cacheName = `patolli-exhibit ${folder}`;
  const knownKey = `patolli.exhibit ${folder}`;

  /** @typedef {Uint8Array<ArrayBuffer> | undefined} Bytes */
  /** @typedef {Map<string, Bytes>} Files */

  /** The texts that the app started with. @type {Files} */
  let texts = new Map();
  /** The pictures that it has asked for, as they were first seen. @type {Files} */
  const pictures = new Map();
  let hasAnswered = false;

  /** @param {string} name */
  const address = (name) => folder + name.split("/").map(encodeURIComponent).join("/");

  /** Enough to find ASCII in a file, whichever of Notepad's encodings it has. @param {Bytes} bytes */
  const ascii = (bytes) => new TextDecoder().decode(bytes).replace(/[\0\ufffd]/g, "");

  /** @param {Bytes} one @param {Bytes} other */
  const isSame = (one, other) => one?.length === other?.length && (one ?? []).every((byte, index) => byte === other?.[index]);

  /** @param {Files} one @param {Files} other */
  const areSame = (one, other) => [...one.keys(), ...other.keys()].every((name) => isSame(one.get(name), other.get(name)));

  /**
   * Whether this site had an exhibit when it last answered. Only then is one worth waiting for.
   * @param {boolean} [now] the news, if there is any
   */
  const isKnown = (now) => {
    try {
      if (now) localStorage.setItem(knownKey, "1");
      if (now === false) localStorage.removeItem(knownKey);
      return localStorage.getItem(knownKey) !== null;
    } catch {
      return false;
    }
  };

  /** @param {string} name @returns {Promise<Bytes>} */
  const kept = async (name) => {
    try {
      const copy = await caches.match(address(name), { cacheName });
      return copy && new Uint8Array(await copy.arrayBuffer());
    } catch {
      // Plain http has no caches.
      return undefined;
    }
  };

  /** @param {string} name @param {Bytes} bytes @param {string} type */
  const keep = async (name, bytes, type) => {
    const cache = await caches.open(cacheName);
    // First, so that a full disk cannot leave an old copy in the new one's place.
    await cache.delete(address(name));
    const headers = { "Content-Type": type, "Cache-Control": "no-cache" };
    if (bytes && bytes.length <= MOST_KEPT_BYTES) await cache.put(address(name), new Response(bytes, { headers }));
  };

  /**
   * A file, or nothing if the host says that there is none. Fails if the host does not say.
   * @param {string} name
   */
  const download = async (name) => {
    if (!navigator.onLine) throw new Error("offline");
    const response = await fetch(address(name), { cache: "no-cache", signal: AbortSignal.timeout?.(REQUEST_LIMIT_MS) });
    const type = response.headers.get("Content-Type") ?? "";
    if ([404, 410].includes(response.status)) return { bytes: undefined, type };
    hasAnswered ||= response.ok && !type.includes("html");
    const bytes = new Uint8Array(await response.arrayBuffer());
    const text = name.endsWith(".json") || type.includes("html") ? ascii(bytes) : "";
    // Some hosts give the game's page for whatever they lack. Any other page may be a filter's, and proves nothing.
    const isPage = /^\s*</.test(text);
    if (isPage && text.includes('data-page="index.html"')) return { bytes: undefined, type };
    if (isPage || !response.ok) throw new Error(`${name} was not given`);
    return { bytes, type };
  };

  /** The host's file, which is then kept; or else the kept one. @param {string} name @returns {Promise<Bytes>} */
  const latest = async (name) => {
    const answer = await download(name).catch(() => undefined);
    if (!answer) return isKnown() ? kept(name) : undefined;
    // A site with no exhibit stores nothing.
    if (answer.bytes || isKnown()) await keep(name, answer.bytes, answer.type).catch(() => {});
    if (name === MAIN) isKnown(Boolean(answer.bytes));
    return answer.bytes;
  };

  /**
   * exhibit.json, and each language that it lists and the page lacks.
   * @param {(name: string) => Promise<Bytes>} read
   * @returns {Promise<Files>}
   */
  const gather = async (read) => {
    const main = await read(MAIN);
    const listed = /"languages"\s*:\s*\[([^\]]*)/.exec(ascii(main))?.[1].match(/[\w-]+/g) ?? [];
    const own = root.dataset.languages?.toLowerCase().split(" ") ?? [];
    const lacking = listed.slice(0, MOST_LANGUAGES).filter((code) => !own.includes(code.toLowerCase()));
    const files = new Map([[MAIN, main]]);
    await Promise.all(lacking.map(async (code) => files.set(`${code}.json`, await read(`${code}.json`))));
    return files;
  };

  // The app takes this up as it does a new build: between games, or when a kiosk is at rest.
  const offerChange = () => host.set("updateReady", true);

  /** @param {string} name */
  const checkPicture = async (name) => {
    const before = pictures.get(name) ?? (await kept(name));
    const now = await latest(name);
    pictures.set(name, now ?? before ?? new Uint8Array());
    if (before && now && !isSame(before, now)) offerChange();
  };

  const checkKiosk = async () => {
    if (!root.hasAttribute("data-kiosk")) return;
    // A kiosk that cannot reach its host carries on as it is, copy or no copy.
    const files = await gather((name) => download(name).then(({ bytes }) => bytes, () => texts.get(name)));
    if (!areSame(texts, files)) gather(latest).then(offerChange);
    pictures.forEach((_, name) => checkPicture(name));
  };

  const wasKnown = isKnown();
  const fresh = gather(latest);
  /** @type {Files | undefined} */
  let arrived;
  fresh.then((files) => (arrived = files));

  /** An exhibit that comes after the start is shown by a reload, provided that the reload will have it in time. */
  const takeUpLate = async () => {
    const files = await fresh;
    if (areSame(texts, files)) return;
    if (wasKnown ? areSame(files, await gather(kept)) : isKnown()) offerChange();
  };

  const waitForTexts = async () => {
    const copy = await gather(kept);
    const patience = copy.get(MAIN) ? PATIENCE_MS.withCopy : PATIENCE_MS.without;
    /** @type {Promise<Files>} */
    const tooLate = new Promise((resolve) => setTimeout(resolve, patience, copy));
    return Promise.race([fresh, tooLate]);
  };

  host.exhibitReady = async () => {
    texts = arrived ?? (wasKnown || hasAnswered ? await waitForTexts() : texts);
    takeUpLate();
  };
  host.exhibitText = (name) => texts.get(name);
  host.exhibitPicture = (name) => {
    if (!pictures.has(name)) {
      pictures.set(name, undefined);
      checkPicture(name);
    }
    return address(name);
  };

  setInterval(checkKiosk, KIOSK_CHECK_MS);
  addEventListener("online", checkKiosk);
}
