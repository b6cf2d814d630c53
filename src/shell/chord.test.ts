import { describe, expect, test } from "@devicescript/test"
import { setOpenGame } from "../engine/core/open-game"
import { field } from "../engine/fields"
import { Game } from "../engine/game"
import { Key } from "../engine/input"
import { Chord, PAUSE_STEPS, resetChord, stepChord } from "./chord"

const BOTH = Key.A | Key.B
let position = 0

/** Opens a game whose whole state is `position`, and presses B, which moves it from 1 to 2. */
function pressFirst(realTime: boolean) {
  const game = { realTime, modes: "only", version: 1 } as Game
  game.sync = () => {
    position = field(position, 8)
  }
  setOpenGame(game)
  resetChord()
  position = 1
  stepChord(Key.B, Key.B)
  position = 2
}

function holdBoth(steps: number) {
  let chord = stepChord(Key.A, BOTH)
  for (let i = 1; i < steps; i++) chord = stepChord(0, BOTH)
  return chord
}

describe("the pause chord", () => {
  test("freezes, then pauses and rewinds to before the first press", () => {
    pressFirst(true)
    expect(holdBoth(PAUSE_STEPS - 1)).toBe(Chord.Frozen)
    expect(position).toBe(2)
    expect(stepChord(0, BOTH)).toBe(Chord.Pause)
    expect(position).toBe(1)
  })

  test("keeps a press that was over before it began", () => {
    pressFirst(true)
    stepChord(0, 0)
    expect(holdBoth(PAUSE_STEPS)).toBe(Chord.Pause)
    expect(position).toBe(2)
  })

  test("let go early, it rewinds only a turn-based game", () => {
    pressFirst(true)
    holdBoth(10)
    expect(stepChord(0, 0)).toBe(Chord.None)
    expect(position).toBe(2)
    pressFirst(false)
    holdBoth(10)
    expect(stepChord(0, 0)).toBe(Chord.Rewound)
    expect(position).toBe(1)
  })
})
