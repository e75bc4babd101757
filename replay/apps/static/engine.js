// The one way in which a page asks the engine. A transport takes a request as JSON text, and gives the reply as such.

/* Its `message` is for the reader. Its `code` is a label's name, or else the key of the engine's fault. */
class EngineError extends Error {
  constructor(code, message = label(code)) {
    super(message);
    this.code = code;
  }
}

/* `replay serve` and `replay play` put this address in every page. */
const LOCAL_ENGINE = document.getElementById("app:engine")?.dataset.address;
/* With this in its address, no cache gives a new script the worker of an older engine. */
const VERSION = new URL(document.currentScript.src).search;
const PATIENCE_MS = 60_000;

async function askLocalServer(body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  try {
    const response = await fetch(LOCAL_ENGINE, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return await response.text();
  } catch {
    throw new EngineError("no-answer");
  }
  throw new EngineError("broken");
}

/* On a static site the engine runs in a worker, which the first request starts. One that fails or falls silent is ended,
   and the next request starts another. */
class EngineWorker {
  constructor() {
    this.worker = null;
    this.queue = Promise.resolve();
  }

  ask(body, onProgress) {
    const reply = this.queue.then(() => this.exchange(body, onProgress));
    this.queue = reply.catch(() => {});
    return reply;
  }

  start() {
    if (location.protocol === "file:") throw new EngineError("from-disk");
    const assets = new URL(document.documentElement.dataset.assets, location);
    this.worker = new Worker(new URL(`engine/worker.js${VERSION}`, assets), { type: "module" });
    this.progress = null;
    ifAllowed(() => navigator.serviceWorker.register(new URL("../replay-offline.js", assets)).catch(() => {}));
  }

  exchange(body, onProgress) {
    if (!this.worker) this.start();
    if (this.progress === null) onProgress(0);
    let timer;
    const exchanged = new Promise((resolve, reject) => {
      const fail = (code) => {
        if (code !== "broken" || this.progress < 1) this.end();
        reject(new EngineError(code));
      };
      const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(() => fail(this.progress === 1 ? "stuck" : "no-download"), PATIENCE_MS);
      };
      this.worker.onerror = () => fail(this.progress === null ? "no-download" : "stopped");
      this.worker.onmessage = ({ data }) => {
        wait();
        if ("progress" in data) onProgress((this.progress = data.progress));
        else if ("failure" in data) fail(data.failure);
        else resolve(data.reply);
      };
      wait();
      this.worker.postMessage(body);
    });
    return exchanged.finally(() => clearTimeout(timer));
  }

  end() {
    this.worker?.terminate();
    this.worker = null;
  }
}

const engineWorker = new EngineWorker();
const askWorker = (body, onProgress) => engineWorker.ask(body, onProgress);
const transport = LOCAL_ENGINE ? askLocalServer : APP.pyodide ? askWorker : null;

/* Resolves to the reply, or rejects with an EngineError. It may always be tried again.
   While the engine is being fetched, `onProgress` is called with a share from 0 to 1. */
async function ask(request, onProgress = () => {}) {
  if (!transport) throw new EngineError("no-engine");
  const body = JSON.stringify({ language: APP.language, versions: APP.versions, ...request });
  const reply = JSON.parse(await transport(body, onProgress));
  if (reply.error) throw new EngineError(reply.error.code, reply.error.message);
  return reply;
}
