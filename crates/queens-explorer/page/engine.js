// Takes requests to the server. In queens.html, file/engine.js stands in for this module.

/**
 * Gives the JSON of the answer or the refusal, and fails if there is neither.
 * @param {string} name
 * @param {string} language
 * @param {Uint8Array<ArrayBuffer> | undefined} body
 * @param {AbortSignal} signal aborting also stops the work
 * @returns {Promise<any>}
 */
export async function send(name, language, body, signal) {
  const method = body ? "POST" : "GET";
  return (await fetch(`api/${name}?lang=${language}`, { method, body, signal })).json();
}

/** Whether the engine is outside the browser, where it may go away and come back. */
export const IS_REMOTE = /** @type {boolean} */ (true);
