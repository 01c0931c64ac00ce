// The modules that bundle.js supplies.

declare module "embedded" {
  /** Gzipped, in base 64. */
  export const PACKED_WASM: string;
  export const WORKER_SOURCE: string;
}

declare module "bindings" {
  /** Does nothing after the first call. */
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function answer(name: string, language: string, body: Uint8Array): string;
}
