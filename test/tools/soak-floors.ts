// How much of the firmware a soak of 20 minutes must reach.
import assert from "node:assert/strict"
import { soak } from "../../tools/harness/soak/soak.ts"
import { firmwareFor, runtime } from "../support/player.ts"

// Any change to the firmware's timing sends a seeded soak another way, so each floor leaves a little room.
/** The share of every folder's functions that one short soak must reach. */
export const FLOOR_ALONE = 0.75
/** The share of every folder that at least one board's soak must reach. */
export const FLOOR_AT_BEST = 0.85
/** The share of the whole firmware that each soak must reach. */
export const FLOOR_OVERALL = 0.9

export const share = ({ ran, missed }) => ran / (ran + missed.length)
export const below = (floor, folders) =>
  [...folders].filter(([, tally]) => share(tally) < floor).map(([name, { missed }]) => `${name}: ${missed}`)
export const overall = folders => {
  const tallies = [...folders.values()]
  return share({
    ran: tallies.reduce((sum, { ran }) => sum + ran, 0),
    missed: tallies.flatMap(({ missed }) => missed),
  })
}

/** Soaks a board, which must get well into every game and find no fault. Gives what it reached of each folder. */
export async function soakWell(board, build = firmwareFor) {
  const slowdown = board === "xiaomiao" ? 2 : 1
  const result = soak(runtime, await build(board), { minutes: 20, seed: 1, slowdown })
  const { folders, lives, writes, cuts } = result
  assert.ok(lives > 10 && writes > 10, board)
  assert.ok(cuts.healed + cuts.repaired > lives / 2, `${board}: ${cuts.summary()}`)
  assert.ok(cuts.darkBoots + cuts.repaired > 3, `${board}: ${cuts.summary()}`)
  assert.ok(result.soundOnMs > 0.7 * result.deviceMs, board)
  assert.equal([...folders.keys()].filter(name => name.startsWith("src/games/")).length, 5)
  assert.deepEqual(below(FLOOR_ALONE, folders), [])
  assert.ok(overall(folders) >= FLOOR_OVERALL, `${board} reached ${overall(folders)} of all functions`)
  return folders
}
