// Takes requests to a worker that runs the WebAssembly. It stands in for page/engine.js.

import { PACKED_WASM, WORKER_SOURCE } from "embedded";

/** Work that nobody waits for may run this long, which is cheaper than a new worker. */
const GRACE_MS = 50;

const compiled = compile();
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

async function compile() {
  const packed = Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** @type {typeof import("../page/engine.js").send} */
export function send(name, language, body = new Uint8Array(), signal) {
  const answer = queue.then(() => run({ name, language, body }, signal));
  queue = answer.catch(() => {});
  return answer;
}

/**
 * @param {{name: string, language: string, body: Uint8Array}} request
 * @param {AbortSignal} signal
 */
async function run(request, signal) {
  const module = await compiled;
  signal.throwIfAborted();
  const current = (worker ??= new Worker(workerUrl));
  const ended = new AbortController();
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      current.onmessage = ({ data }) => resolve(JSON.parse(data));
      current.onerror = current.onmessageerror = reject;
      const drop = () => (timer = setTimeout(reject, GRACE_MS));
      signal.addEventListener("abort", drop, { signal: ended.signal });
      current.postMessage({ module, ...request });
    });
  } catch (error) {
    // A page from disk shares no memory with its worker, so only this can stop the work.
    current.terminate();
    worker = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    ended.abort();
  }
}

export const IS_REMOTE = false;
