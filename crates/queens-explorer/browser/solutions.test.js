import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { onBothHosts, shows } from "./support.js";

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(control)]);
  return readFile(await file.path(), "utf8");
}

/** The sheet must have the boards of the page, in their order and with their numbers. */
async function assertSheetIsPage(page, n) {
  const [sheet, cards] = [
    await download(page, "#download"),
    await page.locator(".card").allTextContents(),
  ];
  const texts = sheet.replace(/<\/?tspan.*?>/g, "").matchAll(/>([\d.]+: [\d ]+)</g);
  const captions = [...texts].map(([, caption]) => caption);
  assert.deepEqual(captions, cards);
  assert.equal(sheet.match(/href="#queen"/g).length, n * cards.length);
}

onBothHosts(
  "it pages, groups, and downloads what it shows",
  "view=solutions",
  async (page, open) => {
    await shows(page, "#totals", /92.*12/);
    assert.equal((await download(page, ".card >> nth=0")).match(/href="#queen"/g).length, 8);
    await page.click("#page-next");
    await shows(page, ".card", /^25: /);
    await assertSheetIsPage(page, 8);
    await page.check("#grouped");
    await shows(page, ".symmetry-class", "Class 12");
    assert.equal(await page.locator(".card").count(), 92);
    await assertSheetIsPage(page, 8);
    await open("view=solutions&n=9&grouped=1&page=2");
    await shows(page, ".card", /^13\.1: /);
    await assertSheetIsPage(page, 9);
  },
);
