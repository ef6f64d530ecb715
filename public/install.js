// The page's side of installing, working offline and updating. The single file has none of these.
const UPDATE_CHECK_MS = 30 * 60 * 1000;
const ACTIVATION_LIMIT_MS = 5000;

const host = window.patolliHost;
const build = document.documentElement.dataset.build;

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

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const askForStatus = () => registration.active?.postMessage({ type: "hello", build });

  workers.onmessage = (/** @type {MessageEvent<WorkerStatus>} */ { data }) => {
    host.set("offlineReady", data.complete);
    // Another tab may have applied the update. This one carries on until the app is between games.
    if (workers.controller && data.complete && data.build !== build) host.set("updateReady", true);
  };
  workers.oncontrollerchange = askForStatus;

  const noteWaiting = () => {
    if (registration.waiting && workers.controller) host.set("updateReady", true);
  };
  const watchDownload = () => registration.installing?.addEventListener("statechange", noteWaiting);
  registration.onupdatefound = watchDownload;

  host.applyUpdate = () => {
    const reload = () => location.reload();
    if (!registration.waiting) return reload();
    workers.oncontrollerchange = reload;
    setTimeout(reload, ACTIVATION_LIMIT_MS);
    registration.waiting.postMessage({ type: "activate" });
  };

  watchDownload();
  noteWaiting();
  askForStatus();
}

/** @param {ServiceWorkerContainer} workers */
function keepUpToDate(workers) {
  // Registering again also retries a first download that failed. With no network there is nothing to do.
  const check = async () => {
    try {
      await keepOffline(workers);
      await (await workers.getRegistration())?.update();
    } catch {
      // The next check tries again.
    }
  };
  check();
  setInterval(check, UPDATE_CHECK_MS);
  addEventListener("online", check);
}

// Not before the app has started, so that precaching does not compete with the first load.
// A failed start counts too: an update may be the cure.
function whenSettled() {
  if (host.phase === "loading") return;
  removeEventListener("patollihost", whenSettled);
  // Plain http has no service workers.
  if (navigator.serviceWorker) keepUpToDate(navigator.serviceWorker);
}

offerInstall();
addEventListener("patollihost", whenSettled);
whenSettled();
