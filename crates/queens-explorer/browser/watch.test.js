import assert from "node:assert/strict";
import {
  atStep,
  box,
  LAPTOP,
  onBothHosts,
  PHONE,
  press,
  PROJECTOR,
  settled,
  shows,
  squares,
  typeOver,
} from "./support.js";

const LIT = ".code [aria-current]";

onBothHosts("n = 4 steps to its first solution and back", "", async (page) => {
  for (let step = 1; step <= 3; step++) await page.click("#forward");
  await shows(page, "#narration", "shares a diagonal");
  assert.deepEqual([await squares(page, "rejected"), await squares(page, "clash")], ["2,2", "1,1"]);
  await shows(page, LIT, "continue");
  await page.click("#source");
  await shows(page, LIT, "search.reject(square, queen)");
  await press(page, ...Array(28).fill("ArrowRight"));
  await shows(page, "#narration", "Solution 1: 2 4 1 3");
  assert.equal(await squares(page, "queen"), "1,2 2,4 3,1 4,3");
  assert.deepEqual(await page.locator(".counters dd").allTextContents(), ["9", "18", "4", "1"]);
  await press(page, ...Array(31).fill("ArrowLeft"));
  await atStep(page, 0);
  assert.equal(await squares(page, "queen"), "");
});

onBothHosts("n = 12 seeks to its end, where the counters stay apart", "n=12", async (page) => {
  await page.click("#toEnd");
  await shows(page, "#nodes", "856,189");
  await shows(page, "#narration b", "The search is over. Solutions: 14,200.");
  for (const viewport of [LAPTOP, PROJECTOR, PHONE]) {
    await page.setViewportSize(viewport);
    const gaps = await page.locator(".counters dd").evaluateAll((figures) => {
      const boxes = figures.map((figure) => {
        const text = new Range();
        text.selectNodeContents(figure);
        return text.getBoundingClientRect();
      });
      return boxes.slice(1).map((next, index) => next.left - boxes[index].right);
    });
    assert.ok(Math.min(...gaps) >= 6, `${gaps} at ${viewport.width}`);
  }
  await page.locator("#timeline").fill("5000000");
  await atStep(page, 5_000_000);
});

onBothHosts("the keys step after any choice by mouse or with Enter", "n=6", async (page) => {
  const pick = async (selector) => {
    await page.click(selector);
    // The open list is outside the page, where only keys reach it.
    await press(page, "ArrowDown", "Enter");
  };
  const choices = {
    algorithm: () => pick("#algorithm"),
    size: () => typeOver(page, "#size", "5\n"),
    spinner: () => page.click("#size", { position: { x: 62, y: 12 } }),
    speed: () => pick("#speed"),
    timeline: () => page.click("#timeline"),
    button: () => page.click("#forward"),
    code: () => page.click(".code"),
    checkbox: () => page.click("#fold"),
    node: () => page.click(".node.current"),
    nodeByEnter: () => page.press(".node.current", "Enter"),
    theme: () => page.click("#theme"),
  };
  for (const [name, choose] of Object.entries(choices)) {
    await choose();
    await press(page, "Home", "ArrowRight", "ArrowRight", "PageDown", "PageDown", "PageUp");
    await atStep(page, 3).catch(() => assert.fail(`no steps after ${name}`));
    await press(page, "ArrowRight");
    await atStep(page, 4);
  }
  const values = ["#algorithm", "#size", "#speed"].map((control) => page.inputValue(control));
  assert.deepEqual(await Promise.all(values), ["iterative", "6", "5"]);
  await page.click("#back");
  await press(page, "Space");
  await shows(page, "#run", "Pause");
  await shows(page, "#keys", /←.*→.*PageUp.*PageDown.*Space/);
});

onBothHosts("a control that is reached with Tab keeps its keys", "step=5", async (page) => {
  await atStep(page, 5);
  await page.focus("#theme");
  await press(page, "Tab", "Home", "ArrowRight");
  await atStep(page, 5);
  await press(page, "ArrowUp", "Tab", "ArrowRight", "ArrowRight");
  const values = ["#size", "#algorithm"].map((control) => page.inputValue(control));
  assert.deepEqual(await Promise.all(values), ["5", "stepwise"]);
  await page.focus("#forward");
  await press(page, "Space");
  await atStep(page, 1);
  await shows(page, "#run", "Run");
});

onBothHosts("each step of every algorithm lights its pseudocode", "n=4&seed=1", async (page) => {
  for (const name of await page.locator("#algorithm option").allTextContents()) {
    await page.selectOption("#algorithm", name);
    await settled(page);
    const unlit = await page.evaluate(async () => {
      const unlit = [];
      const forward = document.getElementById("forward");
      for (let step = 1; forward.ariaDisabled === "false"; step++) {
        forward.click();
        await new Promise((resolve) => setTimeout(resolve));
        if (!document.querySelector(".code [aria-current]")) unlit.push(step);
        if (document.getElementById("narration").dataset.event === "solution") return unlit;
      }
    });
    assert.deepEqual(unlit, [], name);
    await shows(page, LIT, /output|return (q|SOLUTION)/);
    await page.click("#source");
    await shows(page, ".code-panel header", name.replace("-", "_"));
    await shows(page, LIT, /solution/i);
    await page.click("#pseudocode");
  }
});

onBothHosts("code and tree are large, whole and unbroken", "n=6&step=700", async (page) => {
  const smallest = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize))),
      );
  const overflow = (selector) =>
    page
      .locator(selector)
      .evaluate((one) => [one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight]);
  const brokenWords = () =>
    page.locator(".code").evaluate((code) => {
      const [walker, broken] = [document.createTreeWalker(code, NodeFilter.SHOW_TEXT), []];
      while (walker.nextNode()) {
        for (const { 0: word, index } of walker.currentNode.data.matchAll(/\w+/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + word.length);
          if (range.getClientRects().length > 1) broken.push(word);
        }
      }
      return broken;
    });
  for (const viewport of [LAPTOP, PROJECTOR]) {
    await page.setViewportSize(viewport);
    for (const tab of ["#source", "#pseudocode"]) {
      await page.click(tab);
      await page.waitForFunction(() => {
        const tree = document.querySelector(".tree");
        return tree.querySelector(".node") && tree.firstChild.clientWidth === tree.clientWidth;
      });
      assert.ok((await smallest(".code li")) >= 16);
      assert.ok((await smallest(".tree text")) >= 14);
      assert.deepEqual([await brokenWords(), await overflow(".tree")], [[], [0, 0]]);
    }
    await page.uncheck("#fold");
    await page.click("#toEnd");
    await page.locator(".node >> nth=152").waitFor();
    assert.deepEqual([await overflow(".tree"), await smallest(".tree text")], [[0, 0], 14]);
    await page.check("#fold");
    for (const name of await page.locator("#algorithm option").allTextContents()) {
      await page.selectOption("#algorithm", name);
      assert.deepEqual(await overflow(".code"), [0, 0], `${name} at ${viewport.width}`);
    }
    await page.selectOption("#algorithm", "recursive");
    await page.locator("#timeline[max='1050']").fill("700");
  }
});

onBothHosts(
  "bitmask shows its masks as the lit line has them",
  "algorithm=bitmask&step=5",
  async (page, open) => {
    await atStep(page, 5);
    const masks = await page.locator(".mask-rows div").allTextContents();
    assert.deepEqual(masks, ["1010", "0011", "0100", "0000"]);
    const font = () => page.locator("#narration").evaluate((line) => getComputedStyle(line).font);
    const besideMasks = await font();
    await open("algorithm=bitmask&n=6&step=196");
    await atStep(page, 196);
    await shows(page, LIT, /place|take_back/);
    assert.equal(await page.textContent("#mask-free"), "000000");
    assert.equal(await font(), besideMasks);
  },
);

onBothHosts(
  "min-conflicts shows attackers, moves and restarts",
  "algorithm=min-conflicts&n=3",
  async (page) => {
    await press(page, "ArrowRight");
    await atStep(page, 1);
    const column = Number((await squares(page, "queen")).split(",")[1]);
    const attackers = [1, 2, 3].flatMap((row) =>
      [1, 2, 3].map((other) =>
        String(Number(row > 1 && [0, row - 1].includes(Math.abs(other - column)))),
      ),
    );
    assert.deepEqual(await page.locator(".square").allTextContents(), attackers);
    // A round of n = 3 is three queens, 32 moves and a restart.
    for (const [step, moves, restarts] of [
      [35, "32", "0"],
      [36, "32", "1"],
      [40, "33", "1"],
    ]) {
      await page.locator("#timeline").fill(String(step));
      await atStep(page, step);
      assert.deepEqual(
        [await page.textContent("#moves"), await page.textContent("#restarts")],
        [moves, restarts],
      );
    }
    await press(page, "End");
    await shows(page, "#narration", /^The search is stuck/);
  },
);

onBothHosts(
  "the search runs, the tree folds, and a click on a node seeks",
  "speed=1000",
  async (page) => {
    await page.click("#run");
    await shows(page, "#narration", /^The search is over/);
    assert.equal(await page.locator(".node").count(), 11);
    await page.uncheck("#fold");
    assert.equal(await page.locator(".node").count(), 17);
    await page.click("#node-4 rect", { force: true });
    await shows(page, "#narration", "(2,3) is safe");
  },
);

onBothHosts(
  "a phone shows the whole board above the controls",
  "n=8&step=30",
  async (page) => {
    for (const name of ["recursive", "bitmask", "min-conflicts"]) {
      await page.selectOption("#algorithm", name);
      await settled(page);
      const [board, bar, run] = await Promise.all(
        [".squares", ".transport", "#run"].map((part) => box(page, part)),
      );
      assert.ok(board.bottom <= bar.top && run.bottom <= PHONE.height, name);
    }
  },
  { viewport: PHONE },
);

onBothHosts(
  "the first screen states the problem, and → steps after a click in Size",
  "",
  async (page) => {
    await shows(
      page,
      "#narration",
      /^Place n queens .* no two share a row, a column or a diagonal\./,
    );
    await page.click("#size", { position: { x: 15, y: 15 } });
    await press(page, "ArrowRight");
    await atStep(page, 1);
  },
);

onBothHosts(
  "a low screen shows board, sentence and buttons without scrolling",
  "",
  async (page, open) => {
    for (const [viewport, parts] of [
      [{ width: 720, height: 390 }, []],
      [{ width: 1280, height: 590 }, ["#keys", ".code li:last-child"]],
    ]) {
      await page.setViewportSize(viewport);
      for (const query of [
        "n=8",
        "n=8&step=40&lang=zh",
        "algorithm=bitmask&n=8&step=9",
        "algorithm=min-conflicts&n=8",
        "n=6&step=1050",
      ]) {
        await open(query);
        await settled(page);
        for (const part of [
          ".board",
          "#narration",
          "#back",
          "#run",
          "#forward",
          "#timeline",
          ...parts,
        ]) {
          const { top, bottom, right } = await box(page, part);
          assert.ok(
            top >= 0 && bottom <= viewport.height && right <= viewport.width,
            `${part} of ${query} at ${viewport.width}`,
          );
        }
        assert.ok((await box(page, ".squares")).height >= 160, query);
        if (parts.length)
          assert.ok((await box(page, parts[1])).bottom <= (await box(page, ".code")).bottom, query);
      }
    }
  },
);
