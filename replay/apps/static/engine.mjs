// The one way in which a page asks the engine, whether it runs behind the local server or in a worker.

/** @import { Replies, Request } from "#protocol" */
import { ifAllowed } from "older-scripts";
import { APP, ASSETS, label } from "./page.mjs";

/** @typedef {(share: number) => void} OnProgress */

const PATIENCE_MS = 60_000;
// The local server puts this address in every page.
const LOCAL_ENGINE = document.getElementById("app:engine")?.dataset.address;
// With this in its address, no cache gives a new script the worker of an older engine.
const VERSION = new URL(document.currentScript?.getAttribute("src") ?? "", location.href).search;
export const HAS_ENGINE = Boolean(LOCAL_ENGINE) || APP.pyodide;

/** Its message is for the reader. Its `code` is a label's name, or else the key of the engine's fault. */
export class EngineError extends Error {
  /** @param {string} code */
  constructor(code, message = label(code)) {
    super(message);
    this.code = code;
  }

  /** Whether the engine has understood the request and turned it down, so that asking again won't help. */
  get isRefusal() {
    return !(this.code in APP.labels);
  }
}

/**
 * @param {string} address
 * @param {string} body
 */
async function askLocalServer(address, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  try {
    const response = await fetch(address, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return await response.text();
  } catch {
    throw new EngineError("no-answer");
  }
  throw new EngineError("broken");
}

/** The first request starts the worker. One that fails or falls silent is ended, and the next request starts another. */
class EngineWorker {
  /** @type {Worker | null} */
  worker = null;
  /** How far it has started, from 0 to 1. @type {number | null} */
  progress = null;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /**
   * @param {string} body
   * @param {OnProgress} onProgress
   */
  ask(body, onProgress) {
    const reply = this.queue.then(() => this.exchange(body, onProgress));
    this.queue = reply.catch(() => {});
    return reply;
  }

  start() {
    if (location.protocol === "file:") throw new EngineError("from-disk");
    this.worker = new Worker(new URL(`engine/worker.js${VERSION}`, ASSETS), { type: "module" });
    this.progress = null;
    ifAllowed(() => navigator.serviceWorker.register(new URL("../replay-offline.js", ASSETS)).catch(() => {}));
    return this.worker;
  }

  /**
   * @param {string} body
   * @param {OnProgress} onProgress
   * @returns {Promise<string>}
   */
  exchange(body, onProgress) {
    const worker = this.worker ?? this.start();
    if (this.progress === null) onProgress(0);
    let timer = 0;
    const exchanged = new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ code) => {
        if (code !== "broken" || this.progress !== 1) this.end();
        reject(new EngineError(code));
      };
      const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(() => fail(this.progress === 1 ? "stuck" : "no-download"), PATIENCE_MS);
      };
      worker.onerror = () => fail(this.progress === null ? "no-download" : "stopped");
      worker.onmessage = ({ data }) => {
        wait();
        if ("progress" in data) {
          this.progress = data.progress;
          onProgress(data.progress);
        } else if ("failure" in data) fail(data.failure);
        else resolve(data.reply);
      };
      wait();
      worker.postMessage(body);
    });
    return exchanged.finally(() => clearTimeout(timer));
  }

  end() {
    this.worker?.terminate();
    this.worker = null;
  }
}

const engineWorker = new EngineWorker();

/**
 * Resolve to the reply, or reject with an EngineError. A request may always be sent again.
 * @template {keyof Replies} Action
 * @param {Request & { action: Action }} request
 * @param {OnProgress} onProgress It is called while the engine is being fetched.
 * @returns {Promise<Replies[Action]>}
 */
export async function ask(request, onProgress = () => {}) {
  if (!HAS_ENGINE) throw new EngineError("no-engine");
  const body = JSON.stringify({ language: APP.language, versions: APP.versions, ...request });
  const reply = JSON.parse(
    await (LOCAL_ENGINE ? askLocalServer(LOCAL_ENGINE, body) : engineWorker.ask(body, onProgress)),
  );
  if (reply?.error) throw new EngineError(reply.error.code, reply.error.message);
  return reply;
}

export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
