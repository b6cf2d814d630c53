// Runs the DeviceScript CLI in a scratch folder, so that nothing is written into the project.
import { execFile } from "node:child_process"
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { stripVTControlCharacters } from "node:util"
import type { Board } from "../project/boards/boards.ts"
import { i2cPins } from "../project/boards/keys.ts"
import { reason, UserError } from "../terminal/errors.ts"
import { notify } from "../terminal/notices.ts"
import { printable } from "../terminal/printable.ts"
import { placeFor, readCache, writeCache } from "../disk/cache.ts"
import { codeFingerprint, versionsOf } from "../disk/fingerprints.ts"
import { DEVS_BUNDLE } from "../disk/paths.ts"
import { explainCompiler } from "./explain-compiler.ts"
import type { Compiled, DebugInfo, FunctionInfo } from "./optimise/compiled.ts"
import { QUICK_DEVS, ranWarm } from "./warm-compilers.ts"

/** Contents by project path. */
export type Sources = Map<string, string>

export type { Compiled }

/** A run is too short to repay optimised machine code, or to need its garbage collected often. */
const V8_FLAGS = ["--max-opt=1", "--min-semi-space-size=64", "--no-flush-bytecode"]

/** What the compiler's results depend on, besides its input. */
export function compilerFingerprint(): string[] {
  return [
    ...["compile/compiler.ts", "compile/quick-devs.js", "compile/checks"].map(codeFingerprint),
    ...versionsOf(["@devicescript/cli"]),
  ]
}

interface Run {
  ok: boolean
  output: string
}

/** V8 runs a damaged code cache unchecked, so the compiler gets a checked copy, which it replaces if V8 declines it. */
export async function devs(folder: string, ...args: string[]): Promise<Run> {
  if (await ranWarm(folder, args)) return { ok: true, output: "" }
  const place = placeFor(["code cache", args[0], compilerFingerprint()])
  const kept = await readCache(...place)
  return inScratchFolder(new Map(), async scratch => {
    const copy = join(scratch, "code-cache")
    if (kept) writeFileSync(copy, kept)
    const run = await runDevs(folder, copy, args)
    // A fault of the file system is not one of the sources, and may come with a stack trace.
    const [, code, syscall] = /\b(?:Error|exception): (E[A-Z]+): [^,\n]+, (\w+)/.exec(run.output) ?? []
    if (!run.ok && code) throw Object.assign(new Error(code), { code, syscall, path: folder })
    const left = existsSync(copy) ? readFileSync(copy) : undefined
    if (left && !kept?.equals(left)) await writeCache(...place, left)
    return run
  })
}

function runDevs(folder: string, codeCache: string, args: string[]): Promise<Run> {
  const start = [...V8_FLAGS, QUICK_DEVS, DEVS_BUNDLE, codeCache]
  const options = { cwd: folder, maxBuffer: 1e8 }
  return new Promise(done =>
    execFile(process.execPath, [...start, "--no-colors", ...args], options, (error, stdout, stderr) =>
      done({
        ok: !error,
        output: stripVTControlCharacters(stdout + stderr).replace(/^using devs.*\n/m, ""),
      }),
    ),
  )
}

/** Lays `sources` out in a new folder for the length of `work`. */
export async function inScratchFolder<T>(sources: Sources, work: (folder: string) => Promise<T>): Promise<T> {
  let folder: string | undefined
  try {
    folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"))
    for (const [path, text] of sources) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), text)
    }
    return await work(folder)
  } catch (error) {
    const { syscall, path = tmpdir() } = error as NodeJS.ErrnoException
    if (!syscall || !path.startsWith(tmpdir())) throw error
    throw new UserError(
      `${tmpdir()}: cannot work in this temporary folder: ${reason(error)}. TMPDIR (on Windows, TEMP) names another.`,
    )
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true })
  }
}

interface CompilerReport {
  binary: { hex: string }
  functions: (FunctionInfo & { startpc: number })[]
  /** Triples of (change in source offset, length, change in program counter). */
  srcmap: number[]
  sources: DebugInfo["sources"]
}

function debugInfoOf({ functions, srcmap, sources }: CompilerReport): DebugInfo {
  const starts = functions.map(({ startpc }) => startpc)
  const runs = []
  const origins = []
  for (let i = 0, offset = 0, pc = 0, owner = 0; i < srcmap.length; i += 3) {
    offset += srcmap[i]
    pc += srcmap[i + 2]
    while (starts[owner + 1] <= pc) owner++
    runs.push({ pc, origin: origins.push({ offset, owner }) - 1 })
  }
  return {
    functions: functions.map(({ name, location }) => ({ name, location })),
    starts,
    runs,
    origins,
    sources,
  }
}

export function compile(sources: Sources, entry: string): Promise<Compiled> {
  return inScratchFolder(sources, async folder => {
    // The limits are checked by our own code, which can say what is too big.
    const { ok, output } = await devs(folder, "build", entry, "--no-verify")
    const result = join(folder, ".devicescript", "bin", "bytecode-dbg.json")
    if (!ok || !existsSync(result))
      throw new UserError(`The firmware does not compile:\n${explainCompiler(output, sources)}`)
    const report: CompilerReport = JSON.parse(readFileSync(result, "utf8"))
    for (const warning of report.sources.flatMap(({ warnings }) => warnings ?? []))
      notify({ text: printable(warning), once: true })
    return { image: Buffer.from(report.binary.hex, "hex"), debug: debugInfoOf(report) }
  })
}

/** The config block that tells the runtime a board's name and pins. */
export function compileConfig({ id, file }: Board): Promise<Uint8Array> {
  const gpios = new Set([...Object.values(file.pins), ...i2cPins(file)])
  const arch = { id: file.archId, dcfgOffset: "0x9000", pins: { io: [...gpios].join(",") } }
  const sources: Sources = new Map([
    [`${id}.board.json`, JSON.stringify(file)],
    ["arch.json", JSON.stringify(arch)],
  ])
  return inScratchFolder(sources, async folder => {
    const { ok, output } = await devs(folder, "dcfg", `${id}.board.json`, "-o", "config.bin")
    if (!ok)
      throw new UserError(`boards/${id}.board.json: ${/Error: (.*)/.exec(output)?.[1] ?? output.trim()}`)
    return readFileSync(join(folder, "config.bin"))
  })
}
