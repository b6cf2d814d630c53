// Finds and runs the tests that stand beside the firmware's code. Each file has a VM of its own.
import { availableParallelism } from "node:os"
import { gatherSources } from "../../compile/build.ts"
import type { Sources } from "../../compile/compiler.ts"
import { UserError } from "../../terminal/errors.ts"
import { gameFolders, ownerOf } from "../../project/games.ts"
import type { Project } from "../../project/project.ts"
import { DeviceFault } from "../../virtual/fault.ts"
import { fileFailure, readResults, type TestResult } from "./log.ts"
import { simulate } from "./simulator.ts"

export interface FileResults {
  file: string
  results: TestResult[]
  log: string
}

/** Runs a file's tests on a VM, and gives the log. */
export type Simulate = typeof simulate

const isTestFile = (path: string): boolean => /^src\/.*\.test\.ts$/.test(path)

/** The project paths of all test files, or of those whose path holds one of `words`. */
export function findTestFiles(project: Project, words: string[] = []): string[] {
  const isWanted = (path: string): boolean => !words.length || words.some(word => path.includes(word))
  return [...project.keys()].filter(isTestFile).filter(isWanted)
}

export async function runTestFile(
  sources: Sources,
  file: string,
  run: Simulate = simulate,
): Promise<FileResults> {
  // Without the other tests, an edit to one of them leaves this file's build in the cache.
  const needed = new Map([...sources].filter(([path]) => path === file || !isTestFile(path)))
  try {
    const log = await run(needed, file)
    return { file, results: readResults(log, file), log }
  } catch (error) {
    if (!(error instanceof UserError || error instanceof DeviceFault)) throw error
    return { file, results: [fileFailure(file, error.message)], log: "" }
  }
}

/** The sources with the data of the file's own game, listed or not, or else of the listed games. */
function sourcesFor(project: Project): (file: string) => Promise<Sources> {
  const folders = gameFolders(project)
  const gathered = new Map<string | undefined, ReturnType<typeof gatherSources>>()
  return async file => {
    const game = ownerOf(file, folders)
    if (!gathered.has(game)) gathered.set(game, gatherSources(game ? { games: [game] } : {}, project))
    return (await gathered.get(game)!).sources
  }
}

/** Gives the results in the order of `files`, and compiles the next few meanwhile. */
export async function* runTestFiles(
  project: Project,
  files: string[],
  run?: Simulate,
): AsyncGenerator<FileResults> {
  const sourcesOf = sourcesFor(project)
  const running: Promise<FileResults>[] = []
  for (const file of files) {
    running.push(runTestFile(await sourcesOf(file), file, run))
    if (running.length > availableParallelism()) yield await running.shift()!
  }
  for (const results of running) yield await results
}
