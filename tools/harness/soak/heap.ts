// Looks for leaks: changes of game, each with a save, all in one power-on.
import type { Firmware } from "../../compile/build.ts"
import { powerOn } from "../power-on.ts"
import { UserError } from "../../terminal/errors.ts"
import { sha256 } from "../../disk/files.ts"
import { parseScript, pauseStep, playScript, waitForBoot } from "../script.ts"

export interface HeapResult {
  changes: number
  saves: number
  /** Free bytes at the launcher, after each round of all the games. */
  freeBytes: number[]
}

/** Heap that differs between two rounds with no leak: a sound in progress, or a list that has grown once. */
export const HEAP_SLACK_BYTES = 200

const MOST_TRIES = 20

/** Goes on until there have been `wanted` changes of game, and as many writes to flash. */
export function soakHeap(
  runtime: WebAssembly.Module,
  firmware: Firmware,
  wanted: number,
  slowdown = 1,
): HeapResult {
  const handheld = powerOn(runtime, firmware, { slowdown })
  const play = (script: string): void => playScript(handheld, parseScript(script))
  const look = (): string => sha256(new Uint8Array(handheld.picture().rgba.buffer))
  // Three down from Resume is Quit.
  const quit = `${pauseStep(handheld.wiring)} wait:200 down*3 a`
  const waysOut = ["b", "b", quit, "b", "b", "a"]
  const result: HeapResult = { changes: 0, saves: 0, freeBytes: [] }
  waitForBoot(handheld)
  handheld.onFlashWrite = () => result.saves++
  play("a wait:500")
  while (Math.min(result.changes, result.saves) < wanted) {
    const savesBefore = result.saves
    for (const game of firmware.games) {
      const launcher = look()
      // A, often enough, gets through any game's menus and into play.
      play(`a*5 right left ${quit} b wait:500`)
      // The game may be asking a question instead, or have ended and be asking for a name.
      for (let tries = 0; look() !== launcher; tries++) {
        if (tries > MOST_TRIES)
          throw new UserError(`The soak found no way from ${game} back to the launcher.`)
        play(`${waysOut[tries % waysOut.length]} wait:500`)
      }
      result.changes++
      play("right")
    }
    if (result.saves === savesBefore) throw new UserError("A round of all games saved nothing.")
    play("right wait:1000")
    result.freeBytes.push(handheld.freeHeap())
  }
  return result
}
