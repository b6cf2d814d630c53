// Finding the way in the launcher, which opens on the game that was played last.
import type { Key } from "../virtual/board.ts"
import { DeviceFault } from "../virtual/fault.ts"
import type { Handheld } from "../virtual/handheld.ts"
import { whereabouts } from "../virtual/screen-log.ts"

const PATIENCE_MS = 10_000

/** Lets a slow chip finish drawing the launcher, and gives the cursor's place among all its pages. */
function awaitCursor(handheld: Handheld): number {
  for (const endMs = handheld.nowMs + PATIENCE_MS; handheld.nowMs < endMs; handheld.run(20)) {
    const { screen, cursor } = whereabouts(handheld.log)
    if (screen === "Launcher" && cursor !== undefined) return cursor
  }
  throw new DeviceFault("the launcher did not open")
}

/** The presses that take the launcher's cursor to the game at `place`, or past the last game to the settings. */
export function keysToPlace(handheld: Handheld, place: number): Key[] {
  const distance = place - awaitCursor(handheld)
  return Array<Key>(Math.abs(distance)).fill(distance < 0 ? "left" : "right")
}
