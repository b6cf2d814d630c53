// Where the chip is harsher than the VM: the model shows each fault, and the firmware keeps clear of it.
import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveBlocks } from "../../tools/games/blocks/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { Fingers } from "../../tools/harness/soak/fingers.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { CARELESS, faulty } from "../support/faulty.ts"
import { GAMES, Player, switchOn } from "../support/player.ts"

const SAVE = save2048([2, 4, 8, 16, ...Array(12).fill(0)], { score: 777 })

const playCarelessly = () => new Player(faulty, { ...CARELESS, records: [SAVE] }).resume("2048")

test("a setting of no bytes is a fault", () => {
  assert.throws(() => playCarelessly().play("a"), /a setting of no bytes/)
})

test("another fiber runs during a transfer, where its allocations are counted and a collection is a fault", () => {
  const player = playCarelessly()
  assert.throws(
    () => player.play(`b ${"down left right ".repeat(40)}`),
    /collection ran during an SPI transfer/,
  )
  assert.ok(player.handheld.allocationsInTransfers > 0)
})

test("a loop that yields but never waits meets the watchdog", () => {
  assert.throws(() => playCarelessly().play("up"), /watchdog/)
})

test("game over and Erase all delete with a marker, which reads as absent", async () => {
  const tower = saveBlocks({ rows: Array(17).fill("JJJJJJJJJ."), pieces: "OOOO" })
  const player = await switchOn({ records: [tower, SAVE] })
  player.resume("blocks").choose("Resume").play("wait:2500 up*4 wait:1500").sees("Game over")
  assert.equal(player.records.has("blocks"), false)
  const again = player.powerCycle().open("blocks").lacks("Continue")
  assert.doesNotMatch(again.handheld.log.join("\n"), /blocks/)

  const erased = again.powerCycle().open("settings").choose("Erase all").choose("Yes, erase all").wait(3000)
  assert.deepEqual([...erased.sees("erased").records.keys()], [])
})

for (const board of ["devkit_st7735", "odroid_go"])
  test(`on ${board} at half speed, nothing allocates in a transfer and no 30 ms tap can slip by`, async () => {
    for (const [i, place] of [...GAMES, "settings"].entries()) {
      const player = (await switchOn({ board, slowdown: 2, clipsWindows: true })).open(place)
      const fingers = new Fingers(player.handheld, seededRandom(i + 1))
      if (place !== "settings") fingers.steer("a", "a", "a", "a")
      player.explained(() => {
        for (let gesture = 0; gesture < 80; gesture++) fingers.fidget(0.6)
      })
      const { allocationsInTransfers, longestBlindMs } = player.handheld
      assert.ok(player.tones.length > 3, place)
      assert.equal(allocationsInTransfers, 0, place)
      assert.ok(longestBlindMs < 30, `${place}: the buttons went unread for ${longestBlindMs} ms`)
    }
  })

test("neither a write nor a compaction costs game time", async () => {
  const player = await switchOn({ records: [saveSliding([1, 2, 0, 3, 4, 5, 6, 7, 8])], slowdown: 2 })
  player.resume("sliding")
  let erases = 0
  player.handheld.onFlashOperation = ({ kind }) => (erases += kind === "erase" ? 1 : 0)
  // Each pause writes. Stop a few writes short of the log's end, so that a save in play compacts it.
  const logLeft = () => Number(/(\d+) free/.exec(player.handheld.log.find(line => /mounted/.test(line)))[1])
  const writesLeft = Math.floor(logLeft() / (24 + 64))
  for (let i = 0; i < writesLeft - 3; i++) player.tap("menu", 40, 300).tap("a", 40, 300)
  assert.equal(erases, 0)

  // A move after 15 s is saved at once, with the clock as it stood before the write.
  const saves = []
  player.handheld.onFlashWrite = () => saves.push([player.handheld.nowMs, player.saved("sliding").clock * 20])
  for (let i = 0; i < 100; i++) player.tap(i % 2 ? "up" : "down", 40, 960)
  assert.equal(erases, 4)
  const lost = saves.slice(1).map(([atMs, playedMs], i) => atMs - saves[i][0] - (playedMs - saves[i][1]))
  const total = lost.reduce((sum, ms) => sum + ms)
  assert.ok(total >= 180, `the clock stood still for ${lost.join(", ")} ms`)
})
