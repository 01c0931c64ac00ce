// Every view by touch, and what axe-core and the contrast of the marks say of it.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { list } from "./cases.js";
import { atStep, box, onBothHosts, PHONE, shows, squares } from "./support.js";

const AXE = createRequire(import.meta.url)("axe-core").source;
const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
const FILES = [list("6", "--limit", "3"), list("6"), "5 3 l 6 4 2"].map((text, index) => ({
  name: `${index}.txt`,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
}));

const STATES = [
  ["algorithm=bitmask&n=6&step=60", ".node.dead"],
  ["view=play&n=6&given=1.2&queens=2.3&blocked=4.4&counts=1", "#status.bad"],
  ["view=check&n=6&blocked=2.4", ".card.wrong", (page) => page.click("#example")],
  ["view=check&first=4&all=1", ".finding", (page) => page.setInputFiles("#picker", FILES)],
  ["view=solutions&n=5&grouped=1", ".card"],
  ["view=compare&n=5", "#growth:not(:empty)"],
];

for (const theme of ["light", "dark"]) {
  for (const lang of ["en", "zh"]) {
    onBothHosts(`axe-core finds nothing serious (${theme}, ${lang})`, "", async (page, open) => {
      const faults = [];
      for (const [query, part, prepare] of STATES) {
        await open(`${query}&theme=${theme}&lang=${lang}`);
        await prepare?.(page);
        await page.locator(`.view:not([aria-busy=true]) ${part}`).first().waitFor();
        await page.evaluate(AXE);
        const { violations } = await page.evaluate(() =>
          window.axe.run({ preload: false, resultTypes: ["violations"] }),
        );
        for (const { id, impact, nodes } of violations)
          if (["serious", "critical"].includes(impact))
            faults.push(`${query}: ${id}, ${nodes[0].html}`);
      }
      assert.deepEqual(faults, []);
    });
  }

  // axe-core judges neither marks, nor text in a picture or on a pattern.
  onBothHosts(`marks and their text stand out (${theme})`, `theme=${theme}`, async (page) => {
    const colours = await page.locator(".board").evaluate((board) => {
      const names =
        "light-square dark-square piece blue red green dot brown panel soft ink field-edge good bad";
      const colour = (name) => {
        board.style.color = `var(--${name})`;
        return [name, getComputedStyle(board).color.match(/\d+/g).map(Number)];
      };
      return Object.fromEntries(names.split(" ").map(colour));
    });
    const linear = (value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
    const luminance = (name) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, at) => sum + weight * linear(colours[name][at]),
        0.05,
      );
    for (const [marks, grounds, least] of [
      [["blue", "red", "green", "dot"], ["light-square", "dark-square"], 3],
      [["piece", "brown"], ["light-square", "dark-square"], 4.5],
      [["soft", "ink", "good", "bad"], ["panel"], 4.5],
      [["field-edge"], ["panel"], 3],
    ]) {
      for (const [mark, ground] of marks.flatMap((mark) =>
        grounds.map((ground) => [mark, ground]),
      )) {
        const ratio = luminance(mark) / luminance(ground);
        assert.ok(Math.max(ratio, 1 / ratio) >= least, `${mark} on ${ground}: ${ratio}`);
      }
    }
  });
}

onBothHosts(
  "the main path of each view works by touch",
  "",
  async (page) => {
    await page.tap("#forward");
    await atStep(page, 1);
    await page.tap("#nextSolution");
    await shows(page, "#narration", "Solution 1");

    await page.tap("#to-play");
    await page.tap('[data-square="1,1"]');
    await page.selectOption("#tool", "blocked");
    await page.tap('[data-square="2,5"]');
    await shows(page, "#status", /from here: 3$/);
    await page.tap("#complete");
    await shows(page, "#status", "Solved");
    assert.equal(await squares(page, "blocked"), "2,5");

    await page.tap("#to-check");
    assert.doesNotMatch(
      (await page.innerText("main")) + (await page.getAttribute("#output", "placeholder")),
      /drop/i,
    );
    await page.tap("#all");
    await page.tap("#example");
    await shows(page, "#verdict h2", "Invalid");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap("#choose")]);
    await chooser.setFiles(FILES);
    await page.tap(".file.valid");
    await shows(page, "#verdict h2", /Valid.*1\.txt/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);

    await page.tap("#to-solutions");
    await shows(page, "#totals", "92");
    await page.tap("#page-next");
    await shows(page, ".card", /^25: /);

    await page.tap("#to-compare");
    await shows(page, "#growth", "multiplied");
    await page.tap(".compare summary");
    await page.locator("details table").waitFor();
  },
  TOUCH,
);

onBothHosts(
  "a tap on a node leaves the tree where it is",
  "n=6&step=700",
  async (page) => {
    await atStep(page, 700);
    const place = async () => [await page.evaluate(() => scrollY), (await box(page, ".tree")).top];
    for (const index of [-1, 3, 1, 0]) {
      // At the edge of the screen, where a browser wants to scroll to what has the focus.
      await page
        .locator(".node rect")
        .nth(index)
        .evaluate((node) => {
          scrollBy(0, node.getBoundingClientRect().top + 12 - innerHeight);
        });
      const [before, position] = [await place(), await page.textContent("#position")];
      const { x, y, width } = await box(page, `.node rect >> nth=${index}`);
      for (let taps = 0; taps < 2; taps++) {
        await page.touchscreen.tap(x + width / 2, y + 6);
        await page.locator("#position", { hasNotText: position }).waitFor();
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      assert.deepEqual(await place(), before, `node ${index}`);
    }
  },
  TOUCH,
);
