import assert from "node:assert/strict";
import { list } from "./cases.js";
import { PRIVACY } from "./privacy.js";
import { onBothHosts, place, settled, shows, squares } from "./support.js";

const SIX = list("6");

onBothHosts(
  "it asks what the task was, and a link carries the answer",
  "view=check&n=8",
  async (page, open) => {
    await shows(page, ".view > :first-child h2", "What was the task?");
    await page.fill("#output", "92");
    await shows(page, "#verdict.valid", /✓ Valid.*the total is right/);
    for (const [task, text, right] of [
      ["all", list("8"), "every solution exactly once"],
      ["first", list("8", "--limit", "3"), "the first solutions in order"],
      ["unique", list("8", "--unique"), "one board of each class"],
      ["total", "92", "the total is right"],
    ]) {
      await page.check(`#${task}`);
      await open(
        await page.waitForURL(new RegExp(`${task}=`)).then(() => page.url().split("?")[1]),
      );
      await page.locator(`#${task}:checked`).waitFor();
      await page.fill("#output", list("8", "--limit", "2"));
      await shows(page, "#verdict h2", "Invalid");
      await page.fill("#output", text);
      await shows(page, "#verdict.valid", right);
    }
    await page.check("#some");
    await page.fill("#output", list("8", "--limit", "2"));
    await shows(page, "#verdict.valid", "2 of 2");
    await page.check("#first");
    await page.fill("#read-first", "");
    await shows(page, "#verdict", "K must be");
    await page.fill("#read-first", "2");
    await shows(page, "#verdict.valid", "in order");
    await page.check("#with-total");
    await shows(page, "#verdict.invalid", "no total is stated");
  },
);

onBothHosts(
  "it marks against a puzzle, from Play or from a link",
  "view=play&n=6&given=1.2",
  async (page, open) => {
    await place(page, "2,4");
    await page.click('[data-square="2,6"]', { button: "right" });
    await page.click("#to-check");
    await page.fill("#output", "3 6 2 5 1 4");
    await shows(page, "#verdict h2", "✓ Valid");
    await page.click("#from-play");
    await shows(page, ".card.wrong", /\(2,6\) stands on a blocked.*\(1,2\) is missing/);
    assert.deepEqual(await page.locator("#task-puzzle p").allTextContents(), [
      "Given: (1,2)",
      "Blocked: (2,6)",
    ]);
    await page.click("#drop-puzzle");
    await shows(page, "#verdict h2", "✓ Valid");
    await page.click("#to-play");
    assert.deepEqual(
      [await squares(page, "given"), await squares(page, "blocked")],
      ["1,2", "2,6"],
    );

    await open("view=check&all=1&n=6&given=1.2");
    await page.fill("#output", "2 4 6 1 3 5");
    await shows(page, "#verdict.valid", "1 in all");
    for (const [squares, fault] of [
      ["7.1", "(7,1) is off"],
      ["1,2", "row.column"],
    ]) {
      await open(`view=check&n=6&blocked=${squares}`);
      await shows(page, "#verdict", fault);
    }
  },
);

onBothHosts(
  "the diagnosis comes first, and all is in the answer's numbering",
  "view=check",
  async (page) => {
    await page.fill("#output", "Lab 3\n0 1 3 2");
    await shows(page, ".card.wrong", /Board 1, line 2.*\(0,0\) and \(1,1\)/);
    assert.equal(await page.textContent(".card.wrong .across"), "0123");
    const next = list("8", "--base", "0").split("\n")[40];
    await page.check("#all");
    await page.fill("#output", list("8", "--limit", "40", "--base", "0"));
    await shows(
      page,
      ".verdicts > :nth-child(2) .finding",
      new RegExp(`stops short.*Likely cause.*${next}`),
    );
    assert.equal(await page.locator(".finding .queen").count(), 8);
    await shows(page, ".missing .card", next);
  },
);

onBothHosts(
  "it draws attacks, marks lines, and names repeats and gaps",
  "view=check",
  async (page) => {
    await page.click("#example");
    await shows(page, "#verdict h2", "Invalid");
    await shows(page, ".card.wrong", /line 4.*\(2,1\) and \(6,5\)|line 4.*diagonal/);
    assert.ok((await page.locator(".card.wrong line").count()) > 0);
    await shows(page, ".listing .wrong code", "4 1 5 2 3 6");
    await shows(page, ".listing .unread code", "5 3 l 6 4 2");
    await shows(page, ".card.repetitive", /line 5.*line 2/);
    await shows(page, ".listing .repetitive[data-line='5']", "repeats line 2");
    await shows(page, "#verdict", "line 5: repeats line 2");
    assert.deepEqual(await page.locator(".missing .card").allTextContents(), [
      "4 1 5 2 6 3",
      "5 3 1 6 4 2",
    ]);

    await page.fill("#output", list("6", "--limit", "3"));
    await shows(page, "#verdict h2", "not every solution");
    await page.check("#all");
    await shows(page, "#verdict h2", "Invalid");
    await page.fill("#output", SIX);
    await shows(page, "#verdict h2", "✓ Valid");
    await page.reload();
    await shows(page, "#verdict h2", "✓ Valid");
  },
);

onBothHosts(
  "a verdict never stands beside text or options that it is not for",
  "view=check",
  async (page) => {
    await page.fill("#output", "2 4 1 3");
    await shows(page, "#verdict h2", "✓ Valid");
    await page.fill("#read-n", "8x");
    await shows(page, "#verdict", "n must be a whole number");
    assert.equal(await page.locator(".check .valid, .card").count(), 0);
    await page.fill("#read-n", "8");
    await shows(page, "#verdict h2", "Invalid");
  },
);

onBothHosts(
  "files can be dropped on any view, and their text stays text",
  "view=play",
  async (page) => {
    const markup = "<img src=x id=markup>";
    const dataTransfer = await page.evaluateHandle((markup) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["2 4 1 3"], "a.txt"));
      transfer.items.add(new File([`${markup}\n${markup}: 1 2 3 4`], `b${markup}`));
      return transfer;
    }, markup);
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await shows(page, "#verdict h2", /Valid.*a\.txt/);
    await page.click(".file:nth-child(2)");
    await shows(page, "#verdict h2", markup);
    await shows(page, ".listing code", markup);
    assert.equal(await page.locator("#markup").count(), 0);
  },
);

onBothHosts("the one wrong board of a long list is found and shown", "view=check", async (page) => {
  const lines = list("11").split("\n");
  lines[2000] = "1 2 3 4 5 6 7 8 9 10 11";
  const buffer = Buffer.from(lines.join("\n"));
  await page.setInputFiles("#picker", { name: "long.txt", mimeType: "text/plain", buffer });
  await settled(page);
  await shows(page, ".card.wrong", "line 2001");
  await shows(page, ".listing .wrong[data-line='2001'] code", lines[2000]);
  await page.click("#right-page-next");
  await shows(page, ".card.right", "line 25:");
});

onBothHosts(
  "files take the place of pasted text, and Back returns to it",
  "view=check",
  async (page) => {
    await page.fill("#output", "2 4 1 3");
    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("1 2 3 4") };
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["1 2 3 4"], "a.txt"));
      return transfer;
    });
    const drop = () => page.dispatchEvent("body", "drop", { dataTransfer });
    for (const give of [drop, () => page.setInputFiles("#picker", file)]) {
      await give();
      await shows(page, "#verdict h2", /Invalid.*a\.txt/);
      await page.goBack();
      await shows(page, "#verdict h2", /^✓ Valid$/);
      assert.equal(await page.locator(".file").count(), 0);
      assert.ok(await page.isVisible("#output"));
    }
  },
);

for (const [name, run] of Object.entries(PRIVACY))
  onBothHosts(name, "", (page) => run(page, page.url().split("?")[0]));
