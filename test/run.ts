// Runs every test, or those whose path holds one of the arguments, and ends with the count.
// With --release it runs the *.release.ts instead, which are too slow for every change.
import { availableParallelism } from "node:os"
import { join } from "node:path"
import { run } from "node:test"
import { spec } from "node:test/reporters"
import { finished } from "node:stream/promises"
import { parseArgs } from "node:util"
import { buildFirmware } from "../tools/compile/build.ts"
import { runtimeBytes } from "../tools/compile/runtime.ts"
import { listFiles } from "../tools/disk/files.ts"
import { ROOT } from "../tools/disk/paths.ts"
import { longestFirst } from "./support/longest.ts"
import { lendingCompilers } from "./support/shared-compilers.ts"

const { values, positionals: words } = parseArgs({
  options: { release: { type: "boolean" } },
  allowPositionals: true,
})
const wanted = listFiles(join(ROOT, "test")).filter(
  name => !words.length || words.some(word => name.includes(word)),
)
const forRelease = wanted.filter(name => name.endsWith(".release.ts"))
const names = values.release ? forRelease : wanted.filter(name => name.endsWith(".test.ts"))
const files = longestFirst(names).map(name => join(ROOT, "test", name))

const counts = { passed: 0, failed: 0 }
const skipped = values.release ? [] : forRelease.map(name => `test/${name}: \`npm run test:release\` runs it`)
const timeout = values.release ? Infinity : 540_000

// Only the release's installs use the network, and loading these takes most of the start of each Node process.
if (!values.release) delete process.env.NODE_EXTRA_CA_CERTS

await lendingCompilers(async () => {
  // Most files need these. Made once here, they are cache hits in every test process.
  if (!words.length) await Promise.all([runtimeBytes(), buildFirmware()])

  const stream = run({ files, concurrency: Math.min(availableParallelism(), 4), timeout })
  stream.on("test:pass", ({ details, skip, name }) => {
    if (skip) skipped.push(skip === true ? name : `${name}: ${skip}`)
    // A file with no test in it passes under its own name.
    else if (details.type !== "suite" && !files.includes(name)) counts.passed++
  })
  stream.on("test:fail", ({ details }) => {
    if (details.error.failureType !== "subtestsFailed") counts.failed++
  })
  const report = stream.compose(new spec())
  report.pipe(process.stdout, { end: false })
  await finished(report)
})

if (skipped.length)
  console.log(`\n======== ${skipped.length} SKIPPED, AND SO NOT PROVEN BY THIS RUN ========`)
for (const line of skipped) console.log(`SKIPPED ${line}`)
console.log(`\n${counts.passed} passed, ${counts.failed} failed`)
process.exitCode = counts.failed || !counts.passed ? 1 : 0
