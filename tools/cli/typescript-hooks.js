// Lets Node import the tools' TypeScript. It starts much sooner than tsx, and keeps no cache.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"

// An import would first scan all of esbuild's source for its exports.
const { transform } = createRequire(import.meta.url)("esbuild")

/** @type {import("node:module").LoadHook} */
export async function load(url, context, nextLoad) {
  if (!url.endsWith(".ts")) return nextLoad(url, context)
  const options = {
    loader: "ts",
    target: "node20",
    sourcefile: url,
    // For true line numbers in a stack trace, run Node with --enable-source-maps.
    sourcemap: process.sourceMapsEnabled && "inline",
    sourcesContent: false,
  }
  const { code } = await transform(readFileSync(new URL(url), "utf8"), options)
  return { format: "module", source: code, shortCircuit: true }
}
