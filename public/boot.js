// The loader: it runs before the first paint, starts the wasm and says so when that fails.
// ES5 syntax only, because it is also what tells an old browser that it is too old.
(function () {
  "use strict";

  var START_LIMIT_MS = 90000;
  var ASSET_LIMIT_MS = 20000;
  var FIRST_RESTART_MS = 3000;
  var LONGEST_RESTART_MS = 300000;
  var RESTART_KEY = "patolli.restart";

  var root = document.documentElement;
  var wasmPath = root.getAttribute("data-wasm") || "";
  var starting = false;
  var lastRestartWait = takeLastRestartWait();
  /** @type {WebAssembly.Memory | undefined} */
  var memory;
  /** Assets that were asked for before the app could. @type {Record<string, Promise<Uint8Array<ArrayBuffer>> | undefined>} */
  var ahead = {};

  /** @type {PatolliHost} */
  var host = (window.patolliHost = {
    earlyTap: false,
    earlyPreset: "",
    earlyAddresses: "",
    offlineReady: false,
    offlineFault: "",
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
    picturesKept: true,
    pictureNews: 0,
    exhibitText: function () {
      return undefined;
    },
    pictureState: function () {
      return undefined;
    },
    persist: persist,
    // Each folder of a host has its own data. A file has no folder that a browser respects, so all files share theirs.
    storageName: "patolli " + (location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "")),
    started: function () {
      if (host.phase === "loading") host.set("phase", "running");
    },
    address: address,
    ownWorker: ownWorker,
    asset: asset,
    loadLazy: loadLazy,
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
    var match = new RegExp("(?:[?&;]|%26)(?:%20)*" + key + "(?:=|%3D)(?:%20|\\+)*(\\w+(?:-\\w+)*)", "i").exec(location.search);
    return match ? match[1].toLowerCase() : "";
  }

  /** The settings that the app has stored, if they can be read. The app reports storage trouble. */
  function settings() {
    try {
      var own = localStorage.getItem(host.storageName + " settings");
      if (own) return JSON.parse(own) || {};
      // Until the app has run once, an earlier release's kiosk must still restart by itself.
      return { kiosk: JSON.parse(localStorage.getItem("patolli.kiosk") || "{}").kiosk.link };
    } catch (_blockedOrCorrupt) {
      return {};
    }
  }

  function isKiosk() {
    var asked = linkValue("kiosk");
    if (/^(0+|off|false|no)$/.test(asked)) return false;
    return /^(0*1|on|true|yes)$/.test(asked) || Boolean(settings().kiosk);
  }

  function language() {
    var codes = (root.getAttribute("data-languages") || "").split(" ");
    var lowerCodes = codes.join(" ").toLowerCase().split(" ");
    var wishes = [linkValue("lang"), settings().lang].concat(navigator.languages || [navigator.language]);
    for (var i = 0; i < wishes.length; i++) {
      var tag = String(wishes[i]).toLowerCase().replace(/_/g, "-");
      var found = codes[lowerCodes.indexOf(tag)] || codes[lowerCodes.indexOf(tag.split("-")[0])];
      if (found) return found;
    }
    return codes[0];
  }

  // A relative path would inherit a name and password from the page's address, and fetch refuses those.
  /** @type {PatolliHost["address"]} */
  function address(path) {
    return new URL(path, location.protocol + "//" + location.host + location.pathname).href;
  }

  /** @type {PatolliHost["ownWorker"]} */
  function ownWorker() {
    try {
      var worker = navigator.serviceWorker.controller;
      // A site in a folder above may have a worker too, which controls this page until ours does.
      return worker && worker.scriptURL === address("sw.js") ? worker : null;
    } catch (_plainHttpOrSandboxed) {
      return null;
    }
  }

  function persist() {
    // Firefox puts the question to the visitor. The others decide in silence.
    if (/Firefox\//.test(navigator.userAgent) || !navigator.storage || !navigator.storage.persist) return;
    navigator.storage.persist().catch(function () {});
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

  /**
   * @param {string} url
   * @param {RequestCache} cache
   */
  function fetchInTime(url, cache) {
    var limit = new AbortController();
    var timer = setTimeout(limit.abort.bind(limit), ASSET_LIMIT_MS);
    return fetch(url, { cache: cache, signal: limit.signal })
      .then(bytesOf)
      .finally(function () {
        clearTimeout(timer);
      });
  }

  /**
   * The asset, without whatever a host has appended; or nothing, if these bytes are something else.
   * The checksum is that of crates/site: plain http has no crypto.subtle, and this guards only against mishaps.
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  function verified(path, bytes) {
    /** @type {{ length: number, checksum: number } | undefined} */
    var expected = JSON.parse(root.getAttribute("data-assets") || "{}")[path];
    if (!expected || bytes.length < expected.length) return undefined;
    var checksum = 0;
    for (var i = 0; i < expected.length; i++) checksum = (checksum * 31 + bytes[i]) >>> 0;
    return checksum === expected.checksum ? bytes.slice(0, expected.length) : undefined;
  }

  /**
   * @param {string} path
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  function asset(path) {
    var asked = ahead[path];
    delete ahead[path];
    if (asked) return asked;
    if (host.singleFile) return Promise.resolve(path).then(embedded);
    // Naming the build lets the service worker keep an older tab on its own files.
    var url = address(path + "?build=" + root.getAttribute("data-build"));
    var verify = verified.bind(null, path);
    return fetchInTime(url, "default")
      .then(verify)
      .then(function (bytes) {
        // The browser may have kept a wrong answer, such as a school filter's page.
        return bytes || fetchInTime(url, "reload").then(verify);
      })
      .then(function (bytes) {
        if (!bytes) throw new Error(path + " on the server is not this build's");
        return bytes;
      });
  }

  /** Starts on an asset that the game is sure to want, if this build has it. @param {string} path */
  function fetchAhead(path) {
    var isListed = (root.getAttribute("data-assets") || "").indexOf(JSON.stringify(path)) >= 0;
    if (compiling && isListed && root.getAttribute("data-page") === "index.html") (ahead[path] = asset(path)).catch(function () {});
  }

  /** @param {FontFace} font */
  function loadFont(font) {
    font.load().catch(function () {});
  }

  // A browser's first answer about IndexedDB is its slowest, so it is asked for while the wasm is on its way.
  function wakeDatabase() {
    // In a sandboxed frame, Chromium answers with an error that nothing can catch.
    if (window.origin === "null") return;
    try {
      indexedDB.databases().catch(function () {});
    } catch (_blockedOrOld) {
      // The app reports storage trouble.
    }
  }

  // As an asset it is checked to be this build's, and no other build's code would fit.
  /** @type {PatolliHost["loadLazy"]} */
  function loadLazy(exports) {
    return asset("lazy.wasm")
      .then(function (bytes) {
        return WebAssembly.instantiate(bytes, { __wasm_split: exports });
      })
      .then(Boolean, function (error) {
        console.warn(error);
        return false;
      });
  }

  function download() {
    return fetch(address(wasmPath)).then(function (response) {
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
    // An open dialog would block Reload, and what is left of a crashed app might open one yet.
    var blockers = document.querySelectorAll(cause === "crash" ? "#app, dialog" : "dialog");
    for (var i = 0; i < blockers.length; i++) blockers[i].remove();
    showFailure(cause);
    var button = /** @type {HTMLElement} */ (document.getElementById("reload"));
    // A waiting update may be the cure, so a reload takes it.
    button.onclick = function () {
      host.applyUpdate();
    };
    button.focus();
    // An app that no longer starts cannot say again that it is a kiosk.
    if (root.hasAttribute("data-kiosk") || isKiosk() || (lastRestartWait && cause === "start")) {
      restartKioskAfter(performance.now() < 2 * LONGEST_RESTART_MS ? lastRestartWait : 0);
    }
    host.set("phase", "failed");
  }

  // How long a kiosk waited before it loaded this page, or 0 if somebody else loaded it.
  function takeLastRestartWait() {
    try {
      var wait = Number(sessionStorage.getItem(RESTART_KEY));
      sessionStorage.removeItem(RESTART_KEY);
      return wait || 0;
    } catch (_blocked) {
      return 0;
    }
  }

  /**
   * Nobody is there to press Reload. Each failure soon after the last doubles the wait.
   * @param {number} lastWait
   */
  function restartKioskAfter(lastWait) {
    var wait = Math.min(lastWait * 2 || FIRST_RESTART_MS, LONGEST_RESTART_MS);
    try {
      sessionStorage.setItem(RESTART_KEY, String(wait));
    } catch (_blocked) {
      wait = Math.max(wait, 10 * FIRST_RESTART_MS);
    }
    function restart() {
      if (host.phase === "failed") host.applyUpdate();
    }
    setTimeout(function () {
      if (host.phase !== "failed" || host.singleFile || !window.fetch) return restart();
      // Reloading into an error page would be the end of trying.
      fetchInTime(address(""), "no-store").then(restart, restartKioskAfter.bind(null, wait));
    }, wait);
  }

  // The press counts, as the app may replace the button before the finger lifts.
  /** @param {Event} event */
  function noteEarlyTap(event) {
    var target = /** @type {Element} */ (event.target);
    var button = host.phase === "loading" && target.closest && target.closest(".play:not([data-ready])");
    if (!button) return;
    var tapped = event.type !== "pointercancel";
    button.toggleAttribute("data-early-tap", tapped);
    host.set("earlyPreset", button.getAttribute("data-preset") || "");
    host.set("earlyTap", tapped);
  }

  var compiling = wasmPath && window.WebAssembly ? download() : undefined;
  // start() reports the error, once there is a page to show it on.
  if (compiling) compiling.catch(function () {});

  root.lang = language();
  fetchAhead("locales/" + root.lang + "/messages.txt");
  wakeDatabase();
  // From the offline cache the wasm is here at once, and painting the shell would only hold it up.
  if (ownWorker()) root.setAttribute("data-cached", "");
  if (/^#\/?[^/]/.test(location.hash) || isKiosk()) root.setAttribute("data-deep", "");
  var isSettled = (root.getAttribute("data-settling-keys") || "").split(" ").some(linkValue);
  var ways = isSettled ? "settled" : settings().preset ? "chosen" : "newcomer";
  root.setAttribute("data-ways", ways);
  ["pointerdown", "pointercancel", "click"].forEach(function (type) {
    document.addEventListener(type, noteEarlyTap);
  });
  window.addEventListener("hashchange", function (event) {
    if (host.phase === "loading") host.earlyAddresses += event.oldURL + " ";
  });
  // Modules run before this event, unless the browser cannot parse them.
  document.addEventListener("DOMContentLoaded", function () {
    if (!starting) fail("start");
    // With no shell to ask for the typeface, the first screen would be laid out twice: without it, and with it.
    if (ownWorker()) document.fonts.forEach(loadFont);
    var unused = document.querySelectorAll(".shell .ways:not(." + ways + ")");
    for (var i = 0; i < unused.length; i++) unused[i].remove();
  });
})();
