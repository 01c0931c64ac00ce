// Packs the page, its worker and the WebAssembly into one file. dist/page calls it.
// Usage: node bundle.js FOLDER-OF-BINDINGS FILE

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const MAX_BYTES = 2_000_000;

const [bindings, output] = process.argv.slice(2);
const here = dirname(fileURLToPath(import.meta.url));
const page = join(here, "../page");

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await build({ ...options, bundle: true, minify: true, write: false });
  return outputFiles?.[0].text ?? "";
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const embedded = {
  PACKED_WASM: gzipSync(readFileSync(join(bindings, "queens_explorer_bg.wasm"))).toString("base64"),
  WORKER_SOURCE: await bundle({
    entryPoints: [join(here, "worker.js")],
    alias: { bindings: join(bindings, "queens_explorer.js") },
  }),
};
const script = await bundle({
  entryPoints: [join(page, "main.js")],
  format: "esm",
  plugins: [
    {
      name: "no server",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^\.\/engine\.js$/ }, () => ({ path: join(here, "engine.js") }));
        onResolve({ filter: /^embedded$/ }, ({ path }) => ({ path, namespace: "embedded" }));
        onLoad({ filter: /./, namespace: "embedded" }, () => ({
          contents: JSON.stringify(embedded),
          loader: "json",
        }));
      },
    },
  ],
});

const index = readFileSync(join(page, "index.html"), "utf8");
const sheets = [...index.matchAll(/<link rel="stylesheet" href="(.+?)"/g)];
const style = await bundle({
  stdin: {
    contents: sheets.map(([, name]) => `@import "./${name}";`).join(""),
    loader: "css",
    resolveDir: page,
  },
  loader: { ".svg": "dataurl" },
});
// The browser itself holds the file to its promise that nothing leaves it.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const icon = readFileSync(join(page, "icon.svg")).toString("base64");
const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" />
<link rel="icon" href="data:image/svg+xml;base64,${icon}" />
<style>${style}</style>
<script type="module">${script}</script>`;

const licences = [
  "queens is licensed under MIT or Apache-2.0, at your option.\n",
  readFileSync(join(here, "../LICENSE-MIT"), "utf8"),
  readFileSync(join(bindings, "LICENSE-THIRD-PARTY"), "utf8"),
].join("\n");
const comment = `<!--\n${licences.replace(/--!?>/g, "->")}-->\n`;

const html = index.replace(/<link rel="icon".*<\/script>/s, () => head) + comment;
const bytes = Buffer.byteLength(html);
if (bytes >= MAX_BYTES) throw new Error(`the page has ${bytes} bytes, and must stay under 2 MB`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, html);
console.log(`${output}: ${bytes} bytes`);
