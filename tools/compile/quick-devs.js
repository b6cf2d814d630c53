// DeviceScript's command line, started from V8's code cache and without the work whose results we never read.
// It is JavaScript because loading tsx would cost much of what it saves. Usage: BUNDLE CACHE_FILE ARGUMENTS...
// Forked with BUNDLE alone, it runs each command that it is sent.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs"
import Module, { createRequire } from "node:module"
import { dirname } from "node:path"
import { Script } from "node:vm"
import { checkGames } from "./checks/check-games.js"

/** Changes to the pinned bundle, each to the first place that matches. None of them changes an image. */
const SHORT_CUTS = [
  // The SDK's own sources have no errors to find.
  [
    "addDiags(() => program2.getSemanticDiagnostics());",
    `addDiags(() => program2.getSourceFiles()
      .filter(file => !file.fileName.includes("node_modules/@devicescript/"))
      .flatMap(file => program2.getSemanticDiagnostics(file)));`,
  ],
  // A symbol's name is slow to print, and is asked for at every use.
  [
    "      symName(sym) {",
    `symNames = new Map();
    symName(sym) {
      if (!this.symNames.has(sym)) this.symNames.set(sym, this.printSymName(sym));
      return this.symNames.get(sym);
    }
    printSymName(sym) {`,
  ],
  // In place of a file that we do not read, our own checks run, while the types are at hand.
  ["this.host.write(DEVS_DBG_FILE3, JSON.stringify(dbg));", "checkGames(require_typescript(), this, dbg);"],
  ["this.host.write(DEVS_SIZES_FILE, (0, import_interop6.computeSizes)(dbg));", ""],
  ["async function notifyUpdates(options) {", "async function notifyUpdates(options) { return;"],
  ["program.parse(process.argv);", "return program;"],
]

const [bundle, cacheFile] = process.argv.splice(2, 2)

function shortened(source) {
  const parts = []
  let from = 0
  for (const [slow, quick] of SHORT_CUTS) {
    const at = source.indexOf(slow, from)
    if (at < 0) throw new Error(`${bundle} is not that of @devicescript/cli 2.16.4. Install that version.`)
    parts.push(source.slice(from, at), quick)
    from = at + slow.length
  }
  return [...parts, source.slice(from)].join("")
}

const cachedData = cacheFile && existsSync(cacheFile) ? readFileSync(cacheFile) : undefined
const script = new Script(Module.wrap(shortened(readFileSync(bundle, "utf8"))), {
  filename: bundle,
  cachedData,
})

// The cache is made after a run, so that it holds every function that the run needed.
process.on("exit", code => {
  if (code !== 0 || !cacheFile || (cachedData && !script.cachedDataRejected)) return
  const temporary = `${cacheFile}.${process.pid}.tmp`
  try {
    mkdirSync(dirname(cacheFile), { recursive: true })
    writeFileSync(temporary, script.createCachedData())
    renameSync(temporary, cacheFile)
  } catch {
    // The build has succeeded, and without the cache the next is only slower.
  }
})

globalThis.checkGames = checkGames
const cli = { exports: {} }
script.runInThisContext()(cli.exports, createRequire(bundle), cli, bundle, dirname(bundle))
const program = await cli.exports.mainCli()
if (cacheFile) program.parse(process.argv)
else {
  // A program that does not compile must not cost the process that has warmed up.
  process.exit = () => {
    throw new Error("failed")
  }
  process.on("message", async ({ folder, args }) => {
    process.chdir(folder)
    const [{ status }] = await Promise.allSettled([program.parseAsync(args, { from: "user" })])
    // Windows cannot remove a folder that a process is in.
    process.chdir(dirname(bundle))
    process.send(status === "fulfilled")
  })
}
