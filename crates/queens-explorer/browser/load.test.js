// Play's Load, which reads a problem as --board does.

import assert from "node:assert/strict";
import { queens, readerCases, SEEDS } from "./cases.js";
import { load, onBothHosts, place, shows, squares } from "./support.js";

const BLOCKS = "3,3 6,6 6,7 7,4";
const grid = (corner) =>
  `${corner}.......\n........\n..#.....\n........\n........\n.....##.\n...#....\n........\n`;

onBothHosts(
  "a line below a grid is refused by number, and blocks stay blocks",
  "view=play",
  async (page) => {
    const board = async () => [await squares(page, "queen"), await squares(page, "blocked")];
    await place(page, "2,2");
    await load(page, `${grid("Q")}Good luck`);
    await shows(page, "#load-error", "line 9: `Good luck`");
    assert.deepEqual(await board(), ["2,2", ""]);
    await load(page, grid("Q"));
    await shows(page, "#status", /from here: 3$/);
    assert.deepEqual([await squares(page, "given"), await board()], ["1,1", ["1,1", BLOCKS]]);
    await load(page, grid("#"));
    await page.locator('.blocked[data-square="1,1"]').waitFor();
    assert.deepEqual(await board(), ["", `1,1 ${BLOCKS}`]);
    await load(page, "(1,2) (3,3)");
    await shows(page, "#load-error", "n = 8");
  },
);

/** What `list` prints for a problem, or why it is refused. */
function listed(options, input) {
  const { status, stdout, stderr } = queens(["list", "--limit", "200", ...options], input);
  return status === 2 ? { refusal: /stdin: ([^;\n]*)(?!.*stdin: )/s.exec(stderr)[1] } : { stdout };
}

const PROBLEMS = [...SEEDS, ...readerCases("problems")].map((text) => [
  text,
  listed(["--board", "-"], text),
]);

onBothHosts("Load agrees with --board on the reader's own cases", "view=play", async (page) => {
  for (const [text, { refusal, stdout }] of PROBLEMS) {
    // No case is of this size, so that the end of each load shows.
    await page.fill("#size", "1");
    await load(page, text);
    await page.waitForFunction(
      () =>
        document.getElementById("load-error").textContent ||
        document.getElementById("size").value !== "1",
    );
    const error = await page.textContent("#load-error");
    assert.ok(refusal ? error.includes(refusal) : !error, `${text}\n${error}\n${refusal}`);
    if (refusal) continue;
    const options = [await page.inputValue("#size")];
    for (const [mark, option] of Object.entries({ queen: "--place", blocked: "--block" }))
      for (const square of (await squares(page, mark)).match(/\S+/g) ?? [])
        options.push(option, square);
    assert.deepEqual(listed(options), { stdout }, text);
  }
});
