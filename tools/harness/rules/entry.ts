// The program that runs a test file.
import type { Sources } from "../../compile/compiler.ts"

export const ENTRY = "src/test-main.ts"

/** The library runs its tests only after a `describe`, which a file need not have. */
export function withEntry(sources: Sources, file: string): Sources {
  const entry = [
    `import { describe } from "@devicescript/test"`,
    `import ${JSON.stringify(`../${file.replace(/\.ts$/, "")}`)}`,
    `describe("", () => {})\n`,
  ]
  return new Map(sources).set(ENTRY, entry.join("\n"))
}
