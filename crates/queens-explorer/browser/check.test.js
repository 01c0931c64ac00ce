import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { QUEENS } from "./hosts.js";
import { PRIVACY } from "./privacy.js";
import { onBothHosts, settled, shows } from "./support.js";

const list = (...options) => execFileSync(QUEENS, ["list", ...options], { encoding: "utf8" });
const FORMATS = ["columns", "board", "stars", "json", "jsonl", "csv", "fen"];
const SIX = list("6");
/** Numbers that are 2 in their low 32 or 64 bits. WebAssembly has the narrower words. */
const WRAPPED = [2n ** 32n + 2n, 2n ** 64n + 2n];

const SAMPLES = [
  ...FORMATS.map((format) => list("6", "--format", format)),
  list("8", "--numbered", "--format", "stars"),
  list("6", "--limit", "3"),
  list("16", "--limit", "2"),
  SIX + SIX,
  `${SIX}Total: 5 solutions\n`,
  `n = 7\n${SIX}`,
  `${SIX}5 3 l 6 4 2\n`,
  SIX.replace("2 4", "4 2"),
  "1 3 0 2",
  "2 4 0 0",
  "2 4 1",
  ". Q . .\n. . . Q\nQ . . .\n. Q Q .\n",
  "Hello",
  "",
  "\0\x01\x02PK",
  ...WRAPPED.flatMap((two) => [
    `${two} 4 1 3`,
    `(1,${two}) (2,4) (3,1) (4,3)`,
    `{"columns": [${two}, 4, 1, 3]}`,
    `2 4 1 3\n3 1 4 2\nTotal: ${two} solutions`,
    `n = ${two + 2n}\n2 4 1 3`,
  ]),
  Buffer.from(`\ufeff${SIX.replaceAll("\n", "\r\n")}`, "utf16le"),
  // "解: 2 4 1 3" in GBK.
  Buffer.concat([Buffer.from([0xbd, 0xe2]), Buffer.from(": 2 4 1 3")]),
].map((content, index) => ({
  name: `${index}.txt`,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
}));

function verdictOfCommand(input, options) {
  const { status } = spawnSync(QUEENS, ["check", ...options], { input });
  return ["valid", "invalid", "unread"][status];
}

onBothHosts("each file gets the verdict of queens check", "", async (page, open) => {
  for (const [query, options] of [
    ["", []],
    ["all=1", ["--all"]],
    ["all=1&n=6", ["--all", "--size", "6"]],
    ["partial=1&n=4&base=1", ["--partial", "--size", "4", "--base", "1"]],
  ]) {
    await open(`view=check&${query}`);
    await page.setInputFiles("#picker", SAMPLES);
    await page.locator("[aria-busy=false] .file").first().waitFor();
    const rows = await page
      .locator(".file")
      .evaluateAll((rows) => rows.map((row) => row.classList[1]));
    // These two are valid, with a warning.
    const shown = rows.map(
      (verdict, index) => `${index} ${verdict.replace(/incomplete|repetitive/, "valid")}`,
    );
    const expected = SAMPLES.map(
      ({ buffer }, index) => `${index} ${verdictOfCommand(buffer, options)}`,
    );
    assert.deepEqual(shown, expected, query);
  }
});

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
    await page.click("#how");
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
