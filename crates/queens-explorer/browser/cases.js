// The project's own inputs, to hold the page against the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { QUEENS } from "./hosts.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "queens-cases-"));
process.once("exit", () => rmSync(scratch, { recursive: true }));

export function queens(options, input) {
  return spawnSync(QUEENS, ["--lang", "en", ...options], { cwd: scratch, input, encoding: "utf8" });
}

export const list = (...options) => queens(["list", ...options]).stdout;

/** The inputs in one of the reader's test files: each string that opens a pair. */
export function readerCases(name) {
  const source = readFileSync(join(ROOT, `crates/queens/tests/answers/${name}.rs`), "utf8");
  const strings = source.matchAll(/^\s*\(\s*(?:r#"(.*?)"#|("(?:[^"\\\n]|\\[nrt"\\])*")),/gm);
  const cases = [...strings].map(([, raw, quoted]) => raw ?? JSON.parse(quoted));
  assert.ok(cases.length > 0, `no cases in ${name}.rs`);
  return cases;
}

export const SEEDS = ["board", "formats"].flatMap((target) => {
  const folder = join(ROOT, "fuzz/seeds", target);
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
});

/** Writes a folder, which `queens` then finds by this name, and gives its path. */
export function folderOf(name, files) {
  for (const [file, content] of Object.entries(files)) {
    const path = join(scratch, name, file);
    mkdirSync(content === null ? path : dirname(path), { recursive: true });
    if (content !== null) writeFileSync(path, content);
  }
  return join(scratch, name);
}
