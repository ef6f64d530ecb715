// What the loader and the Rust app agree on. docs/development.md describes each member.
interface PatolliState {
  phase: "loading" | "running" | "failed";
  earlyTap: boolean;
  offlineReady: boolean;
  updateReady: boolean;
  canInstall: boolean;
  installed: boolean;
  ios: boolean;
  singleFile: boolean;
}

interface PatolliHost extends PatolliState {
  install(): void;
  applyUpdate(): void;
  asset(path: string): Promise<Uint8Array>;
  crashed(): void;
  memoryBytes(): number;
  /** Changes the state, and dispatches `patollihost` on the window. */
  set<Name extends keyof PatolliState>(name: Name, value: PatolliHost[Name]): void;
  /** Called with wasm-bindgen's entry point, once the browser has parsed it. */
  start(init: (options: { module_or_path: WebAssembly.Module }) => Promise<{ memory: WebAssembly.Memory }>): void;
}

/** The service worker's answer to a page's greeting. */
interface WorkerStatus {
  build: string;
  complete: boolean;
}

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
declare const FILES: Record<string, string>;
