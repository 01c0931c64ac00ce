// One pass of every view in Firefox, and the tests of pasted text.
// Playwright drives only its own build of Firefox, hence Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { folderOf, list } from "./cases.js";
import { FILE_URL, onPath, startServer } from "./hosts.js";
import { PRIVACY } from "./privacy.js";

const folder = folderOf("class", { a: list("8"), b: list("8", "--limit", "40") });
const FILES = [`${folder}/a`, `${folder}/b`];

const extraPrefsFirefox = { "network.dns.disabled": true, "network.proxy.type": 0 };
const [browser, server] = await Promise.all([
  puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox,
    timeout: 120_000,
  }),
  startServer(),
]);
after(() => Promise.all([browser.close(), server.stop()]));

for (const [host, url] of Object.entries({ server: server.url, file: FILE_URL })) {
  test(`every view works in Firefox (${host})`, async () => {
    const [page, faults] = [await browser.newPage(), []];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const holds = (selector, text) => document.querySelector(selector)?.textContent.includes(text);
    const shows = (selector, text) =>
      page
        .waitForFunction(holds, { polling: 50 }, selector, text)
        .catch(() => assert.fail(`${selector} lacks ${text}`));
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${url}?lang=en&n=6`);

    await shows("#position", "Step 0");
    await page.click("#nextSolution");
    await shows("#narration", "Solution 1: 2 4 6 1 3 5");
    // A list opens outside the page, so it gets what a choice with the mouse leaves: a press and the focus.
    await page.$eval("#algorithm", (list) => {
      list.dispatchEvent(new PointerEvent("pointerdown"));
      list.focus();
    });
    await page.select("#algorithm", "bitmask");
    for (const key of ["ArrowRight", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
    await shows("#position", "Step 3 ");
    assert.equal(await page.$eval("#algorithm", ({ value }) => value), "bitmask");

    await page.click("#to-play");
    await page.click('[data-square="1,1"]');
    await shows("#status", "from here: 4");
    await page.click("#complete");
    await shows("#status", "Solved");

    await page.click("#to-check");
    await page.click("#example");
    await shows("#verdict h2", "Invalid");
    await shows(".listing .unread", "5 3 l 6 4 2");
    await page.click("#all");
    await (await page.$("#picker")).uploadFile(...FILES);
    await shows("#tally", "1 of 2 files are valid");
    await page.click(".file.invalid button");
    await shows(".finding", "stops short");

    await page.click("#to-solutions");
    await shows("#totals", "92");

    await page.click("#to-compare");
    await shows("#winner", "wins");
    await shows("#growth", "multiplied");
    await page.reload();
    await page.locator("#to-play").click();
    await shows("#status", "Solved");
    await page.close();
    assert.deepEqual(faults, []);
  });

  for (const [name, run] of Object.entries(PRIVACY)) {
    test(`${name}, in Firefox (${host})`, async () => {
      const page = await browser.newPage();
      await run(page, url).finally(() => page.close());
    });
  }
}
