// What the loader and the Rust app agree on. The window gets a `patollihost` event whenever the state changes.
interface PatolliState {
  phase: "loading" | "running" | "failed";
  /** Whether one of the shell's Play buttons was tapped before the app ran. */
  earlyTap: boolean;
  /** The preset that the tapped button named, or "". */
  earlyPreset: string;
  /** The addresses that this tab left before the app had started, each followed by a space. */
  earlyAddresses: string;
  /** Whether every file that play needs is in the cache. */
  offlineReady: boolean;
  /** The path of the file that keeps the game from being ready offline, or "". */
  offlineFault: string;
  /** Whether every picture of the site's exhibit is kept for offline use. */
  picturesKept: boolean;
  /** Counts the checks of those pictures, so that each is an event. */
  pictureNews: number;
  /** Whether a newer build has arrived whole, or the exhibit has changed. */
  updateReady: boolean;
  canInstall: boolean;
  installed: boolean;
  ios: boolean;
  singleFile: boolean;
}

interface PatolliHost extends PatolliState {
  /** Shows the browser's prompt to install. */
  install(): void;
  /** Reloads this tab into the newer build. */
  applyUpdate(): void;
  /** Asks the browser to keep the site's storage, where that raises no prompt. */
  persist(): void;
  /** The name of this copy's database, and the start of its keys in localStorage. */
  storageName: string;
  /** The app has replaced the shell. */
  started(): void;
  /** The full address of one of the site's files. */
  address(path: string): string;
  /** This site's service worker, if it controls the page. */
  ownWorker(): ServiceWorker | null;
  /** The bytes of one of the site's files, checked to be this tab's build's. A request fails after 20 seconds. */
  asset(path: string): Promise<Uint8Array>;
  /** Joins the second piece of the game's wasm to the first, and says whether it could. */
  loadLazy(exports: WebAssembly.Exports): Promise<boolean>;
  /** Settles which of an exhibit's texts the app starts with. A site that has shown no sign of one does not wait. */
  readExhibit?(reader: ExhibitReader): Promise<boolean>;
  /** `exhibit.json`, or a language's file beside it. */
  exhibitText(name: string): Uint8Array | undefined;
  /** The address of an exhibit's picture, which from then on is kept for offline use and watched for changes. */
  exhibitPicture?(name: string): string;
  pictureState(name: string): PictureState | undefined;
  /** From now on, marks each text of the page with the languages that `split` finds in it. */
  markStandIns?(split: (text: string) => Run[]): void;
  /** Shows the failure page. A kiosk then reloads by itself. */
  crashed(): void;
  memoryBytes(): number;
  /** Changes the state, and dispatches `patollihost` on the window. */
  set<Name extends keyof PatolliState>(name: Name, value: PatolliHost[Name]): void;
  /** Called with wasm-bindgen's entry point, once the browser has parsed it. */
  start(init: (options: { module_or_path: WebAssembly.Module }) => Promise<{ memory: WebAssembly.Memory }>): void;
}

/** What the app knows of an exhibit's texts. */
interface ExhibitReader {
  /** Loads the code that reads a text, and says whether it could. A site with no exhibit never asks. */
  load(): Promise<boolean>;
  /** Whether a text can be used. One that the host lacks has no bytes. */
  isSound(name: string, bytes?: Uint8Array): boolean;
  /** The files that `exhibit.json` calls for. */
  languageFiles(main: Uint8Array): string[];
}

type PictureState = "waiting" | "kept" | "unkept" | "missing" | "unreadable" | "large";

/** A language's tag, and a stretch of text in that language. */
type Run = [string, string];

/** What a service worker tells a page. */
type WorkerMessage =
  | { type: "status"; build: string; complete: boolean }
  | { type: "waiting"; build: string }
  | { type: "fault"; path: string };

/** What a page tells a service worker. */
type PageMessage = { type: "hello"; build: string } | { type: "identify" } | { type: "check" } | { type: "activate" };

interface Window {
  patolliHost: PatolliHost;
}

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): Promise<unknown> };
}

interface Navigator {
  standalone?: boolean;
}

// Written at the top of sw.js by crates/site.
declare const BUILD: string;
declare const FILES: Record<string, { length: number; sha256: string; role: "page" | "needed" | "optional" }>;
