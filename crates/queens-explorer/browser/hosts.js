// The two forms of the explorer, and the browsers to open them in.
// QUEENS is the path of the binary, and QUEENS_PAGE that of queens.html.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const { QUEENS, QUEENS_PAGE } = process.env;
assert.ok(QUEENS && QUEENS_PAGE, "set QUEENS and QUEENS_PAGE to the binary and to queens.html");

export const FILE_URL = pathToFileURL(QUEENS_PAGE).href;

export async function startServer(port = 0) {
  const server = spawn(QUEENS, ["explore", "--port", String(port), "--no-open", "--quiet"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(server, "exit");
  process.once("exit", () => server.kill("SIGKILL"));
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), exit]);
  assert.equal(typeof url, "string", `queens explore ended with status ${url}`);
  return { url, stop: () => server.kill("SIGKILL") && exit };
}

export function onPath(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  assert.ok(path, `${program} is not on PATH`);
  return path;
}

/** The headless shell opens a page in half the time of the whole browser. */
export function startChromium(program = "chromium-headless-shell") {
  const noOtherHosts = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  return chromium.launch({
    executablePath: onPath(program),
    args: ["--disable-gpu", "--no-proxy-server", noOtherHosts],
  });
}
