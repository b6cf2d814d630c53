// Finds and runs the tests that stand beside the firmware's code. Each file has a VM of its own.
import { availableParallelism } from "node:os"
import { gatherSources } from "../../compile/build.ts"
import { UserError } from "../../terminal/errors.ts"
import { gameFolders, ownerOf } from "../../project/games.ts"
import type { Project } from "../../project/project.ts"
import { DeviceFault } from "../../virtual/fault.ts"
import { isTestFile } from "./entry.ts"
import { fileFailure, readResults, type TestResult } from "./log.ts"
import { simulate } from "./simulator.ts"

export interface FileResults {
  file: string
  results: TestResult[]
  log: string
}

/** Takes the test files of one game. Its result runs one of them on a VM, and gives the log. */
export type Simulate = typeof simulate

/** The project paths of all test files, or of those whose path holds one of `words`. */
export function findTestFiles(project: Project, words: string[] = []): string[] {
  const isWanted = (path: string): boolean => !words.length || words.some(word => path.includes(word))
  return [...project.keys()].filter(isTestFile).filter(isWanted)
}

export async function runTestFile(file: string, logOf: ReturnType<Simulate>): Promise<FileResults> {
  try {
    const log = await logOf(file)
    return { file, results: readResults(log, file), log }
  } catch (error) {
    if (!(error instanceof UserError || error instanceof DeviceFault)) throw error
    return { file, results: [fileFailure(file, error.message)], log: "" }
  }
}

/** Gives the results in the order of `files`, and compiles the next few meanwhile. */
export async function* runTestFiles(
  project: Project,
  files: string[],
  run: Simulate = simulate,
): AsyncGenerator<FileResults> {
  const folders = gameFolders(project)
  const runners = new Map<string | undefined, ReturnType<Simulate>>()
  const running: Promise<FileResults>[] = []
  for (const file of files) {
    const game = ownerOf(file, folders)
    if (!runners.has(game)) {
      // A game's tests get its data, whether it is listed or not. The others get that of the listed games.
      const { sources } = await gatherSources(game ? { games: [game] } : {}, project)
      const together = files.filter(other => ownerOf(other, folders) === game)
      runners.set(game, run(sources, together))
    }
    running.push(runTestFile(file, runners.get(game)!))
    if (running.length > availableParallelism()) yield await running.shift()!
  }
  for (const results of running) yield await results
}
