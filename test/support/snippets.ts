// Snippets of code, each a file of one game, compiled together and run on the bare VM.
import { compileCached } from "../../tools/compile/build.ts"
import { explainMishap } from "../../tools/compile/explain-mishap.ts"
import { loadRuntime } from "../../tools/compile/runtime.ts"
import { installProgram } from "../../tools/virtual/store-edit.ts"
import { Vm } from "../../tools/virtual/vm.ts"
import { withNotices } from "../../tools/terminal/notices.ts"
import { ENTRY, sourcesOf } from "../optimiser/bare.ts"

export const pathOf = index => `src/games/g/s${index}.ts`

/** A snippet that is `undefined` is left out. */
export function sourcesFor(snippets) {
  const kept = [...snippets.entries()].filter(([, snippet]) => snippet)
  const sources = sourcesOf(kept.map(([i]) => `import "./games/g/s${i}"\n`).join(""))
  for (const [i, snippet] of kept) sources.set(pathOf(i), `${snippet}\nexport {}\n`)
  return sources
}

/** Gives what was printed, and each snippet's warnings from the build and from the run. */
export async function runSnippets(snippets) {
  const [{ image, debug }, notices] = await withNotices(() => compileCached(sourcesFor(snippets), ENTRY))
  const runtime = await loadRuntime()
  const log = []
  const seen = []
  let nowMs = 0
  const vm = new Vm(runtime, installProgram(runtime, image), {
    nowMs: () => nowMs,
    log: line => log.push(line),
    mishap: mishap => seen.push(explainMishap(mishap, debug)),
  })
  vm.start()
  for (; nowMs < 3000; nowMs += 10) vm.process()
  const bySnippet = warnings =>
    snippets.map((_, i) =>
      warnings
        .filter(warning => warning?.text.startsWith(`${pathOf(i)}:`))
        .map(({ text }) => text)
        .join("\n"),
    )
  return { log, atBuild: bySnippet(notices), atRun: bySnippet(seen) }
}
