// Check with many files, against the command's sheet.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { folderOf, list, queens, readerCases, SEEDS } from "./cases.js";
import { onBothHosts, shows } from "./support.js";

const FORMATS = ["columns", "board", "stars", "json", "jsonl", "csv", "fen"];
const SIX = list("6");
/** Numbers that are 2 in their low 32 or 64 bits. WebAssembly has the narrower words. */
const WRAPPED = [2n ** 32n + 2n, 2n ** 64n + 2n];

const ANSWERS = [
  ...FORMATS.map((format) => list("6", "--format", format)),
  list("8", "--numbered", "--format", "stars"),
  list("6", "--limit", "3"),
  `${list("6", "--limit", "3")}4\n`,
  list("6", "--limit", "1"),
  list("16", "--limit", "2"),
  SIX + SIX,
  "4",
  "92",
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
];
const numbered = (contents) => Object.fromEntries(contents.map((one, at) => [`${at}.txt`, one]));
const FOLDERS = {
  answers: folderOf("answers", numbered(ANSWERS)),
  reader: folderOf("reader", numbered([...SEEDS, ...["rules", "formats"].flatMap(readerCases)])),
};

async function sheetOfPage(page) {
  await page.locator("[aria-busy=false] .file").first().waitFor({ timeout: 120_000 });
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#sheet")]);
  return readFileSync(await download.path(), "utf8");
}

/** The rows, but for advice: the command names an option where the page names a control. */
function rowsOf(sheet) {
  const advice = /; [^;]*(--[a-z]|“What was|“How to read|in Play).*,(?=[a-z-]*$)/;
  return sheet.split("\n").map((row) => row.replace(advice, ",").replaceAll('"', ""));
}

onBothHosts("a folder gets the command's sheet, for every task", "", async (page, open) => {
  for (const [folder, query, options] of [
    ["reader", "", ""],
    ["answers", "some=1", ""],
    ["answers", "all=1", "--all"],
    ["answers", "first=3&total=1&n=6", "--first 3 --total --size 6"],
    ["answers", "unique=1&n=6", "--unique --size 6"],
    ["answers", "total=1&n=8", "--total --size 8"],
    ["answers", "all=1&n=6&given=1.2&blocked=2.6", "--all --size 6 --place 1,2 --block 2,6"],
    ["answers", "partial=1&n=4&base=1", "--partial --size 4 --base 1"],
  ]) {
    await open(`view=check&${query}`);
    await page.setInputFiles("#folder-picker", FOLDERS[folder]);
    const command = `check ${folder} --format csv ${options}`.trim().split(" ");
    assert.deepEqual(rowsOf(await sheetOfPage(page)), rowsOf(queens(command).stdout), query);
  }
});

onBothHosts(
  "a dropped folder of 300 files is marked on a free page",
  "view=check&all=1",
  async (page) => {
    const eight = list("8");
    const folder = folderOf("class", {
      ...numbered(Array(296).fill(eight)),
      "=cmd.txt": list("8", "--limit", "40"),
      "late/张三.txt": SIX,
      "late.txt": "",
      nothing: null,
      ".git/config": "",
      ".DS_Store": "",
    });
    // Each count that is seen here was shown by a page that was free to run other work.
    await page.evaluate(() => {
      window.seen = new Set();
      setInterval(() => window.seen.add(document.getElementById("tally").textContent));
    });
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
    assert.equal(
      await sheetOfPage(page),
      queens(["check", "class", "--all", "--format", "csv"]).stdout,
    );
    assert.ok((await page.evaluate(() => window.seen.size)) > 30);
    assert.equal(await page.locator(".file").count(), 300);
    const [size, tally] = queens(["check", "class", "--all"])
      .stdout.trimEnd()
      .split("\n")
      .slice(-2);
    assert.equal(await page.textContent("#tally"), tally);
    assert.deepEqual(await page.locator("#class-notes p").allTextContents(), [
      size,
      "hidden files left out: 2 (class/.DS_Store, class/.git)",
    ]);
    await page.click(".file:has-text('=cmd')");
    await shows(page, ".finding", "stops short");
    await page.press(".file:has-text('张三') button", "Enter");
    await shows(page, "#verdict h2", /Invalid.*张三/);
  },
);
