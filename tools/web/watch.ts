// Polls, because fs.watch differs by platform and loses track of a file that an editor saves by rename.
import { statSync } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"
import { findProject } from "../project/project.ts"
import { reason } from "../terminal/errors.ts"

const POLL_MS = 300
const SETTLE_MS = 60

function fingerprint(extraFiles: () => string[]): string {
  try {
    const stamps = [...findProject().values(), ...extraFiles()].map(path => {
      const { ino, size, mtimeMs, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {}
      return [path, ino, size, mtimeMs, ctimeMs].join()
    })
    return stamps.join("\n")
  } catch (error) {
    // A folder went away in mid-scan, or a file cannot be read. If that lasts, the build reports it.
    return reason(error)
  }
}

/** Returns a function that waits until the sources have changed since it last returned, and are at rest. */
export function watchSources(extraFiles: () => string[]): () => Promise<void> {
  let seen = fingerprint(extraFiles)
  return async () => {
    while (fingerprint(extraFiles) === seen) await sleep(POLL_MS)
    do {
      seen = fingerprint(extraFiles)
      await sleep(SETTLE_MS)
    } while (fingerprint(extraFiles) !== seen)
  }
}
