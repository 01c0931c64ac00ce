import assert from "node:assert/strict";
import {
  box,
  load,
  onBothHosts,
  PHONE,
  place,
  press,
  shows,
  squares,
  typeOver,
} from "./support.js";

onBothHosts(
  "it counts, marks conflicts, hints, completes and undoes",
  "view=play",
  async (page) => {
    await shows(page, "#status", "92");
    await shows(page, "#goal", "no two share a column or a diagonal");
    assert.equal(await page.textContent(".squares"), "");
    await page.check("#counts");
    await shows(page, '[data-square="1,4"]', /^18$/);
    await place(page, "1,1");
    await shows(page, "#status", /\b4\b/);
    await place(page, "3,3");
    assert.equal(await squares(page, "clash"), "1,1 3,3");
    await page.click("#hint");
    await shows(page, "#advice", "(3,3)");
    await page.click("#undo");
    await page.click('[data-square="2,5"]', { button: "right" });
    await shows(page, "#status", /\b3\b/);
    await page.click("#complete");
    await shows(page, "#status", "Solved");
    assert.equal(await squares(page, "queen"), "1,1 2,6 3,8 4,3 5,7 6,4 7,2 8,5");
  },
);

onBothHosts("a hint at a dead end names a smallest set to take back", "view=play", async (page) => {
  await place(page, "1,1 2,3 3,5 4,2 5,4");
  await page.click("#hint");
  await shows(page, "#advice", /Take back these 2 queens.*No fewer/);
  await place(page, await squares(page, "hinted"));
  await shows(page, "#status", "Solutions from here");
});

onBothHosts("a new puzzle has one completion, and its queens stay", "view=play", async (page) => {
  await page.click("#puzzle");
  await shows(page, "#status", /from here: 1$/);
  const given = await squares(page, "given");
  await place(page, given.split(" ")[0]);
  await shows(page, "#advice", "stays");
  await page.reload();
  await page.click("#complete");
  await shows(page, "#status", "Solved");
  assert.equal(await squares(page, "given"), given);
  await page.fill("#size", "3");
  await page.click("#puzzle");
  await shows(page, "#advice", "no solution for n = 3");
});

onBothHosts(
  "Undo brings a board back after a change of size, and stays put",
  "view=play",
  async (page) => {
    await place(page, "1,1 2,3 8,5");
    const undo = await box(page, "#undo");
    for (const typed of ["5", "12"]) {
      await typeOver(page, "#size", typed);
      assert.deepEqual(await box(page, "#undo"), undo);
      await page.click("#undo");
      assert.deepEqual(
        [await squares(page, "queen"), await page.inputValue("#size")],
        ["1,1 2,3 8,5", "8"],
      );
    }
    await typeOver(page, "#size", 40);
    await shows(page, "#message", "Now showing 8");
    assert.equal(await squares(page, "queen"), "1,1 2,3 8,5");
    assert.deepEqual(await box(page, "#undo"), undo);
    await place(page, "4,4 5,5 6,6 7,7");
    await page.click("#hint");
    await shows(page, "#advice", "Take back");
    assert.deepEqual(await box(page, "#undo"), undo);
  },
);

onBothHosts("Load reads a board, or names the line and keeps mine", "view=play", async (page) => {
  await load(page, "1Q2/3Q/Q3/2Q1");
  await shows(page, "#status", "Solved");
  await load(page, "Q . . . .\n. . # . .\n. . . . .\n. . . . .\n. . . . .");
  await page.locator('.blocked[data-square="2,3"]').waitFor();
  const matrix = "0 1 0 0 / 0 0 0 2 / 3 0 0 0 / 0 0 4 0";
  for (const text of [matrix, matrix.replaceAll(" / ", "\n"), "2 4 1 3\n3 l 4 2"]) {
    await load(page, text);
    await shows(page, ".paste-panel #load-error", /line \d/);
    assert.deepEqual(
      [await squares(page, "queen"), await squares(page, "blocked")],
      ["1,1", "2,3"],
    );
  }
  const markup = "</textarea><b id=markup>bold</b>";
  await load(page, markup);
  await shows(page, "#load-error", /./);
  await page.click("#theme");
  assert.equal(await page.inputValue("[data-theme=dark] #pasted"), markup);
  assert.equal(await page.locator("#markup").count(), 0);
});

onBothHosts("Clear takes my queens and leaves the puzzle", "view=play", async (page) => {
  await page.click("#puzzle");
  await shows(page, "#status", /from here: 1$/);
  const given = await squares(page, "given");
  await page.click("#complete");
  await shows(page, "#status", "Solved");
  await page.click("#clear");
  assert.deepEqual([await squares(page, "queen"), await squares(page, "given")], [given, given]);
  await page.click("#wipe");
  await shows(page, "#status", "92");
});

onBothHosts("Enter takes a hint, whatever the tool", "view=play&tool=blocked", async (page) => {
  await page.click("#hint");
  await shows(page, "#advice", "Try");
  const hinted = await squares(page, "hinted");
  await press(page, "Enter");
  assert.deepEqual([await squares(page, "queen"), await squares(page, "blocked")], [hinted, ""]);
});

onBothHosts("it works by keyboard alone", "view=play&n=4", async (page) => {
  await page.focus("#clear");
  await press(
    page,
    "Tab",
    "ArrowRight",
    "Enter",
    "ArrowDown",
    "x",
    "ArrowRight",
    "ArrowRight",
    "q",
  );
  assert.deepEqual(
    [await squares(page, "queen"), await squares(page, "blocked")],
    ["1,2 2,4", "2,2"],
  );
});

// With container units, each move of the focus laid all 1,024 squares out again.
onBothHosts(
  "moving the focus on n = 32 needs no layout",
  "view=play&n=32",
  async (page) => {
    await shows(page, "#status", "Counts appear");
    await page.focus('[data-square="1,1"]');
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const layouts = async () => {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "LayoutCount").value;
    };
    const before = await layouts();
    await press(page, ...Array(31).fill("ArrowRight"));
    assert.equal(await page.getAttribute(":focus", "data-square"), "1,32");
    assert.ok((await layouts()) - before <= 2);
  },
  { viewport: { width: 1280, height: 800 } },
);

onBothHosts(
  "a phone shows board, buttons and advice, and speaks of taps",
  "view=play",
  async (page) => {
    await page.tap('[data-square="1,1"]');
    await page.tap("#hint");
    await shows(page, "#advice", "Try");
    for (const part of ["#hint", "#undo", ".squares", "#advice"])
      assert.ok((await box(page, part)).bottom <= PHONE.height, part);
    assert.equal(await page.evaluate(() => scrollY), 0);
    const words = await page.innerText("main");
    assert.match(words, /Tap a square/);
    assert.doesNotMatch(words, /keys|right click/);
  },
  { viewport: PHONE, hasTouch: true, isMobile: true },
);
