// What holds in every view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FILE_URL, startServer } from "./hosts.js";
import {
  atStep,
  LAPTOP,
  onBothHosts,
  PHONE,
  place,
  PROJECTOR,
  settled,
  shows,
  squares,
  typeOver,
  visit,
} from "./support.js";

onBothHosts("the address holds each view's state", "n=12&step=5000", async (page) => {
  await atStep(page, 5000);
  await page.click("#to-play");
  await page.fill("#size", "14");
  await place(page, "14,13");
  await page.click("#to-solutions");
  await page.fill("#size", "9");
  await shows(page, "#totals", "352");
  await page.click("#page-next");
  await page.click("#to-check");
  await page.fill("#output", "2 4 1 3");
  await page.click("#to-compare");
  await page.reload();
  await page.click("#to-watch");
  await atStep(page, 5000);
  assert.equal(await page.inputValue("#size"), "12");
  await page.click("#to-play");
  assert.deepEqual([await page.inputValue("#size"), await squares(page, "queen")], ["14", "14,13"]);
  await page.click("#to-solutions");
  await shows(page, ".card", /^25: (\d ){8}\d$/);
  await page.click("#to-check");
  await shows(page, "#verdict h2", "Valid");
  await page.goBack();
  await shows(page, "#totals", "352");
  assert.equal(await page.textContent("#message"), "");
});

onBothHosts("a view that has been left draws nothing more", "view=play", async (page) => {
  for (const [view, part] of [
    ["compare", ".plot"],
    ["watch", ".node"],
  ]) {
    await page.click(`#to-${view}`);
    await page.locator(part).first().waitFor();
    const changes = await page.evaluate(async () => {
      const body = document.querySelector(".view");
      // Observers run in the order of their making, so the view's own has asked for a frame by then.
      const resized = new Promise((resolve) => new ResizeObserver(resolve).observe(body));
      Object.assign(body.style, { width: "900px" });
      await resized;
      document.getElementById("to-play").click();
      let changes = 0;
      new MutationObserver(() => changes++).observe(body, { childList: true, subtree: true });
      await new Promise(requestAnimationFrame);
      return changes;
    });
    assert.equal(changes, 0, view);
  }
});

onBothHosts("each view takes the sizes 0, 2 and 3, and refuses -1 and 5000", "", async (page) => {
  for (const [view, answer] of [
    ["watch", "#narration"],
    ["play", "#status"],
    ["solutions", "#totals"],
  ]) {
    await page.click(`#to-${view}`);
    for (const n of ["-1", "5000"]) {
      await page.fill("#size", n);
      await shows(page, "#message", "whole number");
    }
    for (const n of ["2", "0", "3"]) {
      await page.fill("#size", n);
      assert.equal(await page.textContent("#message"), "");
      if (view === "watch") await page.press("#toEnd", "End");
      await shows(page, answer, n === "0" ? /Solved|one solution|: 1\./ : "no solution");
    }
  }
});

onBothHosts(
  "nothing changes without a word",
  "algorithm=min-conflicts&n=12",
  async (page, open) => {
    await page.fill("#seed", "-5");
    await shows(page, "#message", /seed must be.*Now showing 0/);
    await page.selectOption("#algorithm", "brute-force");
    await shows(page, "#message", "from 12 to 8");
    await page.click("#to-solutions");
    await settled(page);
    await page.fill("#page", "9");
    await shows(page, "#message", "from 1 to 4");
    for (const [query, note, part] of [
      ["algorithm=min-conflicts&seed=x", "The seed must be", "#narration"],
      ["algorithm=magic", /algorithm must be.*with recursive/, "#narration"],
      ["view=chek&speed=3", /view must be.*with watch.*speed must be.*with 2/, "#narration"],
      ["view=check&all=true", /all must be one of 0, 1.*with 0/, "#verdict"],
      ["step=999", "opened with 78", "#narration"],
      ["view=solutions&page=9", "opened with 4", ".card"],
      ["view=play&n=4&queens=9.9", "not on this board", "#status"],
    ]) {
      await open(query);
      await shows(page, part, /./);
      await shows(page, "#message", note);
    }
  },
);

onBothHosts("a number that is refused leaves the one before it in force", "", async (page) => {
  for (const [view, field, good, bad, part, text] of [
    ["watch", "#size", 6, 13, "#position", "of 1,050"],
    ["solutions", "#page", 3, 25, ".card", /^49: /],
    ["solutions", "#size", 9, 150, "#totals", "352"],
  ]) {
    await page.click(`#to-${view}`);
    await settled(page);
    await typeOver(page, field, good);
    await page.keyboard.press("Enter");
    await typeOver(page, field, bad);
    await shows(page, "#message", `Now showing ${good}.`);
    await settled(page);
    await shows(page, part, text);
    assert.equal(await page.inputValue(field), String(bad));
  }
});

onBothHosts("a size that is refused leaves the place as it was", "", async (page, open) => {
  for (const [query, part, text] of [
    ["n=8&step=40", "#position", "Step 40 of"],
    ["view=solutions&n=8&page=3", ".card", /^49: /],
  ]) {
    await open(query);
    await shows(page, part, text);
    for (const n of [99, 150]) {
      await typeOver(page, "#size", n);
      await shows(page, "#message", "Now showing 8.");
      await settled(page);
      await shows(page, part, text);
    }
  }
});

onBothHosts("Back leaves the theme and the language as they are", "", async (page) => {
  for (const control of ["#to-play", "#theme", "#language"]) await page.click(control);
  await page.goBack();
  await shows(page, "[data-theme=dark] #narration", "皇后");
});

onBothHosts("a click straight after typing counts", "", async (page) => {
  await typeOver(page, "#size", 6);
  await page.click("#nextSolution");
  await shows(page, "#narration", "2 4 6 1 3 5");
  await page.click("#to-play");
  await typeOver(page, "#size", 10);
  await place(page, "10,10");
  assert.equal(await squares(page, "queen"), "10,10");
  await page.click("#to-solutions");
  await typeOver(page, "#size", 10);
  await page.click("#page-next");
  await shows(page, ".card", /^25: (\d+ ){9}\d+$/);
});

onBothHosts(
  "the Chinese page has Chinese errors and notes",
  "view=play",
  async (page) => {
    for (const [text, part] of [
      ["1 2 9", "#load-error"],
      ["2 4 0 0", "#advice"],
      ["Q".padEnd(40, " 0"), "#load-error"],
    ]) {
      await page.fill("#pasted", text);
      await page.click("#load");
      await shows(page, part, /\p{Script=Han}/u);
      assert.doesNotMatch(await page.textContent(part), /[a-z]{3}/);
    }
    await page.click("#to-check");
    await page.click("#example");
    await shows(page, "#verdict h2", "错误");
    assert.doesNotMatch(await page.innerText(".view"), /[a-z]{3}/);
    await page.click("#to-watch");
    await page.click("#nextSolution");
    await shows(page, "#narration", "第 1 个解：2 4 1 3");
    await page.click("#language");
    await shows(page, "#narration", "Solution 1: 2 4 1 3");
  },
  { locale: "zh-CN" },
);

onBothHosts(
  "no view is wider than the screen, and Watch and Play are no taller",
  "",
  async (page, open) => {
    for (const [query, part, fits] of [
      ["n=12&step=999999", ".node", true],
      ["view=play&n=12", ".square", true],
      [`view=check#text=${"9".repeat(200)}%0A1 2 3 4`, ".card", false],
      ["view=solutions&n=12", ".card", false],
      ["view=compare", ".plot", false],
    ]) {
      await open(query);
      await page.locator(`[data-theme=dark] ${part}`).first().waitFor();
      for (const viewport of [LAPTOP, PROJECTOR, PHONE]) {
        await page.setViewportSize(viewport);
        await page
          .waitForFunction(
            ({ width, height, fits }) => {
              const { scrollWidth, scrollHeight } = document.documentElement;
              return scrollWidth === width && (!fits || scrollHeight === height);
            },
            { ...viewport, fits: fits && viewport !== PHONE },
          )
          .catch(() => assert.fail(`${query} at ${viewport.width}`));
      }
    }
  },
  { colorScheme: "dark" },
);

test("word of a lost server comes and goes with it, and the count resumes", async () => {
  let server = await startServer();
  await visit(server.url, "view=play", async (page) => {
    await shows(page, "#status", "92");
    await server.stop();
    await place(page, "1,1");
    await shows(page, "#message", "does not answer");
    await shows(page, "#status", "Queens placed: 1");
    server = await startServer(new URL(server.url).port);
    await shows(page, "#status", /from here: 4$/);
    assert.equal(await page.textContent("#message"), "");
  }).finally(() => server.stop());
});

test("the file ends a worker whose work nobody waits for", () =>
  visit(FILE_URL, "view=play&n=4", async (page) => {
    await shows(page, "#status", "2");
    const [worker] = page.workers();
    const closed = new Promise((resolve) => worker.once("close", resolve));
    // In one go, as the count of n = 14 must still be running when n changes again.
    await page.evaluate(async () => {
      for (const n of [14, 6]) {
        Object.assign(document.getElementById("size"), { value: n }).dispatchEvent(
          new Event("input"),
        );
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await shows(page, "#status", /from here: 4$/);
    assert.notDeepEqual(page.workers(), [worker]);
    await closed;
  }));
