// Runs the unit tests of the folder that the command runs in and of the games that it names, and prints what came of them.
import { printable } from "../../terminal/printable.ts"
import { isOwn, isShared } from "../../project/own.ts"
import { findProject } from "../../project/project.ts"
import { findTestFiles, runTestFiles, type Simulate } from "./run.ts"

function noTests(words: string[]): string {
  if (words.length)
    return `No src/**/*.test.ts has ${words.map(word => `"${word}"`).join(" or ")} in its path.`
  return "This folder has no src/games/NAME/*.test.ts. `pocket-arcade new NAME` writes a game with one."
}

/** The result says whether some tests ran and all of them passed. */
export async function testRules(
  words: string[],
  print: (line: string) => void,
  run?: Simulate,
): Promise<boolean> {
  const project = findProject()
  const files = findTestFiles(project, words).filter(file => isOwn(project, file) || isShared(project, file))
  if (!files.length) print(noTests(words))
  let passed = 0
  let failed = 0
  for await (const { file, results } of runTestFiles(project, files, run)) {
    const failures = results.filter(({ failure }) => failure)
    print(`${failures.length ? "FAIL" : "ok  "} ${file} (${results.length})`)
    for (const { name, failure } of failures) print(printable(`\n  ${name}\n  ${failure}\n`))
    passed += results.length - failures.length
    failed += failures.length
  }
  print(`${passed} passed, ${failed} failed`)
  return passed > 0 && failed === 0
}
