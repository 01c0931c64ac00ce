// Pasted text stays out of every URL, and outlasts a reload and Back. Both browsers run these, so
// they use only the calls that Playwright and Puppeteer share.

import assert from "node:assert/strict";

const ANSWERS = "张三 ZhangSan 20240117\n2 4 1 3\n";
const PRIVATE = /ZhangSan|20240117|text=/;

async function until(page, what, test, argument) {
  const deadline = Date.now() + 20_000;
  // The page may be between two documents.
  while (!(await page.evaluate(test, argument).catch(() => false))) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

function present(page, selector) {
  return until(page, selector, (selector) => document.querySelector(selector) !== null, selector);
}

/** Waits for the verdict too, and so for the address to be written. */
function holds(page, text) {
  const test = (text) =>
    document.querySelector(".view[aria-busy=false] #output")?.value === text &&
    (history.state?.text ?? "") === text;
  return until(page, `the text ${text.slice(0, 40)}`, test, text);
}

async function paste(page, selector, text) {
  await present(page, selector);
  await page.evaluate(
    ([selector, value]) =>
      Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event("input")),
    [selector, text],
  );
}

async function assertNoLeak(page) {
  const urls = await page.evaluate(() => [
    location.href,
    document.title,
    ...[...document.links].map((link) => (link.focus(), link.href)),
  ]);
  assert.doesNotMatch(urls.join("\n"), PRIVATE);
}

const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));

export const PRIVACY = {
  async "pasted answers are in no address, and outlast a reload and Back"(page, url) {
    await page.goto(`${url}?view=check`);
    await paste(page, "#output", ANSWERS);
    await holds(page, ANSWERS);
    await assertNoLeak(page);
    await page.reload();
    await holds(page, ANSWERS);

    await page.click("#to-play");
    await paste(page, "#pasted", ANSWERS);
    await page.click("#load");
    await assertNoLeak(page);
    await page.reload();
    await present(page, "#pasted");
    await page.click("#to-check");
    await holds(page, ANSWERS);
    const long = ANSWERS.padEnd(1_000_000, `${" ".repeat(999)}\n`);
    await paste(page, "#output", long);
    await holds(page, long);
    await page.reload();
    await holds(page, long);

    await back(page);
    await present(page, "#pasted");
    await assertNoLeak(page);
    await back(page);
    await holds(page, ANSWERS);
    await assertNoLeak(page);

    const shared = await page.evaluate(() => location.href);
    await page.goto(`${shared}&all=1`);
    await holds(page, "");
    await back(page);
    await holds(page, ANSWERS);

    for (const field of ["#read-n", "#read-queen"]) await paste(page, field, ANSWERS);
    await until(page, "both settings", () => /[?&]n=.*&queen=/.test(location.search));
    await assertNoLeak(page);
  },

  async "text that a link brings is shown, and leaves the address"(page, url) {
    const carrying = (text) => new URLSearchParams({ text });
    for (const separator of ["&", "#"]) {
      await page.goto(`${url}?view=check${separator}${carrying(ANSWERS + separator)}`);
      await holds(page, ANSWERS + separator);
      await assertNoLeak(page);
    }
    // A link that differs only after the # loads no new document.
    await page.evaluate((hash) => void (location.hash = hash), String(carrying(ANSWERS)));
    await holds(page, ANSWERS);
    await assertNoLeak(page);
    await page.reload();
    await holds(page, ANSWERS);
  },
};
