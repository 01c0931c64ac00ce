import assert from "node:assert/strict";
import { test } from "node:test";
import { growth } from "../page/growth.js";
import { onBothHosts, shows } from "./support.js";

onBothHosts(
  "it names the winner at a size, and explains its lines",
  "view=compare&n=6",
  async (page) => {
    await shows(page, "#winner", /At n = 6, \S+ wins/);
    const [, winner] = /, (\S+) wins/.exec(await page.textContent("#winner"));
    assert.equal(await page.textContent(".ranking .runner >> nth=0"), winner);
    await shows(page, ".ranking tr", /recursive.*s153894$/);
    await shows(page, "#runners-note", /fast is .*min-conflicts is absent/);
    await shows(page, "#growth", /multiplied by about.* \d+\.\d for recursive/);
    await page.selectOption("#plotted", "nodes");
    await shows(page, "#plot-note", "have no line");
    await page
      .locator(".plot title", { hasText: "recursive, n = 6: 153" })
      .waitFor({ state: "attached" });
    await page.selectOption("#goal", "first");
    await shows(page, ".ranking tr", /min-conflicts\d/);
  },
);

test("growth is that of the larger sizes", () => {
  const runs = [4, 5, 6, 7, 8, 9].map((n) => ({ n, seconds: Math.max(5 ** n, 5 ** 7) }));
  assert.equal(growth(runs).toFixed(6), "5.000000");
  assert.equal(growth(runs.slice(0, 2)), undefined);
});
