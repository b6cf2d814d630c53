import { describe, expect, test } from "@devicescript/test"
import { sampleKeys, startContacts, waitingPresses } from "../device/contacts"
import { canvas, Device, useDevice } from "../device/device"
import { setOpenGame } from "../engine/core/open-game"
import { Game } from "../engine/game"
import { Key, pressed } from "../engine/input"
import { Chord, firstKey, PAUSE_STEPS, resetChord, stepChord, WINDOW_STEPS } from "./chord"

const BOTH = Key.A | Key.B
const NAMES = "UDLRAB"
let down = 0
let now = 0
/** The presses that the game has had, and a "!" for a pause. */
let seen = ""

function open(realTime: boolean) {
  setOpenGame({ realTime } as Game)
  useDevice({ canvas: canvas, hasMenuKey: false } as Device)
  down = 0
  seen = ""
  startContacts(() => down)
  waitingPresses.insert(0, -waitingPresses.length)
  resetChord()
}

function hold(keys: number, steps: number) {
  down = keys
  now += 20
  sampleKeys(now)
  for (let i = 0; i < steps; i++) {
    const chord = stepChord()
    if (chord === Chord.Pause) seen += "!"
    if (chord !== Chord.None) continue
    for (let bit = 0; bit < NAMES.length; bit++) if (pressed & (1 << bit)) seen += NAMES[bit]
  }
}

describe("the pause chord", () => {
  test("gives a turn-based game neither press", () => {
    open(false)
    hold(Key.B, WINDOW_STEPS)
    hold(BOTH, PAUSE_STEPS - 1)
    expect(seen).toBe("")
    hold(BOTH, 1)
    hold(0, 3)
    expect(seen).toBe("!")
  })

  test("gives it a lone press on release, before the next press, or after the window", () => {
    open(false)
    hold(Key.B, 3)
    hold(0, 1)
    expect(seen).toBe("B")
    hold(Key.A, 3)
    hold(Key.A | Key.Left, 2)
    expect(seen).toBe("BAL")
    hold(Key.B, WINDOW_STEPS + 1)
    expect(seen).toBe("BALB")
  })

  test("let go early, it is two presses if they only overlapped, and otherwise none", () => {
    for (const overlap of [3, 10]) {
      open(false)
      hold(Key.B, 2)
      hold(BOTH, overlap)
      hold(0, 3)
      expect(seen).toBe(overlap === 3 ? "BA" : "")
    }
  })

  test("lets presses that a slow frame has left in the queue go first", () => {
    open(false)
    for (const keys of [Key.Left, Key.B, 0]) hold(keys, 0)
    hold(BOTH, 2 + PAUSE_STEPS)
    expect(seen).toBe("LB!")
  })

  test("gives a real-time game the first press at once, to take back within the window", () => {
    for (const gap of [1, WINDOW_STEPS, WINDOW_STEPS + 1]) {
      open(true)
      hold(Key.A, gap)
      hold(BOTH, PAUSE_STEPS)
      expect(seen).toBe("A!")
      expect(firstKey).toBe(gap > WINDOW_STEPS ? 0 : Key.A)
    }
  })

  test("takes nothing back after another press", () => {
    open(true)
    hold(Key.A, 1)
    hold(Key.A | Key.Left, 1)
    hold(BOTH, PAUSE_STEPS)
    expect(seen).toBe("AL!")
    expect(firstKey).toBe(0)
  })
})
