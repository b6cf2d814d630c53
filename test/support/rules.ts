// For host tests that run DeviceScript.
import assert from "node:assert/strict"
import { join } from "node:path"
import { gatherSources } from "../../tools/compile/build.ts"
import { readText } from "../../tools/disk/files.ts"
import { runTestFile } from "../../tools/harness/rules/run.ts"
import { simulate } from "../../tools/harness/rules/simulator.ts"
import { ROOT } from "../../tools/disk/paths.ts"

const PROGRAMS = "test/rules/programs"

export function failIfFailed({ failure }) {
  if (failure) assert.fail(failure)
}

/** Runs a program whose tests must pass, and gives its log. It can import the text `given` as "./given". */
export async function runProgram(name, buildOptions, given = "") {
  const file = `${PROGRAMS}/${name}`
  const { sources } = await gatherSources(buildOptions)
  sources.set(file, readText(join(ROOT, file))).set(`${PROGRAMS}/given.ts`, given)
  const { results, log } = await runTestFile(file, simulate(sources, [file]))
  results.forEach(failIfFailed)
  return log
}
