import { describe, expect, test } from "@devicescript/test"
import { setOpenGame } from "../engine/core/open-game"
import { Game } from "../engine/game"
import { Key } from "../engine/input"
import { Chord, PAUSE_STEPS, stepChord } from "./chord"

let takenBack = 0

function holdBoth(second: Key, steps: number) {
  let chord = stepChord(second, Key.A | Key.B)
  for (let i = 1; i < steps; i++) chord = stepChord(0, Key.A | Key.B)
  return chord
}

function begin(realTime: boolean) {
  takenBack = 0
  const game = { realTime } as Game
  game.takeBack = key => {
    takenBack = key
  }
  setOpenGame(game)
  stepChord(Key.B, Key.B)
}

describe("the pause chord", () => {
  test("freezes, then pauses and takes the first press back", () => {
    begin(true)
    expect(holdBoth(Key.A, PAUSE_STEPS - 1)).toBe(Chord.Frozen)
    expect(takenBack).toBe(0)
    expect(stepChord(0, Key.A | Key.B)).toBe(Chord.Pause)
    expect(takenBack).toBe(Key.B)
  })

  test("let go early, it takes the first press back only in a turn-based game", () => {
    begin(true)
    holdBoth(Key.A, 10)
    expect(stepChord(0, 0)).toBe(Chord.None)
    expect(takenBack).toBe(0)
    begin(false)
    holdBoth(Key.A, 10)
    stepChord(0, 0)
    expect(takenBack).toBe(Key.B)
  })
})
