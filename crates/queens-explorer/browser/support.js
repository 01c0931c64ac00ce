// Runs each test in Chromium twice: through the server, and in queens.html with the network off.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { FILE_URL, startChromium, startServer } from "./hosts.js";

const [browser, server] = await Promise.all([startChromium(), startServer()]);
after(() => Promise.all([browser.close(), server.stop()]));

export const LAPTOP = { width: 1280, height: 720 };
export const PROJECTOR = { width: 1024, height: 768 };
export const PHONE = { width: 390, height: 720 };

/** Runs `use` on a fresh page, and fails on any error in the console or any request to elsewhere. */
export async function visit(url, query, use, options = {}) {
  const offline = url === FILE_URL;
  const page = await browser.newPage({ viewport: LAPTOP, locale: "en-GB", offline, ...options });
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on("console", (message) => {
    // Chromium logs each refusal by the server, and each request while it is away.
    const isAnswer =
      message.location().url.startsWith(`${url}api/`) || /CONNECTION_REFUSED/.test(message.text());
    if (message.type() === "error" && !isAnswer) faults.push(message.text());
  });
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    const isOwn = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
    if (!isOwn) faults.push(request.url());
  });
  try {
    await page.goto(`${url}?${query}`);
    await page.locator(".view > *").first().waitFor({ state: "attached" });
    await use(page, (query) => page.goto(`${url}?${query}`));
  } finally {
    await page.close();
  }
  assert.deepEqual(faults, []);
}

export function onBothHosts(name, query, use, options) {
  for (const [host, url] of Object.entries({ server: server.url, file: FILE_URL }))
    test(`${name} (${host})`, () => visit(url, query, use, options));
}

/** Waits until an element holds this text. */
export async function shows(page, selector, hasText) {
  try {
    await page.locator(selector, { hasText }).first().waitFor();
  } catch {
    const texts = await page.locator(selector).allTextContents();
    assert.fail(`${selector} should show ${hasText}, and shows ${JSON.stringify(texts)}`);
  }
}

export function atStep(page, step) {
  return shows(page, "#position", `Step ${step.toLocaleString("en")} of`);
}

/** The squares of the board that have this mark, such as "1,2 2,4". */
export function squares(page, mark) {
  return page
    .locator(`.square.${mark}`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).join(" "));
}

export async function place(page, list) {
  for (const square of list.split(" ")) await page.click(`[data-square="${square}"]`);
}

export async function load(page, text) {
  await page.fill("#pasted", text);
  await page.click("#load");
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Types over a field's text, a key at a time, and leaves the focus there. */
export async function typeOver(page, selector, text) {
  await page.click(selector, { clickCount: 3, position: { x: 15, y: 15 } });
  await page.keyboard.type(String(text));
}

export async function settled(page) {
  await page.locator(".view[aria-busy=false]").waitFor();
}

export function box(page, selector) {
  return page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON());
}
