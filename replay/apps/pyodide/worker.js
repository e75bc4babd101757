// Runs the engine on Pyodide. The build puts `SITE` above this, with the engine's `parts` and the `pages` that use it.
// A message to the worker is a request. It answers with some `progress`, and then a `reply` or the code of a `failure`.

const ROOT = new URL("../../", location);
const STORE = `trick-replay ${ROOT.pathname}`;
// How far the progress has come after each stage.
const DOWNLOADED = 0.8;
const BOOTED = 0.95;
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

const inSite = (address) => new URL(address, ROOT).href;
const addressOf = (name) => inSite(SITE.parts[name].address);

class Failure extends Error {}

async function failingAs(code, attempt) {
  try {
    return await attempt();
  } catch (cause) {
    // Pyodide's scripts have arrived whole by the time that they are read, so their syntax is too new.
    throw new Failure(cause instanceof SyntaxError ? "old-browser" : code, { cause });
  }
}

/* Null where the browser allows none, as over plain HTTP. */
async function openStore() {
  return (await self.caches?.open(STORE).catch(() => null)) ?? null;
}

async function download(name, store, onBytes) {
  const response = (await store?.match(addressOf(name))) ?? (await fetch(addressOf(name)));
  const [content, reader] = [new Uint8Array(SITE.parts[name].size), response.body.getReader()];
  let filled = 0;
  for (let chunk; !(chunk = await reader.read()).done; filled += chunk.value.length) {
    content.set(chunk.value, filled);
    onBytes(chunk.value.length);
  }
  if (!response.ok || filled !== content.length) throw new Error(`${name} is not whole`);
  return [name, content];
}

async function downloadAll(store) {
  const total = Object.values(SITE.parts).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const onBytes = (count) => postMessage({ progress: (DOWNLOADED * (done += count)) / total });
  return Object.fromEntries(await Promise.all(Object.keys(SITE.parts).map((name) => download(name, store, onBytes))));
}

function responseOf(name, content) {
  const type = { js: "text/javascript", wasm: "application/wasm", zip: "application/zip" }[name.split(".").at(-1)];
  return new Response(content, { headers: { "Content-Type": type } });
}

async function boot(parts) {
  const scripts = () => Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(name))));
  const [{ loadPyodide }, { default: createPyodideModule }] = await failingAs("no-download", scripts);
  // Pyodide can only fetch its files. This gives it those that are here already, and lets it reach nothing else.
  self.fetch = async (address) => {
    const name = String(address).split("/").at(-1);
    return responseOf(name, parts[name]);
  };
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: new URL(".", location).href,
    stdLibURL: "library.zip",
    lockFileContents: { info: SITE.pyodide, packages: {} },
    env: { REPLAY_CACHE: "off" },
  });
  postMessage({ progress: BOOTED });
  pyodide.unpackArchive(parts["engine.zip"], "zip");
  return pyodide.pyimport("replay.apps").respond;
}

/* The engine and its pages are kept together, and whatever is left of an earlier build goes. */
async function keep(parts, store) {
  const wanted = [...Object.keys(parts).map(addressOf), ...SITE.pages.map(inSite)];
  const kept = (await store.keys()).map(({ url }) => url);
  await Promise.all(kept.filter((address) => !wanted.includes(address)).map((address) => store.delete(address)));
  for (const [name, content] of Object.entries(parts)) {
    if (!kept.includes(addressOf(name))) await store.put(addressOf(name), responseOf(name, content));
  }
  await store.addAll(SITE.pages.map((page) => new Request(inSite(page), { cache: "no-cache" })));
}

async function start() {
  await failingAs("forbidden", () => WebAssembly.instantiate(EMPTY_MODULE));
  const store = await openStore();
  const parts = await failingAs("no-download", () => downloadAll(store));
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(parts["pyodide.asm.wasm"])) throw new Failure("old-browser");
  const respond = await boot(parts);
  postMessage({ progress: 1 });
  // With no room, or no connection, the engine works all the same.
  if (store) keep(parts, store).catch(() => {});
  return respond;
}

let started;

onmessage = async ({ data }) => {
  try {
    const respond = await (started ??= start());
    postMessage({ reply: respond(data) });
  } catch (error) {
    console.warn(error.cause ?? error);
    // An exception in Python leaves it fit for the next request.
    postMessage({ failure: error instanceof Failure ? error.message : error.name === "PythonError" ? "broken" : "stopped" });
  }
};
