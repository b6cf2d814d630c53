// Runs the firmware's tests and prints what came of them.
import { findProject } from "../../project/project.ts"
import { findTestFiles, runTestFiles } from "./run.ts"

/** The result says whether some tests ran and all of them passed. */
export async function testRules(words: string[], print: (line: string) => void): Promise<boolean> {
  const project = findProject()
  const files = findTestFiles(project, words)
  if (!files.length)
    print(`No src/**/*.test.ts has ${words.map(word => `"${word}"`).join(" or ")} in its path.`)
  let passed = 0
  let failed = 0
  for await (const { file, results } of runTestFiles(project, files)) {
    const failures = results.filter(({ failure }) => failure)
    print(`${failures.length ? "FAIL" : "ok  "} ${file} (${results.length})`)
    for (const { name, failure } of failures) print(`\n  ${name}\n  ${failure}\n`)
    passed += results.length - failures.length
    failed += failures.length
  }
  print(`${passed} passed, ${failed} failed`)
  return passed > 0 && failed === 0
}
