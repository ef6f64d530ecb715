// The loader: it runs before the first paint, starts the wasm and says so when that fails.
// ES5 syntax only, because it is also what tells an old browser that it is too old.
(function () {
  "use strict";

  var START_LIMIT_MS = 90000;
  var ASSET_LIMIT_MS = 20000;
  var FIRST_RESTART_MS = 3000;
  var LONGEST_RESTART_MS = 300000;
  var RESTARTS_KEY = "patolli.restarts";

  var root = document.documentElement;
  var wasmPath = root.getAttribute("data-wasm") || "";
  var starting = false;
  /** @type {WebAssembly.Memory | undefined} */
  var memory;

  /** @type {PatolliHost} */
  var host = (window.patolliHost = {
    earlyTap: false,
    offlineReady: false,
    updateReady: false,
    canInstall: false,
    installed: false,
    ios: /iP(hone|ad|od)/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1),
    singleFile: !wasmPath,
    phase: "loading",
    install: function () {},
    applyUpdate: function () {
      location.reload();
    },
    asset: asset,
    crashed: function () {
      fail(host.phase === "running" ? "crash" : "start");
    },
    memoryBytes: function () {
      return memory ? memory.buffer.byteLength : 0;
    },
    set: function (name, value) {
      if (host[name] === value) return;
      host[name] = value;
      var event = document.createEvent("Event");
      event.initEvent("patollihost");
      window.dispatchEvent(event);
    },
    start: start,
  });

  /**
   * A link's value for a key, however a chat or mail program has mangled it.
   * @param {string} key
   */
  function linkValue(key) {
    var match = new RegExp("(?:[?&;]|%26)(?:%20)*" + key + "(?:=|%3D)(?:%20|\\+)*(\\w+)", "i").exec(location.search);
    return match ? match[1].toLowerCase() : "";
  }

  function linkIsKiosk() {
    return /^(0*1|on|true|yes)$/.test(linkValue("kiosk"));
  }

  function language() {
    var saved;
    try {
      saved = JSON.parse(localStorage.getItem("patolli.settings") || "{}").lang;
    } catch (_blockedOrCorrupt) {
      // The app reports storage trouble.
    }
    var wishes = [linkValue("lang"), saved].concat(navigator.languages || [navigator.language]);
    for (var i = 0; i < wishes.length; i++) {
      var match = /^(en|es)($|[-_])/i.exec(wishes[i]);
      if (match) return match[1].toLowerCase();
    }
    return "en";
  }

  /**
   * A file embedded in the single-file build.
   * @param {string} path
   */
  function embedded(path) {
    var block = document.getElementById("file:" + path);
    if (!block) throw new Error(path + " is not in this file");
    var text = atob(block.textContent || "");
    var bytes = new Uint8Array(text.length);
    for (var i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  /** @param {Response} response */
  function bytesOf(response) {
    if (!response.ok) throw new Error(response.url + " answered " + response.status);
    return response.arrayBuffer().then(function (buffer) {
      return new Uint8Array(buffer);
    });
  }

  /** @param {string} path */
  function asset(path) {
    if (host.singleFile) return Promise.resolve(path).then(embedded);
    var limit = new AbortController();
    var timer = setTimeout(limit.abort.bind(limit), ASSET_LIMIT_MS);
    // Naming the build lets the service worker keep an older tab on its own files.
    return fetch(path + "?build=" + root.getAttribute("data-build"), { signal: limit.signal })
      .then(bytesOf)
      .finally(function () {
        clearTimeout(timer);
      });
  }

  function download() {
    return fetch(wasmPath).then(function (response) {
      var streams = response.ok && response.headers.get("Content-Type") === "application/wasm";
      return streams ? WebAssembly.compileStreaming(response) : bytesOf(response).then(WebAssembly.compile);
    });
  }

  /** @type {PatolliHost["start"]} */
  function start(init) {
    if (!window.WebAssembly) return;
    starting = true;
    var timer = setTimeout(host.crashed, START_LIMIT_MS);
    (compiling || asset("app.wasm").then(WebAssembly.compile))
      .then(function (module) {
        clearTimeout(timer);
        // A very slow download can still arrive after the time limit.
        showFailure("");
        host.set("phase", "loading");
        return init({ module_or_path: module });
      })
      .then(function (exports) {
        memory = exports.memory;
        if (host.phase === "loading") host.set("phase", "running");
      })
      .catch(function (error) {
        console.error(error);
        fail("start");
      });
  }

  /** @param {"start" | "crash" | ""} cause empty to hide the message */
  function showFailure(cause) {
    if (cause) root.setAttribute("data-failed", cause);
    else root.removeAttribute("data-failed");
    /** @type {HTMLElement} */ (document.getElementById("failure")).hidden = !cause;
  }

  /** @param {"start" | "crash"} cause */
  function fail(cause) {
    if (host.phase === "failed") return;
    showFailure(cause);
    var button = /** @type {HTMLElement} */ (document.getElementById("reload"));
    // A waiting update may be the cure, so a reload takes it.
    button.onclick = function () {
      host.applyUpdate();
    };
    button.focus();
    restartKiosk();
    host.set("phase", "failed");
  }

  // Nobody is there to press Reload. Each failure soon after the last doubles the wait.
  function restartKiosk() {
    var kiosk = root.hasAttribute("data-kiosk") || linkIsKiosk();
    var wait = FIRST_RESTART_MS;
    try {
      var last = JSON.parse(sessionStorage.getItem(RESTARTS_KEY) || "{}");
      if (Date.now() - last.at < 2 * LONGEST_RESTART_MS) {
        // An app that no longer starts cannot say again that it is a kiosk.
        kiosk = kiosk || host.phase === "loading";
        wait = Math.min(last.wait * 2 || wait, LONGEST_RESTART_MS);
      }
      if (kiosk) sessionStorage.setItem(RESTARTS_KEY, JSON.stringify({ at: Date.now(), wait: wait }));
    } catch (_blocked) {
      wait = 10 * FIRST_RESTART_MS;
    }
    if (!kiosk) return;
    setTimeout(function () {
      if (host.phase === "failed") host.applyUpdate();
    }, wait);
  }

  // The press counts, as the app may replace the button before the finger lifts.
  /** @param {Event} event */
  function noteEarlyTap(event) {
    var target = /** @type {Element} */ (event.target);
    if (host.phase !== "loading" || !target.closest || !target.closest("[data-testid=play]:not([data-ready])")) return;
    var tapped = event.type !== "pointercancel";
    root.toggleAttribute("data-early-tap", tapped);
    host.set("earlyTap", tapped);
  }

  var compiling = wasmPath && window.WebAssembly ? download() : undefined;
  // start() reports the error, once there is a page to show it on.
  if (compiling) compiling.catch(function () {});

  root.lang = language();
  // From the offline cache the wasm is here at once, and painting the shell would only hold it up.
  if (navigator.serviceWorker && navigator.serviceWorker.controller) root.setAttribute("data-cached", "");
  if (/^#\/?[^/]/.test(location.hash) || linkIsKiosk()) root.setAttribute("data-deep", "");
  ["pointerdown", "pointercancel", "click"].forEach(function (type) {
    document.addEventListener(type, noteEarlyTap);
  });
  // Modules run before this event, unless the browser cannot parse them.
  document.addEventListener("DOMContentLoaded", function () {
    if (!starting) fail("start");
  });
})();
