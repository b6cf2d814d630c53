// DeviceScript's library as an editor can read it. It is on no registry: the compiler writes it as it builds.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { devs, inScratchFolder, type Sources } from "../compile/compiler.ts"
import { UserError } from "../terminal/errors.ts"
import { listFiles } from "../disk/files.ts"

/** The library was written for TypeScript 4.9. Later ones loop over an iterable only if it has three parameters. */
function forLaterTypeScript(source: string): string {
  return source.replace(/\b(interface IterableIterator)<T>/g, "$1<T, TReturn = any, TNext = any>")
}

/** The sources by path, such as `core/src/index.ts`. */
export function sdkSources(): Promise<Sources> {
  const empty: Sources = new Map([
    ["devsconfig.json", "{}"],
    ["package.json", "{}"],
    ["src/main.ts", ""],
  ])
  return inScratchFolder(empty, async folder => {
    const { ok, output } = await devs(folder, "build", "src/main.ts", "--no-verify")
    if (!ok) throw new UserError(output.trim())
    const library = join(folder, "node_modules", "@devicescript")
    const names = listFiles(library).filter(name => name.endsWith(".ts") && !name.endsWith("/main.ts"))
    return new Map(names.map(name => [name, forLaterTypeScript(readFileSync(join(library, name), "utf8"))]))
  })
}
