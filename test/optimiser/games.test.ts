// The firmware plays the same with and without the optimiser.
import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { GAMES, Player } from "../support/player.ts"

const KEYS = ["left", "right", "up", "down", "left", "right", "a", "b"]
/** Few enough that no game is lost, which would delete its save. */
const PRESSES = 60
/** On a chip that takes next to no time, both images see each press in the same step. */
const SLOWDOWN = 1e-6

/** Two builds, since all the games together need not fit unoptimised. */
const HALVES = [
  { "2048": "2048", blocks: "blocks", sliding: "sliding" },
  { breakout: "breakout", sokoban: "soko" },
]

function play(firmware, place) {
  const random = seededRandom(7)
  const player = new Player(firmware, { seed: 7, slowdown: SLOWDOWN }).play(`a ${"right ".repeat(place)}a wait:100 a a a a wait:500`)
  for (let i = 0; i < PRESSES; i++) player.tap(KEYS[Math.floor(random() * KEYS.length)], 60, 60)
  player.play("pause wait:500")
  return { records: player.records, screen: player.screen }
}

assert.deepEqual(HALVES.flatMap(Object.values).sort(), GAMES.toSorted())
for (const half of HALVES) {
  const games = Object.keys(half)
  const plain = await buildFirmware({ games, unoptimised: true })
  const optimised = await buildFirmware({ games })
  Object.values(half).forEach((id, place) =>
    test(`seeded play of ${id} stores the same records and ends on the same screen`, () => {
      const expected = play(plain, place)
      const { records, screen } = play(optimised, place)
      assert.ok(expected.records.has(id))
      assert.deepEqual(records, expected.records)
      assert.equal(screen.difference(expected.screen), undefined)
    }),
  )
}
