// Looks for leaks: changes of game, each with a save, all in one power-on.
import type { Firmware } from "../build/build.ts"
import { powerOn } from "../build/power-on.ts"
import { parseScript, playScript, waitForBoot } from "../run/script.ts"
import { hasKey } from "../virtual/board.ts"
import { readStore } from "../virtual/store.ts"

export interface HeapResult {
  changes: number
  saves: number
  /** Free bytes at the launcher, after each round of all the games. */
  freeBytes: number[]
}

/** Heap that differs between two rounds with no leak: a sound in progress, or a list that has grown once. */
export const HEAP_SLACK_BYTES = 512

export function soakHeap(runtime: WebAssembly.Module, firmware: Firmware, changes: number): HeapResult {
  const handheld = powerOn(runtime, firmware)
  const play = (script: string): void => playScript(handheld, parseScript(script))
  const pause = hasKey(handheld.wiring, "menu") ? "menu" : "a+b:600"
  const result: HeapResult = { changes: 0, saves: 0, freeBytes: [] }
  const records = (): string => JSON.stringify([...readStore(handheld.flash())!.records.values()].map(String))
  waitForBoot(handheld)
  play("a")
  while (result.changes < changes) {
    for (const index of firmware.games.keys()) {
      const before = records()
      // A, often enough, gets through any game's menus and into play.
      play(`a a a a a ${index & 1 ? "left right" : "right left"} ${pause} wait:200`)
      result.saves += +(records() !== before)
      // Quit, and B until the launcher shows, whatever came up instead of the pause menu.
      play("down*3 a b b right")
      result.changes++
    }
    play("right wait:1000")
    result.freeBytes.push(handheld.freeHeap())
  }
  return result
}
