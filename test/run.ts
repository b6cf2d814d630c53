// Runs every test, or those whose path holds one of the arguments, and ends with the count.
import { availableParallelism } from "node:os"
import { join } from "node:path"
import { run } from "node:test"
import { spec } from "node:test/reporters"
import { finished } from "node:stream/promises"
import { boardIds } from "../tools/project/boards/boards.ts"
import { buildFirmware } from "../tools/compile/build.ts"
import { runtimeBytes } from "../tools/compile/runtime.ts"
import { listFiles } from "../tools/disk/files.ts"
import { ROOT } from "../tools/disk/paths.ts"

const filters = process.argv.slice(2)
const files = listFiles(join(ROOT, "test"))
  .filter(name => name.endsWith(".test.ts") && (!filters.length || filters.some(part => name.includes(part))))
  .map(name => join(ROOT, "test", name))

// Built once here, each image is a cache hit in every test process.
if (!filters.length) {
  await runtimeBytes()
  await Promise.all(boardIds().map(board => buildFirmware({ board })))
}

const counts = { passed: 0, failed: 0, skipped: 0 }
const stream = run({ files, concurrency: Math.min(availableParallelism(), 4), timeout: 540_000 })
stream.on("test:pass", ({ details, skip, name }) => {
  // A file with no test in it passes under its own name.
  if (details.type !== "suite" && !files.includes(name)) counts[skip ? "skipped" : "passed"]++
})
stream.on("test:fail", ({ details }) => {
  if (details.error.failureType !== "subtestsFailed") counts.failed++
})
const report = stream.compose(new spec())
report.pipe(process.stdout, { end: false })
await finished(report)

if (counts.skipped) console.log(`${counts.skipped} skipped`)
console.log(`${counts.passed} passed, ${counts.failed} failed`)
process.exitCode = counts.failed || !counts.passed ? 1 : 0
