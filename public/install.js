// The page's side of installing, working offline and updating. The single file has none of these.
const UPDATE_CHECK_MS = 30 * 60 * 1000;
const CHECK_LIMIT_MS = 30000;
const ACTIVATION_LIMIT_MS = 5000;
const MOST_RELOADS = 3;
const BUILDS_LEFT_KEY = "patolli.builds";

const host = window.patolliHost;
const { build = "", page } = document.documentElement.dataset;
const workerAddress = host.address("sw.js");
let leaving = false;

function offerInstall() {
  const standalone = matchMedia("(display-mode: standalone)");
  const noteInstalled = () => host.set("installed", standalone.matches || navigator.standalone === true);
  noteInstalled();
  standalone.addEventListener?.("change", noteInstalled);

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    host.install = () => {
      // A browser's offer can be used only once.
      if (host.canInstall) event.prompt();
      host.set("canInstall", false);
    };
    host.set("canInstall", true);
  });
  addEventListener("appinstalled", () => host.set("canInstall", false));
}

/**
 * The builds that this tab has reloaded from since the last half-hourly check. Neither a host that alternates
 * between two builds nor a worker that is slow to take over can then make it reload again and again.
 */
const buildsLeft = {
  list: () => sessionStorage.getItem(BUILDS_LEFT_KEY)?.split(" ") ?? [],
  /** @param {string} newBuild */
  allow: (newBuild) => !buildsLeft.list().includes(newBuild) && buildsLeft.list().length < MOST_RELOADS,
  addThisOne() {
    try {
      sessionStorage.setItem(BUILDS_LEFT_KEY, [...buildsLeft.list(), build].join(" "));
    } catch {
      // Full storage is no reason to refuse an update.
    }
  },
  clear: () => sessionStorage.removeItem(BUILDS_LEFT_KEY),
};

/**
 * @param {ServiceWorker | null} worker
 * @param {PageMessage} message
 */
const tell = (worker, message) => worker?.postMessage(message);

/** @param {string} path */
const noteFault = (path) => host.set("offlineFault", host.offlineReady ? "" : path);

/**
 * @param {ServiceWorkerContainer} workers
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} justLoaded
 */
function follow(workers, registration, justLoaded) {
  // The game applies an update between games. The teachers' page has no such moment but its first.
  const appliesAtOnce = page === "teach.html" && justLoaded && registration.waiting !== null;

  /** @param {string} newBuild */
  function offer(newBuild) {
    if (!host.ownWorker() || newBuild === build || !buildsLeft.allow(newBuild)) return false;
    host.set("updateReady", true);
    return true;
  }

  workers.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data, source }) => {
    if (!(source instanceof ServiceWorker) || source.scriptURL !== workerAddress) return;
    if (data.type === "fault") noteFault(data.path);
    if (data.type === "waiting" && offer(data.build) && appliesAtOnce) host.applyUpdate();
    if (data.type !== "status") return;
    host.set("offlineReady", data.complete);
    noteFault(host.offlineFault);
    // Another tab may have applied the update. This one carries on until the app is between games.
    if (data.complete) offer(data.build);
  };

  host.applyUpdate = () => {
    const reload = () => location.reload();
    if (host.updateReady && !leaving) buildsLeft.addThisOne();
    leaving = true;
    if (!registration.waiting) return reload();
    workers.oncontrollerchange = reload;
    setTimeout(reload, ACTIVATION_LIMIT_MS);
    tell(registration.waiting, { type: "activate" });
  };

  const askForStatus = () => tell(registration.active, { type: "hello", build });
  const askWhatWaits = () => tell(registration.waiting, { type: "identify" });
  const watchDownload = () => registration.installing?.addEventListener("statechange", askWhatWaits);
  workers.oncontrollerchange = askForStatus;
  registration.onupdatefound = watchDownload;
  watchDownload();
  askWhatWaits();
  askForStatus();
}

/**
 * A file as the host has it now, whatever its date, or nothing. It replaces the browser's own copy.
 * @param {string} address
 */
const freshText = (address) =>
  fetch(address, { cache: "reload", signal: AbortSignal.timeout?.(CHECK_LIMIT_MS) })
    .then((response) => response.text())
    .catch(() => "");

/** @param {(justLoaded?: boolean) => Promise<void>} check */
function checkRegularly(check) {
  check(true);
  addEventListener("online", () => check());
  setInterval(() => {
    buildsLeft.clear();
    check();
  }, UPDATE_CHECK_MS);
}

/** @param {ServiceWorkerContainer} workers */
function updateWithWorker(workers) {
  // Registering again also retries a first download that failed.
  checkRegularly(async (justLoaded = false) => {
    const registration = await workers.register(workerAddress, { updateViaCache: "none" }).catch(() => null);
    if (!registration) return noteFault("sw.js");
    follow(workers, registration, justLoaded);
    // With no network there is nothing to do until the next check.
    await registration.update().catch(() => {});
    tell(registration.active, { type: "check" });
  });
}

/** Over plain http, as on a museum's own network, a reload is the update. */
function updateWithoutWorker() {
  host.applyUpdate = () => {
    if (host.updateReady) buildsLeft.addThisOne();
    location.reload();
  };
  checkRegularly(async () => {
    const newBuild = /^const BUILD = "(\w+)"/.exec(await freshText(workerAddress))?.[1];
    if (!newBuild || newBuild === build || !buildsLeft.allow(newBuild)) return;
    const newPage = await freshText(location.origin + location.pathname + location.search);
    if (newPage.includes(`data-build="${newBuild}"`)) host.set("updateReady", true);
  });
}

/** A sandboxed frame and blocked site data refuse storage, and service workers too. */
function hasStorage() {
  try {
    return Boolean(sessionStorage && (navigator.serviceWorker ?? true));
  } catch {
    return false;
  }
}

// Not before the app has started, so that precaching does not compete with the first load.
// A failed start counts too: an update may be the cure.
function whenSettled() {
  if (host.phase === "loading") return;
  removeEventListener("patollihost", whenSettled);
  if (!hasStorage()) return;
  // A host that frames the site, as Kolibri does, keeps it offline itself, and may alter the pages as it serves them.
  if (navigator.serviceWorker && window !== top && !host.ownWorker()) return;
  if (navigator.serviceWorker) updateWithWorker(navigator.serviceWorker);
  else if (!isSecureContext) updateWithoutWorker();
}

offerInstall();
addEventListener("patollihost", whenSettled);
whenSettled();
