// How soon the first view is ready, and how long a seek takes, in the file and through the server.
// Usage: QUEENS=target/release/queens QUEENS_PAGE=target/queens.html node benchmark.js

import assert from "node:assert/strict";
import { FILE_URL, startChromium, startServer } from "./hosts.js";

const [OPENINGS, SEEKS] = [7, 20];
const ALGORITHMS = ["recursive", "iterative", "stepwise", "bitmask"];

const [browser, server] = await Promise.all([startChromium("chromium"), startServer()]);

/** Runs in the page. `shown` gives the time at which a step has been laid out. */
function defineShown() {
  window.shown = (step) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (
          !document
            .getElementById("position")
            ?.textContent.startsWith(`Step ${step.toLocaleString("en")} `)
        )
          return;
        observer.disconnect();
        // Reading a size makes the browser lay the page out.
        document.body.getBoundingClientRect();
        resolve(performance.now());
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.ready = window.shown(0);
}

async function open(url, query) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  await page.addInitScript(defineShown);
  await page.goto(`${url}?${query}`);
  return { page, ready: await page.evaluate(() => window.ready) };
}

function seek(page, share) {
  return page.evaluate(async (share) => {
    const slider = document.getElementById("timeline");
    slider.value = Math.round(slider.max * share);
    const [shown, start] = [window.shown(slider.valueAsNumber), performance.now()];
    slider.dispatchEvent(new Event("input"));
    return (await shown) - start;
  }, share);
}

function report(name, times) {
  const [file, served] = times.map((list) => list.toSorted((one, other) => one - other));
  const median = (list) => list[list.length >> 1];
  const cell = (list) => `${median(list).toFixed(0)} ms (${list.at(-1).toFixed(0)})`;
  console.log(
    `| ${name} | ${cell(file)} | ${cell(served)} | ${(median(file) / median(served)).toFixed(1)} |`,
  );
}

const urls = [FILE_URL, server.url];
console.log(
  `Chromium ${browser.version()}\n\n| Median (slowest) | File | Server | Ratio |\n|---|--:|--:|--:|`,
);
const openings = [[], []];
for (let turn = 0; turn < OPENINGS; turn++) {
  for (const [host, url] of urls.entries()) {
    const { page, ready } = await open(url, "");
    openings[host].push(ready);
    await page.close();
  }
}
report(`The first view, of ${OPENINGS}`, openings);

for (const algorithm of ALGORITHMS) {
  const [pages, seeks] = [[], [[], []]];
  for (const url of urls) pages.push((await open(url, `n=12&algorithm=${algorithm}`)).page);
  for (let turn = 1; turn <= SEEKS; turn++) {
    for (const [host, page] of pages.entries()) seeks[host].push(await seek(page, turn / SEEKS));
    const [file, served] = await Promise.all(pages.map((page) => page.textContent(".story")));
    assert.equal(file, served);
  }
  // OEIS A000170.
  assert.equal(await pages[0].textContent("#found"), "14,200");
  report(`A seek in \`${algorithm}\`, of ${SEEKS}`, seeks);
  await Promise.all(pages.map((page) => page.close()));
}
await Promise.all([browser.close(), server.stop()]);
