// Fetches a museum's folder, keeps its last good files for offline use, and notices when they change.
// The app reads what is in them. This runs in the head, so that the answer is usually here before the wasm.
{
  const MAIN = "exhibit.json";
  const MOST_BYTES = 25 * 1024 * 1024;
  const REQUEST_LIMIT_MS = 180000;
  /** How long a site that is known to have an exhibit waits for it, with a kept copy to fall back on and without. */
  const PATIENCE_MS = { withCopy: 1000, without: 5000 };
  const KIOSK_CHECK_MS = 5 * 60 * 1000;

  const host = window.patolliHost;
  const folder = host.address("exhibit/");
  // public/sw.js serves the pictures from this cache.
  const cacheName = `patolli-exhibit ${folder}`;
  const knownKey = `patolli.exhibit ${folder}`;

  /** @typedef {Uint8Array<ArrayBuffer> | undefined} Bytes */
  /** @typedef {Map<string, Bytes>} Files */
  /** @typedef {{ bytes?: Bytes, type?: string, isTooBig?: boolean }} Answer */

  /** @type {ExhibitReader} */
  let reader;
  /** The texts that the app started with. @type {Files} */
  let texts = new Map();
  /** The pictures that it has asked for, as they were first seen. @type {Files} */
  const pictures = new Map();
  /** @type {Map<string, PictureState>} */
  const states = new Map();
  let hasAnswered = false;

  /** @param {string} name */
  const address = (name) => folder + name.split("/").map(encodeURIComponent).join("/");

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

  /** Whether it could be kept. @param {string} name @param {Answer} answer */
  const keep = async (name, { bytes, type = "" }) => {
    try {
      const cache = await caches.open(cacheName);
      // First, so that a full disk cannot leave an old copy in the new one's place.
      await cache.delete(address(name));
      const headers = { "Content-Type": type, "Cache-Control": "no-cache" };
      if (bytes) await cache.put(address(name), new Response(bytes, { headers }));
      return true;
    } catch {
      return false;
    }
  };

  /**
   * A file, or no bytes if the host says that there is none. Fails if the host does not say.
   * @param {string} name
   * @returns {Promise<Answer>}
   */
  const download = async (name) => {
    if (!navigator.onLine) throw new Error("offline");
    const response = await fetch(address(name), { cache: "no-cache", signal: AbortSignal.timeout?.(REQUEST_LIMIT_MS) });
    const type = response.headers.get("Content-Type") ?? "";
    if ([404, 410].includes(response.status)) return {};
    hasAnswered ||= response.ok && !type.includes("html");
    const isText = name.endsWith(".json");
    if (!isText && Number(response.headers.get("Content-Length")) > MOST_BYTES) {
      response.body?.cancel();
      return { isTooBig: true };
    }
    const bytes = new Uint8Array(await response.arrayBuffer());
    const text = isText || type.includes("html") ? new TextDecoder().decode(bytes) : "";
    // Some hosts give the game's page for whatever they lack. Any other page may be a filter's, and proves nothing.
    const isPage = /^\s*</.test(text);
    if (isPage && text.includes('data-page="index.html"')) return {};
    if (isPage || !response.ok) throw new Error(`${name} was not given`);
    return !isText && bytes.length > MOST_BYTES ? { isTooBig: true } : { bytes, type };
  };

  /** @type {Promise<Answer | undefined> | undefined} */
  let early = download(MAIN).catch(() => undefined);

  /** The host's text, which is then kept; or else the last good one. @param {string} name @returns {Promise<Bytes>} */
  const latest = async (name) => {
    const asked = (name === MAIN && early) || download(name).catch(() => undefined);
    early = undefined;
    const answer = await asked;
    const last = async () => (isKnown() && (await kept(name))) || texts.get(name);
    if (!answer || (answer.bytes && !(await reader.load()))) return last();
    if (!reader.isSound(name, answer.bytes)) return (await last()) ?? answer.bytes;
    // A site with no exhibit stores nothing.
    if (answer.bytes || isKnown()) await keep(name, answer);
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
    const files = new Map([[MAIN, main]]);
    const lacking = main ? reader.languageFiles(main) : [];
    await Promise.all(lacking.map(async (name) => files.set(name, await read(name))));
    return files;
  };

  // The app takes this up as it does a new build: between games, or when a kiosk is at rest.
  const offerChange = () => host.set("updateReady", true);

  /** @param {string} name @param {PictureState} state */
  const note = (name, state) => {
    states.set(name, state);
    host.set("picturesKept", [...states.values()].every((state) => state === "kept"));
    host.set("pictureNews", host.pictureNews + 1);
  };

  /** @param {Answer} answer @returns {Promise<boolean>} */
  const canBeShown = ({ bytes = new Uint8Array(), type }) =>
    new Promise((resolve) => {
      const image = new Image();
      image.onload = image.onerror = (event) => {
        URL.revokeObjectURL(image.src);
        resolve(/** @type {Event} */ (event).type === "load");
      };
      image.src = URL.createObjectURL(new Blob([bytes], { type }));
    });

  /** A picture that has gone or been spoilt leaves its last good copy on show. @param {string} name */
  const checkPicture = async (name) => {
    const copy = await kept(name);
    if (copy && states.get(name) === "waiting") note(name, "kept");
    const before = pictures.get(name) ?? copy;
    const answer = await download(name).catch(() => undefined);
    if (!answer) return note(name, copy ? "kept" : "unkept");
    pictures.set(name, before ?? new Uint8Array());
    if (!answer.bytes) return note(name, answer.isTooBig ? "large" : "missing");
    if (!(await canBeShown(answer))) return note(name, "unreadable");
    pictures.set(name, answer.bytes);
    note(name, isSame(copy, answer.bytes) || (await keep(name, answer)) ? "kept" : "unkept");
    if (before && !isSame(before, answer.bytes)) offerChange();
  };

  const checkKiosk = async () => {
    if (!reader || !document.documentElement.hasAttribute("data-kiosk")) return;
    if (!areSame(texts, await gather(latest))) offerChange();
    pictures.forEach((_, name) => checkPicture(name));
  };

  const wasKnown = isKnown();

  host.readExhibit = async (appsReader) => {
    reader = appsReader;
    const isExpected = wasKnown || hasAnswered;
    if (isExpected && !(await reader.load())) return false;
    const fresh = gather(latest);
    if (isExpected) {
      const copy = wasKnown ? await gather(kept) : texts;
      const patience = copy.get(MAIN) ? PATIENCE_MS.withCopy : PATIENCE_MS.without;
      /** @type {Promise<Files>} */
      const tooLate = new Promise((resolve) => setTimeout(resolve, patience, copy));
      texts = await Promise.race([fresh, tooLate]);
    }
    // An exhibit that comes after the start is shown by a reload, provided that the reload will have it in time.
    fresh.then(async (files) => {
      if (!areSame(texts, files) && (wasKnown ? areSame(files, await gather(kept)) : isKnown())) offerChange();
    });
    return true;
  };
  host.exhibitText = (name) => texts.get(name);
  host.exhibitPicture = (name) => {
    if (!pictures.has(name)) {
      pictures.set(name, undefined);
      states.set(name, "waiting");
      host.picturesKept = false;
      checkPicture(name);
    }
    return address(name);
  };
  host.pictureState = (name) => states.get(name);

  setInterval(checkKiosk, KIOSK_CHECK_MS);
  addEventListener("online", checkKiosk);
}
