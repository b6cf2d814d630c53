// The programs that run test files.
import type { Sources } from "../../compile/compiler.ts"

export const ENTRY = "src/test-main.ts"

export const isTestFile = (path: string): boolean => /^src\/.*\.test\.ts$/.test(path)

/** The imports that a file opens with, and the comments among them. */
const LEADING_IMPORTS = /^(?:(?:\s|\/\/.*\n|\/\*(?:(?!\*\/)[^])*\*\/)*import\s[^"']*["'][^"']*["'];?)*/

/** A program of `files`. Without the other tests, an edit to one of them leaves its build in the cache. */
export function withEntry(sources: Sources, ...files: string[]): Sources {
  const entry = [
    `import { describe } from "@devicescript/test"`,
    ...files.map(file => `import ${JSON.stringify(`../${file.replace(/\.ts$/, "")}`)}`),
    // The library runs its tests only after a `describe`, which a file need not have.
    `describe("", () => {})\n`,
  ]
  const needed = [...sources].filter(([path]) => files.includes(path) || !isTestFile(path))
  return new Map(needed).set(ENTRY, entry.join("\n"))
}

/** The identifier of the device on which a shared program runs the file at this place in its list. */
export const deviceIdFor = (place: number): string => (place + 1).toString(16).padStart(16, "0")

/** One program for all `files`, in which a file's statements run only on its own device. Lines keep their numbers. */
export function withSharedEntry(sources: Sources, files: string[]): Sources {
  const program = withEntry(sources, ...files)
  for (const [place, file] of files.entries()) {
    const guard =
      `;import { deviceIdentifier as testDeviceId } from "@devicescript/core"` +
      `;if (testDeviceId("self") === "${deviceIdFor(place)}") {`
    program.set(file, `${program.get(file)!.replace(LEADING_IMPORTS, `$&${guard}`)}\n}\n`)
  }
  return program
}
